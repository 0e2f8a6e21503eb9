package test

import (
	"archive/zip"
	"bytes"
	"crypto/ed25519"
	"crypto/sha256"
	"crypto/x509"
	"encoding/csv"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/internal/embedded/embeddedtest"
	"github.com/hindsight-anticheat/hindsight/match"
)

// releases has a folder for each release, with what it wrote and what it read back.
// No file there is ever changed: when one of these tests fails, mend the product.
const releases = "testdata/releases"

// A release is one of those folders.
type release string

func (r release) path(name string) string { return filepath.Join(string(r), name) }
func (r release) file(name string) []byte { return must(os.ReadFile(r.path(name))) }

func eachRelease(t *testing.T, test func(*testing.T, release)) {
	t.Parallel()
	folders := must(os.ReadDir(releases))
	if len(folders) == 0 {
		t.Fatal("no release is pinned")
	}
	for _, folder := range folders {
		t.Run(folder.Name(), func(t *testing.T) { test(t, release(filepath.Join(releases, folder.Name()))) })
	}
}

func TestAReleasesFilesOpen(t *testing.T) {
	eachRelease(t, func(t *testing.T, r release) {
		wantKept(t, r.file("files.json"), r.readFiles(t))
	})
}

// readFiles opens each file that a user keeps, as the user would.
func (r release) readFiles(t *testing.T) map[string]any {
	read := map[string]any{
		"profile":  must(match.ParseProfile(r.file("profile.toml"))),
		"baseline": must(detectors.ParseBaseline(r.file("baseline.json"))),
	}
	for _, mode := range []string{"input", "state", "hybrid"} {
		replay, tables := r.path(mode+".hsr"), filepath.Join(t.TempDir(), "match.zip")
		if mode != "state" {
			run(t, 0, "hindsight", "verify", replay)
		}
		run(t, 0, "hindsight", "scan", "--baseline", r.path("baseline.json"), replay)
		run(t, 0, "hindsight", "convert", replay, tables)
		read[mode] = columnDigests(tables)
	}

	var signed signedEvent
	var event client.Event
	check(json.Unmarshal(r.file("verdict.json"), &signed))
	check(client.Verify(signed.Signature, []byte(signed.Body), must(client.ParseKey(signed.Key))))
	check(json.Unmarshal([]byte(signed.Body), &event))
	wantKept(t, []byte(signed.Body), event)
	return read
}

// signedEvent is a verdict as a ban service got it.
type signedEvent struct {
	Key       string `json:"key"`
	Signature string `json:"signature"`
	Body      string `json:"body"`
}

// columnDigests takes each column apart, so that a later release may add one.
func columnDigests(tables string) map[string]string {
	archive := must(zip.OpenReader(tables))
	defer archive.Close()
	digests := map[string]string{}
	for _, table := range []string{"ticks.csv", "events.csv"} {
		rows := must(csv.NewReader(must(archive.Open(table))).ReadAll())
		for i, name := range rows[0] {
			digest := sha256.New()
			for _, row := range rows[1:] {
				fmt.Fprintln(digest, row[i])
			}
			digests[table+" "+name] = fmt.Sprintf("%d rows, %.8x", len(rows)-1, digest.Sum(nil))
		}
	}
	return digests
}

func TestAReleasesDatabaseOpens(t *testing.T) {
	eachRelease(t, func(t *testing.T, r release) {
		data, database := folderWithKey(t), embeddedtest.Database(t)
		conn := must(pgx.Connect(t.Context(), database))
		must(conn.Exec(t.Context(), string(r.file("database.sql"))))
		check(conn.Close(t.Context()))
		archive := r.file("data.zip")
		check(os.CopyFS(data, must(zip.NewReader(bytes.NewReader(archive), int64(len(archive))))))
		_, _, d := up(t, data, "--database-url", database)

		var answered map[string]json.RawMessage
		check(json.Unmarshal(r.file("answers.json"), &answered))
		answers := map[string]any{}
		for path := range answered {
			answers[path] = d.answer(path)
		}
		wantKept(t, r.file("answers.json"), answers)

		// The work goes on where it stopped: the pending appeal lifts the pinned conviction.
		var signed signedEvent
		var conviction client.Event
		check(json.Unmarshal(r.file("verdict.json"), &signed))
		check(json.Unmarshal([]byte(signed.Body), &conviction))
		d.call("/appeals/1/decision", `{"decision": "granted", "note": "Watched again."}`)
		embeddedtest.Until(t, "the overturn", func() bool {
			printed, _ := run(t, 0, "hindsight", "verdicts", "--data", data)
			return strings.Contains(printed, signed.Body) && strings.Contains(printed, fmt.Sprintf(`"supersedes":%q`, conviction.ID))
		})
	})
}

// folderWithKey is a data folder that always signs alike, with no key to commit.
func folderWithKey(t *testing.T) string {
	key := must(x509.MarshalPKCS8PrivateKey(ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))))
	return filepath.Dir(writeFile(t, "verdict-key.pem", pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})))
}

// answer gets a route's JSON, or the digest of any other file.
func (d desk) answer(path string) any {
	body := fetch(d.t, d.url+"/api/v1"+path, d.token)
	if json.Valid(body) {
		return json.RawMessage(body)
	}
	return fmt.Sprintf("%x", sha256.Sum256(body))
}

// wantKept expects all that the pinned JSON holds to be in now's, which may hold more.
func wantKept(t *testing.T, pinned []byte, now any) {
	t.Helper()
	var want, got any
	check(json.Unmarshal(pinned, &want))
	check(json.Unmarshal(must(json.Marshal(now)), &got))
	for _, loss := range losses("", want, got) {
		t.Errorf("%.300s", loss)
	}
}

func losses(path string, want, got any) (lost []string) {
	switch want := want.(type) {
	case map[string]any:
		if got, ok := got.(map[string]any); ok {
			for key := range want {
				lost = append(lost, losses(path+"."+key, want[key], got[key])...)
			}
			return lost
		}
	case []any:
		if got, ok := got.([]any); ok && len(got) == len(want) {
			for i := range want {
				lost = append(lost, losses(fmt.Sprint(path, ".", i), want[i], got[i])...)
			}
			return lost
		}
	default:
		if want == got {
			return nil
		}
	}
	return []string{fmt.Sprintf("%s was %v, and is %v", path, want, got)}
}

func TestOnlyLossesBreakAPin(t *testing.T) {
	t.Parallel()
	var want, got any
	check(json.Unmarshal([]byte(`{"kept": [{"a": 1}], "changed": [1], "gone": "x", "cut": [1, 2], "other": {}}`), &want))
	check(json.Unmarshal([]byte(`{"kept": [{"a": 1, "new": 2}], "changed": [2], "cut": [1], "other": []}`), &got))
	lost := losses("", want, got)
	slices.Sort(lost)
	if want := []string{".changed.0 was 1, and is 2", ".cut was [1 2], and is [1]", ".gone was x, and is <nil>", ".other was map[], and is []"}; !slices.Equal(lost, want) {
		t.Errorf("got %q, want %q", lost, want)
	}
}
