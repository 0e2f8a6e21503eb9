package match

import (
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"
)

// A Profile holds everything in which games differ, so that no code needs to
// know a game by name. Lengths are in the game's units and times in seconds.
type Profile struct {
	// Game is the name by which matches refer to this profile.
	Game string `toml:"game"`
	// Version is what reports record of it. When it is empty, they record a digest
	// of its settings.
	Version string `toml:"-"`
	Conventions
	Mesh    MeshFormat `toml:"mesh"`
	Body    Body       `toml:"body"`
	View    View       `toml:"view"`
	Hearing Hearing    `toml:"hearing"`
	Smoke   Cloud      `toml:"smoke"`
	Input   Input      `toml:"input"`
	// Weapons lists the weapons of each class, in any letter case.
	Weapons map[Class][]string `toml:"weapons"`
	// Cycles gives the least seconds between two shots of each weapon that it
	// lists, under its name in lower case.
	Cycles map[string]float64 `toml:"cycles"`
	// FalseAlarms is the share of honest player-matches that may get a case.
	// Zero means one in 1,000.
	FalseAlarms float64 `toml:"false_alarms"`
	// Thresholds overrides, by detector and name, what the detectors ship with.
	Thresholds map[string]map[string]float64 `toml:"thresholds"`
}

// Body is the size of a player, measured from the feet.
type Body struct {
	Width          float64 `toml:"width"`
	Height         float64 `toml:"height"`
	Eye            float64 `toml:"eye"`
	CrouchedHeight float64 `toml:"crouched_height"`
	CrouchedEye    float64 `toml:"crouched_eye"`
	// HeadWidth and TrunkWidth are those of the shapes that bullets hit. Zero
	// means a third and three quarters of Width.
	HeadWidth  float64 `toml:"head_width"`
	TrunkWidth float64 `toml:"trunk_width"`
	// TopSpeed is the fastest that the game lets a player travel over the
	// ground. A sample that is much further from the last one is a teleport.
	TopSpeed float64 `toml:"top_speed"`
}

// View is what the screen shows a player.
type View struct {
	// FOV is the usual horizontal field of view, and WidestFOV the widest that
	// a player can choose. A track's own FOV replaces both.
	FOV       float64 `toml:"fov"`
	WidestFOV float64 `toml:"widest_fov"`
	// Delay is how late a player sees the others, where the track does not say.
	Delay float64 `toml:"delay"`
	// SharedSight is set when what one player sees reaches the whole team, by
	// radar or by voice.
	SharedSight bool `toml:"shared_sight"`
	// WithoutRecoil is set when recoil does not move the view that is recorded.
	WithoutRecoil bool `toml:"without_recoil"`
}

// Hearing is how far noises carry. A range of zero means silence.
type Hearing struct {
	Shots float64 `toml:"shots"`
	Steps float64 `toml:"steps"`
	// StepSpeed is the ground speed above which a player's steps are heard.
	StepSpeed float64 `toml:"step_speed"`
	// Sounds is the range of a [Sound] event that gives none.
	Sounds float64 `toml:"sounds"`
}

// Cloud is the size and life of a [Smoke] event that gives neither.
type Cloud struct {
	Radius   float64 `toml:"radius"`
	Duration float64 `toml:"duration"`
}

// Input is what players aim with.
type Input struct {
	// Devices are those that a player may be using where the match does not say.
	// None means a mouse.
	Devices []Device `toml:"devices"`
	// MouseAssist is set when the game helps with the aim even on a mouse.
	MouseAssist bool `toml:"mouse_assist"`
}

// A Class is a group of weapons that are aimed alike. Weapons that a profile
// does not list have the empty Class.
type Class string

// The classes of weapons.
const (
	Pistol  Class = "pistol"
	SMG     Class = "smg"
	Rifle   Class = "rifle"
	Sniper  Class = "sniper"
	Shotgun Class = "shotgun"
	// Projectile weapons are aimed ahead of the target, or at the floor.
	Projectile Class = "projectile"
	Melee      Class = "melee"
	// Thrown takes in grenades and whatever else hurts without being aimed.
	Thrown Class = "thrown"
)

var (
	hitscanClasses = []Class{Pistol, SMG, Rifle, Sniper, Shotgun}
	allClasses     = slices.Concat(hitscanClasses, []Class{Projectile, Melee, Thrown})
)

// Hitscan reports whether a weapon of the class hits where it points at once,
// so that the crosshair belongs on the target.
func (c Class) Hitscan() bool { return slices.Contains(hitscanClasses, c) }

// Class returns the class of a weapon, whatever the case of its name.
func (p *Profile) Class(weapon string) Class {
	for _, class := range allClasses {
		if slices.ContainsFunc(p.Weapons[class], func(name string) bool { return strings.EqualFold(name, weapon) }) {
			return class
		}
	}
	return ""
}

// Profiles holds profiles by game.
type Profiles map[string]*Profile

// Find returns a game's profile, or an error that lists the games there are.
func (all Profiles) Find(game string) (*Profile, error) {
	if p := all[game]; p != nil {
		return p, nil
	}
	return nil, fmt.Errorf("the game %q has no profile; there are %s", game, strings.Join(slices.Sorted(maps.Keys(all)), ", "))
}

//go:embed profiles/*.toml
var profileFiles embed.FS

// BuiltinProfiles returns the profiles that ship with Hindsight. The caller
// may change the map, but not the profiles in it.
func BuiltinProfiles() Profiles { return maps.Clone(builtinProfiles()) }

var builtinProfiles = sync.OnceValue(func() Profiles {
	profiles := Profiles{}
	names, _ := fs.Glob(profileFiles, "profiles/*") // the pattern is well formed
	for _, name := range names {
		file, _ := profileFiles.ReadFile(name) // and the file is in the binary
		p, err := ParseProfile(file)
		if err != nil {
			panic(fmt.Sprintf("match: built-in %s: %v", name, err))
		}
		profiles[p.Game] = p
	}
	return profiles
})
