package resim

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/replay"
)

// A Verification is how a resimulation compared with its recording.
type Verification struct {
	// Hashes and Keyframes count those that matched.
	Hashes, Keyframes int
	// Unchecked counts the ticks at the end that no hash or keyframe follows.
	Unchecked int64
	// Desyncs are in order. There are none when the replay is proved.
	Desyncs []Desync
}

// A Desync is a stretch of ticks that did not replay as they were recorded. It
// is a fault of the recording or of the simulation, and says nothing about any
// player.
type Desync struct {
	// Tick is the first after which the state was checked and differed. The cause
	// lies between From, the first tick that was not proved, and Tick.
	From, Tick int64
	// Until is the tick from which a keyframe set things right, or else the end.
	Until int64
	// Field is the first that differed in that keyframe, or is empty.
	Field string
}

func (d Desync) String() string {
	s := fmt.Sprintf("the state first differs after tick %d", d.Tick)
	if d.From < d.Tick {
		s += fmt.Sprintf(" (the cause lies in ticks %d to %d)", d.From, d.Tick)
	}
	if d.Field != "" {
		s += fmt.Sprintf("; by the keyframe at tick %d, in %s", d.Until, d.Field)
	}
	return s
}

// Verify resimulates a replay and checks every hash and keyframe. After a desync
// it goes on from the next keyframe. The error is for a replay that cannot be
// played at all.
func (r Registry) Verify(ctx context.Context, f *replay.File) (Verification, error) {
	return r.run(ctx, f, nil)
}

// Match is [Registry.Verify] that also gives the match. It leaves out the ticks
// of each desync, since no one played those, and its warnings say so.
func (r Registry) Match(ctx context.Context, f *replay.File) (*match.Match, Verification, error) {
	assembly := f.Assemble()
	v, err := r.run(ctx, f, assembly)
	if err != nil {
		return nil, v, err
	}
	var lost int64
	for _, d := range v.Desyncs {
		lost += d.Until - d.From
	}
	if lost > 0 && lost == f.Ticks() {
		return nil, v, fmt.Errorf("no part of the replay resimulates as it was recorded: %v", v.Desyncs[0])
	}
	m, err := assembly.Match()
	if err != nil {
		return nil, v, err
	}
	if lost > 0 {
		m.Warnings = append(m.Warnings, fmt.Sprintf("desync: %v. %d of %d ticks were left out. This is a fault of the recording, not of a player", v.Desyncs[0], lost, f.Ticks()))
	}
	if v.Unchecked > 0 {
		m.Warnings = append(m.Warnings, fmt.Sprintf("the last %d of %d ticks have no hashes, so nothing proves that they were played as resimulated", v.Unchecked, f.Ticks()))
	}
	return m, v, nil
}

// start returns the simulation for a replay, before its first tick.
func (r Registry) start(f *replay.File) (Simulation, error) {
	if f.Header.Mode == replay.StateOnly {
		return nil, errors.New("a state replay holds no commands to resimulate")
	}
	game, err := r.Find(&f.Header)
	if err != nil {
		return nil, err
	}
	return game.New(&f.Header)
}

func release(sim Simulation) error {
	if closer, ok := sim.(io.Closer); ok {
		return closer.Close()
	}
	return nil
}

// A verifier is one pass over a replay.
type verifier struct {
	Verification
	sim Simulation
	// assembly is nil when only the verdict is wanted.
	assembly    *replay.Assembly
	observation replay.Observation
	// proved is the first tick that no check has covered yet.
	proved int64
	// adrift is the desync under way, if there is one.
	adrift *Desync
}

func (r Registry) run(ctx context.Context, f *replay.File, assembly *replay.Assembly) (_ Verification, err error) {
	v := verifier{assembly: assembly}
	if v.sim, err = r.start(f); err != nil {
		return v.Verification, err
	}
	defer func() { err = errors.Join(err, release(v.sim)) }()
	lastKeyframe, _ := f.KeyframeAt(f.Ticks())
	for i := range f.Chunks() {
		if err := ctx.Err(); err != nil {
			return v.Verification, err
		}
		// With no keyframe left to recover by, chunks are still read for their checksums.
		chunk, err := f.Chunk(i)
		if err == nil && (v.adrift == nil || chunk.First <= lastKeyframe) {
			err = v.play(ctx, chunk)
		}
		if err != nil {
			return v.Verification, err
		}
	}
	if v.adrift == nil {
		v.Unchecked = f.Ticks() - v.proved
	}
	v.endDesync(f.Ticks())
	return v.Verification, nil
}

func (v *verifier) play(ctx context.Context, chunk *replay.Chunk) error {
	if chunk.Keyframe != nil {
		if err := v.checkKeyframe(chunk); err != nil {
			return fmt.Errorf("the keyframe at tick %d: %w", chunk.First, err)
		}
	}
	hashes := chunk.Hashes
	for i := range chunk.Inputs {
		if err := ctx.Err(); err != nil { // a module's ticks may be slow
			return err
		}
		tick := chunk.First + int64(i)
		err := v.step(tick, &chunk.Inputs[i])
		if err == nil && len(hashes) > 0 && hashes[0].Tick == tick {
			err, hashes = v.checkHash(hashes[0]), hashes[1:]
		}
		if err != nil {
			return fmt.Errorf("resimulating tick %d: %w", tick, err)
		}
	}
	return nil
}

func (v *verifier) step(tick int64, in *replay.Input) error {
	if err := v.sim.Step(in); err != nil || v.assembly == nil || v.adrift != nil {
		return err
	}
	v.observation.Reset()
	if err := v.sim.Observe(&v.observation); err != nil {
		return err
	}
	// A spawn or a teleport may be among the ticks that were left out, so the
	// turn across them is not the player's.
	if n := len(v.Desyncs); n > 0 && v.Desyncs[n-1].Until == tick {
		for i := range v.observation.Samples {
			v.observation.Samples[i].Forced = match.Yes
		}
	}
	return v.assembly.Add(tick, &v.observation)
}

func (v *verifier) checkHash(recorded replay.Hash) error {
	value, err := v.sim.Hash()
	switch {
	case err != nil || v.adrift != nil:
	case value == recorded.Value:
		v.Hashes, v.proved = v.Hashes+1, recorded.Tick+1
	default:
		v.adrift = &Desync{From: v.proved, Tick: recorded.Tick}
	}
	return err
}

func (v *verifier) checkKeyframe(chunk *replay.Chunk) error {
	if chunk.First == 0 { // the game may have started from any state
		return v.sim.Restore(chunk.Keyframe)
	}
	own, err := v.sim.Snapshot(nil)
	if err != nil {
		return err
	}
	if bytes.Equal(own, chunk.Keyframe) {
		v.Keyframes++
	} else {
		if v.adrift == nil {
			v.adrift = &Desync{From: min(v.proved, chunk.First-1), Tick: chunk.First - 1}
		}
		v.adrift.Field = v.firstDifference(own, chunk.Keyframe)
		err = v.sim.Restore(chunk.Keyframe)
	}
	v.endDesync(chunk.First)
	v.proved = chunk.First
	return err
}

func (v *verifier) firstDifference(own, recorded []byte) string {
	offset := 0
	for offset < min(len(own), len(recorded)) && own[offset] == recorded[offset] {
		offset++
	}
	if namer, ok := v.sim.(FieldNamer); ok && offset < len(own) {
		return namer.Field(own, offset)
	}
	return fmt.Sprintf("byte %d of the snapshot", offset)
}

func (v *verifier) endDesync(until int64) {
	if v.adrift == nil {
		return
	}
	if v.assembly != nil {
		v.assembly.Forget(v.adrift.From)
	}
	v.adrift.Until = until
	v.Desyncs, v.adrift = append(v.Desyncs, *v.adrift), nil
}
