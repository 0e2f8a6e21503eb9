package test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/hindsight-anticheat/hindsight/internal/embedded/embeddedtest"
)

var fenced = regexp.MustCompile("(?ms)^```(\\w+)\n(.*?)^```$")

// guide returns the integration guide's blocks of code, by language.
func guide() map[string]string {
	code := map[string]string{}
	for _, block := range fenced.FindAllStringSubmatch(string(must(os.ReadFile("../docs/integration.md"))), -1) {
		code[block[1]] += block[2]
	}
	return code
}

func TestTheIntegrationGuideWordForWord(t *testing.T) {
	t.Parallel()
	need(t, "bash", "curl", "jq", "zip", "nats", "mcs", "mono", "clang", "wasm-ld")
	folder := embeddedtest.Folder(t)
	shell := exec.CommandContext(t.Context(), "bash", "-euxo", "pipefail", "-c",
		"trap 'kill $(jobs -p) 2>/dev/null || true; wait' EXIT\n"+guide()["sh"])
	shell.Dir = folder
	// Free ports, and only the Go modules that the project itself needs.
	shell.Env = append(environment(), "SRC="+must(filepath.Abs("..")), "XDG_CONFIG_HOME="+folder,
		"HINDSIGHT_LISTEN=127.0.0.1:0", "HINDSIGHT_NATS_LISTEN=127.0.0.1:0", "GOPROXY=off", "GOSUMDB=off")
	output, err := shell.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, output)
	}

	opened := regexp.MustCompile(`(?m)^case: .*`).FindAllString(string(output), -1)
	slices.Sort(opened)
	if want := []string{"case: mygame 76561198000000001", "case: mygame 76561198000000003"}; !slices.Equal(opened, want) {
		t.Errorf("got %q, want %q\n%s", opened, want, output)
	}
	if strings.Contains(string(output), "replay rejected") || !strings.Contains(string(output), "game=duel match=m-2") {
		t.Errorf("a replay was rejected, or the module's was not analysed:\n%s", output)
	}
}

func TestTheIntegrationGuideQuotesItsExamples(t *testing.T) {
	t.Parallel()
	for language, example := range map[string]string{"csharp": "unity/Duel.cs", "go": "recorder/main.go"} {
		source, quoted := string(must(os.ReadFile("../examples/"+example))), guide()[language]
		if quoted == "" {
			t.Errorf("nothing of %s is quoted", example)
		}
		for line := range strings.Lines(quoted) {
			if !strings.Contains(source, line) {
				t.Errorf("%s lacks %s", example, line)
			}
		}
	}
}
