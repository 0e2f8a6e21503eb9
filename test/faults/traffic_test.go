//go:build linux

package faults

import (
	"archive/zip"
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"hash/fnv"
	"io"
	"math/rand/v2"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
)

// tryLimit is how long the backend and the moderators wait for one answer.
const tryLimit = 10 * time.Second

// padded writes a match with so many bytes of noise beside its tables.
func padded(w io.Writer, match []byte, noise int64) {
	archive := zip.NewWriter(w)
	for _, table := range must(zip.NewReader(bytes.NewReader(match), int64(len(match)))).File {
		if err := archive.Copy(table); err != nil {
			panic(err)
		}
	}
	must(io.CopyN(must(archive.CreateHeader(&zip.FileHeader{Name: ".padding"})), rand.NewChaCha8(sha256.Sum256(match)), noise))
	if err := archive.Close(); err != nil {
		panic(err)
	}
}

// refusedError is an answer from the API that is no success.
type refusedError struct {
	status int
	body   string
}

func (r refusedError) Error() string { return fmt.Sprint(r.status, " ", r.body) }

// call asks one of the review APIs, and decodes a success into answer.
func (s *site) call(ctx context.Context, method, path, contentType string, body io.Reader, answer any) error {
	api := s.apis[rand.IntN(len(s.apis))]
	request := must(http.NewRequestWithContext(ctx, method, "http://"+api.front.address+"/api/v1"+path, body))
	request.Header = http.Header{"Authorization": {"Bearer " + s.token}, "Content-Type": {contentType}}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode >= http.StatusMultipleChoices {
		text, _ := io.ReadAll(response.Body)
		return refusedError{response.StatusCode, string(text)}
	}
	return json.NewDecoder(response.Body).Decode(answer)
}

// A sender makes one try at handing a replay over, and returns its SHA-256 if that was acknowledged.
type sender func(context.Context, io.Reader) (string, error)

func (s *site) overNATS(ctx context.Context, file io.Reader) (string, error) {
	receipt, err := client.Publish(ctx, s.users["backend"].Conn(), "match.zip", file)
	return receipt.SHA256, err
}

func (s *site) overHTTP(ctx context.Context, file io.Reader) (string, error) {
	var replay struct{ SHA256 string }
	err := s.call(ctx, http.MethodPost, "/replays", "application/zip", file, &replay)
	return replay.SHA256, err
}

// insist tries until it succeeds, the API says that the request is at fault, or the test ends.
func (s *site) insist(who string, try func(context.Context) error) error {
	for {
		ctx, cancel := context.WithTimeout(s.Context(), tryLimit)
		err := try(ctx)
		cancel()
		if refused, ok := errors.AsType[refusedError](err); err == nil || ok && refused.status < http.StatusInternalServerError {
			return err
		}
		s.journal.note(who, err)
		select {
		case <-time.After(200 * time.Millisecond):
		case <-s.Context().Done():
			return s.Context().Err()
		}
	}
}

// A backend sends matches, each until it is acknowledged and then never again.
type backend struct {
	*site
	random *rand.Rand
	// sent counts the matches that have set out.
	sent    int
	senders chan struct{}
	working sync.WaitGroup
	// brokenPuts counts the failed tries that may have left something in the inbox.
	brokenPuts atomic.Int64

	mu           sync.Mutex
	acknowledged []string
}

func newBackend(s *site) *backend {
	b := &backend{site: s, random: rand.New(rand.NewPCG(*seed, 1)), senders: make(chan struct{}, 8)}
	s.Cleanup(b.working.Wait)
	return b
}

// send sets off so many matches at once: most as one message, some through the inbox and
// some over HTTP. Every other one has a new cheater, and the rest a recent one.
func (b *backend) send(matches int) {
	start := make(chan struct{})
	defer close(start)
	for range matches {
		cheater := b.sent / 2
		if b.sent%2 == 1 {
			cheater = max(0, cheater-b.random.IntN(20))
		}
		file := matchtest.Aimbot(fmt.Sprint("m", b.sent), fmt.Sprint("cheater-", cheater), fmt.Sprint("honest-", b.sent)).Zip()
		way, put := sender(b.overNATS), false
		switch b.random.IntN(5) {
		case 0:
			way = b.overHTTP
		case 1:
			var large bytes.Buffer
			padded(&large, file, 1<<20)
			file, put = large.Bytes(), true
		}
		b.sent++
		b.working.Go(func() {
			<-start
			b.senders <- struct{}{}
			defer func() { <-b.senders }()
			b.deliver(way, file, put)
		})
	}
}

func (b *backend) deliver(way sender, file []byte, put bool) {
	var sum string
	err := b.insist("backend", func(ctx context.Context) (err error) {
		if sum, err = way(ctx, bytes.NewReader(file)); err != nil && put {
			b.brokenPuts.Add(1)
		}
		return err
	})
	if err == nil {
		b.mu.Lock()
		defer b.mu.Unlock()
		b.acknowledged = append(b.acknowledged, sum)
	} else if b.Context().Err() == nil {
		b.Errorf("an upload was refused: %v", err)
	}
}

func (b *backend) receipts() []string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.acknowledged
}

// A ruling is a vote or an overturn that the API confirmed.
type ruling struct{ caseID, effect string }

// A desk is the moderators. They rule on every open case, and overturn half of their
// convictions at once, so that a player's events are close enough to change places.
type desk struct {
	*site
	sitting sync.Mutex
	// away lets cases pile up.
	away atomic.Bool

	mu        sync.Mutex
	confirmed []ruling
}

type openCase struct {
	ID       string
	PlayerID string `json:"player_id"`
}

func newDesk(s *site) *desk {
	d := &desk{site: s}
	var working sync.WaitGroup
	s.Cleanup(working.Wait)
	working.Go(func() {
		for tick := time.Tick(50 * time.Millisecond); s.Context().Err() == nil; <-tick {
			if err := d.sit(); err != nil && s.Context().Err() == nil {
				s.Errorf("moderators: %v", err)
				return
			}
		}
	})
	return d
}

// sit rules on one page of the queue, unless the moderators are away.
func (d *desk) sit() error {
	d.sitting.Lock()
	defer d.sitting.Unlock()
	if d.away.Load() {
		return nil
	}
	var page struct{ Items []openCase }
	err := d.insist("moderator", func(ctx context.Context) error {
		return d.call(ctx, http.MethodGet, "/cases?state=open", "", nil, &page)
	})
	var moderators errgroup.Group
	moderators.SetLimit(6)
	for _, c := range page.Items {
		moderators.Go(func() error { return d.rule(c) })
	}
	return errors.Join(err, moderators.Wait())
}

// leave returns once no ruling is under way.
func (d *desk) leave() {
	d.away.Store(true)
	d.sitting.Lock()
	defer d.sitting.Unlock()
}

func (d *desk) rule(c openCase) error {
	player := fnv.New64a()
	fmt.Fprint(player, c.PlayerID)
	fate := rand.New(rand.NewPCG(*seed, player.Sum64())).IntN(5)
	if fate == 0 {
		return d.post(ruling{c.ID, client.EffectNone}, "/votes", `{"verdict": "legitimate", "note": "watched"}`)
	}
	if err := d.post(ruling{c.ID, client.EffectConvict}, "/votes", `{"verdict": "cheating", "note": "watched"}`); err != nil || fate > 2 {
		return err
	}
	return d.post(ruling{c.ID, client.EffectOverturn}, "/overturn", `{"note": "watched again"}`)
}

func (d *desk) post(r ruling, path, body string) error {
	err := d.insist("moderator", func(ctx context.Context) error {
		return d.call(ctx, http.MethodPost, "/cases/"+r.caseID+path, "application/json", strings.NewReader(body), new(any))
	})
	if refused, _ := errors.AsType[refusedError](err); refused.status == http.StatusConflict {
		d.journal.note("moderator", err) // as when an earlier try counted, and its answer was lost
		return nil
	}
	if err == nil {
		d.mu.Lock()
		defer d.mu.Unlock()
		d.confirmed = append(d.confirmed, r)
	}
	return err
}
