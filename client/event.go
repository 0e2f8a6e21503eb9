package client

import (
	"fmt"
	"strings"
	"time"
)

const (
	// EventType is the CloudEvents type of a verdict event.
	EventType = "hindsight.verdict.v1"
	// VerdictStream is the JetStream stream that keeps every verdict event.
	VerdictStream = "hindsight-verdicts"

	verdictPrefix = "hindsight.verdicts."
)

// Event is one ruling as a CloudEvents 1.0 event in structured JSON.
type Event struct {
	SpecVersion string `json:"specversion"`
	// ID stays the same however often the event is delivered.
	ID              string    `json:"id"`
	Source          string    `json:"source"`
	Type            string    `json:"type"`
	Subject         string    `json:"subject,omitempty"`
	Time            time.Time `json:"time"`
	DataContentType string    `json:"datacontenttype"`
	Data            Verdict   `json:"data"`
}

// The values of [Verdict.Effect].
const (
	// EffectConvict adds a conviction to the player.
	EffectConvict = "convict"
	// EffectOverturn lifts the conviction that [Verdict.Supersedes] names.
	EffectOverturn = "overturn"
	// EffectNone changes nothing: clearing a player in one case does not lift
	// a conviction from another.
	EffectNone = "none"
)

// Verdict is what moderators decided about one case. It names no moderator.
type Verdict struct {
	CaseID string `json:"case_id"`
	// Sequence rises with each event about one player of one game. An event
	// whose sequence is not above the last one applied is a repeat. When
	// IDScope is "match", each match's PlayerID is another player, whose
	// sequence starts again at 1.
	Sequence int64 `json:"sequence"`
	// Effect is [EffectConvict], [EffectOverturn] or [EffectNone].
	Effect string `json:"effect"`
	// Supersedes is the ID of the event that this one replaces, or nil.
	Supersedes *string `json:"supersedes"`
	Game       string  `json:"game"`
	// PlayerID is the player's id exactly as the match gave it.
	PlayerID string `json:"player_id"`
	// IDScope says where PlayerID is unique, and so whether it names an account.
	IDScope string `json:"id_scope"`
	// Verdict is "cheating", "legitimate" or "inconclusive".
	Verdict string `json:"verdict"`
	// PlayerConvicted tells whether any conviction of the player stands after
	// this event, for platforms that can only lift all bans at once.
	PlayerConvicted bool     `json:"player_convicted"`
	Categories      []string `json:"categories"`
	// Statement is safe to show to the player: it gives away no threshold.
	Statement string `json:"statement"`
	// AutomatedDetection tells whether a detector raised the case.
	AutomatedDetection bool `json:"automated_detection"`
	// AutomatedDecision is always false: only people rule.
	AutomatedDecision bool          `json:"automated_decision"`
	Matches           []MatchRef    `json:"matches"`
	Detectors         []DetectorRef `json:"detectors"`
	DecidedAt         time.Time     `json:"decided_at"`
}

// MatchRef names a match whose evidence a verdict rests on.
type MatchRef struct {
	ID string `json:"id"`
	// StartedAt is when the match first arrived, if it did not say when it began.
	StartedAt time.Time `json:"started_at"`
	// ReplaySHA256 is the digest of the analysed file, in hexadecimal.
	ReplaySHA256 string `json:"replay_sha256"`
}

// DetectorRef names a detector that flagged the player.
type DetectorRef struct {
	Name    string `json:"name"`
	Version int    `json:"version"`
}

// VerdictSubject is the subject that carries a game's verdicts. Each byte of
// the name other than an ASCII letter, a digit, '-' or '_' is written as %XX,
// so that any name is one token and never a wildcard. The empty name is "%".
func VerdictSubject(game string) string { return verdictPrefix + escape(game) }

func escape(name string) string {
	if name == "" {
		return "%"
	}
	var token strings.Builder
	for _, c := range []byte(name) {
		switch {
		case 'a' <= c && c <= 'z', 'A' <= c && c <= 'Z', '0' <= c && c <= '9', c == '-', c == '_':
			token.WriteByte(c)
		default:
			fmt.Fprintf(&token, "%%%02X", c)
		}
	}
	return token.String()
}
