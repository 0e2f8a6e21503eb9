package detectors_test

import (
	"maps"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/match"
)

// A marksman fires bursts of four with each gun in turn, in a match that holds
// nothing but events.
type marksman struct {
	bursts int
	// hits and heads are the shares of shots that hit, and of hits on the head.
	hits, heads float64
	guns        []string
}

func (k marksman) judge(t *testing.T, edit func(*match.Match)) detectors.Finding {
	t.Helper()
	random := rand.New(rand.NewPCG(1, 2))
	return finding(scenario{change: func(m *match.Match) {
		m.Events = nil
		for i := range m.Players {
			m.Players[i].Track = match.Track{}
		}
		for shot := range 4 * k.bursts {
			burst := shot / 4
			e := match.Event{Time: 5*float64(burst) + 0.25*float64(shot%4), Kind: match.Shot, Player: suspect, Target: match.Nobody, Weapon: k.guns[burst%len(k.guns)]}
			m.Events = append(m.Events, e)
			if random.Float64() < k.hits {
				e.Kind, e.Target, e.Hitgroup = match.Hit, enemy, map[bool]string{true: "head", false: "chest"}[random.Float64() < k.heads]
				m.Events = append(m.Events, e)
			}
		}
		if edit != nil {
			edit(m)
		}
	}}.judge(t), "outcomes")
}

var anyGun = []string{"ak47", "deagle", "mp9", "awp"}

func TestOutcomesWeighAPlayerAgainstHonestOnes(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		marksman
		flagged bool
	}{
		"nearly all heads":          {marksman{80, 0.9, 0.9, anyGun}, true},
		"a lucky burst or two":      {marksman{2, 1, 1, anyGun}, false},
		"a good player":             {marksman{80, 0.35, 0.25, anyGun}, false},
		"the same for hours":        {marksman{4000, 0.35, 0.25, anyGun}, false},
		"a very bad player":         {marksman{80, 0.01, 0, anyGun}, false},
		"shotguns, which often hit": {marksman{80, 0.7, 0.3, []string{"nova"}}, false},
	} {
		if f := c.judge(t, nil); f.Flagged != c.flagged || f.Abstained != "" {
			t.Errorf("%s: flagged is %v, with a score of %.3f: %s%s", name, f.Flagged, f.Score, f.Summary, f.Abstained)
		}
	}
}

func TestOutcomesCountOnlyGunsOnEnemies(t *testing.T) {
	t.Parallel()
	if f := (marksman{80, 1, 1, []string{"knife", "hegrenade"}}).judge(t, nil); !strings.Contains(f.Abstained, "no gun shots") {
		t.Errorf("knives and grenades: %+v", f)
	}
	if f := (marksman{80, 1, 1, []string{"ak"}}).judge(t, nil); !strings.Contains(f.Abstained, "profile lists none of the weapons") {
		t.Errorf("a weapon that the profile lacks: %+v", f)
	}
	if f := (marksman{80, 1, 1, anyGun}).judge(t, func(m *match.Match) { m.Players[enemy].Team = "A" }); f.Score > 0.1 {
		t.Errorf("hits on a teammate score %.3f: %s", f.Score, f.Summary)
	}
}

func TestOutcomesCountEachShotOnce(t *testing.T) {
	t.Parallel()
	f := marksman{}.judge(t, func(m *match.Match) {
		add := func(time float64, kind match.Kind, weapon, hitgroup string, walls int) {
			target := map[bool]int{true: match.Nobody, false: enemy}[kind == match.Shot]
			m.Events = append(m.Events, match.Event{Time: time, Kind: kind, Player: suspect, Target: target, Weapon: weapon, Hitgroup: hitgroup, Walls: walls})
		}
		for pellet, hitgroup := range []string{"chest", "head", "chest"} {
			add(1+float64(pellet)/10_000, match.Shot, "nova", "", 0)
			add(1+float64(pellet)/10_000, match.Hit, "nova", hitgroup, 0)
		}
		add(5, match.Shot, "ak47", "", 0)
		add(5.1, match.Shot, "ak47", "", 0)
		add(5.1, match.Hit, "ak47", "head", 1)
		add(5.1, match.Kill, "ak47", "head", 1)
		add(5.2, match.Shot, "ak47", "", 0)
	})
	got := map[string][2]int{}
	for _, m := range f.Measures {
		got[m.Signal] = [2]int{m.Successes, m.Chances}
	}
	if want := (map[string][2]int{
		"first-shots/shotgun": {1, 1}, "first-heads/shotgun": {1, 1}, "first-shots/rifle": {0, 1}, "later-heads/rifle": {1, 1},
		"sticky-hits/rifle": {0, 1}, "one-shot-kills/rifle": {0, 1}, "wall-kills/rifle": {1, 1}, "clean-stops/rifle": {0, 1},
	}); !maps.Equal(got, want) {
		t.Errorf("successes and chances are %v, want %v", got, want)
	}
}
