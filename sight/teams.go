package sight

import "sort"

// A team stands for a team's name within a scene.
type team int32

// noTeam is that of a player who is against everyone.
const noTeam team = 0

func (t team) against(other team) bool { return t == noTeam || t != other }

// A stint is a player's time in a team, which lasts until their next. The first
// also covers all time before it.
type stint struct {
	start float64
	team  team
}

// Enemies reports whether two players are against each other at a time.
func (s *Scene) Enemies(a, b int, time float64) bool {
	return a != b && s.team(a, time).against(s.team(b, time))
}

func (s *Scene) team(player int, time float64) team {
	stints := s.players[player].stints
	return stints[sort.Search(len(stints)-1, func(i int) bool { return stints[i+1].start > time })].team
}

func (s *Scene) placeTeams() {
	teams := map[string]team{"": noTeam}
	named := func(name string) team {
		if _, known := teams[name]; !known {
			teams[name] = team(len(teams))
		}
		return teams[name]
	}
	for player := range s.players {
		p, line := &s.match.Players[player], &s.players[player]
		if len(p.Track.Team) == 0 {
			line.stints = []stint{{team: named(p.Team)}}
		}
		for i, label := range p.Track.Team {
			if i > 0 && label == p.Track.Team[i-1] {
				continue
			}
			name := p.Team
			if label != 0 {
				name = s.match.Text(label)
			}
			line.stints = append(line.stints, stint{p.Track.Time[i], named(name)})
		}
	}
}
