package api

import (
	"net/http"
	"slices"

	"github.com/gin-gonic/gin"

	"github.com/hindsight-anticheat/hindsight/internal/auth"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
)

func (s *server) reviewRoutes() []route {
	return slices.Concat(s.appealRoutes(), s.gameRoutes(), []route{
		{"GET /cases", reviewers, s.answer(http.StatusOK, s.listCases)},
		{"POST /cases", seniors, s.answer(http.StatusCreated, s.openCase)},
		{"POST /cases/next", reviewers, s.answer(http.StatusOK, s.nextCase)},
		{"GET /cases/:id", reviewers, s.answer(http.StatusOK, s.getCase)},
		{"POST /cases/:id/claim", reviewers, s.answer(http.StatusOK, s.claimCase)},
		{"DELETE /cases/:id/claim", reviewers, s.carryOut(s.releaseCase)},
		{"POST /cases/:id/votes", reviewers, s.answer(http.StatusCreated, s.vote)},
		{"POST /cases/:id/escalation", reviewers, s.carryOut(s.escalate)},
		{"POST /cases/:id/notes", reviewers, s.answer(http.StatusCreated, s.addNote)},
		{"POST /reports", or(seniors, auth.FileReports), s.answer(http.StatusAccepted, s.fileReport)},
	})
}

// carryOut adapts a handler that has nothing to say of its success.
func (s *server) carryOut(h func(*gin.Context) error) gin.HandlerFunc {
	return s.handle(func(c *gin.Context) error {
		c.Status(http.StatusNoContent)
		return h(c)
	})
}

// A reason is the body of a request that needs only a note.
type reason struct {
	Note string `json:"note"`
}

func (s *server) listCases(c *gin.Context) (any, error) {
	paging, err := readPaging(c)
	if err != nil {
		return nil, err
	}
	filter := cases.Filter{Game: c.Query("game"), Detector: c.Query("detector"), State: cases.State(c.Query("state")), Search: c.Query("q")}
	return s.Store.Queue(c.Request.Context(), caller(c).ID, filter, paging)
}

func (s *server) openCase(c *gin.Context) (any, error) {
	var referral cases.Referral
	if err := readJSON(c, &referral); err != nil {
		return nil, err
	}
	return s.Store.Refer(c.Request.Context(), caller(c).ID, referral)
}

func (s *server) nextCase(c *gin.Context) (any, error) {
	var wish struct {
		Game     string   `json:"game"`
		Detector string   `json:"detector"`
		Skip     []string `json:"skip"`
	}
	if c.Request.ContentLength != 0 {
		if err := readJSON(c, &wish); err != nil {
			return nil, err
		}
	}
	file, err := s.Store.Next(c.Request.Context(), caller(c).ID, cases.Filter{Game: wish.Game, Detector: wish.Detector}, wish.Skip)
	return gin.H{"case": file}, err
}

func (s *server) getCase(c *gin.Context) (any, error) {
	return s.Store.FileFor(c.Request.Context(), param(c, "id"), caller(c).ID)
}

func (s *server) claimCase(c *gin.Context) (any, error) {
	return s.Store.Claim(c.Request.Context(), param(c, "id"), caller(c).ID)
}

func (s *server) releaseCase(c *gin.Context) error {
	force, err := readSwitch(c, "force")
	if err != nil {
		return err
	}
	return s.Store.Release(c.Request.Context(), param(c, "id"), caller(c).ID, force)
}

func (s *server) vote(c *gin.Context) (any, error) {
	var ballot cases.Ballot
	if err := readJSON(c, &ballot); err != nil {
		return nil, err
	}
	return s.Store.Vote(c.Request.Context(), param(c, "id"), caller(c).ID, ballot)
}

func (s *server) escalate(c *gin.Context) error {
	var why reason
	if err := readJSON(c, &why); err != nil {
		return err
	}
	return s.Store.Escalate(c.Request.Context(), param(c, "id"), caller(c).ID, why.Note)
}

func (s *server) addNote(c *gin.Context) (any, error) {
	var note struct {
		Text string     `json:"text"`
		Pin  *cases.Pin `json:"pin"`
	}
	if err := readJSON(c, &note); err != nil {
		return nil, err
	}
	return s.Store.AddNote(c.Request.Context(), param(c, "id"), caller(c).ID, note.Text, note.Pin)
}

func (s *server) fileReport(c *gin.Context) (any, error) {
	var tip cases.Tip
	if err := readJSON(c, &tip); err != nil {
		return nil, err
	}
	isNew, err := s.Store.FileTip(c.Request.Context(), caller(c).ID, tip)
	return gin.H{"duplicate": !isNew}, err
}
