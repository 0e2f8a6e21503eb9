package cs2

import (
	"fmt"
	"math"
	"slices"

	"github.com/hindsight-anticheat/hindsight/internal/importers/cs2/entities"
	"github.com/hindsight-anticheat/hindsight/internal/importers/cs2/names"
	"github.com/hindsight-anticheat/hindsight/match"
)

const (
	// The world is a grid of cells, with the origin in the middle.
	cellSize, worldReach = 512, 16384
	// bareFOV is the field of view without a scope, at 4:3.
	bareFOV = 90
	// forcedFor is the seconds for which a view that the server has set is not judged.
	// The player's commands follow it a round trip later.
	forcedFor = 0.5
)

// A body is what is remembered of a person's pawn from one tick to the next.
type body struct {
	seen, alive bool
	pawn        int
	serial      uint32
	// at is the second of the last sample.
	at float64

	viewsForced int64
	forcedUntil float64
	weapon      string
	flash       float32
	blindedAt   float64
	punch       [3]float32
	// spotted is the index of the reveal under way, plus one.
	spotted int
}

// readWorld samples everyone. Its error is a value that the game cannot have meant.
func (r *reader) readWorld() error {
	// Whoever has taken over a bot goes first, so that the bot finds its body taken.
	var taken []*entities.Entity
	for _, takeovers := range [...]bool{true, false} {
		for index, controller := range r.world.All(controllers) {
			p := r.holder(index-1, controller)
			if p == nil || controller.Bool(controllerHasBot) != takeovers || r.hasMoved(index-1) {
				continue
			}
			if p.hasBot && !takeovers {
				r.letGo(p)
			}
			p.hasBot = takeovers
			if p.side = side(controller.Int(controllerTeam)); controller.Bool(controllerCoaching) {
				p.side = watching
			}
			pawn, at := r.pawnOf(p, controller)
			if pawn == nil || !p.side.plays() || slices.Contains(taken, pawn) {
				continue
			}
			if p.fielded = true; takeovers {
				taken = append(taken, pawn)
			}
			if err := r.sample(p, controller, pawn, at); err != nil {
				return err
			}
		}
	}
	return r.followSmokes()
}

// pawnOf returns the body that a controller moves, and its index.
func (r *reader) pawnOf(p *person, controller *entities.Entity) (*entities.Entity, int) {
	if !controller.Bool(controllerHasBot) {
		return r.world.Follow(controller.Int(controllerOwnPawn), pawns)
	}
	bot, botIndex := r.world.Follow(controller.Int(controllerBot), controllers)
	if bot != nil {
		r.takeOver(botIndex-1, p)
	}
	pawn, index := r.world.Follow(controller.Int(controllerDrivenPawn), pawns)
	if pawn == nil && bot != nil { // it has just died, and they are watching
		return r.world.Follow(bot.Int(controllerOwnPawn), pawns)
	}
	return pawn, index
}

// sample adds to a person's track if they are alive, or were until this tick.
func (r *reader) sample(p *person, controller, pawn *entities.Entity, index int) error {
	b := &p.body
	alive, wasAlive := pawn.Int(pawnLife) == 0, b.alive && b.at == r.trusted
	goesOn := wasAlive && b.pawn == index && b.serial == pawn.Serial()
	if !alive && !goesOn || b.seen && b.at == r.now {
		return nil
	}
	if err := checkPawn(pawn); err != nil {
		return err
	}
	if forced := pawn.Int(pawnViewsForced); !goesOn && b.seen || forced != b.viewsForced && forced != 0 {
		b.viewsForced, b.forcedUntil = forced, r.now+forcedFor
	}
	if wasAlive && !goesOn {
		r.add(match.Event{Kind: match.Teleport}, p, nil)
	}
	held := r.stage.warmUp || r.stage.held
	if goesOn && !held {
		p.free += r.now - b.at
	}
	r.enlist(p)
	s := r.stateOf(pawn)
	if !alive { // it has just been dropped
		s.Weapon = b.weapon
	}
	s.Forced = match.FlagOf(held || r.now < b.forcedUntil || r.recordedByPlayer())
	if controller.Has(controllerPing) {
		s.Ping = match.Known(float32(uint16(controller.Int(controllerPing))))
	}
	if punch := punchOf(pawn); punch != b.punch && goesOn {
		s.PunchPitch, s.PunchYaw = match.Known(punch[0]), match.Known(punch[1])
	}
	r.match.Append(p.player, r.now, &s)
	r.samples++

	if flash := pawn.Float(pawnFlash); flash != b.flash && flash > 0 {
		r.blind(p, flash)
	}
	r.followRadar(p, pawn.Bool(pawnSpotted), goesOn)
	b.seen, b.alive, b.pawn, b.serial, b.at = true, alive, index, pawn.Serial(), r.now
	b.weapon, b.flash, b.punch = s.Weapon, pawn.Float(pawnFlash), punchOf(pawn)
	return nil
}

func (r *reader) stateOf(pawn *entities.Entity) match.Sample {
	place := func(axis int) float32 {
		return float32(pawn.Int(pawnCellX+axis)*cellSize-worldReach) + pawn.Float(pawnOffsetX+axis)
	}
	view, fov := pawn.Floats(pawnView), pawn.Int(pawnFOV)
	// A sniper's rifle leaves the scope between shots, though the player has not.
	zoomed := fov > 0 && fov < bareFOV
	s := match.Sample{
		X: place(0), Y: place(1), Z: place(2), Pitch: view[0], Yaw: view[1],
		Alive: match.Yes, Health: match.Known(float32(pawn.Int(pawnHealth))), Scoped: match.FlagOf(zoomed),
	}
	if zoomed {
		s.FOV = match.Known(widescreen(fov))
	}
	if pawn.Has(pawnEyeHeight) {
		s.EyeHeight = match.Known(pawn.Float(pawnEyeHeight))
	}
	if pawn.Has(pawnDuck) {
		s.Crouched = match.FlagOf(pawn.Float(pawnDuck) >= 0.5)
	}
	if team := side(pawn.Int(pawnTeam)); !r.teamless {
		s.Team = sideNames[team]
	}
	if weapon, _ := r.world.Follow(pawn.Int(pawnWeapon), weapons); weapon != nil {
		s.Weapon = names.Item(weapon.Int(weaponItem))
	}
	return s
}

// widescreen returns a field of view at 16:9, since the demo does not say that a
// player saw less.
func widescreen(fov int64) float32 {
	const degree = math.Pi / 180
	return float32(2 * math.Atan(math.Tan(float64(fov)/2*degree)*(16.0/9)/(4.0/3)) / degree)
}

// punchOf returns the aim punch as it was at the last shot, in whichever field the build has it.
func punchOf(pawn *entities.Entity) [3]float32 {
	if pawn.Has(pawnPunchBase) {
		return pawn.Floats(pawnPunchBase)
	}
	return pawn.Floats(pawnPunch)
}

// pawnBounds lie well outside what the game allows, cheats included. A value past
// them was misread.
var pawnBounds = [...]struct {
	field       int
	least, most float32
}{
	{pawnCellX, 0, 1024}, {pawnCellY, 0, 1024}, {pawnCellZ, 0, 1024},
	{pawnOffsetX, -worldReach, worldReach}, {pawnOffsetY, -worldReach, worldReach}, {pawnOffsetZ, -worldReach, worldReach},
	{pawnEyeHeight, -256, 256}, {pawnDuck, -1, 2}, {pawnHealth, -1e8, 1e8},
	{pawnTeam, 0, float32(counterTerrorists)}, {pawnFOV, 0, 360}, {pawnFlash, -600, 600},
}

func checkPawn(pawn *entities.Entity) error {
	for i := range pawnBounds {
		bounds := &pawnBounds[i]
		v := float32(pawn.Int(bounds.field)) + pawn.Float(bounds.field) // one of the two is zero
		if !(v >= bounds.least && v <= bounds.most) {
			return absurd(pawns, bounds.field, v)
		}
	}
	for _, field := range [...]int{pawnView, pawnPunch, pawnPunchBase} {
		const most = 720 // degrees
		if v := pawn.Floats(field); !(v[0]*v[0]+v[1]*v[1] <= most*most) {
			return absurd(pawns, field, v)
		}
	}
	return nil
}

func absurd(class *entities.Want, field int, value any) error {
	return fmt.Errorf("the field %s.%s has the absurd value %v", class.Class, class.Fields[field].Path, value)
}

// followRadar keeps one reveal for as long as a person shows on their enemies' radar.
func (r *reader) followRadar(p *person, spotted, goesOn bool) {
	b := &p.body
	if !spotted || !goesOn {
		b.spotted = 0
	}
	if !spotted {
		return
	}
	if b.spotted == 0 {
		r.add(match.Event{Kind: match.Reveal}, nil, p)
		b.spotted = len(r.match.Events)
	}
	reveal := &r.match.Events[b.spotted-1]
	reveal.Duration = float32(r.now-reveal.Time) + r.demo.TickInterval
}
