package detectors

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/hindsight-anticheat/hindsight/match"
)

// NeedsTrack requires the player's positions and view angles.
func NeedsTrack(p *Pass) string {
	if p.Track().Len() == 0 {
		return "the match has no positions or view angles for this player"
	}
	return ""
}

// NeedsMouse requires that the player aims with a mouse alone, as far as the match
// and the profile tell. With anything else, games assist the aim themselves.
func NeedsMouse(p *Pass) string {
	input, declared := p.Profile.Input, p.Match.Players[p.Player].Device
	other := slices.IndexFunc(input.Devices, func(d match.Device) bool { return d != match.Mouse })
	switch {
	case declared != "" && declared != match.Mouse:
		return fmt.Sprintf("the player aims by %s, which the game itself may assist", declared)
	case declared == "" && other >= 0:
		return fmt.Sprintf("the match does not give the player's device, and aim by %s may be assisted by the game itself", input.Devices[other])
	case input.MouseAssist:
		return "the game itself assists the aim, even on a mouse"
	}
	return ""
}

// NeedsFights requires a hit or a kill by gun, on an enemy whose place is known.
func NeedsFights(p *Pass) string {
	if len(p.Engagements()) > 0 {
		return ""
	}
	if slices.ContainsFunc(p.Events(), func(e *match.Event) bool { return isBlow(e) && e.Target == match.Nobody }) {
		return "the match does not say whom this player hit"
	}
	if share := p.exemptShare(); share > 0.5 {
		return fmt.Sprintf("%s of the player's time alive could not be judged, for sparse samples or a forced view", percent(share))
	}
	return cmp.Or(p.unlistedWeapons(), "the player hit no recorded enemy with a gun")
}

// unlistedWeapons explains a player whose shots all come from weapons that the profile lacks.
func (p *Pass) unlistedWeapons() (reason string) {
	for _, e := range p.Events() {
		if e.Kind != match.Shot || e.Weapon == "" {
			continue
		}
		if p.Class(e) != "" {
			return ""
		}
		reason = "the game's profile lists none of the weapons that this player fired; 'hindsight doctor' names them"
	}
	return reason
}

// NeedsMap requires a mesh that fits the match.
func NeedsMap(p *Pass) string { return p.facts.noMap }

// NeedsSampling requires samples around the player's fights that are at most
// the given seconds apart.
func NeedsSampling(seconds float64) Requirement {
	return func(p *Pass) string {
		finest := 1.0
		for _, e := range p.Engagements() {
			finest = min(finest, e.Spacing)
		}
		if finest <= seconds {
			return ""
		}
		return fmt.Sprintf("the view is sampled %.0f times a second in fights, and this needs %.0f", 1/finest, 1/seconds)
	}
}
