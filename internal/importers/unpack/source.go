package unpack

import (
	"errors"
	"io"
)

// A Source is one file, loose or in an archive and perhaps compressed, that can
// be read as often as needed.
type Source struct {
	// Name is the path in the archive, with forward slashes.
	Name string

	open func() (io.ReadCloser, error)
	// stored is the most bytes that open gives.
	stored int64
	// loose is set for a file outside any archive.
	loose *io.SectionReader
}

// NewSource returns the source for a loose file.
func NewSource(name string, r io.ReaderAt, size int64) *Source {
	return &Source{
		Name: name, stored: size, loose: io.NewSectionReader(r, 0, size),
		open: func() (io.ReadCloser, error) { return io.NopCloser(io.NewSectionReader(r, 0, size)), nil },
	}
}

// Open returns the unpacked contents from their start.
func (s *Source) Open() (io.ReadCloser, error) {
	packed, err := s.open()
	if err != nil {
		return nil, err
	}
	contents, err := Open(packed)
	if err != nil {
		return nil, errors.Join(err, packed.Close())
	}
	return readCloser{contents, func() error { return errors.Join(contents.Close(), packed.Close()) }}, nil
}

// Head returns up to size bytes from the start of the unpacked contents.
func (s *Source) Head(size int64) ([]byte, error) {
	contents, err := s.Open()
	if err != nil {
		return nil, err
	}
	defer contents.Close()
	return io.ReadAll(io.LimitReader(contents, size))
}

// Size returns the most bytes that the unpacked contents have, and whether that
// is known without unpacking them.
func (s *Source) Size() (int64, bool) {
	stored, err := s.open()
	if err != nil {
		return 0, false
	}
	defer stored.Close()
	head, err := io.ReadAll(io.LimitReader(stored, magicSize))
	return s.stored, err == nil && !Packed(head)
}

// File returns the unpacked contents for reading in any order, from a temporary
// file if need be.
func (s *Source) File() (File, error) {
	if s.loose != nil {
		head, _ := io.ReadAll(io.NewSectionReader(s.loose, 0, magicSize)) // an error comes again with the next read
		if !Packed(head) {
			return section{s.loose}, nil
		}
	}
	contents, err := s.Open()
	if err != nil {
		return nil, err
	}
	defer contents.Close()
	return Spool(func(w io.Writer) error {
		_, err := io.Copy(w, contents)
		return err
	})
}

type section struct{ *io.SectionReader }

func (section) Close() error { return nil }

type readCloser struct {
	io.Reader
	close func() error
}

func (r readCloser) Close() error { return r.close() }
