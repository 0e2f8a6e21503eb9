package doctor

import (
	"context"
	"slices"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/hindsight-anticheat/hindsight/match"
)

const (
	// convincing is the fit at which no other mesh, or place for it, is looked for.
	convincing = 0.75
	// leastContrast is how much more often than two places at random a shooter and a
	// victim must be in sight of each other, for a mesh to be believed.
	leastContrast = 0.4
	// walledShare of the time, players are near a wall of a mesh that is not too large.
	walledShare = 0.4
)

// A placing is a space that a mesh may be in. It leads from the match, by way of
// the mesh's file, to the walls as they were built.
type placing struct {
	match.Space
	toFile, toWalls match.Transform
}

func (s *search) placing(space match.Space) placing {
	return placing{space, space.Transform().Inverse(), s.current.mesh.Transform()}
}

// onOwnMesh returns the candidates that fit the match's mesh, in whatever space that is.
func (s *search) onOwnMesh(ctx context.Context, readings []candidate) []candidate {
	found := s.bestFitting(s.onMesh(ctx, readings, s.mesh, s.placing(s.current.mesh)))
	// To move the mesh is one change more, so it could not be simpler.
	if s.mesh.raw == nil || convinces(found) && len(found[0].changes) <= len(readings[0].changes)+1 {
		return found
	}
	var spaces []placing
	for _, scale := range scales(s.current.mesh.Scale, slices.Concat(usualRatios, rareRatios)) {
		for _, axes := range allAxes {
			spaces = append(spaces, s.placing(match.Space{Axes: axes, Scale: scale}))
		}
	}
	// Turning the mesh stands in for every way of turning the tables, so the
	// cheapest readings of each scale and clock are enough.
	var distinct []candidate
	for _, c := range readings {
		cheaper := func(d candidate) bool {
			return d.coordinates.Scale == c.coordinates.Scale && d.tickRate == c.tickRate && d.cost < c.cost
		}
		if !slices.ContainsFunc(distinct, cheaper) {
			distinct = append(distinct, c)
		}
	}
	return s.bestFitting(append(found, s.onMesh(ctx, distinct, s.mesh, spaces...)...))
}

func convinces(ranked []candidate) bool { return len(ranked) > 0 && ranked[0].fit >= convincing }

// onMesh returns the candidates that put players on a mesh's floors and in sight of each other.
func (s *search) onMesh(ctx context.Context, readings []candidate, on *mesh, spaces ...placing) (found []candidate) {
	for _, c := range readings {
		if ctx.Err() != nil {
			return nil
		}
		c.mapName = on.name
		for _, c.coordinates.Position = range []string{"feet", "eye", "centre"} {
			placed := s.placed(c.settings)
			for i := range spaces {
				if c.mesh, c.fit = spaces[i].Space, s.fit(placed, on, &spaces[i]); c.fit > 0 {
					found = append(found, c)
				}
			}
		}
	}
	return found
}

// bestFitting ranks the candidates that fit about as well as any.
func (s *search) bestFitting(all []candidate) []candidate {
	best := 0.0
	for i := range all {
		best = max(best, all[i].fit)
	}
	return s.ranked(slices.DeleteFunc(all, func(c candidate) bool { return c.fit < best-margin }))
}

// fit scores a sample on a mesh from 0 to 1, as if that were in another space.
// It moves the rays, which is far quicker than moving the mesh.
func (s *search) fit(placed *sample, on *mesh, space *placing) float64 {
	s.tried++
	move := func(v r3.Vec) r3.Vec { return wide(space.toWalls.Point(space.toFile.Point(narrow(v)))) }
	blocked := func(from, to r3.Vec) bool { return on.walls.Blocked(move(from), move(to)) }
	first := func(n int) []stride { return placed.strides[:min(n, len(placed.strides))] }
	body := &s.profile.Body
	if standing(first(glance/2), blocked, body).good == 0 || standing(first(2*glance), blocked, body).share() < standingShare/2 {
		return 0
	}
	// The mesh as it is given may be of a map without cover. Any other has to prove itself.
	given := on == s.mesh && space.Space == s.current.mesh
	if !given && hidden(first(4*glance), blocked, body).share() < hiddenShare {
		return 0
	}
	// Among a thousand ways to enlarge a wrong mesh, one has its few walls out of the way by luck.
	if space.Scale > s.current.mesh.Scale && nearWalls(first(fewestStrides), blocked, body).share() < walledShare {
		return 0
	}
	floor, contrast := standing(first(mostStrides/3), blocked, body).share(), hidden(first(mostStrides/3), blocked, body).share()
	if len(placed.hits) >= fewestHits {
		contrast -= 1 - inSight(placed.hits, blocked, body).share()
	}
	if floor < standingShare || !given && contrast < leastContrast {
		return 0
	}
	return (floor + max(contrast, 0)) / 2
}
