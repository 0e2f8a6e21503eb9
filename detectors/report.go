package detectors

import "time"

// A Report is everything the detectors found in one match. The same match
// always gives the same report, down to its JSON bytes.
type Report struct {
	Match string `json:"match"`
	Game  string `json:"game"`
	Map   string `json:"map"`
	// IDScope is "account" when a player id means the same person in every
	// match of the game, and "match" when it means nothing outside this one.
	IDScope string `json:"id_scope"`
	// Fragment marks a part of a match whose whole would have another id. Leave it out
	// of [AddUp], where the two would count the same play twice.
	Fragment bool `json:"fragment,omitempty"`
	// StartedAt is zero when the match does not say.
	StartedAt time.Time `json:"started_at,omitzero"`
	// TickRate is the game's ticks per second, or zero when unknown.
	TickRate float64 `json:"tick_rate,omitempty"`
	// Start is the second, on the match's clock, at which the record begins, and
	// Duration the seconds that it lasts.
	Start    float64 `json:"start"`
	Duration float64 `json:"duration"`
	// FalseAlarms is the budget within which players were flagged.
	FalseAlarms float64 `json:"false_alarms"`
	// Versions is set by the analyzer, which knows where its settings came from.
	Versions Versions `json:"versions,omitzero"`
	// Warnings name what was odd about the data. They accuse no one.
	Warnings []string `json:"warnings"`
	// Players keep the match's own order.
	Players []PlayerReport `json:"players"`
}

// Versions has the SHA-256 of each file that a report was made with, or of the content
// of what came in no file. What the report did without is empty.
type Versions struct {
	Profile  string `json:"profile,omitempty"`
	Map      string `json:"map,omitempty"`
	Baseline string `json:"baseline,omitempty"`
	// Module is also empty for a simulation that is compiled in.
	Module string `json:"module,omitempty"`
}

// A PlayerReport is one player's part of a [Report].
type PlayerReport struct {
	ID   string `json:"id"`
	Name string `json:"name,omitempty"`
	Team string `json:"team,omitempty"`
	Bot  bool   `json:"bot"`

	// The counts are of raw events, except that a suicide is a death and no kill.
	Shots  int `json:"shots"`
	Hits   int `json:"hits"`
	Kills  int `json:"kills"`
	Deaths int `json:"deaths"`

	// Score runs from 0 to 1 and compares across the matches of one game. It
	// orders players by suspicion; it is not the probability of cheating. At
	// the default budget of false alarms, cases start at 0.9.
	Score float64 `json:"score"`
	// Flagged means that this match alone opens a case. A player who is not
	// flagged has not been shown to be clean.
	Flagged bool `json:"flagged"`
	// Findings has one entry for each detector, in the order they ran.
	Findings []Finding `json:"detectors"`
}

// A Finding is what one detector has to say about one player.
type Finding struct {
	Detector string `json:"name"`
	Version  int    `json:"version"`
	// Abstained says why the detector could not judge. When it is set, the
	// fields below are not.
	Abstained string `json:"abstained,omitempty"`

	// Score is on the scale of [PlayerReport.Score].
	Score float64 `json:"score,omitempty"`
	// Flagged means that this detector is a reason for the player's case.
	Flagged bool `json:"flagged,omitempty"`
	// Summary sets the player beside honest players, in plain words.
	Summary string `json:"summary,omitempty"`
	// Pooled and Certain are those of the [Detector].
	Pooled  bool `json:"pooled,omitempty"`
	Certain bool `json:"certain,omitempty"`
	// Measures holds the counts behind the score.
	Measures []Measure `json:"measures,omitempty"`
	// Evidence holds the moments worth watching, the strongest first.
	Evidence []Evidence `json:"evidence,omitempty"`
}

// A Measure is how often one player showed one [Signal].
type Measure struct {
	Signal string `json:"signal"`
	// Did and Of word it: "<Did> in <Successes> of <Chances> <Of>".
	Did       string `json:"did"`
	Of        string `json:"of"`
	Chances   int    `json:"chances"`
	Successes int    `json:"successes"`
	// Honest is what the player was compared with.
	Honest Norm `json:"honest"`
}

// Evidence is one moment of a match that a moderator should watch.
type Evidence struct {
	// Start and End are seconds on the match's clock.
	Start float64 `json:"start"`
	End   float64 `json:"end"`
	// Target is the id of the enemy concerned, if there is one.
	Target string `json:"target,omitempty"`
	// Summary says what happened. It names no player, so that it can be shown
	// in a blind review.
	Summary string `json:"summary"`

	// At is the instant that matters, from Start to End.
	At float64 `json:"at"`
	// Round counts from 1. It is zero in a match without rounds.
	Round int `json:"round,omitempty"`
	// Signal names the [Signal] of which this is a success.
	Signal string `json:"signal"`
	// Figures holds the summary's numbers, under names that end in their unit.
	Figures map[string]float64 `json:"figures,omitempty"`
	Plot    *Plot              `json:"plot,omitempty"`
}

// A Plot is the curves that show a piece of evidence.
type Plot struct {
	// Time is seconds on the match's clock. Each series has a value for each.
	Time   []float64 `json:"time"`
	Series []Series  `json:"series"`
}

// A Series is one curve of a [Plot].
type Series struct {
	Name   string    `json:"name"`
	Unit   string    `json:"unit"`
	Values []float64 `json:"values"`
}

// A Suspicion is one detector's reason for opening a case on one player.
type Suspicion struct {
	Player string
	// Kind is the detector's name.
	Kind string
	// Confidence is the detector's score, from 0 to 1.
	Confidence float64
	Evidence   []Evidence
}

// Suspicions lists the flagged findings of the flagged players.
func (r *Report) Suspicions() []Suspicion {
	var all []Suspicion
	for _, p := range r.Players {
		for _, f := range p.Findings {
			if p.Flagged && f.Flagged {
				all = append(all, Suspicion{Player: p.ID, Kind: f.Detector, Confidence: f.Score, Evidence: f.Evidence})
			}
		}
	}
	return all
}
