// Package moduletest compiles C for tests: modules, and servers that record their
// replays. A test that uses it is skipped without clang and lld, except in CI.
package moduletest

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
)

// inProject returns the path of one of the project's files.
func inProject(name string) string {
	_, here, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(here), "..", "..", name)
}

// Module compiles a module with no C library, and returns its path.
func Module(t testing.TB, arguments ...string) string {
	t.Helper()
	return compile(t, "module.wasm", append(arguments, "--target=wasm32", "-O2", "-mbulk-memory", "-nostdlib", "-Wl,--no-entry"))
}

// Program compiles a program for this machine, and returns its path.
func Program(t testing.TB, arguments ...string) string {
	t.Helper()
	return compile(t, "program", append(arguments, "-lm"))
}

func compile(t testing.TB, name string, arguments []string) string {
	t.Helper()
	for _, tool := range []string{"clang", "wasm-ld"} {
		if _, err := exec.LookPath(tool); err != nil && os.Getenv("CI") != "" {
			t.Fatal(err)
		} else if err != nil {
			t.Skipf("%s is missing; 'make test' installs it", tool)
		}
	}
	out := filepath.Join(t.TempDir(), name)
	Run(t, "clang", append(arguments, "-std=c99", "-pedantic", "-Wall", "-Wextra", "-Werror", "-I", inProject("resim/wasm"), "-o", out)...)
	return out
}

// Run runs a program that must succeed, and returns what it printed.
func Run(t testing.TB, program string, arguments ...string) string {
	t.Helper()
	printed, err := exec.CommandContext(t.Context(), program, arguments...).CombinedOutput()
	if err != nil {
		t.Fatalf("%s %v: %v\n%s", program, arguments, err, printed)
	}
	return string(printed)
}

// A Game is the example game, "duel", at one version.
type Game struct {
	// Module and Profile are paths.
	Module, Profile string
	server          string
}

// Duel builds version "1" or "2" of the example game.
func Duel(t testing.TB, version string) Game {
	t.Helper()
	rules, define := inProject("examples/module/duel.c"), "-DDUEL_VERSION="+version
	return Game{
		Module:  Module(t, define, rules),
		Profile: inProject("examples/module/duel.toml"),
		server:  Program(t, define, rules, inProject("examples/module/server.c")),
	}
}

// Record has the game's server play a match, and returns the path of its replay.
func (g Game) Record(t testing.TB, matchID string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "match.hsr")
	Run(t, g.server, path, matchID)
	return path
}
