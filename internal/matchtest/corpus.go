package matchtest

import (
	"os"
	"path/filepath"
	"testing"
)

// Corpus returns the paths that match a pattern in the folder of real matches
// that HINDSIGHT_CORPUS names. It skips the test when there is no such folder.
func Corpus(t testing.TB, pattern string) []string {
	t.Helper()
	dir := os.Getenv("HINDSIGHT_CORPUS")
	if dir == "" {
		t.Skip("HINDSIGHT_CORPUS does not name a folder of real matches")
	}
	paths, err := filepath.Glob(filepath.Join(dir, pattern))
	if err != nil || len(paths) == 0 {
		t.Fatalf("the corpus has no %s (%v)", pattern, err)
	}
	return paths
}
