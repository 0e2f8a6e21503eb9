package detectors

import (
	"bytes"
	"cmp"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
)

// baselineFormat is the version of the baseline file.
const baselineFormat = 1

// A Baseline is how the honest players of one game play. Its JSON is the
// baseline file.
type Baseline struct {
	Format int    `json:"format"`
	Game   string `json:"game"`
	// Version is what reports record of it. When it is empty, they record a digest
	// of its figures.
	Version string `json:"-"`
	// Source says what it was fitted on, and credits that data.
	Source string `json:"source,omitempty"`
	// Norms is by signal. A signal that it lacks gets its cautious default.
	Norms map[string]Norm `json:"norms"`
	// Pools is by detector.
	Pools map[string]Pool `json:"pools,omitempty"`
}

// ParseBaseline reads a baseline file.
func ParseBaseline(file []byte) (*Baseline, error) {
	var b Baseline
	if err := json.Unmarshal(bytes.TrimPrefix(file, []byte("\ufeff")), &b); err != nil {
		return nil, err
	}
	if b.Format != baselineFormat {
		return nil, fmt.Errorf("the baseline has format %d, and this version reads format %d", b.Format, baselineFormat)
	}
	for _, name := range slices.Sorted(maps.Keys(b.Norms)) {
		if err := b.Norms[name].validate(); err != nil {
			return nil, fmt.Errorf("norm %s: %w", name, err)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(b.Pools)) {
		pool := b.Pools[name]
		if pool.Scale < 0.01 || slices.ContainsFunc(slices.Collect(maps.Values(pool.Weights)), func(w float64) bool { return w <= 0 || w > 1000 }) {
			return nil, fmt.Errorf("pool %s: the scale must be at least 0.01, and each weight above 0 and at most 1000", name)
		}
	}
	return &b, nil
}

func (n Norm) validate() error {
	if n.Rate > 0 && n.Rate < 1 && n.Spread >= 0.01 && n.Spread <= 10 {
		return nil
	}
	return errors.New("the rate must lie between 0 and 1, and the spread from 0.01 to 10")
}

// setNorms gives each of a detector's measures its norm. The baseline may be nil.
func (b *Baseline) setNorms(d *Detector, measures []Measure) {
	for i := range measures {
		m := &measures[i]
		if at := slices.IndexFunc(d.Signals, func(s *Signal) bool { return s.Name == m.Signal }); at >= 0 {
			m.Honest = d.Signals[at].Cautious
		}
		if b != nil {
			m.Honest = cmp.Or(b.Norms[m.Signal], m.Honest)
		}
	}
}

// pool returns a pooled detector's pool. The baseline may be nil.
func (b *Baseline) pool(d *Detector) *Pool {
	if b != nil {
		if p, ok := b.Pools[d.Name]; ok {
			return &p
		}
	}
	return &cautiousPool
}

//go:embed baselines/*.json
var baselineFiles embed.FS

// BuiltinBaseline returns the baseline that ships for a game, or nil.
func BuiltinBaseline(game string) *Baseline {
	file, err := baselineFiles.ReadFile("baselines/" + game + ".json")
	if err != nil {
		return nil
	}
	b, err := ParseBaseline(file)
	if err != nil {
		panic(fmt.Sprintf("detectors: built-in baseline of %s: %v", game, err))
	}
	return b
}
