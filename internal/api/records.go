package api

import (
	"net/http"

	"github.com/gin-gonic/gin"

	"github.com/hindsight-anticheat/hindsight/internal/auth"
)

func (s *server) recordRoutes() []route {
	return []route{
		{"GET /players/:game/:id", or(seniors, auth.ReadStanding), s.answer(http.StatusOK, s.getPlayer)},
	}
}

func (s *server) getPlayer(c *gin.Context) (any, error) {
	return s.Store.Standing(c.Request.Context(), param(c, "game"), param(c, "id"), c.Query("match"))
}
