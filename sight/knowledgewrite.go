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
	var blocks bytes.Buffer
	packer, present := zlib.NewWriter(nil), s.presence()
	for viewer := range s.players {
		packer.Reset(&blocks)
		for target := range s.players {
			runs, err := s.runs(ctx, viewer, target, present)
			if err != nil {
				return err
			}
			_, _ = packer.Write(runs) // a buffer does not fail
		}
		_ = packer.Close()
		head = binary.LittleEndian.AppendUint32(head, uint32(blocks.Len()))
	}
	head = binary.LittleEndian.AppendUint32(head, crc32.ChecksumIEEE(head))
	_, err = w.Write(append(head, blocks.Bytes()...))
	return err
}

// presence says, by player and cell, who is alive at either end of the cell.
func (s *Scene) presence() [][]bool {
	present := make([][]bool, len(s.players))
	for player := range present {
		present[player] = make([]bool, s.cellCount)
		for i := range s.cellCount {
			if _, alive := s.Pose(player, s.start+float64(i)*cell); alive {
				present[player][max(i-1, 0)], present[player][i] = true, true
			}
		}
	}
	return present
}

// runs encodes one pair's cells.
func (s *Scene) runs(ctx context.Context, viewer, target int, present [][]bool) ([]byte, error) {
	var (
		runs   []byte
		last   Knowledge
		length uint64
	)
	for i := range s.cellCount {
		known, middle := noPair, s.start+(float64(i)+0.5)*cell
		if present[viewer][i] && present[target][i] && s.Enemies(viewer, target, middle) {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			known = s.Knowledge(viewer, target, middle)
		}
		if known != last && length > 0 {
			runs, length = binary.AppendUvarint(runs, length<<knowledgeBits|uint64(last)), 0
		}
		last, length = known, length+1
	}
	return binary.AppendUvarint(runs, length<<knowledgeBits|uint64(last)), nil
}
