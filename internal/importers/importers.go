// Package importers finds match files and meshes, tells their formats apart,
// and hands each to the package below that reads it.
package importers

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/hindsight-anticheat/hindsight/internal/importers/parquet"
	"github.com/hindsight-anticheat/hindsight/internal/importers/tables"
	"github.com/hindsight-anticheat/hindsight/internal/importers/unpack"
	"github.com/hindsight-anticheat/hindsight/match"
)

// formats are tried in order. Each is given its file unpacked, as a stream from
// [unpack.Source.Open] or whole from [unpack.Source.File].
var formats = []struct {
	is   func(*unpack.Source) bool
	read func(*unpack.Source, tables.Profiles) (*match.Match, error)
}{
	{marked(0, "PK"), readZip},
	{marked(257, "ustar"), readTar},
	{marked(0, parquet.Magic), readTable},
	{isDemo, readDemo},
	{tables.IsDemoTable, readTable},
}

// ReadMatch reads a match in any outside format, which it tells by content,
// inside gzip, zstd or bzip2 too.
func ReadMatch(r io.ReaderAt, size int64, profiles tables.Profiles) (*match.Match, error) {
	source := unpack.NewSource("", r, size)
	head, err := source.Head(16)
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, errors.New("the file is cut short before any of it can be unpacked")
	case err != nil:
		return nil, fmt.Errorf("the file cannot be unpacked: %w", err)
	case len(head) == 0:
		return nil, errors.New("the file is empty")
	}
	for _, format := range formats {
		if format.is(source) {
			return format.read(source, profiles)
		}
	}
	return nil, fmt.Errorf("the format is unknown: the file starts with %q, and a match is an .hsr replay, a demo of CS2 or QuakeWorld, a zip or a folder of %s, %s and %s, or the tables of demoparser2",
		head, tables.HeaderFile, tables.TicksFile, tables.EventsFile)
}

// marked knows a format by the bytes at an offset.
func marked(offset int, mark string) func(*unpack.Source) bool {
	return func(source *unpack.Source) bool {
		head, _ := source.Head(int64(offset + len(mark))) // a file too damaged to have the mark is of no format
		return len(head) > offset && strings.HasPrefix(string(head[offset:]), mark)
	}
}

func readZip(source *unpack.Source, profiles tables.Profiles) (*match.Match, error) {
	file, err := source.File()
	if err != nil {
		return nil, fmt.Errorf("the file cannot be unpacked: %w", err)
	}
	defer file.Close()
	files, err := unpack.Zip(file, file.Size())
	if err != nil {
		return nil, err
	}
	return readArchived(files, profiles)
}

func readTar(source *unpack.Source, profiles tables.Profiles) (*match.Match, error) {
	files, err := unpack.Tar(source)
	if err != nil {
		return nil, err
	}
	return readArchived(files, profiles)
}

// readArchived reads an archive's one demo, or else its tables.
func readArchived(files []*unpack.Source, profiles tables.Profiles) (*match.Match, error) {
	demos := slices.DeleteFunc(slices.Clone(files), func(f *unpack.Source) bool { return !hasSuffix(f.Name, demoSuffixes) })
	switch {
	case len(demos) > 1:
		return nil, fmt.Errorf("the archive holds %d demos, and a file is one match: unpack it first", len(demos))
	case len(demos) == 1 && isDemo(demos[0]):
		return readDemo(demos[0], profiles)
	}
	return tables.ReadFiles(files, profiles)
}

func readTable(source *unpack.Source, profiles tables.Profiles) (*match.Match, error) {
	return tables.ReadFiles([]*unpack.Source{source}, profiles)
}
