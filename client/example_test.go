package client_test

import (
	"context"
	"crypto/ed25519"
	"fmt"
	"log"
	"os"

	"github.com/nats-io/nats.go"

	"github.com/hindsight-anticheat/hindsight/client"
)

// A game backend publishes each match once it has ended.
func ExamplePublish() {
	nc, err := nats.Connect(os.Getenv("HINDSIGHT_NATS"))
	if err != nil {
		log.Fatal(err)
	}
	defer nc.Close()
	file, err := os.Open("match.hsr")
	if err != nil {
		log.Print(err)
		return
	}
	defer file.Close()

	receipt, err := client.Publish(context.Background(), nc, "match.hsr", file)
	if err != nil {
		log.Print("keep the file, and publish it again: ", err)
		return
	}
	fmt.Println("stored as", receipt.SHA256)
}

// A ban service gets each verdict in order, and at least once.
func ExampleVerdicts_Consume() {
	key, err := client.ParseKey(os.Getenv("HINDSIGHT_VERDICT_KEY"))
	if err != nil {
		log.Fatal(err)
	}
	nc, err := nats.Connect(os.Getenv("HINDSIGHT_NATS"), nats.MaxReconnects(-1))
	if err != nil {
		log.Fatal(err)
	}
	defer nc.Close()

	verdicts := client.Verdicts{Conn: nc, Keys: []ed25519.PublicKey{key}}
	log.Print(verdicts.Consume(context.Background(), "bans", func(_ context.Context, m client.Message) error {
		if m.Data.Effect != client.EffectNone {
			fmt.Println(m.Data.Game, m.Data.PlayerID, "is banned:", m.Data.PlayerConvicted)
		}
		return nil
	}))
}

// The receiver of a webhook checks the signature before it reads the body.
func ExampleVerify() {
	public, private, err := ed25519.GenerateKey(nil)
	if err != nil {
		log.Fatal(err)
	}
	header := client.Sign(private, []byte(`{"verdict": "legitimate"}`))

	fmt.Println(client.Verify(header, []byte(`{"verdict": "legitimate"}`), public) == nil)
	fmt.Println(client.Verify(header, []byte(`{"verdict": "cheating"}`), public) == nil)
	// Output:
	// true
	// false
}
