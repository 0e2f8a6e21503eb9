package sight

import "math"

// Knowledge is the best that a player could know of where an enemy is. More is
// greater, and every doubt counts as knowledge.
type Knowledge uint8

// The degrees of knowledge. Stored files hold these numbers.
const (
	// Unknown is certain: nothing on record had given the enemy away for a while.
	Unknown Knowledge = iota
	// Recent: one of the below held in the last few seconds.
	Recent
	// Shared: a teammate may see the enemy, or a hit has shown where they are.
	Shared
	// Heard: the enemy made a noise within earshot.
	Heard
	// Glimpsed: the enemy may be on the screen, or the game reveals them there.
	Glimpsed
	// Seen is certain: the enemy is in plain view.
	Seen
)

// String returns the knowledge in a moderator's words.
func (k Knowledge) String() string {
	return [...]string{"unknown", "recently known", "seen by a teammate", "heard", "possibly seen", "seen"}[k]
}

const (
	// cell is the seconds for which one answer of knowledge holds. A running
	// player moves about their own width in it.
	cell = 1.0 / 8
	// echo is the cells for which a noise still counts as heard.
	echo = 4
	// memory is the cells for which an enemy stays recently known. By then a
	// runner is round the next corner, and a guess can no longer follow them.
	memory = 16
)

// Knowledge returns what the viewer could know of the target around a time.
func (s *Scene) Knowledge(viewer, target int, time float64) Knowledge {
	now := s.cellAt(time)
	known := s.firstHand(viewer, target, now)
	if known >= Heard {
		return known
	}
	for back := 1; back <= echo; back++ {
		if s.firstHand(viewer, target, now-back) == Heard {
			return Heard
		}
	}
	switch {
	case s.news(viewer, target, now) == Shared:
		return Shared
	case s.unaware(viewer, target, now-memory, now):
		return Unknown
	}
	return Recent
}

// OutOfSight reports whether the target has certainly been off the viewer's
// screen for long enough that their path cannot be guessed from it. They may
// still be heard, or seen by a teammate.
func (s *Scene) OutOfSight(viewer, target int, time float64) bool {
	now := s.cellAt(time)
	for back := range memory + 1 {
		if s.firstHand(viewer, target, now-back) >= Glimpsed {
			return false
		}
	}
	return true
}

// Unaware reports whether the viewer's [Scene.Knowledge] of the target is
// [Unknown] at all times from one to another. It is much cheaper than asking.
func (s *Scene) Unaware(viewer, target int, from, to float64) bool {
	return s.unaware(viewer, target, s.cellAt(from)-memory, s.cellAt(to))
}

// unaware reports whether some cells had no news. It tries the cheapest sources
// first: clues need no rays, and each teammate has rays of their own.
func (s *Scene) unaware(viewer, target, first, last int) bool {
	first, last = max(first, 0), min(last, s.cellCount-1)
	for _, source := range [...]func(viewer, target, index int) Knowledge{s.noticed, s.firstHand, s.news} {
		// News lasts for several cells, so a few that lie apart usually find it.
		for _, stride := range [...]int{memory / 2, 1} {
			for index := last; index >= first; index -= stride {
				if source(viewer, target, index) != Unknown {
					return false
				}
			}
		}
	}
	return true
}

func (s *Scene) cellAt(time float64) int     { return int(math.Floor((time - s.start) / cell)) }
func (s *Scene) cellStart(index int) float64 { return s.start + float64(index)*cell }

// sighting is the visibility at the start of a cell.
func (s *Scene) sighting(viewer, target, index int) Visibility {
	r := s.recollection(viewer, target, index)
	if r.sighting == 0 {
		r.sighting = 1 + uint8(s.Visibility(viewer, target, s.cellStart(index)))
	}
	return Visibility(r.sighting - 1)
}

// firstHand is what one cell told the viewer, without memory or teammates' eyes.
func (s *Scene) firstHand(viewer, target, index int) Knowledge {
	r := s.recollection(viewer, target, index)
	if r.firstHand == 0 {
		known := Glimpsed
		switch before, after := s.sighting(viewer, target, index), s.sighting(viewer, target, index+1); {
		case min(before, after) == Visible:
			known = Seen
		case max(before, after) == Hidden:
			known = s.noticed(viewer, target, index)
		}
		r.firstHand = 1 + uint8(known)
	}
	return Knowledge(r.firstHand - 1)
}

// news is what one cell told the viewer, without memory.
func (s *Scene) news(viewer, target, index int) Knowledge {
	known := s.firstHand(viewer, target, index)
	if known == Unknown && s.profile.View.SharedSight && s.hasCell(index) && s.spots(s.team(viewer, s.cellStart(index)), target, index) {
		return Shared
	}
	return known
}

// A spotting says whether a team may have seen a player during a cell.
type spotting struct {
	by    team
	index int
	seen  bool
}

// spots reports whether any of a team may have seen the target during a cell.
func (s *Scene) spots(by team, target, index int) bool {
	if by == noTeam {
		return false
	}
	last := &s.players[target].spotted
	if last.by != by || last.index != index {
		*last = spotting{by: by, index: index}
		for mate := 0; mate < len(s.players) && !last.seen; mate++ {
			last.seen = mate != target && s.team(mate, s.cellStart(index)) == by &&
				(s.sighting(mate, target, index) != Hidden || s.sighting(mate, target, index+1) != Hidden)
		}
	}
	return last.seen
}
