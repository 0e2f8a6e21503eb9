// Package inputlog reads the plain log of keys and mouse that small engines
// write. All little-endian, it is a u32 length and the game's version as text, a
// u64 start time, a u32 count, and that many records: u64 milliseconds, u8 type,
// u32 key code, i32 x and i32 y.
package inputlog

import (
	"bufio"
	"cmp"
	"encoding/binary"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/replay"
)

const (
	recordSize = 21
	// maxRecords is three hours of a mouse that reports 1,000 times a second, and more.
	maxRecords = 16_000_000
	// sinceEpoch is the least timestamp that is taken to count from 1970 rather
	// than from the start. It is 1973 in milliseconds, and the year 5138 in seconds.
	sinceEpoch = 1e11
)

var le = binary.LittleEndian

// A Log is one player's input.
type Log struct {
	GameVersion string
	// StartedAt is zero when the log's is.
	StartedAt time.Time
	// Events are in order, and timed from the start.
	Events []replay.RawEvent
}

// Read reads a log of a known size. The format has no mark of its own, so its
// counts must account for every byte.
func Read(r io.Reader, size int64) (*Log, error) {
	in := bufio.NewReader(r)
	var length uint32
	if err := binary.Read(in, le, &length); err != nil {
		return nil, fmt.Errorf("it has %d bytes, too few for an input log", size)
	}
	if length > match.MaxText || int64(length)+16 > size {
		return nil, fmt.Errorf("it is not an input log: its version text would take %d of its %d bytes", length, size)
	}
	head := make([]byte, length+12)
	if _, err := io.ReadFull(in, head); err != nil {
		return nil, err
	}
	count, left := int64(le.Uint32(head[length+8:])), size-16-int64(length)
	if count*recordSize != left {
		return nil, fmt.Errorf("it is cut short or not an input log: %d records take %d bytes, and %d follow the count", count, count*recordSize, left)
	}
	if count == 0 || count > maxRecords {
		return nil, fmt.Errorf("an input log needs from 1 to %d records, not %d", maxRecords, count)
	}

	log := &Log{GameVersion: string(head[:length]), StartedAt: startTime(le.Uint64(head[length:])), Events: make([]replay.RawEvent, count)}
	var record [recordSize]byte
	for i := range log.Events {
		_, err := io.ReadFull(in, record[:])
		if err == nil {
			log.Events[i], err = log.event(record[:])
		}
		if err != nil {
			return nil, fmt.Errorf("record %d: %w", i+1, err)
		}
	}
	slices.SortStableFunc(log.Events, func(a, b replay.RawEvent) int { return cmp.Compare(a.Time, b.Time) })
	return log, nil
}

// startTime reads seconds since 1970, or any thousandth of them: engines differ.
func startTime(stamp uint64) time.Time {
	if stamp == 0 {
		return time.Time{}
	}
	perSecond := uint64(1)
	for stamp/perSecond >= sinceEpoch {
		perSecond *= 1000
	}
	return time.Unix(int64(stamp/perSecond), int64(stamp%perSecond*(1e9/perSecond))).UTC()
}

func (l *Log) event(record []byte) (replay.RawEvent, error) {
	e := replay.RawEvent{
		Time: int64(le.Uint64(record)), Kind: replay.RawKind(record[8]), Code: le.Uint32(record[9:]),
		X: int32(le.Uint32(record[13:])), Y: int32(le.Uint32(record[17:])),
	}
	if e.Time >= sinceEpoch {
		e.Time -= l.StartedAt.UnixMilli()
	}
	if e.Kind > replay.MouseClick {
		return e, fmt.Errorf("its type, %d, is not from 0 to 3", e.Kind)
	}
	if e.Time < 0 || e.Time >= match.MaxSeconds*1000 {
		return e, fmt.Errorf("its time, %d ms, is not within %d hours of the start", le.Uint64(record), match.MaxSeconds/3600)
	}
	return e, nil
}

// WriteReplay records the log as the commands of the header's one player.
func (l *Log) WriteReplay(w io.Writer, h replay.Header) error {
	h.Mode, h.StartedAt = replay.InputOnly, l.StartedAt
	recorder, err := replay.NewRecorder(w, h, replay.Options{Wait: true})
	if err != nil {
		return err
	}
	in := replay.Input{Commands: make([]replay.Command, 1)}
	for events := l.Events; len(events) > 0 && err == nil; {
		for err == nil && len(events) > 0 && float64(events[0].Time)*h.TickRate < float64(recorder.Tick()+1)*1000 {
			err, events = recorder.Raw(0, events[0]), events[1:]
		}
		in.Commands[0] = recorder.Due(0)
		err = cmp.Or(err, recorder.Record(&in, nil))
	}
	return cmp.Or(err, recorder.Close())
}
