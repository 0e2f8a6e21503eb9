package api_test

import (
	"crypto/ed25519"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/internal/auth"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/desktest"
)

var signingKey = ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))

// pollVerdicts reads one page, holds each event to its signature, and moves the cursor on.
func (s *site) pollVerdicts(query string, cursor *string) (ids []string, more bool) {
	s.t.Helper()
	page := s.call("GET /api/v1/verdicts?"+query+"&cursor="+*cursor, "", http.StatusOK).json
	for _, item := range page["items"].([]any) {
		item := item.(map[string]any)
		check(s.t, client.Verify(item["signature"].(string), []byte(item["body"].(string)), signingKey.Public().(ed25519.PublicKey)))
		ids = append(ids, item["event"].(map[string]any)["id"].(string))
	}
	*cursor = page["cursor"].(string)
	return ids, page["next"] != nil
}

func TestVerdictsArePagedWithoutNATS(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.nats.Close()
	var cursor string
	expect := func(query string, wantMore bool, want ...string) {
		t.Helper()
		if got, more := s.pollVerdicts(query, &cursor); !slices.Equal(got, want) || more != wantMore {
			t.Fatalf("got %q and more: %t, want %q and %t", got, more, want, wantMore)
		}
	}
	rule := func() string { return s.Rule(s.Accuse("<b>é\u2028\"p\""), cases.Legitimate).EventID }
	expect("", false)
	first, second, third := rule(), rule(), rule()
	expect("limit=2", true, first, second)
	expect("game=other", false)
	expect("game="+desktest.Game, false, third)
	expect("", false)
	expect("", false, rule())

	s.as(s.machine("bans", auth.ReadVerdicts), "GET /api/v1/verdicts", "", http.StatusOK)
	s.call("GET /api/v1/verdicts?game=%00", "", http.StatusOK)
	s.call("GET /api/v1/verdicts?cursor=12", "", http.StatusBadRequest)
	s.call("GET /api/v1/verdicts?cursor=00000000-0000-0000-0000-000000000000", "", http.StatusBadRequest).mustSay(t, "start again")
}

func TestAVerdictThatCommitsLateIsNotSkipped(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	var cursor string
	s.Rule(s.Accuse("model"), cases.Cheating)
	s.pollVerdicts("", &cursor)

	tx, err := s.Pool().Begin(t.Context())
	check(t, err)
	defer tx.Rollback(t.Context())
	var late string
	check(t, tx.QueryRow(t.Context(), `
		INSERT INTO outbox (topic, key, message_id, body) SELECT topic, key, gen_random_uuid(), body FROM outbox
		RETURNING message_id`).Scan(&late))
	overtaking := s.Rule(s.Accuse("p"), cases.Cheating).EventID
	if ids, _ := s.pollVerdicts("", &cursor); !slices.Equal(ids, []string{overtaking}) {
		t.Fatalf("before the commit: %q", ids)
	}

	// Now stop it between taking its place and becoming visible.
	_, err = tx.Exec(t.Context(), `SET CONSTRAINTS ALL IMMEDIATE`)
	check(t, err)
	inserted := make(chan error)
	go func() {
		_, err := s.Pool().Exec(t.Context(), `
			INSERT INTO outbox (topic, key, message_id, body) SELECT topic, key, gen_random_uuid(), body FROM outbox LIMIT 1`)
		inserted <- err
	}()
	desktest.Until(t, "the next event to wait its turn", func() bool {
		return s.Number(`SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'advisory'`) == 1
	})
	check(t, tx.Commit(t.Context()))
	check(t, <-inserted)
	if _, more := s.pollVerdicts("limit=1", &cursor); cursor != late || !more {
		t.Errorf("after the commit came %s and more: %t, want %s and one more", cursor, more, late)
	}
}

// No sender runs here, so nothing is ever dialled.
func TestWebhooksAreManagedAndKeepTheirSecrets(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.Rule(s.Accuse("before"), cases.Cheating)
	made := s.call("POST /api/v1/webhooks", `{"url": " https://user:hush@bans.invalid/hush?key=hush ", "game": "arena"}`, http.StatusCreated).json
	hook := "/api/v1/webhooks/" + made["id"].(string)
	discord := s.call("POST /api/v1/webhooks", `{"url": "https://chat.invalid/hush", "format": "discord", "name": "<b>=1"}`, http.StatusCreated).json
	rotated := s.call("POST "+hook+"/secret", "", http.StatusOK).json
	if !strings.HasPrefix(fmt.Sprint(made["secret"]), "whsec_") || rotated["secret"] == made["secret"] || discord["secret"] != nil || made["name"] != "bans.invalid" {
		t.Errorf("made %v and %v, rotated %v", made, discord, rotated)
	}
	s.call(fmt.Sprint("POST /api/v1/webhooks/", discord["id"], "/secret"), "", http.StatusConflict)

	event := s.Rule(s.Accuse("after"), cases.Cheating).EventID
	s.call("GET "+hook, "", http.StatusOK).mustSay(t, `"pending":1`)
	s.Exec(`UPDATE deliveries SET created_at = now() - interval '700 seconds'`)
	s.call("GET /metrics", "", http.StatusOK).mustSay(t, "hindsight_webhook_lag_seconds 7")
	s.call("POST "+hook+"/redeliver", `{"since": "2000-01-01T00:00:00Z"}`, http.StatusAccepted).mustSay(t, `"queued":2`)
	test := s.call("POST "+hook+"/test", "", http.StatusAccepted).json
	s.call(fmt.Sprint("POST ", hook, "/deliveries/", test["id"], "/redeliver"), "", http.StatusAccepted)
	s.call(fmt.Sprint("POST /api/v1/webhooks/", discord["id"], "/deliveries/", test["id"], "/redeliver"), "", http.StatusNotFound)
	next := s.call("GET "+hook+"/deliveries?limit=2&state=pending", "", http.StatusOK).json["next"]
	s.call(fmt.Sprint("GET ", hook, "/deliveries?cursor=", next), "", http.StatusOK).mustSay(t, event)
	s.call("PATCH "+hook, `{"enabled": false, "url": "https://new.invalid/hush"}`, http.StatusOK).mustSay(t, `"origin":"https://new.invalid"`)
	s.call("POST "+hook+"/test", "", http.StatusConflict)

	shown := s.call("GET /api/v1/webhooks", "", http.StatusOK).Body.String()
	s.call("DELETE "+hook, "", http.StatusNoContent)
	s.call("GET "+hook, "", http.StatusNotFound)
	var log string
	check(t, s.Pool().QueryRow(t.Context(), `SELECT string_agg(a::text, ' ') FROM audit_log a WHERE action LIKE 'webhook.%'`).Scan(&log))
	if all := shown + log; strings.Contains(all, "hush") || strings.Contains(all, "whsec_") || strings.Count(log, "webhook.") != 8 {
		t.Errorf("the list shows %s, and the log %s", shown, log)
	}
}

func TestABadWebhookIsRefusedWithItsCause(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	for body, cause := range map[string]string{
		`{}`:                                              "url must be",
		`{"url": "file:///hush"}`:                         "url must be",
		`{"url": "https://hush\u0000"}`:                   "one line",
		`{"url": "http://127.0.0.1/hush"}`:                "--webhook-networks",
		`{"url": "http://[::1]:80/hush"}`:                 "--webhook-networks",
		`{"url": "https://a.invalid", "format": "slack"}`: "standard or discord",
		`{"url": "https://a.invalid", "name": "a\nb"}`:    "one line",
	} {
		r := s.call("POST /api/v1/webhooks", body, http.StatusUnprocessableEntity)
		if r.mustSay(t, cause); strings.Contains(r.Body.String(), "hush") {
			t.Errorf("%s repeats the URL", r.Body)
		}
	}
	s.call("GET /api/v1/webhooks/nonsense/deliveries", "", http.StatusNotFound)
}
