package api

import (
	"errors"
	"net/http"
	"slices"
	"strconv"

	"github.com/gin-gonic/gin"

	"github.com/hindsight-anticheat/hindsight/internal/auth"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/live"
)

func (s *server) linkRoutes() []route {
	return []route{
		{"GET /link", guests, func(c *gin.Context) { c.JSON(http.StatusOK, caller(c).Pass) }},
		{"GET /links", administrators, s.answer(http.StatusOK, s.listLinks)},
		{"POST /links", administrators, s.answer(http.StatusCreated, s.issueLink)},
		{"DELETE /links/:id", administrators, s.handle(s.revokeLink)},
	}
}

func (s *server) listLinks(c *gin.Context) (any, error) {
	paging, err := readPaging(c)
	if err != nil {
		return nil, err
	}
	links, err := s.accounts.MatchLinks(c.Request.Context())
	if err != nil {
		return nil, err
	}
	game, match := c.Query("game"), c.Query("match")
	links = slices.DeleteFunc(links, func(l auth.MatchLink) bool { return game != "" && l.Game != game || match != "" && l.Match != match })
	return cases.PageOf(links, paging, func(l auth.MatchLink) int64 { return l.ID })
}

func (s *server) issueLink(c *gin.Context) (any, error) {
	ctx := c.Request.Context()
	var request auth.LinkRequest
	if err := readJSON(c, &request); err != nil {
		return nil, err
	}
	_, err := s.findLive(ctx, request.Game, request.Match)
	if errors.Is(err, live.ErrNotFound) {
		_, err = s.Store.Views(ctx, request.Game, request.Match)
	}
	if errors.Is(err, cases.ErrNotFound) {
		return nil, newProblem(http.StatusNotFound, "no match %.64q of %.64q is live or has been analysed", request.Match, request.Game)
	} else if err != nil {
		return nil, err
	}
	return s.accounts.IssueMatchLink(ctx, caller(c), request)
}

func (s *server) revokeLink(c *gin.Context) error {
	id, _ := strconv.ParseInt(c.Param("id"), 10, 64) // what is no number is not found
	c.Status(http.StatusNoContent)                   // an error replaces it
	return s.accounts.RevokeMatchLink(c.Request.Context(), caller(c), id)
}
