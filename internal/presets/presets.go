// Package presets writes a new game's profile from what is usual in its engine.
package presets

import (
	"bytes"
	_ "embed"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"text/template"

	"github.com/hindsight-anticheat/hindsight/match"
)

// An engine is the values that differ between presets, and the comments that
// name them in the engine's own words.
type engine struct {
	Title, Units string
	// PerMetre is how many of the units make a metre.
	PerMetre float64

	Axes, MeshAxes match.Axes
	Position       string
	Angles         match.Angles
	Body           match.Body
	// FOV is the default camera's, across a 16:9 screen.
	FOV float64

	OnPosition, OnView, OnBody, OnFOV, OnGLTF, OnOBJ string
}

// capsule is the default one of Unity and of Godot. Neither has a default for
// the eye, crouching or speed, so those are a guess, and a generous one for speed.
var capsule = match.Body{Width: 1, Height: 2, Eye: 1.8, CrouchedHeight: 1.2, CrouchedEye: 1, TopSpeed: 10}

var engines = map[string]engine{
	"unity": {
		Title: "Unity", Units: "metres", PerMetre: 1,
		Axes: "right up forward", MeshAxes: "left up forward", Position: "feet",
		Angles: match.Angles{Unit: "degrees", YawPositive: "right", PitchPositive: "down", CameraForward: "+z"},
		Body:   capsule, FOV: 91,
		OnPosition: `transform.position is the "centre" if the CharacterController's Center is zero.`,
		OnView:     "the camera's transform.eulerAngles (y is yaw, x is pitch), .rotation or .forward",
		OnBody:     "Width and height are a default CharacterController's; the rest is a guess.",
		OnFOV:      "Camera.fieldOfView is vertical: its default of 60 is 91 across a 16:9 screen.",
		OnGLTF:     "glTFast or UnityGLTF, which mirror X",
		OnOBJ:      `Most OBJ exporters mirror X too. For vertices written as they are, axes = "right up forward".`,
	},
	"unreal": {
		Title: "Unreal Engine", Units: "centimetres", PerMetre: 100,
		Axes: "forward right up", MeshAxes: "forward up right", Position: "centre",
		Angles: match.Angles{Unit: "degrees", YawPositive: "right", PitchPositive: "up", CameraForward: "+x"},
		Body:   match.Body{Width: 68, Height: 176, Eye: 152, CrouchedHeight: 80, CrouchedEye: 72, TopSpeed: 600}, FOV: 90,
		OnPosition: `GetActorLocation() is the capsule's "centre", and GetPawnViewLocation() the "eye".`,
		OnView:     "GetControlRotation(): its Yaw and Pitch, its Quaternion() or its Vector()",
		OnBody:     "These are a default ACharacter's, which cannot sprint.",
		OnFOV:      "A camera's FieldOfView is horizontal already.",
		OnGLTF:     "the glTF Exporter, which swaps Y and Z and writes metres",
		OnOBJ:      "The editor's OBJ has the same axes, but in centimetres: scale = 1.",
	},
	"godot": {
		Title: "Godot", Units: "metres", PerMetre: 1,
		Axes: "right up back", MeshAxes: "right up back", Position: "feet",
		Angles: match.Angles{Unit: "radians", YawPositive: "left", PitchPositive: "up", CameraForward: "-z"},
		Body:   capsule, FOV: 108,
		OnPosition: `global_position is the "centre" if the CollisionShape3D has not been moved up.`,
		OnView:     "the camera's global_rotation (y is yaw, x is pitch), global_basis as a quaternion, or -global_basis.z",
		OnBody:     "Width and height are a default CapsuleShape3D's; the rest is a guess.",
		OnFOV:      "Camera3D.fov is vertical: its default of 75 is 108 across a 16:9 screen.",
		OnGLTF:     "Godot, whose axes and units are glTF's own",
		OnOBJ:      "An OBJ that sits right in Godot needs no change.",
	},
	"source": {
		Title: "Source", Units: "Hammer units (inches)", PerMetre: 1 / 0.0254,
		Axes: match.OwnAxes, MeshAxes: "left up forward", Position: "feet",
		Angles: match.Angles{Unit: "degrees", YawPositive: "left", PitchPositive: "down", CameraForward: "+x"},
		Body:   match.BuiltinProfiles()["cs2"].Body, FOV: 106,
		OnPosition: `GetAbsOrigin() is the "feet", and EyePosition() the "eye".`,
		OnView:     "EyeAngles() (x is pitch, y is yaw), or the forward vector from AngleVectors()",
		OnBody:     "These are Counter-Strike's. Half-Life 2 crouches to 36, with the eye at 28.",
		OnFOV:      "Source gives it for a 4:3 screen: 90 there is 106 across a 16:9 one.",
		OnGLTF:     "Source 2 Viewer, which turns the axes and writes metres",
		OnOBJ:      `For an OBJ or a .tri in Hammer's own coordinates, axes = "forward left up" and scale = 1.`,
	},
}

// Engines returns the names of the presets.
func Engines() []string { return slices.Sorted(maps.Keys(engines)) }

//go:embed profile.toml.tmpl
var profileText string

var profileTemplate = template.Must(template.New("profile").Parse(profileText))

// Metres returns a round figure for a length in the engine's units.
func (e engine) Metres(metres float64) float64 {
	rounded, _ := strconv.ParseFloat(fmt.Sprintf("%.2g", metres*e.PerMetre), 64) // it was just printed
	return rounded
}

// Profile returns the commented profile of a game made with an engine.
func Profile(game, engineName string) ([]byte, error) {
	e, known := engines[strings.ToLower(engineName)]
	if !known {
		return nil, fmt.Errorf("there is no preset for %q; take the nearest of %s", engineName, strings.Join(Engines(), ", "))
	}
	var file bytes.Buffer
	err := profileTemplate.Execute(&file, struct {
		engine
		Game string
	}{e, game})
	if err != nil {
		return nil, err
	}
	// Go and TOML quote printable text alike, and little else.
	if p, err := match.ParseProfile(file.Bytes()); err != nil || p.Game != game {
		return nil, fmt.Errorf("%.60q cannot name a game: use 1 to %d bytes of printable text", game, match.MaxText)
	}
	return file.Bytes(), nil
}
