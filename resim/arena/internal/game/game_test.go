package game

import (
	"math"
	"slices"
	"testing"

	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/replay"
	"github.com/hindsight-anticheat/hindsight/resim/arena/internal/level"
	"github.com/hindsight-anticheat/hindsight/resim/fixed"
)

// spot returns the middle of a character of kiln's plan.
func spot(column, row int64) fixed.Vec {
	return fixed.Vec{X: column*level.Cell + level.Cell/2, Y: (31-row)*level.Cell + level.Cell/2}
}

// stage puts players without teams on kiln, facing east.
func stage(t *testing.T, places ...fixed.Vec) *Game {
	t.Helper()
	g, err := New(&replay.Header{Players: make([]replay.Player, len(places))})
	if err != nil {
		t.Fatal(err)
	}
	hold(t, g, 1)
	for slot, at := range places {
		g.Players[slot].Feet, g.Players[slot].View = at, fixed.Aim{}
	}
	hold(t, g, MaxRewind+1)
	return g
}

// hold repeats commands, and returns the events.
func hold(t *testing.T, g *Game, ticks int, commands ...replay.Command) (events []match.Event) {
	t.Helper()
	for range ticks {
		if err := g.Step(&replay.Input{Commands: commands}); err != nil {
			t.Fatal(err)
		}
		events = append(events, g.Events...)
	}
	return events
}

func only(kind match.Kind, events []match.Event) []match.Event {
	return slices.DeleteFunc(slices.Clone(events), func(e match.Event) bool { return e.Kind != kind })
}

func press(b match.Buttons) replay.Command { return replay.Command{Buttons: b} }

func TestTheProfileIsTrue(t *testing.T) {
	t.Parallel()
	profile := match.BuiltinProfiles()["arena"]
	standing, crouched := Pose{}, Pose{duck: duckTicks}
	// Averaged over all sides, a square looks 4/π times as wide as it is. The profile
	// gives that to a twenty-fifth.
	looks := func(part Hitgroup, given float64) float64 {
		box := standing.Hitbox(part)
		width := 4 / math.Pi * float64(box.Max.X-box.Min.X) / unit
		if math.Abs(given-width) < width/25 {
			return given
		}
		return width
	}
	want := match.Body{
		HeadWidth: looks(Head, profile.Body.HeadWidth), TrunkWidth: looks(Chest, profile.Body.TrunkWidth),
		Width: 2 * halfWidth / unit, TopSpeed: 250,
		Height: float64(standing.hull().Max.Z) / unit, Eye: float64(standing.Eye().Z) / unit,
		CrouchedHeight: float64(crouched.hull().Max.Z) / unit, CrouchedEye: float64(crouched.Eye().Z) / unit,
	}
	if profile.Body != want {
		t.Errorf("the profile's body is %+v, and the game's %+v", profile.Body, want)
	}
	if want := (match.Hearing{Shots: ShotRadius / unit, Steps: SoundRadius / unit, StepSpeed: quietSpeed * Second / unit, Sounds: SoundRadius / unit}); profile.Hearing != want {
		t.Errorf("the profile's hearing is %+v, and the game's %+v", profile.Hearing, want)
	}
	if want := (match.Cloud{Radius: SmokeRadius / unit, Duration: SmokeTicks / Second}); profile.Smoke != want {
		t.Errorf("the profile's smoke is %+v, and the game's %+v", profile.Smoke, want)
	}
	for _, spec := range specs {
		if !profile.Class(spec.Name).Hitscan() {
			t.Errorf("the profile has no gun called %s", spec.Name)
		}
	}
}

func TestGaits(t *testing.T) {
	t.Parallel()
	for gait, want := range map[match.Buttons]int64{0: 250, match.Walk: 130, match.Crouch: 85} {
		g := stage(t, spot(8, 1))
		steps := only(match.Sound, hold(t, g, Second, press(match.Forward|gait)))
		if speed := g.Players[0].Velocity.Len() * Second / unit; speed > want || speed < want-3 || (len(steps) > 0) != (gait == 0) {
			t.Errorf("gait %#x: %d units a second with %d footsteps, want %d", gait, speed, len(steps), want)
		}
		if hold(t, g, Second); g.Players[0].Velocity != (fixed.Vec{}) {
			t.Errorf("gait %#x: the player never stops", gait)
		}
	}
}

func TestStairsNeedNoJumpAndCratesDo(t *testing.T) {
	t.Parallel()
	g := stage(t, spot(12, 2), spot(9, 4))
	hold(t, g, 2*Second, press(match.Forward), press(match.Forward))
	if climber, stopped := g.Players[0].Feet, g.Players[1].Feet; climber.Z != 128*unit || stopped.X != spot(10, 4).X-28*unit-halfWidth {
		t.Errorf("the stairs led to %v, and the crate stopped a player at %v", climber, stopped)
	}
	hold(t, g, Second/2, press(0), press(match.Forward|match.Jump))
	if hold(t, g, Second/4); g.Players[1].Feet.Z != 40*unit {
		t.Errorf("a jump at the crate ended at %v", g.Players[1].Feet)
	}
}

func TestNobodyEntersAWallOrOutrunsTheProfile(t *testing.T) {
	t.Parallel()
	g := stage(t, spot(12, 2), spot(9, 4), spot(23, 9), spot(3, 9), spot(23, 2).Up(128*unit))
	commands, rand := make([]replay.Command, len(g.Players)), fixed.Rand(1)
	for tick := range 300 * Second {
		for i := range commands {
			if rand.Chance(4) {
				commands[i] = replay.Command{Buttons: match.Buttons(rand.Uint64())&(match.Left|match.Jump|match.Crouch) | match.Forward, MouseX: int32(rand.Normal(60))}
			}
		}
		hold(t, g, 1, commands...)
		for i := range g.Players {
			if p := &g.Players[i]; !g.Level.Fits(p.hull()) || p.Feet.Z < 0 || p.Velocity.Flat() > RunSpeed {
				t.Fatalf("tick %d: player %d is at %v, moving by %v", tick, i, p.Feet, p.Velocity)
			}
		}
	}
}

func TestShots(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		target fixed.Vec
		pitch  fixed.Angle
		team   int64
		group  string
		damage float32
	}{
		"head":     {target: spot(10, 1), group: "head", damage: 100},
		"chest":    {target: spot(10, 1), pitch: 8 * fixed.Degree, group: "chest", damage: 26},
		"legs":     {target: spot(10, 1), pitch: 21 * fixed.Degree, group: "legs", damage: 19},
		"overhead": {target: spot(10, 1), pitch: -6 * fixed.Degree},
		"teammate": {target: spot(10, 1), team: 1},
		"wall":     {target: spot(31, 1)},
	} {
		g := stage(t, spot(8, 1), c.target)
		g.Players[0].View.Pitch, g.Players[0].Team, g.Players[1].Team = c.pitch, c.team, c.team
		var hit match.Event
		events := hold(t, g, 1, press(match.Fire))
		if hits := only(match.Hit, events); len(hits) > 0 {
			hit = hits[0]
		}
		if len(only(match.Shot, events)) != 1 || hit.Hitgroup != c.group || hit.Amount != c.damage {
			t.Errorf("%s: got %+v", name, events)
		}
	}
}

func TestAShotHitsWhatTheShooterSaw(t *testing.T) {
	t.Parallel()
	for delay, kills := range map[int32]int{0: 0, 100: 0, 250: 1} {
		g := stage(t, spot(8, 2), spot(11, 2))
		hold(t, g, 15, press(0), press(match.Left))
		if got := only(match.Kill, hold(t, g, 1, replay.Command{Buttons: match.Fire, ViewDelay: delay})); len(got) != kills {
			t.Errorf("%d kills with a view delay of %d ms, want %d", len(got), delay, kills)
		}
		if got := only(match.Spawn, hold(t, g, respawnTicks+1)); len(got) != kills {
			t.Errorf("%d spawns after %d kills", len(got), kills)
		}
	}
}

func TestFiring(t *testing.T) {
	t.Parallel()
	for weapon, want := range map[Weapon]int{Rifle: 30, Pistol: 1} {
		g := stage(t, spot(8, 1))
		hold(t, g, Second, press(weapon.Key()))
		shots, p := only(match.Shot, hold(t, g, 3*Second, press(match.Fire))), &g.Players[0]
		if len(shots) != want || p.View != (fixed.Aim{}) || weapon == Rifle && p.Punch.Pitch > -3*fixed.Degree {
			t.Errorf("%s: %d shots, with view %v and punch %v", weapon.Spec().Name, len(shots), p.View, p.Punch)
		}
		if hold(t, g, reloadTicks+Second/4, press(match.Reload)); p.Ammo[weapon] != weapon.Spec().Magazine {
			t.Errorf("%s: %d rounds after a reload", weapon.Spec().Name, p.Ammo[weapon])
		}
	}
}

func TestOneSmokeALife(t *testing.T) {
	t.Parallel()
	g := stage(t, spot(8, 1))
	smokes := only(match.Smoke, hold(t, g, 10*Second, press(match.Throw)))
	if len(smokes) != 1 || smokes[0].At[0] < level.Point(spot(12, 1))[0] || smokes[0].Radius != 144 {
		t.Errorf("got %+v", smokes)
	}
}

func TestWhoTurnedTheView(t *testing.T) {
	t.Parallel()
	g := stage(t, spot(44, 1))
	var s match.Sample
	hold(t, g, 1, replay.Command{MouseX: 2, MouseY: 1})
	if g.Players[0].sample(&s); s.Forced != match.No || s.Yaw != fixed.Angle(-74).Degrees() || s.Pitch != fixed.Angle(37).Degrees() {
		t.Errorf("two counts right and one down gave %+v", s)
	}
	hold(t, g, 1, replay.Command{Missing: true})
	if g.Players[0].sample(&s); s.Forced != match.Yes {
		t.Error("a missing command is not marked")
	}
	for tick := 0; len(only(match.Teleport, hold(t, g, 1, press(match.Forward)))) == 0; tick++ {
		if tick > Second {
			t.Fatal("the teleporter does nothing")
		}
	}
	if g.Players[0].sample(&s); s.Forced != match.Yes || g.Players[0].Feet != spot(2, 27) {
		t.Errorf("the teleporter gave %+v", s)
	}
}
