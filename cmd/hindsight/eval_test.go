package main

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/internal/eval"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/match"
)

// succeed runs a command that must work, and returns its standard output.
func succeed(t *testing.T, args ...string) string {
	t.Helper()
	status, stdout, stderr := execute(t, args...)
	if status != 0 {
		t.Fatalf("%q: status %d, %s", args, status, stderr)
	}
	return stdout
}

// fail runs a command that must end with a status, and returns its standard error.
func fail(t *testing.T, want int, args ...string) string {
	t.Helper()
	status, _, stderr := execute(t, args...)
	if status != want {
		t.Errorf("%q: status %d, want %d; %s", args, status, want, stderr)
	}
	return stderr
}

func wantAll(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in:\n%s", part, text)
		}
	}
}

// duel is an aimbot's match against a player who never turns, and so shows no signal.
func duel(id, cheater, honest string) matchtest.Stage {
	s := matchtest.Aimbot(id, cheater, honest)
	for i := range s.Players[1].Track.Yaw {
		s.Players[1].Track.Yaw[i] = -180
	}
	return s
}

// shortDuel keeps of a duel what lies near the hits of its first 12 rounds.
func shortDuel(id, cheater, honest string) matchtest.Stage {
	const rounds, roundLength = 12, 4
	whole, s := duel(id, cheater, honest), matchtest.NewStage(id, 64, cheater, honest)
	s.Events = slices.DeleteFunc(whole.Events, func(e match.Event) bool { return e.Time >= rounds*roundLength })
	for player := range s.Players {
		track := &whole.Players[player].Track
		for round := range rounds {
			start := float64(round*roundLength) + 1.5
			s.Play(player, start, 0.75, func(t float64) matchtest.State {
				i := track.Index(start + t)
				return matchtest.State{X: float64(track.X[i]), Yaw: float64(track.Yaw[i])}
			})
		}
	}
	return s
}

// enterLeague moves to a folder with ten duels in league/, each between a new
// cheater and a new honest player, three more in cup/, and labels.
func enterLeague(t *testing.T) {
	t.Helper()
	const header = "match,player,label,cheat\n"
	files, labels := map[string][]byte{}, header
	for i := range 13 {
		id, folder := fmt.Sprint("m", i), "league/"
		if i >= 10 {
			folder = "cup/"
		}
		files[folder+id+".zip"] = shortDuel(id, fmt.Sprint("c", i), fmt.Sprint("h", i)).Zip()
		labels += fmt.Sprintf("%s,c%d,cheater,<b>snap\n%[1]s,h%[2]d,honest,\n", id, i)
	}
	other := shortDuel("other", "a", "b")
	other.Game = "assaultcube"
	files["other.zip"], files["broken.zip"], files["labels.csv"] = other.Zip(), []byte("PK"), []byte(labels)
	files["swapped.csv"] = []byte("\ufeffmatch;player;label\r\nm10;c10;Honest\r\nm10;h10;cheater\r\nm11;c11;cheater\r\nm11;h11;unknown\r\nm11;ghost;honest\r\n")
	files["cheaters.csv"] = []byte(header + "m10,c10,cheater,\n")
	files["elsewhere.csv"] = []byte(header + "m10.zip,c10,honest,\n")
	t.Chdir(folderOf(t, files))
}

func TestCalibrate(t *testing.T) {
	enterLeague(t)
	status, stdout, summary := execute(t, "calibrate", "--labels", "labels.csv", "--source", "A & B", "league")
	b, err := detectors.ParseBaseline([]byte(stdout))
	if status != 0 || err != nil {
		t.Fatal(status, err, summary)
	}
	if snaps := b.Norms["snaps"]; b.Source != "A & B" || snaps.Sample != 10 || snaps.Rate > 0.02 {
		t.Errorf("source %q, snaps %+v", b.Source, snaps)
	}
	wantAll(t, summary, "10 player-matches in 10 matches", "cautious default", "the match does not name its map: every signal")

	// Neither order, nor a repeat, nor a refused file changes the bytes.
	wantAll(t, fail(t, 1, "calibrate", "--labels", "labels.csv", "--source", "A & B", "--out", "b.json", "league/m7.zip", "broken.zip", "league"), "broken.zip", "counts once: 1")
	if file, err := os.ReadFile("b.json"); err != nil || string(file) != stdout {
		t.Errorf("the second baseline differs (%v):\n%s", err, file)
	}
	wantAll(t, succeed(t, "scan", "--baseline", "b.json", "cup/m10.zip"), "FLAGGED: aim-snap", "(over 10 player-matches)")

	_, _, summary = execute(t, "calibrate", "league")
	wantAll(t, summary, "with no labels", "flags 10 of the 20 player-matches")
}

func TestCalibrateAndEvalSayWhatIsWrong(t *testing.T) {
	enterLeague(t)
	for line, want := range map[string]string{
		"calibrate cup other.zip":                                `match "m10" is of "cs2", and match "other" of "assaultcube"`,
		"calibrate --out nowhere/b.json cup":                     "cannot write nowhere/b.json",
		"calibrate cup":                                          "give more matches",
		"calibrate --labels cheaters.csv cup":                    "no honest player",
		"calibrate --labels elsewhere.csv cup":                   `the labels have match "m10.zip" with player "c10", and the files have match "m10"`,
		"calibrate --labels labels.csv --labels swapped.csv cup": `swapped.csv: row 2: player "c10" of match "m10" is labelled both`,
		"eval --labels labels.csv --folds 7 cup":                 "7 folds need as many people, and the labels have 6",
		"eval --labels labels.csv --fit-on cup cup":              "leaves no honest player to fit on",
		"eval --labels labels.csv --fit-on other.zip cup":        `those of --fit-on are of "assaultcube"`,
	} {
		wantAll(t, fail(t, 1, strings.Fields(line)...), want)
	}
	for _, flags := range []string{"", "--labels labels.csv --folds 1", "--labels labels.csv --cheater-share 2", "--labels labels.csv --cheater-share NaN"} {
		fail(t, 2, strings.Fields("eval cup "+flags)...)
	}
}

func TestEval(t *testing.T) {
	enterLeague(t)
	text := succeed(t, "eval", "--labels", "labels.csv", "--folds", "3", "--fit-on", "league", "--html", "page.html", "cup")
	wantAll(t, text, "Cross-validated in 3 folds, with 20 player-matches more", "3/3 = 100% (29.2–100)", "0/3 = 0% (0–70.8)", "<b>snap", "one-tick turn over 45°")
	page, err := os.ReadFile("page.html")
	if err != nil {
		t.Fatal(err)
	}
	wantAll(t, string(page), "&lt;b&gt;snap", `<polyline class="curve" points="0.0,200.0 0.0,0.0 200.0,0.0"`, `class="cheater flagged"`)

	// Two of these labels are the wrong way round, and so look like mistakes.
	var e eval.Evaluation
	if err := json.Unmarshal([]byte(succeed(t, "eval", "--labels", "swapped.csv", "--json", "cup")), &e); err != nil {
		t.Fatal(err)
	}
	if r, f := e.Overall.Recall, e.Overall.FalseAlarms; [4]int{r.Flagged, r.Of, f.Flagged, f.Of} != [4]int{1, 2, 1, 1} {
		t.Errorf("recall %+v, false alarms %+v", r, f)
	}
	if len(e.TopHonest) != 1 || e.TopHonest[0].Player != "c10" || len(e.Missed) != 1 || e.Missed[0].Player != "h10" {
		t.Errorf("honest %+v, missed %+v", e.TopHonest, e.Missed)
	}
	if e.HeldOut || e.Census.Unlabelled != 3 || e.Census.Absent != 1 {
		t.Errorf("held out %v, census %+v", e.HeldOut, e.Census)
	}
	wantAll(t, e.Notes[0], "may have been fitted on these same people")
	for _, d := range e.Detectors {
		if d.Name == "wall-tracking" && (d.Recall != nil || d.Unjudged != eval.Unjudged{Honest: 1, Cheaters: 2, Reason: "the match does not name its map"}) {
			t.Errorf("without a map: %+v", d)
		}
	}
}
