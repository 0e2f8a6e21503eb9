// Package tables reads a match from match.json, ticks.csv and events.csv, the
// way in for any game that can log positions and view angles.
package tables

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/klauspost/compress/zip"

	"github.com/hindsight-anticheat/hindsight/internal/importers/unpack"
	"github.com/hindsight-anticheat/hindsight/match"
)

// The files of a match.
const (
	HeaderFile = "match.json"
	TicksFile  = "ticks.csv"
	EventsFile = "events.csv"
)

// Role returns which of a match's files has the given name, or "". Letter case
// and a compression suffix make no difference.
func Role(name string) string {
	name = strings.ToLower(name)
	for _, suffix := range []string{".gz", ".zst", ".bz2"} {
		name = strings.TrimSuffix(name, suffix)
	}
	switch name = strings.Replace(name, ".tsv", ".csv", 1); name {
	case HeaderFile, TicksFile, EventsFile:
		return name
	}
	return ""
}

// Read reads the match in a zip. Its errors name the file, the row and the cause.
func Read(r io.ReaderAt, size int64, profiles match.Profiles) (*match.Match, error) {
	archive, err := zip.NewReader(r, size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // no name is ever used as a path
		return nil, errors.New("the zip is cut short or damaged: its list of files cannot be read")
	}
	files, err := findFiles(archive)
	if err != nil {
		return nil, err
	}
	in := &importer{profiles: profiles, labels: map[string]match.Label{}, ignored: map[string][]string{}}
	for _, step := range []struct {
		role string
		read func(io.Reader) error
	}{
		{HeaderFile, in.readHeader},
		{TicksFile, in.readTicks},
		{EventsFile, in.readEvents},
	} {
		if file := files[step.role]; file != nil {
			if err := readFile(file, step.read); err != nil {
				return nil, fmt.Errorf("%s: %w", path.Base(file.Name), err)
			}
		}
	}
	if in.samples == 0 && len(in.match.Events) == 0 {
		return nil, fmt.Errorf("the match is empty: neither %s nor %s has a row", TicksFile, EventsFile)
	}
	in.warn()
	return &in.match, nil
}

// findFiles picks the match's files by role, from whichever folder of the zip
// holds them.
func findFiles(archive *zip.Reader) (map[string]*zip.File, error) {
	files := map[string]*zip.File{}
	for _, f := range archive.File {
		name := strings.ReplaceAll(f.Name, `\`, "/") // as older Windows tools write it
		role := Role(path.Base(name))
		if role == "" || strings.Contains(name, "__MACOSX/") {
			continue
		}
		if other := files[role]; other != nil {
			return nil, fmt.Errorf("there is both %q and %q, but a file holds one match", other.Name, f.Name)
		}
		files[role] = f
	}
	if files[HeaderFile] == nil {
		return nil, fmt.Errorf("there is no %s", HeaderFile)
	}
	if len(files) == 1 {
		return nil, fmt.Errorf("there is neither %s nor %s", TicksFile, EventsFile)
	}
	return files, nil
}

func readFile(file *zip.File, read func(io.Reader) error) error {
	if file.UncompressedSize64 > uint64(unpack.MaxSize) {
		return unpack.ErrTooLarge
	}
	if file.Flags&1 != 0 {
		return errors.New("it is encrypted; zip it without a password")
	}
	packed, err := file.Open()
	if err != nil {
		return err
	}
	defer packed.Close()
	contents, err := unpack.Open(packed)
	if err != nil {
		return err
	}
	defer contents.Close()
	return read(asUTF8(contents))
}

// An importer holds the match while its files are read.
type importer struct {
	profiles match.Profiles
	profile  *match.Profile
	match    match.Match
	players  map[string]int
	teams    map[string]bool
	labels   map[string]match.Label
	samples  int
	// ignored lists, under the start of their warning, the names left out.
	ignored map[string][]string
}

// maxNamed is how many names one warning spells out.
const maxNamed = 20

// ignore notes that a name was left out of the analysis.
func (in *importer) ignore(what, name string) {
	names := in.ignored[what]
	if len(names) > maxNamed {
		return
	}
	if name = quote(name); !slices.Contains(names, name) {
		in.ignored[what] = append(names, name)
	}
}

func (in *importer) warn() {
	for _, what := range slices.Sorted(maps.Keys(in.ignored)) {
		names := in.ignored[what]
		if len(names) > maxNamed {
			names[maxNamed] = "and more"
		}
		in.match.Warnings = append(in.match.Warnings, what+": "+strings.Join(names, ", "))
	}
}

// quote shows a file's own text in a message, short and inert.
func quote(text string) string { return fmt.Sprintf("%.60q", text) }
