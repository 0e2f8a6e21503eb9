package scan

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/hindsight-anticheat/hindsight/analyzer"
	"github.com/hindsight-anticheat/hindsight/internal/cli"
)

// Gather is [Each] for a command that works on all the matches together. It
// prints each different warning once. When some files were refused, the command
// can go on with the others, and then return refused.
func Gather(ctx context.Context, a *analyzer.Analyzer, format Format, paths []string, stderr io.Writer, add func(*analyzer.Result) error) (refused, err error) {
	warned := map[string][]string{}
	err = Each(ctx, a, format, paths, stderr, func(result *analyzer.Result) error {
		for _, warning := range result.Report.Warnings {
			warned[warning] = append(warned[warning], result.Report.Match)
		}
		return add(result)
	})
	for _, warning := range slices.Sorted(maps.Keys(warned)) {
		matches := slices.Compact(slices.Sorted(slices.Values(warned[warning])))
		where := matches[0]
		if len(matches) > 1 {
			where += fmt.Sprintf(" and %d more", len(matches)-1)
		}
		fmt.Fprintln(stderr, cli.Plain("warning: "+where+": "+warning))
	}
	if errors.Is(err, cli.ErrReported) {
		return err, nil
	}
	return nil, err
}
