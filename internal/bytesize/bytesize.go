// Package bytesize reads amounts of memory from flags.
package bytesize

import (
	"errors"
	"math"

	"github.com/dustin/go-humanize"
)

// A Flag is a number of bytes, written as in 512MiB or 4GB.
type Flag int64

// Set is part of pflag.Value.
func (f *Flag) Set(text string) error {
	bytes, err := humanize.ParseBytes(text)
	if err != nil || bytes > math.MaxInt64 {
		return errors.New("a size is written as in 512MiB or 4GB")
	}
	if bytes < humanize.MiByte {
		return errors.New("that is under 1MiB; a size needs its unit, as in 512MiB")
	}
	*f = Flag(bytes)
	return nil
}

func (f *Flag) String() string {
	if *f == 0 {
		return ""
	}
	return humanize.IBytes(uint64(*f))
}

// Type is part of pflag.Value.
func (*Flag) Type() string { return "size" }
