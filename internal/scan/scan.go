// Package scan analyses match files for the command line, and words the
// results for a terminal.
package scan

import (
	"context"
	"fmt"
	"io"
	"os"
	"runtime"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/hindsight-anticheat/hindsight/analyzer"
	"github.com/hindsight-anticheat/hindsight/internal/cli"
	"github.com/hindsight-anticheat/hindsight/internal/importers"
)

// Each analyses the matches at the paths on all cores, and hands the results
// to use in order. A file that is refused is reported on stderr and does not
// stop the others; the error is then [cli.ErrReported].
func Each(ctx context.Context, a *analyzer.Analyzer, format Format, paths []string, stderr io.Writer, use func(*analyzer.Result) error) error {
	var (
		files  []string
		failed error
	)
	complain := func(err error) {
		_, _ = fmt.Fprintln(stderr, cli.Plain(err.Error()))
		failed = cli.ErrReported
	}
	for _, path := range paths {
		found, err := importers.Find(path)
		if err != nil {
			complain(err)
		}
		files = append(files, found...)
	}

	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	bar := newProgress(stderr, len(files))
	for pending := range start(ctx, a, format, files) {
		done := <-pending
		_ = bar.Clear() // a progress bar that cannot be drawn is no failure
		switch {
		case ctx.Err() != nil:
		case done.err != nil:
			complain(done.err)
		default:
			if err := use(done.result); err != nil {
				return err
			}
		}
		_ = bar.Add(1)
	}
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return failed
}

type outcome struct {
	result *analyzer.Result
	err    error
}

// start analyses the files, one on each core, and yields a channel for the outcome
// of each, in order. As many again may wait for their turn, so that one long match
// does not leave the other cores idle.
func start(ctx context.Context, a *analyzer.Analyzer, format Format, files []string) <-chan chan outcome {
	cores := runtime.GOMAXPROCS(0)
	a = a.OnCores(cores / max(len(files), 1))
	queue, busy := make(chan chan outcome, 2*cores-1), make(chan struct{}, cores)
	go func() {
		defer close(queue)
		for _, file := range files {
			pending := make(chan outcome, 1)
			select {
			case queue <- pending:
			case <-ctx.Done():
				return
			}
			busy <- struct{}{}
			go func() {
				result, err := analyzeFile(ctx, a, format, file)
				<-busy
				pending <- outcome{result, err}
			}()
		}
	}()
	return queue
}

func analyzeFile(ctx context.Context, a *analyzer.Analyzer, format Format, path string) (*analyzer.Result, error) {
	f, err := format.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return a.Analyze(ctx, path, f, f.Size())
}

// newProgress returns a bar that shows only on a terminal.
func newProgress(stderr io.Writer, files int) *progressbar.ProgressBar {
	if f, ok := stderr.(*os.File); !ok || !term.IsTerminal(int(f.Fd())) || files == 0 {
		return progressbar.DefaultSilent(int64(files))
	}
	return progressbar.NewOptions(files,
		progressbar.OptionSetWriter(stderr), progressbar.OptionSetDescription("scanning"), progressbar.OptionShowCount(),
		progressbar.OptionSetRenderBlankState(true), progressbar.OptionClearOnFinish())
}
