package api

import (
	"github.com/gin-gonic/gin"

	"github.com/hindsight-anticheat/hindsight/cases"
)

func (s *server) listReplays(c *gin.Context) (any, error) {
	paging, err := readPaging(c)
	if err != nil {
		return nil, err
	}
	return s.Store.Replays(c.Request.Context(), cases.Status(c.Query("status")), paging)
}

func (s *server) retryReplay(c *gin.Context) (any, error) {
	return s.Store.Retry(c.Request.Context(), param(c, "sha256"), caller(c).ID)
}

func (s *server) listCases(c *gin.Context) (any, error) {
	paging, err := readPaging(c)
	if err != nil {
		return nil, err
	}
	return s.Store.Cases(c.Request.Context(), cases.State(c.Query("state")), paging)
}

func (s *server) getCase(c *gin.Context) (any, error) {
	return s.Store.File(c.Request.Context(), param(c, "id"))
}

func (s *server) vote(c *gin.Context) (any, error) {
	var ballot cases.Ballot
	if err := readJSON(c, &ballot); err != nil {
		return nil, err
	}
	return s.Store.Vote(c.Request.Context(), param(c, "id"), caller(c).ID, ballot)
}

func (s *server) getPlayer(c *gin.Context) (any, error) {
	return s.Store.Standing(c.Request.Context(), param(c, "game"), param(c, "id"), c.Query("match"))
}
