package importers

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/klauspost/compress/zip"

	"github.com/hindsight-anticheat/hindsight/internal/importers/tables"
)

// matchSuffixes are the files that searching a folder picks up. A file named
// outright may be called anything.
var matchSuffixes = []string{".zip", ".hsr"}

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
		litter := below != filepath.Clean(path) && (strings.HasPrefix(entry.Name(), ".") || entry.Name() == "__MACOSX")
		if !entry.IsDir() {
			if !litter && hasMatchSuffix(entry.Name()) {
				found = append(found, below)
			}
			return nil
		}
		if litter {
			return fs.SkipDir
		}
		names, err := tableFiles(below)
		if len(names) == 0 {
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

func hasMatchSuffix(name string) bool {
	name = strings.ToLower(name)
	return slices.ContainsFunc(matchSuffixes, func(suffix string) bool { return strings.HasSuffix(name, suffix) })
}

func tableFiles(dir string) ([]string, error) {
	entries, err := os.ReadDir(dir)
	var names []string
	for _, entry := range entries {
		if !entry.IsDir() && tables.Role(entry.Name()) != "" {
			names = append(names, entry.Name())
		}
	}
	return names, err
}

// A File is the bytes of one match.
type File interface {
	io.ReaderAt
	io.Closer
	Size() int64
}

// Open opens what [Find] found. A folder becomes a zip whose bytes depend only
// on the names and contents of its tables, so that sending it twice sends the
// same replay.
func Open(path string) (File, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	info, err := f.Stat()
	if err == nil && info.Mode().IsRegular() {
		return &file{File: f, size: info.Size()}, nil
	}
	defer f.Close()
	switch {
	case err != nil:
		return nil, err
	case info.IsDir():
		return Spool(func(w io.Writer) error { return packFolder(w, path) })
	default: // a pipe cannot be read at an offset
		return Spool(func(w io.Writer) error { return copyAtMost(w, f, maxPipe) })
	}
}

// maxPipe is the limit on a match's file, so that an endless pipe cannot fill the disk.
const maxPipe = 1 << 30

func copyAtMost(w io.Writer, r io.Reader, limit int64) error {
	n, err := io.Copy(w, io.LimitReader(r, limit+1))
	if n > limit {
		return fmt.Errorf("the input is over the limit of %d MiB", limit>>20)
	}
	return err
}

func packFolder(w io.Writer, dir string) error {
	names, err := tableFiles(dir)
	if err != nil {
		return err
	}
	archive := zip.NewWriter(w)
	for _, name := range names {
		if err := packFile(archive, filepath.Join(dir, name)); err != nil {
			return err
		}
	}
	return archive.Close()
}

func packFile(archive *zip.Writer, path string) error {
	f, err := os.Open(path)
	if err != nil {
		return err
	}
	defer f.Close()
	w, err := archive.Create(filepath.Base(path))
	if err != nil {
		return err
	}
	_, err = io.Copy(w, f)
	return err
}

// Spool returns what write writes, kept in a temporary file until it is closed.
func Spool(write func(io.Writer) error) (File, error) {
	temp, err := os.CreateTemp("", "hindsight-match-*")
	if err != nil {
		return nil, err
	}
	f := &file{File: temp, temporary: true}
	if err = write(temp); err == nil {
		f.size, err = temp.Seek(0, io.SeekCurrent)
	}
	if err != nil {
		return nil, errors.Join(err, f.Close())
	}
	return f, nil
}

type file struct {
	*os.File
	size      int64
	temporary bool
}

func (f *file) Size() int64 { return f.size }

func (f *file) Close() error {
	err := f.File.Close()
	if f.temporary {
		err = errors.Join(err, os.Remove(f.Name()))
	}
	return err
}
