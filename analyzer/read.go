package analyzer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/hindsight-anticheat/hindsight/internal/gamefiles"
	"github.com/hindsight-anticheat/hindsight/internal/importers"
	"github.com/hindsight-anticheat/hindsight/internal/importers/unpack"
	"github.com/hindsight-anticheat/hindsight/replay"
)

// Read reads a replay in any format, resimulating it if it holds commands, and
// returns a result that has no report. The name is only for messages.
//
// A fault of the replay is a [*RefusalError]. Any other error comes from r, from
// ctx or from the disk, and is worth a retry.
func (a *Analyzer) Read(ctx context.Context, name string, r io.ReaderAt, size int64) (*Result, error) {
	source := &source{ctx: ctx, r: r}
	profiles := &profileFinder{given: a.profiles, uploads: gamefiles.UploadsIn(ctx)}
	result, err := a.read(ctx, source, size, profiles)
	if err == nil {
		result.Profile, err = profiles.Find(result.Match.Game)
	}
	if _, ours := errors.AsType[*fs.PathError](err); ours { // from a temporary file
		source.err = err
	}
	if trouble := cmp.Or(source.err, profiles.trouble, ctx.Err()); trouble != nil {
		return nil, fmt.Errorf("reading %s: %w", name, trouble)
	}
	if errors.Is(err, gamefiles.ErrUnavailable) {
		return nil, err
	} else if err != nil {
		return nil, &RefusalError{Name: name, Game: profiles.game, Err: err}
	}
	return result, nil
}

func (a *Analyzer) read(ctx context.Context, r io.ReaderAt, size int64, profiles *profileFinder) (*Result, error) {
	if size > MaxFileSize {
		return nil, fmt.Errorf("the file has %d bytes, over the limit of %d MiB", size, MaxFileSize>>20)
	}
	file := unpack.NewSource("", r, size)
	if head, _ := file.Head(16); replay.Is(head) { // the source keeps the error
		whole, err := file.File()
		if err != nil {
			return nil, fmt.Errorf("the file cannot be unpacked: %w", err)
		}
		defer whole.Close()
		return a.readReplay(ctx, whole, whole.Size(), profiles)
	}
	m, err := importers.ReadMatch(r, size, profiles)
	if err != nil {
		return nil, err
	}
	return &Result{Match: m}, m.Validate()
}

func (a *Analyzer) readReplay(ctx context.Context, r io.ReaderAt, size int64, profiles *profileFinder) (*Result, error) {
	f, err := replay.Open(r, size)
	if err != nil {
		return nil, err
	}
	if _, err := profiles.Find(f.Header.Game); err != nil {
		return nil, err
	}
	if f.Chunks() == 0 {
		return nil, errors.New("the replay ends before its first whole chunk of ticks")
	}
	games, err := a.simulationsWithUploads(ctx, &f.Header)
	if err != nil {
		return nil, err
	}
	game, unregistered := games.Find(&f.Header)
	if f.Header.Mode != replay.StateOnly && (unregistered == nil || !f.Header.HasStates()) {
		m, verification, err := games.Match(ctx, f)
		return &Result{Match: m, Desyncs: verification.Desyncs, module: game.Digest}, err
	}
	m, err := f.Match()
	if err == nil && f.Header.Mode != replay.StateOnly {
		m.Warnings = append(m.Warnings, fmt.Sprintf("the recorded states were analysed unverified: %v", unregistered))
	}
	return &Result{Match: m}, err
}

// A source remembers when reading itself failed, which a parser would report as
// a damaged file. It also ends a long parse when the context does.
type source struct {
	ctx context.Context
	r   io.ReaderAt
	err error
}

func (s *source) ReadAt(p []byte, offset int64) (n int, err error) {
	if offset < 0 { // a damaged file asked for it
		return 0, io.ErrUnexpectedEOF
	}
	if err = s.ctx.Err(); err == nil {
		n, err = s.r.ReadAt(p, offset)
	}
	if err != nil && !errors.Is(err, io.EOF) {
		s.err = err
	}
	return n, err
}
