package replay

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/hindsight-anticheat/hindsight/match"
)

// A Feed reads a replay while it is being written. It holds one chunk at a time, and
// takes from its reader no byte beyond that chunk.
type Feed struct {
	r    io.Reader
	file File
	// offset is where the next chunk starts.
	offset   int64
	assembly *Assembly
}

// NewFeed waits for a replay's header.
func NewFeed(r io.Reader) (*Feed, error) {
	f := &Feed{r: r, offset: int64(preambleSize)}
	if err := readPreamble(r); err != nil {
		return nil, err
	}
	if _, err := f.load(); err != nil {
		return nil, fmt.Errorf("the replay's header: %w", err)
	}
	head, err := f.file.readHeader()
	if err != nil {
		return nil, err
	}
	f.offset, f.assembly = head.end, f.file.Assemble()
	return f, nil
}

// Header returns the replay's header.
func (f *Feed) Header() *Header { return &f.file.Header }

// Assembly returns what [Feed.Next] adds players and states to.
func (f *Feed) Assembly() *Assembly { return f.assembly }

// Next waits for the next chunk of ticks. It adds the chunk's states to the assembly if
// the replay has them, and else returns its commands. The error is [io.EOF] at the end
// of a whole replay, and wraps [io.ErrUnexpectedEOF] at the end of one cut short.
func (f *Feed) Next() (*Chunk, error) {
	for range maxChunks {
		fr, err := f.load()
		if err != nil {
			return nil, fmt.Errorf("the chunk at byte %d: %w", f.offset, err)
		}
		at := entry{offset: f.offset, next: fr.end}
		f.offset = fr.end
		switch fr.kind {
		case indexChunk:
			return nil, io.EOF
		case dataChunk:
			return f.data(at.offset, fr)
		case rosterChunk:
			if err = f.file.useRoster(at); err == nil {
				f.assembly.seat(f.file.roster.slots[len(f.assembly.players):])
			}
		default:
			err = f.file.checkGap(at.offset, at.next)
		}
		if err != nil {
			return nil, err
		}
	}
	return nil, errChunks
}

func (f *Feed) data(offset int64, fr frame) (*Chunk, error) {
	at, err := dataEntry(offset, fr.payload)
	if err != nil {
		return nil, fmt.Errorf("the chunk at byte %d is damaged: %w", offset, err)
	}
	at.next = fr.end
	file, i := &f.file, f.file.Chunks()
	if i == maxChunks {
		return nil, errChunks
	}
	if err := file.useData(at); err != nil {
		return nil, err
	}
	if err := file.Header.checkLength(file.Ticks()-file.data[0].first, len(file.roster.slots)); err != nil && file.Header.TickRate > 0 {
		return nil, err
	}
	if file.Header.HasStates() {
		return nil, file.readData(i, f.assembly.decodeStates)
	}
	return file.Chunk(i)
}

// Span returns the seconds that the chunks so far cover.
func (f *Feed) Span() (start, end float64) { return f.file.Span() }

// Match returns the assembly's match, which may have no players yet. The caller may
// remove from it what it no longer needs.
func (f *Feed) Match() (*match.Match, error) {
	m := *f.assembly.match
	if len(m.Players) == 0 {
		m.Players = []match.Player{{ID: "nobody yet"}}
	}
	return f.assembly.match, validate(&m)
}

// load waits for the next chunk, and makes it all that the file can read.
func (f *Feed) load() (frame, error) {
	var chunk bytes.Buffer
	for want := int64(frameHeadSize); ; want = int64(le.Uint32(chunk.Bytes()[4:])) + frameTailSize {
		if _, err := io.CopyN(&chunk, f.r, want); errors.Is(err, io.EOF) {
			return frame{}, io.ErrUnexpectedEOF
		} else if err != nil {
			return frame{}, err
		}
		f.file.r = io.NewSectionReader(placed{bytes.NewReader(chunk.Bytes()), f.offset}, 0, f.offset+int64(chunk.Len()))
		// The head is checked before its length is believed.
		fr, err := readFrame(f.file.r, f.offset)
		if !errors.Is(err, errCut) || chunk.Len() > frameHeadSize {
			return fr, err
		}
		if le.Uint32(chunk.Bytes()[4:]) > maxChunkSize { // a head that ends in zeros reads as cut short
			return fr, errors.New("its head is damaged")
		}
	}
}

// placed is part of a file, at its offset in the whole.
type placed struct {
	part   io.ReaderAt
	offset int64
}

func (p placed) ReadAt(b []byte, offset int64) (int, error) { return p.part.ReadAt(b, offset-p.offset) }
