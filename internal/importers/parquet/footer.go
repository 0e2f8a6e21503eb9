package parquet

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"github.com/parquet-go/parquet-go/encoding/thrift"
	"github.com/parquet-go/parquet-go/format"
)

const (
	// maxFooterSize is in bytes. A footer takes about 100 for each column of each row group.
	maxFooterSize = 16 << 20
	// maxFields bounds the columns and the groups that hold them.
	maxFields = 2048
	// maxOpen bounds the length of a list, and with it how deep structures nest.
	maxOpen = 1 << 15
	// maxListed bounds the structures in all of a footer's lists, each of up to a kilobyte.
	maxListed = 1 << 18
)

var errTooIntricate = errors.New("its metadata is damaged, or has too many columns and row groups")

func vetFooter(r io.ReaderAt, size int64) error {
	var tail [8]byte
	if _, err := io.ReadFull(io.NewSectionReader(r, max(size-8, 0), 8), tail[:]); err != nil || string(tail[4:]) != Magic {
		return errors.New("it is cut short or encrypted")
	}
	length := int64(binary.LittleEndian.Uint32(tail[:]))
	if length > min(size-8, maxFooterSize) {
		return fmt.Errorf("its footer claims %d bytes, more than the file or the limit of %d MiB", length, maxFooterSize>>20)
	}
	footer := make([]byte, length)
	if _, err := io.ReadFull(io.NewSectionReader(r, size-8-length, length), footer); err != nil {
		return err
	}
	var metadata format.FileMetaData
	if _, err := decode(footer, &metadata); err != nil {
		return err
	}
	if len(metadata.Schema) > maxFields {
		return fmt.Errorf("it is over the limit of %d columns", maxFields)
	}
	if len(metadata.Schema)*len(metadata.RowGroups) > maxListed {
		return errTooIntricate
	}
	for _, field := range metadata.Schema {
		if int(field.NumChildren.V) >= len(metadata.Schema) {
			return errTooIntricate
		}
	}
	return nil
}

// decode reads a Thrift structure from the start of data, and returns its size.
func decode(data []byte, into any) (int, error) {
	r := &wary{thriftReader: new(thrift.CompactProtocol).NewReaderFromBytes(data)}
	if err := thrift.NewDecoder(r).Decode(into); errors.Is(err, errTooIntricate) {
		return 0, errTooIntricate
	} else if err != nil {
		return 0, errors.New("its metadata is damaged")
	}
	return r.BytesRead(), nil
}

type thriftReader = thrift.Reader

// wary refuses the Thrift for which a decoder would allocate or recurse without bound.
type wary struct {
	thriftReader
	// open counts the structures announced and not yet ended, and listed all those in lists.
	open, listed int
}

func (w *wary) ReadField() (thrift.Field, error) {
	field, err := w.thriftReader.ReadField()
	switch field.Type {
	case thrift.STOP:
		w.open--
	case thrift.STRUCT:
		w.open++
	case thrift.SET, thrift.MAP: // Parquet has neither
		return field, errTooIntricate
	}
	if w.open > maxOpen {
		return field, errTooIntricate
	}
	return field, err
}

func (w *wary) ReadList() (thrift.List, error) {
	list, err := w.thriftReader.ReadList()
	nested := list.Type == thrift.LIST || list.Type == thrift.SET || list.Type == thrift.MAP
	if list.Type == thrift.STRUCT {
		w.open, w.listed = w.open+int(list.Size), w.listed+int(list.Size)
	}
	if nested || list.Size > maxOpen || w.listed > maxListed {
		return list, errTooIntricate
	}
	return list, err
}
