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
	known := s.news(viewer, target, now)
	for back := 1; back <= memory && known < Heard; back++ {
		switch past := s.news(viewer, target, now-back); {
		case past == Heard && back <= echo:
			return Heard
		case past != Unknown:
			known = max(known, Recent)
		}
		if known != Unknown && back >= echo {
			break
		}
	}
	return known
}

// OutOfSight reports whether the target has certainly been off the viewer's
// screen for long enough that their path cannot be guessed from it. They may
// still be heard, or seen by a teammate.
func (s *Scene) OutOfSight(viewer, target int, time float64) bool {
	now := s.cellAt(time)
	for back := range memory + 1 {
		if s.news(viewer, target, now-back) >= Glimpsed {
			return false
		}
	}
	return true
}

func (s *Scene) cellAt(time float64) int { return int(math.Floor((time - s.start) / cell)) }

// A recollection is what has been worked out about one cell of time. Each field
// is one more than its value, and zero until it is asked for.
type recollection struct{ sighting, news uint8 }

func (s *Scene) recollection(viewer, target, index int) *recollection {
	if index < 0 || index >= s.cellCount {
		return &recollection{1 + uint8(Hidden), 1 + uint8(Unknown)}
	}
	p := s.pair(viewer, target)
	if p.cells == nil {
		p.cells = make([]recollection, s.cellCount)
	}
	return &p.cells[index]
}

// sighting is the visibility at the start of a cell.
func (s *Scene) sighting(viewer, target, index int) Visibility {
	r := s.recollection(viewer, target, index)
	if r.sighting == 0 {
		r.sighting = 1 + uint8(s.Visibility(viewer, target, s.start+float64(index)*cell))
	}
	return Visibility(r.sighting - 1)
}

// news is what one cell told the viewer, without memory.
func (s *Scene) news(viewer, target, index int) Knowledge {
	r := s.recollection(viewer, target, index)
	if r.news == 0 {
		r.news = 1 + uint8(s.findNews(viewer, target, index))
	}
	return Knowledge(r.news - 1)
}

func (s *Scene) findNews(viewer, target, index int) Knowledge {
	switch before, after := s.sighting(viewer, target, index), s.sighting(viewer, target, index+1); {
	case min(before, after) == Visible:
		return Seen
	case max(before, after) != Hidden:
		return Glimpsed
	}
	start := s.start + float64(index)*cell
	if clue := s.clueDuring(viewer, target, span{start, start + cell}); clue != Unknown || !s.profile.View.SharedSight {
		return clue
	}
	for mate := range s.players {
		if mate != viewer && mate != target && !s.Enemies(viewer, mate, start) &&
			(s.sighting(mate, target, index) != Hidden || s.sighting(mate, target, index+1) != Hidden) {
			return Shared
		}
	}
	return Unknown
}
