package webhook

import (
	"encoding/base64"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
)

// The vector that the Standard Webhooks libraries are tested with.
func TestSignatureVector(t *testing.T) {
	t.Parallel()
	secret, err := base64.StdEncoding.DecodeString("MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw")
	got := sign([][]byte{secret}, "msg_p5jXN8AQM9LWM0D4loKWxJek", "1614265330", []byte(`{"test": 2432232314}`))
	if want := "v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE="; got != want || err != nil {
		t.Errorf("got %s, %v; want %s", got, err, want)
	}
}

func TestAnyGameStaysInsideOneCodeSpan(t *testing.T) {
	t.Parallel()
	form := regexp.MustCompile("^A new case awaits review in `[^`\\\\\\pC\\p{Zl}\\p{Zp}]{1,81}`\\.$")
	pieces := rapid.SampledFrom([]string{"`", "\n", "\\", "@everyone", "[a](https://a)", "\u202e", "\xff", strings.Repeat("𝕏", 2000)})
	matchtest.Check(t, func(t *rapid.T) {
		game := strings.Join(rapid.SliceOf(rapid.OneOf(pieces, rapid.String())).Draw(t, "game"), "")
		if text := notice(job{Game: game, Covers: []int64{1}}, ""); !form.MatchString(text) {
			t.Fatalf("got %q", text)
		}
	})
}

func TestAskedPause(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		header http.Header
		body   string
		want   time.Duration
	}{
		{nil, "busy", 0},
		{http.Header{"Retry-After": {"2"}}, `{"retry_after": 2.5}`, 2500 * time.Millisecond},
		{http.Header{"Retry-After": {"1e300"}}, "", longestPause},
		{http.Header{"Retry-After": {"NaN"}}, `{"retry_after": -1}`, 0},
		{http.Header{"Retry-After": {"Fri, 01 Jan 2100 00:00:00 GMT"}}, "", longestPause},
		{http.Header{"X-Ratelimit-Remaining": {"0"}, "X-Ratelimit-Reset-After": {"1.5"}}, "", 1500 * time.Millisecond},
		{http.Header{"X-Ratelimit-Remaining": {"3"}, "X-Ratelimit-Reset-After": {"1.5"}}, "", 0},
	} {
		if got := askedPause(&http.Response{StatusCode: http.StatusTooManyRequests, Header: c.header}, []byte(c.body)); got != c.want {
			t.Errorf("%v %s: got %v, want %v", c.header, c.body, got, c.want)
		}
	}
}

func TestBackoffDoublesUpToAnHour(t *testing.T) {
	t.Parallel()
	for failures, most := range map[int]time.Duration{0: 5 * time.Second, 3: 40 * time.Second, 10: time.Hour, 1000: time.Hour} {
		if got := backoff(5*time.Second, failures); got > most || got < most*4/5 {
			t.Errorf("after %d failures: %v, want up to %v", failures, got, most)
		}
	}
}
