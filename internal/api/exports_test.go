package api_test

import (
	"encoding/csv"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/desktest"
	"github.com/hindsight-anticheat/hindsight/internal/eval"
)

// column returns one of an export's.
func (s *site) column(path, name string) (cells []string) {
	s.t.Helper()
	text, marked := strings.CutPrefix(s.call("GET /api/v1"+path, "", 200).Body.String(), "\uFEFF")
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	if err != nil || !marked {
		s.t.Fatalf("%s: byte order mark %v, error %v", path, marked, err)
	}
	for i, header := range rows[0] {
		for _, row := range rows[1:] {
			if header == name {
				cells = append(cells, row[i])
			}
		}
	}
	return cells
}

func TestEvalReadsTheExportedLabels(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	want := eval.Labels{}
	rule := func(id string, ruling cases.Ruling) string {
		s.Analyse(desktest.Report("="+id, desktest.Player(id, 0.9)))
		standing, err := s.Standing(t.Context(), desktest.Game, id, "")
		check(t, err)
		s.Rule(*standing.OpenCase, ruling)
		return *standing.OpenCase
	}
	honest, cheater := eval.Label{}, eval.Label{Cheater: true, Cheat: "aimbot"}
	for _, id := range []string{"=cmd|x", "-1", `a,"b";=c`, "76561198000000001", "'@quoted", " padded ", "two\nlines", "玩家", "7.65612E+16"} {
		rule(id, cases.Cheating)
		want[eval.Seat{Match: "=" + id, Player: id}] = cheater
	}
	recalled := desktest.Player("recalled", 0.9)
	recalled.Findings[0].Version = 7
	s.Analyse(desktest.Report("faulty", recalled))
	s.Rule(s.column("/exports/cases.csv?state=open", "case")[0], cases.Cheating)
	s.call("POST /api/v1/overturns", `{"detector": "aim-snap", "version": 7, "dry_run": false, "note": "a fault"}`, 200)
	s.Analyse(desktest.Report("after the conviction", desktest.Player("-1", 0.9)))
	rule("doubted", cases.Inconclusive)
	rule("cleared", cases.Legitimate)
	s.Overturn(rule("overturned", cases.Cheating))
	rule("gone", cases.Legitimate)
	s.call("POST /api/v1/players/arena/gone/erasure", "{}", 200)
	s.Configure(func(s *cases.Settings) { s.Shadow = true })
	rule("shadowed", cases.Cheating)
	for id, label := range map[string]eval.Label{"cleared": honest, "overturned": honest, "shadowed": cheater} {
		want[eval.Seat{Match: "=" + id, Player: id}] = label
	}

	path := filepath.Join(t.TempDir(), "labels.csv")
	check(t, os.WriteFile(path, s.call("GET /api/v1/exports/labels.csv?game=arena", "", 200).Body.Bytes(), 0o600))
	got, err := eval.ReadLabels(path)
	check(t, err)
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("labels (-want +got):\n%s", diff)
	}
}

func TestExportsArePlainText(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	const id = "76561198000000001"
	p := desktest.Player(id, 0.9)
	p.Name = `=HYPERLINK("x","Жора, 玩家")`
	s.Analyse(desktest.Report("1-2", p))
	s.Rule(s.column("/exports/cases.csv", "case")[0], cases.Cheating)
	for _, c := range []struct{ path, column, want string }{
		{"/exports/cases.csv?game=arena&state=decided", "player_id", "'" + id},
		{"/exports/cases.csv", "score", "0.9"},
		{"/exports/verdicts.csv", "player_name", "'" + p.Name},
		{"/exports/verdicts.csv", "detectors", "aim-snap/1"},
		{"/players/arena/" + id + "/matches.csv", "match", "'1-2"},
		{"/exports/audit.csv?action=vote.cast", "actor", "moderator"},
	} {
		if got := s.column(c.path, c.column); len(got) != 1 || got[0] != c.want {
			t.Errorf("%s: %s is %q, want %q", c.path, c.column, got, c.want)
		}
	}
}

// A saboteur acts once the first bytes of an answer are written.
type saboteur struct {
	http.ResponseWriter
	act func()
}

func (w saboteur) Write(p []byte) (int, error) {
	w.act()
	return w.ResponseWriter.Write(p)
}

func TestALongExportIsWholeOrVisiblyBroken(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	const lines = 1234
	s.Exec(`INSERT INTO audit_log (action, subject) SELECT 'test', n FROM generate_series(1, $1) n`, lines)
	if got := s.column("/exports/audit.csv?action=test", "subject"); len(got) != lines || got[lines-1] != "'1" {
		t.Errorf("got %d lines of %d", len(got), lines)
	}

	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		r.Header.Set("Authorization", "Bearer "+s.token)
		s.handler.ServeHTTP(saboteur{w, s.Close}, r)
	}))
	defer server.Close()
	response, err := server.Client().Get(server.URL + "/api/v1/exports/audit.csv")
	check(t, err)
	defer response.Body.Close()
	if body, err := io.ReadAll(response.Body); err == nil {
		t.Errorf("%d bytes passed for the whole file", len(body))
	}
}
