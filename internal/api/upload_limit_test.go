package api

import (
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

func TestAnUploadOfUnknownLengthStopsAtTheLimit(t *testing.T) {
	t.Parallel()
	const limit = 1 << 20
	for size, fits := range map[int]bool{limit: true, limit + 1: false, 8 * limit: false} {
		body := strings.NewReader(strings.Repeat("x", size))
		file, _, err := spoolUpload(httptest.NewRequestWithContext(t.Context(), http.MethodPost, "/", io.MultiReader(body)), limit)
		if err == nil {
			defer file.Close()
		}
		if read := size - body.Len(); fits && err != nil || !fits && !errors.Is(err, tooLarge(limit)) || read > limit+1 {
			t.Errorf("%d bytes: read %d, and got %v", size, read, err)
		}
	}
}
