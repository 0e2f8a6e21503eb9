package main

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/internal/frames"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/match"
)

// An offlinePage is what scan --html wrote, as its viewer reads it.
type offlinePage struct {
	html   string
	blocks map[string][]byte

	Notices []string
	Matches []struct {
		Match    string
		Overview frames.Overview
		Windows  []int
		Suspects []struct {
			Seat     int
			Findings []detectors.Finding
		}
	}
}

var dataBlock = regexp.MustCompile(`<script type="text/plain" id="([\w-]+)">([^<]*)</script>`)

func scanToPage(t *testing.T, wantStatus int, args ...string) offlinePage {
	t.Helper()
	path := filepath.Join(t.TempDir(), "page.html")
	if status, _, stderr := execute(t, append([]string{"scan", "--html", path}, args...)...); status != wantStatus {
		t.Fatalf("status %d, %s", status, stderr)
	}
	html, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	page := offlinePage{html: string(html), blocks: map[string][]byte{}}
	for _, block := range dataBlock.FindAllSubmatch(html, -1) {
		plain, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, bytes.NewReader(block[2])))
		if err == nil {
			page.blocks[string(block[1])], err = io.ReadAll(plain)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := json.Unmarshal(page.blocks["report"], &page); err != nil {
		t.Fatal(err)
	}
	return page
}

// moments counts the page's evidence, each piece of which must have its windows.
func (p offlinePage) moments(t *testing.T) (count, plots int) {
	t.Helper()
	for i, m := range p.Matches {
		for _, s := range m.Suspects {
			for _, f := range s.Findings {
				for _, e := range f.Evidence {
					if count++; e.Plot != nil {
						plots++
					}
					for _, time := range []float64{e.Start - 2, e.At, e.End + 1} {
						if p.blocks[fmt.Sprintf("window-%d-%d", i, m.Overview.WindowAt(time))] == nil {
							t.Errorf("%s has no window at %v s", m.Match, time)
						}
					}
				}
			}
		}
	}
	return count, plots
}

func TestScanWritesAPageOfTheFlaggedMoments(t *testing.T) {
	const name = `</script><img src=x onerror="alert(1)">`
	files := map[string][]byte{"broken.zip": []byte("PK")}
	for _, id := range []string{"first", "second"} {
		stage := matchtest.Aimbot(id, "cheater", "honest")
		stage.Map, stage.Players[0].Name = "yard", name
		files[id+".zip"], files[id+"-again.zip"] = stage.Zip(), stage.Zip()
	}
	maps := folderOf(t, map[string][]byte{"yard.obj": []byte("v -9000 -9000 0\nv -9000 9000 0\nv 20000 0 0\nf 1 2 3\n")})
	page := scanToPage(t, 1, "--maps", maps, folderOf(t, files))
	if len(page.Matches) != 2 || len(page.Notices) != 0 {
		t.Fatalf("%d matches, and the notices %q", len(page.Matches), page.Notices)
	}
	if count, plots := page.moments(t); count == 0 || plots == 0 {
		t.Errorf("%d moments, %d with a plot", count, plots)
	}
	blocks := 2 // the report, and one mesh for both
	for _, m := range page.Matches {
		if blocks += len(m.Windows); len(m.Suspects) != 1 || m.Overview.Players[m.Suspects[0].Seat].Name != name {
			t.Errorf("%s has the suspects %+v", m.Match, m.Suspects)
		}
		if len(m.Windows) >= m.Overview.Windows || page.blocks["mesh-"+m.Overview.Mesh.SHA256] == nil {
			t.Errorf("%s has all its windows, or no mesh", m.Match)
		}
	}
	if got := len(dataBlock.FindAllString(page.html, -1)); got != blocks {
		t.Errorf("%d blocks, want %d", got, blocks)
	}
	if strings.Contains(page.html, "alert(1)") || !strings.Contains(page.html, "default-src 'none'") {
		t.Error("the name is in the markup, or there is no policy")
	}
}

func TestScanWritesAPageOfOnePlayer(t *testing.T) {
	dir := folderOf(t, map[string][]byte{"1.zip": matchtest.AimbotZip("first"), "2.zip": matchtest.AimbotZip("second")})
	if count, plots := scanToPage(t, 0, "--player", "cheater", "--moments", "3", dir).moments(t); count != 3 || plots == 0 {
		t.Errorf("%d moments, %d with a plot", count, plots)
	}
	page := scanToPage(t, 0, "--player", "honest", dir)
	if len(page.Matches) == 0 || len(page.Matches[0].Suspects) != 1 || page.Matches[0].Suspects[0].Seat != 1 {
		t.Errorf("a player who is not flagged gets %+v", page.Matches)
	}
}

func TestScanSaysWhenThePageIsEmpty(t *testing.T) {
	quiet := matchtest.NewStage("quiet", 64, "ann", "bob")
	quiet.Add(match.Event{Time: 5, Kind: match.Kill, Player: 0, Target: 1})
	dir := folderOf(t, map[string][]byte{"quiet.zip": quiet.Zip()})
	if page := scanToPage(t, 0, dir); len(page.Matches) != 0 || len(page.Notices) != 1 || !strings.Contains(page.Notices[0], "No one was flagged") {
		t.Errorf("%d matches, and the notices %q", len(page.Matches), page.Notices)
	}
	if page := scanToPage(t, 0, "--player", "ann", dir); len(page.Matches) != 1 || len(page.Matches[0].Overview.Kills) != 1 {
		t.Errorf("with events only: %+v", page.Matches)
	}
	if stderr := fail(t, 1, "scan", "--html", filepath.Join(dir, "no", "page.html"), dir); !strings.Contains(stderr, "there is no folder") {
		t.Error(stderr)
	}
	if stderr := fail(t, 2, "scan", "--html", filepath.Join(dir, "quiet.zip"), filepath.Join(dir, "quiet.zip")); !strings.Contains(stderr, "is not a page") {
		t.Error(stderr)
	}
}
