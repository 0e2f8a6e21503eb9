package importers

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hindsight-anticheat/hindsight/internal/importers/tables"
	"github.com/hindsight-anticheat/hindsight/internal/importers/unpack"
)

// matchSuffixes are the files that searching a folder picks up, compressed or
// not. A file named outright may be called anything.
var matchSuffixes = append([]string{".zip", ".hsr", ".tar", ".tgz", ".parquet"}, demoSuffixes...)

// Find lists the matches at a path: a file, a folder that is itself a match,
// or else every match below the folder, in lexical order.
func Find(path string) ([]string, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if !info.IsDir() {
		return []string{path}, nil
	}
	var found []string
	// The separator makes the walk follow a link that is named outright.
	err = filepath.WalkDir(path+string(filepath.Separator), func(below string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		below = filepath.Clean(below)
		litter := below != filepath.Clean(path) && unpack.Litter(entry.Name())
		if !entry.IsDir() {
			if !litter && (isDemoTicks(below) || hasSuffix(below, matchSuffixes) && !isDemoEvents(below)) {
				found = append(found, below)
			}
			return nil
		}
		if litter {
			return fs.SkipDir
		}
		marks, err := filesIn(below, tables.MarksFolder)
		if len(marks) == 0 {
			return err
		}
		found = append(found, below)
		return fs.SkipDir
	})
	if err == nil && len(found) == 0 {
		err = fmt.Errorf("%s: there is no match in this folder or below it", path)
	}
	return found, err
}

func hasSuffix(name string, suffixes []string) bool {
	return slices.Contains(suffixes, strings.ToLower(filepath.Ext(unpack.TrimSuffix(name))))
}

// isDemoTicks reports whether a path holds a table of ticks from demoparser2.
func isDemoTicks(path string) bool {
	if _, table, _ := tables.Stem(path); !table {
		return false
	}
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() { // opening a pipe would wait
		return false
	}
	f, err := openFile(path)
	if err != nil {
		return false
	}
	defer f.Close()
	return tables.IsDemoTicks(unpack.NewSource(path, f, f.Size()))
}

// isDemoEvents reports whether a path holds a table of events that is read with the ticks beside it.
func isDemoEvents(path string) bool {
	return tables.HintsAtRole(filepath.Base(path)) && ticksBeside(path) != ""
}

// filesIn lists the paths in a folder that pass a test.
func filesIn(dir string, wanted func(path string) bool) ([]string, error) {
	entries, err := os.ReadDir(dir)
	var paths []string
	for _, entry := range entries {
		if path := filepath.Join(dir, entry.Name()); !entry.IsDir() && !unpack.Litter(entry.Name()) && wanted(filepath.ToSlash(path)) {
			paths = append(paths, path)
		}
	}
	return paths, err
}

// partsOf lists the files of the match at a path. Naming one of demoparser2's
// brings in the others beside it.
func partsOf(path string, info fs.FileInfo) ([]string, error) {
	if info.IsDir() {
		return partsIn(path)
	}
	_, table, json := tables.Stem(path)
	if !info.Mode().IsRegular() || !table && !json {
		return nil, nil
	}
	ticks := path
	if !isDemoTicks(path) {
		if ticks = ticksBeside(path); ticks == "" {
			return nil, nil
		}
	}
	if tables.NamesTicks(filepath.Base(ticks)) {
		return partsIn(filepath.Dir(ticks))
	}
	name := filepath.Base(ticks)
	parts, _ := filesIn(filepath.Dir(ticks), func(other string) bool { // the folder may be closed to listing
		return filepath.Base(other) == name || tables.Accompanies(filepath.Base(other), name)
	})
	return parts, nil
}

// partsIn lists the files of a folder that is one match.
func partsIn(dir string) ([]string, error) {
	parts, err := filesIn(dir, tables.HintsAtRole)
	if !slices.ContainsFunc(parts, tables.NamesTicks) {
		parts, err = filesIn(dir, func(path string) bool {
			return tables.HintsAtRole(path) || isDemoTicks(path) || ticksBeside(path) != ""
		})
	}
	below, _ := filesIn(filepath.Join(dir, "events"), tables.HintsAtRole) // most matches have no such folder
	return append(parts, below...), err
}

// ticksBeside returns demoparser2's table of ticks whose events a file holds, or "".
func ticksBeside(path string) string {
	ticks, _ := filesIn(filepath.Dir(path), func(other string) bool { // the folder may be closed to listing
		return tables.Accompanies(filepath.Base(path), filepath.Base(other)) && isDemoTicks(other)
	})
	if len(ticks) == 0 {
		return ""
	}
	return ticks[0]
}
