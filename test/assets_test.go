package test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/internal/embedded/embeddedtest"
	"github.com/hindsight-anticheat/hindsight/internal/gamefiles"
	"github.com/hindsight-anticheat/hindsight/internal/moduletest"
)

func TestAGameIsBroughtInByCommand(t *testing.T) {
	t.Parallel()
	old, patched := moduletest.Duel(t, "1"), moduletest.Duel(t, "2")
	data := filepath.Join(embeddedtest.Folder(t), "data")
	_, endpoints, d := up(t, data)
	hindsight := func(status int, says string, args ...string) {
		t.Helper()
		stdout, stderr := run(t, status, append(append([]string{"hindsight"}, args...), "--data", data)...)
		if !strings.Contains(stdout+stderr, says) {
			t.Fatalf("%q printed %q and %q, without %q", args, stdout, stderr, says)
		}
	}
	replay := old.Record(t, "m1")
	hindsight(0, "", "publish", replay, patched.Record(t, "m2"))
	d.await(0, 2)

	hindsight(0, "the profile of duel is current", "assets", "upload", old.Profile)
	hindsight(1, "has no simulation", "reanalyse", "--game", "duel", "--wait")
	hindsight(1, "give --game", "assets", "upload", writeFile(t, "yard.obj", []byte("x")))
	hindsight(1, "refused: yard.obj", "assets", "upload", writeFile(t, "yard.obj", []byte("f 1 2 3\n")), old.Module, patched.Module)
	hindsight(0, "Would queue 2.", "reanalyse", "--rejected", "--dry-run")
	hindsight(0, "2 changed, 0 unchanged", "reanalyse", "--game", "duel", "--wait")
	d.await(2, 0)

	// The pipeline and scan name the same versions, which are those of the files.
	want := detectors.Versions{Profile: gamefiles.Version(must(os.ReadFile(old.Profile))), Module: gamefiles.Version(must(os.ReadFile(old.Module)))}
	request := must(http.NewRequestWithContext(t.Context(), http.MethodGet, d.url+"/api/v1/matches/duel/m1", nil))
	request.Header.Set("Authorization", "Bearer "+d.token)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	scanned, _ := run(t, 0, "hindsight", "scan", "--json", "--profile", old.Profile, "--module", old.Module, "--module", patched.Module, replay)
	for _, from := range []*json.Decoder{json.NewDecoder(response.Body), json.NewDecoder(strings.NewReader(scanned))} {
		var got struct{ Versions detectors.Versions }
		if err := from.Decode(&got); err != nil || got.Versions != want {
			t.Errorf("versions %+v, %v; want %+v", got.Versions, err, want)
		}
	}

	saved := filepath.Join(t.TempDir(), "saved.wasm")
	hindsight(0, "", "assets", "download", "2", saved)
	if !bytes.Equal(must(os.ReadFile(saved)), must(os.ReadFile(old.Module))) {
		t.Error("the download differs from the upload")
	}
	hindsight(0, "the module 1 of duel is not in use", "assets", "withdraw", "2")
	hindsight(1, "0 changed, 1 unchanged, 1 failed", "reanalyse", "--all", "--wait")
	d.await(2, 0)
	hindsight(0, "is current", "assets", "restore", "2")
	hindsight(0, fmt.Sprintf("%.12s", want.Module), "assets", "list", "--url", endpoints.HTTP, "--token", endpoints.Token)
	hindsight(1, "the token is wrong", "assets", "upload", old.Module, "--url", endpoints.HTTP, "--token", "hst_wrong")
	hindsight(0, "the game has no profile yet", "assets", "upload", "--game", "dual", writeFile(t, "yard.obj", []byte("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n")))
	hindsight(2, "give --all", "reanalyse")
}
