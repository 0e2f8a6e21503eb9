package frames

import (
	"compress/gzip"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"io"
	"math"
	"sync"

	"github.com/hindsight-anticheat/hindsight/internal/frames/reduce"
	"github.com/hindsight-anticheat/hindsight/match"
)

// triangleBudget is what a laptop's built-in graphics draw several times a frame.
const triangleBudget = 200_000

const meshMagic, meshVersion = "HSMS", 1

// A Mesh is a map as the viewer draws it.
type Mesh struct {
	// Packed is the file under gzip, and SHA256 the digest of that.
	Packed                     []byte
	SHA256                     string
	Triangles, SourceTriangles int
	// parts are those of the source.
	parts []match.Part
}

// NewMesh encodes a map. One that is over the budget is first reduced, and its
// vertices rounded to about a thousandth of a body's width.
func NewMesh(ctx context.Context, source *match.Mesh, bodyWidth float64) (*Mesh, error) {
	step := 0.0
	if len(source.Triangles) > triangleBudget {
		// A power of two leaves a float's last bits zero, and those pack to nothing.
		step = math.Exp2(math.Floor(math.Log2(bodyWidth * lengthShare)))
	}
	surface := reduce.Weld(source, step)
	if err := surface.Reduce(ctx, triangleBudget); err != nil {
		return nil, err
	}
	packed := Pack(encode(surface))
	digest := sha256.Sum256(packed)
	return &Mesh{packed, hex.EncodeToString(digest[:]), len(surface.Faces), len(source.Triangles), source.Parts}, nil
}

func encode(s *reduce.Surface) []byte {
	type run struct {
		Name  string `json:"name"`
		Start int    `json:"start"`
		End   int    `json:"end"`
	}
	runs := []run{}
	for _, part := range s.Parts() {
		runs = append(runs, run(part))
	}
	parts, _ := json.Marshal(runs) // texts and integers always encode
	file := []byte(meshMagic)
	for _, n := range []int{meshVersion, len(s.Vertices), len(s.Faces), len(parts)} {
		file = binary.LittleEndian.AppendUint32(file, uint32(n))
	}
	file, _ = binary.Append(file, binary.LittleEndian, s.Vertices) // both are of fixed size
	file, _ = binary.Append(file, binary.LittleEndian, s.Faces)
	return append(file, parts...)
}

// IsMesh reports whether a stored file is a [Mesh], and so tells nothing of any match.
func IsMesh(packed io.Reader) bool {
	var magic [len(meshMagic)]byte
	plain, err := gzip.NewReader(packed)
	if err == nil {
		_, err = io.ReadFull(plain, magic[:])
	}
	return err == nil && string(magic[:]) == meshMagic
}

// keptMeshes is several games' map pools, at about 2 MB each.
const keptMeshes = 64

// Meshes makes the mesh of each map once. The zero value is ready, and is safe for
// concurrent use.
type Meshes struct {
	// mu is held while a mesh is made, so that only one large map is in memory.
	mu   sync.Mutex
	made map[meshKey]*Mesh
}

type meshKey struct {
	version   string
	bodyWidth float64
}

// Get returns the mesh of a version of a map, and calls read only if that is new.
func (c *Meshes) Get(ctx context.Context, version string, read func() (*match.Mesh, error), bodyWidth float64) (*Mesh, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	key := meshKey{version, bodyWidth}
	if mesh := c.made[key]; mesh != nil {
		return mesh, nil
	}
	source, err := read()
	if err != nil {
		return nil, err
	}
	mesh, err := NewMesh(ctx, source, bodyWidth)
	if err != nil {
		return nil, err
	}
	if c.made == nil || len(c.made) == keptMeshes {
		c.made = map[meshKey]*Mesh{}
	}
	c.made[key] = mesh
	return mesh, nil
}
