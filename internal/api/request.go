package api

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/hindsight-anticheat/hindsight/internal/cases"
)

// maxBody, in bytes, holds the longest note with every character escaped.
const maxBody = 64 << 10

// readJSON decodes the request's body.
func readJSON(c *gin.Context, into any) error {
	body, err := io.ReadAll(http.MaxBytesReader(c.Writer, c.Request.Body, maxBody))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return newProblem(http.StatusRequestEntityTooLarge, "the body is over %d KiB", maxBody>>10)
	} else if err != nil {
		return newProblem(http.StatusBadRequest, "the body did not arrive whole")
	}
	return decodeJSON(body, into)
}

// decodeJSON refuses an unknown field, because a misspelt evidence_revision would
// otherwise switch its check off unnoticed.
func decodeJSON(body []byte, into any) error {
	decoder := json.NewDecoder(bytes.NewReader(bytes.TrimPrefix(body, []byte("\uFEFF"))))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(into)
	mistyped, isMistyped := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case isMistyped && mistyped.Field != "":
		return newProblem(http.StatusBadRequest, "%s cannot be a JSON %s", mistyped.Field, mistyped.Value)
	case isMistyped || errors.Is(err, io.EOF):
		return newProblem(http.StatusBadRequest, "the body must be a JSON object")
	case errors.As(err, new(*time.ParseError)):
		return newProblem(http.StatusBadRequest, "a time must be like 2030-01-31T18:00:00Z")
	case err != nil:
		return newProblem(http.StatusBadRequest, "the body is not the JSON expected: %s", strings.TrimPrefix(err.Error(), "json: "))
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return newProblem(http.StatusBadRequest, "the body goes on after its JSON object")
	}
	return nil
}

func readPaging(c *gin.Context) (cases.Paging, error) {
	paging := cases.Paging{Cursor: c.Query("cursor")}
	if text := c.Query("limit"); text != "" {
		var err error
		if paging.Limit, err = strconv.Atoi(text); err != nil || paging.Limit < 1 {
			return paging, newProblem(http.StatusBadRequest, "limit must be a whole number from 1, not %.20q", text)
		}
	}
	return paging, nil
}

// readSwitch reads a parameter of the query that is false unless given.
func readSwitch(c *gin.Context, name string) (bool, error) {
	on, err := strconv.ParseBool(c.DefaultQuery(name, "false"))
	if err != nil {
		return false, newProblem(http.StatusBadRequest, "%s must be true or false", name)
	}
	return on, nil
}

// param returns a segment of the path. Gin would unescape it as a query, and
// so turn the plus sign in a nickname into a space.
func param(c *gin.Context, name string) string {
	value, _ := url.PathUnescape(c.Param(name)) // net/http has refused bad escapes already
	return value
}
