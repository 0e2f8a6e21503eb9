package match

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// ParseProfile reads a profile from its TOML file.
func ParseProfile(file []byte) (*Profile, error) { return parseOver(Profile{}, file) }

// Amend reads a profile from its TOML file. Where there is a profile of the same
// game already, the file need only hold the settings in which it differs.
func (all Profiles) Amend(file []byte) (*Profile, error) {
	var p Profile
	malformed := toml.Unmarshal(bytes.TrimPrefix(file, []byte("\ufeff")), &p) // parseOver reports it
	base := all[p.Game]
	if base == nil {
		profile, err := ParseProfile(file)
		// A file without a body was most likely meant to amend a game, and misspells it.
		if _, unknown := all.Find(p.Game); err != nil && p.Game != "" && p.Body.Height == 0 && malformed == nil {
			err = fmt.Errorf("%w (a new game has no built-in settings to fall back on: %w)", err, unknown)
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
			return nil, fmt.Errorf("line %d: %s", line, inPlainWords(bad))
		}
		return nil, err
	}
	for _, weapon := range slices.Sorted(maps.Keys(p.Cycles)) {
		if lower := strings.ToLower(weapon); lower != weapon {
			p.Cycles[lower] = p.Cycles[weapon]
			delete(p.Cycles, weapon)
		}
	}
	if err := p.validate(); err != nil {
		return nil, err
	}
	return &p, nil
}

// inPlainWords says what a setting takes, where the decoder would name a Go type.
func inPlainWords(bad *toml.DecodeError) string {
	text := strings.TrimPrefix(bad.Error(), "toml: ")
	switch _, goType, _ := strings.Cut(text, " of type "); {
	case strings.HasPrefix(goType, "[]"):
		return `the value must be a list of texts, like ["a", "b"]`
	case goType == "string" || goType == "match.Axes":
		return "the value must be one text, in quotes"
	case goType == "float64":
		return "the value must be a number, without quotes"
	case goType == "bool":
		return "the value must be true or false, without quotes"
	}
	return text
}

func (p *Profile) validate() error {
	b, v, h := p.Body, p.View, p.Hearing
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
		{min(h.Shots, h.Steps, h.StepSpeed, h.Sounds, p.Smoke.Radius, p.Smoke.Duration) >= 0, "hearing and smoke take no negative numbers"},
		{bounded(max(b.Width, b.Height, b.HeadWidth, b.TrunkWidth, b.TopSpeed, h.Shots, h.Steps, h.StepSpeed, h.Sounds, p.Smoke.Radius, p.Smoke.Duration)), "body, hearing and smoke take no number over 1e9"},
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
	for _, weapon := range slices.Sorted(maps.Keys(p.Cycles)) {
		if cycle := p.Cycles[weapon]; cycle < 0 || !bounded(cycle) {
			return fmt.Errorf("cycles.%s must be the seconds between two shots", weapon)
		}
	}
	for _, device := range p.Input.Devices {
		if device == "" || device.validate() != nil {
			return fmt.Errorf("input.devices has %.60q, but takes only %s, %s and %s", device, Mouse, Controller, Touch)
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
