package cs2

import (
	"bytes"
	"encoding/binary"
	"os"
	"runtime"
	"strconv"
	"testing"

	"github.com/klauspost/compress/snappy"
)

// unpacked returns a demo with no frame packed, so that a mutation reaches what is inside.
func unpacked(t testing.TB, data []byte, lastTick int32) []byte {
	out := bytes.Clone(data[:16])
	for in := bytes.NewBuffer(data[16:]); in.Len() > 0; {
		var head [3]uint64
		for i := range head {
			head[i], _ = binary.ReadUvarint(in) // the seeds are whole
		}
		body := in.Next(int(head[2]))
		if head[0]&64 != 0 {
			var err error
			if body, err = snappy.Decode(nil, body); err != nil {
				t.Fatal(err)
			}
		}
		if kind := head[0] &^ 64; kind <= 13 && int32(head[1]) <= lastTick {
			out = append(binary.AppendUvarint(binary.AppendUvarint(append(out, byte(kind)), head[1]), uint64(len(body))), body...)
		}
	}
	return out
}

// mustBeSafe requires an error or a valid match, for memory in proportion to the input.
func mustBeSafe(t *testing.T, data []byte) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	m, err := Read(bytes.NewReader(data))
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; used > uint64(16<<20+1000*len(data)) {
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
