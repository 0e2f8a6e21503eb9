// Recorder stands in for a game server written in Go. It records a duel, in which
// one player has an aimbot, as a state replay, and publishes it.
//
//	export NATS_URL=$(jq -r .nats DIR/endpoints.json)
//	go run ./examples/recorder duel.hsr
package main

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/replay"
)

func main() {
	if err := run(context.Background()); err != nil {
		fmt.Fprintln(os.Stderr, "recorder:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context) error {
	if len(os.Args) != 2 || os.Getenv("NATS_URL") == "" {
		return errors.New("set NATS_URL, and name the file to record to")
	}
	file, err := os.Create(os.Args[1])
	if err != nil {
		return err
	}
	defer file.Close()
	if err := record(file); err != nil {
		return err
	}
	if _, err := file.Seek(0, io.SeekStart); err != nil {
		return err
	}
	return publish(ctx, file)
}

func record(file *os.File) error {
	recorder, err := replay.NewRecorder(file, replay.Header{
		Mode: replay.StateOnly, MatchID: rand.Text(), Game: "mygame", Map: "yard", TickRate: tickRate, StartedAt: time.Now(),
		Players: []replay.Player{{ID: "76561198000000003", Team: "red"}, {ID: "76561198000000004", Team: "blue"}},
	}, replay.Options{Wait: true}) // a real server runs in real time, and must not wait
	if err != nil {
		return err
	}
	var seen replay.Observation
	for tick := 0; tick < matchTicks && err == nil; tick++ {
		seen.Reset()
		play(tick, &seen)
		err = recorder.Record(nil, &seen)
	}
	return errors.Join(err, recorder.Close())
}

func publish(ctx context.Context, file *os.File) error {
	nc, err := nats.Connect(os.Getenv("NATS_URL"))
	if err != nil {
		return err
	}
	defer nc.Close()
	receipt, err := client.Publish(ctx, nc, file.Name(), file)
	if err != nil {
		return err // keep the file, and publish it again later
	}
	fmt.Println(receipt.SHA256)
	return nil
}
