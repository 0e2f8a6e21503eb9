// Package assets keeps what a studio uploads about its games: profiles, maps,
// baselines and modules. Their bytes are on NATS by content, where the game backend
// cannot reach and retention does not look, and their history is in Postgres.
//
// Nothing here parses a file. An analyzer checks each one before it is used.
package assets

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"maps"
	"path"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/importers/meshname"
	"github.com/hindsight-anticheat/hindsight/internal/refusal"
)

// A Kind says what an asset is.
type Kind string

// The kinds of asset.
const (
	Profile  Kind = "profile"
	Map      Kind = "map"
	Baseline Kind = "baseline"
	Module   Kind = "module"
)

// MaxSize is the largest file of any kind, in bytes.
const MaxSize = 1 << 30

// maxSizes are in bytes, and far above any real file.
var maxSizes = map[Kind]int64{Profile: 1 << 20, Baseline: 1 << 20, Module: 64 << 20, Map: MaxSize}

// MaxSize is the largest file of the kind, in bytes.
func (k Kind) MaxSize() int64 { return maxSizes[k] }

func (k Kind) check() error {
	if k != "" && k.MaxSize() == 0 {
		return invalid("kind must be profile, map, baseline or module")
	}
	return nil
}

// A State says how far an upload has come.
type State string

// An upload is being checked until an analyzer finds it ready, or refuses it.
const (
	Checking State = "checking"
	Ready    State = "ready"
	Refused  State = "refused"
)

// An Asset is one uploaded version.
type Asset struct {
	ID   int64 `json:"id"`
	Kind Kind  `json:"kind"`
	// Game and Name may be empty unless it is ready. Name is a map's in lower case, or the game
	// version that a module simulates.
	Game string `json:"game"`
	Name string `json:"name"`
	// File is what the uploader called it.
	File   string `json:"file"`
	SHA256 string `json:"sha256"`
	Size   int64  `json:"size"`
	State  State  `json:"state"`
	// Reason says why it was refused, and Summary what is in one that is ready.
	Reason  string `json:"reason,omitempty"`
	Summary string `json:"summary,omitempty"`
	// Current means that analyzers use it.
	Current    bool      `json:"current"`
	UploadedBy string    `json:"uploaded_by"`
	UploadedAt time.Time `json:"uploaded_at"`
}

// Title names the asset in a sentence.
func (a Asset) Title() string {
	switch {
	case a.Game == "":
		return "the " + string(a.Kind)
	case a.Name == "":
		return fmt.Sprintf("the %s of %s", a.Kind, a.Game)
	}
	return fmt.Sprintf("the %s %s of %s", a.Kind, a.Name, a.Game)
}

// maxName, in bytes, is the limit of the ids in a match.
const maxName = 256

var kindsByEnding = map[string]Kind{".toml": Profile, ".json": Baseline, ".wasm": Module}

// Endings lists all that an asset's file may end in.
func Endings() []string {
	return slices.Concat(slices.Sorted(maps.Keys(kindsByEnding)), meshname.Formats, meshname.Packings)
}

// Identify completes what an uploader says of a file, which is any of File, Kind,
// Game and Name, from the file's name and its first bytes.
func (a *Asset) Identify(content io.ReaderAt) error {
	a.File = a.File[strings.LastIndexAny(a.File, `/\`)+1:]
	if err := cmp.Or(a.Kind.check(), checkName("the file's name", a.File), checkName("game", a.Game), checkName("name", a.Name)); err != nil {
		return err
	}
	mesh, notMesh := meshname.Parse(a.File)
	isMap, formats := notMesh == nil, strings.Join(meshname.Formats, ", ")
	if isMap {
		a.Kind = cmp.Or(a.Kind, Map)
	}
	switch a.Kind = cmp.Or(a.Kind, kindsByEnding[strings.ToLower(path.Ext(a.File))], sniff(content)); {
	case a.Kind == "":
		return invalid("the file is of no known kind: a profile ends in .toml, a baseline in .json, a module in .wasm, and a map in one of %s", formats)
	case a.Kind != Map && a.Name != "":
		return invalid("only a map takes a name")
	case a.Kind != Map:
		return nil
	case !isMap:
		return invalid("a map's file name must tell its format by ending in one of %s", formats)
	case a.Game == "":
		return invalid("a map does not say which game it is of, so name the game")
	}
	if a.Name = strings.ToLower(cmp.Or(a.Name, mesh.Map)); a.Name == "" {
		return invalid("the map needs a name")
	}
	return nil
}

func sniff(content io.ReaderAt) Kind {
	head, _ := io.ReadAll(io.NewSectionReader(content, 0, 8<<10)) // what cannot be read is of no kind
	switch {
	case bytes.HasPrefix(head, []byte("\x00asm")):
		return Module
	case bytes.HasPrefix(head, []byte("glTF")):
		return Map
	case bytes.Contains(head, []byte(`"norms"`)):
		return Baseline
	case bytes.Contains(head, []byte(`game = `)):
		return Profile
	}
	return ""
}

func checkName(what, name string) error {
	if len(name) > maxName || !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl) {
		return invalid("%s must be UTF-8 without control characters, of at most %d bytes", what, maxName)
	}
	return nil
}

func invalid(format string, args ...any) error {
	return refusal.New(cases.ErrInvalid, format, args...)
}
