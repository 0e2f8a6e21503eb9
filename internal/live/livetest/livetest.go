// Package livetest gives tests a live match whose segments arrive when they say.
package livetest

import (
	"crypto/rand"
	"math"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/hindsight-anticheat/hindsight/internal/frames"
	"github.com/hindsight-anticheat/hindsight/internal/live"
)

// A Clock stands still until it is moved.
type Clock struct{ nanos atomic.Int64 }

// NewClock starts at the present.
func NewClock() *Clock {
	c := new(Clock)
	c.nanos.Store(time.Now().Truncate(time.Millisecond).UnixNano())
	return c
}

// Now is for [live.NewStore].
func (c *Clock) Now() time.Time { return time.Unix(0, c.nanos.Load()) }

// Advance moves the clock on.
func (c *Clock) Advance(by time.Duration) { c.nanos.Add(int64(by)) }

// A Match has ten players, p0 to p9, who run in circles at 64 ticks a second.
type Match struct {
	ID int64

	t    testing.TB
	pool *pgxpool.Pool
	game string
	next int
}

const players, tickRate = 10, 64

// Open starts a match that no worker will take.
func Open(t testing.TB, pool *pgxpool.Pool, game, match string, at time.Time) *Match {
	t.Helper()
	m := &Match{t: t, pool: pool, game: game}
	err := pool.QueryRow(t.Context(), `
		INSERT INTO live_matches (game, external_id, recording, opened_at, heard_at, due_at, file_due_at)
		VALUES ($1, $2, $3, $4, $4, 'infinity', 'infinity') RETURNING id`, game, match, rand.Text(), at).Scan(&m.ID)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// Add adds the next second, in which p0 kills p1 with the given weapon. A test looks
// for that text to tell whether the second has leaked.
func (m *Match) Add(arrived time.Time, weapon string) {
	m.t.Helper()
	var s frames.Segment
	s.Index, s.Start, s.End = m.next, float64(m.next), float64(m.next+1)
	s.Events = []frames.Event{{Time: s.Start + 0.5, Kind: "kill", Player: new(0), Target: new(1), Weapon: weapon}}
	s.Effects, s.Knowledge = []frames.Effect{}, []frames.Spell{}
	for seat := range players {
		s.Tracks = append(s.Tracks, track(seat, s.Start))
	}
	if m.next == 0 {
		s.Overview = m.overview()
	}
	if err := live.NewStore(m.pool, nil).AddSegment(m.t.Context(), m.ID, &s, arrived); err != nil {
		m.t.Fatal(err)
	}
	m.next++
}

// End says that the stream's last part arrived.
func (m *Match) End(arrived time.Time) {
	m.t.Helper()
	_, err := m.pool.Exec(m.t.Context(), `UPDATE live_matches SET state = 'whole', heard_at = $2, ended_at = $2, framed_at = $2 WHERE id = $1`, m.ID, arrived)
	if err != nil {
		m.t.Fatal(err)
	}
}

func (m *Match) overview() *frames.Overview {
	o := &frames.Overview{
		Game: m.game, Map: "ring", End: 1, TickRate: tickRate, WindowSeconds: 1, Windows: 1, FOV: 90, Knowledge: "none",
		Body:    frames.Body{Width: 32, Height: 72, Eye: 64, CrouchedHeight: 54, CrouchedEye: 46, HeadWidth: 10, TrunkWidth: 24},
		Columns: []string{}, Teams: []string{"red", "blue"}, Rounds: []frames.Round{}, Kills: []frames.Event{},
	}
	for seat := range players {
		id := "p" + string(rune('0'+seat))
		o.Players = append(o.Players, frames.Seat{Identity: frames.Identity{ID: id, Name: id}, Team: seat % 2})
	}
	return o
}

func track(seat int, start float64) (t frames.Track) {
	for tick := range tickRate {
		time := start + float64(tick)/tickRate
		sin, cos := math.Sincos(time/2 + float64(seat))
		t.Time, t.State, t.Team = append(t.Time, time), append(t.State, 3), append(t.Team, seat%2)
		t.X, t.Y, t.Z = append(t.X, float32(500*cos)), append(t.Y, float32(500*sin)), append(t.Z, 0)
		t.Yaw, t.Pitch = append(t.Yaw, float32(180*sin)), append(t.Pitch, 0)
		t.Eye, t.Delay = append(t.Eye, 64), append(t.Delay, 0)
	}
	return t
}
