package embedded

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"runtime"

	embeddedpostgres "github.com/fergusstrange/embedded-postgres/v2"
)

// defaultMajor is the Postgres that is downloaded for a new cluster.
const defaultMajor = 17

// rootCache stands in for root's own cache, which the user whom Postgres runs
// as cannot reach.
const rootCache = "/var/cache/hindsight"

var downloadable = map[int]embeddedpostgres.PostgresVersion{
	15: embeddedpostgres.V15,
	16: embeddedpostgres.V16,
	17: embeddedpostgres.V17,
	18: embeddedpostgres.V18,
}

// download returns the folder of a downloaded Postgres's programs.
func (b Binaries) download(ctx context.Context, major int, log *slog.Logger) (string, error) {
	major = cmp.Or(major, defaultMajor)
	version, ok := downloadable[major]
	if !ok {
		return "", fmt.Errorf("there is no download of Postgres %d", major)
	}
	provider, shared := b.Download, ""
	if provider == nil {
		if os.Geteuid() == 0 {
			shared = rootCache
		}
		provider = embeddedpostgres.DownloadProvider{CacheDir: shared}
	}
	log.Info("no suitable Postgres is installed; using a download, fetched on first use", "version", version)
	got, err := provider.Acquire(ctx, embeddedpostgres.BinaryRequest{Version: version, GOOS: runtime.GOOS, GOARCH: runtime.GOARCH})
	if err != nil {
		return "", err
	}
	if got.Release != nil { // the lease only guards against pruning the cache
		err = got.Release()
	}
	if shared != "" {
		err = errors.Join(err, openToAll(shared))
	}
	folder := filepath.Join(got.Dir, "bin")
	if err == nil && majorIn(ctx, folder) != major {
		err = fmt.Errorf("the programs in %s do not run on this machine", folder)
	}
	return folder, err
}

// openToAll lets every user read and run whatever in dir its owner may.
func openToAll(dir string) error {
	return filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.Type() == fs.ModeSymlink {
			return err
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		granted := info.Mode().Perm() & 0o500
		return os.Chmod(path, info.Mode().Perm()|granted>>3|granted>>6)
	})
}
