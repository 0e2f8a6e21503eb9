// Package tables reads a match from match.json, ticks.csv and events.csv, the
// way in for any game that can log positions and view angles, or from the tables
// that demoparser2 writes.
package tables

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/hindsight-anticheat/hindsight/internal/importers/unpack"
	"github.com/hindsight-anticheat/hindsight/match"
)

// The files of a match.
const (
	HeaderFile = "match.json"
	TicksFile  = "ticks.csv"
	EventsFile = "events.csv"
)

// Profiles finds the profile of the game that a match names, as [match.Profiles] does.
type Profiles interface {
	Find(game string) (*match.Profile, error)
}

// ReadFiles reads the match that some of the files make up. Its errors name the
// file, the row and the cause.
func ReadFiles(sources []*unpack.Source, profiles Profiles) (*match.Match, error) {
	files, err := sortOut(sources)
	if err != nil {
		return nil, err
	}
	in := &importer{
		profiles: profiles, players: map[string]int{}, teams: map[string]bool{},
		labels: map[string]match.Label{}, ignored: map[string][]string{},
	}
	if header := files[roleHeader]; header != nil {
		if err := in.readHeader(header); err != nil {
			return nil, blame(header, err)
		}
	}
	read := in.readOwn
	if in.mayBeDemoparser() && files.fromDemoparser() {
		read = in.readDemoparser
	}
	if err := read(files); err != nil {
		return nil, err
	}
	if len(in.match.Events) == 0 && !slices.ContainsFunc(in.match.Players, func(p match.Player) bool { return p.Track.Len() > 0 }) {
		return nil, errEmpty
	}
	sortEvents(in.match.Events)
	in.warn()
	return &in.match, nil
}

var errEmpty = fmt.Errorf("the match is empty: neither %s nor %s has a row", TicksFile, EventsFile)

// readOwn reads the tables that are in Hindsight's own layout.
func (in *importer) readOwn(files fileSet) error {
	switch {
	case files[roleHeader] == nil:
		return fmt.Errorf("there is no %s", HeaderFile)
	case files[roleTicks] == nil && files[roleEvents] == nil:
		return fmt.Errorf("there is neither %s nor %s", TicksFile, EventsFile)
	}
	if err := in.begin(); err != nil {
		return blame(files[roleHeader], err)
	}
	for _, role := range slices.Sorted(maps.Keys(files)) {
		if isDemoList(role) {
			in.ignore("tables of one event are read only beside demoparser2's ticks, and were left out", path.Base(files[role].Name))
		}
	}
	rename := in.conventions.columnName
	if err := readTable(files[roleTicks], ticksLayout(rename, "player"), in.readTicks); err != nil {
		return err
	}
	return readTable(files[roleEvents], eventsLayout(rename, oneOf{"kind"}), in.readEvents)
}

// An importer holds the match while its files are read.
type importer struct {
	profiles Profiles
	// converted is set when the profile's conventions have been applied already.
	converted   bool
	conventions conventions

	match   match.Match
	players map[string]int
	teams   map[string]bool
	labels  map[string]match.Label
	// ignored lists, under the start of their warning, the names left out.
	ignored map[string][]string
}

// maxNamed is how many names one warning spells out.
const maxNamed = 20

// ignore notes that a name was left out of the analysis.
func (in *importer) ignore(what, name string) {
	names := in.ignored[what]
	if len(names) > maxNamed {
		return
	}
	if name = quote(name); !slices.Contains(names, name) {
		in.ignored[what] = append(names, name)
	}
}

func (in *importer) warn() {
	for _, what := range slices.Sorted(maps.Keys(in.ignored)) {
		names := in.ignored[what]
		if len(names) > maxNamed {
			names[maxNamed] = "and more"
		}
		in.match.Warnings = append(in.match.Warnings, what+": "+strings.Join(names, ", "))
	}
}

// quote shows a file's own text in a message, short and inert.
func quote(text string) string { return fmt.Sprintf("%.60q", text) }
