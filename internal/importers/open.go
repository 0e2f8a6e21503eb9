package importers

import (
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/klauspost/compress/zip"

	"github.com/hindsight-anticheat/hindsight/internal/importers/unpack"
)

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
