package cs2

import (
	"fmt"

	"github.com/hindsight-anticheat/hindsight/match"
)

// A side is the game's number for a team.
type side int64

const (
	watching side = 1 + iota
	terrorists
	counterTerrorists
)

var sideNames = [...]string{terrorists: "T", counterTerrorists: "CT"}

func (s side) plays() bool { return s == terrorists || s == counterTerrorists }

// enlist settles a person's team the first time that they play. Teams change sides,
// so a latecomer's is the one that most of those now on their side have.
func (r *reader) enlist(p *person) {
	if p.team != 0 || !p.side.plays() || r.teamless {
		return
	}
	swapped := 0
	for i := range r.seats {
		switch s, other := &r.seats[i], r.seats[i].person; {
		case !s.user.Connected || other == nil || other.team == 0 || !other.side.plays():
		case other.team == other.side:
			swapped--
		default:
			swapped++
		}
	}
	if p.team = p.side; swapped > 0 {
		p.team = terrorists + counterTerrorists - p.side
	}
}

// Some leagues' coaches are on a team, and alive until freeze time ends. They never
// fight, and are free to move for under coachPlay seconds where others have wholePlay.
const coachPlay, wholePlay = 2, 60

// listPlayers leaves in the match those who played, and gives them their lasting ids.
func (r *reader) listPlayers(checksum uint32) {
	m, mostFree := &r.match, 0.0
	for _, p := range r.people {
		mostFree = max(mostFree, p.free)
	}
	var players []match.Player
	moved := map[int]int{match.Nobody: match.Nobody}
	m.Scope = match.ScopeMatch
	for i, p := range r.people {
		player := m.Players[i]
		seen := p.fielded && (p.free >= coachPlay || mostFree < wholePlay)
		// Without entities, only a change of team can show that someone was just watching.
		mayHavePlayed := r.demo.Broken != nil && p.side != watching && r.isConnected(p)
		if moved[i] = match.Nobody; !p.fought && !seen && !mayHavePlayed {
			continue
		}
		if p.account != 0 {
			m.Scope = match.ScopeAccount
		} else if !player.Bot { // among accounts, this keeps a guest's evidence to this demo
			player.ID = fmt.Sprintf("%s:%08x", player.ID, checksum)
		}
		player.Team = sideNames[p.team]
		moved[i], players = len(players), append(players, player)
	}
	kept := m.Events[:0]
	for _, e := range m.Events {
		stays := func(player int) bool { return player == match.Nobody || moved[player] != match.Nobody }
		if stays(e.Player) && stays(e.Target) {
			e.Player, e.Target = moved[e.Player], moved[e.Target]
			kept = append(kept, e)
		}
	}
	m.Players, m.Events = players, kept
}
