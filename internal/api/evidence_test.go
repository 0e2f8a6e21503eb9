package api_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/internal/desktest"
)

func TestACaseShowsItsSumBesideItsMatches(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	for i := range 5 {
		s.Analyse(desktest.Report(fmt.Sprint("m", i), desktest.Suspect("p", 3, 20)))
	}
	list := s.call("GET /api/v1/cases", "", http.StatusOK)
	list.mustSay(t, `"detectors":["aim-snap"]`)
	list.mustSay(t, `"added":5`)
	if strings.Contains(list.Body.String(), "findings") {
		t.Errorf("the list has findings: %s", list.Body)
	}
	id := list.json["items"].([]any)[0].(map[string]any)["id"].(string)
	file := s.call("GET /api/v1/cases/"+id, "", http.StatusOK)
	file.mustSay(t, "Adds up 5 matches on 1 Mar 2025")
	file.mustSay(t, "Snapped in 15 of 100 fights")
	file.mustSay(t, `"chances":20,"successes":3`)
}

func TestEveryBuiltInDetectorIsDescribed(t *testing.T) {
	t.Parallel()
	var want []any
	for _, d := range detectors.Builtin() {
		want = append(want, map[string]any{"name": d.Name, "version": float64(d.Version), "doc": d.Doc})
	}
	if diff := cmp.Diff(want, newSite(t).call("GET /api/v1/detectors", "", http.StatusOK).json["items"]); diff != "" {
		t.Errorf("detectors (-want +got):\n%s", diff)
	}
}
