package test

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

func TestTheModulesPageWordForWord(t *testing.T) {
	t.Parallel()
	need(t, "bash", "clang", "wasm-ld")
	var script string
	for _, block := range strings.Split(string(must(os.ReadFile("../docs/modules.md"))), "```sh\n")[1:] {
		commands, _, _ := strings.Cut(block, "```")
		script += commands
	}
	shell := exec.CommandContext(t.Context(), "bash", "-euc", script)
	shell.Dir, shell.Env = t.TempDir(), append(environment(), "PATH="+programs+string(os.PathListSeparator)+os.Getenv("PATH"))
	output, err := shell.CombinedOutput()
	if err != nil || strings.Count(string(output), "all 60 hashes") != 2 || strings.Count(string(output), "not flagged") != 3 {
		t.Errorf("want two verified replays and three honest players: %v\n%s", err, output)
	}
}
