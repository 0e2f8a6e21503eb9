package detectors_test

import (
	"context"
	"fmt"
	"log"

	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/match"
)

// A detector only counts chances and successes. The suite weighs them, and words the finding.
func Example() {
	wallbangs := &detectors.Signal{
		Name: "wallbangs", Did: "Killed through a wall", Chances: "kills",
		Cautious: detectors.Norm{Rate: 0.05, Spread: 1},
	}
	wallbanger := &detectors.Detector{
		Name: "wallbanger", Version: 1, Doc: "Looks for kills through walls.",
		Signals: []*detectors.Signal{wallbangs},
		Run: func(p *detectors.Pass) {
			for _, e := range p.Events() {
				switch {
				case e.Kind == match.Kill && e.Walls > 0:
					p.Chance(wallbangs, &detectors.Moment{Start: e.Time - 1, At: e.Time, End: e.Time, Target: e.Target, Summary: "Killed through a wall."})
				case e.Kind == match.Kill:
					p.Chance(wallbangs, nil)
				}
			}
		},
	}

	m := &match.Match{ID: "m-1", Game: "cs2", Players: []match.Player{{ID: "ana"}, {ID: "ben"}}}
	for i := range 30 {
		m.Events = append(m.Events,
			match.Event{Time: float64(20*i + 5), Kind: match.Kill, Player: 0, Target: 1, Weapon: "ak47", Walls: 1},
			match.Event{Time: float64(20*i + 15), Kind: match.Kill, Player: 1, Target: 0, Weapon: "ak47"})
	}
	suite := detectors.Suite{Detectors: []*detectors.Detector{wallbanger}, Profile: match.BuiltinProfiles()["cs2"]}
	report, err := suite.Run(context.Background(), m, nil)
	if err != nil {
		log.Fatal(err)
	}
	for _, player := range report.Players {
		fmt.Println(player.ID, "flagged:", player.Flagged)
	}
	// Output:
	// ana flagged: true
	// ben flagged: false
}
