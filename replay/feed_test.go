package replay_test

import (
	"bytes"
	"errors"
	"io"
	"testing"

	"github.com/hindsight-anticheat/hindsight/replay"
)

// feedAll returns how many chunks a feed gives, and what ends it.
func feedAll(file []byte) (chunks int, _ error) {
	feed, err := replay.NewFeed(bytes.NewReader(file))
	for ; err == nil; chunks++ {
		if _, err = feed.Next(); err != nil {
			break
		}
		_, err = feed.Match()
	}
	return chunks, err
}

func threeChunks(t testing.TB, mode replay.Mode) []byte {
	var file bytes.Buffer
	r, err := replay.NewRecorder(&file, replay.Header{Mode: mode, MatchID: "m", Game: "g", TickRate: 2}, replay.Options{Live: true, Wait: true})
	if err != nil {
		t.Fatal(err)
	}
	for in := (replay.Input{Joins: []replay.Player{{ID: "a"}}, Commands: make([]replay.Command, 1)}); r.Tick() < 6; in.Joins = nil {
		err = errors.Join(err, r.Record(&in, &replay.Observation{Samples: make([]replay.Sample, 1)}))
	}
	if err := errors.Join(err, r.Close()); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestAFeedTellsAWholeReplayFromOneCutShortOrDamaged(t *testing.T) {
	for _, mode := range []replay.Mode{replay.InputOnly, replay.StateOnly} {
		file := threeChunks(t, mode)
		if chunks, err := feedAll(file); chunks != 3 || !errors.Is(err, io.EOF) {
			t.Errorf("%s: %d chunks, %v", mode, chunks, err)
		}
		for at := 8; at < len(file); at++ {
			if _, err := feedAll(file[:at]); !errors.Is(err, io.ErrUnexpectedEOF) {
				t.Fatalf("%s, cut at %d: %v", mode, at, err)
			}
			damaged := bytes.Clone(file)
			damaged[at] ^= 0x40
			if _, err := feedAll(damaged); errors.Is(err, io.EOF) {
				t.Fatalf("%s, damaged at %d: it reads as whole", mode, at)
			}
		}
	}
}
