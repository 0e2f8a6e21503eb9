package sight

import (
	"bytes"
	"compress/zlib"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
)

// MaxPairSeconds bounds the work behind a [KnowledgeFile]. It counts the match's
// seconds once for each ordered pair of players, and allows 10 players for
// 12 hours, 32 for an hour, or 64 for 16 minutes.
const MaxPairSeconds = 4_000_000

// ErrTooCrowded is the cause when a match is past [MaxPairSeconds].
var ErrTooCrowded = errors.New("the match has too many players for too long to keep what each could know")

func tooCrowded(players, cells int) bool {
	return float64(players)*float64(players-1)*float64(cells)*cell > MaxPairSeconds
}

// WriteKnowledge works out [Scene.Knowledge] for all living enemies over the
// whole match, and writes it as a [KnowledgeFile]. The same scene gives the same
// bytes, whatever it was asked before.
func (s *Scene) WriteKnowledge(ctx context.Context, w io.Writer) error {
	if tooCrowded(len(s.players), s.cellCount) {
		return fmt.Errorf("%w: %d players for %.0f s", ErrTooCrowded, len(s.players), float64(s.cellCount)*cell)
	}
	header := knowledgeHeader{Magic: knowledgeMagic, Version: knowledgeVersion, HasMap: s.HasMap(), Players: uint16(len(s.players)), Cells: uint32(s.cellCount), Start: s.start}
	head, err := binary.Append(nil, binary.LittleEndian, header)
	if err != nil {
		return err
	}
	chronicles, err := s.chronicles(ctx)
	if err != nil {
		return err
	}
	var blocks bytes.Buffer
	packer := zlib.NewWriter(nil)
	for viewer := range s.players {
		packer.Reset(&blocks)
		for _, c := range chronicles[viewer] {
			_, _ = packer.Write(c.finish(s.cellCount)) // a buffer does not fail
		}
		_ = packer.Close()
		head = binary.LittleEndian.AppendUint32(head, uint32(blocks.Len()))
	}
	head = binary.LittleEndian.AppendUint32(head, crc32.ChecksumIEEE(head))
	_, err = w.Write(append(head, blocks.Bytes()...))
	return err
}

// chronicles goes through the match once, a cell at a time, so that all pairs
// share the work on each player. They are by viewer, then target.
func (s *Scene) chronicles(ctx context.Context) ([][]chronicle, error) {
	chronicles := make([][]chronicle, len(s.players))
	for viewer := range chronicles {
		chronicles[viewer] = make([]chronicle, len(s.players))
	}
	type attendee struct {
		player int
		team   team
	}
	var (
		present []attendee
		pose    Pose
	)
	alive := make([]bool, len(s.players))
	for index := -1; index < s.cellCount; index++ {
		// Whoever is alive at either end of a cell is present in it.
		present = present[:0]
		for player, before := range alive {
			alive[player] = s.hasCell(index+1) && s.place(&pose, player, s.cellStart(index+1))
			if s.hasCell(index) && (before || alive[player]) {
				present = append(present, attendee{player, s.team(player, s.start+(float64(index)+0.5)*cell)})
			}
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		for _, viewer := range present {
			for _, target := range present {
				if viewer.player != target.player && viewer.team.against(target.team) {
					c := &chronicles[viewer.player][target.player]
					c.record(index, s.recall(c, viewer.player, target.player, index))
				}
			}
		}
	}
	return chronicles, nil
}

// A chronicle is one viewer's knowledge of one target, in order of time.
type chronicle struct {
	runs []byte
	// The run that is not yet written holds known, for the cells from start up to end.
	known      Knowledge
	start, end int
	// The target counts as heard, and as recently known, in the cells before these.
	heardUntil, recentUntil int
}

// recall is [Scene.Knowledge] for a chronicle's next cell. It looks back only
// over the cells that the chronicle has skipped.
func (s *Scene) recall(c *chronicle, viewer, target, now int) Knowledge {
	var news Knowledge
	for index := max(c.end, now-memory); index <= now; index++ {
		if news = s.news(viewer, target, index); news == Heard {
			c.heardUntil = index + 1 + echo
		}
		if news != Unknown {
			c.recentUntil = index + 1 + memory
		}
	}
	switch {
	case now < c.heardUntil:
		return max(news, Heard)
	case now < c.recentUntil:
		return max(news, Recent)
	}
	return Unknown
}

// record adds a cell. In any that were skipped, the two were not living enemies.
func (c *chronicle) record(index int, known Knowledge) {
	c.extend(index, noPair)
	c.extend(index+1, known)
}

func (c *chronicle) extend(end int, known Knowledge) {
	if end == c.end {
		return
	}
	if known != c.known {
		c.endRun()
	}
	c.known, c.end = known, end
}

func (c *chronicle) endRun() {
	if c.end > c.start {
		c.runs, c.start = binary.AppendUvarint(c.runs, uint64(c.end-c.start)<<knowledgeBits|uint64(c.known)), c.end
	}
}

// finish returns the runs of a match of so many cells.
func (c *chronicle) finish(cells int) []byte {
	c.extend(cells, noPair)
	c.endRun()
	return c.runs
}
