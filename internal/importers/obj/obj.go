// Package obj reads Wavefront .obj meshes: their vertices, their faces of any
// size, and the names of their objects and groups.
package obj

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/hindsight-anticheat/hindsight/match"
)

// maxCorners bounds one face, whose cutting takes quadratic time or worse.
const maxCorners = 1024

// Read reads a mesh. Its errors name the line.
func Read(r io.Reader) (*match.Mesh, error) {
	var b builder
	lines := bufio.NewScanner(transform.NewReader(r, unicode.BOMOverride(transform.Nop)))
	number, carried := 0, ""
	for lines.Scan() {
		number++
		line, _, _ := strings.Cut(carried+lines.Text(), "#")
		if line, continues := strings.CutSuffix(line, `\`); continues && len(line) < bufio.MaxScanTokenSize {
			carried = line + " "
			continue
		}
		carried = ""
		if err := b.statement(strings.Fields(line)); err != nil {
			return nil, fmt.Errorf("line %d: %w", number, err)
		}
	}
	if err := lines.Err(); err != nil {
		return nil, fmt.Errorf("line %d: %w", number+1, err)
	}
	b.endPart()
	return &b.mesh, nil
}

type builder struct {
	mesh     match.Mesh
	vertices []match.Point
	corners  []match.Point
	part     match.Part
}

func (b *builder) statement(words []string) error {
	if len(words) == 0 {
		return nil
	}
	switch words[0] {
	case "v":
		return b.vertex(words[1:])
	case "f":
		return b.face(words[1:])
	case "o", "g":
		b.endPart()
		b.part = match.Part{Name: strings.Join(words[1:], " "), Start: len(b.mesh.Triangles)}
	}
	return nil
}

func (b *builder) endPart() {
	if b.part.End = len(b.mesh.Triangles); b.part.Name != "" && b.part.End > b.part.Start {
		b.mesh.Parts = append(b.mesh.Parts, b.part)
	}
}

func (b *builder) vertex(words []string) error {
	var p match.Point
	if len(words) < len(p) {
		return errors.New("a vertex needs three coordinates")
	}
	if len(b.vertices) == 3*match.MaxTriangles {
		return fmt.Errorf("the mesh is over the limit of %d vertices", len(b.vertices))
	}
	for axis := range p {
		// Exporters that follow the machine's locale write decimal commas.
		v, err := strconv.ParseFloat(strings.Replace(words[axis], ",", ".", 1), 32)
		if err != nil || !(math.Abs(v) <= match.MaxMagnitude) {
			return fmt.Errorf("the coordinate %.40q is not a usable number", words[axis])
		}
		p[axis] = float32(v)
	}
	b.vertices = append(b.vertices, p)
	return nil
}

func (b *builder) face(words []string) error {
	if len(words) < 3 || len(words) > maxCorners {
		return fmt.Errorf("a face needs from 3 to %d corners, not %d", maxCorners, len(words))
	}
	if len(b.mesh.Triangles)+len(words)-2 > match.MaxTriangles {
		return fmt.Errorf("the mesh is over the limit of %d triangles", match.MaxTriangles)
	}
	b.corners = b.corners[:0]
	for _, word := range words {
		vertex, _, _ := strings.Cut(word, "/")
		i, err := strconv.Atoi(vertex)
		if i < 0 { // counted back from the latest vertex
			i += len(b.vertices) + 1
		}
		if err != nil || i < 1 || i > len(b.vertices) {
			return fmt.Errorf("the corner %.40q is not one of the %d vertices so far", word, len(b.vertices))
		}
		b.corners = append(b.corners, b.vertices[i-1])
	}
	b.mesh.Triangles = appendPolygon(b.mesh.Triangles, b.corners)
	return nil
}
