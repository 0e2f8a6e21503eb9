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
	// hasBot is whether their controller last said that they have taken over a bot.
	hasBot bool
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
	// listed is its last entry in the table of users, and named the last that had someone
	// in it. A relay may repeat either long after it is true.
	listed, named demo.User
	// user is the last to have connected, and announced is who that is.
	user      demo.User
	announced *person
	// person is who holds it: the one announced, unless its controller says otherwise.
	person *person
	// driver is the human who has taken over this seat's bot, and released says that
	// this ends with the tick.
	driver   *person
	released bool
}

// maxSeats is the 64 slots of a server, and one for SourceTV.
const maxSeats = 65

type roster struct {
	people []*person
	// known finds a human by their account, and a bot by its name.
	known map[string]*person
	seats [maxSeats]seat
}

// isAccount reports whether a Steam id is that of a person with a public account.
func isAccount(id uint64) bool { return id>>32 == 0x01100001 && uint32(id) != 0 }

func (r *reader) seatUsers(tick *demo.Tick) {
	if len(tick.Users) > 0 {
		for _, slot := range slices.Sorted(maps.Keys(tick.Users)) {
			if user := tick.Users[slot]; slot < maxSeats && r.seats[slot].list(user) {
				r.seatUser(slot, user)
			}
		}
	}
	// Some demos tell of a reconnection only by its event.
	for i := range tick.Events {
		if e := &tick.Events[i]; e.Name == connectEvent && e.Has("userid") && slotOf(e, "userid") < len(r.seats) {
			slot := slotOf(e, "userid")
			user := demo.User{Connected: true, Name: e.Get("name").Text, Account: e.Get("xuid").Uint64, Bot: e.Get("bot").Int != 0}
			if (user.Bot || isAccount(user.Account)) && (user.Name != r.seats[slot].listed.Name || !r.seats[slot].listed.SourceTV) {
				r.seatUser(slot, user)
			}
		}
	}
}

const connectEvent = "player_connect"

// list notes an entry in the table of users, and reports whether it is news.
func (s *seat) list(user demo.User) bool {
	if user == s.listed || user == s.named && user.Connected && s.user.Connected {
		return false
	}
	if s.listed = user; user.Connected {
		s.named = user
	}
	return true
}

func (r *reader) seatUser(slot int, user demo.User) {
	s := &r.seats[slot]
	if !user.Connected {
		s.user.Connected = false
		r.letGo(s.person)
		return
	}
	if !isSame(s.user, user) {
		r.letGo(s.person)
		*s = seat{listed: s.listed, named: s.named}
		s.announced = r.admit(user)
		s.person = s.announced
	}
	if s.user = user; s.announced != nil {
		r.match.Players[s.announced.player].Name = printable(user.Name)
	}
}

// isSame reports whether a slot's new entry is of the user who is there. Humans may change their names.
func isSame(old, user demo.User) bool {
	switch {
	case !old.Connected || old.Bot != user.Bot || old.SourceTV != user.SourceTV:
		return false
	case user.Bot:
		return old.Name == user.Name
	}
	return old.Account == user.Account && (isAccount(user.Account) || old.Connection == user.Connection)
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
		return r.holderOf(user.Account)
	}
	return r.personOf(match.Player{ID: "guest:" + strconv.Itoa(len(r.people)+1)}, 0)
}

func (r *reader) holderOf(account uint64) *person {
	return r.personOf(match.Player{ID: strconv.FormatUint(account, 10)}, account)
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

// holder returns whose a controller is, and gives them its seat. Its account outranks
// what was announced, so that one person's aim never lands on another's account.
func (r *reader) holder(slot int, controller *entities.Entity) *person {
	s, account := r.seat(slot), uint64(controller.Int(controllerAccount))
	switch {
	case s == nil:
		return nil
	case s.announced != nil && (s.user.Account == account || s.announced.account == 0 && !isAccount(account)):
		s.person = s.announced
	case isAccount(account):
		s.person = r.holderOf(account)
	default:
		s.person = nil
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

// letGo ends with this tick any takeover by a person.
func (r *reader) letGo(p *person) {
	for i := range r.seats {
		if s := &r.seats[i]; s.driver == p {
			s.released = true
		}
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

// hasMoved reports whether the person in a slot has left it, and is back in another.
func (r *reader) hasMoved(slot int) bool {
	return !r.seats[slot].user.Connected && r.isConnected(r.seats[slot].person)
}

func (r *reader) isConnected(p *person) bool {
	return slices.ContainsFunc(r.seats[:], func(s seat) bool { return s.user.Connected && s.person == p })
}
