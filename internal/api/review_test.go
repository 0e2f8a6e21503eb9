package api_test

import (
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/hindsight-anticheat/hindsight/internal/auth"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/desktest"
)

func jsonText(t *testing.T, v any) string {
	t.Helper()
	text, err := json.Marshal(v)
	check(t, err)
	return string(text)
}

func (r reply) file(t *testing.T) (f cases.File) {
	t.Helper()
	check(t, json.Unmarshal(r.Body.Bytes(), &f))
	return f
}

// nextCase holds the answer to its own path in the document, which /cases/{id}
// would match too.
func (s *site) nextCase(token, body string) reply {
	s.t.Helper()
	alone := *s
	alone.paths = map[string]any{"/cases/next": s.paths["/cases/next"]}
	return alone.as(token, "POST /api/v1/cases/next", body, 200)
}

// secretCase opens a case in which everything that identifies anyone says
// SECRET, or is the matches' date, or is among the strings returned.
func (s *site) secretCase() (id string, secrets []string) {
	s.t.Helper()
	secrets = []string{"SECRET", "2025", "opened_at"}
	for i := range 6 {
		r := desktest.Report(fmt.Sprint("SECRET match ", i), desktest.Player("SECRET victim", 0.1), desktest.Suspect("SECRET suspect", 5, 20))
		r.Players[1].Findings[0].Evidence[0].Target, r.Warnings = "SECRET victim", []string{"SECRET victim has no track"}
		secrets = append(secrets, s.Analyse(r))
	}
	id = s.call("GET /api/v1/cases", "", 200).json["items"].([]any)[0].(map[string]any)["id"].(string)
	s.call("POST /api/v1/reports", `{"game": "arena", "match": "SECRET match 0", "player_id": "SECRET suspect", "reporter_id": "r", "text": "SECRET"}`, 202)
	return id, secrets
}

func TestBlindReviewGivesNothingAway(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	id, secrets := s.secretCase()
	s.Accuse("SECRET other")
	path := "/api/v1/cases/" + id
	colleague, ann := s.person("SECRET colleague", auth.Senior), s.person("ann", auth.Reviewer)
	plain := s.as(colleague, "GET "+path, "", 200).file(t)
	pin := fmt.Sprintf(`{"text": %%q, "pin": {"match": %q, "second": 12.5, "camera": "eyes"}}`, plain.Matches[0].Handle)
	s.as(colleague, "POST "+path+"/notes", fmt.Sprintf(pin, "SECRET"), 201)
	s.as(colleague, "POST "+path+"/votes", `{"verdict": "inconclusive", "note": "SECRET"}`, 201)
	s.nextCase(colleague, "")

	secrets = append(secrets, "inconclusive", "further_review", "event_id", "sequence")
	vet := func(r reply) reply {
		t.Helper()
		for _, secret := range secrets {
			if strings.Contains(r.Body.String(), secret) {
				t.Errorf("%q is given away: %s", secret, r.Body)
			}
		}
		return r
	}
	blind := func(request, body string, want int) reply {
		t.Helper()
		return vet(s.as(ann, request, body, want))
	}
	cursor := blind("GET /api/v1/cases?limit=1", "", 200).json["next"].(string)
	if text, _ := base64.RawURLEncoding.DecodeString(cursor); strings.Contains(string(text), "Place") {
		t.Errorf("the cursor can be read: %s", text)
	}
	blind("GET /api/v1/cases?state=open&cursor="+cursor, "", 200).mustSay(t, id)
	for _, query := range []string{"q=SECRET+suspect", "q=no+one", "state=decided"} {
		blind("GET /api/v1/cases?"+query, "", 403)
	}
	footage := func() (cases.Footage, error) {
		return s.Footage(t.Context(), id, plain.Matches[0].Handle, s.Number(`SELECT id FROM accounts WHERE name = 'ann'`))
	}
	unheld := func() {
		t.Helper()
		if f := blind("GET "+path, "", 200).file(t); f.Evidence != nil || f.Sum != nil {
			t.Errorf("evidence without a claim: %+v", f)
		}
		if _, err := footage(); !errors.Is(err, cases.ErrForbidden) {
			t.Errorf("footage without a claim: %v", err)
		}
		blind("POST "+path+"/notes", fmt.Sprintf(pin, "mine"), 403)
	}
	unheld()

	vet(s.nextCase(ann, `{"game": "arena"}`)).mustSay(t, id)
	blind("POST "+path+"/claim", "", 200)
	blind("POST "+path+"/notes", fmt.Sprintf(pin, "mine"), 201)
	f := blind("GET "+path, "", 200).file(t)
	seen, err := footage()
	check(t, err)
	got := fmt.Sprintln(len(f.Evidence), len(f.Sum.Matches), len(f.Votes), len(f.Notes), f.Evidence[0].Findings[0].Evidence[0].Target, seen.Pseudonyms, seen.Suspect, seen.Seats == nil)
	if want := "6 6 0 1 Player 1 [Player 1 Suspect] 1 true\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	blind("DELETE "+path+"/claim", "", 204)
	unheld()
	blind("POST "+path+"/votes", `{"verdict": "cheating"}`, 201).mustSay(t, "decided")
	blind("POST "+path+"/votes", `{"verdict": "cheating"}`, 409)
	unheld()
}

// fieldsOf lists the paths in a JSON value.
func fieldsOf(prefix string, v any) (paths []string) {
	switch v := v.(type) {
	case map[string]any:
		for _, name := range slices.Sorted(maps.Keys(v)) {
			paths = append(append(paths, prefix+name), fieldsOf(prefix+name+".", v[name])...)
		}
	case []any:
		if len(v) > 0 {
			return fieldsOf(prefix, v[0])
		}
	}
	return paths
}

func TestAKnownAnswerLooksLikeAnyCase(t *testing.T) {
	t.Parallel()
	for _, settings := range []string{`"blind": true`, `"blind": false`, `"quorum": 2`, `"min_accuracy": 0.5`} {
		s := newSite(t)
		known := s.Accuse("known")
		s.Rule(known, cases.Cheating)
		s.Analyse(desktest.Report("attached", desktest.Player("known", 0.9)))
		s.call("PUT /api/v1/known-answers/"+known, "", 204)
		s.call("PATCH /api/v1/games/arena/settings", `{"known_answer_share": 1, `+settings+`}`, 200)
		ann := s.person("ann", auth.Reviewer)
		s.Accuse("real")

		// All that ann sees of the one case in her queue, less the ids and times.
		review := func() (seen []string) {
			list := s.as(ann, "GET /api/v1/cases?state=open&detector=aim-snap", "", 200).json["items"].([]any)
			next := s.nextCase(ann, "").json["case"].(map[string]any)
			path := "/api/v1/cases/" + next["id"].(string)
			voted := s.as(ann, "POST "+path+"/votes", `{"verdict": "legitimate"}`, 201).json
			delete(voted, "case_id")
			after, again := s.as(ann, "GET "+path, "", 200).json, s.as(ann, "POST "+path+"/claim", "", 409).json
			return slices.Concat(fieldsOf("list.", list), fieldsOf("file.", next), fieldsOf("after.", after), []string{
				fmt.Sprintln(len(list), next["state"], next["origin"], next["evidence_revision"], next["detectors"], path[28:29]),
				fmt.Sprintln(voted, after["state"], again["detail"]),
			})
		}
		if genuine, test := review(), review(); !slices.Equal(genuine, test) {
			t.Errorf("with %s, a real case shows\n%v\nand a known answer\n%v", settings, genuine, test)
		}
		s.call("GET /api/v1/accuracy", "", 200).mustSay(t, `"wrong":1`)
		s.call("GET /api/v1/known-answers", "", 200).mustSay(t, `"answers":1`)
		s.call("DELETE /api/v1/known-answers/"+known, "", 204)
	}
}

func TestWhatPeopleWriteStaysText(t *testing.T) {
	t.Parallel()
	const text = "<img src=x onerror=alert(1)>'; DROP TABLE cases; -- =1+1 @me \x1b[2J\u202e\r\n\\u0000"
	written := jsonText(t, text+"\x00")
	s := newSite(t)
	p := desktest.Player(text, 0.1)
	p.Name = text + "\x00"
	s.Analyse(desktest.Report(text, p))
	id := jsonText(t, text)
	path := "/api/v1/cases/" + s.call("POST /api/v1/cases", `{"game": "arena", "player_id": `+id+`, "note": `+written+`}`, 201).file(t).ID
	s.as(s.machine("game", auth.FileReports), "POST /api/v1/reports",
		`{"game": "arena", "match": `+id+`, "player_id": `+id+`, "reporter_id": "r", "text": `+written+`}`, 202)
	s.call("POST "+path+"/notes", `{"text": `+written+`}`, 201)
	s.as(s.person("ann", auth.Reviewer), "POST "+path+"/escalation", `{"note": `+written+`}`, 204)
	s.call("POST "+path+"/votes", `{"verdict": "cheating", "note": `+written+`}`, 201)
	support := s.machine("support", auth.FileAppeals)
	appeal := fmt.Sprint("/api/v1/appeals/", s.as(support, "POST "+path+"/appeals", `{"statement": `+written+`}`, 201).json["id"])
	s.call("GET /api/v1/appeals?state=pending", "", 200).mustSay(t, `"may_decide":false`)
	s.as(s.person("bo", auth.Senior), "POST "+appeal+"/decision", `{"decision": "granted", "note": `+written+`}`, 200)
	s.as(support, "GET "+appeal, "", 200).mustSay(t, "granted")

	r := s.call("GET "+path, "", 200)
	if strings.ContainsAny(r.Body.String(), "<>\x1b\r") {
		t.Errorf("markup or a control character is not escaped: %s", r.Body)
	}
	f := r.file(t)
	kept := []string{f.PlayerName, f.Reports[0].Text, f.Votes[0].Note, f.Appeals[0].Statement}
	for _, note := range f.Notes {
		kept = append(kept, note.Text)
	}
	if want := slices.Repeat([]string{text + "\uFFFD"}, 8); !slices.Equal(kept, want) {
		t.Errorf("got %q", kept)
	}
	s.call("GET /api/v1/cases?q="+url.QueryEscape(text), "", 200).mustSay(t, f.ID)
}

func TestTheDeskSaysWhatIsWrongWithARequest(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	id := s.Accuse("p")
	handle := s.call("GET /api/v1/cases/"+id, "", 200).file(t).Matches[0].Handle
	s.nextCase(s.token, `{"game": "new"}`).mustSay(t, `{"case":null}`)
	for _, c := range []struct {
		request, body string
		status        int
		says          string
	}{
		{"PATCH /games/arena/settings", `{"quorum": 0}`, 422, "quorum must be"},
		{"PATCH /games/arena/settings", `{"reporters_to_open": 1}`, 422, "from 2"},
		{"PATCH /games/arena/settings", `{"min_accuracy": 0.8}`, 422, "known_answer_share"},
		{"PATCH /games/arena/settings", `{"shade": true}`, 400, "shade"},
		{"PATCH /games/new/settings", `{"shadow": true}`, 200, `"quorum":1,"blind":true,"shadow":true`},
		{"GET /games", "", 200, `"name":"new"`},
		{"GET /games/%00/settings", "", 400, "NUL"},
		{"GET /cases?q=%00", "", 400, "NUL"},
		{"POST /cases/next", `{"skip": ["x"]}`, 422, "not the id of a case"},
		{"POST /cases", `{"game": "arena", "player_id": "p", "note": "x"}`, 409, id},
		{"POST /cases/ID/escalation", `{"note": " "}`, 422, "empty"},
		{"POST /cases/ID/notes", `{"text": "x", "pin": {"match": "` + handle + `", "second": 601}}`, 422, "from 0 to 600"},
		{"POST /cases/ID/notes", `{"text": "x", "pin": {"match": "m"}}`, 404, "handle"},
		{"POST /cases/ID/appeals", `{}`, 409, "no conviction"},
		{"POST /cases/ID/overturn", `{"note": "x"}`, 409, "no conviction"},
		{"PUT /known-answers/ID", "", 409, "only a decided one"},
		{"POST /overturns", `{"reviewer": "admin"}`, 422, "dry_run"},
		{"POST /overturns", `{"dry_run": true}`, 422, "give a reviewer"},
		{"POST /overturns", `{"dry_run": false, "reviewer": "admin"}`, 422, "note"},
		{"POST /overturns", `{"dry_run": true, "reviewer": "admin"}`, 200, `"remaining":0`},
		{"POST /reports", `{"game": "arena", "match": "m", "player_id": "p"}`, 422, "reporter_id"},
		{"POST /reports", `{"game": "arena", "match": "m", "player_id": "p", "reporter_id": "p"}`, 422, "themselves"},
	} {
		s.call(strings.NewReplacer(" /", " /api/v1/", "ID", id).Replace(c.request), c.body, c.status).mustSay(t, c.says)
	}
}
