package sight_test

import (
	"bytes"
	"compress/zlib"
	"context"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/sight"
)

// eventful has an enemy who walks behind the wall, fires there, and dies at second 9.
var eventful = situation{
	enemy: func(t float64) matchtest.State { return matchtest.State{X: 800, Y: max(0, 300-100*t)} },
	mate:  matchtest.Still(matchtest.State{Yaw: 180}),
	events: []match.Event{
		{Time: 6, Kind: match.Shot, Player: enemy, Weapon: "ak47"},
		{Time: 9, Kind: match.Kill, Player: match.Nobody, Target: enemy},
	},
}

func written(t testing.TB, scene *sight.Scene) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := scene.WriteKnowledge(t.Context(), &file); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func window(file []byte, viewer int, from, to float64) ([]sight.Spell, error) {
	f, err := sight.OpenKnowledge(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		return nil, err
	}
	return f.Window(viewer, from, to)
}

func TestAKnowledgeFileAnswersAsItsSceneDoes(t *testing.T) {
	scene, file := eventful.scene(), written(t, eventful.scene())
	degrees := map[sight.Knowledge]bool{}
	for _, player := range []int{mate, viewer} {
		for time := 8.99; time > 0; time -= 0.07 {
			want := scene.Knowledge(player, enemy, time)
			degrees[want] = true
			if got, err := window(file, player, time, time); err != nil || len(got) != 1 || got[0].Target != enemy || got[0].Knowledge != want {
				t.Fatalf("player %d at second %g: %+v, %v; want only the enemy, %v", player, time, got, err, want)
			}
		}
	}
	if len(degrees) != int(sight.Seen)+1 {
		t.Errorf("the situation has only %v", degrees)
	}
	if got, err := window(file, viewer, 9.5, 99); err != nil || len(got) != 0 {
		t.Errorf("of a dead enemy: %+v, %v", got, err)
	}
	if !bytes.Equal(file, written(t, scene)) {
		t.Error("a scene that was asked before writes other bytes")
	}
}

func TestADamagedKnowledgeFileGivesNoWrongAnswer(t *testing.T) {
	file := written(t, eventful.scene())
	want, _ := window(file, viewer, 0, 10)
	for at := range file {
		if _, err := window(file[:at], viewer, 0, 10); err == nil {
			t.Errorf("the first %d of %d bytes were accepted", at, len(file))
		}
		for bit := range 8 {
			damaged := slices.Clone(file)
			damaged[at] ^= 1 << bit
			if got, err := window(damaged, viewer, 0, 10); err == nil && !slices.Equal(got, want) {
				t.Errorf("bit %d of byte %d changed the answer to %+v", bit, at, got)
			}
		}
	}
}

// byHand builds a file of one player from the format's description.
func byHand(version byte, cells uint32, runs ...byte) []byte {
	var block bytes.Buffer
	packer := zlib.NewWriter(&block)
	_, _ = packer.Write(runs)
	_ = packer.Close()
	le := binary.LittleEndian
	head := le.AppendUint32([]byte{'H', 'S', 'K', 'N', version, 1, 1, 0}, cells)
	head = le.AppendUint32(le.AppendUint64(head, math.Float64bits(100)), uint32(block.Len()))
	return append(le.AppendUint32(head, crc32.ChecksumIEEE(head)), block.Bytes()...)
}

func TestTheKnowledgeFormatIsAsDescribed(t *testing.T) {
	sound := byHand(1, 12, 8*8+7, 4*8+3)
	if got, err := window(sound, 0, 0, 200); err != nil || !slices.Equal(got, []sight.Spell{{Start: 101, End: 101.5, Knowledge: sight.Heard}}) {
		t.Errorf("got %+v, %v", got, err)
	}
	if _, err := window(sound, 1, 0, 200); err == nil {
		t.Error("a player who is not in the file has an answer")
	}
	for _, c := range []struct {
		file []byte
		want string
	}{
		{bytes.Repeat([]byte("text"), 9), "not a knowledge file"},
		{byHand(2, 1, 8), "has version 2"},
		{byHand(1, math.MaxUint32), "past the limits"},
		{byHand(1, 1, 0), "impossible run"},
		{byHand(1, 1, 2*8), "impossible run"},
		{byHand(1, 1, 8+6), "impossible run"},
		{byHand(1, 1, 8, 8), "too long"},
		{byHand(1, 2, 8), "unexpected EOF"},
	} {
		if _, err := window(c.file, 0, 0, 200); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestWritingKnowledgeHasBounds(t *testing.T) {
	crowd := matchtest.NewStage("m", 1)
	for i := range 64 {
		crowd.Players = append(crowd.Players, match.Player{ID: strconv.Itoa(i)})
	}
	crowd.Play(0, 0, 17*60, matchtest.Still(matchtest.State{}))
	if err := sight.NewScene(crowd.Match, match.BuiltinProfiles()["cs2"], nil).WriteKnowledge(t.Context(), io.Discard); !errors.Is(err, sight.ErrTooCrowded) {
		t.Errorf("64 players for 17 minutes: %v", err)
	}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	if err := eventful.scene().WriteKnowledge(ended, io.Discard); !errors.Is(err, context.Canceled) {
		t.Errorf("after the context ended: %v", err)
	}
}

func BenchmarkKnowledgeFile(b *testing.B) {
	m := readMatch(b, matchtest.Corpus(b, "cs2-honest/pro-mirage-1.zip")[0])
	walls := readMap(b, m.Game, m.Map)
	write := func() []byte { return written(b, sight.NewScene(m, match.BuiltinProfiles()[m.Game], walls)) }
	file := write()
	start, end := m.Span()
	b.Run("write", func(b *testing.B) {
		for b.Loop() {
			write()
		}
		b.ReportMetric(float64(len(file)), "file-bytes")
		b.ReportMetric(end-start, "match-seconds")
	})
	b.Run("window", func(b *testing.B) {
		for b.Loop() {
			if _, err := window(file, 0, start+600, start+610); err != nil {
				b.Fatal(err)
			}
		}
	})
}
