//go:build linux

package faults

import (
	"bytes"
	"math/rand/v2"
	"os"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/internal/broker"
)

// A lane is the kind of work that a fault has to catch in flight.
type lane string

const (
	replays  lane = "replays"
	verdicts lane = "verdicts"
)

type fault struct {
	name string
	lane lane
	// aim picks the victims just before the work that they are to be caught at.
	aim func(*storm) blow
}

// A blow returns how to mend what it broke. Until then the rest has to carry on.
type blow func() (mend func())

var shortForm = []fault{
	{"kill the job queue's leader", replays, func(s *storm) blow { return kill(s.leader(broker.JobStream)) }},
	{"kill an analyzer", replays, func(s *storm) blow { return kill(s.anyAnalyzer()) }},
	{"kill the relaying review API", verdicts, func(s *storm) blow { return kill(s.relay()) }},
	{"kill the ban service", verdicts, (*storm).killBanService},
	{"kill Postgres", replays, func(s *storm) blow { return s.postgresGets(syscall.SIGKILL) }},
	{"restart Postgres", verdicts, func(s *storm) blow { return s.postgresGets(syscall.SIGINT) }},
	{"cut every connection", verdicts, (*storm).cut},
}

var longForm = slices.Concat(shortForm, shortForm, []fault{
	{"kill the verdict stream's leader", verdicts, func(s *storm) blow { return kill(s.leader(client.VerdictStream)) }},
	{"kill the evidence store's leader", replays, func(s *storm) blow { return kill(s.leader(evidenceStream)) }},
	{"kill the inbox's leader", replays, func(s *storm) blow { return kill(s.leader(inboxStream)) }},
	{"kill all of NATS", replays, func(s *storm) blow { return blackout(s.nodes) }},
	{"kill all of NATS", verdicts, func(s *storm) blow { return blackout(s.nodes) }},
	{"kill both analyzers", replays, func(s *storm) blow { return blackout(s.analyzers) }},
	{"stop an analyzer", replays, func(s *storm) blow { return stop(s.anyAnalyzer()) }},
	{"cut every connection", replays, (*storm).cut},
	{"freeze the verdict stream's leader", verdicts, func(s *storm) blow { return freeze(s.leader(client.VerdictStream)) }},
	{"freeze an analyzer", replays, func(s *storm) blow { return freeze(s.anyAnalyzer()) }},
	{"freeze the relaying review API", verdicts, func(s *storm) blow { return freeze(s.relay()) }},
})

func kill(p *process) blow { return func() func() { p.kill(); return p.restart } }

func stop(p *process) blow { return func() func() { p.stop(); return p.restart } }

// freeze is a machine that falls silent with its connections open, and later acts on what it last knew.
func freeze(p *process) blow {
	return func() func() {
		p.signal(syscall.SIGSTOP)
		return func() { p.signal(syscall.SIGCONT) }
	}
}

func blackout(all []*process) blow {
	return func() func() {
		for _, p := range all {
			p.signal(syscall.SIGKILL)
		}
		for _, p := range all {
			p.kill()
		}
		startAll(all...)
		return func() {}
	}
}

func (s *storm) anyAnalyzer() *process { return s.analyzers[s.random.IntN(len(s.analyzers))] }

func (s *storm) killBanService() blow {
	return func() func() {
		s.bans.kill()
		s.bans.start() // the only one, so no verdict is applied without it
		return func() {}
	}
}

func (s *storm) postgresGets(signal syscall.Signal) blow {
	return func() func() {
		s.restartPostgres(signal)
		return func() {}
	}
}

func (s *storm) cut() blow {
	return func() func() {
		s.journal.note("fault", "cutting every connection")
		kinds := [][]*proxy{{s.postgresFront}, fronts(s.nodes), fronts(s.apis)}
		for _, p := range slices.Concat(kinds...) {
			p.severed.Store(0)
			p.cut()
		}
		return func() {
			for _, proxies := range kinds {
				until(s.T, "a severed connection", func() bool {
					return slices.ContainsFunc(proxies, func(p *proxy) bool { return p.severed.Load() > 0 })
				})
			}
		}
	}
}

func fronts(processes []*process) (proxies []*proxy) {
	for _, p := range processes {
		proxies = append(proxies, p.front)
	}
	return proxies
}

// A storm is a site at work, with faults.
type storm struct {
	*site
	backend *backend
	desk    *desk
	random  *rand.Rand
	// share is how many matches set out before each fault, and again after it.
	share int
}

func TestNothingIsLostOrDoubledInAStormOfFaults(t *testing.T) {
	t.Parallel()
	matches, faults := 140, slices.Clone(shortForm)
	if *long {
		matches, faults = 1000, slices.Clone(longForm)
	}
	site := newSite(t, 3, 2).start()
	site.bans.start()
	s := &storm{site, newBackend(site), newDesk(site), rand.New(rand.NewPCG(*seed, 2)), matches / len(faults) / 2}
	s.random.Shuffle(len(faults), func(i, j int) { faults[i], faults[j] = faults[j], faults[i] })
	for _, f := range faults {
		// A blow that finds nothing in flight proves little, and is dealt again.
		for misses := 0; !s.suffer(f); misses++ {
			if misses == 10 {
				t.Fatalf("%q never caught %s in flight", f.name, f.lane)
			}
		}
	}
	s.backend.send(max(0, matches-s.backend.sent))
	s.settle()
	s.audit()
}

// suffer deals one fault at a seeded point in a share of the work, and mends it once new
// work has gone from end to end. It reports whether the blow caught work in flight.
func (s *storm) suffer(f fault) (caught bool) {
	blow := f.aim(s)
	if f.lane == replays {
		s.backend.send(s.share)
		s.awaitProgress(replays, s.random.IntN(s.share/3)+1, func() bool { return s.done(replays) == s.backend.sent })
	} else {
		s.desk.leave()
		s.backend.send(s.share)
		until(s.T, "cases to pile up", func() bool { return s.openCases() >= s.share/2 })
		s.desk.away.Store(false)
		s.awaitProgress(verdicts, s.random.IntN(2)+1, func() bool { return s.openCases() == 0 && s.done(verdicts) == s.owed(verdicts) })
	}

	// What was promised before the blow and is not done after it was in flight throughout.
	owed, struck := s.owed(f.lane), time.Now()
	mend := blow()
	inFlight := owed - s.done(f.lane)

	sent, ruled := s.backend.sent, s.owed(verdicts)
	s.backend.send(s.share)
	until(s.T, "a new replay's report after: "+f.name, func() bool { return s.done(replays) > sent })
	until(s.T, "a new verdict at the ban service after: "+f.name, func() bool { return s.done(verdicts) > ruled })
	s.Logf("%-34s with %2d %-8s in flight; new work was through in %4.1f s", f.name, max(0, inFlight), f.lane, time.Since(struck).Seconds())
	mend()
	return inFlight > 0
}

// awaitProgress waits until so much more of a lane's work is done and some is still owed,
// or until it has all run out.
func (s *storm) awaitProgress(l lane, more int, ranOut func() bool) {
	mark := s.done(l) + more
	until(s.T, "progress of "+string(l), func() bool {
		done := s.done(l)
		return done >= mark && s.owed(l) > done+1 || ranOut()
	})
}

// owed counts what Hindsight has taken on: replays acknowledged, or verdicts committed.
func (s *storm) owed(l lane) int {
	if l == replays {
		return len(s.backend.receipts())
	}
	return s.count(`SELECT count(*) FROM verdicts`)
}

// done counts replays that are settled, or verdicts that the ban service has applied.
func (s *storm) done(l lane) int {
	if l == replays {
		return s.count(`SELECT count(*) FROM replays WHERE status <> 'queued'`)
	}
	ledger, _ := os.ReadFile(s.path("bans.jsonl")) // there is none at first
	return bytes.Count(ledger, []byte("\n"))
}

func (s *storm) openCases() int { return s.count(`SELECT count(*) FROM cases WHERE state = 'open'`) }
