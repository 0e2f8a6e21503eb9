package api

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/hindsight-anticheat/hindsight/internal/auth"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/frames"
	"github.com/hindsight-anticheat/hindsight/internal/live"
	"github.com/hindsight-anticheat/hindsight/internal/live/hub"
)

// watchRoutes show finished matches with nothing that the detectors made of them.
func (s *server) watchRoutes() []route {
	return []route{
		{"GET /watch", spectators, s.answer(http.StatusOK, s.unblinded(s.listWatchable))},
		{"GET /watch/:game/:id/overview", watchers, s.watched(s.answerPacked(s.watchedOverview))},
		{"GET /watch/:game/:id/windows/:index", watchers, s.watched(s.answerPacked(s.watchedWindow))},
	}
}

// watched keeps a guest to their match, and a reviewer to the games that are not
// reviewed blind, where a match's names would tell who a case is about.
func (s *server) watched(h gin.HandlerFunc) gin.HandlerFunc {
	return s.handle(func(c *gin.Context) error {
		if who := caller(c); who.Role == auth.Guest && (who.Pass.Game != param(c, "game") || who.Pass.Match != param(c, "id")) {
			return newProblem(http.StatusForbidden, "the link is to another match")
		}
		err := s.checkUnblinded(c)
		if err == nil {
			h(c)
		}
		return err
	})
}

func (s *server) listWatchable(c *gin.Context) (any, error) {
	type watchable struct {
		Game      string    `json:"game"`
		Match     string    `json:"match"`
		Map       string    `json:"map"`
		StartedAt time.Time `json:"started_at"`
		Undated   bool      `json:"undated,omitempty"`
		Duration  float64   `json:"duration"`
	}
	paging, err := readPaging(c)
	if err != nil {
		return nil, err
	}
	matches, err := s.Store.Matches(c.Request.Context(), cases.MatchFilter{Game: gameAsked(c), Search: c.Query("q"), Watchable: true}, paging)
	page := cases.Page[watchable]{Items: make([]watchable, len(matches.Items)), Next: matches.Next}
	for i, m := range matches.Items {
		page.Items[i] = watchable{m.Game, m.ID, m.Map, m.StartedAt, m.Undated, m.Duration}
	}
	return page, err
}

func (s *server) watchedOverview(c *gin.Context) (any, error) {
	overview, seats, err := s.overviewOf(c.Request.Context(), param(c, "game"), param(c, "id"))
	if err != nil {
		return nil, err
	}
	overview.Players, overview.Knowledge = hub.Public(overview.Players), "none"
	for i := range seats {
		// Such an id is no account, and in some games it is the name.
		if seats[i].IDScope == "match" && seats[i].PlayerName != "" {
			overview.Players[i].Name = seats[i].PlayerName
		}
	}
	return overview, nil
}

func (s *server) watchedWindow(c *gin.Context) (any, error) {
	views, err := s.viewsOf(c.Request.Context(), param(c, "game"), param(c, "id"))
	if err != nil {
		return nil, err
	}
	views.Knowledge = ""
	return s.window(c, views)
}

// hasMesh reports whether a mesh is that of a guest's match, finished or live.
func (s *server) hasMesh(ctx context.Context, pass auth.Pass, sha256 string) (bool, error) {
	uses := func(o *frames.Overview) bool { return o != nil && o.Mesh != nil && o.Mesh.SHA256 == sha256 }
	finished, _, err := s.overviewOf(ctx, pass.Game, pass.Match)
	if uses(finished) || err != nil && !errors.Is(err, cases.ErrNotFound) {
		return err == nil, err
	}
	var streamed *frames.Overview
	m, err := s.live.Find(ctx, pass.Game, pass.Match)
	if err == nil {
		streamed, err = s.live.Overview(ctx, m.ID)
	}
	if errors.Is(err, live.ErrNotFound) {
		return false, nil
	}
	return uses(streamed), err
}
