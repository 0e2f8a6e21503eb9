package api

import (
	"encoding/json"
	"net/http"

	"github.com/gin-gonic/gin"

	"github.com/hindsight-anticheat/hindsight/internal/cases"
)

// gameRoutes are those that set how games are reviewed, and test the reviewers.
func (s *server) gameRoutes() []route {
	return []route{
		{"GET /games", reviewers, s.answer(http.StatusOK, s.listGames)},
		{"GET /games/:game/settings", seniors, s.answer(http.StatusOK, s.getSettings)},
		{"PATCH /games/:game/settings", administrators, s.answer(http.StatusOK, s.changeSettings)},
		{"GET /known-answers", administrators, s.answer(http.StatusOK, s.listKnownAnswers)},
		{"PUT /known-answers/:id", administrators, s.carryOut(s.addKnownAnswer)},
		{"DELETE /known-answers/:id", administrators, s.carryOut(s.removeKnownAnswer)},
		{"GET /accuracy", administrators, s.answer(http.StatusOK, s.listAccuracy)},
	}
}

func (s *server) listGames(c *gin.Context) (any, error) {
	type game struct {
		Name  string `json:"name"`
		Blind bool   `json:"blind"`
	}
	names, err := s.Store.Games(c.Request.Context())
	if err != nil {
		return nil, err
	}
	games := make([]game, len(names))
	for i, name := range names {
		settings, err := s.Store.Settings(c.Request.Context(), name)
		if err != nil {
			return nil, err
		}
		games[i] = game{name, settings.Blinds(string(caller(c).Role))}
	}
	return cases.Page[game]{Items: games}, nil
}

func (s *server) getSettings(c *gin.Context) (any, error) {
	return s.Store.Settings(c.Request.Context(), param(c, "game"))
}

func (s *server) changeSettings(c *gin.Context) (any, error) {
	var patch json.RawMessage
	if err := readJSON(c, &patch); err != nil {
		return nil, err
	}
	apply := func(settings *cases.Settings) error { return decodeJSON(patch, settings) }
	return s.Store.ChangeSettings(c.Request.Context(), param(c, "game"), caller(c).ID, apply)
}

func (s *server) listKnownAnswers(c *gin.Context) (any, error) {
	paging, err := readPaging(c)
	if err != nil {
		return nil, err
	}
	return s.Store.KnownAnswers(c.Request.Context(), paging)
}

func (s *server) addKnownAnswer(c *gin.Context) error {
	return s.Store.AddKnownAnswer(c.Request.Context(), param(c, "id"), caller(c).ID)
}

func (s *server) removeKnownAnswer(c *gin.Context) error {
	return s.Store.RemoveKnownAnswer(c.Request.Context(), param(c, "id"), caller(c).ID)
}

func (s *server) listAccuracy(c *gin.Context) (any, error) {
	paging, err := readPaging(c)
	if err != nil {
		return nil, err
	}
	return s.Store.Accuracies(c.Request.Context(), paging)
}
