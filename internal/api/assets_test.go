package api_test

import (
	"errors"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/hindsight-anticheat/hindsight/internal/assets"
	"github.com/hindsight-anticheat/hindsight/internal/desktest"
)

// checkNext does as an analyzer does with a profile of the game "own".
func (s *site) checkNext(fault error) {
	s.t.Helper()
	index := assets.NewIndex(s.Pool())
	upload, _, err := index.Take(s.t.Context(), time.Minute)
	check(s.t, err)
	if _, attempt, _ := index.Take(s.t.Context(), time.Minute); attempt != 0 {
		s.t.Error("two uploads are checked at once")
	}
	_, err = index.Settle(s.t.Context(), upload.ID, assets.Findings{Game: "own"}, fault)
	check(s.t, err)
}

func TestAnAssetsHistory(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	const upload = "POST /api/v1/assets?file=own.toml"
	wantCurrent := func(content string) {
		t.Helper()
		items := s.call("GET /api/v1/assets?current=true", "", http.StatusOK).json["items"].([]any)
		if content == "" && len(items) == 0 || len(items) == 1 && items[0].(map[string]any)["sha256"] == digestOf(content) {
			return
		}
		t.Fatalf("current: %v, want %q", items, content)
	}
	s.call(upload, "one", http.StatusAccepted)
	s.call(upload, "one", http.StatusAccepted).mustSay(t, `"id":1,`)
	wantCurrent("")
	s.call("PUT /api/v1/assets/1/current", "", http.StatusConflict)
	s.checkNext(nil)
	wantCurrent("one")
	s.call("GET /api/v1/games", "", http.StatusOK).mustSay(t, `"own"`)
	s.call(upload, "one", http.StatusOK).mustSay(t, `"id":1,`)

	s.call(upload, "broken", http.StatusAccepted)
	s.call(upload+"&game=another", "two", http.StatusAccepted)
	s.checkNext(errors.New("line 1: \x00\xff"))
	s.checkNext(nil)
	s.call("GET /api/v1/assets/2", "", http.StatusOK).mustSay(t, `"reason":"line 1: `)
	s.call("GET /api/v1/assets/3", "", http.StatusOK).mustSay(t, `not \"another\"`)
	wantCurrent("one")

	// The last one sent stays, also when it is an older version and another still awaits its check.
	s.call(upload, "two", http.StatusAccepted)
	s.call(upload, "one", http.StatusAccepted)
	s.checkNext(nil)
	s.checkNext(nil)
	wantCurrent("one")
	s.call(upload, "two", http.StatusOK)
	wantCurrent("two")
	s.call("PUT /api/v1/assets/1/current", "", http.StatusOK)
	wantCurrent("one")
	s.call("DELETE /api/v1/assets/1/current", "", http.StatusOK)
	wantCurrent("")

	if file := s.call("GET /api/v1/assets/4/file", "", http.StatusOK); file.Body.String() != "two" || file.Header().Get("Content-Disposition") != "attachment; filename=own.toml" {
		t.Errorf("downloaded %q with %v", file.Body, file.Header())
	}
	s.call("GET /api/v1/assets?limit=2&cursor=4", "", http.StatusOK).mustSay(t, `"next":"2"`)
	for action, want := range map[string]int64{"uploaded": 5, "accepted": 3, "refused": 2, "restored": 2, "withdrawn": 1} {
		if got := s.Number(`SELECT count(*) FROM audit_log WHERE action = 'asset.' || $1`, action); got != want {
			t.Errorf("%d lines of asset.%s in the log, want %d", got, action, want)
		}
	}
}

func TestAnUploadIsToldByItsNameOrContent(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	for _, c := range []struct {
		query, content string
		status         int
		says           string
	}{
		{"file=C:%5Cmaps%5CHarbour.GLB.gz&game=g", "x", http.StatusAccepted, `"name":"harbour","file":"Harbour.GLB.gz"`},
		{"file=a.obj&game=g&name=dock", "x", http.StatusAccepted, `"name":"dock"`},
		{"", "\x00asm\x01", http.StatusAccepted, `"kind":"module"`},
		{"file=g.toml.txt", `game = "g"`, http.StatusAccepted, `"kind":"profile"`},
		{"file=a.obj", "x", http.StatusUnprocessableEntity, "name the game"},
		{"game=g", "glTF", http.StatusUnprocessableEntity, "must tell its format"},
		{"file=a.fbx", "x", http.StatusUnprocessableEntity, "no known kind"},
		{"kind=texture", "x", http.StatusUnprocessableEntity, "kind must be"},
		{"file=a.obj&game=%00", "x", http.StatusUnprocessableEntity, "control characters"},
		{"file=a.toml", "", http.StatusBadRequest, "empty"},
		{"file=a.toml", strings.Repeat("#", 1<<20+1), http.StatusRequestEntityTooLarge, "1 MiB"},
	} {
		s.call("POST /api/v1/assets?"+c.query, c.content, c.status).mustSay(t, c.says)
	}
	s.call("GET /api/v1/assets/x", "", http.StatusNotFound)
}

func TestAskingForAReanalysis(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.Analyse(desktest.Report("m", desktest.Player("p", 0.1)))
	s.call("POST /api/v1/reanalyses", `{}`, http.StatusUnprocessableEntity)
	s.call("POST /api/v1/reanalyses?dry_run=true", `{"all": true}`, http.StatusOK).mustSay(t, `"waiting":1`)
	s.call("GET /api/v1/reanalyses/1", "", http.StatusNotFound)
	s.call("POST /api/v1/reanalyses", `{"map": "yard", "from": "2025-01-01T00:00:00Z"}`, http.StatusAccepted).mustSay(t, `"waiting":1`)
	s.call("DELETE /api/v1/reanalyses/1", "", http.StatusOK).mustSay(t, `"skipped":1`)
	s.call("GET /api/v1/reanalyses", "", http.StatusOK).mustSay(t, `"map":"yard"`)
	s.call("GET /api/v1/audit?action=reanalysis.*", "", http.StatusOK).mustSay(t, "reanalysis.cancelled")
}
