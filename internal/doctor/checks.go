package doctor

import (
	"fmt"
	"math"
	"slices"

	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/sight"
)

// The bounds of the checks. docs/doctor.md has what real matches measure, with
// and without mistakes.
const (
	// With less than these, a check is skipped.
	fewestHits, fewestKills, fewestStrides = 12, 5, 60
	// aimedShare of hits must have the view on the victim.
	aimedShare = 0.7
	// standingShare of the time, players must be on a floor.
	standingShare = 0.55
	// hiddenShare of pairs of places have a wall between them on any map with cover.
	hiddenShare = 0.2
	// Players must run at between these shares of the profile's top speed.
	slowest, fastest = 0.33, 1.25
	// hastiest is the least share of its cycle in which a weapon may seem to fire.
	hastiest = 0.75
	// narrowestYaws is the degrees that the yaws must span. Radians span 4π at most.
	narrowestYaws = 13
)

// A Status is how a [Check] came out.
type Status string

// A check that is Skipped lacks data, and neither passes nor blames.
const (
	Passed  Status = "ok"
	Failed  Status = "failed"
	Skipped Status = "skipped"
)

// A Check is the answer to one question about a match.
type Check struct {
	Name   string `json:"name"`
	Status Status `json:"status"`
	Says   string `json:"says"`
}

// The names of the checks.
const (
	aimCheck   = "aim"
	viewCheck  = "view"
	sightCheck = "sight"
	floorCheck = "floor"
	speedCheck = "speed"
	fireCheck  = "fire"
)

// Checks are those of one match.
type Checks []Check

// Failed reports whether any check failed.
func (cs Checks) Failed() bool {
	return slices.ContainsFunc(cs, func(c Check) bool { return c.Status == Failed })
}

func (cs Checks) status(name string) Status {
	return cs[slices.IndexFunc(cs, func(c Check) bool { return c.Name == name })].Status
}

func skip(name, why string) Check { return Check{name, Skipped, why} }

func judge(name string, good bool, format string, args ...any) Check {
	c := Check{name, Failed, fmt.Sprintf(format, args...)}
	if good {
		c.Status = Passed
	}
	return c
}

// A subject is a match as read under one profile, with its map.
type subject struct {
	match   *match.Match
	profile *match.Profile
	sample  *sample
	// fire is the match's [firePace].
	fire float64
	// mesh is nil when there is none, and then noMesh says why.
	mesh   *mesh
	noMesh string
}

func (s *subject) checks() Checks {
	cs := Checks{s.checkAim(), s.checkView(), s.checkSight(), s.checkFloor(), s.checkSpeed(), s.checkFire()}
	for i, c := range cs {
		if len(s.sample.strides) == 0 && c.Name != fireCheck {
			cs[i] = skip(c.Name, "the match has no positions or view angles of living players")
		}
	}
	return cs
}

func (s *subject) checkAim() Check {
	if n := len(s.sample.hits); n < fewestHits {
		return skip(aimCheck, fmt.Sprintf("it takes %d hits by guns that the profile lists, with shooter and victim both recorded, and there are %d", fewestHits, n))
	}
	aim := s.sample.aim(s.sample.view, &s.profile.Body)
	c := judge(aimCheck, aim.share() >= aimedShare, "shots point at their victims in %s of %d sampled hits", percent(aim.share()), aim.of)
	if over := s.sample.turnedOver(s.sample.view, &s.profile.Body); c.Status == Passed && over.beatsChance() {
		return judge(aimCheck, false, "shots go too high or low: of %d hits that fit only one sign of the pitch, %d want the other", over.of, over.good)
	}
	return c
}

func (s *subject) checkView() Check {
	span := yawSpan(s.sample.strides, func(yaw float64) float64 { return yaw })
	if s.sample.speed() == 0 {
		return skip(viewCheck, "players move too little to tell")
	}
	return judge(viewCheck, span >= narrowestYaws, "players face across %.0f° of the compass", span)
}

func yawSpan(strides []stride, degrees func(yaw float64) float64) float64 {
	least, most := math.Inf(1), math.Inf(-1)
	for _, st := range strides {
		yaw := degrees(st.yaw)
		least, most = min(least, yaw), max(most, yaw)
	}
	return most - least
}

func (s *subject) checkSight() Check {
	if s.mesh == nil {
		return skip(sightCheck, s.noMesh)
	}
	fit := sight.NewScene(s.match, s.profile, s.mesh.walls).Fit()
	if fit.Kills < fewestKills {
		return skip(sightCheck, fmt.Sprintf("it takes %d gun kills through no wall, with both players recorded, and there are %d", fewestKills, fit.Kills))
	}
	fit.Places, fit.Grounded = 0, 0 // the floor has a check of its own
	return judge(sightCheck, fit.Err() == nil, "%d of %d gun kills have a line of sight", fit.Clear, fit.Kills)
}

func (s *subject) checkFloor() Check {
	switch {
	case s.mesh == nil:
		return skip(floorCheck, s.noMesh)
	case len(s.sample.strides) < fewestStrides:
		return skip(floorCheck, "the match is too short to tell")
	}
	share := standing(s.sample.strides, s.mesh.walls.Blocked, &s.profile.Body).share()
	return judge(floorCheck, share >= standingShare, "players stand on the floor %s of the time", percent(share))
}

func (s *subject) checkSpeed() Check {
	speed, top := s.sample.speed(), s.profile.Body.TopSpeed
	if speed == 0 {
		return skip(speedCheck, "players move too little to tell")
	}
	return judge(speedCheck, plausible(speed/top), "players run at %s units a second, and body.top_speed is %s", figure(speed, 3), figure(top, 5))
}

func plausible(shareOfTopSpeed float64) bool {
	return shareOfTopSpeed >= slowest && shareOfTopSpeed <= fastest
}

func (s *subject) checkFire() Check {
	if s.fire == 0 {
		return skip(fireCheck, "too few players fire weapons that the profile lists in [cycles]")
	}
	return judge(fireCheck, s.fire >= hastiest, "quick shots are %s of their weapon's cycle apart", percent(s.fire))
}
