package detectors

import (
	"fmt"

	"github.com/hindsight-anticheat/hindsight/match"
)

var reactionTime = &Detector{
	Name:    "reaction-time",
	Version: 1,
	Doc: "Looks for aim or a hit that follows an enemy's first appearance faster than a person can react, and for a trigger bot, " +
		"which fires after the same delay each time the crosshair meets an enemy. " +
		"It leaves out pre-fire, and enemies that the player had heard or seen, or that a teammate had. " +
		"A good guess at where and when an enemy will show looks the same, once in a while.",
	Requires:   []Requirement{NeedsTrack, NeedsFights, NeedsSampling(snapWindow)},
	Signals:    []*Signal{instantAims, instantHits, triggerDelay},
	Thresholds: []*Threshold{fastestReaction, triggerTolerance},
	Run:        runReactionTime,
}

var (
	instantAims = &Signal{
		Name: "instant-aims", Did: "Turned onto an unexpected enemy faster than a person reacts", Chances: "first sightings",
		Cautious: Norm{Rate: 0.04, Spread: 0.8},
	}
	instantHits = &Signal{
		Name: "instant-hits", Did: "Hit an unexpected enemy faster than a person reacts", Chances: "first sightings",
		Cautious: Norm{Rate: 0.04, Spread: 0.8},
	}

	fastestReaction = &Threshold{
		Name: "fastest_reaction_ms", Default: 150,
		Doc: "A reaction quicker than this is a success. The quickest people need about 150 ms to press a button at a light.",
	}
)

const (
	// sightingStep is how finely, in seconds, a first sighting is placed.
	sightingStep = 0.01
	// leastAimTurn is the degrees under which a turn may be a twitch of the hand.
	leastAimTurn = 2
)

func runReactionTime(p *Pass) {
	p.countTriggerDelays()
	if noMap := NeedsMap(p); noMap != "" {
		if !p.hadChance() {
			p.Abstain(noMap)
		}
		p.Note("Reactions to a first sighting were not checked: " + noMap + ".")
		return
	}
	for _, fight := range p.Engagements() {
		if p.Stopped() {
			return
		}
		if appeared, surprise := p.firstSighting(fight); surprise && fight.Spacing <= snapWindow {
			p.countFirstAim(fight, appeared)
			p.countFirstHit(fight, appeared)
		}
	}
}

// countFirstAim times the turn onto an enemy. There is a chance only if they came
// out well off the crosshair but on the screen, and the view was not already on
// its way, as it is when clearing a corner.
func (p *Pass) countFirstAim(fight *Engagement, appeared float64) {
	before := within(fight.Aim, appeared-knowledgeMargin, appeared)
	if len(before) < 2 {
		return
	}
	start := &before[len(before)-1]
	gap := start.Off()
	if gap < leastAimTurn || gap > p.Profile.View.FOV/2 || start.onTarget(3) || p.tooClose(start) || travel(before) > gap/4 {
		return
	}
	for _, a := range within(fight.Aim, appeared, appeared+p.Threshold(fastestReaction)/1000) {
		// The enemy may also have run into the crosshair.
		if turn := start.View.To(a.View).Size(); a.onTarget(1) && turn > gap/2 && a.Miss(start.View).Size() > gap/2 {
			ms := 1000 * (a.Time - appeared)
			m := fight.moment(a.Time)
			m.Strength = -ms
			m.Summary = fmt.Sprintf("From rest, turned %.1f° onto an enemy at most %.0f ms after they first showed, with no sound or sighting to announce them.", turn, ms)
			m.Figures = map[string]float64{"reaction_ms": ms, "turn_degrees": turn}
			p.Chance(instantAims, m)
			return
		}
	}
	p.Chance(instantAims, nil)
}

func (p *Pass) countFirstHit(fight *Engagement, appeared float64) {
	var success *Moment
	if ms := 1000 * (fight.First - appeared); ms < p.Threshold(fastestReaction) {
		success = fight.moment(fight.First)
		success.Strength = -ms
		success.Summary = fmt.Sprintf("Hit an enemy at most %.0f ms after they first showed, with no sound or sighting to announce them.", ms)
		success.Figures = map[string]float64{"reaction_ms": ms}
	}
	p.Chance(instantHits, success)
}

// firstSighting returns the last moment before a fight at which the enemy was
// certainly hidden, and whether they then came as a surprise.
func (p *Pass) firstSighting(fight *Engagement) (time float64, surprise bool) {
	hidden := func(time float64) bool { return p.Scene.Hidden(p.Player, fight.Target, time) }
	if hidden(fight.First) {
		return 0, false // through a wall or smoke, so not a reaction
	}
	for time = fight.First; !hidden(time); time -= sightingStep {
		if time < fight.First-leadIn {
			return 0, false
		}
	}
	run := within(fight.Aim, time-preFire, fight.First)
	if len(run) == 0 || run[0].Time > time || !allSteered(run) {
		return 0, false // one of the two had just arrived
	}
	if p.firedBetween(time-preFire, time) {
		return 0, false
	}
	return time, p.unawareBefore(fight.Target, time)
}

const (
	// preFire is the seconds before a sighting in which a shot shows that the
	// player was not waiting to see.
	preFire = 0.5
	// knowledgeMargin steps back from a sighting to where knowledge does not yet hold it.
	knowledgeMargin = 0.13
)

// unawareBefore reports whether the player knew nothing of an enemy just before a time.
func (p *Pass) unawareBefore(target int, time float64) bool {
	return p.Scene.Unaware(p.Player, target, time-knowledgeMargin, time-knowledgeMargin)
}

func (p *Pass) firedBetween(from, to float64) bool {
	for _, e := range p.eventsBetween(from, to) {
		if e.Kind == match.Shot {
			return true
		}
	}
	return false
}
