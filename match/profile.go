package match

import (
	"bytes"
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"
)

// A Profile holds everything in which games differ, so that no code needs to
// know a game by name. Lengths are in the game's units and times in seconds.
type Profile struct {
	// Game is the name by which matches refer to this profile.
	Game string `toml:"game"`
	Conventions
	Mesh    MeshFormat `toml:"mesh"`
	Body    Body       `toml:"body"`
	View    View       `toml:"view"`
	Hearing Hearing    `toml:"hearing"`
	Smoke   Cloud      `toml:"smoke"`
	// Weapons lists the weapons of each class.
	Weapons map[Class][]string `toml:"weapons"`
	// Cycles gives the least seconds between two shots of each weapon that it lists.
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

// Class returns the class of a weapon.
func (p *Profile) Class(weapon string) Class {
	for _, class := range allClasses {
		if slices.Contains(p.Weapons[class], weapon) {
			return class
		}
	}
	return ""
}

// ParseProfile reads a profile from its TOML file.
func ParseProfile(file []byte) (*Profile, error) { return parseOver(Profile{}, file) }

// Amend reads a profile from its TOML file. Where there is a profile of the same
// game already, the file need only hold the settings in which it differs.
func (all Profiles) Amend(file []byte) (*Profile, error) {
	var p Profile
	_ = toml.Unmarshal(bytes.TrimPrefix(file, []byte("\ufeff")), &p) // parseOver finds the same fault
	base := all[p.Game]
	if base == nil {
		profile, err := ParseProfile(file)
		if _, unknown := all.Find(p.Game); err != nil && p.Game != "" {
			err = fmt.Errorf("%w (a new game needs every setting: %w)", err, unknown)
		}
		return profile, err
	}
	// A round trip copies the maps, which the file then adds to.
	text, err := toml.Marshal(base)
	if err != nil {
		return nil, err
	}
	copied, err := ParseProfile(text)
	if err != nil {
		return nil, err
	}
	return parseOver(*copied, file)
}

func parseOver(p Profile, file []byte) (*Profile, error) {
	decoder := toml.NewDecoder(bytes.NewReader(bytes.TrimPrefix(file, []byte("\ufeff"))))
	if err := decoder.DisallowUnknownFields().Decode(&p); err != nil {
		if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
			line, _ := unknown.Errors[0].Position()
			return nil, fmt.Errorf("line %d: there is no setting %s", line, strings.Join(unknown.Errors[0].Key(), "."))
		}
		if bad, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, _ := bad.Position()
			return nil, fmt.Errorf("line %d: %w", line, err)
		}
		return nil, err
	}
	if err := p.validate(); err != nil {
		return nil, err
	}
	return &p, nil
}

func (p *Profile) validate() error {
	b, v := p.Body, p.View
	for _, rule := range []struct {
		holds bool
		says  string
	}{
		{p.Game != "", `the profile must name its game, as in game = "cs2"`},
		{b.Width > 0 && b.Height > 0 && b.TopSpeed > 0, "body.width, body.height and body.top_speed must be above zero"},
		{b.Eye > 0 && b.Eye <= b.Height, "body.eye must lie between zero and body.height"},
		{b.CrouchedEye > 0 && b.CrouchedEye <= b.CrouchedHeight && b.CrouchedHeight <= b.Height, "body.crouched_eye, body.crouched_height and body.height must rise in that order"},
		{min(b.HeadWidth, b.TrunkWidth) >= 0, "body.head_width and body.trunk_width take no negative numbers"},
		{v.FOV > 0 && v.FOV <= v.WidestFOV && v.WidestFOV < 180, "view.fov and view.widest_fov must rise in that order, from 0 to 180 degrees"},
		{v.Delay >= 0 && v.Delay <= 1, "view.delay must be from 0 to 1 second"},
		{min(p.Hearing.Shots, p.Hearing.Steps, p.Hearing.StepSpeed, p.Hearing.Sounds, p.Smoke.Radius, p.Smoke.Duration) >= 0, "hearing and smoke take no negative numbers"},
		{p.FalseAlarms >= 0 && p.FalseAlarms < 1, "false_alarms must be a share from 0 to 1"},
	} {
		if !rule.holds {
			return errors.New(rule.says)
		}
	}
	for _, class := range slices.Sorted(maps.Keys(p.Weapons)) {
		if !slices.Contains(allClasses, class) {
			return fmt.Errorf("weapons.%s is not one of the classes %v", class, allClasses)
		}
		for _, weapon := range p.Weapons[class] {
			if other := p.Class(weapon); other != class {
				return fmt.Errorf("weapon %q is in both %s and %s", weapon, other, class)
			}
		}
	}
	for _, detector := range slices.Sorted(maps.Keys(p.Thresholds)) {
		for _, name := range slices.Sorted(maps.Keys(p.Thresholds[detector])) {
			if v := p.Thresholds[detector][name]; math.IsNaN(v) || math.IsInf(v, 0) {
				return fmt.Errorf("thresholds.%s.%s must be a finite number", detector, name)
			}
		}
	}
	return cmp.Or(validID("game", p.Game), p.Conventions.validate(), p.Mesh.validate("mesh"))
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
