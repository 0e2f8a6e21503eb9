package sight

import (
	"cmp"
	"sort"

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

// signs are what may give a player away during one cell, to whoever is placed
// to notice.
type signs struct {
	during span
	// clues include all that touch the cell.
	clues []clue
	// running is set if the player's steps can be heard, and from is where.
	running bool
	from    r3.Vec
}

func (s *Scene) signsOf(player, index int) *signs {
	line, start := &s.players[player], s.cellStart(index)
	signs, during := &line.signs, span{start, start + cell}
	if signs.during == during {
		return signs
	}
	first := sort.Search(len(line.clues), func(i int) bool { return line.clues[i].time >= start-line.longestClue })
	end := first
	for end < len(line.clues) && line.clues[end].time <= during.end {
		end++
	}
	signs.during, signs.clues = during, line.clues[first:end]
	signs.from, signs.running = s.runsDuring(player, during)
	return signs
}

// runsDuring reports whether a player runs or jumps audibly, and from where. Speed
// is taken over the whole span, since over one tick rounded positions would swamp it.
func (s *Scene) runsDuring(player int, during span) (r3.Vec, bool) {
	var from, to Pose
	hearing := &s.profile.Hearing
	running := hearing.Steps != 0 && s.place(&from, player, during.start) && s.place(&to, player, during.end) &&
		!within(from.Feet, to.Feet, hearing.StepSpeed*(during.end-during.start))
	return from.Feet, running
}

// noticed returns the best that clues and footsteps told the viewer of the
// target during a cell.
func (s *Scene) noticed(viewer, target, index int) Knowledge {
	best, signs := Unknown, s.signsOf(target, index)
	var ear Pose
	if signs.running && s.place(&ear, viewer, signs.during.start) && within(ear.Feet, signs.from, s.profile.Hearing.Steps) {
		best = Heard
	}
	for i := range signs.clues {
		switch c := &signs.clues[i]; {
		case c.until < signs.during.start:
		case c.reach > 0:
			if best < Heard && s.hears(viewer, target, c) {
				best = Heard
			}
		case c.to == match.Nobody || !s.Enemies(viewer, c.to, c.time):
			best = max(best, c.shows)
		}
	}
	return best
}

// hears reports whether the viewer was within reach of a noise that the target made.
func (s *Scene) hears(viewer, target int, noise *clue) bool {
	var ear, source Pose
	return s.place(&ear, viewer, noise.time) && (!s.place(&source, target, noise.time) || within(ear.Feet, source.Feet, noise.reach))
}

func within(a, b r3.Vec, distance float64) bool { return r3.Norm2(r3.Sub(b, a)) <= distance*distance }
