package bots_test

import (
	"encoding/csv"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat"

	"github.com/hindsight-anticheat/hindsight/internal/importers"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/resim/arena/bots"
	"github.com/hindsight-anticheat/hindsight/sight"
)

// A habits holds the measurements of one group of players.
type habits struct {
	// speeds are degrees a second in the lead-up to kills, and peaks the highest of each.
	speeds, peaks []float64
	// toShot and toHit are milliseconds from first sight.
	toShot, toHit []float64
	// changes counts, for each axis, how much the mouse's counts differ from the tick before.
	changes      [2]map[int]float64
	still, ticks float64
	shots, hits  float64
	// openers are the shots after half a second's silence.
	openers, openersHit float64
}

const (
	// leadUp is the seconds before a kill over which turning is measured, and
	// stride the least over which one speed is, so that 25 samples a second will do.
	leadUp, stride = 2.0, 0.03
	// mouseLeadUp is the 300 ticks that cs2-aim has before each kill, and usualCount its median mouse step.
	mouseLeadUp, usualCount = 300.0 / 64, 0.0255
	// longestReaction, in seconds, keeps out enemies who were seen and left for later.
	longestReaction = 2.0
)

func (h *habits) add(p *played) {
	for _, kill := range p.gunplay(match.Kill) {
		h.addTurns(p, kill)
		h.addMouse(&p.Players[kill.Player].Track, kill.Time)
	}
	shots, hits := p.gunplay(match.Shot), p.gunplay(match.Hit)
	h.shots, h.hits = h.shots+float64(len(shots)), h.hits+float64(len(hits))
	h.addOpeners(shots, hits)
	last := map[[2]int]float64{}
	for _, hit := range hits {
		pair := [2]int{hit.Player, hit.Target}
		if before, ok := last[pair]; p.scene != nil && hit.Target != match.Nobody && (!ok || hit.Time-before > longestReaction) {
			h.addReaction(p, hit, shots)
		}
		last[pair] = hit.Time
	}
}

func (h *habits) addOpeners(shots, hits []match.Event) {
	last := map[int]float64{}
	for _, shot := range shots {
		if shot.Time-last[shot.Player] > 0.5 {
			h.openers++
			if slices.ContainsFunc(hits, func(hit match.Event) bool { return hit.Player == shot.Player && math.Abs(hit.Time-shot.Time) < 0.04 }) {
				h.openersHit++
			}
		}
		last[shot.Player] = shot.Time
	}
}

func (h *habits) addTurns(p *played, kill match.Event) {
	track := &p.Players[kill.Player].Track
	from, peak := track.Index(kill.Time-leadUp)+1, -1.0
	for i := from + 1; i <= track.Index(kill.Time); i++ {
		if span := track.Time[i] - track.Time[from]; span >= stride {
			if span < 2*stride && track.Forced.At(i) != match.Yes && track.Forced.At(i-1) != match.Yes {
				speed := view(track, from).To(view(track, i)).Size() / span
				h.speeds, peak = append(h.speeds, speed), max(peak, speed)
			}
			from = i
		}
	}
	if peak >= 0 {
		h.peaks = append(h.peaks, peak)
	}
}

func (h *habits) addMouse(track *match.Track, kill float64) {
	if h.changes[0] == nil {
		h.changes = [2]map[int]float64{{}, {}}
	}
	for i := track.Index(kill-mouseLeadUp) + 3; i <= track.Index(kill); i++ {
		if track.Time[i]-track.Time[i-2] > 2.0/50 {
			continue
		}
		for axis, angles := range []match.Numbers{track.Yaw, track.Pitch} {
			counts := func(i int) int { return int(math.Round(match.WrapAngle(float64(angles[i]-angles[i-1])) / usualCount)) }
			h.changes[axis][counts(i)-counts(i-1)]++
		}
		if h.ticks++; view(track, i) == view(track, i-1) {
			h.still++
		}
	}
}

// addReaction measures from the last moment at which the enemy was certainly
// hidden. It leaves out a player who was already firing by then.
func (h *habits) addReaction(p *played, hit match.Event, shots []match.Event) {
	appeared := hit.Time
	for p.scene.Visibility(hit.Player, hit.Target, appeared-0.001) != sight.Hidden {
		if appeared -= 0.01; appeared < hit.Time-longestReaction {
			return
		}
	}
	first := slices.IndexFunc(shots, func(e match.Event) bool { return e.Player == hit.Player && e.Time > appeared-0.5 })
	if first >= 0 && shots[first].Time > appeared && shots[first].Time <= hit.Time {
		h.toShot = append(h.toShot, 1000*(shots[first].Time-appeared))
		h.toHit = append(h.toHit, 1000*(hit.Time-appeared))
	}
}

// entropy is bits a tick, for both axes.
func (h *habits) entropy() (bits float64) {
	for _, axis := range h.changes {
		for _, n := range axis {
			bits -= n / h.ticks * math.Log2(n/h.ticks)
		}
	}
	return bits
}

func quantile(q float64, values []float64) float64 {
	if len(values) == 0 {
		return math.NaN()
	}
	slices.Sort(values)
	return stat.Quantile(q, stat.Empirical, values, nil)
}

// humans measures the players who are labelled honest in the corpus's matches of a pattern.
func humans(t *testing.T, pattern string) *habits {
	t.Helper()
	paths := matchtest.Corpus(t, pattern)
	labels := must(os.ReadFile(filepath.Join(filepath.Dir(paths[0]), "labels.csv")))
	honest := map[[2]string]bool{}
	for _, row := range must(csv.NewReader(strings.NewReader(string(labels))).ReadAll()) {
		honest[[2]string{row[0], row[1]}] = row[2] == "honest"
	}
	maps := os.DirFS(matchtest.Corpus(t, "maps")[0])
	h := &habits{}
	for _, path := range paths {
		file := must(importers.Open(path))
		m := must(importers.ReadMatch(file, file.Size(), match.BuiltinProfiles()))
		if err := file.Close(); err != nil {
			t.Fatal(err)
		}
		p := &played{Match: m, profile: must(match.BuiltinProfiles().Find(m.Game))}
		p.counted = func(player int) bool { return honest[[2]string{m.ID, m.Players[player].ID}] }
		if name, ok := importers.FindMesh(maps, m.Game, m.Map); ok {
			p.scene = sight.NewScene(m, p.profile, sight.NewMap(must(importers.ReadMesh(maps, name))))
		}
		h.add(p)
	}
	return h
}

// With -v, this prints the table in docs/arena.md.
func TestBotsPlayLikePeople(t *testing.T) {
	t.Parallel()
	pros, online, cube := humans(t, "cs2-honest/pro-*.zip"), humans(t, "cs2-aim/*.zip"), humans(t, "assaultcube/*.zip")
	all, best := &habits{}, &habits{}
	for seed := range uint64(8) {
		p := play(t, bots.Options{Seed: seed, Players: 10}, 5*minute)
		all.add(p)
		p.counted = func(player int) bool { return p.truth.Skill(p.Players[player].ID) >= 80 }
		best.add(p)
	}

	// The bots must lie between the groups of people, or within this factor of the nearest.
	const leeway = 1.25
	everyone, withMaps, unrounded := []*habits{pros, online, cube}, []*habits{pros, cube}, []*habits{online}
	table := "\n| | CS2 professionals | CS2 matchmaking | AssaultCube | Bots | Bots of skill 80 and up |\n"
	for _, row := range []struct {
		name    string
		people  []*habits
		measure func(*habits) float64
	}{
		{"Turn speed, median (°/s)", everyone, func(h *habits) float64 { return quantile(0.5, h.speeds) }},
		{"Turn speed, 90th percentile", everyone, func(h *habits) float64 { return quantile(0.9, h.speeds) }},
		{"Turn speed, 99th percentile", everyone, func(h *habits) float64 { return quantile(0.99, h.speeds) }},
		{"Fastest turn before a kill, median", everyone, func(h *habits) float64 { return quantile(0.5, h.peaks) }},
		{"Fastest turn before a kill, 90th percentile", everyone, func(h *habits) float64 { return quantile(0.9, h.peaks) }},
		{"Sight to first shot, 10th percentile (ms)", withMaps, func(h *habits) float64 { return quantile(0.1, h.toShot) }},
		{"Sight to first shot, median", withMaps, func(h *habits) float64 { return quantile(0.5, h.toShot) }},
		{"Sight to first shot, 90th percentile", withMaps, func(h *habits) float64 { return quantile(0.9, h.toShot) }},
		{"Sight to first hit, 10th percentile", withMaps, func(h *habits) float64 { return quantile(0.1, h.toHit) }},
		{"Sight to first hit, median", withMaps, func(h *habits) float64 { return quantile(0.5, h.toHit) }},
		{"Shots that hit (%)", withMaps, func(h *habits) float64 { return 100 * h.hits / h.shots }},
		{"Opening shots that hit (%)", withMaps, func(h *habits) float64 { return 100 * h.openersHit / h.openers }},
		{"Ticks with the mouse still (%)", unrounded, func(h *habits) float64 { return 100 * h.still / h.ticks }},
		{"Mouse entropy (bits a tick)", unrounded, (*habits).entropy},
	} {
		table += "| " + row.name
		low, high := math.Inf(1), 0.0
		for _, group := range everyone {
			if table += " |"; slices.Contains(row.people, group) {
				v := row.measure(group)
				low, high = min(low, v), max(high, v)
				table += " " + figure(v)
			}
		}
		table += fmt.Sprintf(" | %s | %s |\n", figure(row.measure(all)), figure(row.measure(best)))
		if got := row.measure(all); !(got >= low/leeway && got <= high*leeway) {
			t.Errorf("%s: the bots have %.1f, and people from %.1f to %.1f", row.name, got, low, high)
		}
	}
	t.Log(table)
	for _, h := range []*habits{pros, online, cube, all, best} {
		t.Logf("%d kills, %d sightings", len(h.peaks), len(h.toShot))
	}
}

func figure(v float64) string {
	if v < 10 {
		return fmt.Sprintf("%.1f", v)
	}
	return fmt.Sprintf("%.0f", v)
}
