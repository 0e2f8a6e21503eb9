package sight

import (
	"bufio"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"

	"github.com/hindsight-anticheat/hindsight/match"
)

// A KnowledgeFile is what each player of a match could know of each enemy, as
// [Scene.WriteKnowledge] stored it. It is safe for concurrent use.
//
// Time is cut into cells of an eighth of a second. Numbers are little-endian:
//
//	4 bytes  "HSKN"
//	uint8    the version, 1
//	uint8    1 if the scene had a map, else 0
//	uint16   the number of players
//	uint32   the number of cells
//	float64  the second at which the first cell starts
//	uint32   for each player, where their block ends, from the start of the first
//	uint32   the CRC-32 (IEEE) of all of the above
//	         the blocks
//
// A block is a zlib stream that holds one viewer's knowledge of every player in
// turn, as runs that add up to the number of cells. A run is a uvarint: eight
// times its length, plus its [Knowledge], or plus 7 while the two are not living
// enemies. Players are in the match's order.
type KnowledgeFile struct {
	header knowledgeHeader
	blocks []*io.SectionReader
}

type knowledgeHeader struct {
	Magic   [4]byte
	Version uint8
	HasMap  bool
	Players uint16
	Cells   uint32
	Start   float64
}

var knowledgeMagic = [4]byte{'H', 'S', 'K', 'N'}

const (
	knowledgeVersion = 1
	knowledgeBits    = 3
	// noPair stands for knowledge between players who are not living enemies.
	noPair Knowledge = 1<<knowledgeBits - 1
	// maxCells is what the longest match has.
	maxCells = match.MaxSeconds/cell + 2
)

// OpenKnowledge reads the head of a file, and leaves the rest until it is asked for.
func OpenKnowledge(r io.ReaderAt, size int64) (*KnowledgeFile, error) {
	f, sum := new(KnowledgeFile), crc32.NewIEEE()
	head, h := io.TeeReader(io.NewSectionReader(r, 0, size), sum), &f.header
	switch err := binary.Read(head, binary.LittleEndian, h); {
	case err != nil:
		return nil, unreadable(err)
	case h.Magic != knowledgeMagic:
		return nil, errors.New("this is not a knowledge file")
	case h.Version != knowledgeVersion:
		return nil, fmt.Errorf("the knowledge file has version %d, and this program reads version %d", h.Version, knowledgeVersion)
	case h.Players > match.MaxPlayers || h.Cells > maxCells || tooCrowded(int(h.Players), int(h.Cells)):
		return nil, unreadable(fmt.Errorf("it claims %d players and %d cells, which is past the limits", h.Players, h.Cells))
	}
	ends := make([]uint32, h.Players)
	if err := binary.Read(head, binary.LittleEndian, ends); err != nil {
		return nil, unreadable(err)
	}
	computed, stored := sum.Sum32(), uint32(0)
	if err := binary.Read(head, binary.LittleEndian, &stored); err != nil {
		return nil, unreadable(err)
	}
	if stored != computed {
		return nil, unreadable(errors.New("its head fails its checksum"))
	}
	first, start := int64(binary.Size(h)+binary.Size(ends)+crc32.Size), int64(0)
	for _, end := range ends {
		if int64(end) < start || first+int64(end) > size {
			return nil, unreadable(errors.New("a block lies outside it"))
		}
		f.blocks, start = append(f.blocks, io.NewSectionReader(r, first+start, int64(end)-start)), int64(end)
	}
	return f, nil
}

func unreadable(cause error) error {
	if errors.Is(cause, io.EOF) {
		cause = io.ErrUnexpectedEOF
	}
	return fmt.Errorf("the knowledge file cannot be read: %w", cause)
}

// HasMap reports whether walls were taken into account. Without them, an enemy
// in the field of view is at least [Glimpsed], and never [Seen].
func (f *KnowledgeFile) HasMap() bool { return f.header.HasMap }

// A Spell is a time for which a viewer's knowledge of one enemy stays the same.
type Spell struct {
	Target int
	// The spell lasts from Start up to End, in seconds on the match's clock.
	Start, End float64
	Knowledge  Knowledge
}

// Window returns the viewer's spells that touch the time from one second to
// another, whole, by target and then by time. There are none while either player
// is dead or unrecorded, or for teammates. It reads only the viewer's own block.
func (f *KnowledgeFile) Window(viewer int, from, to float64) ([]Spell, error) {
	if viewer < 0 || viewer >= len(f.blocks) {
		return nil, fmt.Errorf("there is no player %d among the knowledge file's %d", viewer, len(f.blocks))
	}
	block, err := zlib.NewReader(io.NewSectionReader(f.blocks[viewer], 0, f.blocks[viewer].Size()))
	if err != nil {
		return nil, unreadable(err)
	}
	defer block.Close()
	var spells []Spell
	runs, cells := bufio.NewReader(block), uint64(f.header.Cells)
	for target := range f.blocks {
		for done := uint64(0); done < cells; {
			run, err := binary.ReadUvarint(runs)
			if err != nil {
				return nil, unreadable(err)
			}
			length, known := run>>knowledgeBits, Knowledge(run)&noPair
			if length == 0 || length > cells-done || known > Seen && known != noPair {
				return nil, unreadable(fmt.Errorf("player %d's block has an impossible run", viewer))
			}
			spell := Spell{target, f.header.Start + float64(done)*cell, f.header.Start + float64(done+length)*cell, known}
			if done += length; known != noPair && spell.End > from && spell.Start <= to {
				spells = append(spells, spell)
			}
		}
	}
	// Only at the end of the stream is its checksum compared.
	switch _, err := runs.ReadByte(); {
	case err == nil:
		return nil, unreadable(fmt.Errorf("player %d's block is too long", viewer))
	case !errors.Is(err, io.EOF):
		return nil, unreadable(err)
	}
	return spells, nil
}
