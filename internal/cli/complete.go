package cli

import (
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// Choices has the shell complete a flag of cmd with the given values.
func Choices[T ~string](cmd *cobra.Command, flag string, values ...T) {
	choices := make([]cobra.Completion, len(values))
	for i, value := range values {
		choices[i] = string(value)
	}
	if err := cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)); err != nil {
		panic(err) // there is no such flag
	}
}

// completeFolders has the shell offer only folders where a flag's help asks for one.
func completeFolders(cmd *cobra.Command) {
	cmd.LocalFlags().VisitAll(func(f *pflag.Flag) {
		if wants, _ := pflag.UnquoteUsage(f); wants == "folder" {
			_ = cobra.MarkFlagDirname(cmd.LocalFlags(), f.Name) // it is there
		}
	})
	for _, below := range cmd.Commands() {
		completeFolders(below)
	}
}
