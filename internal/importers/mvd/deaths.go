package mvd

import (
	"slices"
	"strings"

	"github.com/hindsight-anticheat/hindsight/match"
)

// sameDeath is the milliseconds within which an obituary and a fall are one death.
const sameDeath = 100

// recordDeaths goes by the bodies, which every mod has. Obituaries only add the
// deaths that leave none, and the killers that no blow names.
func (r *recorder) recordDeaths(present []*seat) {
	var notices []obituary
	for line := range strings.Lines(string(r.server.frame.obituaries)) {
		if len(notices) < 2*len(present) {
			notices = append(notices, readObituary(strings.TrimSuffix(line, "\n"), present))
		}
	}
	for _, s := range present {
		fell := s.stood && s.body.dead
		vanished := slices.ContainsFunc(notices, func(o obituary) bool { return o.leavesNoBody(s) })
		if !fell && !vanished || r.server.now < s.deadUntil {
			continue
		}
		b := r.fatalBlow(s, notices)
		e := r.event(match.Kill, b.attacker, s)
		e.Weapon = b.weapon.name
		r.add(e)
		s.deadUntil = r.server.now + sameDeath
		// One who is back at once spawns in the next frame, after the death.
		s.body.dead = true
	}
}

func (r *recorder) fatalBlow(victim *seat, notices []obituary) blow {
	for _, b := range slices.Backward(r.server.frame.blows) {
		if b.target == victim {
			return b
		}
	}
	i := slices.IndexFunc(notices, func(o obituary) bool { return o.victim == victim })
	if i < 0 { // the line about a team kill names only the killer
		i = slices.IndexFunc(notices, func(o obituary) bool {
			return o.victim == nil && o.killer != nil && o.killer != victim && o.killer.team == victim.team
		})
	}
	if i < 0 {
		return blow{weapon: otherCause}
	}
	return blow{attacker: notices[i].killer, weapon: notices[i].weapon}
}

// An obituary is the server's line about a death. It may leave out either player.
type obituary struct {
	victim, killer *seat
	weapon         *weapon
}

// leavesNoBody reports whether a player died without being seen dead, since they
// spawned in the same frame. That follows the suicide command, and in some modes
// a gibbing, and it may come just before a telefrag.
func (o obituary) leavesNoBody(s *seat) bool {
	return o.victim == s && (s.turned || s.stood && s.body.bodiless || o.weapon == telefrag)
}

// The words of obituaries that do not begin with the victim or do not end with the killer.
var (
	killerFirst = []string{" rips ", " stomps ", " squishes "}
	killerAlone = []string{" mows down", " checks ", " loses another", " gets a frag", " squished a teammate"}
	byOwnHand   = []string{" suicides", " bored with life", " the pin ", " blast radius", " discharges ", " heats up", " electrocutes"}
)

func readObituary(line string, present []*seat) obituary {
	first, words := cutName("\n"+line+"\n", present)
	second, words := cutName(words, present)
	says := func(phrases []string) bool {
		return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(words, phrase) })
	}
	o := obituary{victim: first, killer: second, weapon: otherCause}
	switch {
	case says(killerFirst) || says(killerAlone):
		o.victim, o.killer = second, first
	case says(byOwnHand):
		o.killer = first
	}
	for _, known := range weaponsByPhrase {
		if says(known.phrases) {
			o.weapon = known.weapon
			break
		}
	}
	return o
}

// namePlaces holds what stands before and after a name in an obituary, where a
// newline is either end of the line. Elsewhere, a name is one of the line's own words.
var namePlaces = [][2]string{{"\n", " "}, {" ", "'"}, {" ", "\n"}, {" rips ", " a new one"}}

// cutName takes a player's name out of a line: the longest, since one may be part of another.
func cutName(line string, present []*seat) (named *seat, rest string) {
	for _, place := range namePlaces {
		for _, s := range present {
			before, after, found := strings.Cut(line, place[0]+s.name+place[1])
			if found && (named == nil || len(s.name) > len(named.name)) {
				named, rest = s, before+place[0]+place[1]+after
			}
		}
		if named != nil {
			return named, rest
		}
	}
	return nil, line
}
