package unpack

import (
	"archive/tar"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"

	"github.com/klauspost/compress/zip"
)

const (
	// MaxEntries is the most files and folders in an archive.
	MaxEntries = 10_000
	// maxListSize bounds a zip's list of files, in bytes, which is held in memory.
	maxListSize = 8 << 20
)

var errTooManyEntries = fmt.Errorf("the archive is over the limit of %d files", MaxEntries)

// Zip lists the files of a zip, without the litter.
func Zip(r io.ReaderAt, size int64) ([]*Source, error) {
	metered := &meter{ReaderAt: r, listing: true}
	archive, err := zip.NewReader(metered, size)
	switch {
	case metered.read > maxListSize:
		return nil, errTooManyEntries
	case err != nil && !errors.Is(err, zip.ErrInsecurePath): // no name is ever used as a path
		return nil, errors.New("the zip is cut short or damaged: its list of files cannot be read")
	case len(archive.File) > MaxEntries:
		return nil, errTooManyEntries
	}
	metered.listing = false
	var files []*Source
	for _, f := range archive.File {
		files = appendEntry(files, f.Name, int64(f.UncompressedSize64), func() (io.ReadCloser, error) {
			switch {
			case f.UncompressedSize64 > uint64(MaxSize):
				return nil, ErrTooLarge
			case f.Flags&1 != 0:
				return nil, errors.New("it is encrypted; zip it without a password")
			}
			return f.Open()
		})
	}
	return files, nil
}

// A meter stops a zip's list of files from being read past its limit.
type meter struct {
	io.ReaderAt
	listing bool
	read    int
}

func (m *meter) ReadAt(p []byte, offset int64) (int, error) {
	if m.listing {
		if m.read += len(p); m.read > maxListSize {
			return 0, errTooManyEntries
		}
	}
	return m.ReaderAt.ReadAt(p, offset)
}

// Tar lists the files of a tar, without the litter. Opening one reads the tar
// again from its start, which needs neither memory nor disk.
func Tar(archive *Source) ([]*Source, error) {
	contents, err := archive.Open()
	if err != nil {
		return nil, err
	}
	defer contents.Close()
	var files []*Source
	for entries, i := tar.NewReader(contents), 0; ; i++ {
		switch entry, err := entries.Next(); {
		case err == io.EOF: //nolint:errorlint // a wrapped EOF is a file cut short
			_, err = io.Copy(io.Discard, contents) // the compression's checksum comes last
			return files, err
		case err != nil:
			return nil, fmt.Errorf("the tar cannot be read: %w", err)
		case i == MaxEntries:
			return nil, errTooManyEntries
		case entry.Size > MaxSize:
			return nil, ErrTooLarge
		case entry.Typeflag == tar.TypeReg:
			files = appendEntry(files, entry.Name, entry.Size, func() (io.ReadCloser, error) { return openEntry(archive, i) })
		}
	}
}

func openEntry(archive *Source, index int) (io.ReadCloser, error) {
	contents, err := archive.Open()
	if err != nil {
		return nil, err
	}
	entries := tar.NewReader(contents)
	for range index + 1 {
		if _, err := entries.Next(); err != nil {
			return nil, errors.Join(err, contents.Close())
		}
	}
	return readCloser{entries, contents.Close}, nil
}

func appendEntry(files []*Source, name string, size int64, open func() (io.ReadCloser, error)) []*Source {
	const longestPath = 4096                  // bytes, as in Linux; a tar's names may take a megabyte each
	name = strings.ReplaceAll(name, `\`, "/") // as older Windows tools write it
	if len(name) > longestPath || strings.HasSuffix(name, "/") || strings.Contains(name, "__MACOSX/") || Litter(path.Base(name)) {
		return files
	}
	return append(files, &Source{Name: name, stored: size, open: open})
}

// Litter reports whether a file or folder is one that a system left behind.
func Litter(name string) bool { return strings.HasPrefix(name, ".") || name == "__MACOSX" }
