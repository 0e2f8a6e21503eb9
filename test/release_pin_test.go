package test

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"text/template"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/internal/embedded/embeddedtest"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/internal/stack"
)

var pin = flag.String("pin", "", "write this build's files into "+releases+", as the release of this `name`")

// TestPinARelease writes what the tests in release_test.go open from then on.
func TestPinARelease(t *testing.T) {
	if *pin == "" {
		t.Skip("only with -pin NAME")
	}
	r := release(filepath.Join(releases, *pin))
	check(os.MkdirAll(releases, 0o755))
	check(os.Mkdir(string(r), 0o755)) // a pin is never replaced

	for _, mode := range []string{"input", "state", "hybrid"} {
		run(t, 0, "hindsight", "simulate", "--out", r.path(mode+".hsr"), "--mode", mode, "--players", "4", "--minutes", "0.5", "--cheat", "snap")
	}
	honest := t.TempDir()
	for seed := range 5 {
		run(t, 0, "hindsight", "simulate", "--out", filepath.Join(honest, fmt.Sprint(seed, ".hsr")), "--seed", fmt.Sprint(seed+2), "--minutes", "5")
	}
	run(t, 0, "hindsight", "calibrate", "--source", "Honest arena bots.", "--out", r.path("baseline.json"), honest)
	run(t, 0, "hindsight", "game", "init", "skirmish", "--engine", "unity", "--out", r.path("profile.toml"))

	data, database := folderWithKey(t), embeddedtest.Database(t)
	p, endpoints, d := up(t, data, "--database-url", database)
	r.work(t, data, endpoints, d)
	r.writeJSON("answers.json", pinnedAnswers(d))
	p.stop()

	r.write("database.sql", dump(database))
	r.write("data.zip", zipData(data, endpoints.Token))
	r.writeJSON("files.json", r.readFiles(t))
	r.write("surface.txt", []byte(strings.Join(surface(t), "\n")+"\n"))
}

func (r release) write(name string, content []byte) {
	check(os.WriteFile(r.path(name), content, 0o644))
}

// writeJSON gives each key a line, which keeps the file small and a search of it readable.
func (r release) writeJSON(name string, values map[string]any) {
	var lines []string
	for _, key := range slices.Sorted(maps.Keys(values)) {
		lines = append(lines, fmt.Sprintf("%q: %s", key, must(json.Marshal(values[key]))))
	}
	r.write(name, []byte("{\n"+strings.Join(lines, ",\n")+"\n}\n"))
}

// work leaves assets, an arena match, a rejected replay, a cleared player, and a
// conviction under appeal. No case is left open, since one would expire in time.
func (r release) work(t *testing.T, data string, endpoints stack.Endpoints, d desk) {
	run(t, 0, "hindsight", "assets", "upload", "--data", data, r.path("profile.toml"), r.path("baseline.json"))
	run(t, 0, "hindsight", "publish", "--data", data, writeFile(t, "m1.zip", matchtest.AimbotZip("m1")), writeFile(t, "notes.txt", []byte("no match")))
	d.await(1, 1)

	nc := must(nats.Connect(endpoints.NATSVerdicts))
	defer nc.Close()
	convicted := d.convict(1)
	stream := must(must(jetstream.New(nc)).OrderedConsumer(t.Context(), client.VerdictStream, jetstream.OrderedConsumerConfig{}))
	event := must(stream.Next())
	signed := signedEvent{Key: endpoints.VerdictKey, Signature: event.Headers().Get(client.SignatureHeader), Body: string(event.Data())}
	r.write("verdict.json", append(must(json.MarshalIndent(signed, "", "  ")), '\n'))

	run(t, 0, "hindsight", "publish", "--data", data, r.path("hybrid.hsr"), writeFile(t, "m2.zip", matchtest.Aimbot("m2", "cleared", "honest").Zip()))
	d.await(3, 1)
	for _, open := range d.call("/cases?state=open", "") {
		d.call("/cases/"+open.ID+"/notes", `{"text": "Ünïcode, 'quotes' and \\ stay."}`)
		d.call("/cases/"+open.ID+"/votes", `{"verdict": "legitimate", "note": "Fast, and no more."}`)
		must(stream.Next())
	}
	d.call("/cases/"+convicted+"/appeals", `{"statement": "It was my mouse."}`)
}

// pinnedAnswers has what the API says of all that work stored.
func pinnedAnswers(d desk) map[string]any {
	paths := []string{"/replays", "/matches", "/players", "/cases?state=decided", "/verdicts", "/appeals", "/assets", "/games"}
	for list, routes := range map[string][]string{
		"/replays":             {"/replays/{{.sha256}}/file"},
		"/cases?state=decided": {"/cases/{{.id}}", "/audit?subject={{.id}}"},
		"/assets":              {"/assets/{{.id}}/file"},
		"/matches":             {"/matches/{{.game}}/{{.id}}", "/matches/{{.game}}/{{.id}}/overview", "/matches/{{.game}}/{{.id}}/windows/1"},
	} {
		var page struct{ Items []map[string]any }
		check(json.Unmarshal(fetch(d.t, d.url+"/api/v1"+list, d.token), &page))
		for _, item := range page.Items {
			for _, route := range routes {
				var path strings.Builder
				check(template.Must(template.New("").Parse(route)).Execute(&path, item))
				paths = append(paths, path.String())
			}
		}
	}
	answers := map[string]any{}
	for _, path := range paths {
		answers[path] = d.answer(path)
	}
	return answers
}

// dump gives plain SQL, without comments and the commands that only psql knows.
func dump(database string) []byte {
	sql := must(exec.Command("pg_dump", "--no-owner", "--no-privileges", "--inserts", database).Output())
	return regexp.MustCompile(`(?m)^(--.*|\\(un)?restrict .*|SET \w+_timeout = 0;|)\n`).ReplaceAll(sql, nil)
}

// zipData keeps the data folder without its key and passwords. The token opens
// nothing but the pinned database.
func zipData(data, token string) []byte {
	for _, entry := range must(os.ReadDir(data)) {
		if entry.Name() != "nats" {
			check(os.RemoveAll(filepath.Join(data, entry.Name())))
		}
	}
	check(os.WriteFile(filepath.Join(data, "secrets.json"), fmt.Appendf(nil, `{"token": %q}`, token), 0o600))
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	check(archive.AddFS(os.DirFS(data)))
	check(archive.Close())
	return file.Bytes()
}
