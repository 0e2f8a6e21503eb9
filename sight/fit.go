package sight

import "github.com/hindsight-anticheat/hindsight/match"

// A Fit says how well a map suits a match, by the match's own direct kills:
// those by gun, through no wall. Nearly all of them need a line of sight, so
// where they lack one the mesh is of another map, or of an older version.
type Fit struct {
	Kills int
	// Clear counts the kills with a line of sight just before.
	Clear int
}

// killLookback is how many seconds before a kill the line of sight may lie.
const killLookback = 0.25

// Fit measures the scene's map against its match.
func (s *Scene) Fit() Fit {
	var fit Fit
	for _, e := range s.match.Events {
		direct := e.Kind == match.Kill && e.Walls == 0 && s.profile.Class(e.Weapon).Hitscan()
		if !direct || e.Player == match.Nobody || e.Target == match.Nobody || e.Player == e.Target {
			continue
		}
		recorded, line := false, false
		for back := 0.0; back <= killLookback && !line; back += killLookback / 4 {
			_, ok := s.look(e.Player, e.Target, e.Time-back)
			recorded, line = recorded || ok, s.LineOfSight(e.Player, e.Target, e.Time-back)
		}
		if recorded {
			fit.Kills++
		}
		if line {
			fit.Clear++
		}
	}
	return fit
}
