package detectors

import (
	"cmp"
	"fmt"
	"iter"
	"math"
	"slices"

	"github.com/hindsight-anticheat/hindsight/match"
)

var outcomes = &Detector{
	Name:    "outcomes",
	Version: 1,
	Doc: "Weighs what came of the player's shots against honest players with the same class of weapon: first shots that hit, " +
		"head hits, kills with one shot or through walls, and firing that stops with the kill. It needs only events. " +
		"It cannot tell a cheat from a player who is far better than the lobby, so never convict on it alone.",
	Signals: slices.Concat(firstShots.signals, firstHeads.signals, laterHeads.signals, stickyHits.signals, oneShotKills.signals, wallKills.signals, cleanStops.signals),
	Pooled:  true,
	Run:     runOutcomes,
}

var (
	firstShots   = byClass("first-shots", "Hit", "first %s shots", 0.3, "The first shot of a burst hit.", allGuns)
	firstHeads   = byClass("first-heads", "Hit the head", "first %s shots that hit", 0.3, "The first shot of a burst hit the head.", allGuns)
	laterHeads   = byClass("later-heads", "Hit the head", "later %s shots that hit", 0.2, "A later shot of a burst hit the head.", allGuns)
	stickyHits   = byClass("sticky-hits", "Had just hit as well", "later %s shots that hit", 0.4, "Two shots in a row hit.", allGuns)
	oneShotKills = byClass("one-shot-kills", "Fired only once", "%s kills", 0.3, "A kill took one shot.", rapidGuns)
	wallKills    = byClass("wall-kills", "Shot through a wall", "%s kills", 0.05, "A kill went through a wall.", allGuns)
	cleanStops   = byClass("clean-stops", "Stopped firing at once", "%s kills", 0.3, "Firing stopped with the kill.", rapidGuns)
)

// An outcome is one statistic, as a signal for each class of gun. What a player
// chooses to carry is then no evidence against them.
type outcome struct {
	classes []match.Class
	// signals runs parallel to classes.
	signals []*Signal
	summary string
}

var (
	allGuns = []match.Class{match.Pistol, match.SMG, match.Rifle, match.Sniper, match.Shotgun}
	// With the others, everyone fires once and stops.
	rapidGuns = allGuns[:3]
)

func byClass(name, did, chances string, rate float64, summary string, classes []match.Class) outcome {
	o := outcome{classes: classes, summary: summary}
	for _, class := range classes {
		o.signals = append(o.signals, &Signal{
			Name: name + "/" + string(class), Did: did, Chances: fmt.Sprintf(chances, class),
			Cautious: Norm{Rate: rate, Spread: 0.8},
		})
	}
	return o
}

func (o outcome) count(p *Pass, class match.Class, e *match.Event, success bool) {
	switch i := slices.Index(o.classes, class); {
	case i < 0:
	case success:
		p.Chance(o.signals[i], &Moment{Start: e.Time - 2*leadIn, At: e.Time, End: e.Time + leadOut, Target: e.Target, Summary: o.summary})
	default:
		p.Chance(o.signals[i], nil)
	}
}

// These are in seconds.
const (
	// oneShot holds the events of one pull of the trigger, which a game may stamp
	// one by one. It is less than any tick.
	oneShot = 0.002
	// burstPause without a shot makes the next one a first shot.
	burstPause = 0.5
	// killEffort is how far back the shots for a kill are counted.
	killEffort = 1.5
	// stopWindow after a kill is too soon for a person to have seen it and let go.
	stopWindow = 0.32
)

func runOutcomes(p *Pass) {
	shots := p.gunShots()
	if len(shots) == 0 {
		p.Abstain(cmp.Or(p.unlistedWeapons(), "the match has no gun shots by this player"))
		return
	}
	for i, shot := range shots {
		first := i == 0 || shot.Time-shots[i-1].Time > burstPause
		if first {
			firstShots.count(p, shot.class, cmp.Or(shot.hit, shot.Event), shot.hit != nil)
		}
		switch {
		case shot.hit == nil:
			continue
		case shot.hit.Hitgroup == "":
		case first:
			firstHeads.count(p, shot.class, shot.hit, shot.hit.Hitgroup == "head")
		default:
			laterHeads.count(p, shot.class, shot.hit, shot.hit.Hitgroup == "head")
		}
		if !first {
			stickyHits.count(p, shot.class, shot.hit, shots[i-1].hit != nil)
		}
		if shot.kill == nil {
			continue
		}
		oneShotKills.count(p, shot.class, shot.kill, i == 0 || shot.Time-shots[i-1].Time > killEffort)
		wallKills.count(p, shot.class, shot.kill, shot.kill.Walls > 0)
		cleanStops.count(p, shot.class, shot.kill, i+1 == len(shots) || shots[i+1].Time-shot.Time > stopWindow)
	}
}

// A gunShot is one pull of the trigger, joined by its time to what it did to an
// enemy. Of several pellets, a hit on the head stands for all.
type gunShot struct {
	*match.Event
	class     match.Class
	hit, kill *match.Event
}

// gunShots returns the player's shots with guns, at most one for each moment.
func (p *Pass) gunShots() []gunShot {
	shots, known := p.facts.shots[p.Player]
	if known {
		return shots
	}
	last := math.Inf(-1)
	for _, e := range p.Events() {
		if e.Kind != match.Shot || e.Time <= last+oneShot {
			continue
		}
		if shot := (gunShot{Event: e, class: p.Class(e)}); shot.class.Hitscan() {
			p.join(&shot)
			shots, last = append(shots, shot), e.Time
		}
	}
	p.facts.shots[p.Player] = shots
	return shots
}

// openingShots yields the gun shots that follow a pause of over some seconds,
// until the analysis is called off.
func (p *Pass) openingShots(pause float64) iter.Seq[gunShot] {
	return func(yield func(gunShot) bool) {
		last := math.Inf(-1)
		for _, shot := range p.gunShots() {
			if shot.Time-last > pause && (p.Stopped() || !yield(shot)) {
				return
			}
			last = shot.Time
		}
	}
}

func (p *Pass) join(shot *gunShot) {
	for _, e := range p.eventsBetween(shot.Time, shot.Time+oneShot) {
		enemy := e.Target == match.Nobody || p.Scene.Enemies(p.Player, e.Target, e.Time)
		switch class := p.Profile.Class(e.Weapon); {
		case !enemy || class != "" && !class.Hitscan():
		case e.Kind == match.Kill:
			shot.kill = e
		case e.Kind == match.Hit && (shot.hit == nil || e.Hitgroup == "head"):
			shot.hit = e
		}
	}
	shot.hit = cmp.Or(shot.hit, shot.kill)
}
