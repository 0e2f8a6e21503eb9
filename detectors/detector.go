// Package detectors looks for cheating in a match, and explains what it finds.
//
// Honest players now and then do everything that a cheat does, so no single
// event proves anything. A [Detector] counts a player's chances to show a
// [Signal] and their successes. A [Suite] sets those counts beside the honest
// players of a [Baseline], and writes the [Report].
package detectors

// A Detector looks for one kind of cheat.
type Detector struct {
	// Name is lower-case words joined by hyphens.
	Name string
	// Version rises whenever the same match could give another finding.
	Version int
	// Doc tells a moderator what the detector looks for, and what can fool it.
	Doc string
	// Requires makes the detector abstain, with the reason, where data is lacking.
	Requires []Requirement
	// Signals lists everything that Run counts.
	Signals []*Signal
	// Pooled is for signals that each say little, and are added up by weight.
	// Otherwise the rarest signal decides.
	Pooled bool
	// Certain is for a detector of what no honest player can do. It needs little
	// of the budget of false alarms, and leaves the rest to the others.
	Certain bool
	// Thresholds lists the settings that a game's profile may override.
	Thresholds []*Threshold
	// Run looks at one player.
	Run func(*Pass)
}

// A Signal is something that a cheat does much more often than an honest player.
type Signal struct {
	// Name is the signal's key in a baseline, and unique among all detectors.
	Name string
	// Did and Chances make the sentence "<Did> in 14 of 40 <Chances>".
	Did, Chances string
	// Cautious is the norm for a game whose baseline lacks the signal, and
	// where fitting a baseline starts from. It should err high.
	Cautious Norm
}

// A Threshold is a setting of a detector.
type Threshold struct {
	// Name is its key in a profile, and ends in its unit.
	Name    string
	Default float64
	// Doc says what it does, and where the default came from.
	Doc string
}

// A Requirement returns why a detector cannot judge the player, or "" if it can.
type Requirement func(*Pass) string

// Builtin returns the detectors that ship with Hindsight, in report order.
func Builtin() []*Detector {
	return []*Detector{
		aimSnap,
		aimLock,
		reactionTime,
		wallTracking,
		mouseGrid,
		outcomes,
		inputIntegrity,
	}
}
