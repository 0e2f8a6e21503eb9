package test

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/hindsight-anticheat/hindsight/internal/broker"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/embedded"
	"github.com/hindsight-anticheat/hindsight/internal/embedded/embeddedtest"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
)

var backlogSize = flag.Int("backlog", 60, "matches in a benchmark's backlog; with few, a process's start counts for much")

// BenchmarkDrain sets an analyzer behind NATS and Postgres against bare scan, on
// the same files and cores, and reports what a match costs each process.
func BenchmarkDrain(b *testing.B) {
	matches, count := newBacklog(b), float64(*backlogSize)
	for b.Loop() {
		began := time.Now()
		scan := start(b, slices.Concat([]string{"hindsight", "scan", "--json"}, matches.flags, matches.files)...)
		<-scan.ended
		scanned, scanCPU := time.Since(began), scan.cmd.ProcessState.UserTime()+scan.cmd.ProcessState.SystemTime()
		if reports := strings.Count(scan.stdout.String(), "\n"); reports != *backlogSize {
			b.Fatalf("scan gave %d reports", reports)
		}

		p := newPipeline(b)
		before := p.spent()
		p.publish(matches)
		drained, analyzer := p.drain(matches, 1)
		after := p.spent()

		b.ReportMetric(count/scanned.Seconds(), "scan-matches/s")
		b.ReportMetric(count/drained.Seconds(), "drain-matches/s")
		b.ReportMetric(100*scanned.Seconds()/drained.Seconds(), "%-of-scan")
		b.ReportMetric(scanCPU.Seconds()*1e3/count, "scan-cpu-ms/match")
		b.ReportMetric(analyzer.cpu.Seconds()*1e3/count, "analyzer-cpu-ms/match")
		b.ReportMetric(analyzer.peakBytes/1e6, "analyzer-peak-MB")
		b.ReportMetric(usageOf(p.nats.cmd.Process.Pid).peakBytes/1e6, "nats-peak-MB")
		b.ReportMetric(matches.bytes/1e3/count, "upload-kB/match")
		for unit, total := range after {
			b.ReportMetric((total-before[unit])/count, unit+"/match")
		}

		p = newPipeline(b)
		p.publish(matches)
		drained, analyzer = p.drain(matches, 1, "HINDSIGHT_ALL_VIEWS=true")
		b.ReportMetric(100*scanned.Seconds()/drained.Seconds(), "all-views-%-of-scan")
		b.ReportMetric(analyzer.cpu.Seconds()*1e3/count, "all-views-analyzer-cpu-ms/match")
		b.ReportMetric(p.spent()["evidence-kB"]/count, "all-views-evidence-kB/match")
	}
	b.ReportMetric(0, "ns/op")
}

// BenchmarkTwoAnalyzers sets two single-core analyzers against one.
func BenchmarkTwoAnalyzers(b *testing.B) {
	matches := newBacklog(b)
	rate := func(analyzers int) float64 {
		p := newPipeline(b)
		p.publish(matches)
		took, _ := p.drain(matches, analyzers, "GOMAXPROCS=1")
		return float64(*backlogSize) / took.Seconds()
	}
	for b.Loop() {
		one, two := rate(1), rate(2)
		b.ReportMetric(one, "one-matches/s")
		b.ReportMetric(two, "two-matches/s")
		b.ReportMetric(two/one, "two/one")
	}
	b.ReportMetric(0, "ns/op")
}

// A backlog is distinct matches, with the flags that their analysis needs.
type backlog struct {
	files, flags []string
	bytes        float64
}

// newBacklog repeats the corpus's whole CS2 matches or, without it, plays arena matches.
func newBacklog(b *testing.B) (matches backlog) {
	var originals []string
	if os.Getenv("HINDSIGHT_CORPUS") == "" {
		matches.flags = []string{"--include-bots"}
	} else {
		originals, matches.flags = matchtest.Corpus(b, "cs2-honest/*.zip"), []string{"--maps", matchtest.Corpus(b, "maps")[0]}
	}
	for i := range *backlogSize {
		file := filepath.Join(b.TempDir(), "match.hsr")
		if originals == nil {
			run(b, 0, "hindsight", "simulate", "--out", file, "--minutes", "3", "--seed", strconv.Itoa(i+1))
		} else {
			file = writeFile(b, "match.zip", rematch(originals[i%len(originals)], i/len(originals)))
		}
		matches.files, matches.bytes = append(matches.files, file), matches.bytes+float64(must(os.Stat(file)).Size())
	}
	return matches
}

// rematch gives match tables another id. It also seats their players in another
// order, or the evidence store would keep one copy of what they could know.
func rematch(path string, number int) []byte {
	original := must(zip.OpenReader(path))
	defer original.Close()
	var about map[string]any
	check(json.Unmarshal(must(io.ReadAll(must(original.Open("match.json")))), &about))
	players := about["players"].([]any)
	first := number % len(players)
	about["id"], about["players"] = fmt.Sprint(about["id"], "-", number), slices.Concat(players[first:], players[:first])

	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	check(json.NewEncoder(must(archive.Create("match.json"))).Encode(about))
	for _, file := range original.File {
		if file.Name != "match.json" {
			check(archive.Copy(file))
		}
	}
	check(archive.Close())
	return out.Bytes()
}

// A pipeline is an empty NATS and Postgres, each a process that flushes to disk
// as it does in production.
type pipeline struct {
	b                          *testing.B
	nats                       *process
	natsURL, natsDir, database string
	monitor                    string
	postgresPID                int
	store                      *cases.Store
}

func newPipeline(b *testing.B) *pipeline {
	p, postgresDir := &pipeline{b: b, natsDir: b.TempDir()}, b.TempDir()
	postgres := must(embedded.StartPostgres(b.Context(), embedded.PostgresConfig{Dir: postgresDir, Password: "secret"}))
	b.Cleanup(postgres.Stop)
	must(fmt.Sscan(string(must(os.ReadFile(filepath.Join(postgresDir, "cluster", "postmaster.pid")))), &p.postgresPID))
	p.database = must(postgres.Database(b.Context(), "hindsight"))
	p.store = must(cases.Open(b.Context(), p.database))
	b.Cleanup(p.store.Close)

	p.nats = start(b, natsServer(), "--config", writeFile(b, "nats.conf", []byte(embedded.NATSConfigFile(nil))),
		"--store_dir", p.natsDir, "--addr", "127.0.0.1", "--port", "-1", "--http_port", "-1")
	p.natsURL = "nats://" + p.nats.await(`client connections on (\S+)\n`)
	p.monitor = "http://" + p.nats.await(`http monitor on (\S+)\n`)
	check(broker.EnsureReplays(b.Context(), embeddedtest.JetStream(b, p.natsURL)))
	return p
}

func (p *pipeline) publish(matches backlog) {
	run(p.b, 0, append([]string{"hindsight", "publish", "--nats", p.natsURL}, matches.files...)...)
}

// drain times analyzers from their start to the last report, and returns what the first used.
func (p *pipeline) drain(matches backlog, count int, env ...string) (time.Duration, usage) {
	began := time.Now()
	analyzers := make([]*process, count)
	for i := range analyzers {
		analyzers[i] = start(p.b, slices.Concat(env, []string{"analyzer", "--database-url", p.database, "--nats", p.natsURL}, matches.flags)...)
		defer analyzers[i].stop()
	}
	// Their logs are read, since asking Postgres would add to its bill.
	for done := 0; done < *backlogSize; {
		seen := done
		embeddedtest.Until(p.b, "the next report", func() bool {
			done = 0
			for _, analyzer := range analyzers {
				done += strings.Count(analyzer.stderr.String(), "replay analysed")
			}
			return done > seen
		})
	}
	return time.Since(began), usageOf(analyzers[0].cmd.Process.Pid)
}

// spent is all that NATS and Postgres have used so far, by unit.
func (p *pipeline) spent() map[string]float64 {
	var reports, database, log float64
	check(p.store.Pool().QueryRow(p.b.Context(), `
		SELECT count(*), pg_database_size(current_database()), pg_current_wal_lsn() - '0/0' FROM reports`).Scan(&reports, &database, &log))
	if reports != 0 && int(reports) != *backlogSize {
		p.b.Fatalf("%v reports of %d matches", reports, *backlogSize)
	}
	var traffic struct {
		In  float64 `json:"in_bytes"`
		Out float64 `json:"out_bytes"`
	}
	check(json.Unmarshal(fetch(p.b, p.monitor+"/varz", ""), &traffic))
	var evidence float64
	for _, block := range must(filepath.Glob(p.natsDir + "/jetstream/*/streams/OBJ_" + broker.EvidenceBucket + "/msgs/*")) {
		evidence += float64(must(os.Stat(block)).Size())
	}
	return map[string]float64{
		"nats-cpu-ms":     usageOf(p.nats.cmd.Process.Pid).cpu.Seconds() * 1e3,
		"nats-in-kB":      traffic.In / 1e3,
		"nats-out-kB":     traffic.Out / 1e3,
		"evidence-kB":     evidence / 1e3,
		"postgres-cpu-ms": usageOf(p.postgresPID).cpu.Seconds() * 1e3,
		"postgres-kB":     database / 1e3,
		"postgres-wal-kB": log / 1e3,
	}
}

type usage struct {
	// cpu includes that of children, living or ended.
	cpu       time.Duration
	peakBytes float64
}

// usageOf reads a running process's accounts, as proc(5) lays them out.
func usageOf(pid int) (u usage) {
	const tick = 10 * time.Millisecond
	for _, path := range must(filepath.Glob("/proc/[0-9]*/stat")) {
		stat, err := os.ReadFile(path)
		if err != nil {
			continue // it has just ended
		}
		fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
		if parent, id := fields[1], strconv.Itoa(pid); parent == id || filepath.Base(filepath.Dir(path)) == id {
			for _, ticks := range fields[11:15] {
				u.cpu += time.Duration(must(strconv.Atoi(ticks))) * tick
			}
		}
	}
	_, peak, _ := strings.Cut(string(must(os.ReadFile(fmt.Sprintf("/proc/%d/status", pid)))), "VmHWM:")
	u.peakBytes = 1024 * must(strconv.ParseFloat(strings.Fields(peak)[0], 64))
	return u
}
