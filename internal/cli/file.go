package cli

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// CheckOutput finds a mistyped path for [WriteFile] before the long work that is
// to fill it. An empty path passes.
func CheckOutput(path string) error {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return fmt.Errorf("cannot write %s: it is a folder", path)
	}
	if info, err := os.Stat(filepath.Dir(path)); err != nil || !info.IsDir() {
		return fmt.Errorf("cannot write %s: there is no folder %s", path, filepath.Dir(path))
	}
	return nil
}

// WriteFile makes a file of what write writes. The file appears whole or not at
// all, so a failure leaves one that was there before as it was.
func WriteFile(path string, write func(io.Writer) error) error {
	temp := path + "." + rand.Text()[:8] + ".part"
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		temp = path // a pipe or a device is written to, not replaced
	}
	f, err := os.OpenFile(temp, os.O_WRONLY|os.O_CREATE, 0o666)
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("cannot write %s: %w", path, cause.Err)
	}
	buffered := bufio.NewWriter(f)
	if err = cmp.Or(write(buffered), buffered.Flush(), f.Close()); temp == path {
		return err
	}
	if err == nil {
		err = os.Rename(temp, path)
	}
	if err != nil {
		_ = os.Remove(temp) // the first error says more
	}
	return err
}
