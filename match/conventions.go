package match

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Conventions say how a game's tables give things. In the zero Conventions they
// are as in a [Match]. A replay is always so, whatever its game's profile says.
type Conventions struct {
	Coordinates Coordinates `toml:"coordinates"`
	Angles      Angles      `toml:"angles"`
	// Columns and Kinds give Hindsight's name for each of the game's own names
	// of a column and of a kind of event.
	Columns map[string]string `toml:"columns"`
	Kinds   map[string]string `toml:"kinds"`
}

// Coordinates say how a game gives places.
type Coordinates struct {
	Space
	// Position is the point of a player that is logged: "feet", which is the
	// default, "eye" or "centre".
	Position string `toml:"position"`
}

// Angles say how a game gives a player's view. Each default is listed first.
type Angles struct {
	// Format is "euler" (yaw and pitch), "quaternion" or "vector". The default
	// is the first of these for which a table has columns.
	Format string `toml:"format"`
	// Unit is "degrees" or "radians".
	Unit string `toml:"unit"`
	// YawZero is where yaw 0 looks: "forward", "left", "back" or "right".
	YawZero string `toml:"yaw_zero"`
	// YawPositive is the way that a rising yaw turns: "left" or "right".
	YawPositive string `toml:"yaw_positive"`
	// PitchPositive is "down" or "up".
	PitchPositive string `toml:"pitch_positive"`
	// CameraForward is the axis of its own along which a camera looks, from "+x"
	// to "-z". Only quaternions need it. The default is the axis that points forward.
	CameraForward string `toml:"camera_forward"`
}

// MeshFormat says how the meshes of a game's maps are to be read.
type MeshFormat struct {
	Space
	// SeeThrough holds patterns for the names of materials and nodes that do not
	// block sight. Letter case is ignored, and * stands for any text.
	SeeThrough []string `toml:"see_through"`
}

// The values of settings that a [Converter] has to tell apart.
var (
	yawZeros   = []string{"forward", "left", "back", "right"} // a quarter turn apart
	cameraAxes = []string{"+x", "-x", "+y", "-y", "+z", "-z"}
)

// tableColumns lists the columns of ticks.csv and events.csv.
func tableColumns() []string {
	names := strings.Fields(`tick time player eye_z qx qy qz qw forward_x forward_y forward_z
		kind target amount hitgroup walls radius duration`)
	for _, c := range new(Track).Columns() {
		names = append(names, c.Name)
	}
	return slices.Sorted(slices.Values(names))
}

func (c *Conventions) validate() error {
	a := c.Angles
	return cmp.Or(
		c.Coordinates.validate("coordinates"),
		oneOf("coordinates.position", c.Coordinates.Position, "feet", "eye", "centre", "center"),
		oneOf("angles.format", a.Format, "euler", "quaternion", "vector"),
		oneOf("angles.unit", a.Unit, "degrees", "radians"),
		oneOf("angles.yaw_zero", a.YawZero, yawZeros...),
		oneOf("angles.yaw_positive", a.YawPositive, "left", "right"),
		oneOf("angles.pitch_positive", a.PitchPositive, "down", "up"),
		oneOf("angles.camera_forward", a.CameraForward, cameraAxes...),
		validAliases("columns", c.Columns, tableColumns()),
		validAliases("kinds", c.Kinds, kindNames[1:]),
	)
}

// oneOf checks a setting that is one of a few words, or left out.
func oneOf(setting, value string, words ...string) error {
	if value != "" && !slices.Contains(words, value) {
		return fmt.Errorf("%s is %.60q, but must be one of %s", setting, value, strings.Join(words, ", "))
	}
	return nil
}

func validAliases(section string, aliases map[string]string, names []string) error {
	for _, alias := range slices.Sorted(maps.Keys(aliases)) {
		if name := aliases[alias]; !slices.Contains(names, name) {
			return fmt.Errorf("%s: in %.60q = %.60q, the game's name goes on the left, and on the right one of %s", section, alias, name, strings.Join(names, ", "))
		}
	}
	return nil
}
