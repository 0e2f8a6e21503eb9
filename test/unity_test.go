package test

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/hindsight-anticheat/hindsight/internal/embedded/embeddedtest"
	"github.com/hindsight-anticheat/hindsight/internal/importers"
	"github.com/hindsight-anticheat/hindsight/match"
)

// The integration guide's test sends this recorder's match to the real API. Here
// the other end misbehaves, as the network in between can.
func TestTheCSharpRecorder(t *testing.T) {
	t.Parallel()
	need(t, "mcs", "mono")
	exe := filepath.Join(t.TempDir(), "Awkward.exe")
	compile := exec.Command("mcs", "-warnaserror", "-define:UNITY_5_3_OR_NEWER", "-r:System.Net.Http", "-r:System.IO.Compression",
		"-out:"+exe, "testdata/Awkward.cs", "../examples/unity/HindsightRecorder.cs")
	if output, err := compile.CombinedOutput(); err != nil {
		t.Fatalf("compiling: %v\n%s", err, output)
	}
	mono := must(exec.LookPath("mono"))

	t.Run("sends again until the upload is confirmed", func(t *testing.T) {
		t.Parallel()
		url, uploads := inbox(t,
			func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusServiceUnavailable) },
			func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
			func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "<h1>A proxy's welcome page</h1>") })
		folder := t.TempDir()
		_, said := run(t, 0, mono, exe, folder, url, "secret", "end")
		for _, want := range []string{"answered 503", "welcome page", "not a number"} {
			if !strings.Contains(said, want) {
				t.Errorf("the log lacks %q:\n%s", want, said)
			}
		}
		wantAwkwardMatch(t, <-uploads)
		if left := must(filepath.Glob(filepath.Join(folder, "2*"))); len(left) > 0 {
			t.Errorf("%v were left behind", left)
		}
	})

	t.Run("sends what a killed server left", func(t *testing.T) {
		t.Parallel()
		url, uploads := inbox(t)
		folder := t.TempDir()
		server := start(t, mono, exe, folder, url, "secret", "hang")
		var events []string
		var rows []byte
		embeddedtest.Until(t, "the last event", func() bool {
			if events = must(filepath.Glob(filepath.Join(folder, "*", "events.csv"))); len(events) == 1 {
				rows = must(os.ReadFile(events[0]))
			}
			return bytes.Contains(rows, []byte("round_end"))
		})
		if _, said := run(t, 1, mono, exe, folder, url, "secret", "resume"); !strings.Contains(said, "a folder of its own") {
			t.Errorf("a second server on the folder said %q", said)
		}
		server.kill()
		if err := os.WriteFile(events[0], append(rows, `126,shot,"half a ro`...), 0o600); err != nil {
			t.Fatal(err)
		}
		run(t, 0, mono, exe, folder, url, "secret", "resume")
		wantAwkwardMatch(t, <-uploads)
	})

	t.Run("keeps a file that is too large", func(t *testing.T) {
		t.Parallel()
		url, uploads := inbox(t, func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusRequestEntityTooLarge) })
		folder := t.TempDir()
		run(t, 0, mono, exe, folder, url, "secret", "end")
		kept := must(filepath.Glob(filepath.Join(folder, "*.refused")))
		if len(kept) != 1 || len(uploads) != 0 {
			t.Fatalf("kept %v and sent %d again, want one and none", kept, len(uploads))
		}
		wantAwkwardMatch(t, must(os.ReadFile(kept[0])))
	})
}

// inbox confirms uploads as the API does, once it has answered with each of the faults.
func inbox(t *testing.T, faults ...http.HandlerFunc) (url string, confirmed <-chan []byte) {
	uploads := make(chan []byte, 8)
	var requests atomic.Int64
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodPost || r.URL.Path != "/api/v1/replays" || r.Header.Get("Authorization") != "Bearer secret" {
			t.Errorf("the recorder sent %s %s with %v", r.Method, r.URL, r.Header)
		}
		body := must(io.ReadAll(r.Body))
		if n := int(requests.Add(1)); n <= len(faults) {
			faults[n-1](w, r)
			return
		}
		uploads <- body
		w.WriteHeader(http.StatusAccepted)
		fmt.Fprintf(w, `{"sha256": "%x"}`, sha256.Sum256(body))
	}))
	t.Cleanup(server.Close)
	return server.URL + "/", uploads
}

func wantAwkwardMatch(t *testing.T, file []byte) {
	t.Helper()
	m, err := importers.ReadMatch(bytes.NewReader(file), int64(len(file)), match.BuiltinProfiles())
	if err != nil {
		t.Fatal(err)
	}
	a, b := &m.Players[0], &m.Players[1]
	track := &a.Track
	got := fmt.Sprintf("%q %v %q; %q %q %q %v; %v %v %v %v %v %v %v %v %q; %q %v %d",
		m.ID, m.TickRate, m.Warnings, a.ID, a.Name, a.Team, a.Device,
		track.Time, track.X[0], track.Y[0], track.Z[0], track.Yaw[0], track.Pitch[0], track.Health[0], track.Forced[1] == match.Yes, m.Text(track.Weapon[0]),
		b.ID, b.Bot, len(b.Name))
	want := `"../m \"1\"" 62.5 []; "=1+1" "Zoë \"the\\one\"" "a,b" controller; ` +
		`[2 2.032] 1.5 -1e-07 1234.5677 -89.75 -5 99.5 true "a \"b\""; "76561198000000002" true 192`
	if got != want {
		t.Errorf("read %s\nwant %s", got, want)
	}

	const nobody = match.Nobody
	at := match.Point{1.5, -1e-7, 1234.5678}
	events := []match.Event{
		{Kind: match.RoundStart, Player: nobody, Target: nobody},
		{Kind: match.Spawn, Target: nobody},
		{Kind: match.Teleport, Target: nobody},
		{Kind: match.Shot, Target: nobody, Weapon: "-gun"},
		{Kind: match.Hit, Target: 1, Weapon: "-gun", Amount: 12.5, Hitgroup: "head", Walls: 2},
		{Kind: match.Kill, Player: nobody, Target: 1},
		{Kind: match.Sound, Target: nobody, At: at, Placed: true, Radius: 10},
		{Kind: match.Smoke, Player: nobody, Target: nobody, At: at, Placed: true, Radius: 3, Duration: 2.5},
		{Kind: match.Blind, Player: 1, Target: nobody, Duration: 1},
		{Kind: match.Reveal, Target: 1, Duration: 2},
		{Kind: match.Open, Player: nobody, Target: nobody, Part: "door 1"},
		{Kind: match.Close, Player: nobody, Target: nobody, Part: "door 1"},
		{Kind: match.Smoke, Player: nobody, Target: nobody, At: at, Placed: true, Radius: match.MaxMagnitude},
		{Kind: match.RoundEnd, Player: nobody, Target: nobody},
	}
	for i := range events {
		events[i].Time = 2
	}
	if !slices.Equal(m.Events, events) {
		t.Errorf("read %+v\nwant %+v", m.Events, events)
	}
}
