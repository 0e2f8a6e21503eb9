package cs2

import (
	"bytes"
	"encoding/binary"
	"os"
	"runtime/metrics"
	"slices"
	"strconv"
	"testing"

	"github.com/klauspost/compress/snappy"
)

// A frame is one of a demo's, unpacked.
type frame struct {
	kind, tick int
	body       []byte
}

func framesOf(t testing.TB, data []byte) (frames []frame) {
	for in := bytes.NewBuffer(data[16:]); in.Len() > 0; {
		var head [3]uint64
		for i := range head {
			head[i], _ = binary.ReadUvarint(in) // the demo is whole
		}
		body := in.Next(int(head[2]))
		if head[0]&64 != 0 {
			var err error
			if body, err = snappy.Decode(nil, body); err != nil {
				t.Fatal(err)
			}
		}
		frames = append(frames, frame{int(head[0] &^ 64), int(int32(head[1])), body})
	}
	return frames
}

func demoOf(frames []frame, packed bool) []byte {
	out := bytes.NewBufferString(demoStart)
	w := writer{out: out}
	for _, f := range frames {
		w.tick, w.packed = f.tick, packed && f.kind != 1
		w.frame(f.kind, f.body)
	}
	return out.Bytes()
}

// unpacked returns the start of a demo with no frame packed, so that a mutation reaches what is inside.
func unpacked(t testing.TB, data []byte, lastTick int) []byte {
	return demoOf(slices.DeleteFunc(framesOf(t, data), func(f frame) bool { return f.kind > 13 || f.tick > lastTick }), false)
}

func allocated() uint64 {
	total := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	metrics.Read(total)
	return total[0].Value.Uint64()
}

// mustBeSafe requires an error or a valid match, for memory in proportion to the input.
func mustBeSafe(t *testing.T, data []byte) {
	before := allocated()
	m, err := Read(bytes.NewReader(data))
	if used := allocated() - before; used > uint64(16<<20+1000*len(data)) {
		t.Errorf("%d bytes took %d MB", len(data), used>>20)
	}
	if err != nil {
		return
	}
	if m.ID = "fuzz"; m.Validate() != nil {
		t.Error(m.Validate())
	}
}

func eventful(s *server) {
	s.join(2, "Rex", asBot, sideT)
	s.baseline("CAK47", "", values{item: 7})
	s.pawn(0, values{inHand: s.create(200, "CAK47", nil), "m_flFlashDuration": 2.0, "m_entitySpottedState.m_bSpotted": true})
	s.create(201, "CSmokeGrenadeProjectile", values{"m_bDidSmokeEffect": true})
	s.event("begin_new_match")
	s.event("round_start")
	s.step()
	s.event("hegrenade_detonate", 1.0, 2.0, 3.0)
	s.event("bot_takeover", 0, 2)
	s.kill(0, 1, "ak47")
	s.fullPacket()
	s.quit(2)
}

func FuzzDemo(f *testing.F) {
	f.Add(record(eventful))
	f.Add(unpacked(f, record(eventful), 99))
	f.Add(unpacked(f, record(eventful, func(s *setup) { s.old, s.client = true, "ann" }), 99))
	f.Fuzz(mustBeSafe)
}

// FuzzOverwritten changes a few bytes of a whole demo. The real ones are too large to
// be inputs themselves, and only they have every encoding.
func FuzzOverwritten(f *testing.F) {
	demos := [][]byte{unpacked(f, record(eventful), 99)}
	if os.Getenv("HINDSIGHT_CORPUS") != "" {
		demos = append(demos, unpacked(f, realDemo(f, "14011"), 9), unpacked(f, realDemo(f, "14150_ag2"), 60))
	}
	for i, data := range demos {
		for share := range 20 {
			f.Add(uint8(i), uint32(len(data)*share/20), []byte(strconv.Itoa(share)))
		}
	}
	f.Fuzz(func(t *testing.T, which uint8, at uint32, patch []byte) {
		data := bytes.Clone(demos[int(which)%len(demos)])
		copy(data[at%uint32(len(data)):], patch)
		mustBeSafe(t, data)
	})
}
