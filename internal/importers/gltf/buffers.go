package gltf

import (
	"bufio"
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"net/url"
	"strconv"
	"strings"
)

// maxBytes bounds a file and its buffers together, which are held in memory.
const maxBytes = 1 << 30

var errTooLarge = fmt.Errorf("it is over the limit of %d GiB: export it without textures, normals or animations", maxBytes>>30)

// A GLB is a header, and then chunks that each start with their length and type.
const (
	glbMagic               = "glTF"
	glbHeader, chunkHeader = 12, 8
	jsonChunk, binaryChunk = "JSON", "BIN\x00"
)

// unwrap returns the file's JSON, and keeps the binary chunk of a GLB.
func (f *file) unwrap(r io.Reader) ([]byte, error) {
	buffered := bufio.NewReader(r)
	head, _ := buffered.Peek(glbHeader) // reading meets the same error
	if len(head) < glbHeader || !bytes.HasPrefix(head, []byte(glbMagic)) {
		text, err := io.ReadAll(io.LimitReader(buffered, maxBytes+1))
		if f.bytesRead = int64(len(text)); f.bytesRead > maxBytes {
			return nil, errTooLarge
		}
		return text, err
	}
	if version := binary.LittleEndian.Uint32(head[4:]); version != 2 {
		return nil, errVersion(strconv.FormatUint(uint64(version), 10))
	}
	whole, err := f.take(buffered, int64(binary.LittleEndian.Uint32(head[8:])))
	if err != nil {
		return nil, err
	}
	text, rest, ok := cutChunk(whole[min(glbHeader, len(whole)):], jsonChunk)
	if !ok {
		return nil, errors.New("the GLB is damaged: it does not start with a whole JSON chunk")
	}
	f.binary, _, _ = cutChunk(rest, binaryChunk)
	// Padding should be spaces, but some exporters write zeros.
	return bytes.TrimRight(text, "\x00"), nil
}

func cutChunk(b []byte, kind string) (chunk, rest []byte, ok bool) {
	if len(b) < chunkHeader || string(b[4:chunkHeader]) != kind {
		return nil, nil, false
	}
	size, b := int64(binary.LittleEndian.Uint32(b)), b[chunkHeader:]
	if size > int64(len(b)) {
		return nil, nil, false
	}
	return b[:size], b[size:], true
}

// take reads as many bytes as the file claims, and makes room only as they come.
func (f *file) take(r io.Reader, size int64) ([]byte, error) {
	if size < 0 || size > maxBytes-f.bytesRead {
		return nil, errTooLarge
	}
	f.bytesRead += size
	data, err := io.ReadAll(io.LimitReader(r, size))
	if err == nil && int64(len(data)) < size {
		err = fmt.Errorf("it is cut short after %d of %d bytes", len(data), size)
	}
	return data, err
}

type buffer struct {
	URI        string
	ByteLength int64

	data []byte
}

type bufferView struct {
	Buffer                             int
	ByteOffset, ByteLength, ByteStride int64
}

// view returns the bytes of a buffer view, and its stride or zero. A buffer is loaded
// when it is first needed, so one that holds only images or animations never is.
func (f *file) view(index int) (data []byte, stride int64, err error) {
	v, err := element(f.BufferViews, "buffer view", index)
	if err != nil {
		return nil, 0, err
	}
	b, err := element(f.Buffers, "buffer", v.Buffer)
	if err != nil {
		return nil, 0, err
	}
	if b.data == nil {
		if b.data, err = f.load(b, v.Buffer); err != nil {
			return nil, 0, fmt.Errorf("buffer %d: %w", v.Buffer, err)
		}
	}
	if min(v.ByteOffset, v.ByteLength) < 0 || v.ByteLength > int64(len(b.data))-v.ByteOffset {
		return nil, 0, fmt.Errorf("buffer view %d lies outside the %d bytes of its buffer", index, len(b.data))
	}
	return b.data[v.ByteOffset:][:v.ByteLength], v.ByteStride, nil
}

func (f *file) load(b *buffer, index int) ([]byte, error) {
	switch {
	case b.URI == "" && index == 0 && f.binary != nil:
		return f.binary, nil
	case b.URI == "":
		return nil, errors.New("its bytes are missing")
	case strings.HasPrefix(b.URI, "data:"):
		_, encoded, found := strings.Cut(b.URI, ";base64,")
		if !found {
			return nil, errors.New("its data is not in base64")
		}
		return base64.RawStdEncoding.DecodeString(strings.TrimRight(encoded, "="))
	case strings.Contains(b.URI, ":") || strings.HasPrefix(b.URI, "/"):
		return nil, fmt.Errorf("%.80q is not a file beside the scene: export it as one .glb", b.URI)
	}
	name, err := url.PathUnescape(b.URI)
	if err != nil { // some exporters write the name as it is
		name = b.URI
	}
	r, err := f.beside(name)
	if err != nil {
		return nil, err
	}
	defer r.Close()
	return f.take(r, b.ByteLength)
}
