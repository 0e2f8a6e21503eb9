package test

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/hindsight-anticheat/hindsight/internal/embedded/embeddedtest"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
)

var (
	natsconf   = sync.OnceValue(func() string { return build("natsconf", "../deploy/natsconf") })
	banservice = sync.OnceValue(func() string { return build("banservice", "../examples/banservice") })
)

// operations returns the shell commands under one heading of the operations page.
func operations(heading string) (script string) {
	_, section, _ := strings.Cut(string(must(os.ReadFile("../docs/operations.md"))), "# "+heading+"\n")
	section, _, _ = strings.Cut(section, "\n##")
	for _, block := range fenced.FindAllStringSubmatch(section, -1) {
		if block[1] == "sh" {
			script += block[2]
		}
	}
	if script == "" {
		panic("operations.md has no commands under " + heading)
	}
	return script
}

// A site is the compose file at work, with a backend and a ban service outside it.
type site struct {
	*engine
	desk             desk
	backend, ledger  string
	verdicts, pubKey string
}

// newSite follows the operations page, with two analyzers.
func newSite(t *testing.T) *site {
	s := &site{engine: newEngine(t), ledger: filepath.Join(t.TempDir(), "bans.jsonl")}
	check(os.WriteFile(filepath.Join(s.dir, ".env"), []byte("ANALYZERS=2"), 0o600))
	said := s.sh(operations("Docker Compose"))
	link := regexp.MustCompile(`(http://\S+)/signin#\S+\n(hst_\S+)`).FindStringSubmatch(said)
	if link == nil || link[1] != s.published("http://127.0.0.1:8080") {
		t.Fatalf("no link to the published port, or no token, in %q", said)
	}
	s.desk = desk{t: t, url: link[1], token: link[2]}
	must(fmt.Sscan(s.sh(s.published(operations("The backend and the ban service"))), &s.backend, &s.verdicts, &s.pubKey))
	start(t, "HINDSIGHT_NATS="+s.verdicts, "HINDSIGHT_VERDICT_KEY="+s.pubKey, banservice(), s.ledger)
	return s
}

// publish sends a match that gives a player a case.
func (s *site) publish(player string) {
	run(s.t, 0, "hindsight", "publish", "--nats", s.backend, writeFile(s.t, "m.zip", matchtest.Aimbot("m-"+player, player, "honest").Zip()))
}

func (s *site) caseOf(player string) (id string) {
	embeddedtest.Until(s.t, "a case against "+player, func() bool {
		for _, c := range s.desk.call("/cases", "") {
			if c.PlayerID == player {
				id = c.ID
			}
		}
		return id != ""
	})
	return id
}

func (s *site) rule(caseID, verdict string) {
	s.desk.call("/cases/"+caseID+"/votes", `{"verdict": "`+verdict+`", "note": "seen"}`)
}

func (s *site) overturn(caseID string) {
	s.desk.call("/cases/"+caseID+"/overturn", `{"note": "it was skill"}`)
}

// wantLedger waits until the ban service has done so much, which must be just this.
func (s *site) wantLedger(want ...string) {
	s.t.Helper()
	var text []byte
	embeddedtest.Until(s.t, fmt.Sprintf("the ban service to have done %q", want), func() bool {
		text, _ = os.ReadFile(s.ledger) // it may not be there yet
		return strings.Count(string(text), "\n") >= len(want)
	})
	var got []string
	for line := range strings.Lines(string(text)) {
		var entry struct{ Action, Player string }
		check(json.Unmarshal([]byte(line), &entry))
		got = append(got, entry.Action+" "+entry.Player)
	}
	if !slices.Equal(got, want) {
		s.t.Fatalf("the ban service did %q, want %q", got, want)
	}
}

func (s *site) get(path string) []byte { return fetch(s.t, s.desk.url+"/api/v1"+path, s.desk.token) }

// wantEvidence opens a case's match in the viewer, and downloads every original.
func (s *site) wantEvidence(caseIDs ...string) {
	s.t.Helper()
	for _, id := range caseIDs {
		var file struct{ Matches []struct{ Handle string } }
		check(json.Unmarshal(s.get("/cases/"+id), &file))
		s.get("/cases/" + id + "/matches/" + file.Matches[0].Handle + "/overview")
		s.get("/cases/" + id + "/matches/" + file.Matches[0].Handle + "/windows/0")
	}
	for _, replay := range s.desk.call("/replays", "") {
		s.get("/replays/" + replay.SHA256 + "/file")
	}
}

func TestComposeTurnsAMatchIntoABanAndSurvivesARestore(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	if analyzers := len(s.containers["analyzer"]); analyzers != 2 {
		t.Fatalf("%d analyzers run", analyzers)
	}
	s.publish("early")
	early := s.caseOf("early")
	s.rule(early, "cheating")
	s.wantLedger("ban early")
	const mesh = "v 0 0 0\nv 900 0 0\nv 0 900 0\nf 1 2 3\n"
	run(t, 0, "HINDSIGHT_TOKEN="+s.desk.token, "hindsight", "assets", "upload", "--url", s.desk.url, "--game", "other", writeFile(t, "yard.obj", []byte(mesh)))

	// The backup finds a match in the queue, and a large upload in the bucket.
	s.sh("docker compose stop analyzer")
	s.publish("queued")
	run(t, 0, "hindsight", "publish", "--nats", s.backend, writeFile(t, "large", []byte(strings.Repeat("junk", 1<<19))))
	s.sh(operations("Backing up") + "docker compose up --wait")

	// The backup knows of neither this overturn nor this player.
	s.overturn(early)
	s.publish("late")
	s.rule(s.caseOf("late"), "cheating")
	s.wantLedger("ban early", "unban early", "ban late")

	if said, err := s.shell("deploy/restore.sh backup/*"); err == nil || !strings.Contains(said, "nothing was restored") {
		t.Fatalf("a restore over live data: %v\n%s", err, said)
	}
	// As on a new machine, the passwords are gone too.
	s.sh("docker compose down --volumes; rm .env; mv backup/* backup/2027-01-31\n" + operations("Restoring"))
	s.desk.await(2, 1)
	if large := s.desk.call("/replays?status=rejected", "")[0]; !strings.Contains(large.Reason, "large") || strings.Contains(large.Reason, "bucket") {
		t.Errorf("the large upload did not come back: %+v", large)
	}
	s.wantEvidence(early, s.caseOf("queued"))
	var assets struct{ Items []struct{ ID json.Number } }
	check(json.Unmarshal(s.get("/assets"), &assets))
	if got := s.get("/assets/" + assets.Items[0].ID.String() + "/file"); string(got) != mesh {
		t.Errorf("the map came back as %q", got)
	}

	// The old conviction is sent again, under the same key, and bans no one.
	var events string
	embeddedtest.Until(t, "the verdict stream to be made again", func() bool {
		events, _ = run(t, 0, "hindsight", "verdicts", "--nats", s.verdicts, "--verdict-key", s.pubKey)
		return events != ""
	})
	if strings.Count(events, "\n") != 1 || !strings.Contains(events, early) {
		t.Errorf("the stream holds %s", events)
	}

	// New rulings count, although the ban service has seen more of these players than Postgres has.
	s.publish("late")
	s.rule(s.caseOf("late"), "legitimate")
	s.overturn(early)
	s.rule(s.caseOf("queued"), "cheating")
	s.wantLedger("ban early", "unban early", "ban late", "unban late", "none early", "ban queued")

	s.sh("docker compose stop nats")
	for _, name := range []string{"analyzer", "reviewapi"} {
		embeddedtest.Until(t, name+" to be unhealthy without NATS", func() bool { return !s.healthy(s.project.Services[name], 0) })
	}
}

func TestNoMatchSlipsBetweenTheStepsOfABackup(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.sh("docker compose stop analyzer")
	s.publish("queued")
	// After the first step the queue drains, and before each later one a new case opens.
	step := 0
	s.meanwhile = func() {
		if step++; step > 1 {
			s.up(s.project.Services["analyzer"])
			s.caseOf("queued")
			s.publish(fmt.Sprint("p", step))
			s.caseOf(fmt.Sprint("p", step))
		}
	}
	s.sh("deploy/backup.sh backup/2027-01-31")
	s.meanwhile = nil
	s.sh("docker compose down --volumes\n" + operations("Restoring"))

	s.caseOf("queued")
	restored := s.desk.call("/cases", "")
	if len(restored) < 2 {
		t.Errorf("no case that opened during the backup is in it: %+v", restored)
	}
	for _, c := range restored {
		s.wantEvidence(c.ID)
	}
}

func TestComposeHoldsNoSecretAndRunsNothingAsRoot(t *testing.T) {
	t.Parallel()
	e := newEngine(t)
	if _, err := loadProject(t, e.dir); err == nil || !strings.Contains(err.Error(), "run deploy/passwords.sh") {
		t.Errorf("without passwords: %v", err)
	}
	passwords := e.sh("deploy/passwords.sh; cat .env")
	if again := e.sh("deploy/passwords.sh; cat .env"); again != passwords || must(os.Stat(filepath.Join(e.dir, ".env"))).Mode() != 0o600 {
		t.Errorf(".env is not private, or went from %q to %q", passwords, again)
	}
	for name, service := range must(loadProject(t, e.dir)).Services {
		user, made := service.User, ""
		if service.Build != nil {
			made = stage(service.Build.Target)
			_, user, _ = strings.Cut(made, "\nUSER ")
		}
		if user == "" || strings.HasPrefix(user, "root") || user[0] == '0' {
			t.Errorf("%s runs as root", name)
		}
		for _, volume := range service.Volumes {
			if made != "" && volume.Source != "" && !strings.Contains(made, "chown hindsight "+volume.Target+"\n") {
				t.Errorf("%s cannot write to %s", name, volume.Target)
			}
		}
		for _, port := range service.Ports {
			if port.HostIP != "127.0.0.1" {
				t.Errorf("%s publishes port %s beyond loopback", name, port.Published)
			}
		}
	}
}

// stage returns the Dockerfile's instructions for a stage and those that it starts from.
func stage(name string) string {
	for text := range strings.SplitSeq(string(must(os.ReadFile("../Dockerfile"))), "\nFROM ") {
		if base, rest, _ := strings.Cut(text, " AS "); strings.HasPrefix(rest, name+"\n") {
			return stage(base) + text
		}
	}
	return ""
}

func TestTheImagesAreBuiltFromWhatIsTested(t *testing.T) {
	t.Parallel()
	find := func(file, pattern string) string {
		return regexp.MustCompile(pattern).FindStringSubmatch(string(must(os.ReadFile("../" + file))))[1]
	}
	for name, want := range map[string]string{
		"build":   "golang:" + find("go.mod", `\ngo (\d+\.\d+)`) + "-",
		"nats":    "nats:" + find("go.mod", `nats-server/v2 v(\S+)`) + "-",
		"natscli": "nats@" + find("Makefile", `NATS_VERSION := (\S+)`) + "\n",
	} {
		if !strings.Contains(stage(name), want) {
			t.Errorf("the stage %s lacks %q", name, want)
		}
	}
	admitted := string(must(os.ReadFile("../.dockerignore")))
	packages := must(exec.Command("go", "list", "-deps", "../cmd/...", "../deploy/natsconf").Output())
	for _, folder := range regexp.MustCompile(`(?m)^github.com/hindsight-anticheat/hindsight/(\w+)`).FindAllSubmatch(packages, -1) {
		if !strings.Contains(admitted, "\n!"+string(folder[1])) {
			t.Fatalf(".dockerignore keeps %s from the build", folder[1])
		}
	}
}
