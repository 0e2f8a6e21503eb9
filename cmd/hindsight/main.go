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
	}
	root.AddCommand(simulateCommand(), verifyCommand(), convertCommand(), gameCommand(), moduleCommand(), scanCommand(), doctorCommand(), calibrateCommand(), evalCommand(), upCommand(), publishCommand(), assetsCommand(), reanalyseCommand(), verdictsCommand(), verdictKeyCommand(), natsConfigCommand(), restoredCommand())
	return root
}
