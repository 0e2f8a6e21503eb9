// Package cli holds what Hindsight's three programs share as commands: flags
// that also read the environment, signals, logging and the exit status.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// The exit statuses of every program.
const (
	exitDone   = 0
	exitFailed = 1
	exitUsage  = 2
)

// ErrReported ends a command with status 1 and no further message, for a
// command that has already said which of its inputs failed.
var ErrReported = errors.New("failure already reported")

type usageError struct{ error }

// Usagef returns an error that ends the program as wrongly used.
func Usagef(format string, args ...any) error {
	return usageError{fmt.Errorf(format, args...)}
}

// Main runs root and exits. The first SIGINT or SIGTERM cancels the command's
// context; a second one kills the process.
func Main(root *cobra.Command) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	slog.SetDefault(slog.New(slog.NewTextHandler(os.Stderr, nil)))
	os.Exit(Run(ctx, root, os.Args[1:], os.Stdout, os.Stderr))
}

// Run runs root with the given arguments and returns its exit status.
func Run(ctx context.Context, root *cobra.Command, args []string, stdout, stderr io.Writer) int {
	// Cobra gives its own complaints no type, but makes all of them before
	// the command starts.
	started := false
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error {
		err := errors.Join(readEnvironment(cmd.Flags()), cmd.ValidateRequiredFlags(), cmd.ValidateFlagGroups())
		started = err == nil
		return err
	}
	root.Version = Version()
	completeFolders(root)
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetArgs(append([]string{}, args...)) // given nil, cobra reads os.Args
	root.SetOut(stdout)
	root.SetErr(stderr)

	cmd, err := root.ExecuteContextC(ctx)
	switch {
	case err == nil:
		return exitDone
	case errors.Is(err, ErrReported):
		return exitFailed
	case !started || errors.As(err, new(usageError)):
		root.PrintErrf("%s: %v\nRun '%[1]s --help' for usage.\n", cmd.CommandPath(), err)
		return exitUsage
	default:
		root.PrintErrf("%s: %v\n", cmd.CommandPath(), err)
		return exitFailed
	}
}

const listOfPaths = "list-of-paths"

// PathsVar adds a flag that may be repeated. Its variable lists paths as PATH does.
func PathsVar(flags *pflag.FlagSet, paths *[]string, name, usage string) {
	flags.StringArrayVar(paths, name, nil, usage+"; may be repeated")
	flags.Lookup(name).Annotations = map[string][]string{listOfPaths: {}}
}

// readEnvironment fills each flag that the command line left out from its
// variable: --database-url from HINDSIGHT_DATABASE_URL.
func readEnvironment(flags *pflag.FlagSet) error {
	var errs []error
	flags.VisitAll(func(f *pflag.Flag) {
		name := "HINDSIGHT_" + strings.ToUpper(strings.ReplaceAll(f.Name, "-", "_"))
		// HINDSIGHT_VERSION is likelier to name an image's tag than to ask for --version.
		if os.Getenv(name) == "" || f.Changed || f.Annotations[cobra.FlagSetByCobraAnnotation] != nil {
			return
		}
		values := []string{os.Getenv(name)}
		if f.Annotations[listOfPaths] != nil {
			values = filepath.SplitList(values[0])
		}
		for _, value := range values {
			if err := flags.Set(f.Name, value); err != nil {
				errs = append(errs, fmt.Errorf("%s: %w", name, err))
			}
		}
	})
	return errors.Join(errs...)
}
