package hub

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/frames"
	"github.com/hindsight-anticheat/hindsight/internal/live"
)

// A stand serves a hub over pipes, which have no buffer for a stalled reader to
// hide behind, and whose deadlines go by the test's clock. It is also the hub's stores.
type stand struct {
	*Hub
	t           *testing.T
	connections chan net.Conn

	shown, fetched atomic.Int64
	down           atomic.Bool
}

func newStand(t *testing.T) *stand {
	s := &stand{t: t, connections: make(chan net.Conn)}
	s.Hub = New(s, s, slog.New(slog.NewTextHandler(t.Output(), nil)))
	server := &http.Server{ReadHeaderTimeout: time.Second, Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		from, _ := strconv.Atoi(r.URL.RawQuery)
		if err := s.Follow(r.Context(), w, Spectator{From: from}); err != nil {
			t.Error(err)
		}
	})}
	go func() { _ = server.Serve(s) }()
	t.Cleanup(func() { _ = server.Close() })
	return s
}

func (s *stand) Accept() (net.Conn, error) {
	if connection, open := <-s.connections; open {
		return connection, nil
	}
	return nil, net.ErrClosed
}

func (s *stand) Close() error {
	close(s.connections)
	return nil
}

func (*stand) Addr() net.Addr { return &net.TCPAddr{} }

func (s *stand) Get(context.Context, int64) (live.Match, error) {
	if s.down.Load() {
		return live.Match{}, io.ErrUnexpectedEOF
	}
	return live.Match{Segments: int(s.shown.Load())}, nil
}

func (s *stand) Segments(_ context.Context, _ int64, from, limit int) (segments []live.Segment, _ error) {
	for i := range limit {
		segments = append(segments, live.Segment{Index: from + i, Packed: make([]byte, 8<<10)})
	}
	s.fetched.Add(int64(limit))
	return segments, nil
}

func (*stand) Overview(context.Context, int64) (*frames.Overview, error) {
	return &frames.Overview{}, nil
}
func (*stand) Settings(context.Context, string) (cases.Settings, error) { return cases.Settings{}, nil }
func (*stand) Views(context.Context, string, string) (cases.Views, error) {
	return cases.Views{}, cases.ErrNotFound
}

// show moves the edge, and lets one poll pass.
func (s *stand) show(windows int) {
	s.shown.Store(int64(windows))
	time.Sleep(pollInterval)
	synctest.Wait()
}

// open returns a stream that no one reads yet.
func (s *stand) open(from int) io.Reader {
	ours, theirs := net.Pipe()
	s.connections <- theirs
	_, _ = fmt.Fprintf(ours, "GET /?%d HTTP/1.0\r\n\r\n", from)
	synctest.Wait()
	return ours
}

// read keeps reading a stream. It returns the look-up of its lines so far that begin in some way.
func read(stream io.Reader) func(start string) []string {
	var (
		mu   sync.Mutex
		seen []string
	)
	go func() {
		for lines := bufio.NewScanner(stream); lines.Scan(); {
			mu.Lock()
			seen = append(seen, lines.Text())
			mu.Unlock()
		}
	}()
	return func(start string) (rests []string) {
		mu.Lock()
		defer mu.Unlock()
		for _, line := range seen {
			if rest, found := strings.CutPrefix(line, start); found {
				rests = append(rests, rest)
			}
		}
		return rests
	}
}

func (s *stand) mustHave(lines func(string) []string, from, to int) {
	s.t.Helper()
	var want []string
	for i := from; i < to; i++ {
		want = append(want, strconv.Itoa(i))
	}
	if got := lines("id: "); !slices.Equal(got, want) {
		s.t.Fatalf("got the windows %v, want %v", got, want)
	}
}

func TestAStalledSpectatorIsDroppedWithoutSlowingTheRest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStand(t)
		rest := []func(string) []string{read(s.open(Newest)), read(s.open(Newest)), read(s.open(Newest))}
		// This one stops in the middle of the first window.
		read(io.LimitReader(s.open(Newest), 5000))
		start := time.Now()
		for shown := 1; time.Since(start) <= stallTimeout; shown++ {
			if s.Spectators() != 4 {
				t.Fatalf("%d spectators after only %v", s.Spectators(), time.Since(start))
			}
			s.show(shown)
			for _, lines := range rest {
				s.mustHave(lines, 0, shown)
			}
		}
		if s.Spectators() != 3 {
			t.Errorf("%d spectators are left, want all but the stalled one", s.Spectators())
		}
		if s.fetched.Load() != s.shown.Load() {
			t.Errorf("%d fetches of %d windows", s.fetched.Load(), s.shown.Load())
		}
	})
}

func TestASpectatorResumesAsFarBackAsWindowsAreKept(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStand(t)
		joiner, resumer, sleeper := read(s.open(Newest)), read(s.open(95)), read(s.open(3))
		s.show(100)
		s.show(103)
		late := read(s.open(0))
		s.show(103)
		s.mustHave(joiner, 99, 103)
		s.mustHave(resumer, 95, 103)
		s.mustHave(sleeper, 100-keptWindows, 103)
		s.mustHave(late, 103-keptWindows, 103)
	})
}

func TestWhatALongerDelayTakesBackIsNotSent(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStand(t)
		early := read(s.open(0))
		s.show(10)
		s.shown.Store(4)
		late := read(s.open(0))
		s.show(4)
		s.mustHave(late, 0, 4)
		s.show(12)
		s.mustHave(early, 0, 12)
		s.mustHave(late, 0, 12)
	})
}

func TestAStreamOutlastsSilenceAndAnOutage(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStand(t)
		lines := read(s.open(Newest))
		s.show(1)
		time.Sleep(3 * heartbeat)
		if s.show(1); len(lines(":")) != 3 || len(lines("event: ")) != 3 {
			t.Errorf("%d comments, and the events %v", len(lines(":")), lines("event: "))
		}
		s.down.Store(true)
		s.show(5)
		s.down.Store(false)
		s.show(6)
		s.mustHave(lines, 0, 6)
	})
}

func TestThereIsABoundOnSpectators(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStand(t)
		gone, cancel := context.WithCancel(t.Context())
		cancel()
		full := func(holder int) bool {
			return errors.Is(s.Follow(gone, httptest.NewRecorder(), Spectator{Holder: strconv.Itoa(holder)}), ErrFull)
		}
		for holder := range maxSpectators / maxPerHolder {
			if full(holder) {
				t.Fatalf("no room with %d spectators", s.Spectators())
			}
			one := Spectator{Holder: strconv.Itoa(holder)}
			for range maxPerHolder {
				f, _ := s.join(one)
				t.Cleanup(func() { s.leave(one, f) })
			}
			if !full(holder) {
				t.Errorf("one holder has over %d places", maxPerHolder)
			}
		}
		if !full(-1) {
			t.Errorf("there are over %d places", maxSpectators)
		}
	})
}
