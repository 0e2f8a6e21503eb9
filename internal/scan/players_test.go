package scan_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/internal/scan"
)

// season returns matches in which "careful" does a little too well each time,
// never enough for a case, and "regular" does as the honest do.
func season(n int, change func(i int, r *detectors.Report)) (reports []*detectors.Report) {
	player := func(id string, successes int) detectors.PlayerReport {
		return detectors.PlayerReport{ID: id, Name: strings.ToUpper(id[:1]), Score: 0.1 * float64(successes), Findings: []detectors.Finding{
			{Detector: "wall", Score: 0.1, Measures: []detectors.Measure{{Signal: "s", Chances: 20, Successes: successes, Honest: detectors.Norm{Rate: 0.02, Spread: 0.4}}}},
			{Detector: "grid", Abstained: "angles are rounded"},
		}}
	}
	for i := range n {
		r := &detectors.Report{Match: fmt.Sprint("m", i), Game: "cs2", IDScope: "account", Players: []detectors.PlayerReport{player("regular", i%2), player("careful", 3)}}
		if change != nil {
			change(i, r)
		}
		reports = append(reports, r)
	}
	return reports
}

func addUp(reports []*detectors.Report, includeBots bool) []*scan.Player {
	var matches scan.Matches
	for _, r := range reports {
		matches.Add(r)
	}
	return matches.Players(includeBots)
}

func TestWhoIsFlaggedOverASeason(t *testing.T) {
	day := func(n int) time.Time { return time.Date(2020, 1, n, 0, 0, 0, 0, time.UTC) }
	bot := func(_ int, r *detectors.Report) { r.Players[1].Bot = true }
	for name, c := range map[string]struct {
		reports     []*detectors.Report
		includeBots bool
		flagged     string
	}{
		"eight matches":       {reports: season(8, nil), flagged: "careful"},
		"one match":           {reports: season(1, nil)},
		"one match, repeated": {reports: season(8, func(_ int, r *detectors.Report) { r.Match = "same" })},
		"ids of one match":    {reports: season(8, func(_ int, r *detectors.Report) { r.IDScope = "match" })},
		"cut copies":          {reports: season(8, func(i int, r *detectors.Report) { r.Fragment = i > 0 })},
		"different games":     {reports: season(8, func(i int, r *detectors.Report) { r.Game = fmt.Sprint(i) })},
		"a year apart":        {reports: season(5, func(i int, r *detectors.Report) { r.StartedAt = day(365 * i) })},
		"a day apart":         {reports: season(5, func(i int, r *detectors.Report) { r.StartedAt = day(i) }), flagged: "careful"},
		"one has no date":     {reports: season(8, func(i int, r *detectors.Report) { r.StartedAt = map[int]time.Time{3: day(1)}[i] }), flagged: "careful"},
		"one is in the future": {
			reports: season(8, func(i int, r *detectors.Report) { r.StartedAt = day(1 + i/7*99_999) }), flagged: "careful",
		},
		"a strict budget": {reports: season(8, func(_ int, r *detectors.Report) { r.FalseAlarms = 1e-12 })},
		"a bot":           {reports: season(8, bot)},
		"an included bot": {reports: season(8, bot), includeBots: true, flagged: "careful"},
		"one match alone": {reports: season(8, func(i int, r *detectors.Report) { r.Players[0].Flagged = i == 3 }), flagged: "careful regular"},
	} {
		t.Run(name, func(t *testing.T) {
			var flagged []string
			for _, p := range addUp(c.reports, c.includeBots) {
				if p.Flagged {
					flagged = append(flagged, p.ID)
				}
			}
			if got := strings.Join(flagged, " "); got != c.flagged {
				t.Errorf("flagged %q, want %q", got, c.flagged)
			}
		})
	}
}

func TestOrderAndRepeatsChangeNothing(t *testing.T) {
	poorer := season(3, func(_ int, r *detectors.Report) { r.Players[1].Findings[0] = detectors.Finding{Abstained: "no map"} })
	want, _ := json.Marshal(addUp(season(8, nil), false))
	mixed := slices.Concat(poorer, season(8, nil), season(5, nil))
	for range 2 {
		if got, _ := json.Marshal(addUp(mixed, false)); string(got) != string(want) {
			t.Errorf("got %s\nwant %s", got, want)
		}
		slices.Reverse(mixed)
	}
}

func TestFind(t *testing.T) {
	players := addUp(season(3, func(i int, r *detectors.Report) {
		r.Players[0].Name = []string{"Zoë\x1b[2J", "twin", "careful"}[i]
		r.Players[1].Name = []string{"Fox", "twin", "Fox"}[i]
	}), false)
	for query, want := range map[string]string{
		"careful": "careful", // an id wins over a name
		"fox":     "careful",
		"twin":    `several players go by "twin"; give one's id: Fox (careful), Zoë\x1b[2J (regular)`,
		"zo":      `no player has the id or name "zo"; it is part of Zoë\x1b[2J (regular)`,
		"nobody":  `no player has the id or name "nobody"; --by-player lists them all, such as Fox (careful), Zoë\x1b[2J (regular)`,
	} {
		found, err := scan.Find(players, query)
		if err != nil && err.Error() != want || err == nil && (len(found) != 1 || found[0].ID != want) {
			t.Errorf("%s: found %d, error %v; want %s", query, len(found), err, want)
		}
	}
}

func TestADossierPutsTheStrongestMomentsFirst(t *testing.T) {
	players := addUp(season(3, func(i int, r *detectors.Report) {
		f := &r.Players[0].Findings[0]
		f.Measures[0].Successes, f.Score = []int{1, 9, 3}[i], 1
		f.Evidence = []detectors.Evidence{{Signal: "s", At: 2}}
	}), false)
	found, _ := scan.Find(players, "regular")
	d := found[0].Dossier(2)
	if len(d.Moments) != 2 || d.Moments[0].Match != "m1" || d.Moments[1].Match != "m2" || d.Moments[0].Tick != nil {
		t.Errorf("moments %+v", d.Moments)
	}
	if got, want := fmt.Sprint(d.NotChecked), "[{grid angles are rounded [m0 m1 m2]}]"; got != want {
		t.Errorf("not checked: %s, want %s", got, want)
	}
}
