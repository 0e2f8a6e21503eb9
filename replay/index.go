package replay

import (
	"errors"
	"fmt"
)

// An entry is one chunk in the index.
type entry struct {
	// next is the offset of the following entry, or of the end. It is not stored.
	offset, next int64
	role         role
	// A data chunk covers ticks from first on.
	first, ticks int64
}

// A role is what an indexed chunk is good for.
type role byte

const (
	rosterRole role = iota
	dataRole
	keyframeRole // a data chunk that starts with a keyframe
)

// readIndex reads the index from the end of the file, and returns it with its
// own offset. Whatever is wrong with it, a scan will come to as well, and name.
func (f *File) readIndex() (index []entry, end int64, found bool) {
	var tail [8]byte
	if _, err := f.r.ReadAt(tail[:], f.r.Size()-frameTailSize-int64(len(tail))); err != nil {
		return nil, 0, false
	}
	end = int64(le.Uint64(tail[:]))
	fr, err := readFrame(f.r, end)
	if err != nil || fr.kind != indexChunk || fr.end != f.r.Size() {
		return nil, 0, false
	}
	d := decoder{bytes: fr.payload}
	index = make([]entry, d.count("chunks", min(maxChunks, len(fr.payload)/4)))
	for i := range index {
		index[i] = entry{role: role(d.count("as a role", int(keyframeRole))), offset: int64(d.uint()), first: d.int(), ticks: int64(d.uint())}
		if i > 0 && index[i].offset <= index[i-1].offset {
			return nil, 0, false
		}
	}
	return index, end, d.err == nil
}

// scan makes the index by reading every chunk, and returns it with the offset at
// which it stopped.
func (f *File) scan(offset int64) (index []entry, end int64, _ error) {
	for range maxChunks {
		fr, err := readFrame(f.r, offset)
		switch {
		case errors.Is(err, errCut):
			f.Warnings = append(f.Warnings, fmt.Sprintf("the replay is cut short, and was read as far as its last whole chunk, which ends at byte %d", offset))
			return index, offset, nil
		case err != nil:
		case fr.kind == indexChunk:
			if left := f.r.Size() - fr.end; left > 0 {
				f.Warnings = append(f.Warnings, fmt.Sprintf("%d bytes follow the end of the replay, and were left out", left))
			}
			return index, offset, nil
		case fr.kind == rosterChunk:
			index = append(index, entry{offset: offset, role: rosterRole})
		case fr.kind == dataChunk:
			var at entry
			at, err = dataEntry(offset, fr.payload)
			index = append(index, at)
		case !optional(fr.kind[0]):
			err = fmt.Errorf("its kind, %q, is unknown to this version", fr.kind)
		}
		if err != nil {
			return nil, 0, fmt.Errorf("the chunk at byte %d is damaged: %w", offset, err)
		}
		offset = fr.end
	}
	return nil, 0, errChunks
}

var errChunks = fmt.Errorf("the replay is over the limit of %d chunks", maxChunks)

func dataEntry(offset int64, payload []byte) (at entry, err error) {
	at = entry{offset: offset, role: dataRole}
	at.first, at.ticks, err = splitData(payload, func(s section) error {
		if s.tag == keyframeSection {
			at.role = keyframeRole
		}
		return nil
	})
	return at, err
}

// checkGap makes sure that only optional chunks lie between the end of one chunk
// and the next that the index lists, so that an index cannot hide any.
func (f *File) checkGap(offset, next int64) error {
	for offset < next {
		fr, err := readFrame(f.r, offset)
		switch {
		case err != nil:
			return fmt.Errorf("the chunk at byte %d is damaged: %w", offset, err)
		case fr.kind == rosterChunk || fr.kind == dataChunk:
			return fmt.Errorf("the index leaves out the %s chunk at byte %d", fr.kind, offset)
		case !optional(fr.kind[0]):
			return fmt.Errorf("the chunk at byte %d is of a kind, %q, that is unknown to this version", offset, fr.kind)
		}
		offset = fr.end
	}
	if offset > next {
		return fmt.Errorf("the index lists a chunk at byte %d, which is inside another", next)
	}
	return nil
}
