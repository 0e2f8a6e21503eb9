package api

import (
	"bytes"
	"compress/gzip"
	"io"
	"mime"
	"net/http"
	"strconv"
	"strings"

	"github.com/gin-gonic/gin"

	"github.com/hindsight-anticheat/hindsight/internal/frames"
)

// answerPacked is [server.answer] for a body that is worth compressing.
func (s *server) answerPacked(h func(*gin.Context) (any, error)) gin.HandlerFunc {
	return s.handle(func(c *gin.Context) error {
		body, err := h(c)
		if err != nil {
			return err
		}
		packed, err := frames.PackJSON(body)
		if err != nil {
			return err
		}
		return sendPacked(c, "application/json", bytes.NewReader(packed), int64(len(packed)))
	})
}

// sendPacked sends gzip as it is, or unpacked to a caller that does not accept it.
func sendPacked(c *gin.Context, contentType string, packed io.Reader, size int64) error {
	c.Header("Vary", "Accept-Encoding")
	if acceptsGzip(c.GetHeader("Accept-Encoding")) {
		c.DataFromReader(http.StatusOK, size, contentType, packed, map[string]string{"Content-Encoding": "gzip"})
		return nil
	}
	plain, err := gzip.NewReader(packed)
	if err == nil {
		c.DataFromReader(http.StatusOK, -1, contentType, plain, nil)
	}
	return err
}

func acceptsGzip(header string) bool {
	for item := range strings.SplitSeq(header, ",") {
		if coding, params, _ := mime.ParseMediaType(item); coding == "gzip" {
			weight, err := strconv.ParseFloat(params["q"], 64)
			return err != nil || weight > 0
		}
	}
	return false
}
