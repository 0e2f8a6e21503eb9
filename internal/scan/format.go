package scan

import (
	"crypto/sha256"
	"fmt"
	"io"

	"github.com/hindsight-anticheat/hindsight/internal/importers"
	"github.com/hindsight-anticheat/hindsight/internal/importers/inputlog"
	"github.com/hindsight-anticheat/hindsight/internal/importers/unpack"
	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/replay"
	"github.com/hindsight-anticheat/hindsight/resim/arena"
)

// A Format is the value of the --format flag.
type Format string

// The formats.
const (
	ByContent Format = ""
	InputLog  Format = "input-log"
)

func (f *Format) String() string { return string(*f) }

// Type names the flag's value in help.
func (*Format) Type() string { return "format" }

// Set parses the flag.
func (f *Format) Set(value string) error {
	if *f = Format(value); *f != ByContent && *f != InputLog {
		return fmt.Errorf("only %s is asked for by name", InputLog)
	}
	return nil
}

// Open opens a match as bytes that the analyzer knows by their content. An input
// log becomes the replay of one player in the arena.
func (f Format) Open(path string) (importers.File, error) {
	file, err := importers.Open(path)
	if err != nil || f == ByContent {
		return file, err
	}
	defer file.Close()
	digest := sha256.New()
	log, err := inputlog.Read(io.TeeReader(io.NewSectionReader(file, 0, file.Size()), digest), file.Size())
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return unpack.Spool(func(w io.Writer) error {
		return log.WriteReplay(w, replay.Header{
			MatchID: fmt.Sprintf("input-%.8x", digest.Sum(nil)), Scope: match.ScopeMatch,
			Game: arena.Name, GameVersion: arena.Version, Map: arena.Maps()[0], TickRate: arena.TickRate,
			Players:  []replay.Player{{ID: "player", Device: match.Mouse}},
			Warnings: []string{fmt.Sprintf("this is an input log of game version %q, played in the arena", log.GameVersion)},
		})
	})
}
