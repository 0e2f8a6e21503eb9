package worker_test

import (
	"context"
	"errors"
	"log"
	"os"
	"os/signal"

	"github.com/hindsight-anticheat/hindsight/analyzer"
	"github.com/hindsight-anticheat/hindsight/analyzer/worker"
)

// A studio's own analyzer, which works until it is interrupted. Its detectors and
// simulations go into the analyzer's options.
func Example() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()

	a, analyzerErr := analyzer.New(analyzer.Options{Maps: "maps"})
	database, databaseErr := worker.OpenDatabase(ctx, os.Getenv("HINDSIGHT_DATABASE_URL"))
	nc, natsErr := worker.Connect(os.Getenv("HINDSIGHT_NATS"))
	if err := errors.Join(analyzerErr, databaseErr, natsErr); err != nil {
		log.Print(err)
		return
	}
	defer database.Close()
	defer nc.Close()

	if err := worker.Run(ctx, worker.Config{Analyzer: a, Database: database, NATS: nc}); err != nil {
		log.Print(err)
	}
}
