package main

import (
	"encoding/json"
	"path/filepath"
	"testing"

	"github.com/hindsight-anticheat/hindsight/internal/doctor"
)

func TestDoctorEndsByWhatItFound(t *testing.T) {
	t.Parallel()
	dir := folderOf(t, map[string][]byte{
		"radians.toml": []byte("game = 'arena'\n[angles]\nunit = 'radians'\n"),
		"broken.zip":   []byte("PK"),
	})
	in := func(name string) string { return filepath.Join(dir, name) }
	succeed(t, "simulate", "--out", in("a.hsr"), "--mode", "state", "--players", "8", "--minutes", "1")
	succeed(t, "convert", in("a.hsr"), in("a.zip"))

	var report doctor.Report
	if err := json.Unmarshal([]byte(succeed(t, "doctor", "--json", in("a.hsr"))), &report); err != nil || report.Status != doctor.Passed {
		t.Errorf("the replay's report is %+v (%v)", report, err)
	}
	expect(t, 1, `unit = "degrees"`, "doctor", "--profile", in("radians.toml"), in("a.zip"))
	wantAll(t, expect(t, 1, "broken.zip: ", "doctor", in("broken.zip"), in("a.zip")), "The data makes sense.")
}
