package evidence

import (
	"context"
	"io"
	"slices"
	"sync"
	"time"
)

const (
	// cachedFiles bounds the open files of a cache.
	cachedFiles = 128
	// cacheLife is how long a file stays unused, so that the copy of one that was
	// erased from the store soon goes too.
	cacheLife = 10 * time.Minute
	// fetchLimit is the time for one fetch, which outlives the request that began it.
	fetchLimit = 5 * time.Minute
)

// A Cache keeps fetched files on the local disk, since the store cannot read part
// of one. It is safe for concurrent use.
type Cache struct {
	fetch    func(ctx context.Context, sha256 string) (*File, error)
	maxBytes int64

	mu sync.Mutex
	// recent has the latest used last.
	recent []*cached
}

type cached struct {
	sha256 string
	// fetched is closed once file or err is set.
	fetched chan struct{}
	file    *File
	err     error
	// users counts the readers, and the fetch.
	users  int
	usedAt time.Time
	expiry *time.Timer
}

// NewCache returns a cache that holds up to maxBytes, beside the files in use.
func NewCache(maxBytes int64, fetch func(ctx context.Context, sha256 string) (*File, error)) *Cache {
	return &Cache{fetch: fetch, maxBytes: maxBytes}
}

// Open returns a file, which can be read until done is called. Those who ask for it
// at the same time share one fetch.
func (c *Cache) Open(ctx context.Context, sha256 string) (_ *io.SectionReader, done func(), _ error) {
	entry := c.use(ctx, sha256)
	var err error
	select {
	case <-entry.fetched:
		err = entry.err
	case <-ctx.Done():
		err = ctx.Err()
	}
	if err != nil {
		c.release(entry)
		return nil, nil, err
	}
	return io.NewSectionReader(entry.file, 0, entry.file.Size()), func() { c.release(entry) }, nil
}

func (c *Cache) use(ctx context.Context, sha256 string) *cached {
	c.mu.Lock()
	defer c.mu.Unlock()
	var entry *cached
	if i := slices.IndexFunc(c.recent, func(e *cached) bool { return e.sha256 == sha256 && e.err == nil }); i >= 0 {
		entry = c.recent[i]
		c.recent = slices.Delete(c.recent, i, i+1)
	} else {
		entry = &cached{sha256: sha256, fetched: make(chan struct{}), users: 1, expiry: time.AfterFunc(cacheLife, c.trim)}
		go c.fill(context.WithoutCancel(ctx), entry)
	}
	entry.users++
	c.recent = append(c.recent, entry)
	return entry
}

func (c *Cache) fill(ctx context.Context, entry *cached) {
	ctx, cancel := context.WithTimeout(ctx, fetchLimit)
	defer cancel()
	file, err := c.fetch(ctx, entry.sha256)
	c.mu.Lock()
	entry.file, entry.err = file, err
	c.mu.Unlock()
	c.release(entry)
	close(entry.fetched)
}

func (c *Cache) release(entry *cached) {
	c.mu.Lock()
	entry.users--
	entry.usedAt = time.Now()
	entry.expiry.Reset(cacheLife)
	c.mu.Unlock()
	c.trim()
}

// trim drops, of the entries that no one uses, the failed, the expired and those
// used longest ago for which there is no room.
func (c *Cache) trim() {
	c.mu.Lock()
	defer c.mu.Unlock()
	files, bytes := 0, int64(0)
	for i, e := range slices.Backward(c.recent) {
		size := int64(0)
		if e.file != nil {
			size = e.file.Size()
		}
		fits := files < cachedFiles && bytes+size <= c.maxBytes
		if e.users > 0 || e.err == nil && fits && time.Since(e.usedAt) < cacheLife {
			files, bytes = files+1, bytes+size
			continue
		}
		e.expiry.Stop()
		if e.file != nil {
			_ = e.file.Close() // it was only read
		}
		c.recent = slices.Delete(c.recent, i, i+1)
	}
}
