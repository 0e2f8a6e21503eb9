//go:build linux

package faults

import (
	"bufio"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

var (
	long = flag.Bool("long", false, "run the long form: 1,000 replays, every fault, and uploads of 300 MB")
	seed = flag.Uint64("seed", 1, "seed of the matches, the rulings, and the faults' order and moments")
)

// patience is how long any one thing is waited for.
const patience = 3 * time.Minute

// programs is the folder of the built binaries.
var programs string

func TestMain(m *testing.M) {
	programs = must(os.MkdirTemp("", "hindsight-programs-"))
	status := 1
	build := exec.Command("go", "build", "-ldflags=-w", "-o", programs,
		"../../cmd/...", "../../examples/banservice", "github.com/nats-io/nats-server/v2")
	if output, err := build.CombinedOutput(); err != nil {
		fmt.Fprintf(os.Stderr, "building the programs: %v\n%s", err, output)
	} else {
		status = m.Run()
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

// until polls until the condition holds.
func until(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("still waiting for %s", what)
		}
	}
}

// command is a built program, in an environment that holds none of Hindsight's settings.
func command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(filepath.Join(programs, program), args...)
	cmd.Env = slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "HINDSIGHT_") })
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	return cmd
}

// run returns what a program prints, and expects it to succeed.
func run(t *testing.T, program string, args ...string) string {
	t.Helper()
	var complaint strings.Builder
	cmd := command(program, args...)
	cmd.Stderr = &complaint
	output, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, &complaint)
	}
	return strings.TrimSpace(string(output))
}

// A journal is what every process said and what was done to them, in one order.
type journal struct {
	mu    sync.Mutex
	lines []string
}

// newJournal shows its end after a failure. The flag -artifacts keeps all of it.
func newJournal(t *testing.T) *journal {
	j, path := new(journal), filepath.Join(t.ArtifactDir(), "journal.log")
	t.Cleanup(func() {
		if err := os.WriteFile(path, []byte(strings.Join(j.lines, "\n")), 0o600); err != nil {
			t.Error(err)
		}
		if t.Failed() {
			t.Log("the journal ends:\n" + strings.Join(j.lines[max(0, len(j.lines)-80):], "\n"))
		}
	})
	return j
}

func (j *journal) note(who string, what any) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.lines = append(j.lines, fmt.Sprintf("%s %-11s %v", time.Now().Format("15:04:05.000"), who, what))
}

// count is the number of lines that hold the text.
func (j *journal) count(text string) (n int) {
	j.mu.Lock()
	defer j.mu.Unlock()
	for _, line := range j.lines {
		if strings.Contains(line, text) {
			n++
		}
	}
	return n
}

// A process is one program under a supervisor. A program may give up while it starts,
// and is then started again. Once ready it has to outlast any fault but its own.
type process struct {
	t       *testing.T
	journal *journal
	name    string
	command func() *exec.Cmd
	// ready matches the line that ends its start. Its group is the address to give front.
	ready *regexp.Regexp
	front *proxy
	// diskBlocks limits each file that it writes, in blocks of 512 bytes, from its next
	// start. A write beyond that fails, as on a full disk.
	diskBlocks int

	mu          sync.Mutex
	running     *os.Process
	up, stopped bool
	// ended gives the last exit status.
	ended chan int
}

func (p *process) start() {
	p.up, p.stopped, p.ended = false, false, make(chan int, 1)
	go func() {
		defer close(p.ended)
		for {
			status := p.live()
			p.mu.Lock()
			up, stopped := p.up, p.stopped
			p.mu.Unlock()
			if up && !stopped {
				p.t.Errorf("%s ended by itself, with status %d", p.name, status)
			}
			if up || stopped {
				p.ended <- status
				return
			}
			time.Sleep(250 * time.Millisecond) // a supervisor's pause
		}
	}()
}

// live runs the program once, and returns its exit status.
func (p *process) live() int {
	cmd := p.command()
	if p.diskBlocks > 0 {
		cmd.Path, cmd.Args = "/bin/sh", append([]string{"sh", "-c", `ulimit -f "$0" && exec "$@"`, fmt.Sprint(p.diskBlocks)}, cmd.Args...)
	}
	output := must(cmd.StderrPipe())
	p.mu.Lock()
	if p.stopped {
		p.mu.Unlock()
		return -1
	}
	if err := cmd.Start(); err != nil {
		panic(err)
	}
	p.running = cmd.Process
	p.mu.Unlock()

	p.listen(output)
	p.front.aim("") // the port may pass to a stranger
	_ = cmd.Wait()  // ProcessState has the outcome
	p.journal.note(p.name, cmd.ProcessState)
	return cmd.ProcessState.ExitCode()
}

func (p *process) listen(output io.Reader) {
	for lines := bufio.NewScanner(output); lines.Scan(); {
		p.journal.note(p.name, lines.Text())
		if found := p.ready.FindStringSubmatch(lines.Text()); found != nil {
			p.front.aim(found[len(found)-1])
			p.mu.Lock()
			p.up = true
			p.mu.Unlock()
		}
	}
}

func (p *process) awaitReady() {
	p.t.Helper()
	until(p.t, p.name+" to start", func() bool {
		p.mu.Lock()
		defer p.mu.Unlock()
		return p.up
	})
}

func (p *process) restart() {
	p.t.Helper()
	p.start()
	p.awaitReady()
}

func (p *process) signal(s syscall.Signal) {
	p.journal.note("fault", fmt.Sprintf("%s: %v", p.name, s))
	p.mu.Lock()
	defer p.mu.Unlock()
	p.stopped = p.stopped || s == syscall.SIGKILL || s == syscall.SIGTERM
	if p.running != nil {
		_ = p.running.Signal(s) // it may be between two starts
	}
}

func (p *process) kill() {
	if p.ended != nil {
		p.signal(syscall.SIGKILL)
		<-p.ended
	}
}

// stop asks for a graceful stop, and expects one.
func (p *process) stop() {
	p.t.Helper()
	p.signal(syscall.SIGTERM)
	select {
	case status := <-p.ended:
		if status != 0 {
			p.t.Errorf("%s stopped with status %d", p.name, status)
		}
	case <-time.After(patience):
		p.t.Fatalf("%s does not stop", p.name)
	}
}
