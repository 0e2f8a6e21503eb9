package doctor

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/hindsight-anticheat/hindsight/match"
)

// finalists is how many candidates get the full checks, and so bounds the fixes named.
const finalists = 3

// A Fix is changes under which no check fails.
type Fix struct {
	Changes []Change `json:"changes"`
	// After is the checks of the match as read again with the changes.
	After Checks `json:"after"`
}

// cure fills in what mends a match whose checks fail, or else what was tried.
func (d *Doctor) cure(ctx context.Context, r *Report, first *subject, file *io.SectionReader) error {
	src, err := openSource(file, first)
	if err != nil {
		return err
	}
	conventions := first.profile.Conventions
	if r.InRecorder = src.format == ""; r.InRecorder {
		conventions = match.Conventions{}
	}
	s := &search{subject: first, source: src, current: settingsOf(first, conventions)}
	readings := s.readings(ctx)
	ranked, others := readings, 0
	if r.Checks.status(floorCheck) != Skipped {
		ranked, others = d.onMeshes(ctx, s, readings)
	}
	if r.Fixes, err = d.confirm(s, ranked); err == nil && len(r.Fixes) == 0 {
		r.Advice = s.advice(r.Checks, readings, others)
	}
	return cmp.Or(ctx.Err(), err)
}

// onMeshes returns the candidates that fit a mesh, and how many it tried beside the match's own.
func (d *Doctor) onMeshes(ctx context.Context, s *search, readings []candidate) (ranked []candidate, others int) {
	ranked = s.onOwnMesh(ctx, readings)
	for _, name := range d.otherMaps(s.match) {
		if len(readings) == 0 || convinces(ranked) || ctx.Err() != nil {
			break
		}
		// A mesh that cannot be read is no answer, and not this match's fault.
		if other, _ := d.mesh(s.match, name, s.profile.Mesh); other != nil {
			ranked = s.bestFitting(append(ranked, s.onMesh(ctx, readings, other, s.placing(s.current.mesh))...))
			others++
		}
	}
	return ranked, others
}

// confirm runs the full checks on the best candidate, and on those that the data
// cannot tell from it.
func (d *Doctor) confirm(s *search, ranked []candidate) (fixes []Fix, err error) {
	var best *candidate
	checked := 0
	for i := range ranked {
		c := &ranked[i]
		named := func(f Fix) bool {
			return slices.EqualFunc(f.Changes, c.changes, func(a, b Change) bool { return a.Setting == b.Setting })
		}
		if len(c.changes) == 0 || best != nil && !s.rivals(best, c) || slices.ContainsFunc(fixes, named) {
			continue
		}
		if checked++; checked > finalists {
			break
		}
		after, err := d.under(s, c.settings)
		if err != nil {
			return nil, err
		}
		if checks := after.checks(); !checks.Failed() {
			if fixes = append(fixes, Fix{c.changes, checks}); best == nil {
				best = c
			}
		}
	}
	return fixes, nil
}

// rivals reports whether another candidate explains the match as well as the best.
func (s *search) rivals(best, other *candidate) bool {
	if other.tickRate != best.tickRate && s.fire == 0 {
		// With no weapon to keep time by, a fast clock looks like a large world.
		return other.coordinates.Scale != best.coordinates.Scale && other.mesh.Axes == best.mesh.Axes && len(other.changes) <= len(best.changes)+1
	}
	// Given both hits and a mesh, what is left is the same world turned round.
	return len(other.changes) == len(best.changes) && (s.mesh == nil || len(s.sample.hits) < fewestHits)
}

// under returns the search's match as it is under other settings.
func (d *Doctor) under(s *search, to settings) (*subject, error) {
	m, err := s.source.reread(s.subject, to)
	if err != nil {
		return nil, err
	}
	profile := to.over(*s.profile)
	if to.mesh != s.current.mesh {
		profile.Mesh.Space = to.mesh
	}
	return d.subject(m, profile)
}

// advice says what is known when no candidate passed.
func (s *search) advice(checks Checks, readings []candidate, meshes int) (advice []string) {
	advice = append(advice, fmt.Sprintf("None of %d combinations of axes, units, angles and tick rate makes every check pass.", s.tried))
	if len(readings) > 0 && s.mesh != nil {
		if changes := readings[0].changes; len(changes) > 0 {
			advice = append(advice, "The tables alone make sense with "+inWords(changes)+", but then the mesh still does not fit.")
		}
		others := "there is no other mesh to try"
		if meshes > 0 {
			others = fmt.Sprintf("of %d other meshes none does", meshes)
		}
		return append(advice,
			fmt.Sprintf(`This looks like the wrong map: check "map" in match.json, which is %q. Its mesh fits in no axes or scale, and %s.`, s.match.Map, others),
			"If the name is right, the mesh may be of another version, be shifted from the origin, or have glass and fences that mesh.see_through should list.")
	}
	for _, hint := range []struct{ check, says string }{
		{aimCheck, "Check that ticks and events share one clock, that a hit's player is the shooter and its target the victim, that the view is the camera's and not the body's, and that only guns that hit at once are in the gun classes."},
		{viewCheck, "Check that yaw is the camera's in the world, and not relative to the body."},
		{speedCheck, "Check coordinates.scale, body.top_speed, and tick_rate in match.json."},
		{fireCheck, "Check [cycles], and tick_rate in match.json."},
	} {
		if checks.status(hint.check) == Failed {
			advice = append(advice, hint.says)
		}
	}
	return advice
}
