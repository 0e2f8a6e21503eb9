package replay

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"sort"
)

// A Chunk is a run of ticks as a simulation needs them.
type Chunk struct {
	// First is the tick of Inputs[0].
	First  int64
	Inputs []Input
	// Keyframe is the snapshot before the first tick, or nil.
	Keyframe []byte
	// Hashes are in order.
	Hashes []Hash
}

// A Hash is the digest of the state after a tick.
type Hash struct {
	Tick  int64
	Value uint64
}

// Ticks returns how many ticks of commands the replay holds. For a state replay
// it is only where the last chunk ends.
func (f *File) Ticks() int64 {
	if len(f.data) == 0 {
		return 0
	}
	last := f.data[len(f.data)-1]
	return last.first + last.ticks
}

// Span returns the seconds from the start of the first chunk to the end of the last.
func (f *File) Span() (start, end float64) {
	if len(f.data) == 0 {
		return 0, 0
	}
	return float64(f.data[0].first) / f.Header.clock(), float64(f.Ticks()) / f.Header.clock()
}

// Chunks returns how many chunks of ticks there are.
func (f *File) Chunks() int { return len(f.data) }

// ChunkAt returns which chunk holds a tick, or [File.Chunks] if none does.
func (f *File) ChunkAt(tick int64) int {
	return sort.Search(len(f.data), func(i int) bool { return f.data[i].first+f.data[i].ticks > tick })
}

// KeyframeAt returns the latest tick, up to the one given, before which the
// replay has a keyframe, and whether there is any.
func (f *File) KeyframeAt(tick int64) (int64, bool) {
	for _, at := range slices.Backward(f.data[:min(f.ChunkAt(tick)+1, len(f.data))]) {
		if at.role == keyframeRole && at.first <= tick {
			return at.first, true
		}
	}
	return 0, false
}

// Chunk reads chunk i, counting from 0, of a replay that holds commands.
func (f *File) Chunk(i int) (*Chunk, error) {
	if f.Header.Mode == StateOnly {
		return nil, errors.New("a state replay holds no commands")
	}
	if i < 0 || i >= len(f.data) {
		return nil, fmt.Errorf("the replay has %d chunks, and none with the index %d", len(f.data), i)
	}
	at := f.data[i]
	c := &Chunk{First: at.first}
	err := f.readData(i, func(s section) (err error) {
		switch s.tag {
		case keyframeSection:
			d := unpack(s.body)
			c.Keyframe, err = append([]byte{}, d.bytes...), d.err
		case hashesSection:
			c.Hashes, err = decodeHashes(s.body, at)
		case commandsSection:
			c.Inputs, err = f.decodeInputs(s.body, at)
		}
		return err
	})
	if err == nil && (int64(len(c.Inputs)) != at.ticks || (c.Keyframe != nil) != (at.role == keyframeRole)) {
		err = fmt.Errorf("chunk %d, at byte %d, lacks its commands or its keyframe", i+1, at.offset)
	}
	if err != nil {
		return nil, err
	}
	return c, nil
}

// decodeInputs puts the commands together with the joins and leaves.
func (f *File) decodeInputs(packed []byte, at entry) ([]Input, error) {
	commands, width, err := decodeCommands(packed, int(at.ticks))
	if err != nil {
		return nil, err
	}
	changes := f.roster.changes
	next, _ := slices.BinarySearchFunc(changes, at.first, func(c rosterChange, tick int64) int { return cmp.Compare(c.Tick, tick) })
	slots := len(f.Header.Players)
	for _, change := range changes[:next] {
		slots += len(change.Joins)
	}
	inputs := make([]Input, at.ticks)
	for i := range inputs {
		if next < len(changes) && changes[next].Tick == at.first+int64(i) {
			inputs[i].Joins, inputs[i].Leaves = changes[next].Joins, changes[next].Leaves
			slots += len(inputs[i].Joins)
			next++
		}
		if slots > width {
			return nil, fmt.Errorf("it has commands for %d slots of %d", width, slots)
		}
		inputs[i].Commands = commands[i*width:][:slots:slots]
	}
	return inputs, nil
}

func encodeHashes(hashes []Hash, first int64) []byte {
	var e encoder
	for _, h := range hashes {
		e.uint(uint64(h.Tick - first))
		e.bytes, first = le.AppendUint64(e.bytes, h.Value), h.Tick+1
	}
	return e.bytes
}

func decodeHashes(body []byte, at entry) (hashes []Hash, _ error) {
	d := decoder{bytes: body}
	for next, end := at.first, at.first+at.ticks; len(d.bytes) > 0; {
		tick := next + int64(d.count("ticks", maxRows))
		if value := d.take(8); tick >= end {
			d.fail(fmt.Errorf("it has a hash for tick %d", tick))
		} else if d.err == nil {
			hashes, next = append(hashes, Hash{tick, le.Uint64(value)}), tick+1
		}
	}
	return hashes, d.err
}
