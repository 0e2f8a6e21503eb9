// Package frames makes what the viewer reads: an overview of a match, windows of
// a few seconds of it, and the mesh of its map. internal/api/openapi/frames.yaml
// gives the meaning of every field.
//
// The analyzer works out a [Stage] once. With that, a [Reel] cuts any window from
// the chunks of a state replay that touch it.
package frames

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/hindsight-anticheat/hindsight/match"
)

// An Overview is what the viewer needs of a whole match.
type Overview struct {
	Game          string    `json:"game"`
	Map           string    `json:"map"`
	Start         float64   `json:"start"`
	End           float64   `json:"end"`
	TickRate      float64   `json:"tick_rate"`
	WindowSeconds float64   `json:"window_seconds"`
	Windows       int       `json:"windows"`
	Body          Body      `json:"body"`
	FOV           float64   `json:"fov"`
	Columns       []string  `json:"columns"`
	Knowledge     string    `json:"knowledge"`
	Bounds        *Bounds   `json:"bounds"`
	Mesh          *MeshLink `json:"mesh"`
	Teams         []string  `json:"teams"`
	Players       []Seat    `json:"players"`
	Suspect       *int      `json:"suspect,omitempty"`
	Rounds        []Round   `json:"rounds"`
	Kills         []Event   `json:"kills"`
}

// Body is the size of a player.
type Body struct {
	Width          float64 `json:"width"`
	Height         float64 `json:"height"`
	Eye            float64 `json:"eye"`
	CrouchedHeight float64 `json:"crouched_height"`
	CrouchedEye    float64 `json:"crouched_eye"`
	HeadWidth      float64 `json:"head_width"`
	TrunkWidth     float64 `json:"trunk_width"`
}

// Bounds is a box.
type Bounds struct {
	Min match.Point `json:"min"`
	Max match.Point `json:"max"`
}

// A MeshLink leads to a stored [Mesh].
type MeshLink struct {
	SHA256          string `json:"sha256"`
	Triangles       int    `json:"triangles"`
	SourceTriangles int    `json:"source_triangles"`
	Fits            bool   `json:"fits"`
}

// A Seat is one player of the match.
type Seat struct {
	Identity
	Bot  bool `json:"bot"`
	Team int  `json:"team"`
}

// An Identity is who sits in a seat, or their pseudonym.
type Identity struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// A span is the seconds from Start to End.
type span struct {
	Start float64 `json:"start"`
	End   float64 `json:"end"`
}

// A Round is one round of a match.
type Round = span

// Overview returns the overview with the given players, who are by seat.
func (s *Stage) Overview(players []Identity) (*Overview, error) {
	o := s.Anonymous
	if len(players) != len(o.Players) {
		return nil, fmt.Errorf("the match has %d seats, and %d players are named", len(o.Players), len(players))
	}
	o.Players = slices.Clone(o.Players)
	for seat, p := range players {
		o.Players[seat].Identity = Identity{p.ID, cmp.Or(p.Name, p.ID)}
	}
	return &o, nil
}

// BlindOverview is [Stage.Overview] for pseudonyms. It also numbers the teams,
// whose names may be those of clans.
func (s *Stage) BlindOverview(pseudonyms []string) (*Overview, error) {
	players := make([]Identity, len(pseudonyms))
	for seat, pseudonym := range pseudonyms {
		players[seat].ID = pseudonym
	}
	o, err := s.Overview(players)
	if err != nil {
		return nil, err
	}
	o.Teams = make([]string, len(o.Teams))
	for team := range o.Teams {
		o.Teams[team] = numbered(team)
	}
	return o, nil
}

func numbered(team int) string { return fmt.Sprintf("Team %d", team+1) }

// WindowAt returns the window that holds a time, or the nearest.
func (o *Overview) WindowAt(time float64) int {
	return max(0, min(int((time-o.Start)/o.WindowSeconds), o.Windows-1))
}

func bodyOf(b match.Body) Body {
	return Body{b.Width, b.Height, b.Eye, b.CrouchedHeight, b.CrouchedEye, cmp.Or(b.HeadWidth, b.Width/3), cmp.Or(b.TrunkWidth, b.Width*3/4)}
}

func (b *Bounds) grown(p match.Point) *Bounds {
	if b == nil {
		return &Bounds{p, p}
	}
	for axis, v := range p {
		b.Min[axis], b.Max[axis] = min(b.Min[axis], v), max(b.Max[axis], v)
	}
	return b
}

func roundsOf(events []match.Event, end float64) []span {
	rounds, underWay := []span{}, false
	for i := range events {
		e := &events[i]
		if e.Kind != match.RoundStart && e.Kind != match.RoundEnd {
			continue
		}
		if underWay {
			rounds[len(rounds)-1].End = e.Time
		}
		if underWay = e.Kind == match.RoundStart; underWay {
			rounds = append(rounds, span{e.Time, end})
		}
	}
	return rounds
}
