package evidence_test

import (
	"context"
	"errors"
	"io"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hindsight-anticheat/hindsight/internal/evidence"
)

// A slowStore takes a second over each file, whose bytes are its name.
type slowStore struct {
	mu      sync.Mutex
	fetched []string
	down    bool
}

func (s *slowStore) fetch(_ context.Context, name string) (*evidence.File, error) {
	time.Sleep(time.Second)
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.fetched = append(s.fetched, name); s.down {
		return nil, evidence.ErrNotFound
	}
	return evidence.Spool(func(w io.Writer) error {
		_, err := io.WriteString(w, name)
		return err
	})
}

func (s *slowStore) mustHaveFetched(t *testing.T, want ...string) {
	t.Helper()
	if !slices.Equal(s.fetched, want) {
		t.Errorf("fetched %q, want %q", s.fetched, want)
	}
}

func readCached(t *testing.T, cache *evidence.Cache, names ...string) {
	t.Helper()
	for _, name := range names {
		file, done, err := cache.Open(t.Context(), name)
		if err != nil {
			t.Error(err)
			return
		}
		if got, err := io.ReadAll(file); string(got) != name {
			t.Errorf("read %q and %v, want %q", got, err, name)
		}
		done()
	}
}

func TestCacheSharesAFetchThatOutlivesItsFirstCaller(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var store slowStore
		cache := evidence.NewCache(100, store.fetch)
		impatient, cancel := context.WithTimeout(t.Context(), time.Millisecond)
		defer cancel()
		if _, _, err := cache.Open(impatient, "a"); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("got %v", err)
		}
		var readers sync.WaitGroup
		for range 8 {
			readers.Go(func() { readCached(t, cache, "a") })
		}
		readers.Wait()
		store.mustHaveFetched(t, "a")
	})
}

func TestCacheDropsTheOldestButNoneInUse(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var store slowStore
		cache := evidence.NewCache(2, store.fetch)
		readCached(t, cache, "a", "b", "a", "c", "a", "b")
		store.mustHaveFetched(t, "a", "b", "c", "b")

		held, done, err := cache.Open(t.Context(), "b")
		if err != nil {
			t.Fatal(err)
		}
		readCached(t, cache, "x", "y", "z")
		if got, err := io.ReadAll(held); string(got) != "b" {
			t.Errorf("the file in use reads %q and %v", got, err)
		}
		done()
		if _, err := held.ReadAt(make([]byte, 1), 0); err == nil {
			t.Error("the file stayed open past the bound")
		}
	})
}

func TestCacheKeepsNeitherFailuresNorIdleFiles(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		store := slowStore{down: true}
		cache := evidence.NewCache(100, store.fetch)
		if _, _, err := cache.Open(t.Context(), "a"); !errors.Is(err, evidence.ErrNotFound) {
			t.Errorf("got %v", err)
		}
		store.down = false
		readCached(t, cache, "a", "a")
		time.Sleep(time.Hour)
		readCached(t, cache, "a")
		store.mustHaveFetched(t, "a", "a", "a")
	})
}
