package api

import (
	"cmp"
	"context"
	"errors"
	"mime"
	"net/http"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/gin-gonic/gin"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/hindsight-anticheat/hindsight/internal/auth"
	"github.com/hindsight-anticheat/hindsight/internal/broker"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/evidence"
)

func (s *server) replayRoutes() []route {
	return []route{
		{"GET /replays", seniors, s.answer(http.StatusOK, s.listReplays)},
		{"POST /replays", or(seniors, auth.UploadReplays), s.lengthy(s.handle(s.uploadReplay))},
		{"GET /replays/:sha256", or(seniors, auth.UploadReplays), s.answer(http.StatusOK, s.getReplay)},
		{"GET /replays/:sha256/file", seniors, s.lengthy(s.handle(s.downloadReplay))},
		{"POST /replays/:sha256/retry", seniors, s.answer(http.StatusAccepted, s.retryReplay)},
	}
}

func (s *server) listReplays(c *gin.Context) (any, error) {
	paging, err := readPaging(c)
	if err != nil {
		return nil, err
	}
	page, err := s.Store.Replays(c.Request.Context(), cases.Status(c.Query("status")), paging)
	if err != nil {
		return nil, err
	}
	return released(c.Request.Context(), s, page, func(r cases.Replay) string { return r.SHA256 })
}

func (s *server) retryReplay(c *gin.Context) (any, error) {
	if err := s.checkReleased(c.Request.Context(), param(c, "sha256")); err != nil {
		return nil, err
	}
	return s.Store.Retry(c.Request.Context(), param(c, "sha256"), caller(c).ID)
}

// getReplay answers for a withheld upload too, since only its sender knows the
// digest, but without the text that came with the file or may quote it.
func (s *server) getReplay(c *gin.Context) (any, error) {
	replay, err := s.Store.Replay(c.Request.Context(), param(c, "sha256"))
	if err != nil || replay.Status == cases.Analysed {
		return replay, err
	}
	if err := s.checkReleased(c.Request.Context(), replay.SHA256); !errors.Is(err, errWithheld) {
		return replay, err
	}
	if replay.Name = ""; replay.Status == cases.Rejected {
		replay.Reason = "the reason is withheld for the live delay, since the file may be of a match that is being streamed"
	}
	return replay, nil
}

func (s *server) downloadReplay(c *gin.Context) error {
	ctx := c.Request.Context()
	replay, err := s.Store.Replay(ctx, param(c, "sha256"))
	if err != nil {
		return err
	}
	if replay.Removed != nil {
		return newProblem(http.StatusGone, "the file was removed by %s", replay.Removed.By)
	}
	if err := s.checkReleased(ctx, replay.SHA256); err != nil {
		return err
	}
	file, err := s.fetchFile(ctx, broker.EvidenceBucket, replay.SHA256)
	if err != nil {
		return err
	}
	defer file.Close()
	if err := s.Store.NoteDownload(ctx, replay.SHA256, caller(c).ID); err != nil {
		return err
	}
	attach(c, downloadName(cmp.Or(replay.Name, replay.SHA256), ".hsr", ".zip"), file)
	return nil
}

func (s *server) fetchFile(ctx context.Context, bucket, sha256 string) (*evidence.File, error) {
	store, err := s.openFiles(ctx, bucket)
	if err != nil {
		return nil, err
	}
	file, err := store.Get(ctx, sha256)
	if errors.Is(err, evidence.ErrNotFound) || errors.Is(err, evidence.ErrDamaged) {
		return nil, newProblem(http.StatusGone, "the file is %v", err)
	} else if err != nil {
		return nil, s.evidenceProblem(err)
	}
	return file, nil
}

// attach serves bytes that anyone may have written, so it gives a browser every
// reason to save them and none to show them.
func attach(c *gin.Context, name string, file *evidence.File) {
	c.Header("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	c.Header("Content-Security-Policy", "default-src 'none'; sandbox")
	c.DataFromReader(http.StatusOK, file.Size(), "application/octet-stream", file, nil)
}

// downloadName keeps the sender's name only as a hint. Its ending is not kept
// unless it is one of those given, so that no download opens as a page or a program.
func downloadName(given string, endings ...string) string {
	const maxRunes = 100
	name := []rune(strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '-' || r == '.' {
			return r
		}
		return '_'
	}, given))
	text := cmp.Or(strings.TrimLeft(string(name[max(0, len(name)-maxRunes):]), ".-"), "file")
	if slices.Contains(endings, strings.ToLower(path.Ext(text))) {
		return text
	}
	return text + ".bin"
}

// openFiles returns a problem when NATS is out of reach.
func (s *server) openFiles(ctx context.Context, bucket string) (*evidence.Store, error) {
	if !s.NATS.IsConnected() {
		return nil, s.evidenceProblem(nats.ErrDisconnected)
	}
	js, err := jetstream.New(s.NATS, jetstream.WithDefaultTimeout(requestTimeout))
	if err != nil {
		return nil, err
	}
	store, err := evidence.OpenBucket(ctx, js, bucket)
	if err != nil {
		return nil, s.evidenceProblem(err)
	}
	if bucket == broker.EvidenceBucket {
		store = store.WithArchive(s.Archive)
	}
	return store, nil
}

func (s *server) evidenceProblem(err error) error {
	s.Log.Error("the evidence store failed", "error", err)
	return newProblem(http.StatusServiceUnavailable, "the evidence store is unavailable or full; try again shortly")
}
