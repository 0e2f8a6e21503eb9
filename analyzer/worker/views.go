package worker

import (
	"bytes"
	"context"
	"errors"
	"io"
	"slices"

	"github.com/hindsight-anticheat/hindsight/analyzer"
	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/evidence"
	"github.com/hindsight-anticheat/hindsight/internal/frames"
	"github.com/hindsight-anticheat/hindsight/internal/gamefiles"
	hsr "github.com/hindsight-anticheat/hindsight/replay"
)

// keepViewsIfNeeded defers the views of a match in which no one is flagged. They cost more
// than its analysis, and few such matches are ever watched.
func (w *worker) keepViewsIfNeeded(ctx context.Context, q *queue, r *replay, result *analyzer.Result) (cases.Views, error) {
	flagged := slices.ContainsFunc(result.Report.Players, func(p detectors.PlayerReport) bool { return p.Flagged })
	if !flagged && !w.AllViews && result.Scene != nil {
		return cases.Views{Deferred: true}, nil
	}
	return w.keepViews(ctx, q, r, result, true)
}

// keepViews stores the match as it was analysed, what each player could know and
// the viewer's stage, so that the review API never has to parse an upload or run a
// simulation.
func (w *worker) keepViews(ctx context.Context, q *queue, r *replay, result *analyzer.Result, withKnowledge bool) (kept cases.Views, err error) {
	if result.Match != nil {
		kept.StateReplay, err = w.keepView(ctx, q, r, func(file io.Writer) error { return hsr.WriteMatch(file, result.Match) })
	}
	if result.Scene != nil && withKnowledge && err == nil {
		kept.Knowledge, err = w.keepKnowledge(ctx, q, r, result)
	}
	if result.Scene != nil && err == nil {
		kept.Stage, err = w.keepStage(ctx, q, r, result, kept.Knowledge != "")
	}
	return kept, err
}

func (w *worker) keepStage(ctx context.Context, q *queue, r *replay, result *analyzer.Result, withKnowledge bool) (sha256 string, _ error) {
	mesh, err := w.keepMesh(ctx, q, result)
	if err != nil {
		return "", err
	}
	return w.keepView(ctx, q, r, frames.NewStage(result.Match, result.Profile, result.Scene, mesh, withKnowledge).Write)
}

// keepMesh returns nil for a match without one. No replay claims a mesh: it tells
// nothing of any player, and retention leaves it for the map's next match.
func (w *worker) keepMesh(ctx context.Context, q *queue, result *analyzer.Result) (*frames.Mesh, error) {
	if result.Map == nil {
		return nil, nil
	}
	mesh, err := w.meshes.Get(ctx, result.Map.Version, result.Map.Read, result.Profile.Body.Width)
	if errors.Is(err, gamefiles.ErrUnavailable) {
		return nil, err
	} else if err != nil { // such as a file that has just gone, which must not cost the match its report
		if ctx.Err() == nil {
			w.Log.Warn("the viewer will lack the map's mesh", "game", result.Match.Game, "match", result.Match.ID, "cause", err)
		}
		return nil, ctx.Err()
	}
	if has, err := q.evidence.Has(ctx, mesh.SHA256, int64(len(mesh.Packed))); has || err != nil {
		return mesh, err
	}
	file, err := evidence.Spool(func(to io.Writer) error {
		_, err := to.Write(mesh.Packed)
		return err
	})
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return mesh, q.evidence.Put(ctx, file)
}

// keepKnowledge keeps nothing of a match that is too costly to work out, which
// must not cost it its report.
func (w *worker) keepKnowledge(ctx context.Context, q *queue, r *replay, result *analyzer.Result) (sha256 string, _ error) {
	var file bytes.Buffer
	if err := within(ctx, w.TimeLimit, func(ctx context.Context) error { return result.Scene.WriteKnowledge(ctx, &file) }); err != nil {
		if ctx.Err() == nil {
			w.Log.Warn("what the players could know is not kept", "game", result.Report.Game, "match", result.Report.Match, "cause", err)
		}
		return "", ctx.Err()
	}
	return w.keepView(ctx, q, r, func(to io.Writer) error {
		_, err := file.WriteTo(to)
		return err
	})
}

func (w *worker) keepView(ctx context.Context, q *queue, r *replay, write func(io.Writer) error) (sha256 string, _ error) {
	file, err := evidence.Spool(write)
	if err != nil {
		return "", err
	}
	defer file.Close()
	claim := func(ctx context.Context) error { return w.store.ClaimFile(ctx, r.sha256, file.SHA256()) }
	if err := within(ctx, storeWait, claim); err != nil {
		return "", err
	}
	if err := q.evidence.Put(ctx, file); err != nil {
		return "", err
	}
	// A replay that is not queued can be removed during the put, and no one would then
	// know to delete the file.
	return file.SHA256(), within(ctx, storeWait, claim)
}
