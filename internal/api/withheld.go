package api

import (
	"context"
	"net/http"
	"slices"

	"github.com/hindsight-anticheat/hindsight/internal/cases"
)

var errWithheld = newProblem(http.StatusConflict, "the file may be of a match that is being streamed, so it is withheld for the live delay")

// checkReleased refuses an upload that may tell of a streamed match inside its delay.
func (s *server) checkReleased(ctx context.Context, sha256 string) error {
	withheld, err := s.live.Withheld(ctx)
	if _, is := withheld[sha256]; is {
		return errWithheld
	}
	return err
}

// released takes what is about such uploads off a page. Even that one has come
// would tell that a match is over.
func released[T any](ctx context.Context, s *server, page cases.Page[T], sha256 func(T) string) (cases.Page[T], error) {
	withheld, err := s.live.Withheld(ctx)
	page.Items = slices.DeleteFunc(page.Items, func(item T) bool {
		_, is := withheld[sha256(item)]
		return is
	})
	return page, err
}

// backlog does not count them either.
func (s *server) backlog(ctx context.Context) (cases.Backlog, error) {
	backlog, err := s.Store.Backlog(ctx)
	if err != nil {
		return backlog, err
	}
	withheld, err := s.live.Withheld(ctx)
	for _, queued := range withheld {
		if queued && backlog.QueuedReplays > 0 {
			backlog.QueuedReplays--
		}
	}
	return backlog, err
}
