package auth

import (
	"context"
	"io"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestARollAsksAfterEveryoneAtOnce(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		var queries atomic.Int64
		roll := New(nil).NewRoll()
		roll.lapsed = func(_ context.Context, callers []Account) ([]int, error) {
			if queries.Add(1) == 1 {
				return nil, io.ErrUnexpectedEOF
			}
			return []int{slices.IndexFunc(callers, func(a Account) bool { return a.ID == 7 })}, nil
		}
		requests, leaves := make([]context.Context, 500), make([]func(), 500)
		for i := range requests {
			requests[i], leaves[i] = roll.Attend(t.Context(), Account{ID: int64(i)})
		}
		ended := func() (ids []int) {
			time.Sleep(rollInterval)
			synctest.Wait()
			for i, request := range requests {
				if request.Err() != nil {
					ids = append(ids, i)
				}
			}
			return ids
		}
		if ids := ended(); ids != nil {
			t.Errorf("an outage ended %v", ids)
		}
		if ids := ended(); !slices.Equal(ids, []int{7}) {
			t.Errorf("ended %v, want only the one that lapsed", ids)
		}
		for _, leave := range leaves {
			leave()
		}
		if time.Sleep(time.Minute); queries.Load() != 2 {
			t.Errorf("%d queries, want one for each round with anyone present", queries.Load())
		}
	})
}
