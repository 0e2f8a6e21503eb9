package tables

import (
	"cmp"
	"fmt"
	"io"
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
	from  column
	angle bool
}

func (in *importer) readTicks(r io.Reader) error {
	t, err := openTable(r, clockColumn, oneOf{"player"})
	if err != nil {
		return err
	}
	clock, who := t.clock(in.match.TickRate), t.column("player")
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
		if in.samples++; in.samples > match.MaxSamples {
			t.failf("the match is over the limit of %d samples", match.MaxSamples)
		}
		in.addSample(t, &recordings[player], t.time(clock))
	}
	if t.err != nil {
		return t.err
	}
	for i := range recordings {
		if err := recordings[i].putInOrder(); err != nil {
			return fmt.Errorf("%w for player %s", err, quote(in.match.Players[i].ID))
		}
	}
	measureEyesFromFeet(in.match.Players, in.profile.Body)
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
		name := tableName(c)
		if from := t.column(name); from.present() {
			rec.fields = append(rec.fields, field{c, from, c.Numbers == &track.Yaw || c.Numbers == &track.Pitch})
		} else if c.Required {
			t.failf("the header has no column %s", name)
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
			*f.Labels = append(*f.Labels, in.label(t, f.from))
		}
	}
}

func (f *field) number(t *table) float32 {
	v, known := t.quantity(f.from)
	switch {
	case !known && f.Required:
		t.failf("%s is empty", f.from.name)
	case !known:
		return match.Unknown()
	case f.angle:
		v = match.WrapAngle(v)
	}
	return float32(v)
}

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
		t.failf("the match is over the limit of %d different weapons and teams", match.MaxLabels)
		return 0
	}
	text = strings.Clone(text) // or it would keep its whole row alive
	in.match.Labels = append(in.match.Labels, text)
	label = match.Label(len(in.match.Labels))
	in.labels[text] = label
	return label
}

// putInOrder sorts the samples by time and drops repeats. Two different
// samples of one moment contradict each other.
func (rec *recording) putInOrder() error {
	times := rec.track.Time
	rising := true
	for i := 1; i < len(times) && rising; i++ {
		rising = times[i] > times[i-1]
	}
	if rising {
		return nil
	}
	order := make([]int, len(times))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(times[a], times[b]) })
	kept := order[:1]
	for _, i := range order[1:] {
		last := kept[len(kept)-1]
		if times[i] != times[last] {
			kept = append(kept, i)
		} else if name := rec.difference(last, i); name != "" {
			return fmt.Errorf("row %d: it contradicts row %d, which has the same time but another %s", rec.rows[i], rec.rows[last], name)
		}
	}
	pick(&rec.track.Time, kept)
	for _, f := range rec.fields {
		pick(f.Numbers, kept)
		pick(f.Flags, kept)
		pick(f.Labels, kept)
	}
	return nil
}

// difference names the first column in which two samples differ.
func (rec *recording) difference(a, b int) string {
	for _, f := range rec.fields {
		if differ(f.Numbers, a, b) || differ(f.Flags, a, b) || differ(f.Labels, a, b) {
			return f.from.name
		}
	}
	return ""
}

func differ[S ~[]E, E cmp.Ordered](cells *S, a, b int) bool {
	return cells != nil && cmp.Compare((*cells)[a], (*cells)[b]) != 0 // unlike !=, it takes two NaNs for equal
}

func pick[S ~[]E, E any](cells *S, indices []int) {
	if cells == nil {
		return
	}
	picked := make(S, len(indices))
	for i, from := range indices {
		picked[i] = (*cells)[from]
	}
	*cells = picked
}

// measureEyesFromFeet settles what eye_z means. Games log either the eye's
// height or its place in the world, and the right reading is the one nearer to
// the profile's eye heights.
func measureEyesFromFeet(players []match.Player, body match.Body) {
	misfit := func(height float64) float64 { return max(body.CrouchedEye-height, height-body.Eye, 0) }
	var asHeight, asPlace float64
	for i := range players {
		t := &players[i].Track
		for j := range t.EyeHeight {
			if eye, known := t.EyeHeight.At(j); known {
				asHeight, asPlace = asHeight+misfit(eye), asPlace+misfit(eye-float64(t.Z[j]))
			}
		}
	}
	if asHeight <= asPlace {
		return
	}
	for i := range players {
		t := &players[i].Track
		for j := range t.EyeHeight {
			t.EyeHeight[j] -= t.Z[j]
		}
	}
}
