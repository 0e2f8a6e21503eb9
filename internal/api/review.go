package api

import (
	"net/http"

	"github.com/gin-gonic/gin"

	"github.com/hindsight-anticheat/hindsight/cases"
)

func (s *server) reviewRoutes() []route {
	return []route{
		{"GET /cases", reviewers, s.answer(http.StatusOK, s.listCases)},
		{"GET /cases/:id", reviewers, s.answer(http.StatusOK, s.getCase)},
		{"POST /cases/:id/votes", reviewers, s.answer(http.StatusCreated, s.vote)},
	}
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
