package assets_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/hindsight-anticheat/hindsight/internal/assets"
	"github.com/hindsight-anticheat/hindsight/internal/importers"
	"github.com/hindsight-anticheat/hindsight/resim/wasm"
)

// The API may import neither the mesh readers nor wasm, so this holds them together.
func TestAnUploadIsWhatAnAnalyzerReads(t *testing.T) {
	if assets.Module.MaxSize() != wasm.MaxSize {
		t.Errorf("a module may have %d bytes, and wasm takes %d", assets.Module.MaxSize(), wasm.MaxSize)
	}
	_, listing := importers.MapName("") // its error lists every format
	files := strings.Fields("a.b.obj.gz a.GLB.ZST a.fbx a.obj.xz")
	for _, ending := range regexp.MustCompile(`\.\w+`).FindAllString(listing.Error(), -1) {
		files = append(files, "a"+ending)
	}
	for _, file := range files {
		a := assets.Asset{File: file, Game: "g"}
		refused := a.Identify(strings.NewReader(""))
		if name, err := importers.MapName(file); name != a.Name || (err == nil) != (refused == nil) {
			t.Errorf("%s: the upload gives %q, %v, and the reader %q, %v", file, a.Name, refused, name, err)
		}
	}
}
