package worker

import (
	"context"
	"io"

	"github.com/hindsight-anticheat/hindsight/analyzer"
	"github.com/hindsight-anticheat/hindsight/cases"
	"github.com/hindsight-anticheat/hindsight/internal/evidence"
	hsr "github.com/hindsight-anticheat/hindsight/replay"
)

// keepViews stores the match as it was analysed, so that the review API never
// has to parse an upload or run a simulation.
func (q *queue) keepViews(ctx context.Context, result *analyzer.Result) (kept cases.Views, err error) {
	if result.Match != nil {
		kept.StateReplay, err = q.keepView(ctx, func(w io.Writer) error { return hsr.WriteMatch(w, result.Match) })
	}
	return kept, err
}

func (q *queue) keepView(ctx context.Context, write func(io.Writer) error) (sha256 string, _ error) {
	file, err := evidence.Spool(write)
	if err != nil {
		return "", err
	}
	defer file.Close()
	return file.SHA256(), q.evidence.Put(ctx, file)
}
