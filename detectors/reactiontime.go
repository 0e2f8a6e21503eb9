package detectors

import (
	"fmt"

	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/sight"
)

var reactionTime = &Detector{
	Name:    "reaction-time",
	Version: 1,
	Doc: "Looks for hits that follow an enemy's first appearance faster than a person can react. " +
		"It leaves out pre-fire, and enemies that the player had heard or seen, or that a teammate had. " +
		"A good guess at where and when an enemy will show looks the same, once in a while.",
	Requires:   []Requirement{NeedsTrack, NeedsFights, NeedsMap, NeedsSampling(snapWindow)},
	Signals:    []*Signal{instantHits},
	Thresholds: []*Threshold{fastestReaction},
	Run:        runReactionTime,
}

var (
	instantHits = &Signal{
		Name: "instant-hits", Did: "Hit an unexpected enemy faster than a person reacts", Chances: "first sightings",
		Cautious: Norm{Rate: 0.04, Spread: 0.8},
	}

	fastestReaction = &Threshold{
		Name: "fastest_reaction_ms", Default: 150,
		Doc: "A reaction quicker than this is a success. The quickest people need about 150 ms to press a button at a light.",
	}
)

// sightingStep is how finely, in seconds, a first sighting is placed.
const sightingStep = 0.01

func runReactionTime(p *Pass) {
	for _, fight := range p.Engagements() {
		if p.Stopped() {
			return
		}
		appeared, surprise := p.firstSighting(fight)
		if !surprise || fight.Spacing > snapWindow {
			continue
		}
		var success *Moment
		if ms := 1000 * (fight.First - appeared); ms < p.Threshold(fastestReaction) {
			success = fight.moment(fight.First)
			success.Strength = -ms
			success.Summary = fmt.Sprintf("Hit an enemy at most %.0f ms after they first showed, with no sound or sighting to announce them.", ms)
			success.Figures = map[string]float64{"reaction_ms": ms}
		}
		p.Chance(instantHits, success)
	}
}

// firstSighting returns the last moment before a fight at which the enemy was
// certainly hidden, and whether they then came as a surprise.
func (p *Pass) firstSighting(fight *Engagement) (time float64, surprise bool) {
	hidden := func(time float64) bool { return p.Scene.Visibility(p.Player, fight.Target, time) == sight.Hidden }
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
	return time, p.Scene.Knowledge(p.Player, fight.Target, time-knowledgeMargin) == sight.Unknown
}

const (
	// preFire is the seconds before a sighting in which a shot shows that the
	// player was not waiting to see.
	preFire = 0.5
	// knowledgeMargin steps back from a sighting to where knowledge does not yet hold it.
	knowledgeMargin = 0.13
)

func (p *Pass) firedBetween(from, to float64) bool {
	for _, e := range p.eventsBetween(from, to) {
		if e.Kind == match.Shot {
			return true
		}
	}
	return false
}
