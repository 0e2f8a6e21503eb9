package game

import (
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/resim/arena/internal/level"
	"github.com/hindsight-anticheat/hindsight/resim/fixed"
)

// Snapshot appends the whole state to dst.
func (g *Game) Snapshot(dst []byte) ([]byte, error) {
	c := codec{data: dst}
	g.walk(&c, g.Level)
	return c.data, nil
}

// Restore takes on the state of a snapshot. One that is refused changes nothing.
func (g *Game) Restore(snapshot []byte) error {
	var s state
	c := codec{data: snapshot, reading: true, sought: -1}
	s.walk(&c, g.Level)
	if c.err == nil && c.offset < len(snapshot) {
		c.err = fmt.Errorf("%d bytes follow its end", len(snapshot)-c.offset)
	}
	if err := errors.Join(c.err, s.checkCrowd(make([]bool, len(s.Players)))); err != nil {
		return fmt.Errorf("not a snapshot of this match: %w", err)
	}
	g.state, g.Events = s, g.Events[:0]
	return nil
}

// Hash digests the whole state.
func (g *Game) Hash() (uint64, error) {
	var err error
	g.scratch, err = g.Snapshot(g.scratch[:0])
	return digest(g.scratch), err
}

// Field names the field that holds a byte of a snapshot, or is empty if none does.
func (g *Game) Field(snapshot []byte, offset int) string {
	c := codec{data: snapshot, reading: true, sought: offset}
	new(state).walk(&c, g.Level)
	return c.found
}

// digest is 64-bit FNV-1a, which hash/fnv has only behind an allocation.
func digest(data []byte) uint64 {
	sum := uint64(14695981039346656037)
	for _, b := range data {
		sum = (sum ^ uint64(b)) * 1099511628211
	}
	return sum
}

// walk lists the state once, for writing, reading and naming alike.
func (s *state) walk(c *codec, l *level.Level) {
	which := int64(slices.Index(level.Names(), l.Name))
	c.number("map", &which, which, which)
	c.number("tick", &s.Tick, 0, 1<<61)
	c.bits("random", (*uint64)(&s.rand))
	resize(c, "teams", &s.teams)
	for i := range s.teams {
		c.bits("teams", &s.teams[i])
	}
	resize(c, "players", &s.Players)
	for i := range s.Players {
		c.player = i + 1
		s.Players[i].walk(c, int64(len(s.teams)))
	}
}

func (p *Player) walk(c *codec, teams int64) {
	if c.flag("present", &p.present); !p.present {
		return
	}
	c.number("team", &p.Team, 0, teams)
	c.number("weapon", (*int64)(&p.Weapon), 0, int64(weaponCount)-1)
	if c.number("grenade.fuse", &p.grenade.fuse, 0, fuseTicks); p.grenade.fuse > 0 {
		c.vector("grenade.position", &p.grenade.at, farthest)
		c.vector("grenade.velocity", &p.grenade.velocity, fallSpeed)
	}
	if c.number("health", &p.Health, 0, fullHealth); !p.Alive() {
		c.number("respawn", &p.respawnIn, 0, respawnTicks)
		return
	}
	p.walkBody(c)
	p.walkWeapon(c)
	p.walkCommand(c)
	p.walkTrail(c)
}

// farthest bounds a coordinate, well outside any map and well inside what
// the geometry can multiply.
const farthest = 1 << 22

// bounded stops what a forged snapshot has put outside the map from falling for ever.
func bounded(v fixed.Vec) fixed.Vec {
	return fixed.Vec{X: fixed.Clamp(v.X, -farthest, farthest), Y: fixed.Clamp(v.Y, -farthest, farthest), Z: fixed.Clamp(v.Z, -farthest, farthest)}
}

func (p *Player) walkBody(c *codec) {
	c.aim("view", &p.View, fixed.Turn/2, MaxPitch)
	c.vector("velocity", &p.Velocity, fallSpeed)
	c.vector("position", &p.Feet, farthest)
	c.number("crouch", &p.duck, 0, duckTicks)
	c.flag("grounded", &p.grounded)
	c.number("stride", &p.stride, 0, strideLength)
}

func (p *Player) walkWeapon(c *codec) {
	c.aim("punch", &p.Punch, maxPunch, maxPunch)
	for w := range weaponCount {
		c.near("ammo.", w.Spec().Name, &p.Ammo[w], w.Spec().Magazine, 0, w.Spec().Magazine)
	}
	c.number("busy", &p.Busy, 0, reloadTicks)
	c.flag("reloading", &p.Reloading)
	c.flag("smoke", &p.HasSmoke)
}

func (p *Player) walkCommand(c *codec) {
	buttons := int64(p.buttons)
	c.number("buttons", &buttons, 0, int64(knownButtons))
	p.buttons = match.Buttons(buttons)
	c.number("mouse.x", &p.mouseX, -maxCounts, maxCounts)
	c.number("mouse.y", &p.mouseY, -maxCounts, maxCounts)
	c.number("ping", &p.ping, 0, maxPing)
	c.number("rewind", &p.rewind, 0, MaxRewind)
	c.flag("forced", &p.forced)
}

// walkTrail codes each pose by how far it is from where steady movement would
// put it. Height and crouch seldom change, and are left out when they do not.
func (p *Player) walkTrail(c *codec) {
	c.number("trail.length", &p.remembered, 1, int64(len(p.trail)))
	p.trail[0] = p.Pose
	trail := p.trail[:max(p.remembered, 1)]
	even := !slices.ContainsFunc(trail, func(t Pose) bool { return t.Feet.Z != p.Feet.Z || t.duck != p.duck })
	c.flag("trail.level", &even)
	step := p.Velocity
	for i := 1; i < len(trail); i++ {
		t, later := &trail[i], trail[i-1]
		c.near("trail", ".x", &t.Feet.X, later.Feet.X-step.X, -farthest, farthest)
		c.near("trail", ".y", &t.Feet.Y, later.Feet.Y-step.Y, -farthest, farthest)
		if even {
			t.Feet.Z, t.duck = later.Feet.Z, later.duck
		} else {
			c.near("trail", ".z", &t.Feet.Z, later.Feet.Z, -farthest, farthest)
			c.near("trail", ".crouch", &t.duck, later.duck, 0, duckTicks)
		}
		step = later.Feet.Sub(t.Feet)
	}
}

// A codec writes fields as signed varints, or reads and checks them. After an
// error it leaves fields alone.
type codec struct {
	data    []byte
	reading bool
	offset  int
	err     error
	// player is one more than the slot being walked.
	player int
	// found names the field that holds the byte at sought.
	sought int
	found  string
}

// near codes a field as its difference from a guess. The name comes in two
// parts, which are joined only when someone will read it.
func (c *codec) near(name, part string, v *int64, guess, low, high int64) {
	if !c.reading {
		c.data = binary.AppendVarint(c.data, *v-guess)
		return
	}
	if c.err != nil {
		return
	}
	difference, size := binary.Varint(c.data[c.offset:])
	if c.sought >= c.offset && c.sought < c.offset+size {
		c.found = c.path(name + part)
	}
	switch value := guess + difference; {
	case size <= 0:
		c.err = fmt.Errorf("%s is cut short", c.path(name+part))
	case value < low || value > high:
		c.err = fmt.Errorf("%s is %d, not from %d to %d", c.path(name+part), value, low, high)
	default:
		*v, c.offset = value, c.offset+size
	}
}

func (c *codec) path(name string) string {
	if c.player == 0 {
		return name
	}
	return fmt.Sprintf("players[%d].%s", c.player-1, name)
}

func (c *codec) number(name string, v *int64, low, high int64) { c.near(name, "", v, 0, low, high) }

func (c *codec) bits(name string, v *uint64) {
	n := int64(*v)
	c.number(name, &n, -1<<63, 1<<63-1)
	*v = uint64(n)
}

func (c *codec) flag(name string, v *bool) {
	var n int64
	if *v {
		n = 1
	}
	c.number(name, &n, 0, 1)
	*v = n == 1
}

func (c *codec) vector(name string, v *fixed.Vec, limit int64) {
	c.near(name, ".x", &v.X, 0, -limit, limit)
	c.near(name, ".y", &v.Y, 0, -limit, limit)
	c.near(name, ".z", &v.Z, 0, -limit, limit)
}

func (c *codec) aim(name string, a *fixed.Aim, yaw, pitch fixed.Angle) {
	c.near(name, ".yaw", (*int64)(&a.Yaw), 0, -int64(yaw), int64(yaw))
	c.near(name, ".pitch", (*int64)(&a.Pitch), 0, -int64(pitch), int64(pitch))
}

func resize[T any](c *codec, name string, list *[]T) {
	n := int64(len(*list))
	if c.near(name, ".length", &n, 0, 0, maxSlots); c.reading {
		*list = make([]T, n)
	}
}
