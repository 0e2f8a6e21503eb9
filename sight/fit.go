package sight

import (
	"fmt"
	"math"

	"github.com/hindsight-anticheat/hindsight/match"
)

// A Fit says how well a map suits a match. A mesh of another map, or of an older
// version, has walls where players shot, or no floor where they stood.
type Fit struct {
	// Kills counts the direct kills, which are by gun and through no wall, and
	// Clear those of them with a line of sight just before.
	Kills, Clear int
	// Places counts some of the places where players were, neither rising nor
	// falling, and Grounded those of them with a floor close below.
	Places, Grounded int
}

const (
	// killLookback is how many seconds before a kill the line of sight may lie.
	killLookback = 0.25
	// clearShare of direct kills must have a line of sight. On the right mesh
	// real matches have 96% or more.
	clearShare = 0.9
	// spareKills are forgiven, so that one odd kill does not void a short match.
	spareKills = 1

	// placesPerPlayer are tried for a floor, down to floorDepth body heights,
	// which is more than a jump.
	placesPerPlayer = 50
	floorDepth      = 1
	// levelSpeed is the body heights a second from which a player is in the air, where
	// those of some games spend half their time.
	levelSpeed = 1
	// groundedShare of them must have one.
	groundedShare = 0.75
)

// Err says why the map cannot be trusted for the match, or is nil if it can.
func (f Fit) Err() error {
	switch {
	case float64(f.Clear+spareKills) < clearShare*float64(f.Kills):
		return fmt.Errorf("the mesh does not fit the match: only %d of %d direct kills have a line of sight in it, and %.0f%% should", f.Clear, f.Kills, 100*clearShare)
	case float64(f.Grounded) < groundedShare*float64(f.Places):
		return fmt.Errorf("the mesh does not fit the match: players have a floor under them only %d%% of the time", 100*f.Grounded/f.Places)
	}
	return nil
}

// Fit measures the scene's map, which it must have, against its match.
func (s *Scene) Fit() Fit {
	var fit Fit
	for i := range s.match.Events {
		s.fitKill(&fit, &s.match.Events[i])
	}
	height := s.profile.Body.Height
	for player := range s.players {
		times := s.match.Players[player].Track.Time
		for i := 0; i < len(times); i += len(times)/placesPerPlayer + 1 {
			if pose, alive := s.Pose(player, times[i]); alive && math.Abs(pose.Velocity.Z) < levelSpeed*height {
				fit.Places++
				if s.walls.Blocked(pose.Above(height/2), pose.Above(-floorDepth*height)) {
					fit.Grounded++
				}
			}
		}
	}
	return fit
}

func (s *Scene) fitKill(fit *Fit, e *match.Event) {
	direct := e.Kind == match.Kill && e.Walls == 0 && s.profile.Class(e.Weapon).Hitscan()
	if !direct || e.Player == match.Nobody || e.Target == match.Nobody || e.Player == e.Target {
		return
	}
	recorded := false
	for back := 0.0; back <= killLookback; back += killLookback / 4 {
		if s.LineOfSight(e.Player, e.Target, e.Time-back) {
			fit.Kills, fit.Clear = fit.Kills+1, fit.Clear+1
			return
		}
		_, ok := s.look(e.Player, e.Target, e.Time-back)
		recorded = recorded || ok
	}
	if recorded {
		fit.Kills++
	}
}
