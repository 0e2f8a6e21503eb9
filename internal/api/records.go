package api

import (
	"net/http"
	"strings"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/hindsight-anticheat/hindsight/internal/auth"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
)

func (s *server) recordRoutes() []route {
	unblinded := func(h func(*gin.Context) (any, error)) gin.HandlerFunc {
		return s.answer(http.StatusOK, s.unblinded(h))
	}
	return []route{
		{"GET /players", reviewers, unblinded(paged(s.players))},
		{"GET /players/:game/:id", or(reviewers, auth.ReadStanding), unblinded(s.getPlayer)},
		{"GET /players/:game/:id/matches", reviewers, unblinded(paged(s.playedMatches))},
		{"GET /players/:game/:id/cases", reviewers, unblinded(paged(s.caseHistory))},
		{"GET /players/:game/:id/verdicts", reviewers, unblinded(paged(s.verdictHistory))},
		{"POST /players/:game/:id/erasure", or(administrators, auth.ErasePlayers), s.lengthy(s.answer(http.StatusOK, s.erasePlayer))},
		{"GET /matches", reviewers, unblinded(paged(s.matches))},
		{"GET /matches/:game/:id", reviewers, unblinded(s.getMatch)},
		{"GET /statistics", seniors, s.answer(http.StatusOK, s.getStatistics)},
		{"GET /audit", administrators, s.answer(http.StatusOK, paged(s.auditLog))},

		{"GET /players/:game/:id/matches.csv", seniors, export(s, "matches", s.playedMatches, matchColumns)},
		{"GET /exports/cases.csv", seniors, export(s, "cases", s.caseHistory, caseColumns)},
		{"GET /exports/verdicts.csv", seniors, export(s, "verdicts", s.verdictHistory, verdictColumns)},
		{"GET /exports/labels.csv", seniors, export(s, "labels", s.labels, labelColumns)},
		{"GET /exports/audit.csv", administrators, export(s, "audit", s.auditLog, auditColumns)},
	}
}

// unblinded is h behind [server.checkUnblinded].
func (s *server) unblinded(h func(*gin.Context) (any, error)) func(*gin.Context) (any, error) {
	return func(c *gin.Context) (any, error) {
		if err := s.checkUnblinded(c); err != nil {
			return nil, err
		}
		return h(c)
	}
}

// checkUnblinded keeps a reviewer to the games that are not reviewed blind. It
// looks nothing else up, so a refusal does not tell who has played.
func (s *server) checkUnblinded(c *gin.Context) error {
	if caller(c).Role != auth.Reviewer {
		return nil
	}
	game := gameAsked(c)
	if game == "" {
		return newProblem(http.StatusForbidden, "looking through every game needs a senior; name one that is not reviewed blind")
	}
	settings, err := s.Store.Settings(c.Request.Context(), game)
	if err == nil && settings.Blinds(string(auth.Reviewer)) {
		return newProblem(http.StatusForbidden, "%.64q is reviewed blind, so its players and matches need a senior", game)
	}
	return err
}

// A list reads one page of what a request asks for, within the request's period.
type list[T any] func(*gin.Context, cases.Period, cases.Paging) (cases.Page[T], error)

// paged answers with the page that the request picks.
func paged[T any](read list[T]) func(*gin.Context) (any, error) {
	return func(c *gin.Context) (any, error) {
		period, err := readPeriod(c)
		if err != nil {
			return nil, err
		}
		paging, err := readPaging(c)
		if err != nil {
			return nil, err
		}
		return read(c, period, paging)
	}
}

func readPeriod(c *gin.Context) (period cases.Period, err error) {
	if period.From, err = readTime(c, "from"); err == nil {
		period.To, err = readTime(c, "to")
	}
	return period, err
}

func readTime(c *gin.Context, name string) (time.Time, error) {
	// The plus sign of an offset arrives as a space unless it was escaped.
	text := strings.ReplaceAll(strings.TrimSpace(c.Query(name)), " ", "+")
	if text == "" {
		return time.Time{}, nil
	}
	for _, layout := range []string{time.RFC3339, time.DateOnly} {
		if t, err := time.Parse(layout, text); err == nil && t.Year() >= 1000 && t.Year() < 9999 {
			return t, nil
		}
	}
	return time.Time{}, newProblem(http.StatusBadRequest, "%s must be a date like 2025-03-01 or a time like 2025-03-01T20:00:00Z, not %.40q", name, c.Query(name))
}

// gameAsked is the game in the path or, where the route has none, in the query.
func gameAsked(c *gin.Context) string {
	if _, inPath := c.Params.Get("game"); inPath {
		return param(c, "game")
	}
	return c.Query("game")
}

// playerAsked takes the id from the query where the path has "-" in its place:
// a browser cannot send "." or ".." in a path, however they are escaped.
func playerAsked(c *gin.Context) cases.PlayerRef {
	id := param(c, "id")
	if id == "-" {
		id = c.DefaultQuery("id", id)
	}
	return cases.PlayerRef{Game: gameAsked(c), ID: id, Match: c.Query("match")}
}

func (s *server) players(c *gin.Context, _ cases.Period, paging cases.Paging) (cases.Page[cases.Standing], error) {
	return s.Store.Players(c.Request.Context(), gameAsked(c), c.Query("q"), paging)
}

func (s *server) getPlayer(c *gin.Context) (any, error) {
	who := playerAsked(c)
	return s.Store.Standing(c.Request.Context(), who.Game, who.ID, who.Match)
}

func (s *server) playedMatches(c *gin.Context, period cases.Period, paging cases.Paging) (cases.Page[cases.PlayedMatch], error) {
	return s.Store.PlayedMatches(c.Request.Context(), playerAsked(c), period, paging)
}

func historyAsked(c *gin.Context, period cases.Period) cases.HistoryFilter {
	return cases.HistoryFilter{Who: playerAsked(c), State: cases.State(c.Query("state")), Period: period}
}

func (s *server) caseHistory(c *gin.Context, period cases.Period, paging cases.Paging) (cases.Page[cases.CaseRecord], error) {
	return s.Store.CaseHistory(c.Request.Context(), historyAsked(c, period), paging)
}

func (s *server) verdictHistory(c *gin.Context, period cases.Period, paging cases.Paging) (cases.Page[cases.VerdictRecord], error) {
	return s.Store.VerdictHistory(c.Request.Context(), historyAsked(c, period), paging)
}

func (s *server) labels(c *gin.Context, period cases.Period, paging cases.Paging) (cases.Page[cases.Label], error) {
	return s.Store.Labels(c.Request.Context(), gameAsked(c), period, paging)
}

func (s *server) erasePlayer(c *gin.Context) (any, error) {
	var body struct {
		Force bool `json:"force"`
	}
	if c.Request.ContentLength != 0 {
		if err := readJSON(c, &body); err != nil {
			return nil, err
		}
	}
	return s.Store.Erase(c.Request.Context(), playerAsked(c), caller(c).ID, body.Force)
}

func (s *server) matches(c *gin.Context, period cases.Period, paging cases.Paging) (cases.Page[cases.MatchSummary], error) {
	flagged, err := readSwitch(c, "flagged")
	if err != nil {
		return cases.Page[cases.MatchSummary]{}, err
	}
	filter := cases.MatchFilter{Game: gameAsked(c), Map: c.Query("map"), Search: c.Query("q"), Flagged: flagged, Period: period}
	return s.Store.Matches(c.Request.Context(), filter, paging)
}

func (s *server) getMatch(c *gin.Context) (any, error) {
	return s.Store.MatchReport(c.Request.Context(), gameAsked(c), param(c, "id"))
}

func (s *server) getStatistics(c *gin.Context) (any, error) {
	period, err := readPeriod(c)
	if err != nil {
		return nil, err
	}
	return s.Store.Statistics(c.Request.Context(), gameAsked(c), period)
}

func (s *server) auditLog(c *gin.Context, period cases.Period, paging cases.Paging) (cases.Page[cases.AuditEntry], error) {
	filter := cases.AuditFilter{Actor: c.Query("actor"), Action: c.Query("action"), Subject: c.Query("subject"), Period: period}
	page, err := s.Store.Audit(c.Request.Context(), filter, paging)
	if err != nil {
		return page, err
	}
	return released(c.Request.Context(), s, page, func(e cases.AuditEntry) string { return e.Subject })
}
