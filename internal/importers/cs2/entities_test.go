package cs2

import (
	"math"
	"strconv"
	"testing"

	"github.com/hindsight-anticheat/hindsight/match"
)

const (
	item       = "m_AttributeManager.m_Item.m_iItemDefinitionIndex"
	inHand     = "m_pWeaponServices.m_hActiveWeapon"
	eyeHeight  = "m_vecViewOffset.m_vecZ"
	pawnsClass = "CCSPlayerPawn"
)

// inBothLayouts reads a demo as today's builds write it, and as the first ones did.
func inBothLayouts(t *testing.T, play func(*server), check func(*testing.T, *match.Match)) {
	t.Parallel()
	for name, old := range map[string]bool{"with lengths": false, "without": true} {
		t.Run(name, func(t *testing.T) {
			m := mustRead(t, record(play, func(s *setup) { s.old, s.packed = old, !old }))
			same(t, "warnings", m.Warnings, nil)
			check(t, m)
		})
	}
}

func TestAPawnBecomesATrack(t *testing.T) {
	inBothLayouts(t, func(s *server) {
		s.create(300, "CChicken", values{"m_vecNest": [3]float64{1, 2, 3}, "m_name": "hen"})
		s.place(0, -1234.5, 600.25, -70)
		s.look(0, -170.1234, 12.3456)
		s.set(1, values{"m_iPing": 35})
		s.pawn(0, values{
			inHand: s.create(200, "CAK47", values{item: 9}), eyeHeight: 46.0, "m_pMovementServices.m_flDuckAmount": 1.0, "m_iHealth": 73,
			"m_pCameraServices.m_iFOV": 40, "m_pAimPunchServices.m_predictableBaseAngle": [3]float64{-2, 1, 0},
		})
	}, func(t *testing.T, m *match.Match) {
		track := &m.Players[0].Track
		same(t, "header", []any{m.Game, m.GameVersion, m.Map, m.TickRate, m.Scope}, []any{"cs2", "14999", "de_test", 64.0, match.ScopeAccount})
		same(t, "players", cast(m), []string{"ann " + id(ann) + " T", "bob " + id(bob) + " CT"})
		near(t, "place and view", 0.0002, []float32{track.X[1], track.Y[1], track.Z[1], track.Yaw[1], track.Pitch[1]}, -1234.5, 600.25, -70, -170.1234, 12.3456)
		near(t, "state", 0.01, []float32{track.EyeHeight[1], track.Health[1], track.Ping[1], track.FOV[1], track.PunchPitch[1], track.PunchYaw[1]}, 46, 73, 35, 51.77, -2, 1)
		same(t, "flags", []match.Flag{track.Scoped[0], track.Scoped[1], track.Crouched[1]}, []match.Flag{match.No, match.Yes, match.Yes})
		same(t, "weapon", m.Text(track.Weapon[1]), "awp")
	})
}

func TestAStaleHandleDoesNotReachTheSlotsNextEntity(t *testing.T) {
	inBothLayouts(t, func(s *server) {
		s.pawn(0, values{inHand: s.create(200, "CAK47", values{item: 7})})
		s.step()
		s.drop(200, deleted)
		s.step()
		s.pawn(1, values{inHand: s.create(200, "CAK47", values{item: 507})})
		s.step()
		s.create(200, "CChicken", values{"m_name": "replaces it with no deletion"})
		s.drop(firstPawn+1, deleted)
		s.step()
		s.create(firstPawn+1, pawnsClass, values{"m_iHealth": 1}) // nobody's
	}, func(t *testing.T, m *match.Match) {
		holding := func(player int, weapon string) string {
			track := &m.Players[player].Track
			return runs(track, func(i int) bool { return m.Text(track.Weapon[i]) == weapon })
		}
		same(t, "ann's rifle, her empty hands, bob's knife and his track",
			[]string{holding(0, "ak47"), holding(0, ""), holding(1, "knife"), sampled(&m.Players[1].Track)}, []string{"2-2", "1-1 3-6", "4-4", "1-4"})
	})
}

func TestNewEntitiesStartFromTheLatestBaseline(t *testing.T) {
	inBothLayouts(t, func(s *server) {
		s.baseline(pawnsClass, "", values{eyeHeight: 64.0})
		s.join(2, "first", asBot, sideT)
		s.step()
		s.join(3, "second", asBot, sideT) // its baseline comes in the same packet
		s.baseline(pawnsClass, "", values{eyeHeight: 50.0})
		var last int
		for i := range 40 { // more keys than the history holds
			last = s.baseline(pawnsClass, ":"+strconv.Itoa(i), values{eyeHeight: float64(i)})
		}
		s.baseline("CAK47", "", values{item: 60})
		s.pawn(3, values{inHand: s.create(200, "CAK47", nil)})
		s.step()
		s.pawn(2, nil)
		s.extra = pb(15, pb(1, firstPawn+2, 2, last))
	}, func(t *testing.T, m *match.Match) {
		same(t, "eyes", []match.Numbers{m.Players[2].Track.EyeHeight, m.Players[3].Track.EyeHeight}, []match.Numbers{{64, 64, 39}, {50, 50}})
		same(t, "weapon", m.Text(m.Players[3].Track.Weapon[0]), "m4a1_silencer")
	})
}

func TestAFullPacketReplacesTheState(t *testing.T) {
	inBothLayouts(t, func(s *server) {
		s.event("weapon_fire", 0, "weapon_ak47")
		s.step()
		s.tick-- // it repeats the tick, as the game's do
		s.event("weapon_fire", 0, "weapon_ak47")
		s.fullPacket()
		s.place(0, 7, 0, 0)
		s.join(2, "cat", cat, sideT)
		s.quit(1)
		s.packet = bitWriter{} // only the snapshot tells of these
		s.fullPacket()
		s.place(0, 8, 0, 0)
		s.step(5)
	}, func(t *testing.T, m *match.Match) {
		same(t, "ann's way", m.Players[0].Track.X[:4], match.Numbers{0, 0, 7, 8})
		same(t, "shots", story(m, match.Shot), []string{"2 ann>"})
		same(t, "the tracks of bob and cat", []string{sampled(&m.Players[1].Track), sampled(&m.Players[2].Track)}, []string{"1-2", "3-9"})
	})
}

func TestUpdatesOfTheGameThatDoNotMatterAreRead(t *testing.T) {
	t.Parallel()
	m := mustRead(t, record(func(s *server) {
		s.create(300, "CChicken", values{"m_egg": "of a type that nobody knows"})
		s.pawn(0, values{"m_eMood": 300})
		s.place(0, 5, 0, 0)
		s.kill(0, 1, "ak47")
	}, func(s *setup) {
		s.schema.define("CChicken", "m_egg", "m_egg CEgg yolk")
		s.schema.define(pawnsClass, "m_eMood", "m_eMood Mood_t")
		s.schema.define(pawnsClass, "m_iTeamNum", "m_iTeamNum uint8 fixed8")
		s.schema.define("CCSPlayerController", "m_iPing", "m_iLatency uint32")
	}))
	same(t, "warnings", m.Warnings, nil)
	same(t, "ann's way", m.Players[0].Track.X, match.Numbers{0, 5, 5})
	same(t, "bob's team", m.Text(m.Players[1].Track.Team[0]), "CT")
}

func TestAnUpdateThatBreaksAFieldLeavesTheEvents(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		replaced, field string
		sent            values
		old             bool
		want            string
	}{
		"renamed":          {"m_angEyeAngles", "m_angView QAngle qangle_precise", nil, false, "CCSPlayerPawn.m_angEyeAngles is missing"},
		"retyped":          {"m_iHealth", "m_iHealth float32", nil, false, "CCSPlayerPawn.m_iHealth is now a float32"},
		"new encoder":      {"m_angEyeAngles", "m_angEyeAngles QAngle finer", nil, false, "m_angEyeAngles is now a QAngle encoded as finer"},
		"another encoder":  {"m_x", "m_x float32 half", values{"m_x": 1.0}, false, "m_x is a float32 encoded as half"},
		"new type":         {"m_x", "m_x CRope", values{"m_x": "text"}, false, "m_x is a CRope"},
		"the same, of old": {"m_x", "m_x CRope", values{"m_x": "text"}, true, "m_x is a CRope"},
		"new layout":       {"m_x", "m_x uint32", values{"m_x": uint64(1)}, false, "[m_x] is sent in a new way"},
		"wrong end":        {"m_x", "m_x uint32", values{"m_x": uint64(1 << 63)}, true, "does not end where it should"},
		"absurd place":     {"m_x", "m_x bool", values{cell + "m_vecZ": 1e20}, false, "m_vecZ has the absurd value"},
		"no number":        {"m_x", "m_x bool", values{eyeHeight: math.NaN()}, false, "m_vecViewOffset.m_vecZ has the absurd value NaN"},
	} {
		t.Run(name, func(t *testing.T) {
			m := mustRead(t, record(func(s *server) {
				s.join(2, "watcher", cat, 1)
				s.kill(0, 1, "ak47")
				s.pawn(0, c.sent)
				s.step()
				s.spawn(1)
				s.kill(1, 0, "awp")
			}, func(s *setup) { s.old = c.old; s.schema.define(pawnsClass, c.replaced, c.field) }))
			warns(t, m, "build 14999", c.want, "only the events")
			same(t, "players", cast(m), []string{"ann " + id(ann) + " T", "bob " + id(bob) + " CT"})
			same(t, "kills", story(m, match.Kill), []string{"2 ann>bob", "4 bob>ann"})
			same(t, "samples", m.Players[0].Track.Len()+m.Players[1].Track.Len(), 0)
		})
	}
}

func TestAnEventThatLacksAFieldIsNamed(t *testing.T) {
	t.Parallel()
	m := mustRead(t, record(func(s *server) { s.kill(0, 1, "ak47") }, func(s *setup) { s.events["player_hurt"] = "userid culprit weapon" }))
	warns(t, m, "build 14999", "player_hurt.attacker")
	same(t, "shots, hits and kills", fights(m), [3]int{1, 0, 1})

	m = mustRead(t, record(func(s *server) { s.kill(0, 1, "ak47") }, func(s *setup) { s.events = nil }))
	warns(t, m, "5 events of build 14999")
}
