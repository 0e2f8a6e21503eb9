package tables

import (
	"fmt"
	"maps"

	"github.com/hindsight-anticheat/hindsight/internal/importers/unpack"
)

// The roles that a file can have in a match. A table of one of demoparser2's
// events has that event's name as its role.
const (
	roleHeader = "match"
	roleTicks  = "ticks"
	roleEvents = "events"
	// roleDemoHeader is what demoparser2's parse_header gives.
	roleDemoHeader = "header"
)

// A fileSet holds the files of a match by role.
type fileSet map[string]*unpack.Source

// sortOut picks a match's files from whichever folder holds them. Those of
// demoparser2 may go by any name: its ticks are known by their columns, and
// their events lie beside them under the same stem. A name that only hints at a
// role counts if no file has that role outright.
func sortOut(sources []*unpack.Source) (fileSet, error) {
	if len(sources) == 1 && !HasRole(sources[0].Name) && (sources[0].Name == "" || IsDemoTable(sources[0])) {
		return loneFile(sources[0]), nil
	}
	files := fileSet{}
	for _, source := range sources {
		if err := files.add(role(source.Name), source); err != nil {
			return nil, err
		}
	}
	named := maps.Clone(files)
	for _, source := range sources {
		if role := hintedRole(source.Name); named[role] == nil {
			if err := files.add(role, source); err != nil {
				return nil, err
			}
		}
	}
	if named[roleTicks] != nil {
		return files, nil
	}
	for _, source := range sources {
		_, table, _ := Stem(source.Name)
		if table && !HintsAtRole(source.Name) && (files[roleHeader] == nil && len(sources) == 2 && sibling(source, sources) != nil || IsDemoTicks(source)) {
			if err := files.add(roleTicks, source); err != nil {
				return nil, err
			}
		}
	}
	if events := sibling(files[roleTicks], sources); events != nil {
		if files[roleHeader] == events { // match.parquet beside match.json
			delete(files, roleHeader)
		}
		return files, files.add(roleEvents, events)
	}
	return files, nil
}

func loneFile(source *unpack.Source) fileSet {
	if !IsDemoTicks(source) && isDemoEvents(source) {
		return fileSet{roleEvents: source}
	}
	return fileSet{roleTicks: source}
}

// sibling returns the JSON file that has a table's stem.
func sibling(table *unpack.Source, sources []*unpack.Source) *unpack.Source {
	if table == nil {
		return nil
	}
	want, _, _ := Stem(table.Name)
	for _, source := range sources {
		if stem, _, json := Stem(source.Name); json && stem == want {
			return source
		}
	}
	return nil
}

func (files fileSet) add(role string, source *unpack.Source) error {
	if other := files[role]; other != nil {
		return fmt.Errorf("there is both %q and %q, but a file holds one match", other.Name, source.Name)
	}
	if role != "" {
		files[role] = source
	}
	return nil
}
