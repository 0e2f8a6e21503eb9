package main

import (
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"github.com/hindsight-anticheat/hindsight/internal/cli"
)

func TestEveryCommandHasExamplesThatParse(t *testing.T) {
	t.Parallel()
	used := regexp.MustCompile(`hindsight ([^\n>|#)]+)`)
	var visit func(*cobra.Command)
	visit = func(cmd *cobra.Command) {
		if !cmd.HasExample() && !cmd.HasSubCommands() {
			t.Errorf("%s has no example", cmd.CommandPath())
		}
		for _, example := range used.FindAllStringSubmatch(cmd.Example, -1) {
			root := rootCommand()
			root.InitDefaultCompletionCmd()
			found, args, err := root.Find(strings.Fields(example[1]))
			if err == nil {
				err = found.ParseFlags(args)
			}
			if err != nil {
				t.Errorf("%s: %v", example[0], err)
			}
		}
		for _, below := range cmd.Commands() {
			visit(below)
		}
	}
	visit(rootCommand())
}

func TestTheShellIsToldWhatMayFollow(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string]string{
		"sc":                    "scan\t",
		"scan --by":             "--by-player\t",
		"scan --maps ":          "FilterDirs",
		"assets list --data ":   "FilterDirs",
		"simulate --cheat ":     "wall\n",
		"game init x --engine ": "unreal\n",
	} {
		var said strings.Builder
		cli.Run(t.Context(), rootCommand(), strings.Split("__complete "+typed, " "), &said, &said)
		if !strings.Contains(said.String(), want) {
			t.Errorf("after %q: got %q, want %q in it", typed, &said, want)
		}
	}
}
