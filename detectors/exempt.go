package detectors

import "fmt"

// noteExemptFights tells the moderator when the moment before the first hit is
// exempt so much more often than the moment before that, that a cheat may be
// hiding there. A game that moves the view does the same, so it is no evidence.
func (p *Pass) noteExemptFights() {
	const (
		moment        = 0.35 // seconds
		fewest, share = 5, 0.4
	)
	fights, late, early := p.Engagements(), 0, 0
	for _, fight := range fights {
		if p.exempt(fight, fight.First-moment, fight.First) {
			late++
		}
		if p.exempt(fight, fight.First-2*moment, fight.First-moment) {
			early++
		}
	}
	if excess := late - early; excess >= fewest && float64(excess) > share*float64(len(fights)) {
		p.Note(fmt.Sprintf("In %d of %d fights the aim just before the first hit could not be judged, for lost samples, a teleport or a forced view, "+
			"against %d a moment earlier. A cheat can hide there.", late, len(fights), early))
	}
}

// exempt reports whether the record of a fight is broken at any step that ends
// after one time, up to another.
func (p *Pass) exempt(fight *Engagement, from, to float64) bool {
	before := len(within(fight.Aim, fight.First-leadIn, from))
	return !p.unbroken(fight, within(fight.Aim, fight.First-leadIn, to)[max(before-1, 0):])
}

// exemptShare returns the share of the player's living samples whose view is not their own doing.
func (p *Pass) exemptShare() float64 {
	var living, exempt float64
	for i := range p.Track().Len() {
		if p.Scene.Playing(p.Player, i) {
			if living++; !p.Scene.Steered(p.Player, i) {
				exempt++
			}
		}
	}
	return exempt / max(living, 1)
}
