package test

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/hindsight-anticheat/hindsight/internal/embedded/embeddedtest"
)

// programs is the folder of the built binaries.
var programs string

func TestMain(m *testing.M) {
	programs = must(os.MkdirTemp("", "hindsight-programs-"))
	status := 1
	if output, err := exec.Command("go", "build", "-o", programs, "../cmd/...").CombinedOutput(); err != nil {
		fmt.Fprintf(os.Stderr, "building the programs: %v\n%s", err, output)
	} else {
		status = embeddedtest.Run(m)
	}
	_ = os.RemoveAll(programs)
	os.Exit(status)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(err error) { must(0, err) }

// build adds a program that only some tests need, and returns its path.
func build(name, source string) string {
	program := filepath.Join(programs, name)
	if output, err := exec.Command("go", "build", "-o", program, source).CombinedOutput(); err != nil {
		panic(fmt.Sprintf("building %s: %v\n%s", source, err, output))
	}
	return program
}

// natsServer is the stock server, at the version in go.mod.
var natsServer = sync.OnceValue(func() string { return build("nats-server", "github.com/nats-io/nats-server/v2") })

// need skips the test on a machine that lacks a tool. CI must have them all.
func need(t testing.TB, tools ...string) {
	t.Helper()
	for _, tool := range tools {
		if _, err := exec.LookPath(tool); err != nil && os.Getenv("CI") != "" {
			t.Fatal(err)
		} else if err != nil {
			t.Skipf("%s is missing; 'make test' installs it", tool)
		}
	}
}

// transcript is output that can be read while it is being written.
type transcript struct {
	mu   sync.Mutex
	text strings.Builder
}

func (t *transcript) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.Write(p)
}

func (t *transcript) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.String()
}

type process struct {
	t              testing.TB
	cmd            *exec.Cmd
	stdout, stderr transcript
	ended          chan struct{}
}

// environment is ours, less the settings that would steer Hindsight.
func environment() []string {
	return slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "HINDSIGHT_") })
}

// start runs one of ours, or a program named by its full path, until it is stopped
// or the test ends. Arguments before its name that hold "=" go into its environment.
func start(t testing.TB, args ...string) *process {
	t.Helper()
	env := environment()
	for ; strings.Contains(args[0], "="); args = args[1:] {
		env = append(env, args[0])
	}
	program := args[0]
	if !filepath.IsAbs(program) {
		program = filepath.Join(programs, program)
	}
	p := &process{t: t, cmd: exec.Command(program, args[1:]...), ended: make(chan struct{})}
	p.cmd.Env, p.cmd.Stdout, p.cmd.Stderr = env, &p.stdout, &p.stderr
	if err := p.cmd.Start(); err != nil {
		t.Fatal(err)
	}
	go func() {
		_ = p.cmd.Wait() // ProcessState has the outcome
		close(p.ended)
	}()
	t.Cleanup(func() {
		_ = p.cmd.Process.Signal(syscall.SIGTERM) // it may have ended
		p.wait()
		if t.Failed() {
			t.Logf("%q said:\n%s%s", args, &p.stdout, &p.stderr)
		}
	})
	return p
}

// wait returns the exit status, and kills a program that overstays.
func (p *process) wait() int {
	select {
	case <-p.ended:
	case <-time.After(time.Minute):
		p.t.Errorf("%s did not end", p.cmd)
		p.kill()
	}
	return p.cmd.ProcessState.ExitCode()
}

func (p *process) kill() {
	_ = p.cmd.Process.Kill() // it may have ended
	<-p.ended
}

// stop asks for a graceful stop, and expects one.
func (p *process) stop() {
	p.t.Helper()
	if runtime.GOOS == "windows" {
		p.t.Skip("Windows cannot signal a process")
	}
	if err := p.cmd.Process.Signal(syscall.SIGTERM); err != nil || p.wait() != 0 {
		p.t.Errorf("stopping %s: %v, %s", p.cmd, err, p.cmd.ProcessState)
	}
}

// await returns the first group of a pattern, once the running program has printed it.
func (p *process) await(pattern string) (group string) {
	p.t.Helper()
	wanted := regexp.MustCompile(pattern)
	embeddedtest.Until(p.t, pattern, func() bool {
		if found := wanted.FindStringSubmatch(p.stdout.String() + p.stderr.String()); found != nil {
			group = found[1]
			return true
		}
		select {
		case <-p.ended:
			p.t.Fatalf("%s ended early", p.cmd)
		default:
		}
		return false
	})
	return group
}

// run runs a program to its end, and expects the given exit status.
func run(t testing.TB, status int, args ...string) (stdout, stderr string) {
	t.Helper()
	p := start(t, args...)
	if got := p.wait(); got != status {
		t.Fatalf("%q: exit status %d, want %d", args, got, status)
	}
	return p.stdout.String(), p.stderr.String()
}

func writeFile(t testing.TB, name string, content []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// fetch gets a URL, with a token if one is given, and expects success.
func fetch(t testing.TB, url, token string) []byte {
	t.Helper()
	request := must(http.NewRequestWithContext(t.Context(), http.MethodGet, url, nil))
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != http.StatusOK {
		t.Fatalf("GET %s: %s, %v: %.200s", url, response.Status, err, body)
	}
	return body
}

// desk is the HTTP API, as an administrator.
type desk struct {
	t          testing.TB
	url, token string
}

// item has the fields of a replay and of a case.
type item struct {
	SHA256, Status, Reason string
	ID                     string
	PlayerID               string `json:"player_id"`
	Matches                []struct{ ID string }
}

// call posts body, or gets when it is empty, and expects success.
func (d desk) call(path, body string) (items []item) {
	d.t.Helper()
	ctx, cancel := context.WithTimeout(d.t.Context(), time.Minute)
	defer cancel()
	method := http.MethodGet
	if body != "" {
		method = http.MethodPost
	}
	request := must(http.NewRequestWithContext(ctx, method, d.url+"/api/v1"+path, strings.NewReader(body)))
	request.Header = http.Header{"Authorization": {"Bearer " + d.token}, "Content-Type": {"application/json"}}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		d.t.Fatal(err)
	}
	defer response.Body.Close()
	var page struct{ Items []item }
	if err := json.NewDecoder(response.Body).Decode(&page); err != nil || response.StatusCode >= http.StatusMultipleChoices {
		d.t.Fatalf("%s %s: %s, %v", method, path, response.Status, err)
	}
	return page.Items
}

// await waits until exactly so many replays are analysed and rejected.
func (d desk) await(analysed, rejected int) {
	d.t.Helper()
	embeddedtest.Until(d.t, fmt.Sprintf("%d analysed and %d rejected replays", analysed, rejected), func() bool {
		return len(d.call("/replays?status=analysed", "")) == analysed && len(d.call("/replays?status=rejected", "")) == rejected &&
			len(d.call("/replays", "")) == analysed+rejected
	})
}

// convict rules on the only case, which must be the cheater's over so many matches.
func (d desk) convict(matches int) (caseID string) {
	d.t.Helper()
	cases := d.call("/cases", "")
	if len(cases) != 1 || cases[0].PlayerID != "cheater" || len(cases[0].Matches) != matches {
		d.t.Fatalf("cases %+v, want the cheater's alone, with %d matches", cases, matches)
	}
	d.call("/cases/"+cases[0].ID+"/votes", `{"verdict": "cheating", "note": "seen"}`)
	return cases[0].ID
}
