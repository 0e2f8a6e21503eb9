package sight

import (
	"cmp"
	"slices"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/hindsight-anticheat/hindsight/match"
)

// A clue is something other than sight that gave a player's place away.
type clue struct {
	time float64
	// until is later than time for a reveal, which lasts.
	until float64
	// reach is how far a noise carried. It is zero for a clue that was shown.
	reach float64
	// shows is what a clue that was shown tells.
	shows Knowledge
	// to is the player to whose team it was shown, or nobody for everyone.
	to int
}

// usualReveal is the seconds that a reveal lasts when its event does not say.
const usualReveal = 5

func (s *Scene) addClue(e *match.Event) {
	hearing := &s.profile.Hearing
	noise := func(player int, reach float64) {
		s.file(player, clue{time: e.Time, until: e.Time, reach: reach}, reach > 0)
	}
	switch e.Kind {
	case match.Shot:
		if class := s.profile.Class(e.Weapon); class == match.Melee || class == match.Thrown {
			noise(e.Player, hearing.Sounds)
		} else {
			noise(e.Player, hearing.Shots)
		}
	case match.Sound:
		noise(e.Player, cmp.Or(float64(e.Radius), hearing.Sounds))
	case match.Spawn, match.Teleport:
		noise(e.Player, hearing.Sounds)
	case match.Hit, match.Kill:
		// Each learns of the other, from the hit marker and the damage indicator.
		noise(e.Target, hearing.Sounds)
		s.file(e.Target, clue{time: e.Time, until: e.Time, shows: Shared, to: e.Player}, e.Player != match.Nobody)
		s.file(e.Player, clue{time: e.Time, until: e.Time, shows: Shared, to: e.Target}, e.Target != match.Nobody)
	case match.Reveal:
		s.file(e.Target, clue{time: e.Time, until: s.Until(e), shows: Glimpsed, to: e.Player}, true)
	default:
	}
}

func (s *Scene) file(player int, c clue, worthIt bool) {
	if worthIt && player != match.Nobody {
		line := &s.players[player]
		line.clues = append(line.clues, c)
		line.longestClue = max(line.longestClue, c.until-c.time)
	}
}

// clueDuring returns the best that clues and footsteps told the viewer of the
// target during a span.
func (s *Scene) clueDuring(viewer, target int, during span) Knowledge {
	best, line := s.steps(viewer, target, during), &s.players[target]
	first, _ := slices.BinarySearchFunc(line.clues, during.start-line.longestClue, func(c clue, t float64) int { return cmp.Compare(c.time, t) })
	for _, c := range line.clues[first:] {
		switch {
		case c.time > during.end:
			return best
		case c.until < during.start:
		case c.reach > 0:
			best = max(best, s.earshot(viewer, target, c.time, c.reach))
		case c.to == match.Nobody || !s.Enemies(viewer, c.to, c.time):
			best = max(best, c.shows)
		}
	}
	return best
}

// steps is clueDuring for running and jumping. Speed is taken over the whole
// span, since over one tick rounded positions would swamp it.
func (s *Scene) steps(viewer, target int, during span) Knowledge {
	hearing := &s.profile.Hearing
	if hearing.Steps == 0 {
		return Unknown
	}
	from, ok := s.Pose(target, during.start)
	to, stillOK := s.Pose(target, during.end)
	if !ok || !stillOK || r3.Norm(r3.Sub(to.Feet, from.Feet)) <= hearing.StepSpeed*(during.end-during.start) {
		return Unknown
	}
	return s.earshot(viewer, target, during.start, hearing.Steps)
}

// earshot says whether the viewer heard a noise that the target made.
func (s *Scene) earshot(viewer, target int, time, reach float64) Knowledge {
	ear, ok := s.Pose(viewer, time)
	source, placed := s.Pose(target, time)
	if ok && (!placed || r3.Norm(r3.Sub(source.Feet, ear.Feet)) <= reach) {
		return Heard
	}
	return Unknown
}
