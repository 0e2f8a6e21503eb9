package match

import (
	"regexp"
	"slices"
	"sort"
	"strings"
	"unicode"
)

// An Opening is what the [Open] and [Close] events of one name do to a mesh.
type Opening struct {
	// Name is the events' own.
	Name string
	// Parts is empty when the mesh has nothing of that name.
	Parts []Part
	// Times are when the parts opened and closed, by turns.
	Times []float64
}

// resetDoubt is how many seconds a game's resetting of its doors may lie from the
// start of the round that it records.
const resetDoubt = 1

// Openings says when the parts of a mesh stood open. Where the events leave doubt,
// a part is open, since a wall that is not there makes a sighting look like cheating.
func (m *Match) Openings(parts []Part) []Opening {
	var (
		openings []Opening
		rounds   []float64
		events   = map[string][]*Event{}
	)
	for i := range m.Events {
		switch e := &m.Events[i]; e.Kind {
		case RoundStart:
			rounds = append(rounds, e.Time)
		case Open, Close:
			if events[e.Part] == nil {
				openings = append(openings, Opening{Name: e.Part})
			}
			events[e.Part] = append(events[e.Part], e)
		}
	}
	giveParts(openings, parts)
	start, _ := m.Span()
	for i := range openings {
		o := &openings[i]
		o.follow(events[o.Name], start, rounds)
	}
	return openings
}

// blenderCopy is what Blender adds to a name that is taken.
var blenderCopy = regexp.MustCompile(`\.\d{3,}$`)

// giveParts gives each part to the openings of its name. Door.001 follows Door
// unless it has events of its own: it may be the other leaf.
func giveParts(openings []Opening, parts []Part) {
	byName := map[string][]*Opening{}
	for i := range openings {
		name := looseName(openings[i].Name)
		byName[name] = append(byName[name], &openings[i])
	}
	for _, part := range parts {
		named := byName[looseName(part.Name)]
		if named == nil {
			named = byName[looseName(blenderCopy.ReplaceAllString(part.Name, ""))]
		}
		for _, o := range named {
			o.Parts = append(o.Parts, part)
		}
	}
}

// looseName ignores what exporters change: letter case, spaces and punctuation.
func looseName(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

// follow sets Times from the opening's events, in a match that begins at start.
func (o *Opening) follow(events []*Event, start float64, rounds []float64) {
	roundBefore := func(time float64) float64 {
		if i, _ := slices.BinarySearch(rounds, time+resetDoubt); i > 0 {
			return rounds[i-1]
		}
		return start
	}
	isReset := func(e *Event) bool { return e.Kind == Close && e.Time-roundBefore(e.Time) < resetDoubt }
	// A part that has to be closed first is taken to stand open as each round starts.
	startsOpen := events[0].Kind == Close && !isReset(events[0])
	// standing counts the open ones, where several parts share the name.
	standing := 0
	if events[0].Kind == Close {
		o.Times, standing = append(o.Times, start), 1
	}
	for i, e := range events {
		switch {
		case e.Kind == Open:
			if standing == 0 {
				o.Times = append(o.Times, e.Time)
			}
			standing = min(standing+1, max(len(o.Parts), 1))
		case standing == 0 && !isReset(e): // its opening went unrecorded
			o.Times = append(o.Times, max(events[i-1].Time, roundBefore(e.Time)), e.Time)
		case standing > 1 && !isReset(e):
			standing--
		case standing > 0:
			o.Times, standing = append(o.Times, e.Time), 0
		}
		next := sort.Search(len(rounds), func(r int) bool { return rounds[r] > e.Time })
		if startsOpen && standing == 0 && next < len(rounds) && (i+1 == len(events) || rounds[next] <= events[i+1].Time) {
			o.Times, standing = append(o.Times, rounds[next]), 1
		}
	}
}
