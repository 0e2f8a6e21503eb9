package game

import (
	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/replay"
	"github.com/hindsight-anticheat/hindsight/resim/arena/internal/level"
	"github.com/hindsight-anticheat/hindsight/resim/fixed"
)

// The body, which match/profiles/arena.toml repeats for the detectors.
const (
	halfWidth = 16 * unit
	// StandingEye is the height of the eye. Crouching lowers it and the top of
	// the head by duckStep in each of duckTicks.
	StandingEye         = 64 * unit
	crown               = 8 * unit
	duckStep, duckTicks = 2 * unit, 9

	fullHealth = 100
)

// Limits on a command, to which it is clamped.
const (
	// defaultSensitivity, in steps of a [fixed.Angle] for a count, is 0.0254°:
	// the median of players of Counter-Strike 2.
	defaultSensitivity = 37
	maxSensitivity     = 1 << 12
	maxCounts          = 1 << 20
	maxPing            = 10_000 // milliseconds
	knownButtons       = match.Slot4<<1 - 1

	// MaxPitch is how far up or down one can look.
	MaxPitch = 89 * fixed.Turn / 360
	// MaxRewind is the most that lag compensation makes up for: 300 ms.
	MaxRewind = 18
)

// A Pose is where a body is.
type Pose struct {
	Feet fixed.Vec
	// duck runs from 0, standing, to duckTicks.
	duck int64
}

func (p Pose) eyeHeight() int64 { return StandingEye - p.duck*duckStep }

// Eye returns where the player looks and shoots from, which is inside the head.
func (p Pose) Eye() fixed.Vec { return p.Feet.Up(p.eyeHeight()) }

func (p Pose) hull() level.Box { return level.Column(p.Feet, halfWidth, 0, p.eyeHeight()+crown) }

// A Player is the state of one slot.
type Player struct {
	present bool
	// Team counts from 1. A player of team 0 is everyone's enemy.
	Team      int64
	Weapon    Weapon
	respawnIn int64
	grenade   grenade
	// life is zero while the player is dead.
	life
}

type life struct {
	Health int64
	Pose
	Velocity fixed.Vec
	grounded bool
	// stride is the ground covered since the last footstep.
	stride int64
	View   fixed.Aim
	forced bool

	// The last command, as it was used. pressed is those of its buttons that
	// were up before it; it lasts only for the Step.
	buttons, pressed match.Buttons
	mouseX, mouseY   int64
	ping, rewind     int64

	// Punch is the recoil, which moves the bullets and not the View.
	Punch fixed.Aim
	// Ammo is what is in each magazine.
	Ammo [weaponCount]int64
	// Busy is the ticks until the weapon can fire.
	Busy      int64
	Reloading bool
	HasSmoke  bool

	// trail holds the poses of the last remembered ticks, the present one first.
	trail      [MaxRewind + 1]Pose
	remembered int64
}

// Alive reports whether the player is in the game and not waiting to spawn.
func (p *Player) Alive() bool { return p.Health > 0 }

// Rewind returns the ticks by which lag compensation turns the others back for
// a view delay in milliseconds.
func Rewind(viewDelay int32) int64 {
	return fixed.Clamp(fixed.Div(int64(viewDelay)*TickRate, 1000), 0, MaxRewind)
}

func (p *Player) obey(cmd *replay.Command) {
	buttons := cmd.Buttons & knownButtons
	p.buttons, p.pressed = buttons, buttons&^p.buttons
	p.ping, p.rewind = fixed.Clamp(int64(cmd.Ping), 0, maxPing), Rewind(cmd.ViewDelay)
	p.forced = cmd.Missing
}

func (p *Player) turn(cmd *replay.Command) {
	p.mouseX = fixed.Clamp(int64(cmd.MouseX), -maxCounts, maxCounts)
	p.mouseY = fixed.Clamp(int64(cmd.MouseY), -maxCounts, maxCounts)
	step := min(int64(cmd.Sensitivity), maxSensitivity)
	if step <= 0 {
		step = defaultSensitivity
	}
	p.View = p.View.Add(fixed.Aim{Yaw: fixed.Angle(-p.mouseX * step), Pitch: fixed.Angle(p.mouseY * step)})
	p.View.Pitch = fixed.Clamp(p.View.Pitch, -MaxPitch, MaxPitch)
}

func (p *Player) holds(b match.Buttons) bool { return p.buttons&b != 0 }

func (p *Player) remember() {
	copy(p.trail[1:], p.trail[:])
	p.trail[0], p.remembered = p.Pose, min(p.remembered+1, int64(len(p.trail)))
}

func (p *Player) sample(s *match.Sample) {
	at := level.Point(p.Feet)
	s.X, s.Y, s.Z = at[0], at[1], at[2]
	s.Yaw, s.Pitch = p.View.Yaw.Degrees(), p.View.Pitch.Degrees()
	s.Health = match.Known(float32(p.Health))
	s.EyeHeight = match.Known(float32(p.eyeHeight()) / unit)
	s.Ping = match.Known(float32(p.ping))
	s.ViewDelay = match.Known(float32(p.rewind) / TickRate)
	s.MouseX, s.MouseY = match.Known(float32(p.mouseX)), match.Known(float32(p.mouseY))
	s.Buttons = match.Known(float32(p.buttons))
	s.Crouched = match.FlagOf(p.crouched())
	s.Forced = match.FlagOf(p.forced)
	s.Weapon = p.Weapon.Spec().Name
}

func (p *Player) crouched() bool { return p.duck > duckTicks/2 }

const (
	respawnTicks = 3 * Second
	// safeDistance from every enemy makes a spawn good enough.
	safeDistance = 900 * unit
	// A spawn is drawn homeDraws times on the team's own side, and then from both.
	homeDraws, spawnDraws = 4, 12
)

func (g *Game) spawn(slot int) {
	p := &g.Players[slot]
	p.life = life{Health: fullHealth, Pose: Pose{Feet: g.chooseSpawn(slot)}, grounded: true, HasSmoke: true}
	p.View.Yaw = g.Level.Inward(p.Feet)
	for w := range weaponCount {
		p.Ammo[w] = w.Spec().Magazine
	}
	g.emitAt(match.Spawn, slot, p.Feet, 0)
}

// chooseSpawn returns the first safe place drawn, or else the safest.
func (g *Game) chooseSpawn(slot int) (best fixed.Vec) {
	room := int64(-1)
	for draw := 0; draw < spawnDraws && room < safeDistance; draw++ {
		side := g.Players[slot].Team
		if side == 0 || draw >= homeDraws {
			side = g.rand.Between(1, 2)
		}
		places := g.Level.Spawns[(side-1)%2]
		at := places[g.rand.Index(len(places))]
		nearest := int64(safeDistance)
		for other := range g.Players {
			if o := &g.Players[other]; o.Alive() && g.Enemies(slot, other) {
				nearest = min(nearest, o.Feet.Sub(at).Len())
			}
		}
		if nearest > room {
			best, room = at, nearest
		}
	}
	return best
}

func (g *Game) teleport(slot int) {
	p := &g.Players[slot]
	for _, t := range g.Level.Teleporters {
		if g.Level.CellAt(p.Feet) == g.Level.CellAt(t.Pad) {
			p.Feet, p.Velocity = t.Exit, fixed.Vec{}
			p.View, p.forced = fixed.Aim{Yaw: g.Level.Inward(t.Exit)}, true
			g.emitAt(match.Teleport, slot, p.Feet, 0)
			g.emitAt(match.Sound, slot, p.Feet, SoundRadius)
		}
	}
}
