// Package importers finds match files and meshes, tells their formats apart,
// and hands each to the package below that reads it.
package importers

import (
	"errors"
	"fmt"
	"io"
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
	read func(*unpack.Source, match.Profiles) (*match.Match, error)
}{
	{marked(0, "PK"), readZip},
	{marked(257, "ustar"), readTar},
	{marked(0, parquet.Magic), readTable},
	{tables.IsDemoTable, readTable},
}

// ReadMatch reads a match in any outside format, which it tells by content,
// inside gzip, zstd or bzip2 too.
func ReadMatch(r io.ReaderAt, size int64, profiles match.Profiles) (*match.Match, error) {
	source := unpack.NewSource("", r, size)
	head, err := source.Head(16)
	switch {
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
	return nil, fmt.Errorf("the format is unknown: the file starts with %q, and a match is an .hsr replay, a zip or a folder of %s, %s and %s, or the tables of demoparser2",
		head, tables.HeaderFile, tables.TicksFile, tables.EventsFile)
}

// marked knows a format by the bytes at an offset.
func marked(offset int, mark string) func(*unpack.Source) bool {
	return func(source *unpack.Source) bool {
		head, _ := source.Head(int64(offset + len(mark))) // a file too damaged to have the mark is of no format
		return len(head) > offset && strings.HasPrefix(string(head[offset:]), mark)
	}
}

func readZip(source *unpack.Source, profiles match.Profiles) (*match.Match, error) {
	file, err := source.File()
	if err != nil {
		return nil, fmt.Errorf("the file cannot be unpacked: %w", err)
	}
	defer file.Close()
	return tables.Read(file, file.Size(), profiles)
}

func readTar(source *unpack.Source, profiles match.Profiles) (*match.Match, error) {
	files, err := unpack.Tar(source)
	if err != nil {
		return nil, err
	}
	return tables.ReadFiles(files, profiles)
}

func readTable(source *unpack.Source, profiles match.Profiles) (*match.Match, error) {
	return tables.ReadFiles([]*unpack.Source{source}, profiles)
}
