package webhook

import (
	"cmp"
	"context"
	"crypto/ed25519"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"sync"
	"time"
)

// storeWait bounds one call to Postgres.
const storeWait = 10 * time.Second

// A Sender posts what is owed to webhooks. Any number may run against one
// database. Each endpoint gets one request at a time, and waits for no other.
type Sender struct {
	Store *Store
	// Key signs verdicts, as on NATS.
	Key ed25519.PrivateKey
	// PublicURL is where notices link to. Without it they have no link.
	PublicURL string
	Log       *slog.Logger
	// Poll is the pause between looks for work. The default is one second.
	Poll time.Duration
	// Timeout bounds a request and its answer. The default is 15 seconds.
	Timeout time.Duration
	// Backoff is the pause after a first failure, which then doubles. The
	// default is five seconds.
	Backoff time.Duration

	client *http.Client
}

// Run sends until ctx ends. Trouble with Postgres is logged and waited out.
func (s Sender) Run(ctx context.Context) {
	s.Poll, s.Timeout, s.Backoff = cmp.Or(s.Poll, time.Second), cmp.Or(s.Timeout, 15*time.Second), cmp.Or(s.Backoff, 5*time.Second)
	s.client = newClient(s.Store.allowed, s.Timeout)
	defer s.client.CloseIdleConnections()
	var posts sync.WaitGroup
	defer posts.Wait()

	freed := make(chan struct{}, 1)
	tidy := time.NewTimer(0)
	for {
		jobs, err := s.claim(ctx)
		for _, j := range jobs {
			posts.Go(func() {
				s.deliver(ctx, j)
				select {
				case freed <- struct{}{}:
				default:
				}
			})
		}
		s.warn(ctx, "looking for deliveries", err)
		select {
		case <-ctx.Done():
			return
		case <-tidy.C:
			s.warn(ctx, "tidying the delivery log", s.Store.tidy(ctx))
			tidy.Reset(time.Hour)
		case <-freed:
		case <-time.After(s.Poll):
		}
	}
}

// claim is not cut short by a stop, which could leave a lease that nobody knows of.
func (s *Sender) claim(ctx context.Context) ([]job, error) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), storeWait)
	defer cancel()
	return s.Store.claim(ctx, s.Timeout+3*storeWait)
}

func (s *Sender) warn(ctx context.Context, doing string, err error) {
	if err != nil && ctx.Err() == nil {
		s.Log.Warn("trouble "+doing, "error", err)
	}
}

// deliver makes an attempt and records it. If the record is lost, the lease
// runs out and the message goes again.
func (s *Sender) deliver(ctx context.Context, j job) {
	var o outcome
	erased := j.Kind == verdictKind && j.Body == nil
	if erased {
		o.Attempt = Attempt{At: time.Now().UTC(), Error: "not sent: the player was erased"}
	} else {
		o = s.post(ctx, j)
	}

	parting, cancel := context.WithTimeout(context.WithoutCancel(ctx), storeWait)
	defer cancel()
	if ctx.Err() != nil && o.Status == 0 {
		_ = s.Store.release(parting, j) // the endpoint is not to blame for a stop
		return
	}
	next := sequel{state: Failed}
	if !erased {
		next = s.judge(j, o)
	}
	if next.state != Delivered {
		s.Log.Warn("a delivery failed", "webhook", j.Webhook, "delivery", j.ID, "status", o.Status, "error", o.Error, "disabled", next.disable)
	}
	s.warn(ctx, "recording a delivery", s.Store.settle(parting, j, o.Attempt, next))
}

// A sequel is what follows from an attempt.
type sequel struct {
	state State
	// retry is the wait of this message, and rest that of the whole endpoint.
	retry, rest time.Duration
	disable     bool
}

// judge never gives up on a verdict, since it may be the one that lifts a ban.
func (s *Sender) judge(j job, o outcome) sequel {
	if o.Status/100 == 2 {
		return sequel{state: Delivered, rest: o.pause}
	}
	next := sequel{state: Pending, rest: o.pause, retry: max(o.pause, backoff(s.Backoff, j.Failures))}
	switch {
	// Discord blocks those who keep calling a webhook that it has deleted.
	case o.Status == http.StatusGone, j.Format == Discord && (o.Status == http.StatusNotFound || o.Status == http.StatusUnauthorized):
		next.disable = true
	// These speak of the endpoint, and not of this message.
	case o.Status == 0, o.Status == http.StatusTooManyRequests, o.Status >= http.StatusBadGateway:
		next.rest = cmp.Or(o.pause, s.Backoff)
	}
	if j.Kind == testKind {
		next.state = Failed
	}
	return next
}

// backoff doubles with each earlier failure, less up to a fifth at random, so
// that what failed together does not come back together.
func backoff(first time.Duration, failures int) time.Duration {
	pause := min(first<<min(failures, 20), longestPause)
	return pause - rand.N(pause/5+1)
}
