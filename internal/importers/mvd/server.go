package mvd

import (
	"strconv"
	"strings"
	"time"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/hindsight-anticheat/hindsight/match"
)

// A server is the state of the game, as far as the demo has been read.
type server struct {
	// now is in milliseconds since the demo began.
	now   int
	seats [32]seat
	frame frame

	mapName, version string
	startedAt        time.Time
	sounds           [256]string
	teamplay         bool
	// waiting is set in warm-up and in a countdown, and over once the scores show.
	waiting, over, paused bool
	// namesAttackers is set once the demo has said who did some damage.
	namesAttackers bool
}

func newServer() *server {
	s := new(server)
	for i := range s.seats {
		s.seats[i].player = match.Nobody
	}
	return s
}

func (s *server) seconds() float64 { return float64(s.now) / 1000 }

// inPlay reports whether the match is on. It always is under a mod that gives no status.
func (s *server) inPlay() bool { return !s.waiting && !s.over }

// seatOf returns the seat of an entity, or nil if it is no player.
func (s *server) seatOf(entity int) *seat {
	if entity < 1 || entity > len(s.seats) {
		return nil
	}
	return &s.seats[entity-1]
}

func (s *server) set(key, value string) {
	switch key {
	case "status":
		status := strings.ToLower(readable(value))
		s.waiting = status == "standby" || status == "countdown" || status == "forcestart"
	case "teamplay":
		mode, _ := strconv.ParseFloat(value, 64) // the game too takes what is no number for zero
		s.teamplay = mode != 0
	case "*version":
		s.version = readable(value)
	case "epoch":
		if seconds, err := strconv.ParseUint(value, 10, 32); err == nil {
			s.startedAt = time.Unix(int64(seconds), 0).UTC()
		}
	}
}

// eachSetting reads a list in the form \key\value\key\value.
func eachSetting(list []byte, set func(key, value string)) {
	fields := strings.Split(strings.TrimPrefix(string(list), `\`), `\`)
	for i := 1; i < len(fields); i += 2 {
		set(fields[i-1], fields[i])
	}
}

// A seat is one of the server's places for a client. Its body outlasts the client,
// since the next one's updates are coded against it.
type seat struct {
	body body
	client
	news
}

type body struct {
	// origin is feetBelow above the feet.
	origin     r3.Vec
	yaw, pitch float64
	dead       bool
	// bodiless is set while the player has no model, as one who is out of a round
	// and watches. One who wears the ring of shadows keeps a pair of eyes.
	bodiless bool
}

// A client is whoever has a seat. Their name and team are in Quake's characters.
type client struct {
	user           uint32
	name, team     string
	bot, spectator bool
	ping           int
	health         match.Optional
	holding        *weapon
	// player indexes the match's players, once the client has played.
	player int
	past
}

// news is what a seat did in the current frame.
type news struct {
	updates int
	// turned is set when the server set the view.
	turned, flashed bool
	fired           *weapon
}

// admit takes all of a client's settings. An empty list frees the seat.
func (s *seat) admit(user uint32, settings []byte) {
	if user != s.user || len(settings) == 0 {
		s.client = client{user: user, player: match.Nobody, ping: s.ping}
	}
	s.name, s.team, s.bot, s.spectator = "", "", false, false
	eachSetting(settings, s.set)
}

// maxName is the bytes kept of a name or a team. Servers allow 31.
const maxName = 64

func (s *seat) set(key, value string) {
	value = strings.Clone(value[:min(len(value), maxName)])
	switch key {
	case "name":
		s.name = value
	case "team":
		s.team = value
	case "*bot":
		s.bot = value != "" && value != "0"
	case "*spectator":
		s.spectator = value != "" && value != "0"
	}
}

// setStat takes a figure from a player's status bar. The seat may be nil.
func (s *seat) setStat(stat, value int) {
	const health, weapon = 0, 10
	switch {
	case s == nil:
	case stat == health:
		s.health = match.Known(float32(max(0, min(value, match.MaxMagnitude))))
	case stat == weapon:
		s.holding = weaponsByItem[value]
	}
}

// present reports whether a player, alive or dead, was in the seat in this frame.
func (s *seat) present() bool { return s.updates > 0 && s.name != "" && !s.spectator }

func (s *seat) standing() bool { return s.present() && !s.body.dead && !s.body.bodiless }

// A frame is what happened at one moment, other than to one seat.
type frame struct {
	blows  []blow
	wounds []wound
	noises []noise
	// obituaries holds lines, which may each come in pieces.
	obituaries []byte
}

// A blow is damage as the mod reports it. The attacker is nil for the world.
type blow struct {
	attacker, target *seat
	weapon           *weapon
	amount           int
}

// A wound is damage as its target is told of it.
type wound struct {
	target *seat
	amount int
	// from is the middle of the attacker or of their missile.
	from r3.Vec
}

type noise struct {
	// maker is nil for one that comes from the map.
	maker *seat
	file  string
	at    r3.Vec
	// fading is 1 for most sounds, and 0 for one that is as loud everywhere.
	fading float64
}

// maxObituaries is the bytes kept in a frame, enough for everyone to die in it.
const maxObituaries = 4096

// print keeps a line of the level at which deaths are announced, and so never chat.
func (f *frame) print(level int, text []byte) {
	const deaths = 1
	if level == deaths && len(f.obituaries)+len(text) <= maxObituaries {
		f.obituaries = append(f.obituaries, text...)
	}
}

// full reports whether the frame must end although the clock stands still.
func (f *frame) full() bool {
	const most = 1024
	return len(f.blows)+len(f.wounds)+len(f.noises) > most
}

func (f *frame) clear() {
	*f = frame{blows: f.blows[:0], wounds: f.wounds[:0], noises: f.noises[:0], obituaries: f.obituaries[:0]}
}
