package api_test

import (
	"encoding/base64"
	"fmt"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/hindsight-anticheat/hindsight/internal/auth"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/desktest"
)

// walk reads a list one item a page, and holds one field of its items to want.
func (s *site) walk(path, name, want string) {
	s.t.Helper()
	if !strings.Contains(path, "?") {
		path += "?"
	}
	var got []string
	for cursor := ""; len(got) < 50; {
		page := s.call("GET /api/v1"+path+"&limit=1&cursor="+cursor, "", 200).json
		for _, item := range page["items"].([]any) {
			got = append(got, fmt.Sprint(item.(map[string]any)[name]))
		}
		if cursor, _ = page["next"].(string); cursor == "" {
			break
		}
	}
	if strings.Join(got, " ") != want {
		s.t.Errorf("%s: %s is %q, want %q", path, name, got, want)
	}
}

func TestAPlayersPageAndTheirMatches(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	const id = "a/b+c"
	for i, day := range []int{2, 0, 2, 1} {
		p, enemy := desktest.Player(id, float64(i+1)/10), desktest.Player("enemy", 0)
		p.Findings[0].Evidence[0].Target = enemy.ID
		r := desktest.Report(fmt.Sprint("m", i), enemy, p)
		r.StartedAt, r.Map = r.StartedAt.AddDate(0, 0, day).Add(time.Microsecond), fmt.Sprint("map", i%2)
		s.Analyse(r)
	}
	player := "/players/arena/" + url.PathEscape(id)
	s.walk(player+"/matches", "score", "0.3 0.1 0.4 0.2")
	s.walk(player+"/matches?from=2025-03-02&to=2025-03-03T02:00:00+02:00", "id", "m3")
	s.walk("/matches", "id", "m3 m2 m1 m0")
	s.walk("/matches?game=arena&map=map1&q=m", "id", "m3 m1")
	s.walk("/matches?flagged=true", "id", "")
	s.walk("/matches?q=%25", "id", "")
	s.call("GET /api/v1/matches/arena/m1", "", 200).mustSay(t, `"target":"enemy"`)

	s.Rule(s.Accuse(id), cases.Legitimate)
	convicted := s.Accuse(id)
	s.Rule(convicted, cases.Cheating)
	s.Exec(`INSERT INTO cases (id, game, copy_of, dealt_to) VALUES (gen_random_uuid(), 'arena', $1, $2)`, convicted, s.Moderator)
	s.Overturn(convicted)
	s.walk("/matches?flagged=true", "flagged_players", "1 1")
	s.walk(player+"/cases", "state", "overturned decided")
	s.walk(player+"/cases?state=decided", "verdict", "legitimate")
	s.walk(player+"/verdicts", "effect", "overturn convict none")
	s.walk(player+"/verdicts", "stands", "true false true")
	s.walk("/players/arena/enemy/verdicts", "id", "")
	s.call("GET /api/v1/statistics?game=arena", "", 200).mustSay(t, `"overturned":1,"legitimate":1`)

	s.call("POST /api/v1"+player+"/erasure", "", 200).mustSay(t, `"matches":6`)
	s.call("GET /api/v1"+player, "", 404)
	s.call("GET /api/v1/matches/arena/m1", "", 200).mustSay(t, `"removed":{"by":"erasure"`)
	s.walk("/players", "player_id", "enemy")
}

func TestFindingAPlayer(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	named := desktest.Player("7", 0)
	named.Name = "AnnA_1"
	s.Analyse(desktest.Report("m1", desktest.Player("ann", 0)))
	s.Analyse(desktest.Report("m2", named, desktest.Player("annexe", 0), desktest.Player("joanna", 0)))
	slots := desktest.Report("m3", desktest.Player("slot", 0))
	slots.IDScope = "match"
	s.Analyse(slots)

	s.walk("/players?q=ann", "player_id", "ann annexe 7")
	s.walk("/players?q=+anna_+", "player_id", "7")
	s.walk("/players?q=ann_", "player_id", "")
	s.walk("/players?q=ann&game=other", "player_id", "")
	s.walk("/players?q=slot", "match", "m3")
	s.walk("/players/arena/slot/matches?match=m3", "id", "m3")
	s.call("GET /api/v1/players/arena/slot/matches", "", 404)
}

func TestAReviewerSeesRecordsOnlyWhereReviewIsNotBlind(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.Analyse(desktest.Report("m", desktest.Player("p", 0.9)))
	reviewer, senior := s.person("rae", auth.Reviewer), s.person("sam", auth.Senior)
	paths := []string{
		"/players?game=arena", "/players/arena/p", "/players/arena/p/matches", "/players/arena/p/cases", "/players/arena/p/verdicts",
		"/matches?game=arena", "/matches/arena/m",
	}
	for _, path := range paths {
		s.as(reviewer, "GET /api/v1"+path, "", 403).mustSay(t, "blind")
		s.as(senior, "GET /api/v1"+path, "", 200)
	}
	s.as(reviewer, "GET /api/v1/players/arena/nobody", "", 403)
	s.Configure(func(s *cases.Settings) { s.Blind = false })
	for _, path := range paths {
		s.as(reviewer, "GET /api/v1"+path, "", 200)
	}
	for _, path := range []string{"/players", "/matches", "/players/other/p?game=arena", "/matches/other/m?game=arena"} {
		s.as(reviewer, "GET /api/v1"+path, "", 403)
	}
}

func TestTheAuditLogIsFiltered(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	id := s.Accuse("p")
	s.Accuse("q")
	s.Rule(id, cases.Legitimate)
	s.walk("/audit?action=case.opened", "actor", "<nil> <nil>")
	s.walk("/audit?action=evidence.*&subject="+id, "action", "evidence.added")
	s.walk("/audit?actor=Moderator&action=vote.cast", "subject", id)
	s.walk("/audit?actor=nobody", "id", "")
	s.walk("/audit?to=2020-01-01", "id", "")
}

func TestBadQueriesOfRecordsNameTheirCause(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	cursor := func(keys string) string { return base64.RawURLEncoding.EncodeToString([]byte(keys)) }
	for path, cause := range map[string]string{
		"/audit?from=yesterday":                     "from must be a date",
		"/statistics?from=2025-02-01&to=2025-01-01": "before",
		"/statistics?game=%00":                      "NUL",
		"/players?q=%ff":                            "UTF-8",
		"/matches?flagged=perhaps":                  "true or false",
		"/matches?cursor=" + cursor(`["x"]`):        "cursor",
		"/matches?cursor=" + cursor(`["1","2"]`):    "cursor",
		"/exports/cases.csv?state=lost":             "state",
		"/exports/labels.csv":                       "name a game",
	} {
		s.call("GET /api/v1"+path, "", 400).mustSay(t, cause)
	}
}

func TestAPlayerWhoseIDNoPathCanHold(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.Analyse(desktest.Report("m1", desktest.Player("..", 0.1), desktest.Player("-", 0.2), desktest.Player("ann", 0.3)))
	s.walk("/players/arena/-/matches?id=..", "score", "0.1")
	s.walk("/players/arena/-/matches", "score", "0.2")
	s.walk("/players/arena/ann/matches?id=..", "score", "0.3")
}

func TestAnAppealNamesItsPlayerUntilTheyAreErased(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	convicted := s.Accuse("ann")
	s.Rule(convicted, cases.Cheating)
	s.call("POST /api/v1/cases/"+convicted+"/appeals", `{}`, 201)
	s.walk("/appeals", "player_id", "ann")

	s.Overturn(convicted)
	erasure := s.call("POST /api/v1/players/arena/ann/erasure", "", 200).json
	s.walk("/appeals", "player_id", fmt.Sprint(erasure["stand_in"]))
}
