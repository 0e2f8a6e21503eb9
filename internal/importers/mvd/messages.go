package mvd

import (
	"bytes"
	"path"
	"strings"
)

// The messages that tell of the match.
const (
	msgDisconnect   = 2
	msgStat         = 3
	msgSound        = 6
	msgPrint        = 8
	msgCommand      = 9
	msgSetAngle     = 10
	msgServerData   = 11
	msgDamage       = 19
	msgEffect       = 23
	msgPause        = 24
	msgIntermission = 30
	msgPing         = 36
	msgLongStat     = 38
	msgMuzzleFlash  = 39
	msgUserInfo     = 40
	msgPlayer       = 42
	msgModels       = 45
	msgSounds       = 46
	msgUserSetting  = 51
	msgSetting      = 52
)

func (d *decoder) messages(c *cursor) error {
	for len(c.rest) > 0 {
		kind := c.uint8()
		if err := d.message(kind, c); err != nil {
			return err
		}
		if c.bad {
			return stopf("is damaged (a malformed message of type %d)", kind)
		}
	}
	return nil
}

func (d *decoder) message(kind int, c *cursor) error {
	s := d.server
	switch kind {
	case msgServerData:
		return d.greeting(c)
	case msgDisconnect:
		return errEndMark
	case msgPlayer:
		d.player(c)
	case msgStat:
		d.to.setStat(c.uint8(), c.uint8())
	case msgLongStat:
		d.to.setStat(c.uint8(), int(int32(c.uint32())))
	case msgPing:
		seat := d.seat(c)
		seat.ping = max(c.int16(), 0)
	case msgSetAngle:
		d.seat(c).turned = true
		c.skip(3 * d.dialect.angle)
	case msgUserInfo:
		d.seat(c).admit(c.uint32(), c.text())
	case msgUserSetting:
		d.seat(c).set(string(c.text()), string(c.text()))
	case msgSetting:
		s.set(string(c.text()), string(c.text()))
	case msgCommand:
		if info, ok := bytes.CutPrefix(c.text(), []byte(`fullserverinfo "`)); ok {
			eachSetting(bytes.TrimRight(info, "\"\n"), s.set)
		}
	case msgPrint:
		s.frame.print(c.uint8(), c.text())
	case msgPause:
		s.paused = c.uint8() != 0
	case msgIntermission:
		s.over = true
		c.skip(3 * (d.dialect.coordinate + d.dialect.angle))
	case msgMuzzleFlash:
		if seat := s.seatOf(c.uint16()); seat != nil {
			seat.flashed = true
		}
	case msgSound:
		d.sound(c)
	case msgEffect:
		return d.effect(c)
	case msgDamage:
		w := wound{target: d.to, amount: c.uint8() + c.uint8(), from: c.point(d.dialect.coordinate)}
		if w.target != nil {
			s.frame.wounds = append(s.frame.wounds, w)
		}
	case msgSounds:
		eachName(c, c.uint8(), func(i int, name []byte) {
			if i < len(s.sounds) {
				s.sounds[i] = string(name)
			}
		})
	case msgModels:
		eachName(c, c.uint8(), func(i int, name []byte) {
			if i == 1 { // the world
				s.mapName = readable(strings.TrimSuffix(path.Base(string(name)), ".bsp"))
			}
		})
	default:
		return d.dialect.skip(kind, c)
	}
	return nil
}

// seat reads the number of a seat.
func (d *decoder) seat(c *cursor) *seat {
	if i := c.uint8(); i < len(d.server.seats) {
		return &d.server.seats[i]
	}
	c.fail()
	return new(seat)
}

// eachName reads part of a list of files, which counts from 1.
func eachName(c *cursor, before int, visit func(int, []byte)) {
	for name := c.text(); len(name) > 0; name = c.text() {
		before++
		visit(before, name)
	}
	c.skip(1) // where the next part starts
}

// The flags of a player's update. All but playerDead announce a field.
const (
	playerX = 1 << iota
	playerY
	playerZ
	playerPitch
	playerYaw
	playerRoll
	playerEffects
	playerSkin
	playerDead
	_
	playerWeaponFrame
	playerModel
)

// player reads an update, in which a field that is absent has not changed.
func (d *decoder) player(c *cursor) {
	seat, flags := d.seat(c), c.uint16()
	b := seat.body
	c.skip(1) // the frame of animation
	for i, v := range [...]*float64{&b.origin.X, &b.origin.Y, &b.origin.Z} {
		if flags&(playerX<<i) != 0 {
			*v = c.coordinate(d.dialect.coordinate)
		}
	}
	for i, v := range [...]*float64{&b.pitch, &b.yaw, new(float64)} {
		if flags&(playerPitch<<i) != 0 {
			*v = c.angle()
		}
	}
	if flags&playerModel != 0 {
		b.bodiless = c.uint8() == 0
	}
	c.skip(countOf(flags, playerSkin|playerEffects|playerWeaponFrame))
	b.dead = flags&playerDead != 0
	if !c.bad {
		seat.body = b
		seat.updates++
	}
}

func (d *decoder) sound(c *cursor) {
	const (
		hasVolume, hasFading = 1 << 15, 1 << 14
		channelBits          = 3
		entityMask           = 1<<10 - 1
	)
	head, n := c.uint16(), noise{fading: 1}
	c.skip(countOf(head, hasVolume))
	if head&hasFading != 0 {
		n.fading = float64(c.uint8()) / 64
	}
	n.maker, n.file, n.at = d.server.seatOf(head>>channelBits&entityMask), d.server.sounds[c.uint8()], c.point(d.dialect.coordinate)
	if weapon := weaponsBySound[n.file]; weapon != nil && n.maker != nil {
		n.maker.fired = weapon
	} else {
		d.server.frame.noises = append(d.server.frame.noises, n)
	}
}

// effect reads a passing effect, of which only the lightning gun's beam matters.
func (d *decoder) effect(c *cursor) error {
	const (
		gunshot, blood             = 2, 12
		bolt, gunBeam, monsterBolt = 5, 6, 9
		last                       = 13
	)
	point := 3 * d.dialect.coordinate
	switch kind := c.uint8(); {
	case kind == gunshot || kind == blood:
		c.skip(1 + point)
	case kind == bolt || kind == gunBeam || kind == monsterBolt:
		if seat := d.server.seatOf(c.uint16()); seat != nil && kind == gunBeam {
			seat.fired = lightningGun
		}
		c.skip(2 * point)
	case kind <= last:
		c.skip(point)
	default:
		return stopf("has an effect of the unknown type %d", kind)
	}
	return nil
}
