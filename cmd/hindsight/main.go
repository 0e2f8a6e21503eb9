// Hindsight is the operator's command: it scans matches, runs the whole
// product in one process, and talks to a running one.
package main

import (
	"github.com/spf13/cobra"

	"github.com/hindsight-anticheat/hindsight/internal/cli"
)

func main() { cli.Main(rootCommand()) }

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "hindsight",
		Short: "Anti-cheat review for shooters: detectors open cases, people rule",
		Example: `  hindsight up --demo                   # the whole product, with cases to rule on
  hindsight scan match.dem              # one match, with no server
  source <(hindsight completion bash)   # complete commands and flags in this shell`,
	}
	group := func(title string, commands ...*cobra.Command) {
		root.AddGroup(&cobra.Group{ID: title, Title: title + ":"})
		for _, cmd := range commands {
			cmd.GroupID = title
			root.AddCommand(cmd)
		}
	}
	group("Run the service", upCommand(), publishCommand(), verdictsCommand(), assetsCommand(), reanalyseCommand())
	group("Work with files", scanCommand(), convertCommand(), verifyCommand(), simulateCommand())
	group("Bring your own game", gameCommand(), moduleCommand(), doctorCommand(), calibrateCommand(), evalCommand())
	group("Use servers of your own", natsConfigCommand(), verdictKeyCommand(), restoredCommand())
	return root
}
