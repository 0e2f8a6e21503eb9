package mvd_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/hindsight-anticheat/hindsight/internal/importers/mvd"
	"github.com/hindsight-anticheat/hindsight/match"
)

func read(t testing.TB, demo []byte) *match.Match {
	t.Helper()
	m, err := mvd.Read(bytes.NewReader(demo))
	if err != nil {
		t.Fatal(err)
	}
	m.ID = "m"
	if err := m.Validate(); err != nil {
		t.Fatal(err)
	}
	return m
}

func eventsOf(m *match.Match, kind match.Kind) []match.Event {
	return slices.DeleteFunc(slices.Clone(m.Events), func(e match.Event) bool { return e.Kind != kind })
}

// story tells a match's events of some kinds, a line each.
func story(m *match.Match, kinds ...match.Kind) string {
	id := func(player int) string {
		if player == match.Nobody {
			return "-"
		}
		return m.Players[player].ID
	}
	var lines []string
	for _, e := range m.Events {
		if slices.Contains(kinds, e.Kind) {
			lines = append(lines, strings.TrimSpace(fmt.Sprintf("%g %s %s %s %s", e.Time, e.Kind, id(e.Player), id(e.Target), e.Weapon)))
		}
	}
	return strings.Join(lines, "\n")
}

func wantStory(t *testing.T, m *match.Match, kinds []match.Kind, lines ...string) {
	t.Helper()
	if got, want := story(m, kinds...), strings.Join(lines, "\n"); got != want {
		t.Errorf("the events are\n%s\nwant\n%s", got, want)
	}
}

// pack joins fields: an int is a byte, a string ends in zero, and the rest is as in memory.
func pack(fields ...any) []byte {
	var b []byte
	for _, field := range fields {
		switch v := field.(type) {
		case int:
			b = append(b, byte(v))
		case string:
			b = append(append(b, v...), 0)
		default:
			var err error
			if b, err = binary.Append(b, binary.LittleEndian, v); err != nil {
				panic(err)
			}
		}
	}
	return b
}

func block(elapsed int, address []byte, messages ...any) []byte {
	body := pack(messages...)
	return pack(elapsed, address, uint32(len(body)), body)
}

// frame moves the clock on by 100 ms.
func frame(messages ...any) []byte           { return block(100, []byte{6}, messages...) }
func toAll(messages ...any) []byte           { return block(0, []byte{6}, messages...) }
func toOne(seat int, messages ...any) []byte { return block(0, pack(4|seat<<3), messages...) }

func hidden(kind uint16, fields ...any) []byte {
	return block(0, pack(3, uint32(0)), uint32(len(pack(fields...))), kind, pack(fields...))
}

func extension(family string, set uint32) []byte { return pack([]byte(family), set) }

// The sounds in a demo's list.
const (
	soundShotgun = 1 + iota
	soundRocket
	soundJump
	soundDoor
)

// opening seats ann and bob.
func opening(settings string, extensions ...any) []byte {
	return toAll(11, pack(extensions...), uint32(28), uint32(1), "qw", float32(0), "A Yard", [10]float32{},
		9, `fullserverinfo "`+settings+"\"\n",
		46, 0, "weapons/guncock.wav", "weapons/sgun1.wav", "player/plyrjmp8.wav", "doors/hydro1.wav", "", 0,
		45, 0, "maps/yard.bsp", "progs/player.mdl", "", 0,
		user(0, 1, `\name\ann\team\red`), user(1, 2, `\name\bob\team\blue`))
}

var endMark = toAll(2, "EndOfDemo")

func user(seat int, id uint32, settings string) []byte { return pack(40, seat, id, settings) }
func status(text string) []byte                        { return pack(52, "status", text) }
func obituary(line string) []byte                      { return pack(8, 1, line+"\n") }

func point(x int16) [3]int16                 { return [3]int16{8 * x, 0, 8 * 24} }
func sound(entity, file int, x int16) []byte { return pack(6, uint16(entity<<3|1), file, point(x)) }
func fires(seat, file int) []byte            { return pack(39, uint16(seat+1), sound(seat+1, file, 0)) }

// damage is a hidden message. Seat -1 is the world.
func damage(cause uint16, attacker, target int) []byte {
	return hidden(7, cause, uint16(attacker+1), uint16(target+1), uint16(24))
}

// Updates of a player.
func at(seat int, x int16) []byte      { return pack(42, seat, uint16(7), 0, point(x)) }
func still(seat int) []byte            { return pack(42, seat, uint16(0), 0) }
func dead(seat int) []byte             { return pack(42, seat, uint16(1<<8), 0) }
func annWears(model int) []byte        { return pack(42, 0, uint16(1<<11), 0, model) }
func looks(seat int, yaw int16) []byte { return pack(42, seat, uint16(1<<4), 0, yaw) }

var (
	both    = pack(still(0), still(1))
	turnAnn = pack(10, 0, [3]byte{})
)

// duel has warm-up, a match with one kill, and a death after the end.
var duel = pack(
	opening(`\*version\MVDSV 1.1\epoch\1700000000\teamplay\0\status\Countdown`, extension("MVD1", 1<<5)),
	toAll(user(2, 3, `\name\eve\*spectator\1`), user(3, 4, `\name\cog\*bot\1`), 36, 0, int16(25)),
	frame(fires(0, soundShotgun), at(0, 0), at(1, 300)), damage(2, 0, 1),
	frame(still(0), dead(1)),
	frame(status("10 min left"), both, still(2), still(3)), toOne(0, 3, 0, 100, 38, 10, uint32(32)),
	frame(8, 3, "ann: a secret\n", looks(0, 1<<14), still(1), sound(2, soundJump, 300), sound(99, soundDoor, 20), sound(99, soundDoor, 900)),
	frame(fires(0, soundShotgun), status("Standby"), still(0), dead(1)), damage(2, 0, 1),
	frame(both),
	frame(fires(1, soundRocket), dead(0), still(1)),
	endMark,
)
