package cs2

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/hindsight-anticheat/hindsight/internal/importers/cs2/demo"
	"github.com/hindsight-anticheat/hindsight/internal/importers/cs2/entities"
	"github.com/hindsight-anticheat/hindsight/match"
)

// A person is one human or bot, in whichever slots they connect.
type person struct {
	// player is their index in the match.
	player int
	// account is zero for a bot, and for a guest: a human on a server without Steam.
	account uint64
	side    side
	part
}

// A part is what a person has done in the match. A restart wipes it.
type part struct {
	// team is the side on which their team started.
	team side
	// fielded is set once they have a body on a side, and fought once they shoot, hit or are hit.
	fielded, fought bool
	// free counts the seconds in which they could move.
	free float64
	body body
}

// A seat is one of the server's slots. It stays with whoever has left it until
// another comes, since their body and their grenades stay too.
type seat struct {
	user   demo.User
	person *person
	// driver is the human who has taken over this seat's bot, and released says that
	// this ends with the tick.
	driver   *person
	released bool
}

type roster struct {
	people []*person
	// known finds a human by their account, and a bot by its name.
	known map[string]*person
	seats []seat
}

// isAccount reports whether a Steam id is that of a person with a public account.
func isAccount(id uint64) bool { return id>>32 == 0x01100001 && uint32(id) != 0 }

func (r *reader) seatUsers(users map[int]demo.User) {
	if len(users) == 0 {
		return
	}
	slots := slices.Sorted(maps.Keys(users))
	r.seats = append(r.seats, make([]seat, max(slots[len(slots)-1]+1-len(r.seats), 0))...)
	for _, slot := range slots { // first, so that a bot may leave and its namesake come in one tick
		if !users[slot].Connected {
			r.seats[slot].user.Connected = false
		}
	}
	for _, slot := range slots {
		user, s := users[slot], &r.seats[slot]
		if !user.Connected {
			continue
		}
		same := s.user.Connected && user.Connection == s.user.Connection && user.Account == s.user.Account && user.Bot == s.user.Bot
		if !same {
			*s = seat{}
			s.person = r.admit(user)
		}
		if s.user = user; s.person != nil {
			r.match.Players[s.person.player].Name = printable(user.Name)
		}
	}
}

// admit returns who has connected, or nil for SourceTV. A guest is new every time, as
// anyone can wear their name.
func (r *reader) admit(user demo.User) *person {
	switch {
	case user.SourceTV:
		return nil
	case user.Bot:
		id := "bot:" + printable(user.Name)
		if namesake := r.known[id]; namesake != nil && r.isConnected(namesake) {
			id = "bot" + strconv.Itoa(len(r.people)+1) + ":" + printable(user.Name)
		}
		return r.personOf(match.Player{ID: id, Bot: true}, 0)
	case isAccount(user.Account):
		return r.personOf(match.Player{ID: strconv.FormatUint(user.Account, 10)}, user.Account)
	}
	return r.personOf(match.Player{ID: "guest:" + strconv.Itoa(len(r.people)+1)}, 0)
}

func (r *reader) personOf(player match.Player, account uint64) *person {
	p := r.known[player.ID]
	if p == nil {
		p = &person{player: len(r.people), account: account}
		r.known[player.ID], r.people, r.match.Players = p, append(r.people, p), append(r.match.Players, player)
	}
	return p
}

func (r *reader) seat(slot int) *seat {
	if slot < 0 || slot >= len(r.seats) {
		return nil
	}
	return &r.seats[slot]
}

// holder returns whose a controller is. While its account and the table of users
// disagree, as when a slot changes hands, it is nobody's.
func (r *reader) holder(slot int, controller *entities.Entity) *person {
	s, account := r.seat(slot), uint64(controller.Int(controllerAccount))
	if !isAccount(account) {
		account = 0
	}
	if s == nil || s.person == nil || s.person.account != account {
		return nil
	}
	return s.person
}

// actor returns who plays in a slot: its holder, or the human who has taken over its bot.
func (r *reader) actor(slot int) *person {
	if s := r.seat(slot); s != nil {
		return cmp.Or(s.driver, s.person)
	}
	return nil
}

// takeOver gives a bot's deeds to a human.
func (r *reader) takeOver(botSlot int, human *person) {
	if s := r.seat(botSlot); s != nil && s.user.Bot {
		s.driver, s.released = human, false
	}
}

// release ends with this tick any takeover by a person, or of them.
func (r *reader) release(p *person) {
	for i := range r.seats {
		if s := &r.seats[i]; s.driver == p || s.person == p {
			s.released = true
		}
	}
}

func (r *reader) releaseBots() {
	for i := range r.seats {
		if s := &r.seats[i]; s.released {
			s.driver, s.released = nil, false
		}
	}
}

// printable makes a text fit to be shown, and to be part of an id.
func printable(text string) string {
	return strings.Map(func(c rune) rune {
		if unicode.IsControl(c) {
			return -1
		}
		return c
	}, strings.ToValidUTF8(text, "?"))
}

func (r *reader) isConnected(p *person) bool {
	return slices.ContainsFunc(r.seats, func(s seat) bool { return s.user.Connected && s.person == p })
}
