package main

import (
	"github.com/spf13/cobra"

	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/stack"
)

func restoredCommand() *cobra.Command {
	var folder, databaseURL string
	cmd := &cobra.Command{
		Use:   "restored",
		Short: "Make new verdicts count after Postgres was restored from a backup",
		Long: `A ban service ignores a verdict whose sequence has not risen, and a restore takes
sequences back. This puts every player's next one above any that was ever sent.
Run it before moderators rule again. Running it without need does no harm.`,
		Example: `  hindsight restored --data hindsight-data
  hindsight restored --database-url postgres://hindsight@db/hindsight`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if databaseURL == "" {
				endpoints, err := stack.ReadEndpoints(folder)
				if err != nil {
					return err
				}
				databaseURL = endpoints.Database
			}
			store, err := cases.Open(cmd.Context(), databaseURL)
			if err != nil {
				return err
			}
			defer store.Close()
			if err := store.NoteRestore(cmd.Context()); err != nil {
				return err
			}
			cmd.PrintErrln("New verdicts will count. Rulings made since the backup are unknown here: make them again, overturns first.")
			return nil
		},
	}
	cmd.Flags().StringVar(&folder, "data", stack.DefaultFolder(), "data `folder` of a running 'hindsight up'")
	cmd.Flags().StringVar(&databaseURL, "database-url", "", "Postgres `URL` to use instead")
	return cmd
}
