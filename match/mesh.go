package match

// A Point is X, Y and Z.
type Point [3]float32

// A Triangle blocks sight from both sides.
type Triangle [3]Point

// A Mesh is the surfaces of a map that block sight.
type Mesh struct {
	Triangles []Triangle
	// Parts name the runs of triangles that [Open] and [Close] events can
	// refer to. Several runs may share a name.
	Parts []Part
}

// A Part is the named run Triangles[Start:End] of a [Mesh].
type Part struct {
	Name       string
	Start, End int
}
