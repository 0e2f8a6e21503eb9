package mvd

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/hindsight-anticheat/hindsight/match"
)

// ornaments stands in for the first 32 of Quake's characters, which are dots,
// bars, brackets and golden digits.
const ornaments = ".####.#### ##>..[]0123456789.<=>"

// readable turns Quake's characters into ASCII. The upper half repeats the lower in red.
func readable(text string) string {
	plain := []byte(text[:min(len(text), maxName)])
	for i, b := range plain {
		switch b &= 0x7f; {
		case int(b) < len(ornaments):
			plain[i] = ornaments[b]
		case b == 0x7f:
			plain[i] = '<'
		default:
			plain[i] = b
		}
	}
	return strings.TrimSpace(string(plain))
}

// A register hands out readable names, and numbers those that would look alike.
type register map[string]bool

func (r register) add(raw string) string {
	plain := cmp.Or(readable(raw), "unnamed")
	name := plain
	for n := 2; r[name]; n++ {
		name = fmt.Sprintf("%s (%d)", plain, n)
	}
	r[name] = true
	return name
}

// A roster knows the players and teams of a match by their names in the demo.
type roster struct {
	ids, teamNames register
	worn           []nickname
	teams          map[string]string
}

// A nickname is the one under which a player is reported.
type nickname struct {
	raw string
	// shed means that they go by another now.
	shed bool
}

// enrol gives the client in a seat a player. One who comes back is the same player
// only under their first name, and if they left with it: anyone may take up a later one,
// and must not be reported under a name that they never wore.
func (r *recorder) enrol(s *seat) {
	for i := 0; i < len(r.worn) && s.player == match.Nobody; i++ {
		if r.worn[i] == (nickname{raw: s.name}) && r.match.Players[i].Bot == s.bot && !r.seated(i) {
			s.player = i
		}
	}
	if s.player == match.Nobody {
		s.player, r.worn = len(r.worn), append(r.worn, nickname{raw: s.name})
		id := r.ids.add(s.name)
		r.match.Players = append(r.match.Players, match.Player{ID: id, Name: id, Team: r.team(s), Bot: s.bot})
	}
	r.worn[s.player].shed = r.worn[s.player].raw != s.name
}

func (r *recorder) seated(player int) bool {
	for i := range r.server.seats {
		if r.server.seats[i].player == player {
			return true
		}
	}
	return false
}

// team returns none unless teams count: clients name one in every mode.
func (r *recorder) team(s *seat) string {
	if !r.server.teamplay || s.team == "" {
		return ""
	}
	if r.teams[s.team] == "" && len(r.teams) < match.MaxPlayers {
		r.teams[s.team] = r.teamNames.add(s.team)
	}
	return r.teams[s.team]
}
