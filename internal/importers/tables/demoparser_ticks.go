package tables

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hindsight-anticheat/hindsight/match"
)

// demoTeams names the values of team_num and team_name that play. The others watch.
var demoTeams = map[string]string{"2": "T", "3": "CT", "TERRORIST": "T", "T": "T", "CT": "CT"}

// demoTickColumns leave out fov, which is a setting and not the view, and the
// mouse and buttons, which a demo does not keep in step with the view.
type demoTickColumns struct {
	clock                             clock
	steamid, name                     column
	pose                              [5]column
	team, alive, health, ping, scoped column
	duck, weapon, warmUp              column
}

func (d *demoReader) readTicks(t *table) error {
	c := demoTickColumns{
		clock: t.clock(d.match.TickRate), steamid: t.column("steamid"), name: t.column("name"),
		team: t.column("team_num", "team_name"), alive: t.column("is_alive"), health: t.column("health"), ping: t.column("ping"),
		scoped: t.column("is_scoped"), duck: t.column("duck_amount"), weapon: t.column("active_weapon_name"),
		warmUp: t.column("is_warmup_period"),
	}
	ducked := t.column("ducked")
	for i, name := range [...]string{"X", "Y", "Z", "yaw", "pitch"} {
		if c.pose[i] = t.column(name); !c.pose[i].present() {
			t.failf("the header has no column %s; ask parse_ticks for it", name)
		}
	}
	if !c.team.present() && !slices.ContainsFunc(d.match.Players, func(p match.Player) bool { return p.Team != "" }) {
		d.ignore("teammates are taken for enemies, for want of the column", "team_num")
	}
	if !c.alive.present() && !c.health.present() {
		d.ignore("the dead are taken to be alive, for want of the column", c.alive.name)
	}
	rows := make([][]int32, match.MaxPlayers)
	for t.next() {
		dropNaN(t.cells)
		s, placed := d.sample(t, &c)
		if !placed {
			continue
		}
		if s.Crouched == 0 {
			s.Crouched = t.flag(ducked)
		}
		if player := d.player(t, c.steamid, c.name); player != match.Nobody {
			d.match.Append(player, t.time(c.clock), &s)
			rows[player] = append(rows[player], int32(t.row))
		}
		if len(d.match.Labels) == match.MaxLabels && s.Weapon != "" && !slices.Contains(d.match.Labels, s.Weapon) {
			t.failf("%w", errTooManyLabels)
		}
	}
	for i := 0; i < len(d.match.Players) && t.err == nil; i++ {
		p := &d.match.Players[i]
		if t.err = putInOrder(p, rows[i]); p.Track.Len() > 0 {
			p.Team = cmp.Or(p.Team, d.match.Text(p.Track.Team.At(0)))
		}
	}
	return t.err
}

// dropNaN empties the cells in which a data frame has put NaN for a player who has no body.
func dropNaN(cells []string) {
	for i, cell := range cells {
		if len(cell) == len("NaN") && strings.EqualFold(cell, "NaN") {
			cells[i] = ""
		}
	}
}

// sample reads a row, and reports whether its player is in the game.
func (d *demoReader) sample(t *table, c *demoTickColumns) (s match.Sample, placed bool) {
	for i, to := range [...]*float32{&s.X, &s.Y, &s.Z, &s.Yaw, &s.Pitch} {
		v, known := t.quantity(c.pose[i])
		if !known {
			return s, false
		}
		*to = float32(v)
	}
	if team := t.word(c.team); team != "" { // a data frame writes 2 as 2.0
		if s.Team = demoTeams[strings.ToUpper(strings.TrimRight(team, ".,0"))]; s.Team == "" {
			return s, false
		}
	}
	optional := func(c column) (o match.Optional) {
		if v, known := t.quantity(c); known {
			o = match.Known(float32(v))
		}
		return o
	}
	s.Health, s.Ping, s.Weapon = optional(c.health), optional(c.ping), d.weapon(t.word(c.weapon))
	s.Alive, s.Scoped = t.flag(c.alive), t.flag(c.scoped)
	s.Forced = t.flag(c.warmUp) // so that nobody is judged for spinning in warm-up
	if health, known := s.Health.Get(); known && s.Alive == 0 {
		s.Alive = match.FlagOf(health > 0)
	}
	if duck, known := t.number(c.duck); known {
		body, duck := &d.profile.Body, max(0, min(duck, 1))
		s.Crouched, s.EyeHeight = match.FlagOf(duck >= 0.5), match.Known(float32(body.Eye-duck*(body.Eye-body.CrouchedEye)))
	}
	return s, true
}

// shopNames gives the game's own name for each weapon whose name in the shop,
// which the ticks have, differs by more than case and punctuation.
var shopNames = map[string]string{
	"deserteagle": "deagle", "dualberettas": "elite", "glock18": "glock", "p2000": "hkp2000", "usps": "usp_silencer",
	"cz75auto": "cz75a", "r8revolver": "revolver", "ppbizon": "bizon", "m4a4": "m4a1", "m4a1s": "m4a1_silencer",
	"sg553": "sg556", "zeusx27": "taser", "c4explosive": "c4", "highexplosivegrenade": "hegrenade",
	"incendiarygrenade": "incgrenade", "decoygrenade": "decoy", "shadowdaggers": "knife", "karambit": "knife",
}

// weapon returns the profile's name for "AK-47", "weapon_ak47" or "ak47".
func (d *demoReader) weapon(text string) string {
	name, known := d.weapons[text]
	if known {
		return name
	}
	name = strings.TrimPrefix(strings.ToLower(text), "weapon_")
	switch plain := canonical(name); {
	case strings.Contains(plain, "knife") || strings.Contains(plain, "bayonet"):
		name = "knife"
	case shopNames[plain] != "":
		name = shopNames[plain]
	case !strings.Contains(name, "_"):
		name = plain
	}
	if name = shared(name); len(d.weapons) < match.MaxLabels {
		d.weapons[strings.Clone(text)] = name
	}
	return name
}
