package cases

import (
	"slices"
	"strconv"
	"strings"

	"github.com/hindsight-anticheat/hindsight/detectors"
)

// seatTargets returns findings as they are stored: each moment names its target
// by seat, so that erasing a player need not edit what was found of others. A
// target who is no player of the report is left out.
func seatTargets(findings []detectors.Finding, players []detectors.PlayerReport) []detectors.Finding {
	stored := append([]detectors.Finding{}, findings...)
	for i := range stored {
		stored[i].Evidence = slices.Clone(stored[i].Evidence)
		for j := range stored[i].Evidence {
			moment := &stored[i].Evidence[j]
			seat := slices.IndexFunc(players, func(p detectors.PlayerReport) bool { return p.ID == moment.Target })
			if moment.Target = ""; seat >= 0 {
				moment.Target = "#" + strconv.Itoa(seat)
			}
		}
	}
	return stored
}

// nameTargets undoes [seatTargets] in place, given what to call each seat.
func nameTargets(findings []detectors.Finding, bySeat []string) {
	for _, f := range findings {
		for i := range f.Evidence {
			moment := &f.Evidence[i]
			seat, err := strconv.Atoi(strings.TrimPrefix(moment.Target, "#"))
			if moment.Target = ""; err == nil && seat >= 0 && seat < len(bySeat) {
				moment.Target = bySeat[seat]
			}
		}
	}
}
