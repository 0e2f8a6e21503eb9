package importers

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/klauspost/compress/zip"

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
			if !litter && (hasSuffix(below, matchSuffixes) || isDemoTicks(below)) {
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

// A File is the bytes of one match.
type File = unpack.File

// Open opens what [Find] found. A match of several files becomes a zip whose
// bytes depend only on their names and contents, so that sending it twice sends
// the same replay.
func Open(path string) (f File, err error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	parts, err := partsOf(path, info)
	switch {
	case err != nil:
		return nil, err
	case info.IsDir() || len(parts) > 1:
		f, err = unpack.Spool(func(w io.Writer) error { return pack(w, parts) })
	case !info.Mode().IsRegular(): // a pipe cannot be read at an offset
		f, err = unpack.Spool(func(w io.Writer) error { return copyFile(w, path) })
	case info.Size() > unpack.MaxFileSize:
		err = unpack.ErrFileTooLarge
	default:
		return openFile(path)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return f, nil
}

// partsOf lists the files of the match at a path. Naming one of demoparser2's
// brings in the others beside it.
func partsOf(path string, info fs.FileInfo) ([]string, error) {
	if info.IsDir() {
		parts, err := filesIn(path, tables.HasRole)
		if slices.ContainsFunc(parts, tables.NamesTicks) {
			return parts, err
		}
		return filesIn(path, func(path string) bool { return tables.HasRole(path) || isDemoTicks(path) })
	}
	stem, table, json := tables.Stem(filepath.Base(path))
	if !info.Mode().IsRegular() || !table && !json {
		return nil, nil
	}
	if tables.HasRole(filepath.Base(path)) && isDemoTicks(path) {
		return filesIn(filepath.Dir(path), tables.HasRole)
	}
	others, _ := filesIn(filepath.Dir(path), func(other string) bool { // the folder may be closed to listing
		otherStem, otherTable, otherJSON := tables.Stem(filepath.Base(other))
		return otherStem == stem && (table && otherJSON && isDemoTicks(path) || json && otherTable && isDemoTicks(other))
	})
	parts := append([]string{path}, others[:min(len(others), 1)]...)
	slices.SortFunc(parts, func(a, b string) int { return strings.Compare(filepath.Base(a), filepath.Base(b)) })
	return parts, nil
}

func pack(w io.Writer, paths []string) error {
	archive := zip.NewWriter(w)
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil && info.Size() > unpack.MaxSize {
			return fmt.Errorf("%s: %w", filepath.Base(path), unpack.ErrTooLarge)
		}
		w, err := archive.Create(filepath.Base(path))
		if err != nil {
			return err
		}
		if err := copyFile(w, path); err != nil {
			return err
		}
	}
	return archive.Close()
}

func copyFile(w io.Writer, path string) error {
	f, err := os.Open(path)
	if err != nil {
		return err
	}
	defer f.Close()
	_, err = io.Copy(w, f)
	return err
}

type file struct {
	*os.File
	size int64
}

func (f *file) Size() int64 { return f.size }

func openFile(path string) (File, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	return &file{f, info.Size()}, nil
}
