package frames

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
)

// Pack compresses with gzip, which every browser unpacks. The same bytes always
// pack the same.
func Pack(plain []byte) []byte {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write(plain) // a buffer takes everything
	_ = w.Close()
	return packed.Bytes()
}

// PackJSON is [Pack] for a value's JSON.
func PackJSON(v any) ([]byte, error) {
	plain, err := json.Marshal(v)
	if err != nil {
		return nil, err
	}
	return Pack(plain), nil
}
