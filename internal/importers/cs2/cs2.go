// Package cs2 reads the demos of Counter-Strike 2. The packages below it decode the
// file; this one says what it all means for a [match.Match].
package cs2

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/hindsight-anticheat/hindsight/internal/importers/cs2/demo"
	"github.com/hindsight-anticheat/hindsight/internal/importers/cs2/entities"
	"github.com/hindsight-anticheat/hindsight/match"
)

const (
	// olderMagic starts the demos of CS:GO and the other games of the engine before.
	olderMagic = "HL2DEMO\x00"
	// sourceTV is the client's name in a demo that a server recorded.
	sourceTV = "SourceTV Demo"
	// freeForAll is the setting that makes sides mean nothing.
	freeForAll = "mp_teammates_are_enemies"
)

// Is reports whether a file that starts with head is a demo of a Source game. [Read]
// refuses by name those that are not of CS2.
func Is(head []byte) bool {
	return bytes.HasPrefix(head, []byte(demo.Magic)) || bytes.HasPrefix(head, []byte(olderMagic))
}

// A reader turns a demo's ticks into a match.
type reader struct {
	demo  *demo.Reader
	world *entities.World
	// match has a player for each of the people until the end, when those who never played go.
	match match.Match
	roster
	teamless bool
	stage    stage
	smokes   map[int]*smoke

	// now is the second of the tick being read, and trusted the last with good entities.
	now, trusted float64
	samples      int
	// lacking names the keys that an event was needed to have.
	lacking []string
}

// Read reads a demo as a stream, as far as it goes. The match is left without an id.
func Read(stream io.Reader) (*match.Match, error) {
	checksum := crc32.NewIEEE()
	r, err := open(io.TeeReader(stream, checksum))
	if err != nil {
		return nil, err
	}
	for {
		tick, end := r.demo.Next()
		if end == nil {
			if err := r.readTick(tick); err != nil {
				return nil, err
			}
			continue
		}
		if errors.As(end, new(demo.ReadError)) {
			return nil, end
		}
		// How far the reader has read ahead depends on the stream, and must not change an id.
		_, _ = io.Copy(checksum, stream) // whoever gave the stream meets any error again
		return r.finish(end, checksum.Sum32())
	}
}

func open(stream io.Reader) (*reader, error) {
	magic, err := io.ReadAll(io.LimitReader(stream, int64(len(olderMagic))))
	if string(magic) == olderMagic {
		return nil, errors.New("this is a demo of CS:GO or another Source 1 game (HL2DEMO), and only CS2's are read")
	}
	if err != nil {
		return nil, err
	}
	r := &reader{world: entities.NewWorld(controllers, pawns, weapons, smokeGrenades, gameRules), smokes: map[int]*smoke{}}
	r.roster = roster{known: map[string]*person{}}
	if r.demo, err = demo.NewReader(io.MultiReader(bytes.NewReader(magic), stream), r.world, isRead); err != nil {
		return nil, fmt.Errorf("the demo's header cannot be read: %w", err)
	}
	r.demo.Settings = map[string]string{freeForAll: ""}
	return r, checkGame(r.demo.GameDirectory)
}

var otherGames = map[string]string{"dota": "Dota 2", "citadel": "Deadlock", "hlvr": "Half-Life: Alyx"}

// checkGame goes by the game's folder, which CS2 still calls csgo.
func checkGame(directory string) error {
	folder := lastName(strings.ToLower(directory))
	if directory == "" || strings.HasPrefix(folder, "csgo") {
		return nil
	}
	game, known := otherGames[folder]
	if !known {
		game = fmt.Sprintf("the Source 2 game in the folder %.40q", folder)
	}
	return fmt.Errorf("this is a demo of %s, and only CS2's are read", game)
}

func lastName(file string) string { return path.Base(strings.ReplaceAll(file, `\`, "/")) }

// recordedByPlayer is false until the server has described itself.
func (r *reader) recordedByPlayer() bool {
	return r.demo.TickInterval != 0 && (!r.demo.SourceTV || r.demo.Client != sourceTV && r.demo.Client != "")
}

func (r *reader) readTick(tick *demo.Tick) error {
	const shortest, longest = 0.001, 1 // seconds in a tick
	interval := float64(r.demo.TickInterval)
	if !(interval >= shortest && interval <= longest) && (tick.Moved || len(tick.Events) > 0) {
		return fmt.Errorf("the demo gives its ticks a length of %g seconds, so it has no clock", interval)
	} else if interval >= shortest && interval <= longest {
		r.now, r.match.TickRate = float64(tick.Number)*interval, 1/interval
	}
	setting := r.demo.Settings[freeForAll]
	r.teamless = setting == "true" || setting == "1"
	r.seatUsers(tick)
	r.followStage(tick)
	if tick.Moved && r.demo.Broken == nil {
		if r.demo.Broken = r.readWorld(); r.demo.Broken == nil {
			r.trusted = r.now
		}
	}
	for i := range tick.Events {
		r.readEvent(&tick.Events[i])
	}
	r.releaseBots()
	switch {
	case len(r.people) > match.MaxPlayers:
		return fmt.Errorf("the demo is over the limit of %d players", match.MaxPlayers)
	case r.samples > match.MaxSamples:
		return fmt.Errorf("the demo is over the limit of %d samples", match.MaxSamples)
	case len(r.match.Events) > match.MaxEvents:
		return fmt.Errorf("the demo is over the limit of %d events", match.MaxEvents)
	}
	return nil
}

// finish returns the match, given why the demo ended.
func (r *reader) finish(end error, checksum uint32) (*match.Match, error) {
	m := &r.match
	m.Game, m.GameVersion = "cs2", strconv.Itoa(r.demo.Build)
	if name := r.demo.Map; name != "" && len(name) <= match.MaxText {
		m.Map = printable(lastName(name))
	}
	m.Fragment = !errors.Is(end, io.EOF)
	r.warn(end)
	if r.demo.Broken != nil {
		r.dropTracks()
	}
	r.listPlayers(checksum)
	if len(m.Players) == 0 {
		if !errors.Is(end, io.EOF) {
			return nil, fmt.Errorf("%w, before anyone played", end)
		}
		return nil, errors.New("nobody plays in the demo")
	}
	slices.SortStableFunc(m.Events, byTime)
	if start, end := m.Span(); end-start > match.MaxSeconds {
		return nil, fmt.Errorf("the demo is over the limit of %d hours", match.MaxSeconds/3600)
	}
	return m, nil
}

func (r *reader) warn(end error) {
	warnIf := func(so bool, format string, values ...any) {
		if so {
			r.match.Warnings = append(r.match.Warnings, printable(fmt.Sprintf(format, values...)))
		}
	}
	build, cut := r.demo.Build, errors.Is(end, demo.ErrCutShort)
	warnIf(cut, "the demo is cut short at second %.0f, and is analysed as far as it goes", r.now)
	warnIf(!cut && !errors.Is(end, io.EOF), "the demo is damaged at second %.0f (%v), and is analysed as far as it goes", r.now, end)
	warnIf(r.demo.Broken != nil, "the entities of build %d cannot be read past second %.0f: %v; only the events are analysed, without positions or view angles",
		build, r.trusted, r.demo.Broken)
	warnIf(r.recordedByPlayer(), "the demo was recorded by a player, and holds only the part of the match that they were sent; "+
		"it can be watched, but nobody's aim or shots are judged: use the server's demo")
	warnIf(r.demo.Nameless > 0, "%d events of build %d were left out, as the demo does not say what they are", r.demo.Nameless, build)
	warnIf(len(r.lacking) > 0, "events of build %d were left out for want of the fields %s", build, strings.Join(r.lacking, ", "))
	warnIf(r.stage.warmUp && !r.stage.played, "the demo holds only warm-up, which is neither counted nor judged")
}
