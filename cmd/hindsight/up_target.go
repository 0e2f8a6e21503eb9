package main

import (
	"github.com/spf13/cobra"

	"github.com/hindsight-anticheat/hindsight/internal/stack"
)

// target is the Hindsight that a command talks to: a local up, or any NATS.
type target struct {
	folder, natsURL string
}

func (t *target) addFlags(cmd *cobra.Command) {
	cmd.Flags().StringVar(&t.folder, "data", stack.DefaultFolder(), "data `folder` of a running 'hindsight up'")
	cmd.Flags().StringVar(&t.natsURL, "nats", "", "NATS `URL` to use instead")
}

func (t *target) endpoints() (stack.Endpoints, error) {
	if t.natsURL != "" {
		return stack.Endpoints{NATS: t.natsURL, NATSVerdicts: t.natsURL}, nil
	}
	return stack.ReadEndpoints(t.folder)
}
