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
	file                      *replay.Recorder
	sim                       Simulation
	hashes, keyframes, states bool
	hashTicks, keyframeTicks  int64
	snapshot                  []byte
	observation               replay.Observation
	// unhashed is whether the last tick still lacks a hash.
	unhashed bool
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
		file: file, sim: sim,
		hashes: h.Mode != replay.StateOnly, keyframes: cmp.Or(h.Mode, replay.Hybrid) == replay.Hybrid, states: h.HasStates(),
		hashTicks: int64(cmp.Or(options.HashTicks, second)), keyframeTicks: int64(cmp.Or(options.KeyframeTicks, 10*second)),
	}, nil
}

// Tick returns the number of the next tick.
func (r *Recorder) Tick() int64 { return r.file.Tick() }

// Raw is [replay.Recorder.Raw].
func (r *Recorder) Raw(slot int, e replay.RawEvent) error { return r.file.Raw(slot, e) }

// Due is [replay.Recorder.Due].
func (r *Recorder) Due(slot int) replay.Command { return r.file.Due(slot) }

// Step advances the simulation by a tick, and records it. The game goes on
// whatever becomes of the recording: only the simulation's own refusal of the
// input leaves the tick unplayed. When it fails to give a snapshot, a hash or an
// observation, the tick is recorded without that.
func (r *Recorder) Step(in *replay.Input) error {
	keyframeErr := r.keyframe()
	if err := r.sim.Step(in); err != nil {
		return err
	}
	var observeErr error
	if r.observation.Reset(); r.states {
		if observeErr = r.sim.Observe(&r.observation); observeErr != nil {
			r.observation.Reset()
		}
	}
	err := r.file.Record(in, &r.observation)
	if r.unhashed = true; err == nil && r.Tick()%r.hashTicks == 0 {
		err = r.hash()
	}
	return cmp.Or(err, keyframeErr, observeErr)
}

func (r *Recorder) keyframe() (err error) {
	if !r.keyframes || r.Tick()%r.keyframeTicks != 0 {
		return nil
	}
	// A keyframe closes the chunk, so this is the last chance to hash its last tick.
	hashErr := r.hash()
	if r.snapshot, err = r.sim.Snapshot(r.snapshot[:0]); err == nil {
		err = r.file.Keyframe(r.snapshot)
	}
	return cmp.Or(hashErr, err)
}

func (r *Recorder) hash() error {
	if !r.hashes || !r.unhashed {
		return nil
	}
	r.unhashed = false
	value, err := r.sim.Hash()
	if err != nil {
		return err
	}
	return r.file.Hash(value)
}

// Close records a last hash, so that every tick can be verified, and finishes
// the file.
func (r *Recorder) Close() error {
	err := r.hash()
	return cmp.Or(r.file.Close(), err)
}
