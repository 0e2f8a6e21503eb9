package replay

import (
	"cmp"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
)

// The sections of a data chunk. A reader skips an unknown one in lower case.
const (
	keyframeSection = 'K'
	hashesSection   = 'H'
	commandsSection = 'C'
	tracksSection   = 'T'
	eventsSection   = 'E'
)

// A section is one part of a data chunk, already packed.
type section struct {
	tag  byte
	body []byte
}

// A writer writes chunks, each with one call of Write, and keeps their index. It
// keeps its first error too, and then writes no more.
type writer struct {
	w       io.Writer
	written int64
	index   []entry
	err     error
}

// fail keeps an error, if it is one and the first.
func (w *writer) fail(err error) { w.err = cmp.Or(w.err, err) }

func (w *writer) write(b []byte) {
	if w.err == nil {
		_, w.err = w.w.Write(b)
		w.written += int64(len(b))
	}
}

func (w *writer) chunk(prefix []byte, kind string, payload []byte) {
	if len(payload) > maxChunkSize || len(w.index) >= maxChunks {
		w.fail(fmt.Errorf("replay: a file is limited to %d chunks of %d MiB each", maxChunks, maxChunkSize>>20))
	}
	w.write(appendFrame(prefix, kind, payload))
}

func (w *writer) json(prefix []byte, kind string, v any) {
	payload, err := json.Marshal(v)
	if err == nil && len(payload) > maxJSON {
		err = fmt.Errorf("replay: the %s chunk is over the limit of %d MiB", kind, maxJSON>>20)
	}
	w.fail(err)
	w.chunk(prefix, kind, payload)
}

func (w *writer) header(h *Header) { w.json(append([]byte(magic), major, minor), headerChunk, h) }

func (w *writer) roster(change *rosterChange) {
	w.index = append(w.index, entry{offset: w.written, role: rosterRole})
	w.json(nil, rosterChunk, change)
}

func (w *writer) data(first, ticks int64, sections []section) {
	at := entry{offset: w.written, role: dataRole, first: first, ticks: ticks}
	payload := binary.AppendUvarint(binary.AppendVarint(nil, first), uint64(ticks))
	for _, s := range sections {
		if s.tag == keyframeSection {
			at.role = keyframeRole
		}
		payload = append(binary.AppendUvarint(append(payload, s.tag), uint64(len(s.body))), s.body...)
	}
	w.index = append(w.index, at)
	w.chunk(nil, dataChunk, payload)
}

// finish writes the index, which ends with its own offset so that a reader finds
// it from the end of the file.
func (w *writer) finish() error {
	var e encoder
	e.count(len(w.index))
	for _, at := range w.index {
		e.uint(uint64(at.role))
		e.uint(uint64(at.offset))
		e.int(at.first)
		e.uint(uint64(at.ticks))
	}
	w.chunk(nil, indexChunk, le.AppendUint64(e.bytes, uint64(w.written)))
	return w.err
}
