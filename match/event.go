package match

// Nobody stands where an event has no player, or does not say which.
const Nobody = -1

// An Event is something that happened at one moment. Its Kind says which of
// the other fields have a meaning; a zero there means that the match does not say.
type Event struct {
	Time float64
	Kind Kind
	// Player and Target index [Match.Players], or are [Nobody].
	Player, Target int

	Weapon   string
	Hitgroup string
	// Part names a part of the map's mesh.
	Part string
	// Amount is the damage done.
	Amount float32
	// Walls counts the surfaces that the bullet went through.
	Walls int

	// At is where it happened, if Placed.
	At     Point
	Placed bool
	Radius float32
	// Duration is in seconds.
	Duration float32
}

// Kind is what an [Event] tells of.
type Kind uint8

// The kinds of events. Replays store these numbers.
const (
	// Shot: Player used Weapon, which may be a knife or a grenade.
	Shot Kind = iota + 1
	// Hit: Player, or the world, hurt Target.
	Hit
	// Kill: Player, or the world, killed Target.
	Kill
	// Spawn: Player came to life.
	Spawn
	// Teleport: the game moved Player.
	Teleport
	// Sound: Player made a noise that carries for Radius.
	Sound
	// Smoke: a cloud of Radius hides what is behind it for Duration.
	Smoke
	// Blind: Player could not see for Duration.
	Blind
	// Reveal: the game showed Target through walls to Player's team for Duration.
	Reveal
	// Open: Part stopped blocking sight.
	Open
	// Close: Part blocks sight again.
	Close
	// RoundStart: a round began.
	RoundStart
	// RoundEnd: a round was decided.
	RoundEnd
)

var kindNames = []string{
	Shot: "shot", Hit: "hit", Kill: "kill", Spawn: "spawn", Teleport: "teleport",
	Sound: "sound", Smoke: "smoke", Blind: "blind", Reveal: "reveal",
	Open: "open", Close: "close", RoundStart: "round_start", RoundEnd: "round_end",
}

// String returns the kind's name in tables, or "" for a kind that does not exist.
func (k Kind) String() string {
	if int(k) >= len(kindNames) {
		return ""
	}
	return kindNames[k]
}
