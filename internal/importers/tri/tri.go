// Package tri reads the .tri meshes of the awpy toolkit: nine little-endian
// float32 for each triangle, and no header.
package tri

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"

	"github.com/hindsight-anticheat/hindsight/match"
)

const recordSize = 9 * 4 // bytes

// Count returns how many triangles a file has, and stops once they are past the limit.
func Count(r io.Reader) int {
	size, _ := io.CopyN(io.Discard, r, recordSize*(match.MaxTriangles+1)) // Read names any damage
	return int(size / recordSize)
}

// batch is how many triangles are read at once.
const batch = 1024

// Read reads a mesh.
func Read(r io.Reader) (*match.Mesh, error) {
	var batches [][]match.Triangle
	for records, before := make([]byte, batch*recordSize), 0; ; before += batch {
		n, err := fill(r, records)
		triangles := make([]match.Triangle, n/recordSize)
		if err := decode(triangles, records, before); err != nil {
			return nil, err
		}
		batches = append(batches, triangles)
		switch left := n % recordSize; {
		case errors.Is(err, io.EOF) && left == 0:
			return &match.Mesh{Triangles: slices.Concat(batches...)}, nil
		case errors.Is(err, io.EOF):
			err = io.ErrUnexpectedEOF
			fallthrough
		case err != nil:
			return nil, fmt.Errorf("triangle %d is cut short after %d of %d bytes: %w", before+len(triangles)+1, left, recordSize, err)
		}
	}
}

// fill is [io.ReadFull], but leaves the reader's own error as it is.
func fill(r io.Reader, p []byte) (n int, err error) {
	for n < len(p) && err == nil {
		var more int
		more, err = r.Read(p[n:])
		n += more
	}
	return n, err
}

// decode fills in the triangles, which have so many before them in the file.
func decode(triangles []match.Triangle, records []byte, before int) error {
	for i := range triangles {
		if before+i >= match.MaxTriangles {
			return fmt.Errorf("the mesh is over the limit of %d triangles", match.MaxTriangles)
		}
		record := records[i*recordSize:][:recordSize]
		for k := range 9 {
			v := math.Float32frombits(binary.LittleEndian.Uint32(record[4*k:]))
			if !(v >= -match.MaxMagnitude && v <= match.MaxMagnitude) {
				return fmt.Errorf("triangle %d has the coordinate %g", before+i+1, v)
			}
			triangles[i][k/3][k%3] = v
		}
	}
	return nil
}
