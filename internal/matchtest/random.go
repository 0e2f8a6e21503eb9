package matchtest

import (
	"flag"
	"fmt"
	"math"
	"sync"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/hindsight-anticheat/hindsight/match"
)

// Check is [rapid.Check] with a fixed seed, unless -rapid.seed gives another.
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	fixSeed()
	rapid.Check(t, property)
}

var fixSeed = sync.OnceFunc(func() {
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		_ = seed.Set("1") // it is a number
	}
})

// Random draws a valid match that uses every field, for tests of file formats.
func Random(t *rapid.T) *match.Match {
	m := &match.Match{
		ID: word.Draw(t, "id"), Game: "cs2", GameVersion: maybeWord.Draw(t, "version"), Map: maybeWord.Draw(t, "map"),
		TickRate: rapid.SampledFrom([]float64{0, 20, 64, 77.7, 1000}).Draw(t, "tick rate"),
		Scope:    rapid.SampledFrom([]match.Scope{match.ScopeAccount, match.ScopeMatch}).Draw(t, "scope"),
		Fragment: rapid.Bool().Draw(t, "fragment"),
		Labels:   rapid.SliceOfNDistinct(word, 0, 4, rapid.ID).Draw(t, "labels"),
	}
	if rapid.Bool().Draw(t, "dated") {
		m.StartedAt = time.Unix(rapid.Int64Range(0, 4e9).Draw(t, "second"), rapid.Int64Range(0, 1e9-1).Draw(t, "nanosecond")).UTC()
	}
	for i := range rapid.IntRange(1, 4).Draw(t, "players") {
		p := match.Player{
			ID: fmt.Sprint(word.Draw(t, "player"), "#", i), Name: maybeWord.Draw(t, "name"), Team: maybeWord.Draw(t, "team"),
			Bot: rapid.Bool().Draw(t, "bot"), Device: rapid.SampledFrom([]match.Device{"", match.Mouse, match.Touch}).Draw(t, "device"),
		}
		p.Track.Time = randomTimes(t, m, 1)
		for _, c := range p.Track.Columns() {
			if c.Required || rapid.Bool().Draw(t, "has "+c.Name) {
				fillColumn(t, m, c, p.Track.Len())
			}
		}
		m.Players = append(m.Players, p)
	}
	for _, at := range append(randomTimes(t, m, 0), 20000) {
		m.Events = append(m.Events, randomEvent(t, m, at))
	}
	return m
}

var (
	word      = rapid.StringMatching(`[a-z=+'é"]([a-z0-9,;" é]{0,6}[a-z])?`)
	maybeWord = rapid.OneOf(rapid.Just(""), word)
)

func randomTimes(t *rapid.T, m *match.Match, leastStep int) []float64 {
	rate := m.TickRate
	if rate == 0 || rapid.IntRange(0, 9).Draw(t, "off the ticks") == 0 {
		rate = math.Pi * 30
	}
	var times []float64
	tick := rapid.IntRange(-50, 5000).Draw(t, "first tick")
	for _, step := range rapid.SliceOfN(rapid.IntRange(leastStep, 3000), 0, 40).Draw(t, "steps") {
		tick += step
		times = append(times, float64(tick)/rate)
	}
	return times
}

func fillColumn(t *rapid.T, m *match.Match, c match.Column, samples int) {
	number := rapid.SampledFrom([]*rapid.Generator[float32]{
		rapid.Float32Range(-179, 179),
		rapid.Map(rapid.IntRange(-1799, 1799), func(tenths int) float32 { return float32(float64(tenths) / 10) }),
	}).Draw(t, "precision")
	switch c.Name { // tables make sense of these two by their size
	case "eye_height":
		number = rapid.Just[float32](64)
	case "view_delay":
		number = rapid.Float32Range(0, 1)
	}
	if !c.Required {
		number = rapid.OneOf(number, rapid.Just(match.Unknown()))
	}
	for range samples {
		switch {
		case c.Numbers != nil:
			*c.Numbers = append(*c.Numbers, number.Draw(t, c.Name))
		case c.Flags != nil:
			*c.Flags = append(*c.Flags, match.Flag(rapid.IntRange(0, 2).Draw(t, c.Name)))
		default:
			*c.Labels = append(*c.Labels, match.Label(rapid.IntRange(0, len(m.Labels)).Draw(t, c.Name)))
		}
	}
}

func randomEvent(t *rapid.T, m *match.Match, at float64) match.Event {
	player, size := rapid.IntRange(0, len(m.Players)-1), rapid.OneOf(rapid.Just[float32](0), rapid.Float32Range(0, 500))
	e := match.Event{
		Time: at, Kind: match.Kind(rapid.IntRange(int(match.Shot), int(match.RoundEnd)).Draw(t, "kind")),
		Player: player.Draw(t, "player"), Target: player.Draw(t, "target"),
		Weapon: maybeWord.Draw(t, "weapon"), Hitgroup: maybeWord.Draw(t, "hitgroup"), Amount: size.Draw(t, "amount"),
		Walls: rapid.IntRange(0, 2).Draw(t, "walls"), Radius: size.Draw(t, "radius"), Duration: size.Draw(t, "duration"),
	}
	if e.Placed = e.Kind == match.Smoke || rapid.Bool().Draw(t, "placed"); e.Placed {
		e.At = match.Point{size.Draw(t, "x"), -size.Draw(t, "y"), size.Draw(t, "z")}
	}
	switch {
	case e.Kind == match.Open || e.Kind == match.Close:
		e.Target, e.Part = match.Nobody, word.Draw(t, "part")
	case e.Kind == match.Kill && rapid.Bool().Draw(t, "by the world"):
		e.Player = match.Nobody
	}
	return e
}
