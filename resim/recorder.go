package resim

import (
	"cmp"
	"errors"
	"io"

	"github.com/hindsight-anticheat/hindsight/replay"
)

// RecorderOptions tune a [Recorder]. The zero value suits a game server.
type RecorderOptions struct {
	replay.Options
	// HashTicks is the ticks between hashes, by default a second's worth. It is
	// how closely a desync can be placed.
	HashTicks int
	// KeyframeTicks is the ticks between keyframes, by default ten seconds'
	// worth. It bounds the cost of a seek, and what a desync loses.
	KeyframeTicks int
}

// A Recorder steps a simulation and records it, with hashes and keyframes at
// their intervals.
type Recorder struct {
	// The embedded recorder is there for its raw events and its tick.
	*replay.Recorder

	sim                       Simulation
	hashes, keyframes, states bool
	hashTicks, keyframeTicks  int64
	snapshot                  []byte
	observation               replay.Observation
}

// NewRecorder starts recording a simulation that has not yet been stepped. The
// caller must call [Recorder.Close].
func NewRecorder(w io.Writer, h replay.Header, sim Simulation, options RecorderOptions) (*Recorder, error) {
	if options.HashTicks < 0 || options.KeyframeTicks < 0 {
		return nil, errors.New("resim: HashTicks and KeyframeTicks cannot be negative")
	}
	file, err := replay.NewRecorder(w, h, options.Options)
	if err != nil {
		return nil, err
	}
	second := max(int(h.TickRate+0.5), 1)
	return &Recorder{
		Recorder: file, sim: sim,
		hashes: h.Mode != replay.StateOnly, keyframes: cmp.Or(h.Mode, replay.Hybrid) == replay.Hybrid, states: h.HasStates(),
		hashTicks: int64(cmp.Or(options.HashTicks, second)), keyframeTicks: int64(cmp.Or(options.KeyframeTicks, 10*second)),
	}, nil
}

// Step advances the simulation by a tick, and records it. The game goes on
// whatever becomes of the recording: the simulation is stepped even when the
// error is the recorder's.
func (r *Recorder) Step(in *replay.Input) error {
	var keyframeErr error
	if r.keyframes && r.Tick()%r.keyframeTicks == 0 {
		if r.snapshot, keyframeErr = r.sim.Snapshot(r.snapshot[:0]); keyframeErr == nil {
			keyframeErr = r.Keyframe(r.snapshot)
		}
	}
	if err := cmp.Or(r.sim.Step(in), keyframeErr); err != nil {
		return err
	}
	if r.observation.Reset(); r.states {
		if err := r.sim.Observe(&r.observation); err != nil {
			return err
		}
	}
	if err := r.Record(in, &r.observation); err != nil || r.Tick()%r.hashTicks != 0 {
		return err
	}
	return r.hash()
}

func (r *Recorder) hash() error {
	if !r.hashes {
		return nil
	}
	value, err := r.sim.Hash()
	if err != nil {
		return err
	}
	return r.Hash(value)
}

// Close records a last hash, so that every tick can be verified, and finishes
// the file.
func (r *Recorder) Close() error {
	var err error
	if r.Tick() > 0 {
		err = r.hash()
	}
	return cmp.Or(r.Recorder.Close(), err)
}
