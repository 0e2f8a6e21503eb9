package tables

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/hindsight-anticheat/hindsight/internal/importers/cs2/names"
	"github.com/hindsight-anticheat/hindsight/match"
)

// demoInfo is the list in which CS2CD gives the map's name.
const demoInfo = "CSstats_info"

type demoEvent struct {
	kind match.Kind
	// standIn marks the events that demos have when they lack round_start or round_end.
	standIn bool
}

// demoEvents holds the game's events that are read, by their canonical spelling.
var demoEvents = map[string]demoEvent{
	"weaponfire": {kind: match.Shot}, "playerhurt": {kind: match.Hit}, "playerdeath": {kind: match.Kill},
	"playerspawn": {kind: match.Spawn}, "playerblind": {kind: match.Blind}, "smokegrenadedetonate": {kind: match.Smoke},
	"roundstart": {kind: match.RoundStart}, "roundend": {kind: match.RoundEnd},
	"roundfreezeend": {match.RoundStart, true}, "roundofficiallyended": {match.RoundEnd, true},
}

func isDemoList(name string) bool {
	_, isEvent := demoEvents[canonical(name)]
	return isEvent || name == demoInfo
}

type demoEventColumns struct {
	clock                                     clock
	user, userName, attacker, attackerName    column
	weapon, damage, hitgroup, headshot, walls column
	duration                                  column
	at                                        [3]column
}

// readEvents reads a table of events, which are all of the given name unless a
// column says otherwise.
func (d *demoReader) readEvents(t *table, tableName string) error {
	eventName, mapName := t.column(eventNameColumn[0], eventNameColumn[1:]...), t.column("map")
	c := demoEventColumns{
		clock: t.clock(d.match.TickRate), user: t.column("user_steamid"), userName: t.column("user_name"),
		attacker: t.column("attacker_steamid"), attackerName: t.column("attacker_name"), weapon: t.column("weapon"),
		damage: t.column("dmg_health"), hitgroup: t.column("hitgroup"), headshot: t.column("headshot"), walls: t.column("penetrated"),
		duration: t.column("blind_duration"), at: [3]column{t.column("x"), t.column("y"), t.column("z")},
	}
	if isDemoList(tableName) { // an event may have a field of its own called type
		eventName.index = -1
	}
	for t.next() {
		dropNaN(t.cells)
		name := cmp.Or(t.text(eventName), tableName)
		if name == demoInfo {
			d.match.Map = cmp.Or(d.match.Map, t.word(mapName))
		}
		event, known := demoEvents[canonical(name)]
		// An event that has a table of its own is not read a second time.
		if !known || tableName == roleEvents && d.files[canonical(name)] != nil {
			continue
		}
		switch e, usable := d.event(t, &c, event.kind); {
		case !usable:
			d.ignore("events that name no player or place were left out", name)
		case event.standIn:
			d.standIns = append(d.standIns, e)
		default:
			d.addEvent(t, e)
		}
	}
	return t.err
}

func (d *demoReader) event(t *table, c *demoEventColumns, kind match.Kind) (e match.Event, usable bool) {
	e = match.Event{Time: t.time(c.clock), Kind: kind, Player: match.Nobody, Target: match.Nobody}
	quantity := func(c column) float32 { v, _ := t.quantity(c); return float32(v) }
	switch kind {
	case match.RoundStart, match.RoundEnd:
		return e, true
	case match.Smoke:
		_, e.Placed = t.quantity(c.at[0])
		e.At = match.Point{quantity(c.at[0]), quantity(c.at[1]), quantity(c.at[2])}
		return e, e.Placed
	}
	if !c.user.present() {
		t.failf("the header has no column %s", c.user.name)
	}
	user := d.player(t, c.user, c.userName)
	e.Weapon = d.weapon(t.word(c.weapon))
	if kind != match.Hit && kind != match.Kill {
		e.Player, e.Duration = user, max(quantity(c.duration), 0)
		return e, user != match.Nobody
	}
	if !c.attacker.present() {
		d.ignore("hits or kills were put down to the world, for want of the column", c.attacker.name)
	}
	e.Player, e.Target = d.player(t, c.attacker, c.attackerName), user
	e.Walls, e.Hitgroup = int(quantity(c.walls)), shared(strings.ToLower(t.word(c.hitgroup)))
	if i, err := strconv.Atoi(asWhole(e.Hitgroup)); err == nil {
		e.Hitgroup = names.Hitgroup(i) // older versions of demoparser2 write the game's numbers
	} else if e.Hitgroup == "" && t.flag(c.headshot) == match.Yes {
		e.Hitgroup = "head"
	}
	if kind == match.Hit {
		e.Amount = quantity(c.damage)
	}
	return e, true
}

func (d *demoReader) addStandIns() {
	for _, kind := range []match.Kind{match.RoundStart, match.RoundEnd} {
		if slices.ContainsFunc(d.match.Events, func(e match.Event) bool { return e.Kind == kind }) {
			continue
		}
		for _, e := range d.standIns {
			if e.Kind == kind {
				d.match.Events = append(d.match.Events, e)
			}
		}
	}
}
