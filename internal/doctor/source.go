package doctor

import (
	"cmp"
	"fmt"
	"io"
	"slices"

	"github.com/hindsight-anticheat/hindsight/internal/importers"
	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/replay"
	"github.com/hindsight-anticheat/hindsight/sight"
)

// A source is a match's file, from which the numbers can be had as the game wrote them.
type source struct {
	file *io.SectionReader
	// format is a value of angles.format, or "" for a file that the profile's
	// conventions do not apply to, such as a replay.
	format string
	raw    *sample
	// cameras holds, for quaternions, a raw sample that looks along each axis of the camera.
	cameras [3]*sample
}

// openSource reads a file again, without its profile's conventions.
func openSource(file *io.SectionReader, first *subject) (*source, error) {
	src := &source{file: file, raw: first.sample}
	head := make([]byte, 16)
	if n, _ := file.ReadAt(head, 0); replay.Is(head[:n]) {
		return src, nil
	}
	// A scale that is not the profile's shows whether the file heeds conventions
	// at all. As a power of two, it can be taken out again exactly.
	bare := *first.profile
	bare.Coordinates = match.Coordinates{Space: match.Space{Scale: 2}}
	if first.profile.Coordinates.Scale == bare.Coordinates.Scale {
		bare.Coordinates.Scale = 4
	}
	read := func(angles match.Angles) (s *sample, heeded bool, err error) {
		bare.Angles = angles
		m, err := src.read(&bare)
		if err != nil {
			return nil, false, err
		}
		heeded = !slices.EqualFunc(m.Players, first.match.Players, func(a, b match.Player) bool { return slices.Equal(a.Track.X, b.Track.X) })
		bare.Converter().Export(m)
		return newSample(m, &bare), heeded, nil
	}
	var err error
	for _, format := range []string{"euler", "quaternion", "vector"} {
		if format != cmp.Or(first.profile.Angles.Format, format) {
			continue
		}
		raw, heeded, lacking := read(match.Angles{Format: format})
		if err = lacking; err != nil {
			continue
		}
		if heeded {
			src.format, src.raw, src.cameras[0] = format, raw, raw
		}
		for i := 1; i < len(src.cameras) && src.format == "quaternion" && err == nil; i++ {
			src.cameras[i], _, err = read(match.Angles{Format: format, CameraForward: cameraAxes[2*i]})
		}
		break
	}
	if err != nil {
		return nil, fmt.Errorf("reading it again: %w", err)
	}
	return src, nil
}

func (src *source) read(profile *match.Profile) (*match.Match, error) {
	return importers.ReadMatch(src.file, src.file.Size(), match.Profiles{profile.Game: profile})
}

var cameraAxes = []string{"+x", "-x", "+y", "-y", "+z", "-z"}

// hasAngles reports whether views are a yaw and a pitch.
func (src *source) hasAngles() bool { return src.format == "" || src.format == "euler" }

// views returns where the shooter of each hit looks under a profile.
func (src *source) views(profile *match.Profile) func(hit int) sight.Angles {
	c, raw, way := profile.Converter(), src.raw, 1.0
	if src.format == "quaternion" {
		// A camera that is not turned looks along its own forward axis.
		yaw, pitch, _ := c.Quaternion(0, 0, 0, 1, 0)
		ahead := c.Inverse().Point(narrow(sight.Angles{Yaw: float64(yaw), Pitch: float64(pitch)}.Forward()))
		axis := slices.Index(ahead[:], slices.MaxFunc(ahead[:], func(a, b float32) int { return cmp.Compare(a*a, b*b) }))
		raw, way = src.cameras[axis], float64(ahead[axis])
	}
	return func(hit int) sight.Angles {
		v := raw.view(hit)
		yaw, pitch := c.Euler(v.Yaw, v.Pitch)
		if !src.hasAngles() {
			to := v.Forward()
			yaw, pitch, _ = c.Vector(way*to.X, way*to.Y, way*to.Z, 0)
		}
		return sight.Angles{Yaw: float64(yaw), Pitch: float64(pitch)}
	}
}

// angleChoices lists the ways in which the file's views may be meant, the one in force first.
func (src *source) angleChoices(current match.Angles) []match.Angles {
	all := []match.Angles{current}
	vary := func(setting func(*match.Angles) *string, values ...string) {
		for _, a := range all {
			for _, value := range values {
				if other := a; *setting(&other) != value {
					*setting(&other) = value
					all = append(all, other)
				}
			}
		}
	}
	if src.hasAngles() {
		vary(func(a *match.Angles) *string { return &a.Unit }, "degrees", "radians")
		vary(func(a *match.Angles) *string { return &a.PitchPositive }, "down", "up")
		vary(func(a *match.Angles) *string { return &a.YawPositive }, "left", "right")
		vary(func(a *match.Angles) *string { return &a.YawZero }, "forward", "left", "back", "right")
	} else if src.format == "quaternion" {
		vary(func(a *match.Angles) *string { return &a.CameraForward }, cameraAxes...)
	}
	return all
}

// reread returns the match as it would be under other settings.
func (src *source) reread(first *subject, to settings) (m *match.Match, err error) {
	if profile := to.over(*first.profile); src.format == "" {
		m = clone(first.match)
		profile.Converter().Import(m)
	} else if m, err = src.read(profile); err != nil {
		return nil, err
	}
	if to.tickRate != m.TickRate {
		for p := range m.Players {
			for i := range m.Players[p].Track.Time {
				m.Players[p].Track.Time[i] *= m.TickRate / to.tickRate
			}
		}
		for i := range m.Events {
			m.Events[i].Time *= m.TickRate / to.tickRate
		}
	}
	m.Map, m.TickRate = to.mapName, to.tickRate
	return m, nil
}

// clone copies what a change of settings alters.
func clone(m *match.Match) *match.Match {
	c := *m
	c.Players, c.Events = slices.Clone(m.Players), slices.Clone(m.Events)
	for p := range c.Players {
		t := &c.Players[p].Track
		t.Time = slices.Clone(t.Time)
		for _, column := range []*match.Numbers{&t.X, &t.Y, &t.Z, &t.Yaw, &t.Pitch, &t.EyeHeight} {
			*column = slices.Clone(*column)
		}
	}
	return &c
}
