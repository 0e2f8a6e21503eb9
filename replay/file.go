package replay

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/hindsight-anticheat/hindsight/match"
)

// A File is a replay that is open for reading. It reads chunks as they are asked
// for, and is safe for concurrent use.
type File struct {
	Header Header
	// Warnings say what is missing from a file that was cut short.
	Warnings []string

	r     *io.SectionReader
	slots []Player
	// roster is in order of ticks.
	roster []rosterChange
	data   []entry
}

// maxJSON bounds the header and each roster chunk, in bytes.
const maxJSON = 1 << 20

// Open reads a replay's header and index. A file that lacks the index, as after
// a crash, opens up to its last whole chunk and has a warning.
func Open(r io.ReaderAt, size int64) (*File, error) {
	f := &File{r: io.NewSectionReader(r, 0, size)}
	preamble, err := io.ReadAll(io.NewSectionReader(f.r, 0, int64(preambleSize)))
	switch {
	case err != nil:
		return nil, err
	case !Is(preamble):
		return nil, errors.New("it is not an .hsr replay")
	case len(preamble) < preambleSize:
		return nil, errors.New("the replay is cut short before its header")
	case string(preamble[:len(magic)]) != magic:
		return nil, errors.New("the replay's line endings were changed, as by a transfer as text")
	case preamble[len(magic)] != major:
		return nil, fmt.Errorf("the replay has format version %d.%d, and this Hindsight reads only %d.x; upgrade it", preamble[len(magic)], preamble[len(magic)+1], major)
	}
	head, err := f.readJSON(int64(preambleSize), headerChunk, &f.Header)
	if err == nil {
		f.Header, err = f.Header.withDefaults()
	}
	if err != nil {
		return nil, fmt.Errorf("the replay's header: %w", err)
	}

	index, found := f.readIndex()
	if !found {
		if index, err = f.scan(head.end); err != nil {
			return nil, err
		}
	}
	if err := f.use(index); err != nil {
		return nil, err
	}
	return f, nil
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

// readIndex reads the index from the end of the file. Whatever is wrong with it,
// a scan will come to as well, and name.
func (f *File) readIndex() (index []entry, found bool) {
	var tail [8]byte
	if _, err := f.r.ReadAt(tail[:], f.r.Size()-frameTailSize-int64(len(tail))); err != nil {
		return nil, false
	}
	fr, err := readFrame(f.r, int64(le.Uint64(tail[:])))
	if err != nil || fr.kind != indexChunk || fr.end != f.r.Size() {
		return nil, false
	}
	d := decoder{bytes: fr.payload}
	index = make([]entry, d.count("chunks", min(maxChunks, len(fr.payload)/4)))
	for i := range index {
		index[i] = entry{role: role(d.count("as a role", int(keyframeRole))), offset: int64(d.uint()), first: d.int(), ticks: int64(d.uint())}
		if i > 0 && index[i].offset <= index[i-1].offset {
			return nil, false
		}
	}
	return index, d.err == nil
}

// scan makes the index by reading every chunk.
func (f *File) scan(offset int64) (index []entry, _ error) {
	for range maxChunks {
		fr, err := readFrame(f.r, offset)
		switch {
		case errors.Is(err, errCut):
			f.Warnings = append(f.Warnings, fmt.Sprintf("the replay is cut short, and was read as far as its last whole chunk, which ends at byte %d", offset))
			return index, nil
		case err != nil:
		case fr.kind == indexChunk:
			return index, nil
		case fr.kind == rosterChunk:
			index = append(index, entry{offset: offset, role: rosterRole})
		case fr.kind == dataChunk:
			at := entry{offset: offset, role: dataRole}
			at.first, at.ticks, err = splitData(fr.payload, func(s section) error {
				if s.tag == keyframeSection {
					at.role = keyframeRole
				}
				return nil
			})
			index = append(index, at)
		case !optional(fr.kind[0]):
			err = fmt.Errorf("its kind, %q, is unknown to this version", fr.kind)
		}
		if err != nil {
			return nil, fmt.Errorf("the chunk at byte %d is damaged: %w", offset, err)
		}
		offset = fr.end
	}
	return nil, fmt.Errorf("the replay is over the limit of %d chunks", maxChunks)
}

// use reads the roster, and checks that the chunks fit together and within limits.
func (f *File) use(index []entry) error {
	f.slots = slices.Clone(f.Header.Players)
	for _, at := range index {
		use := f.useData
		if at.role == rosterRole {
			use = f.useRoster
		}
		if err := use(at); err != nil {
			return fmt.Errorf("the chunk at byte %d is damaged: %w", at.offset, err)
		}
	}
	if f.Header.Mode == StateOnly {
		return nil
	}
	if ticks := f.Ticks(); float64(ticks) > match.MaxSeconds*f.Header.TickRate || ticks*int64(len(f.slots)) > match.MaxSamples {
		return fmt.Errorf("%d ticks of %d players are over the limit of %d hours or %d commands", ticks, len(f.slots), match.MaxSeconds/3600, match.MaxSamples)
	}
	return nil
}

func (f *File) useData(at entry) error {
	if f.Header.Mode != StateOnly && (at.first != f.Ticks() || at.ticks < 0 || at.ticks > maxRows) {
		return fmt.Errorf("it holds %d ticks from tick %d, where tick %d is due", at.ticks, at.first, f.Ticks())
	}
	f.data = append(f.data, at)
	return nil
}

func (f *File) useRoster(at entry) error {
	var change rosterChange
	if _, err := f.readJSON(at.offset, rosterChunk, &change); err != nil {
		return err
	}
	f.slots = append(f.slots, change.Joins...)
	switch {
	case len(f.slots) > match.MaxPlayers || len(f.roster) >= 2*match.MaxPlayers || len(change.Leaves) > len(f.slots):
		return fmt.Errorf("the match is over the limit of %d slots", match.MaxPlayers)
	case change.Tick < 0 || len(f.roster) > 0 && change.Tick <= f.roster[len(f.roster)-1].Tick:
		return fmt.Errorf("its tick, %d, is out of order", change.Tick)
	case slices.ContainsFunc(change.Leaves, func(slot int) bool { return slot < 0 || slot >= len(f.slots) }):
		return errors.New("a slot is given up that no one has taken")
	}
	f.roster = append(f.roster, change)
	return nil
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
	return nil
}
