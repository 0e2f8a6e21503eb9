package cs2

import (
	"math"
	"testing"

	"github.com/hindsight-anticheat/hindsight/internal/importers/cs2/names"
	"github.com/hindsight-anticheat/hindsight/match"
)

func TestOnlyTheMatchItselfIsCounted(t *testing.T) {
	withAndWithoutEntities(t, func(s *server) {
		round := func(killer int, weapon string) {
			s.spawn(0)
			s.spawn(1)
			s.event("round_start")
			s.rule("m_nRoundStartCount", s.tick)
			s.rule("m_iRoundWinStatus", 0)
			s.step(99)
			s.event("round_end")
			s.rule("m_iRoundWinStatus", sideT)
			s.kill(killer, 1-killer, weapon)
		}
		s.rule("m_bWarmupPeriod", true)
		s.event("round_announce_warmup")
		s.join(2, "visitor", cat, sideT)
		s.kill(2, 1, "deagle")
		s.quit(2)
		s.step(97)
		s.rule("m_bWarmupPeriod", false)
		s.event("begin_new_match")
		round(1, "knife_karambit")
		s.event("begin_new_match")
		round(0, "ak47")
		round(0, "ak47")
		round(0, "ak47")
		s.event("begin_new_match") // as when a round is restored
		round(1, "awp")
		s.rule("m_bWarmupPeriod", true) // for the next match
		s.event("round_announce_warmup")
		s.kill(1, 0, "negev")
	}, func(t *testing.T, m *match.Match, tracks bool) {
		same(t, "players", len(m.Players), 2)
		same(t, "kills", story(m, match.Kill), []string{"299 ann>bob", "399 ann>bob", "499 ann>bob", "599 bob>ann"})
		same(t, "rounds", [][]string{story(m, match.RoundStart), story(m, match.RoundEnd)},
			[][]string{{"200 >", "300 >", "400 >", "500 >"}, {"299 >", "399 >", "499 >", "599 >"}})
		if tracks {
			same(t, "warnings", m.Warnings, nil)
			same(t, "ann's track", sampled(&m.Players[0].Track), "200-599")
		}
	})
}

func TestADemoOfWarmUpAloneSaysSo(t *testing.T) {
	t.Parallel()
	m := mustRead(t, record(func(s *server) {
		s.tick-- // from the very start
		s.rule("m_bWarmupPeriod", true)
		s.fullPacket()
		s.kill(0, 1, "ak47")
	}))
	warns(t, m, "only warm-up")
	same(t, "shots, hits and kills", fights(m), [3]int{})
	same(t, "ann's forced view", forced(&m.Players[0].Track), "1-3")
}

func TestViewsThatAreNotThePlayersOwnAreMarked(t *testing.T) {
	t.Parallel()
	m := mustRead(t, record(func(s *server) {
		for _, hold := range []string{"m_bFreezePeriod", "m_bGamePaused"} {
			s.rule(hold, true)
			s.step(4)
			s.rule(hold, false)
			s.step(5)
		}
		s.pawn(0, values{"m_ServerViewAngleChanges.0.nIndex": 1})
		s.step(80)
		s.kill(1, 0, "ak47")
		s.step(99)
		s.spawn(0)
		s.step(40)
	}))
	same(t, "ann's track", sampled(&m.Players[0].Track), "1-100 200-240")
	same(t, "ann's forced view", forced(&m.Players[0].Track), "2-5 11-14 20-51 200-231")
}

func TestFightsAreNamedAsInTheProfile(t *testing.T) {
	t.Parallel()
	m := mustRead(t, record(func(s *server) {
		s.event("weapon_fire", 0, "weapon_knife_t")
		s.event("player_hurt", 1, 65535, "", 12, 0)
		s.event("player_hurt", 1, 0, "m4a1", 27, 6)
		s.event("player_death", 1, 0, "m4a1_silencer", 2, 1)
		s.event("player_sound", 0, 1100)
		s.event("weapon_reload", 1)
	}))
	const at, nobody = 2.0 / 64, match.Nobody
	same(t, "events", m.Events, []match.Event{
		{Time: at, Kind: match.Shot, Target: nobody, Weapon: "knife"},
		{Time: at, Kind: match.Hit, Player: nobody, Target: 1, Amount: 12, Hitgroup: "generic"},
		{Time: at, Kind: match.Hit, Target: 1, Weapon: "m4a1", Amount: 27, Hitgroup: "left_leg"},
		{Time: at, Kind: match.Kill, Target: 1, Weapon: "m4a1_silencer", Walls: 2, Hitgroup: "head"},
		{Time: at, Kind: match.Sound, Target: nobody, Radius: 1100},
		{Time: at, Kind: match.Sound, Player: 1, Target: nobody},
	})
	profile := cs2Profile(t)
	for item := range int64(600) {
		if name := names.Item(item); name != "" && name != "healthshot" && profile.Class(name) == "" {
			t.Errorf("the profile lacks %s", name)
		}
	}
}

func TestFlashesAndTheRadarComeFromThePawn(t *testing.T) {
	t.Parallel()
	m := mustRead(t, record(func(s *server) {
		s.pawn(0, values{"m_flFlashDuration": 2.0, "m_entitySpottedState.m_bSpotted": true})
		s.step(8)
		s.pawn(0, values{"m_flFlashDuration": 3.0, "m_entitySpottedState.m_bSpotted": false})
		s.event("player_blind", 0, 3.0)
		s.event("player_blind", 1, 1.0)
		s.step()
		s.pawn(0, values{"m_flFlashDuration": 0.0})
	}))
	same(t, "flashes", story(m, match.Blind), []string{"2 ann> for 128", "10 ann> for 192", "10 bob> for 64"})
	same(t, "radar", story(m, match.Reveal), []string{"2 >ann for 8"})
}

func TestSmokesLastAsLongAsTheyReallyDid(t *testing.T) {
	t.Parallel()
	grenade := func(s *server) {
		s.create(200, "CSmokeGrenadeProjectile", values{"m_bDidSmokeEffect": true, "m_vSmokeDetonationPos": [3]float64{1, 2, 3}})
	}
	announce := func(s *server) { s.event("smokegrenade_detonate", 200, 1.0, 2.0, 3.0) }
	expire := func(s *server) { s.event("smokegrenade_expired", 200) }
	blast := func(x float64) func(*server) {
		return func(s *server) { s.event("hegrenade_detonate", x, 0.0, 0.0); s.step(200); expire(s) }
	}
	for name, c := range map[string]struct {
		start, end func(*server)
		want       []string
	}{
		"by its grenade":  {grenade, func(s *server) { s.drop(200, deleted) }, []string{"2 > for 100"}},
		"by events":       {announce, expire, []string{"2 > for 100"}},
		"by both":         {func(s *server) { grenade(s); announce(s) }, expire, []string{"2 > for 100"}},
		"by a new round":  {announce, func(s *server) { s.event("round_start") }, []string{"2 > for 100"}},
		"never ended":     {announce, func(*server) {}, []string{"2 >"}},
		"blown open":      {grenade, blast(100), []string{"2 > for 196", "198 > for 104"}},
		"a distant blast": {grenade, blast(900), []string{"2 > for 300"}},
	} {
		m := mustRead(t, record(func(s *server) { c.start(s); s.step(100); c.end(s); s.step(5) }))
		same(t, name, story(m, match.Smoke), c.want)
		same(t, name+": its place", m.Events[0].At, match.Point{1, 2, 3})
	}
	m := mustRead(t, record(func(s *server) { s.event("smokegrenade_detonate", 200, math.NaN(), 0.0, 0.0) }))
	same(t, "a smoke that is nowhere", story(m, match.Smoke), nil)
}
