package obj

import (
	"slices"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/hindsight-anticheat/hindsight/match"
)

// appendPolygon cuts a face into triangles by clipping ears, and uses up
// corners. A fan would be simpler, but would wall up the doorway in a concave
// face, and so turn a plain sighting into wall-tracking.
func appendPolygon(triangles []match.Triangle, corners []match.Point) []match.Triangle {
	var normal r3.Vec
	for i := 2; i < len(corners); i++ {
		normal = r3.Add(normal, turn(corners[0], corners[i-1], corners[i]))
	}
	for i, tried := 0, 0; len(corners) > 3; {
		n := len(corners)
		ear := match.Triangle{corners[i%n], corners[(i+1)%n], corners[(i+2)%n]}
		// A face that crosses itself may have no ear at all.
		if tried < n && !isEar(ear, corners, normal) {
			i, tried = i+1, tried+1
			continue
		}
		triangles = append(triangles, ear)
		tip := (i + 1) % n
		corners, i, tried = slices.Delete(corners, tip, tip+1), max(tip-1, 0), 0
	}
	return append(triangles, match.Triangle(corners))
}

// isEar reports whether t bends the way its polygon does and holds no other corner.
func isEar(t match.Triangle, corners []match.Point, normal r3.Vec) bool {
	left := func(a, b, c match.Point) bool { return r3.Dot(turn(a, b, c), normal) >= 0 }
	return left(t[0], t[1], t[2]) && !slices.ContainsFunc(corners, func(p match.Point) bool {
		return !slices.Contains(t[:], p) && left(t[0], t[1], p) && left(t[1], t[2], p) && left(t[2], t[0], p)
	})
}

func turn(a, b, c match.Point) r3.Vec {
	from := func(p match.Point) r3.Vec {
		return r3.Vec{X: float64(p[0] - a[0]), Y: float64(p[1] - a[1]), Z: float64(p[2] - a[2])}
	}
	return r3.Cross(from(b), from(c))
}
