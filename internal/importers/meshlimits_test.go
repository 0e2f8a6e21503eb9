package importers_test

import (
	"bytes"
	"runtime"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"github.com/hindsight-anticheat/hindsight/internal/importers"
	"github.com/hindsight-anticheat/hindsight/match"
)

func TestTooManyTrianglesAreRefusedBeforeTheyAreKept(t *testing.T) {
	const perFrame, mostBytes = 100_000, 64 << 20
	packer, _ := zstd.NewWriter(nil)
	for name, frame := range map[string][]byte{
		"m.tri.zst": make([]byte, 36*perFrame),
		"m.obj.zst": []byte("v 0 0 0\n" + strings.Repeat("f"+strings.Repeat(" 1", 1002)+"\n", perFrame/1000)),
	} {
		packed := bytes.Repeat(packer.EncodeAll(frame, nil), match.MaxTriangles/perFrame+1)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := importers.DecodeMesh(bytes.NewReader(packed), name)
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; err == nil || !strings.Contains(err.Error(), "over the limit of 16000000 triangles") || used > mostBytes {
			t.Errorf("%s: %v, with %d MiB allocated", name, err, used>>20)
		}
	}
}
