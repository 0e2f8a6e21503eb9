package evidence

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"os"
)

// File is a replay's bytes in a temporary file, so that its size costs no memory.
type File struct {
	*io.SectionReader
	sha256 string
	temp   *os.File
	named  bool
}

// Spool makes a file of whatever write writes. The caller closes it.
func Spool(write func(io.Writer) error) (*File, error) {
	temp, err := os.CreateTemp("", "hindsight-replay-")
	if err != nil {
		return nil, err
	}
	// Where an open file can lose its name, even kill -9 leaves nothing behind.
	file := &File{temp: temp, named: os.Remove(temp.Name()) != nil}
	digest := sha256.New()
	if err := write(io.MultiWriter(temp, digest)); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	size, err := temp.Seek(0, io.SeekCurrent)
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	file.SectionReader, file.sha256 = io.NewSectionReader(temp, 0, size), hex.EncodeToString(digest.Sum(nil))
	return file, nil
}

// SHA256 is the digest of the bytes, in hexadecimal.
func (f *File) SHA256() string { return f.sha256 }

// Close deletes the temporary file.
func (f *File) Close() error {
	err := f.temp.Close()
	if f.named {
		err = errors.Join(err, os.Remove(f.temp.Name()))
	}
	return err
}
