// Package importers finds match files and meshes, tells their formats apart,
// and hands each to the package below that reads it.
package importers

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/hindsight-anticheat/hindsight/internal/importers/tables"
	"github.com/hindsight-anticheat/hindsight/match"
)

// ReadMatch reads a match in any outside format, which it tells by content.
func ReadMatch(r io.ReaderAt, size int64, profiles match.Profiles) (*match.Match, error) {
	head, err := io.ReadAll(io.NewSectionReader(r, 0, min(size, 16)))
	switch {
	case err != nil:
		return nil, err
	case size == 0:
		return nil, errors.New("the file is empty")
	case bytes.HasPrefix(head, []byte("PK")):
		return tables.Read(r, size, profiles)
	}
	return nil, fmt.Errorf("the format is unknown: the file starts with %q, and a match is an .hsr replay, or a zip or a folder of %s, %s and %s",
		head, tables.HeaderFile, tables.TicksFile, tables.EventsFile)
}
