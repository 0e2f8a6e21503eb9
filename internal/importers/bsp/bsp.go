// Package bsp reads the walls of a compiled Quake map: BSP version 29, and BSP2,
// which has wider indices for large maps.
//
// Only the world is read. Doors, lifts and the like are models of their own, and
// are left out because they move.
package bsp

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"

	"github.com/hindsight-anticheat/hindsight/match"
)

// maxSize is the most bytes in a map, all of which are held in memory. Multiplayer
// maps have a few million.
const maxSize = 512 << 20

// The lumps that hold geometry, by their place in the file's directory.
const (
	textureLump  = 2
	vertexLump   = 3
	texinfoLump  = 6
	faceLump     = 7
	edgeLump     = 12
	faceEdgeLump = 13
	modelLump    = 14
	headerSize   = 4 + 15*8
)

var le = binary.LittleEndian

// Read reads a map. Its textures' names become the mesh's materials.
func Read(r io.Reader) (*match.Mesh, error) {
	l, err := open(r)
	if err != nil {
		return nil, err
	}
	world := l.models.at(0)
	first, count := int32At(world, 56), int32At(world, 60)
	var mesh match.Mesh
	for i := first; i < first+count && l.err == nil; i++ {
		l.addFace(&mesh, l.faces.at(i))
	}
	if l.err != nil {
		return nil, l.err
	}
	return &mesh, nil
}

// A level is a map's lumps, and the first error in reading them.
type level struct {
	models, faces, faceEdges, edges, vertices, texinfos lump
	textures                                            []byte
	// indexSize is the bytes of an index in a face or an edge.
	indexSize int
	// triangles counts those of all faces so far, seen through or not.
	triangles int
	err       error
}

func open(r io.Reader) (*level, error) {
	var file bytes.Buffer
	if _, err := io.CopyN(&file, r, headerSize); errors.Is(err, io.EOF) {
		return nil, errors.New("the file is too short for a Quake map")
	} else if err != nil {
		return nil, err
	}
	l := &level{}
	switch version := file.Bytes()[:4]; string(version) {
	case "\x1d\x00\x00\x00":
		l.indexSize = 2
	case "BSP2", "2PSB":
		l.indexSize = 4
	case "\x1e\x00\x00\x00", "IBSP", "VBSP":
		return nil, errors.New("it is a map of Half-Life, Source, or Quake II or III; only the first Quake's are read")
	default:
		return nil, fmt.Errorf("it starts with %q, and a Quake map with version 29 or BSP2", version)
	}
	if _, err := io.Copy(&file, io.LimitReader(r, maxSize)); err != nil {
		return nil, err
	} else if file.Len() > maxSize {
		return nil, fmt.Errorf("the map is over the limit of %d MiB", maxSize>>20)
	}

	lumpAt := func(place int, record string, size int) lump {
		start, length := int32At(file.Bytes(), 4+8*place), int32At(file.Bytes(), 8+8*place)
		if start < 0 || length < 0 || length > file.Len()-start {
			l.fail("the map is cut short or damaged: its %s lump lies outside the file", record)
			start, length = 0, 0
		}
		return lump{level: l, record: record, size: size, data: file.Bytes()[start:][:length]}
	}
	l.models = lumpAt(modelLump, "model", 64)
	l.faces = lumpAt(faceLump, "face", 12+4*l.indexSize)
	l.faceEdges = lumpAt(faceEdgeLump, "face edge", 4)
	l.edges = lumpAt(edgeLump, "edge", 2*l.indexSize)
	l.vertices = lumpAt(vertexLump, "vertex", 12)
	l.texinfos = lumpAt(texinfoLump, "texinfo", 40)
	l.textures = lumpAt(textureLump, "texture", 1).data
	return l, l.err
}

func (l *level) fail(format string, args ...any) {
	if l.err == nil {
		l.err = fmt.Errorf(format, args...)
	}
}

// addFace adds a face as a fan, since every face is convex. Its record starts
// with a plane, a side, its first edge, its number of edges and its texinfo.
func (l *level) addFace(mesh *match.Mesh, face []byte) {
	n := l.indexSize
	firstEdge, corners := int32At(face, 2*n), l.indexAt(face, 2*n+4)
	// Faces may share edges, so a small file can describe a vast mesh.
	if l.triangles += max(corners, 3) - 2; corners < 0 || l.triangles > match.MaxTriangles {
		l.fail("the mesh is over the limit of %d triangles", match.MaxTriangles)
		return
	}
	texture, opaque := l.texture(l.texinfos.at(l.indexAt(face, 3*n+4)))
	if !opaque || corners < 3 {
		return
	}
	start := len(mesh.Triangles)
	hub, previous := l.corner(firstEdge), l.corner(firstEdge+1)
	for i := 2; i < corners && l.err == nil; i++ {
		next := l.corner(firstEdge + i)
		mesh.Triangles = append(mesh.Triangles, match.Triangle{hub, previous, next})
		previous = next
	}
	if last := len(mesh.Materials) - 1; last >= 0 && mesh.Materials[last].Name == texture {
		mesh.Materials[last].End = len(mesh.Triangles)
	} else {
		mesh.Materials = append(mesh.Materials, match.Part{Name: texture, Start: start, End: len(mesh.Triangles)})
	}
}

// corner returns where a face's edge starts. A negative edge runs backwards.
func (l *level) corner(faceEdge int) (p match.Point) {
	edge, end := int32At(l.faceEdges.at(faceEdge), 0), 0
	if edge < 0 {
		edge, end = -edge, l.indexSize
	}
	vertex := l.vertices.at(l.indexAt(l.edges.at(edge), end))
	for axis := range p {
		p[axis] = math.Float32frombits(le.Uint32(vertex[4*axis:]))
		if !(math.Abs(float64(p[axis])) <= match.MaxMagnitude) {
			l.fail("a vertex has the coordinate %g", p[axis])
		}
	}
	return p
}

// texture returns the name of a texinfo's texture, and whether it blocks sight.
// A map may leave its textures out, but still flags liquids and sky as unlit.
func (l *level) texture(texinfo []byte) (name string, opaque bool) {
	const unlit, nameSize = 1, 16
	if index := int32At(texinfo, 32); index >= 0 && index < len(l.textures)/4-1 && index < int32At(l.textures, 0) {
		if at := int32At(l.textures, 4+4*index); at >= 0 && at <= len(l.textures)-nameSize {
			name, _, _ = strings.Cut(string(l.textures[at:][:nameSize]), "\x00")
		}
	}
	if name == "" {
		return "", int32At(texinfo, 36)&unlit == 0
	}
	// A liquid's name starts with a star, and that of a fence with a brace.
	lower := strings.ToLower(name)
	return name, !strings.ContainsAny(name[:1], "*{") && !strings.HasPrefix(lower, "sky") && lower != "skip" && lower != "trigger"
}

func (l *level) indexAt(record []byte, offset int) int {
	if l.indexSize == 2 {
		return int(le.Uint16(record[offset:]))
	}
	return int32At(record, offset)
}

func int32At(record []byte, offset int) int { return int(int32(le.Uint32(record[offset:]))) }

// A lump is a run of records of one size.
type lump struct {
	level  *level
	record string
	size   int
	data   []byte
}

func (l lump) at(i int) []byte {
	if count := len(l.data) / l.size; i < 0 || i >= count {
		l.level.fail("the map is damaged: it refers to %s %d, and has %d", l.record, i, count)
		return make([]byte, l.size)
	}
	return l.data[i*l.size:][:l.size]
}
