package sight

import (
	"gonum.org/v1/gonum/spatial/r3"

	"github.com/hindsight-anticheat/hindsight/match"
)

// A Scene is a match played out on its map. Players are indices into
// [match.Match.Players].
//
// A Scene works out answers as they are asked for and remembers them, so it is
// for one goroutine.
type Scene struct {
	match   *match.Match
	profile *match.Profile
	// walls is nil when the map is unknown, and then nothing is ever hidden by it.
	walls   *Map
	players []timeline
	smokes  []cloud
	doors   doors
	// Knowledge is kept in cellCount cells of time, counted from start.
	start     float64
	cellCount int
	// pairs is by viewer, then target.
	pairs []*pair
	// fan is the rays being cast.
	fan fan
}

// NewScene returns the scene of a valid match. The map may be nil.
func NewScene(m *match.Match, profile *match.Profile, walls *Map) *Scene {
	s := &Scene{
		match: m, profile: profile, walls: walls,
		players: make([]timeline, len(m.Players)), pairs: make([]*pair, len(m.Players)*len(m.Players)),
	}
	start, end := m.Span()
	s.start, s.cellCount = start, int((end-start)/cell)+2
	s.placeSamples()
	s.placeTeams()
	s.placeEvents()
	if walls != nil {
		s.doors = newDoors(m.Openings(walls.parts))
	}
	return s
}

// HasMap reports whether the scene knows where the walls are.
func (s *Scene) HasMap() bool { return s.walls != nil }

func (s *Scene) placeEvents() {
	for i := range s.match.Events {
		e := &s.match.Events[i]
		switch e.Kind {
		case match.Smoke:
			s.addSmoke(e)
		case match.Blind:
			s.addBlindness(e)
		default:
			s.addClue(e)
		}
	}
}

func pointR3(p match.Point) r3.Vec {
	return r3.Vec{X: float64(p[0]), Y: float64(p[1]), Z: float64(p[2])}
}
