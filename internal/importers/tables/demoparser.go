package tables

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hindsight-anticheat/hindsight/internal/importers/unpack"
	"github.com/hindsight-anticheat/hindsight/match"
)

// demoparser2 reads the demos of one game, which all count 64 ticks a second.
const (
	demoGame     = "cs2"
	demoTickRate = 64
)

// demoColumns are all that is read of demoparser2's tables, so that a label
// such as CS2CD's list of cheaters has no way into a match.
var demoColumns = []string{
	"tick", "steamid", "name", "x", "y", "z", "yaw", "pitch", "team_num", "team_name", "is_alive", "health", "ping", "is_scoped",
	"is_warmup_period", "duck_amount", "ducked", "active_weapon_name", "user_steamid", "user_name", "attacker_steamid", "attacker_name",
	"weapon", "dmg_health", "hitgroup", "headshot", "penetrated", "blind_duration", "map",
}

var (
	demoTicksLayout  = ticksLayout(nil, "steamid")
	demoEventsLayout = eventsLayout(nil, oneOf{"event_name"})
	ownEventsLayout  = eventsLayout(nil, oneOf{"kind"})
	// joinedEventsLayout is that of demoparser2's tables when someone has put them end to end.
	joinedEventsLayout = eventsLayout(nil, eventNameColumn, oneOf{"user_steamid"})
	eventNameColumn    = oneOf{"event_name", "event", "event_type", "kind", "type"}
)

// IsDemoTicks reports whether a file is a table of ticks from demoparser2.
func IsDemoTicks(source *unpack.Source) bool {
	demo, _ := whoseTicks(source)
	return demo
}

// whoseTicks tells demoparser2's ticks from our own. A file may be neither.
func whoseTicks(source *unpack.Source) (demo, own bool) {
	_ = withTable(source, ticksLayout(nil, "player", "steamid"), func(t *table, _ limiter) error {
		own = t.column("player").present()
		demo = !own
		return nil
	})
	return demo, own
}

// IsDemoTable reports whether a file is demoparser2's ticks, or all its events.
func IsDemoTable(source *unpack.Source) bool {
	return IsDemoTicks(source) || isDemoEvents(source)
}

func isDemoEvents(source *unpack.Source) bool {
	return hasLayout(source, joinedEventsLayout) || hasLayout(source, demoEventsLayout) && !hasLayout(source, ownEventsLayout)
}

// mayBeDemoparser is false if match.json names another game, or CS2 under a
// profile that has taken the column steamid for its own tables.
func (in *importer) mayBeDemoparser() bool {
	if in.match.Game != demoGame {
		return in.match.Game == ""
	}
	profile, err := in.profiles.Find(demoGame)
	return err != nil || newConventions(*profile, false).columnName("steamid") != "player"
}

func (files fileSet) fromDemoparser() bool {
	if ticks := files[roleTicks]; ticks != nil {
		demo, own := whoseTicks(ticks)
		return demo || !own && !HintsAtRole(ticks.Name) // under another name, even damaged ticks can be nothing else
	}
	if events := files[roleEvents]; events != nil {
		return isDemoEvents(events)
	}
	return slices.ContainsFunc(slices.Collect(maps.Keys(files)), isDemoList)
}

// A demoReader adds to an importer what demoparser2's tables need: they list no
// players, who are met along the way.
type demoReader struct {
	*importer
	profile *match.Profile
	files   fileSet
	// listed counts the players of match.json, and sampled all those known when the ticks ended.
	listed, sampled int
	// weapons remembers our name for each of the file's.
	weapons map[string]string
	// standIns are round events that count only if the proper ones are absent.
	standIns []match.Event
}

// readDemoparser reads demoparser2's tables. A match.json is optional, and what
// it says stands.
func (in *importer) readDemoparser(files fileSet) error {
	profile, err := in.profiles.Find(demoGame)
	if err != nil {
		return err
	}
	m := &in.match
	m.Game, m.TickRate, in.conventions = demoGame, cmp.Or(m.TickRate, demoTickRate), newConventions(*profile, true)
	d := &demoReader{importer: in, profile: profile, files: files, listed: len(m.Players), weapons: map[string]string{}}
	if err := readTable(files[roleTicks], demoTicksLayout, d.readTicks); err != nil {
		return err
	}
	d.sampled = len(m.Players)
	for _, role := range slices.Sorted(maps.Keys(files)) {
		if err := d.readEventFile(role, files[role]); err != nil {
			return err
		}
	}
	return d.finish()
}

func (d *demoReader) readEventFile(role string, source *unpack.Source) error {
	l := eventsLayout(nil)
	_, _, json := Stem(source.Name)
	switch {
	case role == roleHeader || role == roleTicks || hasNoColumns(source):
		return nil
	case role == roleEvents && hasLayout(source, joinedEventsLayout):
		l = joinedEventsLayout
	case role == roleEvents && hasLayout(source, ownEventsLayout):
		return readTable(source, ownEventsLayout, d.importer.readEvents)
	case json && !isDemoList(role): // the lists that are read may all be absent
		l.keys = nil
	case role == roleEvents:
		l = demoEventsLayout
	}
	return readTable(source, l, func(t *table) error { return d.readEvents(t, role) })
}

// hasNoColumns knows the table that is saved for an event that never happened.
func hasNoColumns(source *unpack.Source) (empty bool) {
	const enough = 64 // bytes
	if head, err := source.Head(enough); err == nil && len(head) < enough {
		return strings.Trim(string(head), "\"[]{} \r\n\ufeff") == ""
	}
	_ = withTable(source, layout{}, func(t *table, _ limiter) error { // reading it will give the same error
		empty = len(t.header) == 0
		return nil
	})
	return empty
}

// player returns the player in a row, who is added if new. All bots have the
// Steam id 0, or none, so they are told apart by name.
func (d *demoReader) player(t *table, steamid, name column) int {
	id, bot := t.word(steamid), false
	if i, known := d.players[id]; known {
		return i
	}
	if id = asWhole(id); id == "0" {
		if id, bot = "bot:"+t.word(name), true; t.word(name) == "" {
			d.ignore("bots were left out, for want of the column", name.name)
			return match.Nobody
		}
	} else if i, known := d.players["bot:"+t.word(name)]; known && id == "" {
		return i
	}
	if i, known := d.players[id]; known {
		return i
	}
	err := checkNotRounded(id)
	if d.sampled > 0 {
		err = d.checkStranger(id)
	}
	switch {
	case id == "" || strings.EqualFold(id, "nan"):
		return match.Nobody
	case err != nil:
		t.failf("%s %w", steamid.name, err)
		return match.Nobody
	case len(d.match.Players) == match.MaxPlayers:
		t.failf("the match is over the limit of %d players", match.MaxPlayers)
		return match.Nobody
	}
	id = strings.Clone(id)
	d.players[id] = len(d.match.Players)
	d.match.Players = append(d.match.Players, match.Player{ID: id, Name: strings.Clone(strings.ToValidUTF8(t.name(name), "?")), Bot: bot})
	return d.players[id]
}

func (d *demoReader) finish() error {
	m := &d.match
	if len(m.Players) == 0 {
		return errors.New("the match is empty: no row names a player")
	}
	if len(m.Events) == 0 {
		m.Warnings = append(m.Warnings, "no weapon_fire, player_hurt or player_death events were found beside the ticks")
	}
	d.addStandIns()
	d.sortPlayers()
	slices.SortStableFunc(m.Events, byCause)
	// A pseudonym such as Player_1 is someone else in the next match.
	if slices.ContainsFunc(m.Players, func(p match.Player) bool { return !p.Bot && !steamID.MatchString(p.ID) }) {
		m.Scope = cmp.Or(m.Scope, match.ScopeMatch)
	}
	m.ID = cmp.Or(m.ID, contentID(m))
	return d.begin()
}

// sortPlayers puts those that match.json does not list in order of id, so that
// the order of rows makes no difference.
func (d *demoReader) sortPlayers() {
	m := &d.match
	slices.SortFunc(m.Players[d.listed:], func(a, b match.Player) int { return cmp.Compare(a.ID, b.ID) })
	moved := map[int]int{match.Nobody: match.Nobody}
	for i := range m.Players {
		moved[d.players[m.Players[i].ID]] = i
	}
	for i := range m.Events {
		e := &m.Events[i]
		e.Player, e.Target = moved[e.Player], moved[e.Target]
	}
}

// contentID names a match by its players and where they went, in whole units,
// or failing that by its events. It is the same however the tables were saved.
func contentID(m *match.Match) string {
	digest := sha256.New()
	var record []byte
	write := func(numbers ...float64) {
		record = record[:0]
		for _, v := range numbers {
			record = binary.AppendVarint(record, int64(v))
		}
		digest.Write(record)
	}
	sampled := false
	for i := range m.Players {
		if t := &m.Players[i].Track; t.Len() > 0 {
			sampled = true
			fmt.Fprintf(digest, "%q%d", m.Players[i].ID, t.Len())
			for j, time := range t.Time {
				write(time*m.TickRate, float64(t.X[j]), float64(t.Y[j]), float64(t.Yaw[j]))
			}
		}
	}
	if !sampled {
		for _, e := range m.Events {
			write(e.Time*m.TickRate, float64(e.Kind), float64(e.Player), float64(e.Target))
		}
		for i := range m.Players {
			fmt.Fprintf(digest, "%q", m.Players[i].ID)
		}
	}
	return fmt.Sprintf("demo-%.8x", digest.Sum(nil))
}
