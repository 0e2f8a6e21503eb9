package unpack

import (
	"errors"
	"fmt"
	"io"
	"os"
)

// MaxFileSize is the most bytes in a match's file, and in whatever has to be
// unpacked to disk because it is read out of order.
const MaxFileSize = 1 << 30

// ErrFileTooLarge is what writing past [MaxFileSize] gives.
var ErrFileTooLarge = fmt.Errorf("the file is over the limit of %d MiB", MaxFileSize>>20)

// A File is bytes that can be read in any order.
type File interface {
	io.ReaderAt
	io.Closer
	Size() int64
}

// Spool returns what write writes, kept in a temporary file until it is closed.
func Spool(write func(io.Writer) error) (File, error) { return spool(write, MaxFileSize) }

func spool(write func(io.Writer) error, limit int64) (File, error) {
	temp, err := os.CreateTemp("", "hindsight-match-*")
	if err != nil {
		return nil, err
	}
	f := &temporary{file: temp, limit: limit}
	if err := write(f); err != nil {
		return nil, errors.Join(err, f.Close())
	}
	return f, nil
}

type temporary struct {
	file        *os.File
	size, limit int64
}

func (f *temporary) Write(p []byte) (int, error) {
	if f.size += int64(len(p)); f.size > f.limit {
		return 0, ErrFileTooLarge
	}
	return f.file.Write(p)
}

func (f *temporary) ReadAt(p []byte, offset int64) (int, error) {
	return io.NewSectionReader(f.file, 0, f.size).ReadAt(p, offset)
}

func (f *temporary) Size() int64 { return f.size }

func (f *temporary) Close() error { return errors.Join(f.file.Close(), os.Remove(f.file.Name())) }
