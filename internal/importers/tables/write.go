package tables

import (
	"cmp"
	"encoding/csv"
	"encoding/json"
	"io"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/klauspost/compress/zip"

	"github.com/hindsight-anticheat/hindsight/internal/spreadsheet"
	"github.com/hindsight-anticheat/hindsight/match"
)

// Write writes a valid match as a zip of tables, which [Read] reads back the same.
func Write(w io.Writer, m *match.Match) error { return exporter{m, countsTicks(m), false}.write(w) }

// WriteConverted is [Write] for a game whose profile has conventions of its own.
// The tables say that these are not to be applied again.
func WriteConverted(w io.Writer, m *match.Match) error {
	return exporter{m, countsTicks(m), true}.write(w)
}

func (e exporter) write(w io.Writer) error {
	archive := zip.NewWriter(w)
	for _, file := range []struct {
		name  string
		write func(io.Writer) error
	}{
		{HeaderFile, e.writeHeader},
		{TicksFile, e.writeTicks},
		{EventsFile, e.writeEvents},
	} {
		w, err := archive.Create(file.name)
		if err != nil {
			return err
		}
		if err := file.write(w); err != nil {
			return err
		}
	}
	return archive.Close()
}

type exporter struct {
	*match.Match
	// ticks is set when the tables can count ticks and lose nothing.
	ticks bool

	converted bool
}

func countsTicks(m *match.Match) bool {
	between := func(time float64) bool { return math.Round(time*m.TickRate)/m.TickRate != time }
	return m.TickRate > 0 &&
		!slices.ContainsFunc(m.Events, func(e match.Event) bool { return between(e.Time) }) &&
		!slices.ContainsFunc(m.Players, func(p match.Player) bool { return slices.ContainsFunc(p.Track.Time, between) })
}

func (e exporter) writeHeader(w io.Writer) error {
	type player struct {
		ID     string       `json:"id"`
		Name   string       `json:"name,omitempty"`
		Team   string       `json:"team,omitempty"`
		Bot    bool         `json:"bot,omitempty"`
		Device match.Device `json:"device,omitempty"`
	}
	header := struct {
		ID          string      `json:"id"`
		Game        string      `json:"game"`
		GameVersion string      `json:"game_version,omitempty"`
		Map         string      `json:"map,omitempty"`
		TickRate    float64     `json:"tick_rate,omitempty"`
		StartedAt   time.Time   `json:"started_at,omitzero"`
		Scope       match.Scope `json:"id_scope"`
		Fragment    bool        `json:"fragment,omitempty"`
		Converted   bool        `json:"converted,omitempty"`
		Players     []player    `json:"players"`
	}{e.ID, e.Game, e.GameVersion, e.Map, e.TickRate, e.StartedAt, e.Scope, e.Fragment, e.converted, nil}
	for i := range e.Players {
		p := &e.Players[i]
		header.Players = append(header.Players, player{p.ID, p.Name, p.Team, p.Bot, p.Device})
	}
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(header)
}

func (e exporter) clockName() string {
	if e.ticks {
		return "tick"
	}
	return "time"
}

func (e exporter) clock(time float64) string {
	if e.ticks {
		time = math.Round(time * e.TickRate)
	}
	return strconv.FormatFloat(time, 'f', -1, 64)
}

func (e exporter) writeTicks(w io.Writer) error {
	type sample struct{ player, index int32 }
	var samples []sample
	columns := make([][]match.Column, len(e.Players))
	for p := range e.Players {
		columns[p] = e.Players[p].Track.Columns()
		for i := range e.Players[p].Track.Time {
			samples = append(samples, sample{int32(p), int32(i)})
		}
	}
	timeOf := func(s sample) float64 { return e.Players[s.player].Track.Time[s.index] }
	slices.SortStableFunc(samples, func(a, b sample) int { return cmp.Compare(timeOf(a), timeOf(b)) })

	row, used := []string{e.clockName(), "player"}, []int(nil)
	for i, c := range columns[0] {
		if c.Required || slices.ContainsFunc(columns, func(own []match.Column) bool { return own[i].Len() > 0 }) {
			row, used = append(row, tableName(c)), append(used, i)
		}
	}
	rows := csv.NewWriter(w)
	_ = rows.Write(row) // the writer keeps its first error
	for _, s := range samples {
		p := &e.Players[s.player]
		row = append(row[:0], e.clock(timeOf(s)), inert(p.ID))
		for _, i := range used {
			row = append(row, e.cell(columns[s.player][i], int(s.index)))
		}
		_ = rows.Write(row)
	}
	rows.Flush()
	return rows.Error()
}

func (e exporter) cell(c match.Column, i int) string {
	switch {
	case c.Numbers != nil:
		if v, known := c.Numbers.At(i); known {
			return formatNumber(float32(v))
		}
		return ""
	case c.Flags != nil:
		return [...]string{match.No: "0", match.Yes: "1"}[c.Flags.At(i)]
	default:
		return inert(e.Text(c.Labels.At(i)))
	}
}

func (e exporter) writeEvents(w io.Writer) error {
	id := func(player int) string {
		if player == match.Nobody {
			return ""
		}
		return inert(e.Players[player].ID)
	}
	unlessZero := func(v float32) string {
		if v == 0 {
			return ""
		}
		return formatNumber(v)
	}
	rows := csv.NewWriter(w)
	_ = rows.Write([]string{e.clockName(), "kind", "player", "target", "weapon", "amount", "hitgroup", "walls", "x", "y", "z", "radius", "duration"})
	for _, event := range e.Events {
		var at [3]string
		if event.Placed {
			at = [3]string{formatNumber(event.At[0]), formatNumber(event.At[1]), formatNumber(event.At[2])}
		}
		_ = rows.Write([]string{
			e.clock(event.Time), event.Kind.String(), id(event.Player), cmp.Or(inert(event.Part), id(event.Target)),
			inert(event.Weapon), unlessZero(event.Amount), inert(event.Hitgroup), unlessZero(float32(event.Walls)),
			at[0], at[1], at[2], unlessZero(event.Radius), unlessZero(event.Duration),
		})
	}
	rows.Flush()
	return rows.Error()
}

func formatNumber(v float32) string { return strconv.FormatFloat(float64(v), 'f', -1, 32) }

// inert keeps a spreadsheet from running text as a formula. [table.text] undoes it.
func inert(text string) string {
	if spreadsheet.LooksLikeFormula(text) {
		return "'" + text
	}
	return text
}
