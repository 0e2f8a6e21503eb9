package tables

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/hindsight-anticheat/hindsight/match"
)

// conventions are a profile's, made ready for reading its game's tables.
type conventions struct {
	*match.Converter
	profile *match.Profile
	// columns and kinds hold the aliases by their canonical spelling.
	columns, kinds map[string]string
}

// newConventions sets the profile's conventions aside for tables that say that
// they are converted already.
func newConventions(profile match.Profile, converted bool) conventions {
	if converted {
		profile.Conventions = match.Conventions{}
	}
	return conventions{profile.Converter(), &profile, canonicalKeys(profile.Columns), canonicalKeys(profile.Kinds)}
}

func canonicalKeys(aliases map[string]string) map[string]string {
	byCanonical := map[string]string{}
	for _, alias := range slices.Sorted(maps.Keys(aliases)) {
		byCanonical[canonical(alias)] = aliases[alias]
	}
	return byCanonical
}

// columnName returns Hindsight's name for a cell of a header.
func (c conventions) columnName(header string) string {
	name := canonical(header)
	return cmp.Or(c.columns[name], name)
}

// kindName returns Hindsight's name for a kind of event.
func (c conventions) kindName(kind string) string {
	name := canonical(kind)
	return cmp.Or(c.kinds[name], name)
}

// A viewFormat is a value of angles.format, and the columns that it stands for.
type viewFormat struct {
	name    string
	columns []string
}

var viewFormats = []viewFormat{
	{"euler", []string{"yaw", "pitch"}},
	{"quaternion", []string{"qx", "qy", "qz", "qw"}},
	{"vector", []string{"forward_x", "forward_y", "forward_z"}},
}

// viewColumns finds the columns that say where a player looks.
func (c conventions) viewColumns(t *table) []column {
	var choices []string
	var missing string
	for _, format := range viewFormats {
		if wanted := c.profile.Angles.Format; wanted != "" && wanted != format.name {
			continue
		}
		var found, lacking []column
		for _, name := range format.columns {
			if from := t.column(name); from.present() {
				found = append(found, from)
			} else {
				lacking = append(lacking, from)
			}
		}
		if len(lacking) == 0 {
			return found
		}
		if choices = append(choices, strings.Join(format.columns, ", ")); missing == "" && len(found) > 0 {
			missing = lacking[0].name
		}
	}
	what := "no view"
	if missing != "" {
		what = "no column " + missing
	}
	if format := c.profile.Angles.Format; format != "" {
		what += fmt.Sprintf(" for the profile's angles.format = %q", format)
	}
	t.failf("the header has %s; a view is the columns %s", what, strings.Join(choices, "; or "))
	return nil
}

// view reads a row's view. It is not ok if the row has a vector or a quaternion
// of zeros, as engines log before a player's camera exists. The yaw is unknown
// for a vector that points straight up or down, until [conventions.settle].
func (c conventions) view(t *table, from []column) (yaw, pitch float32, ok bool) {
	var v [4]float64
	for i, cell := range from {
		if v[i], ok = t.quantity(cell); !ok {
			t.failf("%s is empty", cell.name)
		}
	}
	switch len(from) {
	case 4:
		return c.Quaternion(v[0], v[1], v[2], v[3], match.Unknown())
	case 3:
		return c.Vector(v[0], v[1], v[2], match.Unknown())
	}
	yaw, pitch = c.Euler(v[0], v[1])
	return yaw, pitch, true
}

// settle finishes the tracks, once they are in order of time.
func (c conventions) settle(players []match.Player) {
	inWorld := c.eyesAreInWorld(players)
	ours := c.Transform == match.Space{}.Transform() && c.Feet(match.Point{}, false, 0) == match.Point{}
	for p := range players {
		t := &players[p].Track
		if keepYaw(t.Yaw); ours && len(t.EyeHeight) == 0 {
			continue
		}
		for i := range t.Time {
			feet, eye := c.stand(t, i, inWorld)
			t.X[i], t.Y[i], t.Z[i] = feet[0], feet[1], feet[2]
			if len(t.EyeHeight) > 0 {
				t.EyeHeight[i] = eye
			}
		}
	}
}

// stand returns a sample's feet, and the eye's height above them, which may be unknown.
func (c conventions) stand(t *match.Track, i int, eyeInWorld bool) (feet match.Point, eye float32) {
	position, crouched := match.Point{t.X[i], t.Y[i], t.Z[i]}, t.Crouched.At(i) == match.Yes
	given, known := t.EyeHeight.At(i)
	switch {
	case !known:
		return c.Feet(position, crouched, 0), match.Unknown()
	case eyeInWorld:
		// Whichever axis is the upright one, this gives its sign and scale.
		feet = c.Feet(position, crouched, 0)
		return feet, c.Point(match.Point{float32(given), float32(given), float32(given)})[2] - feet[2]
	}
	eye = c.Length(float32(given))
	return c.Feet(position, crouched, eye), eye
}

// eyesAreInWorld settles what eye_z means. Games log either the eye's height or
// its place in the world, and the right reading is the one nearer to the
// profile's eye heights.
func (c conventions) eyesAreInWorld(players []match.Player) bool {
	misfit := func(t *match.Track, i int, inWorld bool) float64 {
		_, eye := c.stand(t, i, inWorld)
		return max(c.profile.Body.CrouchedEye-float64(eye), float64(eye)-c.profile.Body.Eye, 0)
	}
	var asHeight, asPlace float64
	for p := range players {
		t := &players[p].Track
		for i := range t.EyeHeight {
			if _, known := t.EyeHeight.At(i); known {
				asHeight, asPlace = asHeight+misfit(t, i, false), asPlace+misfit(t, i, true)
			}
		}
	}
	return asPlace < asHeight
}

// keepYaw gives each unknown yaw the one before it, or else the first there is.
func keepYaw(yaws match.Numbers) {
	known := func(yaw float32) bool { return !math.IsNaN(float64(yaw)) }
	var last float32
	if first := slices.IndexFunc(yaws, known); first >= 0 {
		last = yaws[first]
	}
	for i, yaw := range yaws {
		if known(yaw) {
			last = yaw
		}
		yaws[i] = last
	}
}
