// Package doctor says whether a match's data makes sense, and finds the settings
// under which it would.
//
// It knows no mistake by its symptoms. When a check fails, it tries other
// settings on a sample of the match, reads the file again with the simplest that
// fit, and names them only if every check then passes.
package doctor

import (
	"context"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"slices"

	"github.com/hindsight-anticheat/hindsight/analyzer"
	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/resim"
	"github.com/hindsight-anticheat/hindsight/resim/arena"
	"github.com/hindsight-anticheat/hindsight/sight"
)

// A Doctor examines matches, one at a time.
type Doctor struct {
	analyzer *analyzer.Analyzer
	games    resim.Registry
	// profiles are those that the user gave.
	profiles []*match.Profile
	// maps is nil without a folder of maps.
	maps fs.FS
	// meshes are kept for the next match, and hold so many triangles.
	meshes    map[string]*mesh
	triangles int
}

// New returns a doctor who reads matches as an analyzer with the options does.
func New(opts analyzer.Options) (*Doctor, error) {
	a, err := analyzer.New(opts)
	if err != nil {
		return nil, err
	}
	d := &Doctor{analyzer: a, games: append(resim.Registry{arena.Game()}, opts.Simulations...), profiles: opts.Profiles, meshes: map[string]*mesh{}}
	if opts.Maps != "" {
		d.maps = os.DirFS(opts.Maps)
	}
	return d, nil
}

// A Report is what a [Doctor] found in one match.
type Report struct {
	File      string     `json:"file"`
	Match     string     `json:"match"`
	Game      string     `json:"game"`
	Map       string     `json:"map"`
	Players   int        `json:"players"`
	Status    Status     `json:"status"`
	Checks    Checks     `json:"checks"`
	Timing    Timing     `json:"timing"`
	Detectors []Detector `json:"detectors"`
	// Warnings name what is odd, but fails no check.
	Warnings []string `json:"warnings,omitempty"`

	// Fixes has one entry when it clearly wins, and more when the data cannot tell
	// them apart. With none, Advice says what was tried and what to look at.
	Fixes  []Fix    `json:"fixes,omitempty"`
	Advice []string `json:"advice,omitempty"`
	// InRecorder is set when the file does not heed the profile's coordinates and
	// angles, so that a change to those describes what its writer has to convert.
	InRecorder bool `json:"in_recorder,omitempty"`

	// builtIn is set when the user has no file of the game's profile to change.
	builtIn bool
}

// A Detector says for how many players a detector can run.
type Detector struct {
	Name    string `json:"name"`
	Players int    `json:"players"`
	// Lacks is the commonest reason why it cannot for the others.
	Lacks string `json:"lacks,omitempty"`
}

// Examine checks a match in any format. Its error is for a file that cannot be read.
func (d *Doctor) Examine(ctx context.Context, name string, file io.ReaderAt, size int64) (*Report, error) {
	read, err := d.analyzer.Read(ctx, name, file, size)
	if err != nil {
		return nil, err
	}
	m, suite := read.Match, d.analyzer.Suite(read.Match.Game)
	s, err := d.subject(m, suite.Profile)
	if err != nil {
		return nil, fmt.Errorf("%s: the map's mesh cannot be read: %w", name, err)
	}
	r := &Report{File: name, Match: m.ID, Game: m.Game, Map: m.Map, Players: len(m.Players), Status: Skipped, Checks: s.checks()}
	r.Timing = measureTiming(m, s.profile, s.sample, r.Checks.status(aimCheck) == Passed)

	var walls *sight.Map
	if s.mesh != nil {
		walls = s.mesh.walls
	}
	findings, err := suite.Run(ctx, m, walls)
	if err != nil {
		return nil, err
	}
	r.Detectors, r.Warnings = tallyDetectors(suite, findings), slices.Concat(findings.Warnings, s.warnings(r.Checks))

	if r.Checks.Failed() {
		r.Status = Failed
		r.builtIn = !slices.ContainsFunc(d.profiles, func(p *match.Profile) bool { return p.Game == m.Game })
		if err := d.cure(ctx, r, s, io.NewSectionReader(file, 0, size)); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	} else if slices.ContainsFunc(r.Checks, func(c Check) bool { return c.Status == Passed }) {
		r.Status = Passed
	}
	return r, nil
}

func (d *Doctor) subject(m *match.Match, profile *match.Profile) (s *subject, err error) {
	s = &subject{match: m, profile: profile, sample: newSample(m, profile), fire: firePace(m, profile)}
	switch {
	case m.Map == "":
		s.noMesh = "the match does not name its map"
	case d.maps == nil:
		s.noMesh = "there is no mesh: give a folder of them with --maps"
	default:
		s.noMesh = fmt.Sprintf("the folder of maps has no mesh for %q", m.Map)
	}
	if len(s.sample.strides) > 0 {
		s.mesh, err = d.mesh(m, m.Map, profile.Mesh)
	}
	return s, err
}

// warnings names what is odd about the weapons and the mesh.
func (s *subject) warnings(checks Checks) (warnings []string) {
	warn := func(what string, names []string) {
		const mostNamed = 10
		if len(names) > 0 {
			warnings = append(warnings, fmt.Sprintf("%s: %.60q", what, names[:min(len(names), mostNamed)]))
		}
	}
	unlisted := map[string]bool{}
	for i := range s.match.Events {
		if e := &s.match.Events[i]; isBlow(e) && e.Weapon != "" && s.profile.Class(e.Weapon) == "" {
			unlisted[e.Weapon] = true
		}
	}
	warn("weapons that are in no class of the profile's [weapons] are not judged", slices.Sorted(maps.Keys(unlisted)))
	if s.mesh != nil && s.mesh.raw != nil {
		if walled := hidden(s.sample.strides, s.mesh.walls.Blocked, &s.profile.Body); checks.status(floorCheck) == Passed && walled.share() < hiddenShare {
			warnings = append(warnings, "the mesh hides almost no one from anyone; unless the map is that open, check mesh.scale and mesh.see_through")
		}
		warn("patterns in mesh.see_through name nothing in this mesh", s.mesh.raw.Unmatched(s.profile.Mesh))
	}
	return warnings
}

func tallyDetectors(suite *detectors.Suite, findings *detectors.Report) []Detector {
	all := make([]Detector, len(suite.Detectors))
	for i := range all {
		d, reasons := &all[i], map[string]int{}
		d.Name = suite.Detectors[i].Name
		for _, player := range findings.Players {
			if why := player.Findings[i].Abstained; why == "" {
				d.Players++
			} else if reasons[why]++; reasons[why] > reasons[d.Lacks] {
				d.Lacks = why
			}
		}
	}
	return all
}
