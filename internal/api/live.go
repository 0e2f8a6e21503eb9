package api

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/gin-gonic/gin"

	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/frames"
	"github.com/hindsight-anticheat/hindsight/internal/live"
	"github.com/hindsight-anticheat/hindsight/internal/live/hub"
)

// liveRoutes read only through [live.Store], which applies the delay.
func (s *server) liveRoutes() []route {
	return []route{
		{"GET /live", spectators, s.answer(http.StatusOK, s.listLive)},
		{"GET /live/:game/:id", watchers, s.watched(s.answer(http.StatusOK, s.getLive))},
		{"GET /live/:game/:id/overview", watchers, s.watched(s.answerPacked(s.liveOverview))},
		{"GET /live/:game/:id/windows/:index", watchers, s.watched(s.handle(s.liveWindow))},
		{"GET /live/:game/:id/stream", watchers, s.watched(s.handle(s.followLive))},
	}
}

// errNotYet is the same for what has arrived and what has not.
var errNotYet = newProblem(http.StatusNotFound, "this part of the match cannot be watched yet")

func (s *server) findLive(ctx context.Context, game, id string) (m live.Match, err error) {
	err = live.ErrNotFound
	if utf8.ValidString(game) && utf8.ValidString(id) && !strings.ContainsRune(game+id, 0) {
		m, err = s.live.Find(ctx, game, id)
	}
	if errors.Is(err, live.ErrNotFound) {
		err = fmt.Errorf("%w: %.64q of %.64q", err, id, game)
	}
	return m, err
}

func (s *server) liveAsked(c *gin.Context) (live.Match, error) {
	return s.findLive(c.Request.Context(), param(c, "game"), param(c, "id"))
}

func (s *server) getLive(c *gin.Context) (any, error) {
	m, err := s.liveAsked(c)
	if err != nil {
		return nil, err
	}
	rosters, err := s.live.Rosters(c.Request.Context(), m)
	if err != nil {
		return nil, err
	}
	return s.hub.Status(c.Request.Context(), m, rosters[0])
}

func (s *server) liveOverview(c *gin.Context) (any, error) {
	m, err := s.liveAsked(c)
	if err != nil {
		return nil, err
	}
	overview, err := s.live.Overview(c.Request.Context(), m.ID)
	if errors.Is(err, live.ErrNotFound) {
		return nil, errNotYet
	} else if err != nil {
		return nil, err
	}
	if !caller(c).May(reviewers) {
		overview.Players = hub.Public(overview.Players)
	}
	return overview, nil
}

func (s *server) liveWindow(c *gin.Context) error {
	index, err := windowAsked(c)
	if err != nil {
		return err
	}
	m, err := s.liveAsked(c)
	if err != nil {
		return err
	}
	segments, err := s.live.Segments(c.Request.Context(), m.ID, index, 1)
	if err != nil {
		return err
	}
	if len(segments) == 0 || segments[0].Index != index {
		return errNotYet
	}
	return sendPacked(c, "application/json", bytes.NewReader(segments[0].Packed), int64(len(segments[0].Packed)))
}

func (s *server) followLive(c *gin.Context) error {
	m, err := s.liveAsked(c)
	if err != nil {
		return err
	}
	who := caller(c)
	spectator := hub.Spectator{Match: m.ID, From: hub.Newest, Holder: fmt.Sprint(who.ID, who.Pass), Role: string(who.Role)}
	if text := c.GetHeader("Last-Event-ID"); text != "" {
		last, err := strconv.ParseUint(text, 10, 30)
		if err != nil {
			return newProblem(http.StatusBadRequest, "Last-Event-ID is a window's index, not %.40q", text)
		}
		spectator.From = int(last) + 1
	}
	ctx, done := s.untimed(c)
	defer done()
	if s.Stopping != nil {
		defer context.AfterFunc(s.Stopping, done)()
	}
	if err := s.hub.Follow(ctx, c.Writer, spectator); err != nil {
		return newProblem(http.StatusServiceUnavailable, "%v", err)
	}
	return nil
}

// listLive pages in memory, since the matches in progress are few beside the finished.
func (s *server) listLive(c *gin.Context) (any, error) {
	ctx := c.Request.Context()
	paging, err := readPaging(c)
	if err != nil {
		return nil, err
	}
	matches, err := s.liveFor(c)
	if err != nil {
		return nil, err
	}
	rosters, err := s.live.Rosters(ctx, matches...)
	if err != nil {
		return nil, err
	}
	found := []hub.Status{}
	for i, m := range matches {
		status, err := s.hub.Status(ctx, m, rosters[i])
		if err != nil {
			return nil, err
		}
		if sought(c, status, rosters[i]) {
			found = append(found, status)
		}
	}
	return cases.PageOf(found, paging, func(s hub.Status) int64 { return s.Recording })
}

// liveFor returns the matches of the game asked for, or of all, that the caller may watch.
func (s *server) liveFor(c *gin.Context) ([]live.Match, error) {
	matches, err := s.live.Matches(c.Request.Context())
	if err != nil {
		return nil, err
	}
	hidden := map[string]bool{}
	for _, m := range matches {
		if _, known := hidden[m.Game]; known {
			continue
		}
		settings, err := s.Store.Settings(c.Request.Context(), m.Game)
		if err != nil {
			return nil, err
		}
		hidden[m.Game] = settings.Blinds(string(caller(c).Role)) || m.Game != cmp.Or(c.Query("game"), m.Game)
	}
	return slices.DeleteFunc(matches, func(m live.Match) bool { return hidden[m.Game] }), nil
}

// sought reports whether a match answers the request's search. A spectator
// cannot search by account, which would tell them whose it is.
func sought(c *gin.Context, status hub.Status, roster live.Roster) bool {
	q := strings.TrimSpace(c.Query("q"))
	named := func(name string) bool { return strings.Contains(strings.ToLower(name), strings.ToLower(q)) }
	return strings.HasPrefix(status.Match, q) || slices.ContainsFunc(status.Players, named) ||
		caller(c).May(reviewers) && slices.ContainsFunc(roster.Players, func(p frames.Seat) bool { return p.ID == q })
}
