package cs2

import (
	"cmp"
	"slices"

	"github.com/hindsight-anticheat/hindsight/internal/importers/cs2/demo"
	"github.com/hindsight-anticheat/hindsight/internal/importers/cs2/names"
	"github.com/hindsight-anticheat/hindsight/match"
)

// A meaning says what to make of one of the game's events, which must have some keys.
type meaning struct {
	read  func(*reader, *demo.Event)
	needs []string
}

func means(read func(*reader, *demo.Event), needs ...string) meaning { return meaning{read, needs} }

var noise = means((*reader).readNoise, "userid")

var meanings = map[string]meaning{
	"weapon_fire":           means((*reader).readShot, "userid", "weapon"),
	"player_hurt":           means((*reader).readHit, "userid", "attacker", "weapon"),
	"player_death":          means((*reader).readKill, "userid", "attacker", "weapon"),
	"player_spawn":          means((*reader).readSpawn, "userid"),
	"player_team":           means((*reader).readTeam, "userid", "team"),
	"player_blind":          means((*reader).readBlind, "userid", "blind_duration"),
	"bot_takeover":          means((*reader).readTakeover, "userid", "botid"),
	"smokegrenade_detonate": means((*reader).readSmoke, "entityid", "x", "y", "z"),
	"smokegrenade_expired":  means((*reader).readSmokeEnd, "entityid"),
	"hegrenade_detonate":    means(func(r *reader, e *demo.Event) { r.blast(placeOf(e)) }, "x", "y", "z"),

	"player_sound": noise, "player_footstep": noise, "player_jump": noise, "player_falldamage": noise,
	"weapon_reload": noise, "weapon_zoom": noise, "bomb_beginplant": noise, "bomb_planted": noise, "bomb_begindefuse": noise,
}

func isRead(name string) bool {
	return meanings[name].read != nil || stageEvents[name] != nil || name == connectEvent
}

func (r *reader) readEvent(e *demo.Event) {
	m := meanings[e.Name]
	for _, key := range m.needs {
		if !e.Has(key) {
			if name := e.Name + "." + key; !slices.Contains(r.lacking, name) {
				r.lacking = append(r.lacking, name)
			}
			return
		}
	}
	if m.read != nil {
		m.read(r, e)
	}
}

// slotOf returns the slot that a key names. Nobody's is one that cannot be taken.
func slotOf(e *demo.Event, key string) int { return e.Get(key).Int & demo.MaxSlots }

func (r *reader) who(e *demo.Event, key string) *person { return r.actor(slotOf(e, key)) }

func weaponOf(e *demo.Event) string { return names.Weapon(printable(e.Get("weapon").Text)) }

func placeOf(e *demo.Event) match.Point {
	return match.Point{e.Get("x").Float, e.Get("y").Float, e.Get("z").Float}
}

// add adds an event at this tick. Either person may be nil.
func (r *reader) add(e match.Event, player, target *person) {
	e.Time, e.Player, e.Target = r.now, match.Nobody, match.Nobody
	if player != nil {
		e.Player = player.player
	}
	if target != nil {
		e.Target = target.player
	}
	r.match.Events = append(r.match.Events, e)
}

func byTime(a, b match.Event) int { return cmp.Compare(a.Time, b.Time) }

// fight adds a shot, a hit or a kill, unless it is not to be counted. A player's own
// demo has every kill, but the shots and hits of only those near them.
func (r *reader) fight(e match.Event, player, target *person) {
	if r.stage.warmUp || e.Kind != match.Kill && r.recordedByPlayer() {
		return
	}
	if player != nil && player != target {
		for _, p := range [...]*person{player, target} {
			if p != nil {
				p.fought = true
				r.enlist(p)
			}
		}
	}
	r.stage.played = true
	r.add(e, player, target)
}

func (r *reader) readShot(e *demo.Event) {
	if p := r.who(e, "userid"); p != nil {
		r.fight(match.Event{Kind: match.Shot, Weapon: weaponOf(e)}, p, nil)
	}
}

func blow(kind match.Kind, e *demo.Event) match.Event {
	b := match.Event{Kind: kind, Weapon: weaponOf(e)}
	if e.Has("hitgroup") {
		b.Hitgroup = names.Hitgroup(e.Get("hitgroup").Int)
	} else if e.Get("headshot").Int != 0 {
		b.Hitgroup = "head"
	}
	return b
}

func (r *reader) readHit(e *demo.Event) {
	hit := blow(match.Hit, e)
	hit.Amount = float32(int16(e.Get("dmg_health").Int))
	r.fight(hit, r.who(e, "attacker"), r.who(e, "userid"))
}

func (r *reader) readKill(e *demo.Event) {
	kill, victim := blow(match.Kill, e), r.who(e, "userid")
	kill.Walls = max(e.Get("penetrated").Int, 0)
	r.fight(kill, r.who(e, "attacker"), victim)
	r.release(victim)
}

func (r *reader) readSpawn(e *demo.Event) {
	if s := r.seat(slotOf(e, "userid")); s != nil && s.person != nil {
		s.driver, s.person.body.forcedUntil = nil, r.now+forcedFor
		r.add(match.Event{Kind: match.Spawn}, s.person, nil)
	}
}

func (r *reader) readTeam(e *demo.Event) {
	if s := r.seat(slotOf(e, "userid")); s != nil && s.person != nil && e.Get("disconnect").Int == 0 {
		s.person.side = side(e.Get("team").Int)
	}
}

func (r *reader) readTakeover(e *demo.Event) {
	if s := r.seat(slotOf(e, "userid")); s != nil {
		r.takeOver(slotOf(e, "botid"), s.person)
	}
}

func (r *reader) readBlind(e *demo.Event) {
	const longest = 600 // seconds
	if p, seconds := r.who(e, "userid"), e.Get("blind_duration").Float; p != nil && seconds > 0 && seconds < longest {
		r.blind(p, seconds)
	}
}

// blind adds a flash once, though both the pawn and an event may tell of it.
func (r *reader) blind(p *person, seconds float32) {
	if p.body.blindedAt != r.now {
		p.body.blindedAt = r.now
		r.add(match.Event{Kind: match.Blind, Duration: seconds}, p, nil)
	}
}

// readNoise leaves the radius to the profile unless the event gives it.
func (r *reader) readNoise(e *demo.Event) {
	if p := r.who(e, "userid"); p != nil {
		r.add(match.Event{Kind: match.Sound, Radius: float32(min(max(e.Get("radius").Int, 0), worldReach))}, p, nil)
	}
}

func (r *reader) readSmoke(e *demo.Event) {
	grenade := e.Get("entityid").Int
	if cloud := r.smokes[grenade]; (cloud == nil || cloud.ended) && isPlace(placeOf(e)) {
		r.startSmoke(grenade, placeOf(e))
	}
}

func (r *reader) readSmokeEnd(e *demo.Event) {
	grenade := e.Get("entityid").Int
	if cloud := r.smokes[grenade]; cloud != nil {
		if r.endSmoke(cloud, r.now); cloud.seen == 0 {
			delete(r.smokes, grenade)
		}
	}
}
