// Package obj reads Wavefront .obj meshes: their vertices, their faces of any
// size, and the names of their objects, groups and materials.
package obj

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/hindsight-anticheat/hindsight/match"
)

// maxCorners bounds one face, whose cutting takes quadratic time or worse.
const maxCorners = 1024

// maxNames bounds the runs of objects, groups and materials, since one line can
// name thousands of groups.
const maxNames = 2_000_000

// Count returns how many triangles a file has at least, many times faster than
// [Read], and stops once they are past the limit.
func Count(r io.Reader) (triangles int) {
	for lines := bufio.NewScanner(r); triangles <= match.MaxTriangles && lines.Scan(); {
		if face, ok := bytes.CutPrefix(lines.Bytes(), []byte("f ")); ok && !bytes.ContainsAny(face, `#\`) {
			corners := 0
			for range bytes.FieldsSeq(face) {
				corners++
			}
			triangles += max(corners-2, 0)
		}
	}
	return triangles
}

// Read reads a mesh. Its errors name the line.
func Read(r io.Reader) (*match.Mesh, error) {
	var b builder
	// The blank line ends a last statement that asks to be continued.
	text := io.MultiReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), strings.NewReader("\n\n"))
	lines := bufio.NewScanner(text)
	number, carried := 0, ""
	for lines.Scan() {
		number++
		line, _, _ := strings.Cut(carried+lines.Text(), "#")
		if line, continues := strings.CutSuffix(strings.TrimSpace(line), `\`); continues && len(line) < bufio.MaxScanTokenSize {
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
	b.setObject(nil)
	b.turn(&b.material, &b.mesh.Materials, nil)
	return &b.mesh, nil
}

type builder struct {
	mesh                    match.Mesh
	vertices                []match.Point
	corners                 []match.Point
	object, group, material run
}

// A run is the triangles so far that have some names.
type run struct {
	names []string
	start int
}

func (b *builder) statement(words []string) error {
	if len(words) == 0 {
		return nil
	}
	switch keyword, rest := words[0], words[1:]; keyword {
	case "v":
		return b.vertex(rest)
	case "f":
		return b.face(rest)
	case "o":
		b.setObject(oneName(rest))
	case "g":
		// Several words are several groups by the format, but one name to some exporters.
		b.turn(&b.group, &b.mesh.Parts, slices.Compact(append(oneName(rest), rest...)))
	case "usemtl":
		b.turn(&b.material, &b.mesh.Materials, oneName(rest))
	}
	if len(b.mesh.Parts)+len(b.mesh.Materials) > maxNames {
		return fmt.Errorf("the mesh is over the limit of %d names", maxNames)
	}
	return nil
}

func oneName(words []string) []string {
	if len(words) == 0 {
		return nil
	}
	return []string{strings.Join(words, " ")}
}

// setObject also ends the group, which lies within the object before.
func (b *builder) setObject(names []string) {
	b.turn(&b.group, &b.mesh.Parts, nil)
	b.turn(&b.object, &b.mesh.Parts, names)
}

// turn adds a run to those that are done, and starts the next.
func (b *builder) turn(r *run, done *[]match.Part, next []string) {
	end := len(b.mesh.Triangles)
	if end > r.start {
		for _, name := range r.names {
			*done = append(*done, match.Part{Name: name, Start: r.start, End: end})
		}
	}
	*r = run{next, end}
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
