package wasm

import (
	"math"
	"testing"

	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/replay"
)

func FuzzMemory(f *testing.F) {
	const head, sample, event, text = 4, 4 + observationSize, 4 + observationSize + sampleSize, 4 + observationSize + sampleSize + eventSize
	sound := make([]byte, text, text+4)
	for at, word := range map[int]uint32{head: sample, head + 4: 1, head + 8: event, head + 12: 1, event - 4: text, event: uint32(match.Shot)} {
		le.PutUint32(sound[at:], word)
	}
	f.Add(append(sound, "bow\x00"...), uint32(head))
	f.Add(sound, uint32(math.MaxUint32))
	f.Fuzz(func(t *testing.T, bytes []byte, at uint32) {
		m := memory(bytes[:len(bytes):len(bytes)])
		if text, _ := m.text(at); len(text) > match.MaxText {
			t.Errorf("a text has %d bytes", len(text))
		}
		if snapshot, _ := m.snapshot(at); len(snapshot) > len(m) {
			t.Errorf("a snapshot has %d bytes of %d", len(snapshot), len(m))
		}
		var seen replay.Observation
		if m.observation(at, texts{}, &seen) != nil {
			return
		}
		for _, s := range seen.Samples {
			one := match.Match{ID: "m", Game: "g", Scope: match.ScopeMatch, Players: []match.Player{{ID: "p"}}}
			one.Append(0, 0, &s.Sample)
			if err := one.Validate(); err != nil {
				t.Errorf("the sample %+v was let through: %v", s, err)
			}
		}
		for _, e := range seen.Events {
			if e.Kind.String() == "" {
				t.Errorf("an event of kind %d was let through", e.Kind)
			}
		}
	})
}
