// Package mvd reads the demos that QuakeWorld servers record.
//
// A demo is a run of blocks, each holding the messages that the server sent to
// some of its clients. The decoder applies them to a [server], and whenever the
// clock moves on, the recorder writes down what happened in that frame.
package mvd

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"regexp"

	"github.com/hindsight-anticheat/hindsight/match"
)

// headSize is how many of a file's first bytes [Is] looks at.
const headSize = 32

// Is reports whether a file begins like a Quake demo. That takes in the kinds
// that players record, so that [Read] can refuse them by name.
func Is(head []byte) bool { return isServerDemo(head) || isClientDemo(head) || isNetQuakeDemo(head) }

// isServerDemo looks for a block to everyone that opens with the server's greeting.
func isServerDemo(head []byte) bool {
	return len(head) > 6 && (head[1] == blockPlain || head[1] == blockToAll) && isSize(head[2:]) && isGreeting(head[6:])
}

// isClientDemo looks for the same after a time in four bytes and two sequence numbers.
func isClientDemo(head []byte) bool {
	return len(head) > 17 && head[4] == blockPlain && isSize(head[5:]) && isGreeting(head[17:])
}

var musicTrack = regexp.MustCompile(`^-?\d{1,2}\n`)

// isNetQuakeDemo looks for a line with the number of a music track, and then a size.
func isNetQuakeDemo(head []byte) bool {
	line := musicTrack.Find(head)
	return line != nil && len(head) >= len(line)+4 && isSize(head[len(line):])
}

func isSize(b []byte) bool { return binary.LittleEndian.Uint32(b) <= maxBlock }

func isGreeting(b []byte) bool {
	if len(b) < 5 || b[0] != msgServerData {
		return false
	}
	version := binary.LittleEndian.Uint32(b[1:])
	return version >= oldestProtocol && version <= protocol || families[string(b[1:5])] != nil
}

// Read returns the match in an unpacked demo, without an id. It stops at the
// demo's end mark. A demo that is cut short or damaged is read as far as it goes,
// with a warning.
func Read(r io.Reader) (*match.Match, error) {
	in := bufio.NewReaderSize(r, maxBlock)
	head, err := in.Peek(headSize)
	switch {
	case err != nil && !isCut(err):
		return nil, err
	case isServerDemo(head):
	case isClientDemo(head):
		return nil, errors.New("this is a QuakeWorld client demo (.qwd), which holds only what one player was sent: ask for the server's .mvd")
	case isNetQuakeDemo(head):
		return nil, errors.New("this is a NetQuake demo (.dem): of Quake's demos, only a QuakeWorld server's .mvd can be read")
	default:
		return nil, errors.New("this is not a QuakeWorld server demo")
	}

	d := newDecoder(in)
	var stop stopError
	switch err := d.run(); {
	case isCut(err):
		stop = "is cut short"
	case errors.As(err, &stop):
	case err != nil:
		return nil, err
	}
	m, err := d.recorder.finish()
	switch {
	case err != nil:
		return nil, err
	case len(m.Players) == 0 && stop != "":
		return nil, fmt.Errorf("the demo %w, before any player appears", stop)
	case len(m.Players) == 0:
		return nil, errors.New("the demo has no players")
	case stop != "":
		m.Fragment = true
		m.Warnings = append(m.Warnings, fmt.Sprintf("the demo %s, so only its first %.1f s were read", stop, d.server.seconds()))
	}
	return m, nil
}

func isCut(err error) bool { return errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) }

// A stopError says why the rest of a demo cannot be read, in words that follow "the demo".
type stopError string

func (e stopError) Error() string { return string(e) }

func stopf(format string, args ...any) error { return stopError(fmt.Sprintf(format, args...)) }
