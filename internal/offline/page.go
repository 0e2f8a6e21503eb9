// Package offline makes the page that plays moments of matches with no server.
package offline

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/hindsight-anticheat/hindsight/analyzer"
	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/internal/frames"
	"github.com/hindsight-anticheat/hindsight/sight"
)

// MaxBytes bounds a page's data before base64. The file then stays under the 25 MB
// that mail services take.
const MaxBytes = 17_000_000

// A moment plays from leadIn seconds before its start to leadOut after its end.
const leadIn, leadOut = 2, 1

// A Page is an OfflineReport of internal/api/openapi/frames.yaml, and the windows
// and meshes that it refers to.
type Page struct {
	Matches   []shownMatch `json:"matches"`
	Detectors []detector   `json:"detectors"`
	Notices   []string     `json:"notices"`

	// blocks holds packed data by the id of its element.
	blocks map[string][]byte
	// room is the bytes that may yet be added. Once something does not fit, the page
	// is full, so that nothing weaker takes its place.
	room                     int
	full                     bool
	lostMatches, lostMoments int
	meshes                   frames.Meshes
}

type detector struct {
	Name    string `json:"name"`
	Version int    `json:"version"`
	Doc     string `json:"doc"`
}

type shownMatch struct {
	Match    string           `json:"match"`
	Warnings []string         `json:"warnings"`
	Overview *frames.Overview `json:"overview"`
	Windows  []int            `json:"windows"`
	Suspects []shownSuspect   `json:"suspects"`
}

type shownSuspect struct {
	Seat     int                 `json:"seat"`
	Score    float64             `json:"score"`
	Flagged  bool                `json:"flagged"`
	Findings []detectors.Finding `json:"findings"`
}

// A Suspect is a player of a match to show, with their moments, the strongest first.
type Suspect struct {
	ID      string
	Moments []Moment
}

// A Moment is a detector's piece of evidence. It need not have its plot.
type Moment struct {
	Detector string
	detectors.Evidence
}

// NewPage returns an empty page with room for so many bytes of packed data.
func NewPage(room int) *Page {
	p := &Page{Matches: []shownMatch{}, Notices: []string{}, blocks: map[string][]byte{}, room: room}
	for _, d := range detectors.Builtin() {
		p.Detectors = append(p.Detectors, detector{d.Name, d.Version, d.Doc})
	}
	return p
}

// Add adds as much of a match as there is room for. It calls analyse unless the
// page is full.
func (p *Page) Add(ctx context.Context, suspects []Suspect, analyse func() (*analyzer.Result, error)) error {
	for _, s := range suspects {
		p.lostMoments += len(s.Moments)
	}
	if p.full {
		p.lostMatches++
		return nil
	}
	result, err := analyse()
	if err != nil {
		return err
	}
	shown, mesh, reel, err := p.open(ctx, result)
	if err != nil {
		return err
	}
	// The findings are counted whole, since it is not yet known which moments fit.
	shown.Suspects = suspectsOf(result.Report, suspects)
	description, err := frames.PackJSON(shown)
	if err != nil {
		return err
	}
	if !p.take(mesh, len(description)) {
		p.lostMatches++
		return nil
	}
	kept, err := p.addMoments(shown, reel, suspects)
	shown.Suspects = suspectsOf(result.Report, kept)
	p.Matches = append(p.Matches, *shown)
	return err
}

// open returns a match with no suspects yet, the block of its mesh and its reel.
func (p *Page) open(ctx context.Context, r *analyzer.Result) (_ *shownMatch, blocks map[string][]byte, _ *frames.Reel, err error) {
	var mesh *frames.Mesh
	if r.Map != nil {
		if mesh, err = p.meshes.Get(ctx, r.Map.Version, r.Map.Read, r.Profile.Body.Width); err != nil {
			return nil, nil, nil, fmt.Errorf("the mesh of %q: %w", r.Match.Map, err)
		}
		blocks = map[string][]byte{"mesh-" + mesh.SHA256: mesh.Packed}
	}
	knowledge, err := knowledgeOf(ctx, r.Scene)
	if err != nil && !errors.Is(err, sight.ErrTooCrowded) {
		return nil, nil, nil, err
	}
	var players []frames.Identity
	for i := range r.Report.Players {
		players = append(players, frames.Identity{ID: r.Report.Players[i].ID, Name: r.Report.Players[i].Name})
	}
	stage := frames.NewStage(r.Match, r.Profile, r.Scene, mesh, knowledge != nil)
	overview, err := stage.Overview(players)
	shown := &shownMatch{Match: r.Report.Match, Warnings: r.Report.Warnings, Overview: overview, Windows: []int{}}
	return shown, blocks, stage.MatchReel(r.Match, r.Scene, knowledge), err
}

func knowledgeOf(ctx context.Context, scene *sight.Scene) (*sight.KnowledgeFile, error) {
	var file bytes.Buffer
	if err := scene.WriteKnowledge(ctx, &file); err != nil {
		return nil, err
	}
	return sight.OpenKnowledge(bytes.NewReader(file.Bytes()), int64(file.Len()))
}

// addMoments gives each suspect a moment by turns, and returns those that fitted.
func (p *Page) addMoments(shown *shownMatch, reel *frames.Reel, suspects []Suspect) (kept []Suspect, _ error) {
	turns := 0
	for _, s := range suspects {
		kept, turns = append(kept, Suspect{ID: s.ID}), max(turns, len(s.Moments))
	}
	for turn := range turns {
		for i, s := range suspects {
			if turn >= len(s.Moments) {
				continue
			}
			if err := p.addWindows(shown, reel, &s.Moments[turn]); err != nil || p.full {
				return kept, err
			}
			kept[i].Moments = append(kept[i].Moments, s.Moments[turn])
			p.lostMoments--
		}
	}
	return kept, nil
}

func (p *Page) addWindows(shown *shownMatch, reel *frames.Reel, m *Moment) error {
	o, blocks := shown.Overview, map[string][]byte{}
	var added []int
	for index := o.WindowAt(m.Start - leadIn); index <= o.WindowAt(m.End+leadOut) && index < o.Windows; index++ {
		if slices.Contains(shown.Windows, index) {
			continue
		}
		window, err := reel.Window(index)
		if err == nil {
			blocks[fmt.Sprintf("window-%d-%d", len(p.Matches), index)], err = frames.PackJSON(window)
		}
		if err != nil {
			return err
		}
		added = append(added, index)
	}
	if p.take(blocks, 0) {
		shown.Windows = append(shown.Windows, added...)
		slices.Sort(shown.Windows)
	}
	return nil
}

// take adds some blocks, and sets aside more bytes, if there is room for all of it.
func (p *Page) take(blocks map[string][]byte, more int) bool {
	for id, block := range blocks {
		if p.blocks[id] == nil {
			more += len(block)
		}
	}
	if p.full = more > p.room; !p.full {
		p.room -= more
		maps.Copy(p.blocks, blocks)
	}
	return !p.full
}

// suspectsOf returns the suspects' findings, with only their moments for evidence.
func suspectsOf(r *detectors.Report, suspects []Suspect) []shownSuspect {
	var all []shownSuspect
	for _, s := range suspects {
		seat := slices.IndexFunc(r.Players, func(p detectors.PlayerReport) bool { return p.ID == s.ID })
		player := &r.Players[seat]
		findings := slices.Clone(player.Findings)
		for i, f := range findings {
			findings[i].Evidence = slices.DeleteFunc(slices.Clone(f.Evidence), func(e detectors.Evidence) bool {
				return !slices.ContainsFunc(s.Moments, func(m Moment) bool {
					return m.Detector == f.Detector && m.Signal == e.Signal && m.At == e.At && m.Target == e.Target
				})
			})
		}
		all = append(all, shownSuspect{seat, player.Score, player.Flagged, findings})
	}
	slices.SortStableFunc(all, func(a, b shownSuspect) int { return cmp.Compare(b.Score, a.Score) })
	return all
}

// Finish adds the notice of what there was no room for.
func (p *Page) Finish() {
	if p.full {
		p.Notices = append(p.Notices, fmt.Sprintf("The page is as large as it may be. Moments left out: %d. Matches left out: %d. "+
			"Scan fewer matches, or one player with --player, to see them.", p.lostMoments, p.lostMatches))
	}
}
