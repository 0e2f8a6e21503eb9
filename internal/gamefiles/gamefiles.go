// Package gamefiles reads the files that describe a game in one way, whether a flag
// names them or they were uploaded, and carries the uploaded ones to an analysis.
package gamefiles

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/match"
)

// Version returns the version that a file's bytes have.
func Version(file []byte) string { return fmt.Sprintf("%x", sha256.Sum256(file)) }

// ParseProfile reads a profile, which may amend a built-in one, and gives it its version.
func ParseProfile(file []byte) (*match.Profile, error) {
	p, err := match.BuiltinProfiles().Amend(file)
	if err != nil {
		return nil, err
	}
	p.Version = Version(file)
	return p, nil
}

// ParseBaseline reads a baseline, and gives it its version.
func ParseBaseline(file []byte) (*detectors.Baseline, error) {
	b, err := detectors.ParseBaseline(file)
	if _, notJSON := errors.AsType[*json.SyntaxError](err); notJSON {
		return nil, fmt.Errorf("it is not the JSON that 'hindsight calibrate' writes: %w", err)
	} else if err != nil {
		return nil, err
	}
	if b.Game == "" {
		return nil, errors.New("the baseline does not name its game")
	}
	b.Version = Version(file)
	return b, nil
}
