// Detector is a studio's own analyzer: Hindsight's detectors, and one more. It
// runs in place of the analyzer service, and reads the same variables.
package main

import (
	"context"
	"errors"
	"log"
	"os"
	"os/signal"
	"syscall"

	"github.com/hindsight-anticheat/hindsight/analyzer"
	"github.com/hindsight-anticheat/hindsight/analyzer/worker"
	"github.com/hindsight-anticheat/hindsight/detectors"
)

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()

	databaseURL, natsURL := os.Getenv("HINDSIGHT_DATABASE_URL"), os.Getenv("HINDSIGHT_NATS")
	if databaseURL == "" || natsURL == "" {
		return errors.New("set HINDSIGHT_DATABASE_URL and HINDSIGHT_NATS")
	}
	a, err := analyzer.New(analyzer.Options{Maps: os.Getenv("HINDSIGHT_MAPS"), Detectors: []*detectors.Detector{spinBot}})
	if err != nil {
		return err
	}
	database, err := worker.OpenDatabase(ctx, databaseURL)
	if err != nil {
		return err
	}
	defer database.Close()
	archive, err := worker.OpenArchive(ctx, os.Getenv("HINDSIGHT_EVIDENCE_URL"))
	if err != nil {
		return err
	}
	nc, err := worker.Connect(natsURL)
	if err != nil {
		return err
	}
	defer nc.Close()
	return worker.Run(ctx, worker.Config{Analyzer: a, Database: database, Archive: archive, NATS: nc})
}
