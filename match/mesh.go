package match

// A Point is X, Y and Z.
type Point [3]float32

// A Triangle blocks sight from both sides.
type Triangle [3]Point

// A Mesh is the surfaces of a map that block sight.
type Mesh struct {
	Triangles []Triangle
	// Parts name the runs of triangles that [Open] and [Close] events can
	// refer to. Several runs may share a name, and one may lie within another.
	Parts []Part
	// Materials name the runs of triangles by what they are made of.
	Materials []Part
	// GLTF is set while the mesh is as a glTF file has it. That format alone says
	// which way is up.
	GLTF bool
}

// A Part is the named run Triangles[Start:End] of a [Mesh].
type Part struct {
	Name       string
	Start, End int
}
