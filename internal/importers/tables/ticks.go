package tables

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hindsight-anticheat/hindsight/match"
)

// tableName returns what ticks.csv calls a column of a track.
func tableName(c match.Column) string {
	if c.Name == "eye_height" {
		return "eye_z"
	}
	return c.Name
}

// A recording is one player's track while it is read, in the file's order.
type recording struct {
	track *match.Track
	// fields pairs each column of the track with the table's column for it.
	fields []field
	// rows says where each sample came from, for error messages.
	rows []int32
}

type field struct {
	match.Column
	from column
}

// ticksLayout is that of a table of samples, whose players are in one of the given columns.
func ticksLayout(rename func(string) string, player ...string) layout {
	return layout{[]oneOf{clockColumn, player}, rename, match.MaxSamples, "samples", len("0,a,0,0,0,0,0\n")}
}

func (in *importer) readTicks(t *table) error {
	clock, who, view := t.clock(in.match.TickRate), t.column("player"), in.conventions.viewColumns(t)
	recordings := make([]recording, len(in.match.Players))
	for i := range recordings {
		recordings[i] = newRecording(t, &in.match.Players[i].Track)
	}
	for _, name := range t.unwanted() {
		in.ignore(TicksFile+": unknown columns were left out", name)
	}

	for t.next() {
		player, _ := in.player(t, who)
		if player == match.Nobody {
			t.failf("player %s is not in %s", quote(t.text(who)), HeaderFile)
			break
		}
		rec := &recordings[player]
		yaw, pitch, looks := in.conventions.view(t, view)
		if !looks {
			in.ignore(TicksFile+": rows whose view is all zeros were left out for the players", t.text(who))
			continue
		}
		rec.track.Yaw, rec.track.Pitch = append(rec.track.Yaw, yaw), append(rec.track.Pitch, pitch)
		in.addSample(t, rec, t.time(clock))
	}
	if t.err != nil {
		return t.err
	}
	for i := range recordings {
		if err := putInOrder(&in.match.Players[i], recordings[i].rows); err != nil {
			return err
		}
	}
	in.conventions.settle(in.match.Players)
	if delaysLookLikeMilliseconds(in.match.Players) {
		in.match.Warnings = append(in.match.Warnings, TicksFile+
			": view_delay is mostly over 1, but its unit is seconds; if these are milliseconds, aim is judged against the wrong places")
	}
	return nil
}

// delaysLookLikeMilliseconds reports whether most view delays are over a
// second, at which nobody could play.
func delaysLookLikeMilliseconds(players []match.Player) bool {
	long, all := 0, 0
	for i := range players {
		delays := players[i].Track.ViewDelay
		for j := range delays {
			if delay, known := delays.At(j); known {
				if all++; delay > 1 {
					long++
				}
			}
		}
	}
	return 2*long > all
}

func newRecording(t *table, track *match.Track) recording {
	rec := recording{track: track}
	for _, c := range track.Columns() {
		if c.Numbers == &track.Yaw || c.Numbers == &track.Pitch { // the view has several forms
			continue
		}
		from := t.column(c.Name)
		if c.Numbers == &track.EyeHeight {
			from = t.column(tableName(c), c.Name, "eye_y")
		}
		if from.present() {
			rec.fields = append(rec.fields, field{c, from})
		} else if c.Required {
			t.failf("the header has no column %s", c.Name)
		}
	}
	return rec
}

func (in *importer) addSample(t *table, rec *recording, time float64) {
	rec.track.Time = append(rec.track.Time, time)
	rec.rows = append(rec.rows, int32(t.row))
	for i := range rec.fields {
		switch f := &rec.fields[i]; {
		case f.Numbers != nil:
			*f.Numbers = append(*f.Numbers, f.number(t))
		case f.Flags != nil:
			*f.Flags = append(*f.Flags, t.flag(f.from))
		default:
			*f.Labels = append(*f.Labels, f.label(in, t))
		}
	}
	if len(rec.rows) == cap(rec.rows) && t.progress != nil && rec.interleaved() {
		rec.reserve(t.progress())
	}
}

// interleaved reports whether the player's rows lie among those of others. In a table
// that is sorted by player, the rest of the file says nothing of how many are to come.
func (rec *recording) interleaved() bool {
	n := len(rec.rows)
	return int(rec.rows[n-1]-rec.rows[0]) > n+n/2
}

// reserve makes room for the samples that the rest of the file looks like holding.
// Left to append, a long track would be copied about five times over.
func (rec *recording) reserve(progress float64) {
	const spare, mostGrowth = 1.1, 4
	more := int(float64(len(rec.rows)) * (min(spare/progress, mostGrowth) - 1))
	rec.rows, rec.track.Time = slices.Grow(rec.rows, more), slices.Grow(rec.track.Time, more)
	for _, c := range rec.track.Columns() {
		grow(c.Numbers, more)
		grow(c.Flags, more)
		grow(c.Labels, more)
	}
}

func grow[S ~[]E, E any](cells *S, more int) {
	if cells != nil && len(*cells) > 0 {
		*cells = slices.Grow(*cells, more)
	}
}

// label seldom has to look its cell up: a player mostly holds what they just held.
func (f *field) label(in *importer, t *table) match.Label {
	if n := len(*f.Labels); n > 0 {
		if last := (*f.Labels)[n-1]; in.match.Text(last) == t.text(f.from) {
			return last
		}
	}
	return in.label(t, f.from)
}

func (f *field) number(t *table) float32 {
	v, known := t.quantity(f.from)
	switch {
	case !known && f.Required:
		t.failf("%s is empty", f.from.name)
	case !known:
		return match.Unknown()
	}
	return float32(v)
}

var errTooManyLabels = fmt.Errorf("the match is over the limit of %d different weapons and teams", match.MaxLabels)

// label returns the one label for the text of a cell.
func (in *importer) label(t *table, c column) match.Label {
	text := t.name(c)
	// "NA" is an empty cell, unless match.json has a team from North America.
	if text == "" || isMissing(text) && !in.teams[text] {
		return 0
	}
	label, known := in.labels[text]
	if known {
		return label
	}
	if len(in.match.Labels) == match.MaxLabels {
		t.failf("%w", errTooManyLabels)
		return 0
	}
	text = strings.Clone(text) // or it would keep its whole row alive
	in.match.Labels = append(in.match.Labels, text)
	label = match.Label(len(in.match.Labels))
	in.labels[text] = label
	return label
}
