package cs2

import (
	"bytes"
	"strings"
	"testing"

	"github.com/hindsight-anticheat/hindsight/match"
)

// withoutEntities is an update of the game that leaves only the events readable.
func withoutEntities(s *setup) { s.schema.define(pawnsClass, "m_lifeState", "m_life uint8") }

func withAndWithoutEntities(t *testing.T, play func(*server), check func(t *testing.T, m *match.Match, tracks bool)) {
	t.Parallel()
	t.Run("with entities", func(t *testing.T) { check(t, mustRead(t, record(play)), true) })
	t.Run("without", func(t *testing.T) { check(t, mustRead(t, record(play, withoutEntities)), false) })
}

func TestALeaverIsReplacedByABotAndComesBack(t *testing.T) {
	withAndWithoutEntities(t, func(s *server) {
		s.kill(1, 0, "ak47")
		s.quit(1)
		s.step()
		s.join(1, "bob", asBot, sideCT)
		s.spawn(0)
		s.step()
		s.kill(1, 0, "famas")
		s.join(5, "robert", bob, sideCT)
		s.spawn(0)
		s.step()
		s.kill(5, 0, "awp")
	}, func(t *testing.T, m *match.Match, tracks bool) {
		same(t, "players", cast(m), []string{"ann " + id(ann) + " T", "robert " + id(bob) + " CT", "bob bot:bob CT"})
		same(t, "kills", story(m, match.Kill), []string{"2 robert>ann", "5 bob>ann", "7 robert>ann"})
		same(t, "bots", []bool{m.Players[1].Bot, m.Players[2].Bot}, []bool{false, true})
		if tracks {
			same(t, "tracks", []string{sampled(&m.Players[1].Track), sampled(&m.Players[2].Track)}, []string{"1-2 6-8", "4-8"})
		}
	})
}

func TestAimNeverLandsOnWhoeverHadTheSlotBefore(t *testing.T) {
	t.Parallel()
	for account, want := range map[uint64]string{asBot: "", cat: id(cat)} {
		m := mustRead(t, record(func(s *server) {
			s.step(9)
			s.join(1, "next", account, sideCT)
			s.packet = bitWriter{} // only the controller tells
			s.kill(1, 0, "ak47")
		}))
		killer := ""
		if kill := m.Events[len(m.Events)-1]; kill.Player != match.Nobody {
			killer = m.Players[kill.Player].ID
		}
		same(t, "bob's track, and the killer", []string{sampled(&m.Players[1].Track), killer}, []string{"1-10", want})
	}
}

func TestAStaleTableOfUsersDoesNotUndoAConnection(t *testing.T) {
	withAndWithoutEntities(t, func(s *server) {
		stale := s.users[1]
		s.kill(1, 0, "ak47")
		s.join(1, "cat", cat, sideCT)
		s.packet = bitWriter{}
		s.event("player_connect", 0xff01, "cat", cat, 0)
		s.step()
		s.user(1, stale)
		s.kill(1, 0, "ak47")
	}, func(t *testing.T, m *match.Match, _ bool) {
		same(t, "kills", story(m, match.Kill), []string{"2 bob>ann", "4 cat>ann"})
	})
}

func TestAStaleEntryDoesNotBringBackALeaver(t *testing.T) {
	withAndWithoutEntities(t, func(s *server) {
		stale := s.users[1]
		s.kill(1, 0, "ak47")
		s.quit(1)
		s.step()
		s.join(1, "Rex", asBot, sideCT)
		s.packet = bitWriter{}
		s.event("player_connect", 0xff01, "Rex", asBot, 1)
		s.step()
		s.user(1, stale)
		s.kill(1, 0, "ak47")
	}, func(t *testing.T, m *match.Match, _ bool) {
		same(t, "kills", story(m, match.Kill), []string{"2 bob>ann", "5 Rex>ann"})
	})
}

func TestATrackLeavesTheBodyThatItsOwnerLeft(t *testing.T) {
	t.Parallel()
	m := mustRead(t, record(func(s *server) {
		s.user(1, nil) // his controller and his pawn stay
		s.step()
		s.join(5, "bob", bob, sideCT)
	}))
	same(t, "bob's way", m.Players[1].Track.X, match.Numbers{100, 100, 500})
}

func TestTeamsOutlastTheSwapAtHalfTime(t *testing.T) {
	withAndWithoutEntities(t, func(s *server) {
		s.kill(0, 1, "ak47")
		s.rule("m_gamePhase", halfTime)
		s.step()
		s.rule("m_gamePhase", 3)
		s.changeSide(0, sideCT)
		s.changeSide(1, sideT)
		s.spawn(1)
		s.step()
		s.join(2, "cat", cat, sideCT)
		s.kill(2, 1, "m4a1")
	}, func(t *testing.T, m *match.Match, tracks bool) {
		same(t, "players", cast(m), []string{"ann " + id(ann) + " T", "bob " + id(bob) + " CT", "cat " + id(cat) + " T"})
		if track := &m.Players[0].Track; tracks {
			same(t, "ann as CT", runs(track, func(i int) bool { return m.Text(track.Team[i]) == "CT" }), "4-6")
			same(t, "ann's forced view", forced(track), "3-3")
		}
	})
}

func TestAHumanWhoTakesOverABotOwnsItsAim(t *testing.T) {
	// Events may name either slot.
	for name, named := range map[string]int{"the human's slot": 0, "the bot's": 2} {
		t.Run(name, func(t *testing.T) {
			withAndWithoutEntities(t, func(s *server) {
				s.join(2, "Rex", asBot, sideT)
				s.kill(1, 0, "ak47")
				s.set(1, values{"m_bControllingBot": true, "m_hPawn": s.handle(firstPawn + 2), "m_hOriginalControllerOfCurrentPawn": s.handle(3)})
				s.event("bot_takeover", 0, 2)
				s.step()
				s.kill(named, 1, "glock")
				s.set(1, values{"m_bControllingBot": false, "m_hPawn": s.handle(firstPawn)})
				s.spawn(1)
				s.spawn(2)
				s.step()
				s.kill(2, 1, "glock")
			}, func(t *testing.T, m *match.Match, tracks bool) {
				same(t, "kills", story(m, match.Kill), []string{"2 bob>ann", "4 ann>bob", "6 Rex>bob"})
				if tracks {
					same(t, "ann's way", m.Players[0].Track.X, match.Numbers{0, 0, 200, 200})
					same(t, "ann's forced view", forced(&m.Players[0].Track), "3-4")
					same(t, "the bot's track", sampled(&m.Players[2].Track), "2-2 5-7")
				}
			})
		})
	}
}

func TestABotThatIsLetGoOwnsItsAimAgain(t *testing.T) {
	t.Parallel()
	for name, letGo := range map[string]func(*server){
		"the human quits": func(s *server) { s.quit(0) },
		"the human stops": func(s *server) { s.set(1, values{"m_bControllingBot": false, "m_hPawn": s.handle(firstPawn)}) },
	} {
		m := mustRead(t, record(func(s *server) {
			s.join(2, "Rex", asBot, sideT)
			s.kill(1, 0, "ak47")
			s.set(1, values{"m_bControllingBot": true, "m_hPawn": s.handle(firstPawn + 2), "m_hOriginalControllerOfCurrentPawn": s.handle(3)})
			s.event("bot_takeover", 0, 2)
			s.step()
			letGo(s)
			s.step()
			s.kill(2, 1, "glock")
		}))
		same(t, name, story(m, match.Kill), []string{"2 bob>ann", "5 Rex>bob"})
	}
}

func TestAFirstSpawnIsNotJudged(t *testing.T) {
	t.Parallel()
	m := mustRead(t, record(func(s *server) {
		s.join(2, "cat", cat, sideCT)
		s.spawn(2)
		s.step(64)
	}))
	same(t, "cat's forced view", forced(&m.Players[2].Track), "3-33")
}

func TestCoachesAndSpectatorsAreNotPlayers(t *testing.T) {
	t.Parallel()
	m := mustRead(t, record(func(s *server) {
		s.rule("m_bFreezePeriod", true)
		s.join(2, "spectator", cat, 1)
		s.join(3, "coach", cat+1, sideT)
		s.set(4, values{"m_iCoachingTeam": sideT})
		s.join(4, "coach by a plug-in", cat+2, sideT)
		s.step(200)
		s.rule("m_bFreezePeriod", false)
		s.step()
		s.event("player_death", 4, 4, "world", 0, 0)
		s.pawn(4, values{"m_lifeState": 1})
		s.step(64 * (wholePlay + 1))
	}))
	same(t, "players", cast(m), []string{"ann " + id(ann) + " T", "bob " + id(bob) + " CT"})
	same(t, "kills", story(m, match.Kill), nil)
}

func TestAGuestsEvidenceStaysInTheDemo(t *testing.T) {
	t.Parallel()
	guests := func(ticks int) []string {
		m := mustRead(t, record(func(s *server) {
			s.join(2, id(ann), asGuest, sideT)
			s.join(3, id(ann), asGuest, sideT)
			s.join(4, "twin\x01\xff", asBot, sideT)
			s.join(5, "twin\x01\xff", asBot, sideT)
			s.step(ticks)
		}))
		same(t, "scope and players", []any{m.Scope, len(m.Players)}, []any{match.ScopeAccount, 6})
		return []string{m.Players[2].ID, m.Players[3].ID}
	}
	if first, second := guests(9), guests(10); !strings.HasPrefix(first[0], "guest:") || first[0] == second[0] || first[1] == second[1] {
		t.Errorf("the guests of two demos are %q and %q", first, second)
	}

	var offline bytes.Buffer
	s := newServer(&offline)
	s.join(0, "ann", asGuest, sideT)
	s.step()
	same(t, "scope with no account at all", mustRead(t, offline.Bytes()).Scope, match.ScopeMatch)
}

func TestInAFreeForAllNobodyHasATeam(t *testing.T) {
	t.Parallel()
	var out bytes.Buffer
	s := newServer(&out)
	s.message(6, pb(1, pb(1, pb(1, freeForAll, 2, "true"))))
	s.join(0, "ann", ann, sideT)
	s.step()
	m := mustRead(t, out.Bytes())
	same(t, "team", []any{m.Players[0].Team, len(m.Players[0].Track.Team)}, []any{"", 0})
}
