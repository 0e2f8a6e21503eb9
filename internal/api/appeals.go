package api

import (
	"net/http"

	"github.com/gin-gonic/gin"

	"github.com/hindsight-anticheat/hindsight/internal/auth"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
)

func (s *server) appealRoutes() []route {
	return []route{
		{"POST /cases/:id/appeals", or(seniors, auth.FileAppeals), s.answer(http.StatusCreated, s.fileAppeal)},
		{"GET /appeals", seniors, s.answer(http.StatusOK, s.listAppeals)},
		{"GET /appeals/:id", or(seniors, auth.FileAppeals), s.answer(http.StatusOK, s.getAppeal)},
		{"POST /appeals/:id/decision", seniors, s.answer(http.StatusOK, s.decideAppeal)},
		{"POST /cases/:id/overturn", seniors, s.answer(http.StatusCreated, s.overturn)},
		{"POST /overturns", seniors, s.answer(http.StatusOK, s.overturnInBulk)},
	}
}

func (s *server) fileAppeal(c *gin.Context) (any, error) {
	var appeal struct {
		Statement string `json:"statement"`
	}
	if err := readJSON(c, &appeal); err != nil {
		return nil, err
	}
	return s.Store.FileAppeal(c.Request.Context(), param(c, "id"), caller(c).ID, appeal.Statement)
}

func (s *server) listAppeals(c *gin.Context) (any, error) {
	paging, err := readPaging(c)
	if err != nil {
		return nil, err
	}
	return s.Store.Appeals(c.Request.Context(), caller(c).ID, cases.AppealState(c.Query("state")), paging)
}

func (s *server) getAppeal(c *gin.Context) (any, error) {
	return s.Store.Appeal(c.Request.Context(), param(c, "id"), caller(c).ID)
}

func (s *server) decideAppeal(c *gin.Context) (any, error) {
	var body struct {
		Decision cases.AppealState `json:"decision"`
		Note     string            `json:"note"`
	}
	if err := readJSON(c, &body); err != nil {
		return nil, err
	}
	return s.Store.DecideAppeal(c.Request.Context(), param(c, "id"), caller(c).ID, body.Decision, body.Note)
}

func (s *server) overturn(c *gin.Context) (any, error) {
	var why reason
	if err := readJSON(c, &why); err != nil {
		return nil, err
	}
	return s.Store.Overturn(c.Request.Context(), param(c, "id"), caller(c).ID, why.Note)
}

func (s *server) overturnInBulk(c *gin.Context) (any, error) {
	var body struct {
		cases.Recall
		reason
		DryRun *bool `json:"dry_run"`
	}
	switch err := readJSON(c, &body); {
	case err != nil:
		return nil, err
	case body.DryRun == nil:
		return nil, newProblem(http.StatusUnprocessableEntity, "dry_run must be given: true to count, false to overturn")
	case *body.DryRun:
		return s.Store.CountRecall(c.Request.Context(), caller(c).ID, body.Recall)
	}
	return s.Store.Recall(c.Request.Context(), caller(c).ID, body.Recall, body.Note)
}
