package importers

import (
	"bytes"
	"crypto/rand"
	"io"
	"testing"
)

func TestAnEndlessPipeIsRefused(t *testing.T) {
	if err := copyAtMost(io.Discard, bytes.NewReader(make([]byte, 1<<20)), 1<<20); err != nil {
		t.Errorf("at the limit: %v", err)
	}
	if err := copyAtMost(io.Discard, rand.Reader, 1<<20); err == nil {
		t.Error("an endless input was accepted")
	}
}
