package main

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/replay"
	"github.com/hindsight-anticheat/hindsight/resim"
	"github.com/hindsight-anticheat/hindsight/resim/arena/bots"
)

// expect runs a command, and wants a status and some words in what it prints.
func expect(t *testing.T, status int, words string, args ...string) string {
	t.Helper()
	got, stdout, stderr := execute(t, args...)
	if got != status || !strings.Contains(stdout+stderr, words) {
		t.Fatalf("%v: status %d, want %d and %q:\n%.500s%s", args, got, status, words, stdout, stderr)
	}
	return stdout
}

func TestSimulateVerifyConvert(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	in := func(name string) string { return filepath.Join(dir, name) }
	expect(t, 0, `"snap"`, "simulate", "--out", in("a.hsr"), "--players", "4", "--minutes", "0.5", "--cheat", "snap")
	expect(t, 0, "1800 ticks resimulated; all 30 hashes and 2 keyframes match", "verify", in("a.hsr"))
	expect(t, 0, "", "convert", in("a.hsr"), in("b.zip"))
	expect(t, 0, "", "convert", in("b.zip"), in("c.hsr"))
	expect(t, 0, "nothing to resimulate", "verify", in("c.hsr"))
	want := expect(t, 0, "", "scan", "--json", in("a.hsr"))
	for _, name := range []string{"b.zip", "c.hsr"} {
		if expect(t, 0, "", "scan", "--json", in(name)) != want {
			t.Errorf("%s gives another report", name)
		}
	}

	file, err := os.ReadFile(in("a.hsr"))
	if err != nil {
		t.Fatal(err)
	}
	state, err := os.ReadFile(in("c.hsr"))
	if err != nil {
		t.Fatal(err)
	}
	damaged := bytes.Clone(file)
	damaged[len(file)/2] ^= 1
	dir = folderOf(t, map[string][]byte{"cut.hsr": file[:len(file)*3/4], "damaged.hsr": damaged, "stub.hsr": state[:len(state)/2]})
	expect(t, 0, "warning: the replay is cut short", "verify", in("cut.hsr"))
	expect(t, 1, "ends before its first whole chunk", "verify", in("stub.hsr"))
	expect(t, 1, "with ticks 600 to 1199, is damaged", "verify", in("damaged.hsr"))
	expect(t, 1, "is damaged", "convert", in("damaged.hsr"), in("out.zip"))
	expect(t, 2, "must end in .hsr or .zip", "convert", in("cut.hsr"), in("out.txt"))
	expect(t, 2, "teleport", "simulate", "--out", in("out.hsr"), "--cheat", "teleport")
	if left, _ := filepath.Glob(in("out*")); len(left) > 0 {
		t.Errorf("failed commands left %q", left)
	}
}

// recordedBy returns 30 seconds of the arena as recorded by a server that has
// changed the header, or that meddles with the simulation at a tick.
func recordedBy(t *testing.T, change func(*replay.Header), meddleAt int64) string {
	t.Helper()
	m, err := bots.New(bots.Options{Seed: 1, Players: 2})
	if err != nil {
		t.Fatal(err)
	}
	header := m.Header()
	change(&header)
	var file bytes.Buffer
	recorder, err := resim.NewRecorder(&file, header, m.Simulation(), resim.RecorderOptions{Options: replay.Options{Wait: true}})
	for err == nil && recorder.Tick() < 1800 {
		if recorder.Tick() == meddleAt {
			err = m.Simulation().Step(m.Input())
		}
		if err == nil {
			err = recorder.Step(m.Input())
		}
	}
	if err != nil || recorder.Close() != nil {
		t.Fatal(err)
	}
	return filepath.Join(folderOf(t, map[string][]byte{"m.hsr": file.Bytes()}), "m.hsr")
}

func TestADesyncIsTheRecordingsFault(t *testing.T) {
	t.Parallel()
	path := recordedBy(t, func(*replay.Header) {}, 700)
	expect(t, 1, "first differs after tick 719 (the cause lies in ticks 660 to 719); by the keyframe at tick 1200, in tick", "verify", path)
	var r detectors.Report
	if err := json.Unmarshal([]byte(expect(t, 0, "540 of 1800 ticks were left out", "scan", "--json", path)), &r); err != nil || len(r.Suspicions()) > 0 {
		t.Errorf("suspicions %v, %v", r.Suspicions(), err)
	}
}

func TestAnUnknownVersionNeedsStates(t *testing.T) {
	t.Parallel()
	expect(t, 1, `version "0.9" of the game "arena" has no simulation`, "scan", recordedBy(t, func(h *replay.Header) { h.GameVersion = "0.9" }, -1))
	expect(t, 0, "analysed unverified", "scan", recordedBy(t, func(h *replay.Header) { h.GameVersion, h.WithStates = "0.9", true }, -1))
}

func TestAnInputLogPlaysInTheArena(t *testing.T) {
	t.Parallel()
	type record struct {
		Time       uint64
		Type       uint8
		Code, X, Y uint32
	}
	var log []byte
	for _, field := range []any{uint32(1), uint8('1'), uint64(0), uint32(3), []record{{0, 0, 'W', 0, 0}, {2000, 3, 1, 0, 0}, {3000, 3, 1, 0, 0}}} {
		log, _ = binary.Append(log, binary.LittleEndian, field)
	}
	path := filepath.Join(folderOf(t, map[string][]byte{"session.bin": log}), "session.bin")
	expect(t, 1, "the format is unknown", "scan", path)
	expect(t, 0, `"shots":2`, "scan", "--json", "--format", "input-log", path)
}
