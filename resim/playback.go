package resim

import (
	"fmt"
	"math"
	"time"

	"github.com/hindsight-anticheat/hindsight/replay"
)

// A Playback plays a replay under a viewer's control. Its position is the number
// of ticks played, from 0 to [replay.File.Ticks]. It starts paused, at 0.
//
// It has no clock of its own: the caller tells it, through [Playback.Advance],
// how much time has passed.
type Playback struct {
	// Playing is whether Advance moves the position. It turns false at an end.
	Playing bool
	// Speed is match seconds per second, and negative to rewind. It starts at 1.
	Speed float64

	file  *replay.File
	sim   Simulation
	tick  int64
	chunk *replay.Chunk
	// fraction is the part of a tick that Advance has been paid for and not played.
	fraction           float64
	loopStart, loopEnd int64
	// waypoints are snapshots taken on the way, one for each waypointTicks, so
	// that going back is cheap where the file has no keyframes.
	waypoints map[int64][]byte
}

const waypointTicks = 1024

// Playback opens a replay for playing. The caller must close it.
func (r Registry) Playback(f *replay.File) (*Playback, error) {
	sim, err := r.start(f)
	if err != nil {
		return nil, err
	}
	p := &Playback{Speed: 1, file: f, sim: sim, waypoints: map[int64][]byte{}}
	if _, keyed := f.KeyframeAt(0); keyed {
		err = p.restore(0)
	} else {
		p.waypoints[0], err = sim.Snapshot(nil)
	}
	if err != nil {
		_ = p.Close() // the first error says more
		return nil, err
	}
	return p, nil
}

// Close releases the simulation.
func (p *Playback) Close() error { return release(p.sim) }

// Tick returns the position.
func (p *Playback) Tick() int64 { return p.tick }

// Time returns the position as time since the start.
func (p *Playback) Time() time.Duration {
	return time.Duration(math.Round(float64(p.tick) / p.file.Header.TickRate * float64(time.Second)))
}

// Simulation returns the simulation at the position, for observing or hashing.
func (p *Playback) Simulation() Simulation { return p.sim }

// Loop makes Advance come round to start on reaching end, or the reverse when
// rewinding. An end that is not after start turns looping off.
func (p *Playback) Loop(start, end int64) { p.loopStart, p.loopEnd = p.clamp(start), p.clamp(end) }

// Advance plays the ticks that fall due in some elapsed time.
func (p *Playback) Advance(elapsed time.Duration) error {
	if !p.Playing {
		return nil
	}
	due := p.fraction + elapsed.Seconds()*p.Speed*p.file.Header.TickRate
	if !(math.Abs(due) < 1<<53) {
		return fmt.Errorf("resim: cannot play at a speed of %g", p.Speed)
	}
	whole := math.Floor(due)
	target := p.tick + int64(whole)
	switch length := p.loopEnd - p.loopStart; {
	case length <= 0:
		p.Playing = (p.Speed <= 0 || target < p.file.Ticks()) && (p.Speed >= 0 || target > 0)
	case p.Speed > 0 && target >= p.loopEnd:
		target = p.loopStart + (target-max(p.loopEnd, p.tick))%length
	case p.Speed < 0 && target < p.loopStart:
		target = p.loopEnd - 1 - (min(p.loopStart-1, p.tick)-target)%length
	}
	err := p.SeekTick(target)
	p.fraction = due - whole
	return err
}

// Step pauses, and moves by some ticks: 1 for the next, -1 for the one before.
func (p *Playback) Step(ticks int64) error {
	p.Playing = false
	return p.SeekTick(p.tick + ticks)
}

// SeekTime moves to the position nearest to a time since the start.
func (p *Playback) SeekTime(t time.Duration) error {
	return p.SeekTick(int64(math.Round(t.Seconds() * p.file.Header.TickRate)))
}

// SeekTick moves to a position, or to the nearer end, from the nearest keyframe.
// After an error the position is the last that was reached.
func (p *Playback) SeekTick(target int64) error {
	target, p.fraction = p.clamp(target), 0
	if target == p.tick {
		return nil
	}
	// Start before the target, not at it: the events of a tick come from playing it.
	before := max(target-1, 0)
	start, _ := p.file.KeyframeAt(before)
	for at := before - before%waypointTicks; at > start; at -= waypointTicks {
		if p.waypoints[at] != nil {
			start = at
		}
	}
	if target < p.tick || start > p.tick {
		if err := p.restore(start); err != nil {
			return fmt.Errorf("resim: going to tick %d: %w", start, err)
		}
	}
	for p.tick < target {
		if err := p.step(); err != nil {
			return fmt.Errorf("resim: playing tick %d: %w", p.tick, err)
		}
	}
	return nil
}

func (p *Playback) clamp(tick int64) int64 { return max(0, min(tick, p.file.Ticks())) }

// restore moves to a waypoint or a keyframe.
func (p *Playback) restore(tick int64) error {
	snapshot, known := p.waypoints[tick]
	if !known {
		if err := p.load(tick); err != nil {
			return err
		}
		snapshot = p.chunk.Keyframe
	}
	if err := p.sim.Restore(snapshot); err != nil {
		return err
	}
	p.tick = tick
	return nil
}

// load makes sure of the chunk that holds a tick.
func (p *Playback) load(tick int64) (err error) {
	if p.chunk == nil || tick < p.chunk.First || tick >= p.chunk.First+int64(len(p.chunk.Inputs)) {
		p.chunk, err = p.file.Chunk(p.file.ChunkAt(tick))
	}
	return err
}

func (p *Playback) step() error {
	err := p.load(p.tick)
	switch {
	case err != nil:
	case p.tick == p.chunk.First && p.chunk.Keyframe != nil:
		// Playing through a keyframe takes it on, as seeking to it does, so that
		// the two agree after a desync too.
		err = p.sim.Restore(p.chunk.Keyframe)
	case p.file.Header.Mode == replay.InputOnly && p.tick%waypointTicks == 0 && p.waypoints[p.tick] == nil:
		p.waypoints[p.tick], err = p.sim.Snapshot(nil)
	}
	if err == nil {
		err = p.sim.Step(&p.chunk.Inputs[p.tick-p.chunk.First])
	}
	if err == nil {
		p.tick++
	}
	return err
}
