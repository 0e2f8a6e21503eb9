package importers

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"

	"github.com/hindsight-anticheat/hindsight/internal/importers/cs2"
	"github.com/hindsight-anticheat/hindsight/internal/importers/mvd"
	"github.com/hindsight-anticheat/hindsight/internal/importers/tables"
	"github.com/hindsight-anticheat/hindsight/internal/importers/unpack"
	"github.com/hindsight-anticheat/hindsight/match"
)

// demoFormats are what games write themselves. Each is known by its first
// demoHead bytes, and read as a stream.
var demoFormats = []demoFormat{
	{cs2.Is, cs2.Read},
	{mvd.Is, mvd.Read},
}

const demoHead = 4 << 10

// demoSuffixes pick demos out of a folder or an archive.
var demoSuffixes = []string{".dem", ".mvd"}

type demoFormat struct {
	is   func(head []byte) bool
	read func(io.Reader) (*match.Match, error)
}

func demoFormatOf(source *unpack.Source) *demoFormat {
	head, _ := source.Head(demoHead) // reading it meets the error again
	for i, format := range demoFormats {
		if format.is(head) {
			return &demoFormats[i]
		}
	}
	return nil
}

func isDemo(source *unpack.Source) bool { return demoFormatOf(source) != nil }

// readDemo names the match after the hash of the unpacked bytes. A demo has no id,
// and this one stays the same however the file is packed or named.
func readDemo(source *unpack.Source, _ tables.Profiles) (*match.Match, error) {
	contents, err := source.Open()
	if err != nil {
		return nil, err
	}
	defer contents.Close()
	digest := sha256.New()
	m, err := demoFormatOf(source).read(io.TeeReader(contents, digest))
	if err != nil {
		return nil, err
	}
	if _, err := io.Copy(digest, contents); err != nil && !errors.Is(err, io.ErrUnexpectedEOF) {
		return nil, fmt.Errorf("the file cannot be unpacked: %w", err)
	}
	m.ID = hex.EncodeToString(digest.Sum(nil))
	return m, nil
}
