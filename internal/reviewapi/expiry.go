package reviewapi

import (
	"context"
	"log/slog"
	"time"

	"github.com/hindsight-anticheat/hindsight/internal/cases"
)

// expireCases closes weak, old cases now and every hour, until ctx ends.
func expireCases(ctx context.Context, store *cases.Store, log *slog.Logger) {
	for {
		switch expired, err := store.Expire(ctx); {
		case err != nil && ctx.Err() == nil:
			log.Warn("expiry stopped and will run again in an hour", "error", err)
		case expired > 0:
			log.Info("cases expired", "count", expired)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(time.Hour):
		}
	}
}
