package cases

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/hindsight-anticheat/hindsight/detectors"
)

// identify checks a report and returns the digest that it is known by.
func identify(r *detectors.Report) (string, error) {
	if r == nil {
		return "", errors.New("there is none")
	}
	if err := errors.Join(checkID("game", r.Game), checkID("match id", r.Match)); err != nil {
		return "", err
	}
	if r.IDScope != "" && r.IDScope != "account" && r.IDScope != "match" {
		return "", fmt.Errorf("id_scope %.40q is neither account nor match", r.IDScope)
	}
	if year := r.StartedAt.UTC().Year(); year < 1 || year > 9999 {
		return "", fmt.Errorf("the match starts in the year %d", year)
	}
	if r.FalseAlarms < 0 || r.FalseAlarms > 1 {
		return "", fmt.Errorf("the budget of false alarms is %v, outside 0 to 1", r.FalseAlarms)
	}
	seen := make(map[string]bool, len(r.Players))
	for _, p := range r.Players {
		if err := checkID("player id", p.ID); err != nil {
			return "", err
		}
		if seen[p.ID] {
			return "", fmt.Errorf("player %q appears twice", p.ID)
		}
		seen[p.ID] = true
		if p.Score < 0 || p.Score > 1 {
			return "", fmt.Errorf("player %q has score %v, outside 0 to 1", p.ID, p.Score)
		}
		for _, f := range p.Findings {
			if err := checkID("detector name", f.Detector); err != nil {
				return "", err
			}
			if i := slices.IndexFunc(f.Measures, impossible); i >= 0 {
				return "", fmt.Errorf("player %q has an impossible count or norm of the signal %.40q", p.ID, f.Measures[i].Signal)
			}
		}
	}
	body, err := json.Marshal(r) // refuses NaN and the infinities
	return fmt.Sprintf("%x", sha256.Sum256(body)), err
}

// impossible finds a measure that, once stored, would spoil every later sum of
// its player.
func impossible(m detectors.Measure) bool {
	return m.Successes < 0 || m.Successes > m.Chances || m.Honest.Rate <= 0 || m.Honest.Rate >= 1 || m.Honest.Spread <= 0
}

func checkID(what, id string) error {
	switch {
	case id == "":
		return fmt.Errorf("the %s is empty", what)
	case len(id) > maxID:
		return fmt.Errorf("the %s %.40q… is over %d bytes long", what, id, maxID)
	case !storable(id):
		return fmt.Errorf("the %s %q holds a NUL or is not UTF-8", what, id)
	}
	return nil
}
