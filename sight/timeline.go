package sight

import (
	"math"

	"github.com/hindsight-anticheat/hindsight/match"
)

const (
	// maxGap is the longest step between samples, in seconds, that still counts
	// as a record of what lay between. The sparsest real tracks have 8 a second.
	maxGap = 0.26
	// leapFactor is how many times the top speed makes a step a teleport that
	// the match did not announce. Knock-back stays below it.
	leapFactor = 4
)

// A timeline is what a scene knows of one player beyond their track.
type timeline struct {
	states []state
	// cursor is the sample last looked up. The next is nearly always beside it.
	cursor    int
	blindness []span
	// clues are in order of time, and none lasts more than longestClue seconds.
	clues       []clue
	longestClue float64
	stints      []stint

	// These are the last answers about the player, which many pairs share.
	outlook outlook
	drawn   still
	signs   signs
	spotted spotting
}

// A span is the seconds from start to end.
type span struct{ start, end float64 }

func (s span) holds(time float64) bool { return s.start <= time && time <= s.end }

// state is what one sample is good for.
type state uint8

const (
	// playing: the player is alive, and not a spectator.
	playing state = 1 << iota
	// joined: the player travelled here from the sample before.
	joined
	// steered: and the change of view on the way was their own.
	steered
)

// Playing reports whether a player is alive at one of their samples.
func (s *Scene) Playing(player, sample int) bool {
	return s.players[player].states[sample]&playing != 0
}

// Joined reports whether a player travelled to a sample from the one before, so
// that they were on the way between the two.
func (s *Scene) Joined(player, sample int) bool {
	return s.players[player].states[sample]&joined != 0
}

// Steered reports whether the change of view from the sample before is the
// player's own doing. It is not across a gap, a death, a spawn, a teleport, a
// change of team or the start of a round, nor when the game forced the view.
func (s *Scene) Steered(player, sample int) bool {
	return s.players[player].states[sample]&steered != 0
}

// index is [match.Track.Index], fast for a time near the last one asked for.
func (s *Scene) index(player int, time float64) int {
	track, line := &s.match.Players[player].Track, &s.players[player]
	times, i := track.Time, line.cursor
	for guesses := 4; guesses > 0 && i >= 0 && i < len(times)-1; guesses-- {
		if times[i] <= time && time < times[i+1] {
			line.cursor = i
			return i
		}
		// Samples are mostly evenly spaced.
		i += int(math.Floor((time - times[i]) / (times[i+1] - times[i])))
	}
	line.cursor = track.Index(time)
	return line.cursor
}

func (s *Scene) placeSamples() {
	fates := make([][]*match.Event, len(s.players))
	var rounds []*match.Event
	for i := range s.match.Events {
		switch e := &s.match.Events[i]; {
		case e.Kind == match.RoundStart:
			rounds = append(rounds, e)
		case e.Kind == match.Spawn || e.Kind == match.Teleport:
			fates[e.Player] = append(fates[e.Player], e)
		case e.Kind == match.Kill && e.Target != match.Nobody:
			fates[e.Target] = append(fates[e.Target], e)
		}
	}
	for p := range s.players {
		s.players[p].states = s.statesOf(&s.match.Players[p].Track, fates[p], rounds)
	}
}

// statesOf walks a track beside the events that moved or killed its player.
func (s *Scene) statesOf(t *match.Track, fates, rounds []*match.Event) []state {
	states := make([]state, t.Len())
	dead := false
	for i, now := range t.Time {
		moved := i == 0 || now-t.Time[i-1] > maxGap || s.leapt(t, i)
		for ; len(rounds) > 0 && rounds[0].Time <= now; rounds = rounds[1:] {
			moved = true
		}
		// A player still stands at the sample at which they are killed.
		for ; len(fates) > 0 && (fates[0].Time < now || fates[0].Time == now && fates[0].Kind != match.Kill); fates = fates[1:] {
			dead = fates[0].Kind == match.Kill
			moved = moved || !dead
		}
		// Some games go on writing rows for a corpse, and announce no spawn.
		// It lies still, so the first break in the track ends it.
		dead = dead && !moved
		if !isAlive(t, i, !dead) {
			continue
		}
		states[i] = playing
		if moved || states[i-1]&playing == 0 || t.Team.At(i) != t.Team.At(i-1) {
			continue
		}
		states[i] |= joined
		if t.Forced.At(i) != match.Yes && t.Forced.At(i-1) != match.Yes {
			states[i] |= steered
		}
	}
	return states
}

// isAlive believes the track where it says, and else the events.
func isAlive(t *match.Track, i int, byEvents bool) bool {
	if alive := t.Alive.At(i); alive != 0 {
		return alive == match.Yes
	}
	if health, known := t.Health.At(i); known {
		return health > 0
	}
	return byEvents
}

func (s *Scene) leapt(t *match.Track, i int) bool {
	body := &s.profile.Body
	reach := body.Width + leapFactor*body.TopSpeed*(t.Time[i]-t.Time[i-1])
	return groundDistance(t, i) > reach
}

// groundDistance is how far sample i lies from the one before, seen from above.
func groundDistance(t *match.Track, i int) float64 {
	dx, dy := float64(t.X[i]-t.X[i-1]), float64(t.Y[i]-t.Y[i-1])
	return math.Sqrt(dx*dx + dy*dy)
}
