package frames

import (
	"cmp"
	"fmt"
	"math"
	"reflect"
	"slices"

	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/sight"
)

const (
	// segmentSeconds is the length of a live match's windows.
	segmentSeconds = 1
	// The most samples and events that a [Cutter] carries from one chunk to the next.
	// The samples are three seconds of 512 players at 128 ticks; the events, mostly doors.
	maxCarriedSamples, maxCarriedEvents = 200_000, 100_000
)

// A Segment is a window of a match in progress.
type Segment struct {
	Window
	// Overview is set if that has changed in more than its length. It lists no kills,
	// and a round that is under way ends far in the future.
	Overview *Overview
}

// Kills returns those that happened within the segment.
func (s *Segment) Kills() (kills []Event) {
	for _, e := range s.Events {
		if e.Kind == match.Kill.String() && e.Time >= s.Start {
			kills = append(kills, e)
		}
	}
	return kills
}

// A Cutter cuts a growing match into segments, at a cost that does not grow with it.
type Cutter struct {
	// Skip is how many segments exist already, and are not made again.
	Skip int
	// Emit takes each segment.
	Emit func(*Segment) error

	stage Stage
	next  int
	told  *Overview
	// match and end are those of the last call of Cut.
	match *match.Match
	end   float64
}

// Cut makes the segments that a match from start to end is long enough for, and removes
// from the match what no later one needs. The mesh may be nil.
func (c *Cutter) Cut(m *match.Match, profile *match.Profile, mesh *Mesh, start, end float64) error {
	if end-start > match.MaxSeconds {
		return fmt.Errorf("the match is over the limit of %d hours", match.MaxSeconds/3600)
	}
	if c.match == nil {
		c.stage = Stage{Profile: profile, Anonymous: newOverview(m, profile, math.Floor(start), segmentSeconds)}
	}
	c.match, c.end = m, end
	scene := sight.NewScene(m, profile, nil)
	c.describe(scene, mesh)
	if err := c.cutBefore(scene, end-segmentSeconds-margin); err != nil {
		return err
	}
	return c.trim(scene)
}

// Finish makes the last segments of a match that has ended.
func (c *Cutter) Finish() error {
	if c.match == nil {
		return nil
	}
	return c.cutBefore(sight.NewScene(c.match, c.stage.Profile, nil), c.end)
}

func (c *Cutter) nextStart() float64 { return c.stage.Anonymous.Start + float64(c.next)*segmentSeconds }

func (c *Cutter) describe(scene *sight.Scene, mesh *Mesh) {
	m, s, o := c.match, &c.stage, &c.stage.Anonymous
	s.Effects, s.Dead = effectsOf(m, s.Profile, scene, mesh), make([][]span, len(m.Players))
	o.Players, o.Rounds = []Seat{}, roundsOf(m.Events, o.Start+match.MaxSeconds)
	for seat := range m.Players {
		s.addPlayer(m, scene, seat)
		p := &m.Players[seat]
		o.Players[seat].Identity = Identity{p.ID, cmp.Or(p.Name, p.ID)}
	}
	for _, column := range columnsOf(m) {
		if !slices.Contains(o.Columns, column) {
			o.Columns = append(o.Columns, column)
		}
	}
	if mesh != nil { // whether it fits is known only of a whole match
		o.Mesh = &MeshLink{mesh.SHA256, mesh.Triangles, mesh.SourceTriangles, true}
	}
	o.Windows = math.MaxInt32
}

// cutBefore makes the segments that start before a time.
func (c *Cutter) cutBefore(scene *sight.Scene, time float64) error {
	reel := c.stage.MatchReel(c.match, scene, nil)
	for c.next = max(c.next, min(c.Skip, int(math.Ceil((time-c.stage.Anonymous.Start)/segmentSeconds)))); c.nextStart() < time; c.next++ {
		window, err := reel.Window(c.next)
		if err != nil {
			return err
		}
		segment := Segment{Window: *window}
		if o := c.stage.Anonymous; !reflect.DeepEqual(&o, c.told) {
			if o.Bounds != nil { // it grows in place
				o.Bounds = new(*o.Bounds)
			}
			segment.Overview, c.told = &o, &o
		}
		if err := c.Emit(&segment); err != nil {
			return err
		}
	}
	return nil
}

// shapesTheRest lists the kinds of event that matter however long ago they were.
var shapesTheRest = []match.Kind{match.Open, match.Close, match.RoundStart, match.RoundEnd}

func (c *Cutter) trim(scene *sight.Scene) error {
	m, from, samples := c.match, c.nextStart()-lookBack-2*margin, 0
	m.Events = slices.DeleteFunc(m.Events, func(e match.Event) bool {
		return scene.Until(&e) < from && !slices.Contains(shapesTheRest, e.Kind)
	})
	for seat := range m.Players {
		t := &m.Players[seat].Track
		first, _ := slices.BinarySearch(t.Time, from)
		// Where only a kill says that a player is dead, it moves up to the first sample left.
		if first < t.Len() && t.Time[first] < from+margin && !scene.Playing(seat, first) {
			kill := match.Event{Time: t.Time[first], Kind: match.Kill, Player: match.Nobody, Target: seat}
			at, _ := slices.BinarySearchFunc(m.Events, kill.Time, func(e match.Event, time float64) int { return cmp.Compare(e.Time, time) })
			m.Events = slices.Insert(m.Events, at, kill)
		}
		dropFirst(&t.Time, first)
		for _, column := range t.Columns() {
			dropFirst(column.Numbers, first)
			dropFirst(column.Flags, first)
			dropFirst(column.Labels, first)
		}
		samples += t.Len()
	}
	if samples > maxCarriedSamples || len(m.Events) > maxCarriedEvents {
		return fmt.Errorf("a moment of the match is over the limit of %d samples or %d lasting events", maxCarriedSamples, maxCarriedEvents)
	}
	return nil
}

func dropFirst[S ~[]E, E any](cells *S, n int) {
	if cells != nil {
		*cells = slices.Delete(*cells, 0, min(n, len(*cells)))
	}
}
