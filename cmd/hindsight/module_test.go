package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/hindsight-anticheat/hindsight/internal/moduletest"
)

func TestEachVersionOfAModulePlaysItsOwnReplays(t *testing.T) {
	t.Parallel()
	old, patched := moduletest.Duel(t, "1"), moduletest.Duel(t, "2")
	before, after := old.Record(t, "before"), patched.Record(t, "after")
	both := []string{"--module", old.Module, "--module", patched.Module}
	for _, path := range []string{before, after} {
		expect(t, 0, "3600 ticks resimulated; all 60 hashes and 5 keyframes match", append([]string{"verify", path}, both...)...)
		expect(t, 0, `"p3"`, append([]string{"scan", "--json", "--profile", old.Profile, path}, both...)...)
	}
	expect(t, 1, `version "1" of the game "duel" has no simulation registered; there are 2; give its module with --module`, "verify", "--module", patched.Module, before)
	expect(t, 1, "not a WebAssembly module", "verify", "--module", old.Profile, before)
}

func TestModuleInitReplacesNothing(t *testing.T) {
	t.Parallel()
	folder := filepath.Join(t.TempDir(), "include")
	expect(t, 0, "hindsight_record.h", "module", "init", folder)
	if printed := expect(t, 0, "", "module", "init", folder); printed != "" {
		t.Errorf("a second run says %q", printed)
	}
	if err := os.WriteFile(filepath.Join(folder, "server.c"), []byte("mine"), 0o666); err != nil {
		t.Fatal(err)
	}
	expect(t, 1, "server.c exists already, and differs", "module", "init", "--example", folder)
	if files, _ := os.ReadDir(folder); len(files) != 3 {
		t.Errorf("the folder has %v, want the headers and server.c alone", files)
	}
}
