package replay

import (
	"fmt"
	"slices"

	"github.com/hindsight-anticheat/hindsight/match"
)

// A stretch is the samples from start up to end of one track.
type stretch struct{ start, end int }

// encodeTracks packs a stretch of each of a match's tracks.
func encodeTracks(m *match.Match, stretches []stretch) []byte {
	var (
		e       encoder
		times   column
		columns = make([][]match.Column, len(m.Players))
	)
	e.count(len(m.Players))
	for p, s := range stretches {
		track := &m.Players[p].Track
		e.count(s.end - s.start)
		times.times(track.Time[s.start:s.end], m.TickRate)
		columns[p] = track.Columns()
	}
	e.texts(m.Labels)
	e.column(&times)

	for i, kind := range new(match.Track).Columns() {
		if !slices.ContainsFunc(columns, func(own []match.Column) bool { return own[i].Len() > 0 }) {
			continue
		}
		var c column
		for p, s := range stretches {
			c.cells(columns[p][i], s)
		}
		e.text(kind.Name)
		e.column(&c)
	}
	return e.packed()
}

// cells adds a stretch of one of a track's columns, after saying whether the
// track has that column at all.
func (c *column) cells(from match.Column, s stretch) {
	if s.end == s.start {
		return
	}
	c.heads.uint(uint64(bit(from.Len() > 0)))
	switch {
	case from.Len() == 0:
	case from.Numbers != nil:
		c.numbers((*from.Numbers)[s.start:s.end])
	case from.Flags != nil:
		c.ints(gather((*from.Flags)[s.start:s.end], func(f *match.Flag) int64 { return int64(*f) }))
	default:
		c.ints(gather((*from.Labels)[s.start:s.end], func(l *match.Label) int64 { return int64(*l) }))
	}
}

// decodeTracks adds a chunk's samples to the end of the match's tracks.
func (a *Assembly) decodeTracks(packed []byte) error {
	d, m := unpack(packed), a.match
	stretches := make([]stretch, d.count("slots", len(a.players)))
	columns := make([][]match.Column, len(stretches))
	room := min(maxRows, match.MaxSamples-a.samples)
	for slot := range stretches {
		n, track := d.count("samples", room), a.track(slot)
		stretches[slot], room = stretch{track.Len(), track.Len() + n}, room-n
		resizeCells(&track.Time, track.Len()+n, 0)
		columns[slot] = track.Columns()
		a.samples += n
	}
	labels := []match.Label{0}
	for _, text := range d.texts() {
		if len(labels) > match.MaxLabels || a.lacksLabel(text) {
			return errLabels
		}
		labels = append(labels, m.Label(text))
	}
	times := d.column()
	for slot, s := range stretches {
		times.times(a.track(slot).Time[s.start:s.end], m.TickRate)
	}

	unread := map[string]int{}
	for i, c := range new(match.Track).Columns() {
		unread[c.Name] = i
	}
	for len(d.bytes) > 0 {
		name, c := d.text(), d.column()
		i, known := unread[name]
		if !known { // it is a later version's
			continue
		}
		delete(unread, name)
		for slot, s := range stretches {
			if s.end > s.start && c.heads.uint() != 0 {
				c.cells(columns[slot][i], s, labels)
			}
		}
		d.fail(c.heads.err)
	}
	for slot := range stretches {
		for _, c := range columns[slot] {
			if c.Len() > 0 {
				resize(c, a.track(slot).Len())
			}
		}
	}
	return d.err
}

func (c *columnReader) cells(into match.Column, s stretch, labels []match.Label) {
	resize(into, max(s.end, into.Len()))
	if into.Numbers != nil {
		values := (*into.Numbers)[s.start:s.end]
		if c.numbers(values); into.Name == "yaw" || into.Name == "pitch" {
			unwind(values)
		}
		return
	}
	for i, v := range c.ints(s.end - s.start) {
		switch {
		case into.Flags != nil && v >= 0 && v <= int64(match.Yes):
			(*into.Flags)[s.start+i] = match.Flag(v)
		case into.Labels != nil && v >= 0 && v < int64(len(labels)):
			(*into.Labels)[s.start+i] = labels[v]
		default:
			c.section.fail(fmt.Errorf("column %s has the value %d", into.Name, v))
			return
		}
	}
}

// unwind brings angles within ±180, where the detectors expect them.
func unwind(angles []float32) {
	for i, v := range angles {
		if v < -180 || v > 180 {
			angles[i] = float32(match.WrapAngle(float64(v)))
		}
	}
}

// resize cuts a column to a length, or fills it up with unknown cells.
func resize(c match.Column, length int) {
	resizeCells(c.Numbers, length, match.Unknown())
	resizeCells(c.Flags, length, 0)
	resizeCells(c.Labels, length, 0)
}

func resizeCells[S ~[]E, E any](cells *S, length int, unknown E) {
	if cells == nil {
		return
	}
	kept := min(len(*cells), length)
	if length > cap(*cells) { // by half, where append's quarter would copy a long track five times over
		*cells = slices.Grow(*cells, max(length, kept+kept/2)-kept)
	}
	*cells = (*cells)[:length]
	for i := range (*cells)[kept:] {
		(*cells)[kept+i] = unknown
	}
}
