package assets_test

import (
	"testing"

	"github.com/hindsight-anticheat/hindsight/internal/assets"
	"github.com/hindsight-anticheat/hindsight/resim/wasm"
)

// The API may not import wasm, so this holds the two together.
func TestAModuleMayBeAsLargeAsAnAnalyzerReads(t *testing.T) {
	if assets.Module.MaxSize() != wasm.MaxSize {
		t.Errorf("a module may have %d bytes, and wasm takes %d", assets.Module.MaxSize(), wasm.MaxSize)
	}
}
