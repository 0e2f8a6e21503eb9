// Arena is the reference shooter as a module. Build it with GOOS=wasip1
// GOARCH=wasm and -buildmode=c-shared.
package main

import (
	"unsafe"

	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/replay"
	"github.com/hindsight-anticheat/hindsight/resim"
	"github.com/hindsight-anticheat/hindsight/resim/arena"
)

// The structs of hindsight.h. Go's own pointers take 8 bytes here, and C's take 4.
type (
	text        uint32
	list[T any] struct{ at, count uint32 }

	player struct {
		id, name, team, device text
		bot                    uint32
	}
	header struct {
		seed           uint64
		tickRate       float64
		startedAt      int64
		matchID, level text
		players        list[player]
	}
	command struct {
		buttons                                      match.Buttons
		mouseX, mouseY, sensitivity, ping, viewDelay int32
		missing                                      uint32
		extra                                        [4]int32
	}
	input struct {
		joins    list[player]
		leaves   list[uint32]
		commands list[command]
	}
	sample struct {
		slot         uint32
		pose         [5]float32
		has          uint32
		optional     [7]float32
		buttons      uint32
		flags        [4]match.Flag
		team, weapon text
	}
	event struct {
		kind                   uint32
		player, target         int32
		weapon, hitgroup, part text
		amount                 float32
		walls                  int32
		placed                 uint32
		at                     match.Point
		radius, duration       float32
	}
	observation struct {
		samples list[sample]
		events  list[event]
	}
)

func (l list[T]) items() []T { return unsafe.Slice((*T)(unsafe.Pointer(uintptr(l.at))), l.count) }

func listOf[T any](items []T) list[T] {
	return list[T]{uint32(uintptr(unsafe.Pointer(unsafe.SliceData(items)))), uint32(len(items))}
}

func (t text) String() string {
	l := list[byte]{at: uint32(t), count: 1}
	for l.items()[l.count-1] != 0 {
		l.count++
	}
	return string(l.items()[:l.count-1])
}

func textOf(s string) text {
	if texts[s] == nil {
		texts[s] = append([]byte(s), 0)
	}
	return text(listOf(texts[s]).at)
}

func refusal(err error) text {
	if err == nil {
		return 0
	}
	return textOf(err.Error())
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// These also keep what was returned from the garbage collector.
var (
	sim          resim.Simulation
	texts        = map[string][]byte{}
	room         []uint64
	tick         replay.Input
	seen         replay.Observation
	samples      []sample
	events       []event
	observed     observation
	snapshot     []byte
	snapshotList list[byte]
)

func main() {}

//go:wasmexport hs_abi
func abi() uint32 { return 1 }

//go:wasmexport hs_game
func game() text { return textOf(arena.Name) }

//go:wasmexport hs_version
func version() text { return textOf(arena.Version) }

//go:wasmexport hs_buffer
func buffer(size uint32) uint32 {
	if int(size) >= 8*len(room) {
		room = make([]uint64, size/8+1)
	}
	return listOf(room).at
}

func players(l list[player]) (all []replay.Player) {
	for _, p := range l.items() {
		all = append(all, replay.Player{ID: p.id.String(), Name: p.name.String(), Team: p.team.String(), Device: match.Device(p.device.String()), Bot: p.bot != 0})
	}
	return all
}

//go:wasmexport hs_start
func start(at unsafe.Pointer) text {
	h := (*header)(at)
	var err error
	sim, err = arena.Game().New(&replay.Header{Seed: h.seed, TickRate: h.tickRate, Map: h.level.String(), Players: players(h.players)})
	return refusal(err)
}

//go:wasmexport hs_step
func step(at unsafe.Pointer) text {
	in := (*input)(at)
	tick = replay.Input{Joins: players(in.joins), Commands: tick.Commands[:0]}
	for _, slot := range in.leaves.items() {
		tick.Leaves = append(tick.Leaves, int(slot))
	}
	for _, c := range in.commands.items() {
		tick.Commands = append(tick.Commands, replay.Command{
			Buttons: c.buttons, MouseX: c.mouseX, MouseY: c.mouseY, Sensitivity: c.sensitivity,
			Ping: c.ping, ViewDelay: c.viewDelay, Missing: c.missing != 0, Extra: c.extra,
		})
	}
	return refusal(sim.Step(&tick))
}

//go:wasmexport hs_restore
func restore(at, size uint32) text { return refusal(sim.Restore(list[byte]{at, size}.items())) }

//go:wasmexport hs_snapshot
func takeSnapshot() unsafe.Pointer {
	snapshot = must(sim.Snapshot(snapshot[:0]))
	snapshotList = listOf(snapshot)
	return unsafe.Pointer(&snapshotList)
}

//go:wasmexport hs_hash
func hash() uint64 { return must(sim.Hash()) }

//go:wasmexport hs_field
func field(at, size, offset uint32) text {
	return textOf(sim.(resim.FieldNamer).Field(list[byte]{at, size}.items(), int(offset)))
}

//go:wasmexport hs_observe
func observe() unsafe.Pointer {
	seen.Reset()
	must(0, sim.Observe(&seen))
	samples, events = samples[:0], events[:0]
	for i := range seen.Samples {
		samples = append(samples, sampleOf(&seen.Samples[i]))
	}
	for _, e := range seen.Events {
		out := event{
			kind: uint32(e.Kind), player: int32(e.Player), target: int32(e.Target),
			weapon: textOf(e.Weapon), hitgroup: textOf(e.Hitgroup), part: textOf(e.Part),
			amount: e.Amount, walls: int32(e.Walls), at: e.At, radius: e.Radius, duration: e.Duration,
		}
		if e.Placed {
			out.placed = 1
		}
		events = append(events, out)
	}
	observed = observation{listOf(samples), listOf(events)}
	return unsafe.Pointer(&observed)
}

func sampleOf(s *replay.Sample) sample {
	out := sample{
		slot: uint32(s.Slot), pose: [...]float32{s.X, s.Y, s.Z, s.Yaw, s.Pitch},
		flags: [...]match.Flag{s.Alive, s.Crouched, s.Scoped, s.Forced}, team: textOf(s.Team), weapon: textOf(s.Weapon),
	}
	for i, o := range [...]match.Optional{s.Health, s.EyeHeight, s.FOV, s.Ping, s.ViewDelay, s.MouseX, s.MouseY, s.Buttons} {
		value, known := o.Get()
		if known {
			out.has |= 1 << i
		}
		if i < len(out.optional) {
			out.optional[i] = value
		} else {
			out.buttons = uint32(value)
		}
	}
	return out
}
