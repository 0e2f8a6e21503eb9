package tables

import (
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/hindsight-anticheat/hindsight/internal/importers/unpack"
)

// Stem splits a path, in lower case, into its stem and whether the suffix is that
// of a table or of JSON. The suffix of a compression makes no difference.
func Stem(name string) (stem string, table, json bool) {
	name = strings.ToLower(unpack.TrimSuffix(name))
	suffix := path.Ext(name)
	return strings.TrimSuffix(name, suffix), slices.Contains([]string{".csv", ".tsv", ".txt", ".parquet", ".pq"}, suffix), suffix == ".json"
}

// HasRole reports whether a file's name is one that only a part of a match has.
func HasRole(name string) bool { return role(name) != "" }

// MarksFolder reports whether a file's name makes a match of its folder. Names
// as common as events.json and header.json do not.
func MarksFolder(name string) bool {
	_, table, _ := Stem(name)
	return table && HasRole(name) || role(name) == roleHeader || NamesTicks(name)
}

// NamesTicks reports whether a file's name is that of a match's samples.
func NamesTicks(name string) bool { return role(name) == roleTicks }

func role(name string) string {
	stem, table, json := Stem(path.Base(name))
	_, isEvent := demoEvents[canonical(stem)]
	switch {
	case json && (stem == roleHeader || stem == roleDemoHeader):
		return stem
	case (table || json) && (stem == roleTicks || stem == roleEvents || isEvent):
		return canonical(stem)
	}
	return ""
}

// HintsAtRole reports whether a file's name has a role, or that of a table
// among other words, as "final_ticks.csv" and "events (1).csv" do.
func HintsAtRole(name string) bool { return HasRole(name) || hintedRole(name) != "" }

// hintedRole takes workbooks too, so that they are refused and not overlooked.
func hintedRole(name string) string {
	stem, table, _ := Stem(path.Base(name))
	if !table && !strings.EqualFold(path.Ext(name), ".xlsx") {
		return ""
	}
	words := strings.FieldsFunc(stem, func(r rune) bool { return !unicode.IsLetter(r) })
	for i := range words {
		if event := strings.Join(words[i:], ""); isDemoList(event) {
			return event
		}
	}
	for _, role := range []string{roleTicks, roleEvents} {
		if slices.Contains(words, role) {
			return role
		}
	}
	return ""
}

// Accompanies reports whether a file is named as the events of a table of ticks
// are: 7.json beside 7.parquet, or final_weapon_fire.csv beside final_ticks.csv.
func Accompanies(name, ticks string) bool {
	stem, table, json := Stem(name)
	ticksStem, _, _ := Stem(ticks)
	if json && stem == ticksStem {
		return true
	}
	prefix, isTicks := strings.CutSuffix(ticksStem, roleTicks)
	rest, shares := strings.CutPrefix(stem, prefix)
	return table && isTicks && shares && (rest == roleEvents || isDemoList(rest))
}
