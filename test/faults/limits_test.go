//go:build linux

package faults

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
)

// match is a real one of about so many bytes.
func match(id string, size int64) *bytes.Reader {
	var file bytes.Buffer
	padded(&file, matchtest.AimbotZip(id), size)
	return bytes.NewReader(file.Bytes())
}

// peakMemory is the most that a process has held, in bytes.
func (p *process) peakMemory() int64 {
	p.mu.Lock()
	defer p.mu.Unlock()
	status := must(os.ReadFile(fmt.Sprintf("/proc/%d/status", p.running.Pid)))
	return must(strconv.ParseInt(string(regexp.MustCompile(`VmHWM:\s*(\d+) kB`).FindSubmatch(status)[1]), 10, 64)) << 10
}

func TestFourLargeUploadsAtOnce(t *testing.T) {
	size, nodes := int64(30e6), 1
	if *long {
		size, nodes = 300e6, 3
	} else {
		t.Parallel()
	}
	s := newSite(t, nodes, 1).start()
	for name, way := range map[string]sender{"NATS": s.overNATS, "HTTP": s.overHTTP} {
		sums := make([]string, 4)
		var uploads errgroup.Group
		for i := range sums {
			file := must(os.Create(s.path(fmt.Sprint(name, i))))
			defer file.Close()
			padded(file, matchtest.AimbotZip(fmt.Sprint(name, i)), size)
			length := must(file.Seek(0, io.SeekCurrent))
			uploads.Go(func() (err error) {
				sums[i], err = way(t.Context(), io.NewSectionReader(file, 0, length))
				return err
			})
		}
		if err := uploads.Wait(); err != nil {
			t.Fatalf("over %s: %v", name, err)
		}
		s.awaitEmptyQueues()
		s.wantAnalysed(sums)
	}
	if left := s.leftInInbox(); left > 0 {
		t.Errorf("%d uploads are left in the inbox", left)
	}
	for _, p := range []*process{s.analyzers[0], s.apis[0]} {
		t.Logf("%s held at most %d MB", p.name, p.peakMemory()/1e6)
		if *long && p.peakMemory() >= size {
			t.Errorf("%s held as much as a whole upload", p.name)
		}
	}
}

// fill sends matches until one is refused, and returns those that were acknowledged.
func (s *site) fill(name string, size int64) (sums []string, refusal error) {
	for i := range 50 {
		sum, err := s.overNATS(s.Context(), match(fmt.Sprint(name, i), size))
		if err != nil {
			s.Logf("after %d of %s: %v", i, name, err)
			return sums, err
		}
		sums = append(sums, sum)
	}
	s.Fatalf("nothing was refused of %s", name)
	return nil, nil
}

// wantRecovered sends one more match, and holds it and the earlier ones to their reports.
func (s *site) wantRecovered(sums []string) {
	s.Helper()
	s.check(s.insist("backend", func(ctx context.Context) error {
		sum, err := s.overNATS(ctx, match("afterwards", 1<<20))
		if err == nil {
			sums = append(sums, sum)
		}
		return err
	}))
	s.awaitEmptyQueues()
	s.wantAnalysed(sums)
	if n := s.count(`SELECT count(*) FROM replays WHERE status = 'rejected'`); n > 0 {
		s.Errorf("%d replays were rejected", n)
	}
}

func TestAFullJetStreamRefusesUploadsAndLosesNone(t *testing.T) {
	t.Parallel()
	s := newSite(t, 1, 1)
	limited := strings.Replace(s.natsConfig, "jetstream {", "jetstream {\n  max_file_store: 4MB", 1)
	s.check(os.WriteFile(s.natsFile, []byte(limited), 0o600))
	s.start().analyzers[0].stop()
	large, refusal := s.fill("large", 1<<20)
	small, _ := s.fill("small", 300<<10)
	if len(large) == 0 || !strings.Contains(refusal.Error(), "insufficient resources") {
		t.Errorf("%d uploads, and then: %v", len(large), refusal)
	}
	_, err := s.overHTTP(t.Context(), match("http", 1<<20))
	if refused, _ := errors.AsType[refusedError](err); refused.status != http.StatusServiceUnavailable {
		t.Errorf("over HTTP: %v", err)
	}

	// With no room for the evidence, the jobs have to wait.
	s.analyzers[0].restart()
	until(t, "jobs to be put off", func() bool { return s.journal.count("job put off") > 0 })
	s.check(os.WriteFile(s.natsFile, []byte(s.natsConfig), 0o600))
	s.nodes[0].kill()
	s.nodes[0].restart()
	s.wantRecovered(append(large, small...))
}

func TestADiskThatFailsUnderNATSRefusesUploadsAndLosesNone(t *testing.T) {
	t.Parallel()
	s := newSite(t, 1, 1)
	s.nodes[0].diskBlocks = 3 << 20 / 512
	s.start().analyzers[0].stop()
	large, _ := s.fill("large", 1<<20)
	small, _ := s.fill("small", 400<<10)
	if len(small) == 0 || len(large) == 0 {
		t.Errorf("only %d and %d uploads were taken", len(small), len(large))
	}
	s.nodes[0].kill()
	s.nodes[0].diskBlocks = 0
	s.nodes[0].restart()
	s.analyzers[0].restart()
	s.wantRecovered(append(small, large...))
}

func TestAFullTemporaryFolderRejectsNoReplay(t *testing.T) {
	t.Parallel()
	s := newSite(t, 1, 1)
	analyzer := s.analyzers[0]
	analyzer.diskBlocks, s.apis[0].diskBlocks = 1<<20/512, 1<<20/512
	s.start()
	_, err := s.overHTTP(t.Context(), match("http", 2<<20))
	if refused, _ := errors.AsType[refusedError](err); refused.status != http.StatusServiceUnavailable {
		t.Errorf("over HTTP: %v", err)
	}
	sum := must(s.overNATS(t.Context(), match("nats", 2<<20)))
	until(t, "the job to be put off twice", func() bool { return s.journal.count("job put off") >= 2 })
	analyzer.stop()
	analyzer.diskBlocks = 0
	analyzer.restart()
	s.wantRecovered([]string{sum})
}

func TestAGracefulStopInMidAnalysisCountsAgainstNoReplay(t *testing.T) {
	t.Parallel()
	s := newSite(t, 1, 1).start()
	// While this lock is held, an analysis can begin and cannot end.
	lock := must(s.db.Begin(t.Context()))
	defer func() { _ = lock.Rollback(context.Background()) }()
	must(lock.Exec(t.Context(), `LOCK reports IN SHARE MODE`))
	sum := must(s.overNATS(t.Context(), match("interrupted", 1<<20)))
	const attempts = `SELECT coalesce(sum(attempts), 0) FROM replays WHERE status = 'queued'`
	until(t, "the analysis to begin", func() bool { return s.count(attempts) == 1 })

	s.analyzers[0].stop()
	if n := s.count(attempts); n != 0 {
		t.Errorf("%d attempts count against the replay", n)
	}
	s.check(lock.Rollback(t.Context()))
	s.analyzers[0].restart()
	s.wantRecovered([]string{sum})
}
