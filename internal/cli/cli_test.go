package cli_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"github.com/hindsight-anticheat/hindsight/internal/cli"
)

func run(t *testing.T, result error, args ...string) (status int, stdout, stderr string) {
	t.Helper()
	var size int
	root := &cobra.Command{Use: "tool", Args: cobra.NoArgs, RunE: func(cmd *cobra.Command, _ []string) error {
		cmd.Print(size)
		return result
	}}
	root.Flags().IntVar(&size, "pool-size", 1, "")
	var out, errs strings.Builder
	status = cli.Run(t.Context(), root, args, &out, &errs)
	return status, out.String(), errs.String()
}

func TestExitStatus(t *testing.T) {
	for name, c := range map[string]struct {
		result error
		args   []string
		status int
		stderr string
	}{
		"done":           {status: 0},
		"failed":         {result: errors.New("disk full"), status: 1, stderr: "tool: disk full"},
		"reported":       {result: cli.ErrReported, status: 1},
		"unknown flag":   {args: []string{"--nope"}, status: 2, stderr: "unknown flag: --nope"},
		"stray argument": {args: []string{"x"}, status: 2, stderr: "--help"},
		"late usage":     {result: cli.Usagef("pick one"), status: 2, stderr: "pick one"},
	} {
		t.Run(name, func(t *testing.T) {
			status, _, stderr := run(t, c.result, c.args...)
			if status != c.status || !strings.Contains(stderr, c.stderr) || (c.stderr == "") != (stderr == "") {
				t.Errorf("status %d, stderr %q; want %d, %q", status, stderr, c.status, c.stderr)
			}
		})
	}
}

func TestFlagsReadTheEnvironment(t *testing.T) {
	t.Setenv("HINDSIGHT_POOL_SIZE", "7")
	t.Setenv("HINDSIGHT_VERSION", "v1.2.3")
	if _, got, _ := run(t, nil); got != "7" {
		t.Errorf("from the environment: %s, want 7", got)
	}
	if _, got, _ := run(t, nil, "--pool-size", "3"); got != "3" {
		t.Errorf("from the command line: %s, want 3", got)
	}
	t.Setenv("HINDSIGHT_POOL_SIZE", "many")
	if status, _, stderr := run(t, nil); status != 2 || !strings.Contains(stderr, "HINDSIGHT_POOL_SIZE") {
		t.Errorf("a bad variable: status %d, %q", status, stderr)
	}
}

func TestPlain(t *testing.T) {
	if got, want := cli.Plain("Zoë \x1b[2J\n\u202e"), `Zoë \x1b[2J\n\u202e`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
