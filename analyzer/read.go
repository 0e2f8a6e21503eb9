package analyzer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/hindsight-anticheat/hindsight/internal/importers"
	"github.com/hindsight-anticheat/hindsight/replay"
)

// Read reads a replay in any format, resimulating it if it holds commands, and
// returns a result that has no report. The name is only for messages.
//
// A fault of the replay is a [*RefusalError]. Any other error comes from r or
// from ctx, and is worth a retry.
func (a *Analyzer) Read(ctx context.Context, name string, r io.ReaderAt, size int64) (*Result, error) {
	source := &source{ctx: ctx, r: r}
	result, err := a.read(ctx, source, size)
	if trouble := cmp.Or(source.err, ctx.Err()); trouble != nil {
		return nil, fmt.Errorf("reading %s: %w", name, trouble)
	}
	if err != nil {
		return nil, &RefusalError{name, err}
	}
	return result, nil
}

func (a *Analyzer) read(ctx context.Context, r io.ReaderAt, size int64) (*Result, error) {
	if size > MaxFileSize {
		return nil, fmt.Errorf("the file has %d bytes, over the limit of %d MiB", size, MaxFileSize>>20)
	}
	head, _ := io.ReadAll(io.NewSectionReader(r, 0, min(size, 16))) // the source keeps the error
	if replay.Is(head) {
		return a.readReplay(ctx, r, size)
	}
	m, err := importers.ReadMatch(r, size, a.profiles)
	if err != nil {
		return nil, err
	}
	return &Result{Match: m}, m.Validate()
}

func (a *Analyzer) readReplay(ctx context.Context, r io.ReaderAt, size int64) (*Result, error) {
	f, err := replay.Open(r, size)
	if err != nil {
		return nil, err
	}
	if _, err := a.profiles.Find(f.Header.Game); err != nil {
		return nil, err
	}
	if f.Chunks() == 0 {
		return nil, errors.New("the replay ends before its first whole chunk of ticks")
	}
	_, unregistered := a.games.Find(&f.Header)
	if f.Header.Mode != replay.StateOnly && (unregistered == nil || !f.Header.HasStates()) {
		m, verification, err := a.games.Match(ctx, f)
		return &Result{Match: m, Desyncs: verification.Desyncs}, err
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
