package cases

import (
	"bytes"
	"context"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/hindsight-anticheat/hindsight/internal/refusal"
)

// All that a blinded reviewer learns of a case passes through this file. Each
// value is built afresh from the fields that they may see, so a field that is
// added later stays hidden until it is added here too.

// blinded is the case as the queue shows it to a blinded reviewer.
func (c Case) blinded() Case {
	b := Case{
		ID: c.ID, Game: c.Game, State: c.State.blinded(), Origin: c.Origin, Score: c.Score, EvidenceRevision: c.EvidenceRevision,
		Detectors: c.Detectors, Reporters: c.Reporters, Voted: c.Voted, Blind: true,
	}
	if c.Claim != nil {
		b.Claim = &Claim{Mine: c.Claim.Mine, ExpiresAt: c.Claim.ExpiresAt, EvidenceRevision: c.Claim.EvidenceRevision}
	}
	return b
}

// blinded hides the states that tell how others voted.
func (s State) blinded() State {
	if shown, ok := map[State]State{FurtherReview: AwaitingReview, Overturned: Decided}[s]; ok {
		return shown
	}
	return s
}

// blindFile has evidence only while the reviewer holds the case.
func (d *docket) blindFile(ctx context.Context) (File, error) {
	f := File{Case: d.blinded()}
	if !d.held() {
		return f, nil
	}
	if err := d.loadEvidence(ctx); err != nil {
		return f, err
	}
	// Ties would otherwise be in the order of the matches' ids.
	slices.SortFunc(d.Matches, strongestFirst)
	f.Evidence = []Match{}
	for _, m := range d.Matches {
		f.Evidence = append(f.Evidence, m.blinded(d.secret))
	}
	if d.Sum != nil {
		f.Sum = &Sum{Score: d.Sum.Score, Added: d.Sum.Added, Findings: d.Sum.Findings, Matches: []string{}}
		for _, m := range d.Matches {
			if slices.Contains(d.Sum.Matches, m.ID) {
				f.Sum.Matches = append(f.Sum.Matches, m.Handle)
			}
		}
		f.Sum.Summary = fmt.Sprintf("Adds up %d matches, of which %d count against the player. Older ones weigh less.", f.Sum.Added, len(f.Sum.Matches))
	}
	return f, nil
}

func (m Match) blinded(k secret) Match {
	nameTargets(m.Findings, m.pseudonyms(k))
	e := MatchEvidence{
		Start: m.Start, Duration: m.Duration, TickRate: m.TickRate, Shots: m.Shots, Hits: m.Hits, Kills: m.Kills, Deaths: m.Deaths,
		Findings: m.Findings, Warnings: []string{},
	}
	// A warning may quote ids and the names of files, but that there is one
	// speaks for the player.
	if len(m.Warnings) > 0 {
		e.Warnings = []string{"the analysis warned about this match's data; escalate the case if that could matter, since a senior can read the warnings"}
	}
	return Match{Handle: m.Handle, Map: m.Map, Score: m.Score, Flagged: m.Flagged, Cited: m.Cited, MatchEvidence: &e}
}

// pseudonyms names the match's players by seat. The numbers are shuffled anew
// for each case.
func (m Match) pseudonyms(k secret) []string {
	var others []int
	for seat := range m.seated {
		if seat != m.seat {
			others = append(others, seat)
		}
	}
	slices.SortFunc(others, func(a, b int) int {
		return bytes.Compare(k.digest("seat", m.Handle, a), k.digest("seat", m.Handle, b))
	})
	names := slices.Repeat([]string{"Suspect"}, len(m.seated))
	for i, seat := range others {
		names[seat] = fmt.Sprint("Player ", i+1)
	}
	return names
}

// blindfold narrows a reviewer's walk. In a game that blinds them they find only
// what waits for their vote, and nothing by a search or by another state. Closed
// cases would give away the originals of known answers.
func (w *walk) blindfold(ctx context.Context, tx pgx.Tx) error {
	rows, _ := tx.Query(ctx, `SELECT game FROM game_settings WHERE NOT blind AND $1 IN ('', game)`, w.filter.Game)
	sighted, err := pgx.CollectRows(rows, pgx.RowTo[string])
	if err != nil {
		return err
	}
	w.args["sighted"] = sighted
	const waiting = `c.state IN ('open', 'further_review') AND ` + uninvolved
	switch prying := w.filter.Search != "" || w.filter.State != "" && w.filter.State != AwaitingReview; {
	case prying && len(sighted) == 0:
		return refusal.New(ErrForbidden, "under blind review a reviewer can neither search nor list cases that are not open")
	case prying:
		w.tests = append(w.tests, `c.game = ANY (@sighted)`)
	case len(sighted) == 0:
		w.span(AwaitingReview, FurtherReview)
		w.tests = append(w.tests, uninvolved)
	case w.filter.State == AwaitingReview:
		w.span(AwaitingReview, FurtherReview)
		w.tests = append(w.tests, `CASE WHEN c.game = ANY (@sighted) THEN c.state = 'open' ELSE `+waiting+` END`)
	default:
		w.tests = append(w.tests, `(c.game = ANY (@sighted) OR `+waiting+`)`)
	}
	return nil
}

// Footage is one match of a case, for a viewer to show.
type Footage struct {
	// Views are those of the report that the case's evidence comes from. They hold
	// real ids and names.
	Views
	// Blind means that the caller may learn no id or name from the views.
	Blind bool
	// Suspect is the seat of the case's player: their index among the match's.
	Suspect int
	// Pseudonyms are by seat. A blinded caller's evidence uses the same.
	Pseudonyms []string
	// Seats are the match's players, or nil for a blinded caller.
	Seats []Seat
}

// Footage returns the match that a handle names, if the account may watch it
// now. A blinded reviewer may only while they hold the case, and otherwise gets
// an [ErrForbidden].
func (s *Store) Footage(ctx context.Context, caseID, handle string, account int64) (f Footage, err error) {
	err = s.readCase(ctx, caseID, account, func(d *docket) error {
		m, err := d.match(ctx, handle)
		if err != nil {
			return err
		}
		f = Footage{Blind: d.Blind, Suspect: m.seat, Pseudonyms: m.pseudonyms(d.secret)}
		if !d.Blind {
			if f.Seats, err = seatsOf(ctx, d.tx, m.report); err != nil {
				return err
			}
		}
		f.Views, err = viewsOf(ctx, d.tx, m.report)
		return err
	})
	return f, err
}

// match finds one of the case's matches, if the actor may see them.
func (d *docket) match(ctx context.Context, handle string) (Match, error) {
	if err := d.maySeeEvidence(); err != nil {
		return Match{}, err
	}
	if err := d.loadMatches(ctx); err != nil {
		return Match{}, err
	}
	named := slices.DeleteFunc(slices.Concat(d.Matches, d.attached), func(m Match) bool { return m.Handle != handle })
	if len(named) == 0 {
		return Match{}, refusal.New(ErrNotFound, "the case has no match with the handle %.64q", handle)
	}
	err := d.readEvidence(ctx, named)
	return named[0], err
}

func (d *docket) maySeeEvidence() error {
	if d.Blind && !d.held() {
		return refusal.New(ErrForbidden, "under blind review you must hold the case: claim it first")
	}
	return nil
}
