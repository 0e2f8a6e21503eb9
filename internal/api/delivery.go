package api

import (
	"encoding/json"
	"net/http"
	"strconv"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/internal/auth"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/webhook"
)

func (s *server) deliveryRoutes() []route {
	return []route{
		{"GET /verdicts", or(seniors, auth.ReadVerdicts), s.answer(http.StatusOK, s.listEvents)},
		{"GET /webhooks", administrators, s.answer(http.StatusOK, s.listWebhooks)},
		{"POST /webhooks", administrators, s.answer(http.StatusCreated, s.createWebhook)},
		{"GET /webhooks/:id", administrators, s.answer(http.StatusOK, s.getWebhook)},
		{"PATCH /webhooks/:id", administrators, s.answer(http.StatusOK, s.changeWebhook)},
		{"DELETE /webhooks/:id", administrators, s.handle(s.deleteWebhook)},
		{"POST /webhooks/:id/secret", administrators, s.answer(http.StatusOK, s.rotateWebhookSecret)},
		{"POST /webhooks/:id/test", administrators, s.answer(http.StatusAccepted, s.testWebhook)},
		{"POST /webhooks/:id/redeliver", administrators, s.answer(http.StatusAccepted, s.redeliverSince)},
		{"GET /webhooks/:id/deliveries", administrators, s.answer(http.StatusOK, s.listDeliveries)},
		{"POST /webhooks/:id/deliveries/:delivery/redeliver", administrators, s.answer(http.StatusAccepted, s.redeliver)},
	}
}

// A signedEvent has its event twice: to read, and as the text that was signed.
type signedEvent struct {
	Event     json.RawMessage `json:"event"`
	Body      string          `json:"body"`
	Signature string          `json:"signature"`
}

func (s *server) listEvents(c *gin.Context) (any, error) {
	paging, err := readPaging(c)
	if err != nil {
		return nil, err
	}
	page, err := s.Store.Events(c.Request.Context(), c.Query("game"), paging)
	if err != nil {
		return nil, err
	}
	items, cursor := make([]signedEvent, len(page.Items)), paging.Cursor
	for i, m := range page.Items {
		items[i], cursor = signedEvent{m.Body, string(m.Body), client.Sign(s.SigningKey, m.Body)}, m.ID
	}
	return gin.H{"items": items, "next": page.Next, "cursor": cursor}, nil
}

func (s *server) webhooks() *webhook.Store {
	return webhook.NewStore(s.Store.Pool(), s.WebhookNetworks)
}

func (s *server) listWebhooks(c *gin.Context) (any, error) {
	all, err := s.webhooks().List(c.Request.Context())
	return cases.Page[webhook.Webhook]{Items: all}, err
}

func (s *server) createWebhook(c *gin.Context) (any, error) {
	var draft webhook.Draft
	if err := readJSON(c, &draft); err != nil {
		return nil, err
	}
	return s.webhooks().Create(c.Request.Context(), draft, caller(c).ID)
}

func (s *server) getWebhook(c *gin.Context) (any, error) {
	return s.webhooks().Get(c.Request.Context(), param(c, "id"))
}

func (s *server) changeWebhook(c *gin.Context) (any, error) {
	var change webhook.Change
	if err := readJSON(c, &change); err != nil {
		return nil, err
	}
	return s.webhooks().Update(c.Request.Context(), param(c, "id"), change, caller(c).ID)
}

func (s *server) deleteWebhook(c *gin.Context) error {
	if err := s.webhooks().Delete(c.Request.Context(), param(c, "id"), caller(c).ID); err != nil {
		return err
	}
	c.Status(http.StatusNoContent)
	return nil
}

func (s *server) rotateWebhookSecret(c *gin.Context) (any, error) {
	return s.webhooks().RotateSecret(c.Request.Context(), param(c, "id"), caller(c).ID)
}

func (s *server) testWebhook(c *gin.Context) (any, error) {
	return s.webhooks().Test(c.Request.Context(), param(c, "id"), caller(c).ID)
}

func (s *server) listDeliveries(c *gin.Context) (any, error) {
	paging, err := readPaging(c)
	if err != nil {
		return nil, err
	}
	return s.webhooks().Deliveries(c.Request.Context(), param(c, "id"), webhook.State(c.Query("state")), paging)
}

func (s *server) redeliver(c *gin.Context) (any, error) {
	delivery, _ := strconv.ParseInt(param(c, "delivery"), 10, 64) // what is no number finds no delivery
	return s.webhooks().Redeliver(c.Request.Context(), param(c, "id"), delivery, caller(c).ID)
}

func (s *server) redeliverSince(c *gin.Context) (any, error) {
	var body struct {
		Since string `json:"since"`
	}
	if err := readJSON(c, &body); err != nil {
		return nil, err
	}
	since, err := time.Parse(time.RFC3339, body.Since)
	if err != nil {
		return nil, newProblem(http.StatusUnprocessableEntity, "since must be a time such as 2030-01-31T00:00:00Z")
	}
	queued, err := s.webhooks().RedeliverSince(c.Request.Context(), param(c, "id"), since, caller(c).ID)
	return gin.H{"queued": queued}, err
}
