package api_test

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/hindsight-anticheat/hindsight/analyzer"
	"github.com/hindsight-anticheat/hindsight/internal/auth"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/desktest"
)

const uploadRoute = "POST /api/v1/replays"

func digestOf(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text))) }

// formOf returns a form with a field, and then a file of each content.
func formOf(t *testing.T, contents ...string) (body, contentType string) {
	var text strings.Builder
	form := multipart.NewWriter(&text)
	check(t, form.WriteField("comment", "no file"))
	for _, content := range contents {
		file, err := form.CreateFormFile("file", "m 1.zip")
		check(t, err)
		_, err = io.WriteString(file, content)
		check(t, err)
	}
	check(t, form.Close())
	return text.String(), form.FormDataContentType()
}

func TestAnUploadIsQueuedAtOnceAndComesBackAsAnAttachment(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	backend := s.machine("backend", auth.UploadReplays)
	content := strings.Repeat("<script>alert(1)</script>", 50_000) // several chunks
	replay := "/api/v1/replays/" + digestOf(content)
	for range 2 {
		r := s.as(backend, uploadRoute+"?name="+url.QueryEscape("../\"x\"\r\n.html"), content, http.StatusAccepted)
		if r.json["status"] != "queued" || r.Header().Get("Location") != replay {
			t.Fatalf("got %s at %s", r.Body, r.Header().Get("Location"))
		}
	}
	s.as(backend, "GET "+replay, "", http.StatusOK).mustSay(t, `"queued"`)
	if rows, jobs := s.Number(`SELECT count(*) FROM replays`), s.Number(`SELECT count(*) FROM outbox WHERE key = $1`, digestOf(content)); rows != 1 || jobs == 0 {
		t.Errorf("%d replays and %d jobs", rows, jobs)
	}

	s.as(backend, "GET "+replay+"/file", "", http.StatusForbidden)
	file := s.call("GET "+replay+"/file", "", http.StatusOK)
	if header := file.Header(); file.Body.String() != content || header.Get("Content-Type") != "application/octet-stream" ||
		header.Get("Content-Disposition") != "attachment; filename=__x___.html.bin" || header.Get("X-Content-Type-Options") != "nosniff" {
		t.Errorf("got %d bytes with %v", file.Body.Len(), header)
	}

	check(t, s.Reject(t.Context(), digestOf(content), "", "no match"))
	s.as(backend, uploadRoute, content, http.StatusAccepted).mustSay(t, `"queued"`)
	check(t, s.Record(t.Context(), digestOf(content), desktest.Report("m"), cases.Views{}))
	s.as(backend, uploadRoute, content, http.StatusOK).mustSay(t, `"analysed"`)

	s.call("GET /api/v1/replays/nonsense", "", http.StatusNotFound)
	s.call("GET /api/v1/replays/"+s.Upload()+"/file", "", http.StatusGone)
}

func TestAFormIsUploadedWholeOrNotAtAll(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	send := func(body, contentType string, want int) reply {
		t.Helper()
		return s.send(uploadRoute, body, want, "Authorization", "Bearer "+s.token, "Content-Type", contentType)
	}
	for cause, contents := range map[string][]string{"no file": {}, "empty": {""}, "several": {"a", "b"}} {
		body, contentType := formOf(t, contents...)
		send(body, contentType, http.StatusBadRequest).mustSay(t, cause)
	}
	body, contentType := formOf(t, "match")
	send(body[:len(body)-20], contentType, http.StatusBadRequest).mustSay(t, "whole")
	send(body, "multipart/form-data", http.StatusBadRequest)
	send("", "", http.StatusBadRequest).mustSay(t, "empty")
	if n := s.Number(`SELECT count(*) FROM replays`); n != 0 {
		t.Errorf("%d replays were queued", n)
	}
	if r := send(body, contentType, http.StatusAccepted); r.json["sha256"] != digestOf("match") || r.json["name"] != "m 1.zip" {
		t.Errorf("got %s", r.Body)
	}
}

func TestAnUploadPastTheAnalyzersLimitIsRefusedUnread(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	for length, want := range map[int64]int{analyzer.MaxFileSize: http.StatusBadRequest, analyzer.MaxFileSize + 1: http.StatusRequestEntityTooLarge} {
		request := httptest.NewRequestWithContext(t.Context(), http.MethodPost, "/api/v1/replays", iotest.ErrReader(errors.New("cut off")))
		request.ContentLength = length
		request.Header.Set("Authorization", "Bearer "+s.token)
		answer := httptest.NewRecorder()
		if s.handler.ServeHTTP(answer, request); answer.Code != want {
			t.Errorf("%d bytes: got %d %s, want %d", length, answer.Code, answer.Body, want)
		}
	}
}

func TestAnUploadIsNotAcknowledgedWithoutNATS(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.nats.Close()
	s.call(uploadRoute, "match", http.StatusServiceUnavailable).mustSay(t, "evidence store")
	s.call("GET /api/v1/replays/"+digestOf("match"), "", http.StatusNotFound)
}
