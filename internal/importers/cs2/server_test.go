package cs2

import (
	"bytes"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/hindsight-anticheat/hindsight/match"
)

const (
	// ann and bob are accounts that a float64 cannot hold.
	ann, bob, cat = uint64(76561197960265731), uint64(76561197960265733), uint64(76561197960265735)
	asBot         = uint64(0)
	asGuest       = uint64(1)

	rulesIndex, firstPawn = 70, 100
	sideT, sideCT         = 2, 3
)

// A server is a writer that knows the game.
type server struct {
	*writer
	connections int
}

func newServer(out io.Writer, changes ...func(*setup)) *server {
	config := setup{schema: gameSchema(), events: gameEvents(), client: sourceTV, directory: "/srv/game/csgo", packed: true}
	for _, change := range changes {
		change(&config)
	}
	s := &server{writer: newWriter(out, config)}
	s.create(rulesIndex, "CCSGameRulesProxy", nil)
	s.user(63, pb(1, "SourceTV", 3, 63, 5, true, 6, true))
	return s
}

// record returns a whole demo in which ann, in slot 0, faces bob, in slot 1.
func record(play func(*server), changes ...func(*setup)) []byte {
	var out bytes.Buffer
	s := newServer(&out, changes...)
	s.join(0, "ann", ann, sideT)
	s.join(1, "bob", bob, sideCT)
	s.step()
	play(s)
	s.step()
	s.stop()
	return out.Bytes()
}

func (s *server) join(slot int, name string, account uint64, side int) {
	s.connections++
	s.user(slot, pb(1, name, 2, account, 3, s.connections<<8|slot, 5, account == asBot))
	pawn := s.create(firstPawn+slot, "CCSPlayerPawn", values{"m_iHealth": 100, "m_iTeamNum": side, "m_szLastPlaceName": "Spawn"})
	s.create(slot+1, "CCSPlayerController", values{"m_steamID": account, "m_iTeamNum": side, "m_hPlayerPawn": pawn, "m_hPawn": pawn})
	s.place(slot, float64(100*slot), 0, 0)
	s.event("player_team", slot, side)
}

func (s *server) quit(slot int) {
	s.user(slot, nil)
	s.drop(slot+1, deleted)
	s.drop(firstPawn+slot, deleted)
}

func (s *server) pawn(slot int, v values) { s.set(firstPawn+slot, v) }

func (s *server) place(slot int, at ...float64) {
	for i, axis := range []string{"X", "Y", "Z"} {
		s.pawn(slot, values{cell + "m_cell" + axis: int(at[i]+16384) / 512, cell + "m_vec" + axis: math.Mod(at[i]+16384, 512)})
	}
}

func (s *server) look(slot int, yaw, pitch float64) {
	s.pawn(slot, values{"m_angEyeAngles": [3]float64{pitch, yaw, 0}})
}

func (s *server) rule(name string, value any) {
	s.set(rulesIndex, values{"m_pGameRules." + name: value})
}

func (s *server) changeSide(slot, side int) {
	s.pawn(slot, values{"m_iTeamNum": side})
	s.set(slot+1, values{"m_iTeamNum": side})
	s.event("player_team", slot, side)
}

// kill takes one shot to the head, and a tick.
func (s *server) kill(killer, victim int, weapon string) {
	s.event("weapon_fire", killer, "weapon_"+weapon)
	s.event("player_hurt", victim, killer, weapon, 100, 1)
	s.event("player_death", victim, killer, weapon, 0, 1)
	s.pawn(victim, values{"m_lifeState": 1, "m_iHealth": 0})
	s.step()
}

func (s *server) spawn(slot int) {
	s.pawn(slot, values{"m_lifeState": 0, "m_iHealth": 100})
	s.event("player_spawn", slot)
}

func mustRead(t testing.TB, data []byte) *match.Match {
	t.Helper()
	m, err := Read(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	if m.ID = "test"; m.Validate() != nil {
		t.Fatal(m.Validate())
	}
	return m
}

func same[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func near(t *testing.T, what string, tolerance float64, got []float32, want ...float32) {
	t.Helper()
	if !cmp.Equal(got, want, cmp.Comparer(func(a, b float32) bool { return math.Abs(float64(a-b)) <= tolerance })) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// warns requires one warning, with all of some words.
func warns(t *testing.T, m *match.Match, words ...string) {
	t.Helper()
	for _, word := range words {
		if len(m.Warnings) != 1 || !strings.Contains(m.Warnings[0], word) {
			t.Errorf("got the warnings %q, want one with %q", m.Warnings, word)
		}
	}
}

func fights(m *match.Match) (counts [3]int) {
	for _, e := range m.Events {
		if e.Kind <= match.Kill {
			counts[e.Kind-match.Shot]++
		}
	}
	return counts
}

func id(account uint64) string { return strconv.FormatUint(account, 10) }

// cast lists the players as "name id team".
func cast(m *match.Match) (players []string) {
	for _, p := range m.Players {
		players = append(players, strings.TrimSpace(p.Name+" "+p.ID+" "+p.Team))
	}
	return players
}

// story lists the events of one kind as "tick player>target", and then any duration in ticks.
func story(m *match.Match, kind match.Kind) (lines []string) {
	name := func(player int) string {
		if player == match.Nobody {
			return ""
		}
		return m.Players[player].Name
	}
	for _, e := range m.Events {
		if line := fmt.Sprintf("%g %s>%s", 64*e.Time, name(e.Player), name(e.Target)); e.Kind == kind && e.Duration > 0 {
			lines = append(lines, fmt.Sprintf("%s for %g", line, 64*e.Duration))
		} else if e.Kind == kind {
			lines = append(lines, line)
		}
	}
	return lines
}

// runs lists the stretches of ticks with samples for which a condition holds, as "first-last".
func runs(track *match.Track, holds func(sample int) bool) string {
	var stretches []string
	in := func(i, beside int) bool {
		return beside >= 0 && beside < track.Len() && holds(beside) && math.Abs(track.Time[i]-track.Time[beside]) == 1.0/64
	}
	first := 0.0
	for i, time := range track.Time {
		if !in(i, i-1) {
			first = time
		}
		if holds(i) && !in(i, i+1) {
			stretches = append(stretches, fmt.Sprintf("%g-%g", 64*first, 64*time))
		}
	}
	return strings.Join(stretches, " ")
}

func sampled(track *match.Track) string { return runs(track, func(int) bool { return true }) }

func forced(track *match.Track) string {
	return runs(track, func(i int) bool { return track.Forced[i] == match.Yes })
}
