package arena_test

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/replay"
	"github.com/hindsight-anticheat/hindsight/resim"
	"github.com/hindsight-anticheat/hindsight/resim/arena"
	"github.com/hindsight-anticheat/hindsight/resim/arena/bots"
	"github.com/hindsight-anticheat/hindsight/resim/fixed"
)

const second = arena.TickRate

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// record returns the header and the inputs of a match of ten.
func record(t testing.TB, seed uint64, ticks int) (*replay.Header, []replay.Input) {
	m := must(bots.New(bots.Options{Seed: seed, Players: 10, Map: arena.Maps()[seed%2]}))
	inputs := make([]replay.Input, ticks)
	for i := range inputs {
		inputs[i].Commands = slices.Clone(m.Input().Commands)
		check(t, m.Simulation().Step(&inputs[i]))
	}
	return new(m.Header()), inputs
}

func observe(t testing.TB, sim resim.Simulation) (o replay.Observation) {
	check(t, sim.Observe(&o))
	return o
}

// firstDesync is GGRS's sync test. After every tick it rewinds a second
// simulation to an earlier snapshot, plays it forward, and compares. It returns
// -1 if they always agree.
func firstDesync(t *testing.T, sim, twin resim.Simulation, inputs []replay.Input) int {
	const rewind = 7
	var snapshots [][]byte
	for tick := range inputs {
		snapshots = append(snapshots, must(sim.Snapshot(nil)))
		check(t, sim.Step(&inputs[tick]))
		from := max(tick-rewind, 0)
		check(t, twin.Restore(snapshots[from]))
		for i := from; i <= tick; i++ {
			check(t, twin.Step(&inputs[i]))
		}
		a, b := observe(t, sim), observe(t, twin)
		if must(sim.Hash()) != must(twin.Hash()) || !slices.Equal(a.Samples, b.Samples) || !slices.Equal(a.Events, b.Events) {
			return tick
		}
	}
	return -1
}

// leaky keeps a count outside its snapshots, and lets it into the game.
type leaky struct {
	resim.Simulation
	steps int
}

func (l *leaky) Step(in *replay.Input) error {
	if l.steps++; l.steps%100 == 0 {
		in = &replay.Input{}
	}
	return l.Simulation.Step(in)
}

func TestRewindingChangesNothing(t *testing.T) {
	t.Parallel()
	for seed := range uint64(2) {
		h, inputs := record(t, seed, 60*second)
		inputs[500].Joins, inputs[900].Leaves = []replay.Player{{ID: "late", Team: "green"}}, []int{3}
		start := func() resim.Simulation { return must(arena.Game().New(h)) }
		if tick := firstDesync(t, start(), start(), inputs); tick >= 0 {
			t.Errorf("%s differs at tick %d", h.Map, tick)
		}
		if firstDesync(t, start(), &leaky{Simulation: start()}, inputs) < 0 {
			t.Error("state outside the snapshot went unnoticed")
		}
	}
}

// mash returns commands that no hand made, so that a test of the rules does not depend on the bots.
func mash(rand *fixed.Rand, commands []replay.Command) {
	for i := range commands {
		c := &commands[i]
		if rand.Chance(5) {
			some := rand.Uint64()
			c.Buttons = match.Buttons(some&rand.Uint64())&^(match.Slot2|match.Slot3|match.Slot4) | match.Forward
			c.ViewDelay = int32(rand.Between(0, 300))
		}
		if rand.Index(600) == 0 {
			c.Buttons |= match.Slot1 << rand.Index(4)
		}
		c.MouseX, c.MouseY = int32(rand.Normal(100)), int32(rand.Normal(2))
	}
}

// A change here breaks every stored replay, and needs a new Version.
func TestTheRulesAreThoseOfVersion1(t *testing.T) {
	t.Parallel()
	for name, want := range map[string]uint64{"kiln": 0xaed60451a8ec602f, "aqueduct": 0xc6a683bcde713265} {
		sim := must(arena.Game().New(&replay.Header{Map: name, Players: make([]replay.Player, 30)}))
		in, rand := replay.Input{Commands: make([]replay.Command, 30)}, fixed.Rand(1)
		for range 60 * second {
			mash(&rand, in.Commands)
			check(t, sim.Step(&in))
		}
		if got := must(sim.Hash()); got != want {
			t.Errorf("%s ends on hash %#x, want %#x", name, got, want)
		}
	}
}

// It is not parallel, because AllocsPerRun counts every goroutine.
func TestATickAllocatesNothing(t *testing.T) {
	h, inputs := record(t, 1, 40*second)
	sim := must(arena.Game().New(h))
	var (
		snapshot []byte
		seen     replay.Observation
	)
	// The first run, which is not counted, grows the buffers.
	start := must(sim.Snapshot(nil))
	restoring := testing.AllocsPerRun(1, func() { check(t, sim.Restore(start)) })
	play := func() {
		check(t, sim.Restore(start))
		for i := range inputs {
			seen.Reset()
			check(t, sim.Step(&inputs[i]))
			check(t, sim.Observe(&seen))
			snapshot = must(sim.Snapshot(snapshot[:0]))
			must(sim.Hash())
		}
	}
	playing := testing.AllocsPerRun(1, play)
	if playing > restoring { // perhaps the runtime's own, which would not come again
		playing = testing.AllocsPerRun(3, play)
	}
	if playing > restoring {
		t.Errorf("%d ticks allocated %g times", len(inputs), playing-restoring)
	}
}

func TestKeyframesAreSmall(t *testing.T) {
	t.Parallel()
	h, inputs := record(t, 7, 600*second)
	sim, packer, size := must(arena.Game().New(h)), must(zstd.NewWriter(nil)), 0
	for i := range inputs {
		if check(t, sim.Step(&inputs[i])); i%(10*second) == 0 {
			size += len(packer.EncodeAll(must(sim.Snapshot(nil)), nil))
		}
	}
	if t.Logf("60 keyframes, each compressed alone, take %d bytes", size); size > 40_000 {
		t.Error("that is over 40 KB")
	}
}

func TestADesyncHasAName(t *testing.T) {
	t.Parallel()
	h, inputs := record(t, 0, second)
	var snapshots [2][]byte
	sim := must(arena.Game().New(h))
	for i := range snapshots {
		sim = must(arena.Game().New(h))
		inputs[len(inputs)-1].Commands[3].MouseX += 50
		for tick := range inputs {
			check(t, sim.Step(&inputs[tick]))
		}
		snapshots[i] = must(sim.Snapshot(nil))
	}
	offset := 0
	for snapshots[0][offset] == snapshots[1][offset] {
		offset++
	}
	if got := sim.(resim.FieldNamer).Field(snapshots[0], offset); got != "players[3].view.yaw" {
		t.Errorf("the difference is put in %q", got)
	}
}

func TestNonsenseIsRefusedAndChangesNothing(t *testing.T) {
	t.Parallel()
	sim := must(arena.Game().New(&replay.Header{Players: make([]replay.Player, 100)}))
	check(t, sim.Step(&replay.Input{}))
	before := must(sim.Snapshot(nil))
	start := func(h replay.Header) error { _, err := arena.Game().New(&h); return err }
	for want, err := range map[string]error{
		`no map "moon"; there are kiln`: start(replay.Header{Map: "moon"}),
		"not 64":                        start(replay.Header{TickRate: 64}),
		"5000 slots":                    start(replay.Header{Players: make([]replay.Player, 5000)}),
		"101 players at once":           sim.Step(&replay.Input{Joins: make([]replay.Player, 1)}),
		"slot -1 cannot leave":          sim.Step(&replay.Input{Leaves: []int{0, -1}}),
		"101 commands for 100 slots":    sim.Step(&replay.Input{Commands: make([]replay.Command, 101)}),
		"is cut short":                  sim.Restore(before[:len(before)/2]),
		"1 bytes follow":                sim.Restore(append(slices.Clone(before), 0)),
		"map is 1":                      sim.Restore(must(must(arena.Game().New(&replay.Header{Map: "aqueduct"})).Snapshot(nil))),
	} {
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
	if !bytes.Equal(before, must(sim.Snapshot(nil))) {
		t.Error("the state changed")
	}
	check(t, sim.Step(&replay.Input{Joins: make([]replay.Player, 1), Leaves: []int{0}}))
	if s := observe(t, sim).Samples; len(s) != 100 || s[0].Slot != 1 || s[99].Slot != 100 {
		t.Error("slot 100 did not take the place of slot 0")
	}
}

// Whatever state a snapshot gives, and whatever is then asked of it, the next state can be stored too.
func FuzzSimulation(f *testing.F) {
	h, inputs := record(f, 0, 20*second)
	played := must(arena.Game().New(h))
	for i := range inputs {
		if check(f, played.Step(&inputs[i])); i%(4*second) == 0 {
			f.Add(must(played.Snapshot(nil)), uint64(i), int32(math.MinInt32), int32(math.MaxInt32), "red", i/second)
		}
	}
	f.Fuzz(func(t *testing.T, snapshot []byte, seed uint64, x, y int32, text string, slot int) {
		sim, err := arena.Game().New(&replay.Header{Map: text, Seed: seed, Players: []replay.Player{{Team: text}}})
		if err != nil {
			sim = must(arena.Game().New(h))
		}
		sim.(resim.FieldNamer).Field(snapshot, slot)
		_ = sim.Restore(snapshot) // a refusal leaves a state as good as any
		_ = sim.Step(&replay.Input{Joins: []replay.Player{{Team: text}}, Leaves: []int{slot}})
		rand := fixed.Rand(seed)
		for range 30 {
			extreme := func() int32 { return [...]int32{x, y, 0}[rand.Index(3)] }
			in := replay.Input{Commands: make([]replay.Command, rand.Index(12))}
			for i := range in.Commands {
				in.Commands[i] = replay.Command{Buttons: match.Buttons(rand.Uint64()), MouseX: extreme(), MouseY: extreme(), Sensitivity: extreme(), Ping: extreme(), ViewDelay: extreme()}
			}
			_ = sim.Step(&in) // there may be too many commands
			observe(t, sim)
		}
		check(t, sim.Restore(must(sim.Snapshot(nil))))
	})
}

func BenchmarkResimulateTenMinutes(b *testing.B) {
	h, inputs := record(b, 7, 600*second)
	for b.Loop() {
		sim := must(arena.Game().New(h))
		for i := range inputs {
			if err := sim.Step(&inputs[i]); err != nil {
				b.Fatal(err)
			}
		}
	}
}
