package match

// Buttons is the set of a player's buttons that are down. The named ones are
// those that the viewer can show; bits 16 to 23 are free for a game's own.
type Buttons uint32

// The buttons that most shooters have. Replays store these bits.
const (
	Forward Buttons = 1 << iota
	Back
	Left
	Right
	Jump
	Crouch
	Walk
	Fire
	Zoom
	Reload
	Use
	Throw
	Slot1
	Slot2
	Slot3
	Slot4
)
