package api

import (
	"net/http"

	"github.com/gin-gonic/gin"

	"github.com/hindsight-anticheat/hindsight/cases"
)

func (s *server) replayRoutes() []route {
	return []route{
		{"GET /replays", seniors, s.answer(http.StatusOK, s.listReplays)},
		{"POST /replays/:sha256/retry", seniors, s.answer(http.StatusAccepted, s.retryReplay)},
	}
}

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
