package frames

import (
	"math"
	"slices"
	"strconv"

	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/sight"
)

// A Track is one player's samples in a window.
type Track struct {
	Time  []float64 `json:"time"`
	State []state   `json:"state"`
	X     numbers   `json:"x"`
	Y     numbers   `json:"y"`
	Z     numbers   `json:"z"`
	Yaw   numbers   `json:"yaw"`
	Pitch numbers   `json:"pitch"`
	Eye   numbers   `json:"eye"`
	Delay numbers   `json:"delay"`
	Team  []int     `json:"team"`

	Health   numbers   `json:"health,omitempty"`
	Weapon   []*string `json:"weapon,omitempty"`
	Crouched []*bool   `json:"crouched,omitempty"`
	Scoped   []*bool   `json:"scoped,omitempty"`
	FOV      numbers   `json:"fov,omitempty"`
	Ping     numbers   `json:"ping,omitempty"`
	Buttons  numbers   `json:"buttons,omitempty"`
	MouseX   numbers   `json:"mouse_x,omitempty"`
	MouseY   numbers   `json:"mouse_y,omitempty"`
}

// A state is what a sample is good for. Each after the first implies the one before.
type state int

const (
	dead state = iota
	alive
	joined
	steered
)

// numbers is a column in which NaN is written as null.
type numbers []float32

func (c numbers) MarshalJSON() ([]byte, error) {
	text := append(make([]byte, 0, 8*len(c)+2), '[')
	for i, v := range c {
		if i > 0 {
			text = append(text, ',')
		}
		if isKnown(v) {
			text = strconv.AppendFloat(text, float64(v), 'f', -1, 32)
		} else {
			text = append(text, "null"...)
		}
	}
	return append(text, ']'), nil
}

func isKnown(v float32) bool { return !math.IsNaN(float64(v)) }

// The steps to which columns are rounded. Further digits would double a window's
// size, and move nothing by a pixel.
const (
	angleStep   = 0.001  // degrees
	delayStep   = 0.0001 // seconds
	lengthShare = 0.001  // of the body's width, at most
)

func rounded(column []float32, step float64) numbers {
	c := make(numbers, len(column))
	for i, v := range column {
		c[i] = float32(math.Round(float64(v)/step) * step)
	}
	return c
}

// A stretch is the samples of a track from first up to end.
type stretch struct{ first, end int }

func stretchOf(t *match.Track, from, to float64) stretch {
	first, _ := slices.BinarySearch(t.Time, from)
	return stretch{first, t.Index(to) + 1}
}

func (s *Stage) trackOf(m *match.Match, scene *sight.Scene, seat int, part stretch) Track {
	p := &m.Players[seat]
	t, n := &p.Track, part.end-part.first
	lengthStep := math.Pow10(int(math.Floor(math.Log10(s.Profile.Body.Width * lengthShare))))
	cut := func(c match.Numbers, step float64) numbers { return rounded(c[part.first:part.end], step) }
	track := Track{
		Time: append([]float64{}, t.Time[part.first:part.end]...), State: make([]state, n), Team: make([]int, n),
		X: cut(t.X, lengthStep), Y: cut(t.Y, lengthStep), Z: cut(t.Z, lengthStep), Yaw: cut(t.Yaw, angleStep), Pitch: cut(t.Pitch, angleStep),

		Health: optional(t.Health, part), FOV: optional(t.FOV, part), Ping: optional(t.Ping, part),
		Buttons: optional(t.Buttons, part), MouseX: optional(t.MouseX, part), MouseY: optional(t.MouseY, part),
		Crouched: nullable(t.Crouched, part, isYes), Scoped: nullable(t.Scoped, part, isYes), Weapon: nullable(t.Weapon, part, m.Text),
	}
	eye, delay := make([]float32, n), make([]float32, n)
	for i, time := range track.Time {
		track.State[i] = stateOf(scene, seat, part.first+i)
		track.Team[i] = slices.Index(s.Teams, teamAt(m, p, part.first+i))
		eye[i], delay[i] = float32(s.Profile.Body.Eye), float32(scene.ViewDelay(seat, time))
		if pose, ok := scene.Pose(seat, time); ok {
			eye[i] = float32(pose.High.Eye)
		}
	}
	track.Eye, track.Delay = rounded(eye, lengthStep), rounded(delay, delayStep)
	return track
}

func stateOf(scene *sight.Scene, seat, sample int) state {
	switch {
	case scene.Steered(seat, sample):
		return steered
	case scene.Joined(seat, sample):
		return joined
	case scene.Playing(seat, sample):
		return alive
	}
	return dead
}

// optional returns part of a column, or nil if none of that is known.
func optional(c match.Numbers, part stretch) numbers {
	if len(c) == 0 || !slices.ContainsFunc(c[part.first:part.end], isKnown) {
		return nil
	}
	return numbers(c[part.first:part.end])
}

// nullable is [optional] for a column in which zero is unknown.
func nullable[Cell match.Flag | match.Label, V any](c []Cell, part stretch, value func(Cell) V) []*V {
	var column []*V
	for i := part.first; i < min(part.end, len(c)); i++ {
		if c[i] == 0 {
			continue
		}
		if column == nil {
			column = make([]*V, part.end-part.first)
		}
		column[i-part.first] = new(value(c[i]))
	}
	return column
}

func isYes(f match.Flag) bool { return f == match.Yes }

// columnsOf names the optional columns of a [Track] that a match has for anyone.
func columnsOf(m *match.Match) []string {
	return slices.DeleteFunc([]string{"health", "weapon", "crouched", "scoped", "fov", "ping", "buttons", "mouse_x", "mouse_y"}, func(name string) bool {
		return !slices.ContainsFunc(m.Players, func(p match.Player) bool {
			return slices.ContainsFunc(p.Track.Columns(), func(c match.Column) bool { return c.Name == name && c.Len() > 0 })
		})
	})
}
