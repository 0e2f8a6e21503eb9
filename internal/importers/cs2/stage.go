package cs2

import (
	"slices"

	"github.com/hindsight-anticheat/hindsight/internal/importers/cs2/demo"
	"github.com/hindsight-anticheat/hindsight/internal/importers/cs2/entities"
	"github.com/hindsight-anticheat/hindsight/match"
)

// The values of m_gamePhase in which nobody is playing to win.
const (
	halfTime  = 4
	matchOver = 5
)

// A stage is how far the match has got. The game's rules tell, and so do its events;
// servers leave out some of either.
type stage struct {
	// warmUp is neither counted nor judged. While held, in freeze time or a pause,
	// nobody's view is judged.
	warmUp, held bool
	// played is set by anything outside warm-up, and settled once that is known to be no prelude.
	played, settled bool
	// decided counts the rounds that ended.
	decided int64

	inRound    bool
	roundStart float64
	rules      rules
}

// rules is what the game's rules last said.
type rules struct {
	warmUp, freeze, won         bool
	roundsPlayed, roundsStarted int64
}

// stageEvents are read before all else in their tick.
var stageEvents = map[string]func(*reader){
	"round_announce_warmup": func(r *reader) { r.stage.warmUp = r.stage.warmUp || r.demo.Broken != nil },
	"warmup_end":            (*reader).beginMatch,
	"begin_new_match":       (*reader).beginMatch,
	"round_prestart":        (*reader).startRound,
	"round_start":           (*reader).startRound,
	"round_freeze_end": func(r *reader) {
		if !r.stage.inRound {
			r.startRound()
		}
	},
	"round_announce_match_start": func(r *reader) {
		if r.stage.warmUp {
			r.beginMatch()
		}
	},
	"round_end":              (*reader).endRound,
	"round_officially_ended": (*reader).endRound,
	"cs_win_panel_match":     func(r *reader) { r.endRound(); r.stage.settled = true },
}

func (r *reader) followStage(tick *demo.Tick) {
	for i := range tick.Events {
		if follow := stageEvents[tick.Events[i].Name]; follow != nil {
			follow(r)
		}
	}
	if r.demo.Broken == nil {
		for _, e := range r.world.All(gameRules) {
			r.followRules(e)
		}
	}
	r.stage.played = r.stage.played || tick.Moved && !r.stage.warmUp
}

func (r *reader) followRules(e *entities.Entity) {
	s := &r.stage
	was, is := s.rules, rules{
		e.Bool(rulesWarmUp), e.Bool(rulesFreeze), e.Bool(rulesWinner), e.Int(rulesRoundsPlayed), e.Int(rulesRoundsStarted),
	}
	if was.warmUp && !is.warmUp || was.roundsPlayed > 0 && is.roundsPlayed == 0 {
		r.beginMatch()
	}
	phase := e.Int(rulesPhase)
	s.rules, s.warmUp = is, is.warmUp
	s.held = is.freeze || e.Bool(rulesPaused) || e.Bool(rulesIntro) || phase == halfTime || phase == matchOver
	// A pause may hold the players again within one freeze time, so the count is believed first.
	if is.roundsStarted != was.roundsStarted || is.freeze && !was.freeze && !s.inRound {
		r.startRound()
	}
	if is.won && !was.won {
		r.endRound()
	}
}

// longestPrelude is the most rounds that are forgotten at a restart. Platforms run a
// round of their own warm-up, or a knife round, and restart after each.
const longestPrelude = 2

// beginMatch forgets what came before, if it was a prelude. More than that stays, since
// a server also restarts after the match and to restore a round.
func (r *reader) beginMatch() {
	s := &r.stage
	s.settled = s.settled || max(s.decided, s.rules.roundsPlayed) > longestPrelude
	if s.warmUp = false; s.settled {
		return
	}
	justStarted := s.inRound && r.now-s.roundStart < oneStart
	*s = stage{rules: s.rules}
	r.match.Events, r.samples = r.match.Events[:0], 0
	clear(r.smokes)
	for i, p := range r.people {
		p.part, r.match.Players[i].Track = part{}, match.Track{}
	}
	if justStarted {
		r.startRound()
	}
}

// oneStart is the seconds within which several signs tell of the same start of a round.
const oneStart = 1

func (r *reader) startRound() {
	s := &r.stage
	if s.warmUp || s.inRound && r.now-s.roundStart < oneStart {
		return
	}
	s.inRound, s.roundStart = true, r.now
	r.add(match.Event{Kind: match.RoundStart}, nil, nil)
	for _, cloud := range r.smokes {
		r.endSmoke(cloud, r.now)
	}
	for i := range r.seats {
		r.seats[i].driver = nil
	}
}

func (r *reader) endRound() {
	s := &r.stage
	// The round before is officially over in the tick in which the next one starts.
	if s.warmUp || s.inRound && r.now-s.roundStart < oneStart || !s.inRound && s.decided > 0 {
		return
	}
	s.inRound, s.decided = false, s.decided+1
	r.add(match.Event{Kind: match.RoundEnd}, nil, nil)
}

// dropTracks leaves the events alone, without those that only the entities told of.
func (r *reader) dropTracks() {
	for i := range r.match.Players {
		r.match.Players[i].Track = match.Track{}
	}
	r.match.Labels = nil
	r.match.Events = slices.DeleteFunc(r.match.Events, func(e match.Event) bool { return e.Kind == match.Reveal || e.Kind == match.Teleport })
}
