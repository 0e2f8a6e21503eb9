package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
)

func TestGameInitNeverOverwrites(t *testing.T) {
	t.Chdir(t.TempDir())
	expect(t, 0, "Wrote ours.toml", "game", "init", "ours", "--engine", "unreal")
	expect(t, 1, "ours.toml exists already", "game", "init", "ours", "--engine", "godot")
	want := expect(t, 0, "centimetres", "game", "init", "ours", "--engine", "unreal", "--out", "-")
	if got, err := os.ReadFile("ours.toml"); string(got) != want {
		t.Errorf("the file changed (%v):\n%s", err, got)
	}
	expect(t, 2, "godot, source, unity, unreal", "game", "init", "ours", "--engine", "frostbite")
	expect(t, 2, "not a path", "game", "init", "../ours", "--engine", "unity")
	expect(t, 1, "there is no folder", "game", "init", "ours", "--engine", "unity", "--out", "nowhere/ours.toml")
}

func TestConvertAppliesAConventionOnce(t *testing.T) {
	t.Parallel()
	dir := folderOf(t, map[string][]byte{"game.zip": matchtest.Zip(map[string]string{
		"match.json": `{"id": "m", "game": "ours", "players": [{"id": "a"}]}`,
		"ticks.csv":  "time,player,x,y,z,yaw,pitch\n0,a,100,200,300,30,10\n",
	})})
	in := func(name string) string { return filepath.Join(dir, name) }
	profile := "--profile=" + in("ours.toml")
	expect(t, 0, "", "game", "init", "ours", "--engine", "unreal", "--out", in("ours.toml"))
	expect(t, 0, "", "convert", profile, in("game.zip"), in("once.hsr"))
	expect(t, 0, "", "convert", profile, in("game.zip"), in("with.zip"))
	expect(t, 0, "", "convert", in("once.hsr"), in("without.zip"))
	want, err := os.ReadFile(in("once.hsr"))
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"with.zip", "without.zip"} {
		expect(t, 0, "", "convert", profile, in(name), in("again.hsr"))
		if got, err := os.ReadFile(in("again.hsr")); string(got) != string(want) {
			t.Errorf("%s gives another replay (%v)", name, err)
		}
	}
}
