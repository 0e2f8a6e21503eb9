package detectors_test

import (
	"testing"

	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/match"
)

func TestOnlyTheLivingAreJudged(t *testing.T) {
	t.Parallel()
	// A spectator's camera sees through walls, and flies.
	watching := causes{
		"a spectator":   recorded(fill(func(t *match.Track) *match.Flags { return &t.Alive }, func(float64) match.Flag { return match.No })),
		"a dead player": happens(match.Event{Time: 0.1, Kind: match.Kill, Player: match.Nobody, Target: suspect}),
	}
	wallhack.isCaughtUnless(t, "wall-tracking", watching)
	speedhack.isCaughtUnless(t, "input-integrity", watching)
}

func TestADeclaredBotGetsNoCase(t *testing.T) {
	t.Parallel()
	bot, suite := snap.with(recorded(func(m *match.Match) { m.Players[suspect].Bot = true })), cs2Suite()
	if p := bot.judgeWith(t, suite); p.Flagged || finding(p, "aim-snap").Flagged {
		t.Error("a declared bot is flagged")
	}
	suite.IncludeBots = true
	if !bot.judgeWith(t, suite).Flagged {
		t.Error("a bot that snaps is not flagged, although bots are included")
	}
}

func TestAHumanTakesOverABot(t *testing.T) {
	t.Parallel()
	snap.isCaughtUnless(t, "aim-snap", causes{
		"after dying close by": recorded(fill(func(t *match.Track) *match.Numbers { return &t.Health }, func(t float64) float32 {
			return map[bool]float32{true: 0, false: 100}[between(t, 1, 2)]
		})),
		"after dying elsewhere, in a game that only tells of the kill": func(s *scenario) {
			s.suspect = switching(0, 2, s.suspect, matchtest.Still(state{Y: 900, Yaw: 25}))
			s.events = []match.Event{{Time: 1, Kind: match.Kill, Player: enemy, Target: suspect}}
		},
		"whose own aim the game marks as forced": forced(0, 2.05),
	})
}

func TestTeammatesInTheCrosshair(t *testing.T) {
	t.Parallel()
	friendly := causes{"a teammate": recorded(func(m *match.Match) { m.Players[enemy].Team = "A" })}
	snap.isCaughtUnless(t, "aim-snap", friendly)
	lockedOn.isCaughtUnless(t, "aim-lock", friendly)
	wallhack.isCaughtUnless(t, "wall-tracking", friendly)
}

func TestPointBlankFights(t *testing.T) {
	t.Parallel()
	near := causes{"at arm's length": func(s *scenario) { s.enemy = matchtest.Still(state{X: 60}) }}
	snap.isCaughtUnless(t, "aim-snap", near)
	smoothAim.isCaughtUnless(t, "aim-lock", near)
}
