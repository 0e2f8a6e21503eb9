package cs2

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/match"
)

func skirmish(s *server) {
	for range 3 {
		s.step(10)
		s.kill(0, 1, "ak47")
		s.spawn(1)
	}
}

func TestOtherGamesAreRefusedByName(t *testing.T) {
	t.Parallel()
	of := func(directory string) []byte { return record(skirmish, func(s *setup) { s.directory = directory }) }
	for want, data := range map[string][]byte{
		"CS:GO": []byte("HL2DEMO\x00\x04\x00\x00\x00"), "Dota 2": of("/opt/srcds/dota"), "Deadlock": of(`C:\game\citadel`), `folder "sequel"`: of("sequel"),
	} {
		if _, err := Read(bytes.NewReader(data)); !Is(data) || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("recognised: %t, with the error %v, want one with %s", Is(data), err, want)
		}
	}
}

func TestOnlyAWholeDemoIsNoFragment(t *testing.T) {
	t.Parallel()
	data := record(func(s *server) { s.step(20) })
	same(t, "whole and cut", []bool{mustRead(t, data).Fragment, mustRead(t, data[:len(data)-9]).Fragment}, []bool{false, true})
}

func TestAWrongTickDoesNotSwallowThoseAfterIt(t *testing.T) {
	t.Parallel()
	m := mustRead(t, record(func(s *server) {
		s.kill(1, 0, "ak47")
		s.tick += 1 << 14
		s.step()
		s.tick -= 1 << 14
		s.kill(0, 1, "ak47")
	}))
	warns(t, m, "damaged", "follows tick")
	same(t, "kills", story(m, match.Kill), []string{"2 bob>ann"})
}

func TestADemoCutAnywhereIsReadAsFarAsItGoes(t *testing.T) {
	t.Parallel()
	whole, kills := record(skirmish), 0
	for size := 0; size < len(whole)-1; size += 7 {
		m, err := Read(bytes.NewReader(whole[:size]))
		if err != nil {
			if kills > 0 || !strings.Contains(err.Error(), "cut short") {
				t.Fatalf("at %d bytes: %v", size, err)
			}
			continue
		}
		if warns(t, m, "cut short"); fights(m)[2] < kills {
			t.Fatalf("at %d bytes there are fewer kills than before", size)
		}
		kills = fights(m)[2]
	}
	same(t, "kills just before the end", kills, 3)
}

func TestADemoThatEndsBadlyKeepsWhatCameBefore(t *testing.T) {
	t.Parallel()
	whole := record(skirmish, func(s *setup) { s.packed = false })
	body := whole[:len(whole)-3] // without its last frame
	for name, c := range map[string]struct {
		tail io.Reader
		want string
	}{
		"zeros":          {bytes.NewReader(make([]byte, 4096)), "cut short"},
		"a cut archive":  {iotest.ErrReader(io.ErrUnexpectedEOF), "cut short"},
		"a huge frame":   {bytes.NewReader(binary.AppendUvarint([]byte{7, 99}, 1<<31)), "over the limit"},
		"a snappy bomb":  {strings.NewReader("\x47\x63\x05\x80\x80\x80\x07\x00"), "claim to hold"},
		"a long message": {strings.NewReader("\x07\x63\x05\x1a\x03\x04\xff\x1f"), "longer than its packet"},
	} {
		m, err := Read(io.MultiReader(bytes.NewReader(body), c.tail))
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		warns(t, m, c.want, "as far as it goes")
		same(t, name, fights(m), [3]int{3, 3, 3})
	}
	failure := errors.New("the disk failed")
	if _, err := Read(io.MultiReader(bytes.NewReader(body), iotest.ErrReader(failure))); !errors.Is(err, failure) {
		t.Errorf("got %v, want the stream's own error", err)
	}
}

func TestTheLimitsOfAMatchHold(t *testing.T) {
	t.Parallel()
	for want, play := range map[string]func(*server){
		"512 players": func(s *server) {
			for i := range uint64(match.MaxPlayers) {
				s.user(2, pb(1, "visitor", 2, cat+i))
				s.step()
			}
		},
		"12 hours": func(s *server) { s.tick += 64 * (match.MaxSeconds + 1) },
	} {
		if _, err := Read(bytes.NewReader(record(play))); err == nil || !strings.Contains(err.Error(), "limit of "+want) {
			t.Errorf("got %v, want the limit of %s", err, want)
		}
	}
}

func TestAPlayersOwnDemoFollowsWhoIsInView(t *testing.T) {
	t.Parallel()
	m := mustRead(t, record(func(s *server) {
		const remember, set = 4, 5
		comeIntoView := func(v values) { s.actions[firstPawn+1], s.changes[firstPawn+1] = enters, v }
		s.place(1, 300, 0, 0)
		comeIntoView(s.things[firstPawn+1].values)
		s.extra = pb(remember, true, set, 0)
		s.step()
		s.drop(firstPawn+1, leaves)
		s.step(2)

		var unseen bitWriter // a change out of view, which does not bring him into it
		unseen.compact(firstPawn + 1)
		unseen.code("0" + "10")
		s.extra = pb(23, pb(1, 1, 2, unseen.data))
		s.step()

		comeIntoView(values{"m_iHealth": 40}) // the rest is as the server remembers it
		s.extra = pb(set, 1)
		s.step()
		s.kill(0, 1, "ak47")
	}, func(s *setup) { s.client = "ann" }))
	warns(t, m, "recorded by a player")
	same(t, "bob's track", sampled(&m.Players[1].Track), "1-2 6-7")
	same(t, "bob's way", m.Players[1].Track.X, match.Numbers{100, 300, 300, 300})
	same(t, "shots, hits and kills", fights(m), [3]int{0, 0, 1})
}

// A repeater gives the same bytes, as frames at one tick after another.
type repeater struct {
	frames  [][]byte
	tick    int
	pending bytes.Reader
	buffer  []byte
	// left counts down the bytes, and peak is the most that the heap has held.
	left int
	peak uint64
}

func (r *repeater) Read(p []byte) (int, error) {
	if r.pending.Len() == 0 {
		if r.left <= 0 {
			return 0, io.EOF
		}
		if r.tick++; r.tick%10_000 == 0 {
			var memory runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&memory)
			r.peak = max(r.peak, memory.HeapAlloc)
		}
		body := r.frames[r.tick%len(r.frames)]
		r.buffer = append(binary.AppendUvarint(binary.AppendUvarint(append(r.buffer[:0], 7), uint64(r.tick)), uint64(len(body))), body...)
		r.left -= len(r.buffer)
		r.pending.Reset(r.buffer)
	}
	return r.pending.Read(p)
}

// It measures the heap, so no other test may run beside it.
func TestHalfAGigabyteIsReadAsAStream(t *testing.T) {
	if matchtest.Racing() {
		t.Skip("too slow under the race detector")
	}
	var start bytes.Buffer
	s := newServer(&start)
	for slot := range 10 {
		s.join(slot, "player", ann+uint64(slot), sideT+slot%2)
	}
	s.step()
	rest := &repeater{tick: s.tick, left: 500 << 20}
	for frame := range 4 {
		for slot := range 10 {
			s.place(slot, float64(100*slot+frame), 0, 0)
		}
		s.create(300, "CChicken", values{"m_name": strings.Repeat("cluck ", 200)})
		s.message(47, make([]byte, 5000)) // voice
		s.writeEntities(s.changes, s.actions, true)
		rest.frames = append(rest.frames, s.takePacket())
	}
	m, err := Read(io.MultiReader(&start, rest))
	if err != nil {
		t.Fatal(err)
	}
	warns(t, m, "cut short") // and nothing else
	track := &m.Players[9].Track
	same(t, "samples and the last place", []int{track.Len(), int(track.X[track.Len()-1])}, []int{rest.tick - 1, 900 + rest.tick%4})
	const perSample = 64 // bytes in the tracks, which is all that may grow
	if most := uint64(10*track.Len()*perSample + 4<<20); rest.peak == 0 || rest.peak > most {
		t.Errorf("the heap held %d MB, want at most %d", rest.peak>>20, most>>20)
	}
	t.Logf("%d ticks, %d MB of heap", rest.tick, rest.peak>>20)
}

func TestAnIDDoesNotDependOnHowTheStreamArrives(t *testing.T) {
	t.Parallel()
	data := slices.Concat(record(func(s *server) { s.join(2, "guest", asGuest, sideT); s.step(9) }), []byte("an index follows the last tick"))
	m, err := Read(iotest.OneByteReader(bytes.NewReader(data)))
	if err != nil {
		t.Fatal(err)
	}
	same(t, "players", cast(m), cast(mustRead(t, data)))
}
