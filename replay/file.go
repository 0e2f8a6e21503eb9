package replay

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
)

// A File is a replay that is open for reading. It reads chunks as they are asked
// for, and is safe for concurrent use.
type File struct {
	Header Header
	// Warnings say what was left out of a file that was cut short or added to.
	Warnings []string

	r      *io.SectionReader
	roster roster
	data   []entry
}

// maxJSON bounds the header and each roster chunk, in bytes.
const maxJSON = 1 << 20

// Open reads a replay's header and index. A file that lacks the index, as after
// a crash, opens up to its last whole chunk and has a warning.
func Open(r io.ReaderAt, size int64) (*File, error) {
	f := &File{r: io.NewSectionReader(r, 0, size)}
	if err := readPreamble(io.NewSectionReader(f.r, 0, size)); err != nil {
		return nil, err
	}
	head, err := f.readHeader()
	if err != nil {
		return nil, err
	}

	index, end, found := f.readIndex()
	if !found {
		if index, end, err = f.scan(head.end); err != nil {
			return nil, err
		}
	}
	for i := range slices.Backward(index) {
		index[i].next, end = end, index[i].offset
	}
	if err := f.checkGap(head.end, end); err != nil {
		return nil, err
	}
	if err := f.use(index); err != nil {
		return nil, err
	}
	return f, nil
}

func readPreamble(r io.Reader) error {
	preamble, err := io.ReadAll(io.LimitReader(r, int64(preambleSize)))
	switch {
	case err != nil:
		return err
	case !Is(preamble):
		return errors.New("it is not an .hsr replay")
	case len(preamble) < preambleSize:
		return errors.New("the replay is cut short before its header")
	case string(preamble[:len(magic)]) != magic:
		return errors.New("the replay's line endings were changed, as by a transfer as text")
	case preamble[len(magic)] != major:
		return fmt.Errorf("the replay has format version %d.%d, and this Hindsight reads only %d.x; upgrade it", preamble[len(magic)], preamble[len(magic)+1], major)
	}
	return nil
}

func (f *File) readHeader() (frame, error) {
	head, err := f.readJSON(int64(preambleSize), headerChunk, &f.Header)
	if err == nil {
		f.Header, err = f.Header.withDefaults()
	}
	if err != nil {
		return head, fmt.Errorf("the replay's header: %w", err)
	}
	f.roster.slots = slices.Clone(f.Header.Players)
	return head, nil
}

func (f *File) readJSON(offset int64, kind string, into any) (frame, error) {
	fr, err := readFrame(f.r, offset)
	switch {
	case err != nil:
		return fr, err
	case fr.kind != kind:
		return fr, fmt.Errorf("it is a %q chunk, not %q", fr.kind, kind)
	case len(fr.payload) > maxJSON:
		return fr, fmt.Errorf("it is over the limit of %d MiB", maxJSON>>20)
	}
	return fr, json.Unmarshal(fr.payload, into)
}

// use reads the roster, and checks that the chunks fit together and within limits.
func (f *File) use(index []entry) error {
	for _, at := range index {
		use := f.useData
		if at.role == rosterRole {
			use = f.useRoster
		}
		if err := use(at); err != nil {
			return err
		}
	}
	if f.Header.Mode == StateOnly {
		return nil
	}
	return f.Header.checkLength(f.Ticks(), len(f.roster.slots))
}

func (f *File) useData(at entry) error {
	if f.Header.Mode != StateOnly && (at.first != f.Ticks() || at.ticks < 1 || at.ticks > maxRows) {
		return fmt.Errorf("the chunk at byte %d is damaged: it holds %d ticks from tick %d, where tick %d is due", at.offset, at.ticks, at.first, f.Ticks())
	}
	f.data = append(f.data, at)
	return nil
}

func (f *File) useRoster(at entry) error {
	var change rosterChange
	fr, err := f.readJSON(at.offset, rosterChunk, &change)
	if err == nil {
		err = f.roster.add(change)
	}
	if err != nil {
		return fmt.Errorf("the chunk at byte %d is damaged: %w", at.offset, err)
	}
	return f.checkGap(fr.end, at.next)
}

// splitData hands each known section of a data chunk to use.
func splitData(payload []byte, use func(section) error) (first, ticks int64, _ error) {
	d := decoder{bytes: payload}
	first, ticks = d.int(), int64(d.uint())
	var seen [256]bool
	for len(d.bytes) > 0 {
		tag := d.take(1)[0]
		body := d.take(d.count("bytes", len(d.bytes)))
		switch {
		case d.err != nil || optional(tag):
		case seen[tag]:
			d.fail(fmt.Errorf("it has the section %q twice", tag))
		case slices.Contains([]byte{keyframeSection, hashesSection, commandsSection, tracksSection, eventsSection}, tag):
			seen[tag] = true
			d.fail(use(section{tag, body}))
		default:
			d.fail(fmt.Errorf("its section %q is unknown to this version", tag))
		}
	}
	return first, ticks, d.err
}

// readData hands the sections of data chunk i to use, and names the chunk in any error.
func (f *File) readData(i int, use func(section) error) error {
	at := f.data[i]
	fr, err := readFrame(f.r, at.offset)
	if err == nil {
		var first, ticks int64
		if first, ticks, err = splitData(fr.payload, use); err == nil && (fr.kind != dataChunk || first != at.first || ticks != at.ticks) {
			err = errors.New("it is not the one that the index lists")
		}
	}
	if err != nil {
		return fmt.Errorf("chunk %d, at byte %d, with ticks %d to %d, is damaged: %w", i+1, at.offset, at.first, at.first+at.ticks-1, err)
	}
	return f.checkGap(fr.end, at.next)
}
