package mvd_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/hindsight-anticheat/hindsight/match"
)

var fights = []match.Kind{match.Shot, match.Hit, match.Kill}

func roll(m *match.Match) string {
	var all []string
	for _, p := range m.Players {
		all = append(all, fmt.Sprintf("%s/%s/%v/%d", p.ID, p.Team, p.Bot, p.Track.Len()))
	}
	return strings.Join(all, ", ")
}

func TestADuel(t *testing.T) {
	m := read(t, duel)
	if m.Game != "quakeworld" || m.Map != "yard" || m.Scope != match.ScopeMatch || m.GameVersion != "MVDSV 1.1" || m.StartedAt.Unix() != 1700000000 || len(m.Warnings) > 0 {
		t.Errorf("the header is %+v", m)
	}
	if got, want := roll(m), "ann//false/3, bob//false/2, cog//true/1"; got != want {
		t.Errorf("the players are %s, want %s", got, want)
	}
	wantStory(t, m, append(fights, match.Sound, match.RoundStart),
		"0.4 sound bob -", "0.4 sound ann -", "0.5 shot ann - shotgun", "0.5 hit ann bob shotgun", "0.5 kill ann bob shotgun")

	ann, bob := &m.Players[0].Track, &m.Players[1].Track
	if !slices.Equal(ann.Yaw, match.Numbers{0, 90, 90}) || bob.X[1] != 300 || bob.Z[1] != 0 {
		t.Errorf("an absent field must be unchanged, and the place that of the feet: %+v, %+v", ann, bob)
	}
	if ann.Ping[0] != 25 || ann.Health[0] != 100 || m.Text(ann.Weapon[0]) != "rocket_launcher" {
		t.Errorf("ann's status is %+v", ann)
	}
	if strings.Contains(fmt.Sprint(*m), "secret") {
		t.Error("chat was kept")
	}
}

func TestWhoIsWho(t *testing.T) {
	m := read(t, pack(opening(`\teamplay\2`),
		frame(both),
		frame(51, 0, "name", "anna", both), // a rename
		frame(51, 0, "name", "ann", both),
		frame(user(0, 0, ""), still(1)),
		// Her seat goes to someone whose name is bob's, in red, and she comes back to another.
		frame(user(0, 7, "\\name\\\xe2\xef\xe2\\team\\\x10\x13\x11"), user(5, 8, `\name\ann\team\red`), both, still(5)),
		frame(user(6, 9, `\name\ann\team\red`), 51, 1, "*spectator", "1", both, still(5), still(6)),
		endMark))
	if got, want := roll(m), "ann/red/false/5, bob/blue/false/5, bob (2)/[1]/false/2, ann (2)/red/false/1"; got != want {
		t.Errorf("the players are %s, want %s", got, want)
	}
}

func TestANewcomerIsNotTakenForALeaverWhoHadChangedNames(t *testing.T) {
	m := read(t, pack(opening(`\teamplay\2`),
		frame(both),
		frame(51, 0, "name", "player", both),
		frame(user(0, 0, ""), still(1)),
		frame(user(5, 8, `\name\player\team\red`), user(6, 9, `\name\ann\team\red`), still(1), still(5), still(6)),
		endMark))
	if got, want := roll(m), "ann/red/false/2, bob/blue/false/4, player/red/false/1, ann (2)/red/false/1"; got != want {
		t.Errorf("the players are %s, want %s", got, want)
	}
}

func TestDeathsInADemoWithoutHiddenMessages(t *testing.T) {
	const mate = 2 // the seat of bob's teammate, whose name is a word of the obituaries
	for line, want := range map[string]string{
		"bob rides ann's rocket":              "ann bob rocket_launcher",
		"bob accepts shaft's shaft":           "shaft bob lightning_gun",
		"bob accepts ann's shaft":             "ann bob lightning_gun",
		"ann rips bob a new one":              "ann bob rocket_launcher",
		"ann squishes bob":                    "ann bob other",
		"bob was telefragged by ann":          "ann bob telefrag",
		"shaft mows down a teammate":          "shaft bob other",
		"bob tries to put the pin back in":    "bob bob grenade_launcher",
		"bob turned into hot slag":            "- bob other",
		"bob was outwitted in a mod by ann":   "ann bob other",
		"a line that tells nothing of anyone": "- bob other",
	} {
		m := read(t, pack(opening(""), toAll(user(mate, 3, `\name\shaft\team\blue`)),
			frame(both, still(mate)), frame(obituary(line), still(0), dead(1), still(mate)), frame(still(0), dead(1)), endMark))
		if got := story(m, match.Kill); got != "0.2 kill "+want {
			t.Errorf("%q: %s, want %s", line, got, want)
		}
	}
}

func TestDeathsThatLeaveNoBody(t *testing.T) {
	m := read(t, pack(opening(""), frame(both),
		frame(obituary("ann suicides"), turnAnn, both),
		frame(still(0), dead(1)), damage(13, -1, 1),
		frame(obituary("bob was telefragged by ann"), still(0), dead(1)),
		frame(obituary("ann is a line that tells of no death"), still(0)),
		frame(obituary("ann was gibbed by bob's rocket"), annWears(0), dead(1)),
		endMark))
	wantStory(t, m, []match.Kind{match.Kill, match.Spawn}, "0.1 spawn ann -", "0.1 spawn bob -",
		"0.2 kill ann ann other", "0.3 kill - bob other", "0.3 spawn ann -", "0.4 kill ann bob telefrag", "0.6 kill bob ann rocket_launcher")
}

func TestWoundsAreTracedToShots(t *testing.T) {
	wound := func(from int16) []byte { return toOne(1, 19, 0, 20, point(from)) }
	m := read(t, pack(opening(""), frame(at(0, 0), at(1, 330)),
		frame(fires(0, soundShotgun), both), block(13, []byte{6}, both), wound(0),
		frame(fires(0, soundRocket), both), frame(both), frame(both), frame(both), wound(300),
		frame(both), wound(-2000),
		endMark))
	wantStory(t, m, fights, "0.2 shot ann - shotgun", "0.2 hit ann bob shotgun",
		"0.313 shot ann - rocket_launcher", "0.613 hit ann bob rocket_launcher", "0.713 hit - bob other")
	if len(m.Warnings) != 1 {
		t.Errorf("the warnings are %q", m.Warnings)
	}
}

func TestViewsThatTheServerSets(t *testing.T) {
	const no, yes = match.No, match.Yes
	for name, c := range map[string]struct {
		frames []byte
		forced match.Flags
		story  []string
	}{
		"a teleporter": {pack(frame(turnAnn, at(0, 900)), frame(still(0))), match.Flags{no, yes, no, no}, []string{"0.2 teleport ann -"}},
		"a long ping":  {pack(frame(36, 0, int16(150), turnAnn, still(0)), frame(still(0))), match.Flags{no, yes, yes, no}, nil},
		"a pause":      {pack(frame(24, 1, still(0)), frame(still(0)), block(13, []byte{6}, 24, 0, still(0))), match.Flags{no, yes, no}, nil},
		"a stopped clock": {
			pack(frame(still(0)), toAll(still(0)), block(0, pack(3, uint32(0)), uint16(10), 13), toAll(still(0))), match.Flags{no, yes, no}, nil,
		},
		"the ring of shadows": {frame(annWears(3)), match.Flags{no, no, no}, nil},
		"watching, eliminated": {
			pack(frame(annWears(0), turnAnn), frame(dead(0)), frame(annWears(2))), match.Flags{no, no, no}, []string{"0.4 spawn ann -"},
		},
		"the next round": {
			pack(frame(status("Countdown"), still(0)), frame(still(0)), frame(status("1 min left"), still(0)), frame(30, [9]byte{}, still(0))),
			match.Flags{no, no, no, no}, []string{"0.2 round_end - -", "0.4 spawn ann -", "0.5 round_end - -"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			m := read(t, pack(opening(""), frame(at(0, 0)), c.frames, frame(still(0)), endMark))
			if got := m.Players[0].Track.Forced; !slices.Equal(got, c.forced) || len(m.Warnings) > 0 {
				t.Errorf("forced is %v, want %v; warnings %q", got, c.forced, m.Warnings)
			}
			wantStory(t, m, []match.Kind{match.Spawn, match.Teleport, match.Kill, match.RoundEnd}, append([]string{"0.1 spawn ann -"}, c.story...)...)
		})
	}
}
