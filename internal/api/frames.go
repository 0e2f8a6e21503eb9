package api

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net/http"
	"regexp"
	"strconv"

	"github.com/gin-gonic/gin"

	"github.com/hindsight-anticheat/hindsight/internal/auth"
	"github.com/hindsight-anticheat/hindsight/internal/broker"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/evidence"
	"github.com/hindsight-anticheat/hindsight/internal/frames"
	"github.com/hindsight-anticheat/hindsight/replay"
	"github.com/hindsight-anticheat/hindsight/sight"
)

// viewCacheBytes bounds the copies of views in the temporary folder. It is the
// size of the largest replay, and some hundred times that of a usual one.
const viewCacheBytes = 1 << 30

func (s *server) frameRoutes() []route {
	return []route{
		{"GET /cases/:id/matches/:handle/overview", reviewers, s.answerPacked(s.caseOverview)},
		{"GET /cases/:id/matches/:handle/windows/:index", reviewers, s.answerPacked(s.caseWindow)},
		{"GET /matches/:game/:id/overview", reviewers, s.answerPacked(s.unblinded(s.matchOverview))},
		{"GET /matches/:game/:id/windows/:index", reviewers, s.answerPacked(s.unblinded(s.matchWindow))},
		{"GET /meshes/:sha256", watchers, s.lengthy(s.handle(s.getMesh))},
	}
}

func (s *server) footage(c *gin.Context) (cases.Footage, error) {
	footage, err := s.Store.Footage(c.Request.Context(), param(c, "id"), param(c, "handle"), caller(c).ID)
	if err == nil {
		footage.Views, err = s.awaitViews(c.Request.Context(), footage.Views)
	}
	return footage, err
}

func (s *server) viewsOf(ctx context.Context, game, id string) (cases.Views, error) {
	views, err := s.Store.Views(ctx, game, id)
	if err != nil {
		return views, err
	}
	return s.awaitViews(ctx, views)
}

func (s *server) awaitViews(ctx context.Context, views cases.Views) (cases.Views, error) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout) // a download has no deadline of its own
	defer cancel()
	views, err := s.Store.AwaitViews(ctx, views)
	if err != nil && ctx.Err() != nil {
		err = newProblem(http.StatusServiceUnavailable, "an analyzer has yet to make this match's frames; try again shortly")
	}
	return views, err
}

func (s *server) caseOverview(c *gin.Context) (any, error) {
	footage, err := s.footage(c)
	if err != nil {
		return nil, err
	}
	stage, err := s.stage(c.Request.Context(), footage.Views)
	if err != nil {
		return nil, err
	}
	var overview *frames.Overview
	if footage.Blind {
		overview, err = stage.BlindOverview(footage.Pseudonyms)
	} else {
		overview, err = stage.Overview(identities(footage.Seats))
	}
	if err != nil {
		return nil, s.unreadable(err)
	}
	overview.Suspect = &footage.Suspect
	return overview, nil
}

func (s *server) matchOverview(c *gin.Context) (any, error) {
	overview, _, err := s.overviewOf(c.Request.Context(), param(c, "game"), param(c, "id"))
	return overview, err
}

func (s *server) overviewOf(ctx context.Context, game, id string) (*frames.Overview, []cases.Seat, error) {
	views, err := s.viewsOf(ctx, game, id)
	if err != nil {
		return nil, nil, err
	}
	report, err := s.Store.MatchReport(ctx, game, id)
	if err != nil {
		return nil, nil, err
	}
	stage, err := s.stage(ctx, views)
	if err != nil {
		return nil, nil, err
	}
	overview, err := stage.Overview(identities(report.Players))
	return overview, report.Players, s.unreadable(err)
}

// identities come from the database, since the views still name an erased player.
func identities(seats []cases.Seat) []frames.Identity {
	all := make([]frames.Identity, len(seats))
	for i := range seats {
		all[i] = frames.Identity{ID: seats[i].PlayerID, Name: seats[i].PlayerName}
	}
	return all
}

func (s *server) caseWindow(c *gin.Context) (any, error) {
	footage, err := s.footage(c)
	if err != nil {
		return nil, err
	}
	return s.window(c, footage.Views)
}

func (s *server) matchWindow(c *gin.Context) (any, error) {
	views, err := s.viewsOf(c.Request.Context(), param(c, "game"), param(c, "id"))
	if err != nil {
		return nil, err
	}
	return s.window(c, views)
}

func windowAsked(c *gin.Context) (int, error) {
	index, err := strconv.Atoi(param(c, "index"))
	if err != nil {
		return 0, newProblem(http.StatusBadRequest, "a window's index is a whole number, not %.40q", param(c, "index"))
	}
	return index, nil
}

// window knows players only by seat, so it is the same for a blinded caller.
func (s *server) window(c *gin.Context, views cases.Views) (*frames.Window, error) {
	ctx := c.Request.Context()
	index, err := windowAsked(c)
	if err != nil {
		return nil, err
	}
	stage, err := s.stage(ctx, views)
	if err != nil {
		return nil, err
	}
	if err := stage.HasWindow(index); err != nil {
		return nil, newProblem(http.StatusNotFound, "%v", err)
	}
	var knowledge *sight.KnowledgeFile
	if views.Knowledge != "" {
		file, done, err := s.openView(ctx, views.Knowledge)
		if err != nil {
			return nil, err
		}
		defer done()
		if knowledge, err = sight.OpenKnowledge(file, file.Size()); err != nil {
			return nil, s.unreadable(err)
		}
	}
	file, done, err := s.openView(ctx, views.StateReplay)
	if err != nil {
		return nil, err
	}
	defer done()
	states, err := replay.Open(file, file.Size())
	if err != nil {
		return nil, s.unreadable(err)
	}
	window, err := stage.StoredReel(states, knowledge).Window(index)
	return window, s.unreadable(err)
}

func (s *server) stage(ctx context.Context, views cases.Views) (*frames.Stage, error) {
	file, done, err := s.openView(ctx, views.Stage)
	if err != nil {
		return nil, err
	}
	defer done()
	stage, err := frames.ReadStage(file)
	return stage, s.unreadable(err)
}

var sha256Text = regexp.MustCompile(`^[0-9a-f]{64}$`)

// getMesh answers alike for a file that is missing and one that is no mesh, since
// the same store holds the replays.
func (s *server) getMesh(c *gin.Context) error {
	missing := newProblem(http.StatusNotFound, "there is no such mesh")
	if !sha256Text.MatchString(param(c, "sha256")) {
		return missing
	}
	if who := caller(c); who.Role == auth.Guest {
		if theirs, err := s.hasMesh(c.Request.Context(), who.Pass, param(c, "sha256")); !theirs {
			return cmp.Or[error](err, missing)
		}
	}
	file, done, err := s.openView(c.Request.Context(), param(c, "sha256"))
	if errors.Is(err, errViewLost) {
		return missing
	} else if err != nil {
		return err
	}
	defer done()
	if !frames.IsMesh(io.NewSectionReader(file, 0, file.Size())) {
		return missing
	}
	c.Header("Cache-Control", "private, max-age=31536000, immutable")
	return sendPacked(c, "application/octet-stream", file, file.Size())
}

var errViewLost = newProblem(http.StatusGone, "the match's frames are missing from the evidence store, or damaged there")

// openView returns a stored file, or a problem that does not name it.
func (s *server) openView(ctx context.Context, sha256 string) (_ *io.SectionReader, done func(), _ error) {
	if sha256 == "" {
		return nil, nil, newProblem(http.StatusNotFound, "the analyzer kept no frames of this match")
	}
	file, done, err := s.views.Open(ctx, sha256)
	switch _, explained := errors.AsType[problemError](err); {
	case err == nil || explained:
	case errors.Is(err, evidence.ErrNotFound) || errors.Is(err, evidence.ErrDamaged):
		err = errViewLost
	case ctx.Err() != nil:
		err = newProblem(http.StatusServiceUnavailable, "the match is still being fetched from the evidence store; try again shortly")
	default:
		err = s.evidenceProblem(err)
	}
	return file, done, err
}

func (s *server) fetchView(ctx context.Context, sha256 string) (*evidence.File, error) {
	store, err := s.openFiles(ctx, broker.EvidenceBucket)
	if err != nil {
		return nil, err
	}
	return store.Get(ctx, sha256)
}

// unreadable keeps any cause to the log, since it may quote a player's id.
func (s *server) unreadable(err error) error {
	if err == nil {
		return nil
	}
	s.Log.Error("a match's views cannot be read", "error", err)
	return errInternal
}
