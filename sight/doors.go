package sight

import (
	"slices"

	"github.com/hindsight-anticheat/hindsight/match"
)

// doorSwing is the seconds, either side of its events, for which a part of the
// map counts as open: it takes time to move.
const doorSwing = 1

// doors are the parts of a map that a match opens. Parts may lie within one
// another, so the mesh is cut wherever one starts or ends.
type doors struct {
	cuts []int
	// openings holds, for each cut, those of the triangles just before it.
	openings [][]*match.Opening
	unknown  []string
}

func newDoors(openings []match.Opening) doors {
	var d doors
	for _, o := range openings {
		if len(o.Parts) == 0 {
			d.unknown = append(d.unknown, o.Name)
		}
		for _, p := range o.Parts {
			d.cuts = append(d.cuts, p.Start, p.End)
		}
	}
	slices.Sort(d.cuts)
	d.cuts = slices.Compact(d.cuts)
	d.openings = make([][]*match.Opening, len(d.cuts)+1)
	for i := range openings {
		for _, p := range openings[i].Parts {
			for cut := d.cutAfter(p.Start); cut < d.cutAfter(p.End); cut++ {
				d.openings[cut] = append(d.openings[cut], &openings[i])
			}
		}
	}
	return d
}

func (d *doors) cutAfter(triangle int) int {
	cut, _ := slices.BinarySearch(d.cuts, triangle+1)
	return cut
}

// openAt returns the test for whether a triangle of the mesh may be open at a
// time, or nil if none ever is.
func (d *doors) openAt(time float64) opening {
	if len(d.cuts) == 0 {
		return nil
	}
	return func(triangle int32) bool {
		for _, o := range d.openings[d.cutAfter(int(triangle))] {
			before, _ := slices.BinarySearch(o.Times, time-doorSwing)
			after, _ := slices.BinarySearch(o.Times, time+doorSwing)
			if before%2 == 1 || before != after {
				return true
			}
		}
		return false
	}
}

// UnknownParts returns the names in the match's open and close events that no
// part of the map has. Such a door never opens, if it is in the mesh at all.
func (s *Scene) UnknownParts() []string { return s.doors.unknown }
