package frames

import (
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/sight"
)

// stageVersion rises when a stored stage can no longer be read as it was meant.
const stageVersion = 1

// A Stage is what only the whole of a match can tell, kept so that nothing has to
// read the whole again. It knows players only by seat.
type Stage struct {
	Version int `json:"version"`
	// Anonymous is the overview, with no one in its seats.
	Anonymous Overview `json:"overview"`
	// Profile is the one that the match was analysed with.
	Profile *match.Profile `json:"profile"`
	// Teams numbers the teams, which it knows as the state replay does.
	Teams   []string `json:"teams"`
	Effects []Effect `json:"effects"`
	// Dead has, by seat, the runs of samples at which the player is not alive. In
	// some games only a kill long before says so.
	Dead [][]span `json:"dead"`
}

// NewStage returns the stage of an analysed match. The mesh may be nil, and
// withKnowledge says whether what the players could know was worked out.
func NewStage(m *match.Match, profile *match.Profile, scene *sight.Scene, mesh *Mesh, withKnowledge bool) *Stage {
	s := &Stage{Version: stageVersion, Profile: profile, Effects: effectsOf(m, profile, scene, mesh), Dead: make([][]span, len(m.Players))}
	start, end := m.Span()
	o := &s.Anonymous
	*o = newOverview(m, profile, start, windowSeconds)
	o.End, o.Rounds = end, roundsOf(m.Events, end)
	for seat := range m.Players {
		s.addPlayer(m, scene, seat)
	}
	for i := range m.Events {
		if e := &m.Events[i]; e.Kind == match.Kill {
			o.Kills = append(o.Kills, eventOf(e, profile))
		}
	}
	if mesh != nil {
		o.Mesh = &MeshLink{mesh.SHA256, mesh.Triangles, mesh.SourceTriangles, scene.HasMap()}
	}
	switch {
	case !withKnowledge || o.Windows == 0:
	case scene.HasMap():
		o.Knowledge = "walls"
	default:
		o.Knowledge = "no_walls"
	}
	return s
}

// newOverview returns one in which nothing has happened yet.
func newOverview(m *match.Match, profile *match.Profile, start, window float64) Overview {
	return Overview{
		Game: m.Game, Map: m.Map, Start: start, TickRate: m.TickRate, WindowSeconds: window,
		Body: bodyOf(profile.Body), FOV: profile.View.FOV, Columns: columnsOf(m), Knowledge: "none",
		Teams: []string{}, Players: []Seat{}, Kills: []Event{},
	}
}

func (s *Stage) addPlayer(m *match.Match, scene *sight.Scene, seat int) {
	o, p := &s.Anonymous, &m.Players[seat]
	t := &p.Track
	o.Players = append(o.Players, Seat{Bot: p.Bot, Team: s.addTeam(m, teamAt(m, p, 0))})
	if t.Len() > 0 {
		o.Windows = int((o.End-o.Start)/o.WindowSeconds) + 1
	}
	for i, time := range t.Time {
		if i > 0 && t.Team.At(i) != t.Team.At(i-1) {
			s.addTeam(m, teamAt(m, p, i))
		}
		switch dead := s.Dead[seat]; {
		case scene.Playing(seat, i):
			o.Bounds = o.Bounds.grown(match.Point{t.X[i], t.Y[i], t.Z[i]})
		case i > 0 && !scene.Playing(seat, i-1):
			dead[len(dead)-1].End = time
		default:
			s.Dead[seat] = append(dead, span{time, time})
		}
	}
}

func teamAt(m *match.Match, p *match.Player, sample int) string {
	if label := p.Track.Team.At(sample); label != 0 {
		return m.Text(label)
	}
	return p.Team
}

// addTeam returns a team's number, or -1 for none. A team that is called after a
// player is shown by its number, so that it does not name them once they are erased.
func (s *Stage) addTeam(m *match.Match, name string) int {
	if team := slices.Index(s.Teams, name); team >= 0 || name == "" {
		return team
	}
	team, shown := len(s.Teams), name
	if slices.ContainsFunc(m.Players, func(p match.Player) bool { return strings.EqualFold(name, p.ID) || strings.EqualFold(name, p.Name) }) {
		shown = numbered(team)
	}
	s.Teams, s.Anonymous.Teams = append(s.Teams, name), append(s.Anonymous.Teams, shown)
	return team
}

// Write writes the stage as [ReadStage] reads it.
func (s *Stage) Write(w io.Writer) error {
	packed, err := PackJSON(s)
	if err == nil {
		_, err = w.Write(packed)
	}
	return err
}

// ReadStage reads a stored stage.
func ReadStage(r io.Reader) (*Stage, error) {
	var s Stage
	text, err := gzip.NewReader(r)
	if err == nil {
		err = json.NewDecoder(text).Decode(&s)
	}
	switch {
	case err != nil:
		return nil, fmt.Errorf("the match's stage is damaged: %w", err)
	case s.Version != stageVersion:
		return nil, fmt.Errorf("the match's stage has version %d, and this Hindsight reads only %d", s.Version, stageVersion)
	}
	return &s, nil
}
