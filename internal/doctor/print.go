package doctor

import (
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"github.com/hindsight-anticheat/hindsight/internal/cli"
)

// delayDoubt is by how many seconds a view delay may be off before it is worth a
// word. The detectors allow for as much.
const delayDoubt = 0.05

// A page is text for a terminal, in which nothing from a file can forge a line.
type page struct{ strings.Builder }

func (p *page) line(format string, args ...any) {
	p.WriteString(cli.Plain(fmt.Sprintf(format, args...)) + "\n")
}

// Print writes the report in plain words.
func (r *Report) Print(w io.Writer) error {
	var p page
	where := ""
	if r.Map != "" {
		where = " on " + r.Map
	}
	p.line("%s: %s%s, %d players", r.File, r.Game, where, r.Players)
	for _, c := range r.Checks {
		p.check(c)
	}
	p.timing(r.Timing)
	p.line("Detectors")
	for _, d := range r.Detectors {
		switch d.Players {
		case r.Players:
			p.line("  %-16s runs", d.Name)
		case 0:
			p.line("  %-16s cannot run: %s", d.Name, d.Lacks)
		default:
			p.line("  %-16s runs for %d of %d players; for others, %s", d.Name, d.Players, r.Players, d.Lacks)
		}
	}
	for _, warning := range r.Warnings {
		p.line("Warning: %s", warning)
	}
	p.line("")
	p.conclusion(r)
	p.line("")
	_, err := io.WriteString(w, p.String())
	return err
}

func (p *page) check(c Check) {
	status := string(c.Status)
	if c.Status == Failed {
		status = strings.ToUpper(status)
	}
	p.line("  %-8s %-6s %s", status, c.Name, c.Says)
}

func (p *page) timing(t Timing) {
	if t.SampleRate == 0 {
		p.line("Sample rate and view delay: not measured, for want of tracks")
		return
	}
	rate := figure(t.SampleRate, 3) + " a second"
	if math.Abs(t.FightRate/t.SampleRate-1) > 0.2 && t.FightRate > 0 {
		rate += ", and " + figure(t.FightRate, 3) + " in fights"
	}
	if t.TickRate > 0 {
		rate += "; tick_rate is " + figure(t.TickRate, 6)
	}
	p.line("Sample rate: %s", rate)
	assumed := fmt.Sprintf("%.0f ms by the %s", 1000*t.AssumedDelay, t.AssumedFrom)
	if t.ViewDelay == nil {
		p.line("View delay: not measured, for want of well-aimed hits on moving victims; %s", assumed)
		return
	}
	p.line("View delay: about %.0f ms by where shots land; %s", 1000**t.ViewDelay, assumed)
	if math.Abs(*t.ViewDelay-t.AssumedDelay) > delayDoubt {
		p.line("  If other matches agree, correct view.delay in the profile, or the column view_delay, by %+.2f seconds.", *t.ViewDelay-t.AssumedDelay)
	}
}

func (p *page) conclusion(r *Report) {
	switch {
	case r.Status == Skipped:
		p.line("There is too little here to check.")
	case r.Status == Passed && r.Checks.status(aimCheck) == Passed && r.Checks.status(floorCheck) == Passed:
		p.line("The data makes sense.")
	case r.Status == Passed:
		p.line("The data makes sense, as far as it could be checked.")
	case len(r.Fixes) > 1:
		p.line("The data does not make sense. Each of these %d would mend it, and this match cannot tell which is true.", len(r.Fixes))
	default:
		p.line("The data does not make sense.")
	}
	for i, fix := range r.Fixes {
		if len(r.Fixes) > 1 {
			p.line("")
			p.line("Possibility %d:", i+1)
		}
		p.fix(r, fix)
	}
	for _, advice := range r.Advice {
		p.line("%s", advice)
	}
}

// mistakes says what it means that a setting has to change.
var mistakes = map[string]string{
	"coordinates.axes":      "The axes of the positions are swapped or mirrored.",
	"coordinates.scale":     "The positions are in other units than the profile's body.",
	"coordinates.position":  "The positions are those of the player's %[2]s, but are taken for the %[1]s.",
	"angles.unit":           "The angles are in %[2]s, not %[1]s.",
	"angles.yaw_zero":       "The yaw is offset: 0 looks %[2]s, not %[1]s.",
	"angles.yaw_positive":   "The yaw turns the other way.",
	"angles.pitch_positive": "The pitch is flipped.",
	"angles.camera_forward": "The camera looks along another of its axes.",
	"mesh.axes":             "The mesh is mirrored or turned.",
	"mesh.scale":            "The mesh is in other units than the profile's body.",
	"map":                   "The match names the wrong map: it fits the mesh of %[2]s, not that of %[1]s.",
	"tick_rate":             "The clock runs at the wrong speed, if body.top_speed and [cycles] are right. Take the exact rate from your server.",
}

func (p *page) fix(r *Report, fix Fix) {
	const (
		recorder = "This file is read as it is, whatever the profile says, so its recorder must convert before it writes. In Go, match.Converter does that for a profile with:"
		header   = "Set this in match.json, or in the header that a replay's recorder is given:"
	)
	profile := "Set this in the profile, in place of any line for the same setting:"
	if r.builtIn {
		profile = "Save this as a file, and give it with --profile. It changes the built-in profile:"
	}
	lines, section := map[string][]string{}, ""
	for _, c := range fix.Changes {
		if mistake := mistakes[c.Setting]; strings.Contains(mistake, "%") {
			p.line(mistake, c.From, c.To)
		} else {
			p.line("%s", mistake)
		}
		table, key, inProfile := strings.Cut(c.Setting, ".")
		if !inProfile {
			lines[header] = append(lines[header], fmt.Sprintf("%q: %s", c.Setting, literal(c.To)))
			continue
		}
		place := profile
		if r.InRecorder && table != "mesh" {
			place = recorder
		}
		if place == profile && r.builtIn && len(lines[place]) == 0 {
			lines[place] = []string{"game = " + literal(r.Game)}
		}
		if table != section {
			lines[place], section = append(lines[place], "["+table+"]"), table
		}
		lines[place] = append(lines[place], key+" = "+literal(c.To))
	}
	for _, place := range []string{recorder, profile, header} {
		if len(lines[place]) > 0 {
			p.line("%s", place)
			p.line("")
			for _, line := range lines[place] {
				p.line("    %s", line)
			}
			p.line("")
		}
	}
	p.line("With that:")
	for i, c := range fix.After {
		if c.Status != r.Checks[i].Status {
			p.check(c)
		}
	}
	if fix.After.status(floorCheck) == Skipped {
		p.line("No mesh confirms it. With one, units and axes are told exactly.")
	}
}

// literal spells a value as both TOML and JSON do.
func literal(value any) string {
	if number, ok := value.(float64); ok {
		return strconv.FormatFloat(number, 'f', -1, 64)
	}
	return fmt.Sprintf("%q", value)
}

func inWords(changes []Change) string {
	var each []string
	for _, c := range changes {
		each = append(each, c.Setting+" = "+literal(c.To))
	}
	return strings.Join(each, " and ")
}
