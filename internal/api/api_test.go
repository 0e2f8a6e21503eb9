package api_test

import (
	"encoding/base64"
	"fmt"
	"net/url"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/hindsight-anticheat/hindsight/internal/desktest"
)

func TestBadRequestsNameTheirCause(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	vote := "POST /api/v1/cases/" + s.Accuse("p") + "/votes"
	cursor := func(text string) string { return base64.RawURLEncoding.EncodeToString([]byte(text)) }
	const noCase = "/api/v1/cases/00000000-0000-0000-0000-000000000000"
	for _, c := range []struct {
		request, body string
		status        int
		cause         string
	}{
		{"GET /api/v1/nothing", "", 404, "nothing at this path"},
		{"POST /elsewhere", "", 404, "nothing at this path"},
		{"PUT /api/v1/cases", "", 405, "takes GET"},
		{"GET /api/v1/cases/%00", "", 404, "no case"},
		{"GET " + noCase, "", 404, "no case"},
		{"POST " + noCase + "/votes", `{"verdict": "cheating"}`, 404, "no case"},
		{"GET /api/v1/players/arena/%00%ff", "", 404, "has had a player"},
		{"GET /api/v1/players/arena/p?match=other", "", 404, "has had a player"},
		{"POST /api/v1/replays/%00/retry", "", 404, "no replay"},
		{"POST /api/v1/replays/" + strings.Repeat("0", 64) + "/retry", "", 404, "no replay"},
		{"POST /api/v1/replays/" + s.Upload() + "/retry", "", 409, "is queued"},
		{"GET /api/v1/cases?limit=0", "", 400, "limit"},
		{"GET /api/v1/cases?limit=501", "", 400, "1 to 500"},
		{"GET /api/v1/replays?limit=ten", "", 400, "limit"},
		{"GET /api/v1/cases?state=shut", "", 400, "state must be"},
		{"GET /api/v1/replays?status=lost", "", 400, "status must be"},
		{"GET /api/v1/cases?cursor=!", "", 400, "cursor"},
		{"GET /api/v1/cases?cursor=" + cursor(`7`), "", 400, "cursor"},
		{"GET /api/v1/cases?cursor=" + cursor(`{"State": "x"}`), "", 400, "cursor"},
		{"GET /api/v1/cases?state=decided&cursor=" + cursor(`{"State": "open"}`), "", 400, "cursor"},
		{"GET /api/v1/replays?cursor=" + cursor(`{}`), "", 400, "cursor"},
		{"POST /api/v1/session", `{}`, 400, "either a code or a token"},
		{"POST /api/v1/session", `{"token": "hst_x"}`, 401, "token is unknown"},
		{vote, ``, 400, "JSON object"},
		{vote, `[]`, 400, "JSON object"},
		{vote, `{"verdict": `, 400, "unexpected EOF"},
		{vote, `{"verdict": 1}`, 400, "verdict cannot be a JSON number"},
		{vote, `{"verdict": "cheating"} {}`, 400, "goes on"},
		{vote, `{"verdict": "cheating", "revision": 1}`, 400, "unknown field"},
		{vote, `{"note": "` + strings.Repeat("x", 70_000) + `"}`, 413, "64 KiB"},
		{vote, `{"verdict": "guilty"}`, 422, "verdict must be"},
		{vote, `{"verdict": "cheating", "note": "` + strings.Repeat("é", 4001) + `"}`, 422, "4000 characters"},
		{vote, `{"verdict": "cheating", "categories": ["luck"]}`, 422, "luck"},
		{vote, `{"verdict": "legitimate", "categories": ["aimbot"]}`, 422, "only with"},
		{vote, `{"verdict": "cheating", "evidence_revision": 0}`, 422, "starts at 1"},
		{vote, `{"verdict": "cheating", "evidence_revision": 2}`, 409, "evidence has changed"},
	} {
		s.call(c.request, c.body, c.status).mustSay(t, c.cause)
	}
	if n := s.Number(`SELECT count(*) FROM outbox`); n != 0 {
		t.Errorf("bad requests wrote %d messages", n)
	}
}

func TestARulingShowsEverywhere(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	const player, note = "[a/b] c+d 100%?", "<script>alert(1)</script>"
	id := s.Accuse(player)
	hard := s.Accuse("someone else")
	check(t, s.Escalate(t.Context(), hard, s.Moderator, "unsure"))
	s.Exec(`INSERT INTO cases (id, game, copy_of, dealt_to) VALUES (gen_random_uuid(), 'arena', $1, $2)`, hard, s.Account("tested"))
	for state, count := range map[string]int{"escalated": 1, "open": 1, "further_review": 0} {
		s.call("GET /metrics", "", 200).mustSay(t, fmt.Sprintf(`hindsight_cases_waiting{state=%q} %d`, state, count))
	}

	ballot := "\uFEFF" + `{"verdict": "cheating", "categories": ["wallhack", "aimbot"], "evidence_revision": 1, "note": "` + note + `"}`
	s.call("POST /api/v1/cases/"+id+"/votes", ballot, 201).mustSay(t, `"state":"decided"`)
	s.call("POST /api/v1/cases/"+id+"/votes", ballot, 409).mustSay(t, "already decided")

	file := s.call("GET /api/v1/cases/"+id, "", 200)
	file.mustSay(t, `"categories":["aimbot","wallhack"]`)
	if got := file.json["votes"].([]any)[0].(map[string]any); got["note"] != note || got["reviewer"] != "admin" {
		t.Errorf("the vote is %v", got)
	}
	standing := s.call("GET /api/v1/players/"+desktest.Game+"/"+url.PathEscape(player), "", 200).json
	if standing["player_id"] != player || standing["convicted"] != true || standing["open_case"] != nil {
		t.Errorf("the standing is %v", standing)
	}
	next := s.call("GET /api/v1/cases?limit=1", "", 200).json["next"].(string)
	s.call("GET /api/v1/cases?limit=1&cursor="+next, "", 200).mustSay(t, id)
	s.call("GET /api/v1/cases?state=withdrawn", "", 200).mustSay(t, `{"items":[],"next":null}`)
	s.call("GET /metrics", "", 200).mustSay(t, "hindsight_outbox_pending 1\n")
}

func TestOutagesAre503AndPass(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	config := s.Pool().Config().ConnConfig
	name := config.Database
	config.Database = "postgres"
	operator, err := pgx.ConnectConfig(t.Context(), config)
	check(t, err)
	defer func() { check(t, operator.Close(t.Context())) }()
	allow := func(value string) {
		_, err := operator.Exec(t.Context(), "ALTER DATABASE "+pgx.Identifier{name}.Sanitize()+" ALLOW_CONNECTIONS "+value)
		check(t, err)
		s.Pool().Reset()
	}

	allow("false")
	s.call("GET /api/v1/cases", "", 503).mustSay(t, "database is unavailable")
	s.send("GET /readyz", "", 503)
	s.send("GET /healthz", "", 200)
	allow("true")
	s.send("GET /readyz", "", 200)

	s.nats.Close()
	s.send("GET /readyz", "", 503).mustSay(t, "NATS")
	s.call("POST /api/v1/cases/"+s.Accuse("p")+"/votes", `{"verdict": "cheating"}`, 201)
}

func TestDashboard(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	for path, want := range map[string][2]string{
		"/":                   {"the page", "no-cache"},
		"/signin":             {"the page", "no-cache"},
		"/cases/7":            {"the page", "no-cache"},
		"/../go.mod":          {"the page", "no-cache"},
		"/assets/app-1a2b.js": {"the script", "public, max-age=31536000, immutable"},
	} {
		r := s.send("GET "+path, "", 200)
		if got := [2]string{r.Body.String(), r.Header().Get("Cache-Control")}; got != want {
			t.Errorf("%s: got %q, want %q", path, got, want)
		}
		if policy := r.Header().Get("Content-Security-Policy"); !strings.Contains(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
			t.Errorf("%s has the policy %q", path, policy)
		}
	}
	s.send("GET /assets/old.js", "", 404)
	s.send("GET /assets/", "", 404)
}
