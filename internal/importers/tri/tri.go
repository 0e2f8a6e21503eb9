// Package tri reads the .tri meshes of the awpy toolkit: nine little-endian
// float32 for each triangle, and no header.
package tri

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"io"
	"math"

	"github.com/hindsight-anticheat/hindsight/match"
)

const recordSize = 9 * 4 // bytes

// Count returns how many triangles a file has, and stops once they are past the limit.
func Count(r io.Reader) int {
	size, _ := io.CopyN(io.Discard, r, recordSize*(match.MaxTriangles+1)) // Read names any damage
	return int(size / recordSize)
}

// Read reads a mesh.
func Read(r io.Reader) (*match.Mesh, error) {
	var (
		mesh   match.Mesh
		record [recordSize]byte
	)
	for buffered := bufio.NewReader(r); ; {
		n, err := io.ReadFull(buffered, record[:])
		switch number := len(mesh.Triangles) + 1; {
		case err == io.EOF:
			return &mesh, nil
		case err != nil:
			return nil, fmt.Errorf("triangle %d is cut short after %d of %d bytes: %w", number, n, len(record), err)
		case number > match.MaxTriangles:
			return nil, fmt.Errorf("the mesh is over the limit of %d triangles", match.MaxTriangles)
		}
		var t match.Triangle
		for i := range 9 {
			v := math.Float32frombits(binary.LittleEndian.Uint32(record[4*i:]))
			if !(math.Abs(float64(v)) <= match.MaxMagnitude) {
				return nil, fmt.Errorf("triangle %d has the coordinate %g", len(mesh.Triangles)+1, v)
			}
			t[i/3][i%3] = v
		}
		mesh.Triangles = append(mesh.Triangles, t)
	}
}
