package parquet_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	pq "github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/compress"
	"github.com/parquet-go/parquet-go/encoding/thrift"
	"github.com/parquet-go/parquet-go/format"

	"github.com/hindsight-anticheat/hindsight/internal/importers/parquet"
)

type row struct {
	Name  string `parquet:"name,dict"`
	Items []int32
	ID    uint64
	Tick  int32 `parquet:"tick,delta"`
	X     *float32
	Big   float64
	Alive bool
	Note  string
	Price int64 `parquet:"price,decimal(2:10)"`
}

var rows = []row{
	{"Zoë", []int32{1, 2}, 1<<63 + 1, -5, new(float32(0.1)), 76561198000000001, true, "a", 150},
	{"Zoë", nil, 7, 6, nil, 3, false, "", -1},
	{"", nil, 0, 7, new(float32(1 << 24)), -0.25, true, "b", 0},
}

func write[Row any](t testing.TB, rows []Row, options ...pq.WriterOption) []byte {
	var file bytes.Buffer
	if err := pq.Write(&file, rows, options...); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// read returns the names of the columns and up to 1,000 rows, and the bytes that it allocated.
func read(file []byte) (table [][]string, used uint64, err error) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	defer func() {
		runtime.ReadMemStats(&after)
		used = after.TotalAlloc - before.TotalAlloc
	}()
	r, err := parquet.Open(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		return nil, 0, err
	}
	table, wanted := [][]string{r.Columns}, slices.Repeat([]bool{true}, len(r.Columns))
	for range 1000 {
		cells, err := r.Read(wanted)
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, 0, err
		}
		table = append(table, slices.Clone(cells))
	}
	return table, 0, nil
}

func TestEveryCodecAndPageVersion(t *testing.T) {
	want := [][]string{
		{"name", "ID", "tick", "X", "Big", "Alive", "Note", "price"},
		{"Zoë", "9223372036854775809", "-5", "0.1", "7.6561198e+16", "true", "a", "150e-2"},
		{"Zoë", "7", "6", "", "3", "false", "", "-1e-2"},
		{"", "0", "7", "1.6777216e+07", "-0.25", "true", "b", "0e-2"},
	}
	for _, codec := range []compress.Codec{&pq.Uncompressed, &pq.Snappy, &pq.Gzip, &pq.Zstd, &pq.Lz4Raw, &pq.Brotli} {
		for _, version := range []int{1, 2} {
			got, _, err := read(write(t, rows, pq.Compression(codec), pq.DataPageVersion(version), pq.MaxRowsPerRowGroup(2)))
			if diff := cmp.Diff(want, got); err != nil || diff != "" {
				t.Errorf("%s, version %d: %v\n%s", codec, version, err, diff)
			}
		}
	}
}

func withFooter(pages, footer []byte) []byte {
	return append(binary.LittleEndian.AppendUint32(slices.Concat([]byte(parquet.Magic), pages, footer), uint32(len(footer))), parquet.Magic...)
}

func encode(t *testing.T, v any) []byte {
	data, err := thrift.Marshal(new(thrift.CompactProtocol), v)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// withPage returns a file of one optional column, whose one page is as given.
func withPage(t *testing.T, codec compress.Codec, body []byte, change func(*format.PageHeader)) []byte {
	model := write(t, []struct{ X *float32 }{{}}, pq.Compression(codec))
	opened, err := pq.OpenFile(bytes.NewReader(model), int64(len(model)))
	if err != nil {
		t.Fatal(err)
	}
	h := format.PageHeader{Type: format.DataPage, CompressedPageSize: int32(len(body)), UncompressedPageSize: 64}
	h.DataPageHeader.Valid, h.DataPageHeader.V = true, format.DataPageHeader{NumValues: 1, DefinitionLevelEncoding: format.RLE}
	change(&h)
	page := append(encode(t, &h), body...)
	opened.Metadata().RowGroups[0].Columns[0].MetaData.TotalCompressedSize = int64(len(page))
	return withFooter(page, encode(t, opened.Metadata()))
}

func TestHostileFilesAreRefusedInLittleMemory(t *testing.T) {
	const billions = "\xfe\xff\xff\xff\x07" // as a varint
	asIs := func(*format.PageHeader) {}
	bomb := func(codec compress.Codec) []byte {
		body, _ := codec.Encode(nil, make([]byte, 1<<20))
		return withPage(t, codec, body, asIs)
	}
	oneNull := []byte("\x02\x00\x00\x00\x02\x00")
	if got, _, err := read(withPage(t, &pq.Uncompressed, oneNull, asIs)); err != nil || len(got) != 2 {
		t.Fatalf("the page that the others are made from gave %q, %v", got, err)
	}
	for name, c := range map[string]struct {
		file []byte
		want string
	}{
		"cut short":        {write(t, rows)[:300], "cut short"},
		"a footer of 4 GB": {[]byte("PAR1\xff\xff\xff\xffPAR1"), "footer claims"},
		"an endless list":  {withFooter(nil, []byte("\x29\xfc"+billions)), "too many columns"},
		"endless nesting":  {withFooter(nil, bytes.Repeat([]byte("\xfc"), 1<<20)), "too many columns"},
		"a page of 2 GB":   {withPage(t, &pq.Snappy, oneNull, func(h *format.PageHeader) { h.UncompressedPageSize = 1<<31 - 1 }), "a page is over the limit"},
		"a page of values": {withPage(t, &pq.Uncompressed, oneNull, func(h *format.PageHeader) { h.DataPageHeader.V.NumValues = 1<<31 - 1 }), "a page is over the limit"},
		"a run of nulls":   {withPage(t, &pq.Uncompressed, []byte("\x06\x00\x00\x00"+billions+"\x00"), asIs), "a page is damaged"},
		"levels past it":   {withPage(t, &pq.Uncompressed, []byte("\xff\x00\x00\x00"), asIs), "damaged"},
		"a gzip bomb":      {bomb(&pq.Gzip), "a page is damaged"},
		"a zstd bomb":      {bomb(&pq.Zstd), "a page is damaged"},
		"a snappy bomb":    {bomb(&pq.Snappy), "a page is damaged"},
		"an lz4 bomb":      {bomb(&pq.Lz4Raw), "lz4"},
	} {
		if _, used, err := read(c.file); err == nil || !strings.Contains(err.Error(), c.want) || used > 16<<20 {
			t.Errorf("%s: got %v after allocating %d bytes, want %s", name, err, used, c.want)
		}
	}
}

func TestNoDamagedByteCostsMuchMemory(t *testing.T) {
	file, refused := write(t, rows, pq.DataPageVersion(1)), 0
	for i := 0; i < len(file); i += 5 {
		damaged := slices.Clone(file)
		damaged[i] ^= 0xfe
		_, used, err := read(damaged)
		if used > 64<<20 {
			t.Errorf("damage to byte %d allocated %d bytes", i, used)
		}
		if err != nil {
			refused++
		}
	}
	if refused == 0 {
		t.Error("no damage was noticed")
	}
}

func FuzzRead(f *testing.F) {
	f.Add(write(f, rows, pq.DataPageVersion(1)))
	f.Add(write(f, rows, pq.Compression(&pq.Snappy)))
	f.Fuzz(func(t *testing.T, file []byte) {
		if _, used, _ := read(file); used > 1<<30 {
			t.Errorf("reading allocated %d bytes", used)
		}
	})
}
