// Package desktest sets up a review desk on real Postgres for tests. The test
// binary's TestMain must call embeddedtest.Main.
package desktest

import (
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"testing"
	"time"

	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/embedded/embeddedtest"
)

// Game is the game of every [Report].
const Game = "arena"

// A Desk is a store whose added methods fail the test instead of returning errors.
type Desk struct {
	*cases.Store
	// Moderator is the key of a senior.
	Moderator int64
	t         testing.TB
}

// New returns a desk on a database of its own.
func New(t testing.TB) *Desk {
	t.Helper()
	store, err := cases.Open(t.Context(), embeddedtest.Database(t))
	Check(t, err)
	t.Cleanup(store.Close)
	d := &Desk{Store: store, t: t}
	d.Moderator = d.Senior("moderator")
	return d
}

// Check ends the test on an error.
func Check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Until polls until done holds, and ends the test if that takes 30 seconds.
func Until(t testing.TB, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !done(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// Player returns a player's part of a report, flagged by aim-snap when the
// score is at least one half.
func Player(id string, score float64) detectors.PlayerReport {
	flagged := score >= 0.5
	return detectors.PlayerReport{
		ID: id, Name: "name of " + id, Shots: 40, Hits: 30, Kills: 9, Deaths: 1, Score: score, Flagged: flagged,
		Findings: []detectors.Finding{
			{
				Detector: "aim-snap", Version: 1, Score: score, Flagged: flagged, Summary: "snapped in 9 of 10 fights",
				Evidence: []detectors.Evidence{{Start: 12.5, End: 13, Target: "enemy", Summary: "turned 80° onto a head"}},
			},
			{Detector: "wall-tracking", Version: 2, Abstained: "the map has no mesh"},
		},
	}
}

// Snaps is how honest players show the signal of a [Suspect].
var Snaps = detectors.Norm{Rate: 0.02, Spread: 0.5, Sample: 400}

// Suspect returns the part of a player who snapped in some of their fights, and
// whom the match alone does not flag.
func Suspect(id string, snaps, fights int) detectors.PlayerReport {
	p := Player(id, 0.4)
	p.Findings[0].Measures = []detectors.Measure{
		{Signal: "snaps", Did: "Snapped", Of: "fights", Chances: fights, Successes: snaps, Honest: Snaps},
	}
	return p
}

// Report returns a report on a ten-minute match.
func Report(match string, players ...detectors.PlayerReport) *detectors.Report {
	return &detectors.Report{
		Match: match, Game: Game, Map: "yard", IDScope: "account", Duration: 600, TickRate: 64,
		StartedAt: time.Date(2025, 3, 1, 20, 0, 0, 0, time.UTC), Players: players,
	}
}

// Account adds a reviewer and returns their key.
func (d *Desk) Account(name string) int64 {
	d.t.Helper()
	return d.Number(`INSERT INTO accounts (name, role) VALUES ($1, 'reviewer') RETURNING id`, name)
}

// Senior adds a senior and returns their key.
func (d *Desk) Senior(name string) int64 {
	d.t.Helper()
	return d.Number(`INSERT INTO accounts (name, role) VALUES ($1, 'senior') RETURNING id`, name)
}

// Configure changes the settings of [Game].
func (d *Desk) Configure(change func(*cases.Settings)) {
	d.t.Helper()
	d.ConfigureGame(Game, change)
}

// ConfigureGame changes the settings of any game.
func (d *Desk) ConfigureGame(game string, change func(*cases.Settings)) {
	d.t.Helper()
	_, err := d.ChangeSettings(d.t.Context(), game, d.Moderator, func(s *cases.Settings) error {
		change(s)
		return nil
	})
	Check(d.t, err)
}

// Number returns the one value of a query.
func (d *Desk) Number(sql string, args ...any) (n int64) {
	d.t.Helper()
	Check(d.t, d.Pool().QueryRow(d.t.Context(), sql, args...).Scan(&n))
	return n
}

// Exec runs a statement.
func (d *Desk) Exec(sql string, args ...any) {
	d.t.Helper()
	_, err := d.Pool().Exec(d.t.Context(), sql, args...)
	Check(d.t, err)
}

// Upload receives bytes never seen before and returns their digest.
func (d *Desk) Upload() string {
	d.t.Helper()
	digest := fmt.Sprintf("%x", sha256.Sum256([]byte(rand.Text())))
	Check(d.t, d.Receive(d.t.Context(), cases.Upload{SHA256: digest, Size: 1000, Name: "match.zip", SentAt: time.Now()}))
	return digest
}

// Analyse records a report as that of a new upload, whose digest it returns.
func (d *Desk) Analyse(report *detectors.Report) string {
	d.t.Helper()
	digest := d.Upload()
	Check(d.t, d.Record(d.t.Context(), digest, report, cases.Views{}))
	return digest
}

// Accuse records a new match that flags the player, and returns their case's id.
func (d *Desk) Accuse(player string) string {
	d.t.Helper()
	d.Analyse(Report(rand.Text(), Player(player, 0.9)))
	standing, err := d.Standing(d.t.Context(), Game, player, "")
	Check(d.t, err)
	if standing.OpenCase == nil {
		d.t.Fatalf("%q has no case", player)
	}
	return *standing.OpenCase
}

// OpenByHand records a new match that flags the player, who stands convicted, and
// opens a further case on it.
func (d *Desk) OpenByHand(player string) string {
	d.t.Helper()
	match := rand.Text()
	d.Analyse(Report(match, Player(player, 0.9)))
	f, err := d.Refer(d.t.Context(), d.Moderator, cases.Referral{Game: Game, PlayerID: player, Matches: []string{match}, Note: "again"})
	Check(d.t, err)
	return f.ID
}

// Rule casts the moderator's vote or, if they have had their say, a new senior's.
func (d *Desk) Rule(caseID string, ruling cases.Ruling) cases.Outcome {
	d.t.Helper()
	f, err := d.FileFor(d.t.Context(), caseID, d.Moderator)
	Check(d.t, err)
	voter := d.Moderator
	if f.Voted {
		voter = d.Senior(rand.Text())
	}
	outcome, err := d.Vote(d.t.Context(), caseID, voter, cases.Ballot{Verdict: ruling})
	Check(d.t, err)
	return outcome
}

// Overturn has a new senior lift a conviction.
func (d *Desk) Overturn(caseID string) cases.Outcome {
	d.t.Helper()
	outcome, err := d.Store.Overturn(d.t.Context(), caseID, d.Senior(rand.Text()), "a second look")
	Check(d.t, err)
	return outcome
}
