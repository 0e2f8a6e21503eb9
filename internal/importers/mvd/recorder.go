package mvd

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/hindsight-anticheat/hindsight/match"
)

// A recorder writes a server's frames into a match.
type recorder struct {
	server *server
	match  *match.Match
	roster
	// inPlay is whether the match was on at the end of the frame before.
	inPlay  bool
	samples int
	// rounds holds the starts and ends of play.
	rounds []match.Event
	// guessed is set once a wound has had to stand in for a blow.
	guessed bool
}

// past is what the recorder remembers of a client. Times are in milliseconds.
type past struct {
	// stood is whether they were standing when last seen, at lastSeen and lastPlace.
	stood     bool
	lastSeen  int
	lastPlace r3.Vec
	// The server has the view until forcedUntil, and no second death counts until deadUntil.
	forcedUntil, deadUntil int
	shots                  []shot
}

func newRecorder(s *server) *recorder {
	return &recorder{
		server: s,
		match:  &match.Match{Game: "quakeworld", Scope: match.ScopeMatch, TickRate: 1000},
		roster: roster{ids: register{}, teamNames: register{}, teams: map[string]string{}},
	}
}

func (r *recorder) warn(text string) {
	const most = 20
	if len(r.match.Warnings) < most && !slices.Contains(r.match.Warnings, text) {
		r.match.Warnings = append(r.match.Warnings, text)
	}
}

// event returns an event of this moment. Either seat may be nil.
func (r *recorder) event(kind match.Kind, player, target *seat) match.Event {
	index := func(s *seat) int {
		if s == nil {
			return match.Nobody
		}
		return s.player
	}
	return match.Event{Time: r.server.seconds(), Kind: kind, Player: index(player), Target: index(target)}
}

func (r *recorder) add(e match.Event) { r.match.Events = append(r.match.Events, e) }

// endFrame records the frame if the match was on in any part of it, so that the
// kill that ends the match counts.
func (r *recorder) endFrame() error {
	s := r.server
	var present []*seat
	for i := range s.seats {
		if s.seats[i].present() {
			present = append(present, &s.seats[i])
		}
	}
	if r.inPlay || s.inPlay() {
		r.record(present)
	}
	if r.inPlay != s.inPlay() && len(present) > 0 {
		r.turnRound()
	}
	for i := range s.seats {
		seat := &s.seats[i]
		seat.news, seat.stood = news{}, seat.stood && r.inPlay && !seat.spectator
	}
	s.frame.clear()
	return r.checkLimits()
}

func (r *recorder) turnRound() {
	kind := match.RoundEnd
	if r.inPlay = !r.inPlay; r.inPlay {
		kind = match.RoundStart
	}
	r.rounds = append(r.rounds, r.event(kind, nil, nil))
}

func (r *recorder) record(present []*seat) {
	for _, s := range present {
		r.enrol(s)
	}
	if r.inPlay {
		r.recordShots(present)
		r.recordHits()
		r.recordDeaths(present)
		r.recordNoises(present)
	}
	for _, s := range present {
		if s.standing() {
			r.recordSample(s)
		}
		s.stood, s.lastSeen, s.lastPlace = s.standing(), r.server.now, s.body.origin
	}
}

const (
	// feetBelow is how far a player's origin lies above their feet.
	feetBelow = 24
	// settling is the milliseconds, beyond a round trip, for which commands sent
	// before the server set a view still arrive and undo it: three of a client's frames.
	settling = 40
	// A player whose view is set has been teleported if they also moved by more than
	// their width, and further than at leapSpeed, in units per millisecond.
	bodyWidth, leapSpeed = 32, 1
)

func (r *recorder) recordSample(s *seat) {
	now, b := r.server.now, &s.body
	// The clock of most servers stops in a pause, so that its frames run into one.
	if s.turned || r.server.paused || s.updates > 2 {
		s.forcedUntil = now + s.ping + settling
	}
	switch {
	case !s.stood:
		r.add(r.event(match.Spawn, s, nil))
	case s.turned && distance(b.origin, s.lastPlace) > float64(bodyWidth+leapSpeed*(now-s.lastSeen)):
		r.add(r.event(match.Teleport, s, nil))
	}
	if times := r.match.Players[s.player].Track.Time; r.server.paused || len(times) > 0 && times[len(times)-1] == r.server.seconds() {
		return
	}
	sample := match.Sample{
		X: float32(b.origin.X), Y: float32(b.origin.Y), Z: float32(b.origin.Z - feetBelow), Yaw: float32(b.yaw), Pitch: float32(b.pitch),
		Alive: match.Yes, Forced: match.FlagOf(now < s.forcedUntil), Health: s.health, Ping: match.Known(float32(s.ping)), Team: r.team(s),
	}
	if s.holding != nil {
		sample.Weapon = s.holding.name
	}
	r.match.Append(s.player, r.server.seconds(), &sample)
	r.samples++
}

const (
	// earshot is the units over which a sound of the usual fading dies away.
	earshot = 1000
	// leastFading gives a sound that never fades a range that spans any map.
	leastFading = 1.0 / 64
	// besideNoise is the units within which a player may have set off a door, a lift or a splash.
	besideNoise = 160
)

func (r *recorder) recordNoises(present []*seat) {
	for _, n := range r.server.frame.noises {
		// Items come back, and grenades bounce, with no one near.
		ofTheMap := n.maker == nil && !strings.HasPrefix(n.file, "items/") && !strings.HasPrefix(n.file, "weapons/")
		for _, s := range present {
			if s.standing() && (s == n.maker || ofTheMap && distance(n.at, s.body.origin) < besideNoise) {
				e := r.event(match.Sound, s, nil)
				e.At, e.Placed = match.Point{float32(n.at.X), float32(n.at.Y), float32(n.at.Z)}, true
				e.Radius = float32(earshot / max(n.fading, leastFading))
				r.add(e)
				break
			}
		}
	}
}

func distance(a, b r3.Vec) float64 { return r3.Norm(r3.Sub(a, b)) }

func (r *recorder) checkLimits() error {
	switch m := r.match; {
	case len(m.Players) > match.MaxPlayers:
		return fmt.Errorf("the demo is over the limit of %d players", match.MaxPlayers)
	case r.samples > match.MaxSamples:
		return fmt.Errorf("the demo is over the limit of %d samples", match.MaxSamples)
	case len(m.Events)+len(r.rounds) > match.MaxEvents:
		return fmt.Errorf("the demo is over the limit of %d events", match.MaxEvents)
	case r.server.seconds() > match.MaxSeconds:
		return fmt.Errorf("the demo is over the limit of %d hours", match.MaxSeconds/3600)
	}
	return nil
}

func (r *recorder) finish() (*match.Match, error) {
	if err := r.endFrame(); err != nil {
		return nil, err
	}
	m, s := r.match, r.server
	m.Map, m.GameVersion, m.StartedAt = s.mapName, s.version, s.startedAt
	if len(m.Players) == 0 {
		r.warn("the match does not start in this demo, and warm-up is not judged")
		for i := range s.seats {
			if seat := &s.seats[i]; seat.name != "" && !seat.spectator {
				r.enrol(seat)
			}
		}
	}
	if r.guessed {
		r.warn("the demo does not say who did damage, so hits were worked out from shots and from where the damage came")
	}
	// A match that is played in one piece has no rounds.
	if len(r.rounds) > 2 {
		m.Events = append(m.Events, r.rounds...)
	}
	slices.SortStableFunc(m.Events, func(a, b match.Event) int { return cmp.Compare(a.Time, b.Time) })
	return m, nil
}
