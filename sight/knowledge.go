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
	// Shared: a teammate may see the enemy, or the game showed where they are.
	Shared
	// Heard: the enemy made a noise within earshot.
	Heard
	// Glimpsed: the enemy may be on the screen.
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
	now := int(math.Floor((time - s.start) / cell))
	before, after := s.sighting(viewer, target, now), s.sighting(viewer, target, now+1)
	switch {
	case min(before, after) == Visible:
		return Seen
	case max(before, after) != Hidden:
		return Glimpsed
	}
	if clue := s.clueDuring(viewer, target, s.cells(now-echo, now+1)); clue != Unknown {
		return clue
	}
	if s.teamSighting(viewer, target, now, now+1) {
		return Shared
	}
	if s.sightedDuring(viewer, target, now-memory, now-1) ||
		s.clueDuring(viewer, target, s.cells(now-memory, now-echo)) != Unknown ||
		s.teamSighting(viewer, target, now-memory, now-1) {
		return Recent
	}
	return Unknown
}

func (s *Scene) cells(first, last int) span {
	return span{s.start + float64(first)*cell, s.start + float64(last)*cell}
}

// sighting is the visibility at the start of a cell, worked out once.
func (s *Scene) sighting(viewer, target, index int) Visibility {
	if index < 0 || index >= s.cellCount {
		return Hidden
	}
	p := s.pair(viewer, target)
	if p.sightings == nil {
		p.sightings = make([]uint8, s.cellCount)
	}
	if p.sightings[index] == 0 {
		p.sightings[index] = 1 + uint8(s.Visibility(viewer, target, s.start+float64(index)*cell))
	}
	return Visibility(p.sightings[index] - 1)
}

func (s *Scene) sightedDuring(viewer, target, first, last int) bool {
	for index := last; index >= first; index-- {
		if s.sighting(viewer, target, index) != Hidden {
			return true
		}
	}
	return false
}

func (s *Scene) teamSighting(viewer, target, first, last int) bool {
	if !s.profile.View.SharedSight {
		return false
	}
	time := s.cells(first, last).end
	for mate := range s.players {
		if mate != viewer && mate != target && !s.Enemies(viewer, mate, time) && s.sightedDuring(mate, target, first, last) {
			return true
		}
	}
	return false
}
