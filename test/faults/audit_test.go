//go:build linux

package faults

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/internal/broker"
	"github.com/hindsight-anticheat/hindsight/internal/evidence"
)

// settle waits until nothing is left in any queue. Whether all was done is for the audit.
func (s *storm) settle() {
	until(s.T, "every match's acknowledgement", func() bool { return s.owed(replays) == s.backend.sent })
	s.awaitEmptyQueues()
	// An overturn can open a case.
	for open := 1; open > 0; open = s.openCases() {
		s.desk.away.Store(false)
		until(s.T, "a ruling on every case", func() bool { return s.openCases() == 0 })
		s.desk.leave()
	}
	s.awaitEmptyQueues()
	until(s.T, "the ban service to take every event", func() bool {
		consumer, err := s.users["banservice"].Consumer(s.Context(), client.VerdictStream, "banservice")
		return err == nil && consumer.CachedInfo().AckFloor.Stream == s.stream(client.VerdictStream).CachedInfo().State.LastSeq
	})
}

func (s *site) awaitEmptyQueues() {
	s.Helper()
	until(s.T, "an empty outbox", func() bool { return s.count(`SELECT count(*) FROM outbox WHERE published_at IS NULL`) == 0 })
	until(s.T, "an empty job queue", func() bool { return s.stream(broker.JobStream).CachedInfo().State.Msgs == 0 })
}

func (s *storm) audit() {
	s.wantAnalysed(s.backend.receipts())
	if n := s.count(`SELECT count(*) FROM replays`); n != s.backend.sent {
		s.Errorf("%d matches were sent, and there are %d replays", s.backend.sent, n)
	}
	// A put whose sender lost NATS halfway can be neither announced nor withdrawn.
	orphans := s.leftInInbox()
	if broken := int(s.backend.brokenPuts.Load()); orphans > broken {
		s.Errorf("%d uploads are left in the inbox, and only %d puts broke off", orphans, broken)
	}
	s.wantReplicated()
	events := s.auditVerdicts()

	jobs := must(s.users["analyzer"].Consumer(s.Context(), broker.JobStream, broker.JobConsumer)).CachedInfo().Delivered
	if jobs.Consumer <= jobs.Stream {
		s.Error("no job was delivered twice, so no fault caught one in hand")
	}
	s.Logf("seed %d: %d replays, %d verdicts of which %d overturns; %d jobs and %d events came again; %d broken puts await the sweep",
		*seed, s.backend.sent, events, s.count(`SELECT count(*) FROM verdicts WHERE effect = 'overturn'`),
		jobs.Consumer-jobs.Stream, s.journal.count("INFO repeat"), orphans)
}

// wantAnalysed holds each replay to one report, and its bytes to the evidence store.
func (s *site) wantAnalysed(sums []string) {
	s.Helper()
	store := must(evidence.Open(s.Context(), s.users["analyzer"]))
	for _, sum := range sums {
		var status string
		var reports int
		err := s.db.QueryRow(s.Context(), `
			SELECT concat_ws(': ', status, reason), (SELECT count(*) FROM reports WHERE replay = sha256) FROM replays WHERE sha256 = $1`,
			sum).Scan(&status, &reports)
		if err != nil || status != "analysed" || reports != 1 {
			s.Errorf("acknowledged replay %s is %q with %d reports (%v)", sum, status, reports, err)
		}
		until(s.T, "an answer from the evidence store", func() bool {
			file, err := store.Get(s.Context(), sum)
			switch {
			case err == nil:
				s.check(file.Close())
			case errors.Is(err, evidence.ErrNotFound) || errors.Is(err, evidence.ErrDamaged):
				s.Errorf("acknowledged replay %s is %v", sum, err)
			default:
				return false
			}
			return true
		})
	}
}

// leftInInbox counts the uploads that have chunks in the inbox. None may be one that an analyzer took.
func (s *site) leftInInbox() int {
	s.Helper()
	const chunks = "$O." + client.UploadBucket + ".C."
	left := must(s.stream(inboxStream).Info(s.Context(), jetstream.WithSubjectFilter(chunks+">"))).State.Subjects
	inbox := must(broker.OpenBucket(s.Context(), s.users["analyzer"], client.UploadBucket))
	for subject := range left {
		if object, err := inbox.Stat(s.Context(), strings.TrimPrefix(subject, chunks)); err == nil && object.Deleted {
			s.Errorf("upload %s was taken, and its chunks are still in the inbox", object.Name)
		}
	}
	return len(left)
}

// wantReplicated waits until every node holds all of every stream.
func (s *site) wantReplicated() {
	s.Helper()
	for _, name := range streams {
		if n := s.stream(name).CachedInfo().Config.Replicas; n != len(s.nodes) {
			s.Fatalf("stream %s has %d replicas", name, n)
		}
		until(s.T, "the replicas of "+name+" to catch up", func() bool {
			followers := s.stream(name).CachedInfo().Cluster.Replicas
			return len(followers) == len(s.nodes)-1 && !slices.ContainsFunc(followers, func(p *jetstream.PeerInfo) bool { return !p.Current })
		})
	}
}

// An entry is a verdict as the ban service's ledger has it.
type entry struct {
	Event, Player, Action string
	Sequence              int64
}

// auditVerdicts holds Postgres to what the moderators were told, and the ledger to Postgres.
func (s *storm) auditVerdicts() (events int) {
	rows, _ := s.db.Query(s.Context(), `
		SELECT v.id::text, p.external_id, v.sequence, v.case_id::text, v.effect
		FROM verdicts v JOIN players p ON p.id = v.player_id ORDER BY v.sequence`)
	var (
		e           entry
		r           ruling
		recorded    = map[ruling]int{}
		convictions = map[string]int{}
		want        = map[string][]entry{}
	)
	must(pgx.ForEachRow(rows, []any{&e.Event, &e.Player, &e.Sequence, &r.caseID, &r.effect}, func() error {
		if recorded[r]++; recorded[r] > 1 {
			s.Errorf("%v was recorded twice", r)
		}
		before := convictions[e.Player]
		convictions[e.Player] += map[string]int{client.EffectConvict: 1, client.EffectOverturn: -1}[r.effect]
		switch after := convictions[e.Player]; {
		case before == 0 && after > 0:
			e.Action = "ban"
		case before > 0 && after == 0:
			e.Action = "unban"
		default:
			e.Action = "none"
		}
		want[e.Player] = append(want[e.Player], e)
		return nil
	}))
	for _, r := range s.desk.confirmed {
		if recorded[r] == 0 {
			s.Errorf("%v was confirmed to a moderator, and is not recorded", r)
		}
	}

	// The ban service passes over an event that comes after a later one, so any disorder leaves a gap.
	got, unbans := map[string][]entry{}, 0
	for line := range bytes.Lines(must(os.ReadFile(s.path("bans.jsonl")))) {
		s.check(json.Unmarshal(line, &e))
		got[e.Player] = append(got[e.Player], e)
		if e.Action == "unban" {
			unbans++
		}
	}
	for player := range want {
		if !slices.Equal(got[player], want[player]) {
			s.Errorf("the ban service applied\n%v\nand the rulings were\n%v", got[player], want[player])
		}
	}
	if cheaters := (s.backend.sent + 1) / 2; len(want) != cheaters || len(got) != cheaters || unbans == 0 {
		s.Errorf("of %d cheaters %d were ruled on, and the ban service knows %d, with %d bans lifted", cheaters, len(want), len(got), unbans)
	}
	return len(recorded)
}
