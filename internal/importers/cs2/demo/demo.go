// Package demo reads a Source 2 demo as a stream, a tick at a time: who is
// connected, the game's events, and the packets that move the entities on.
package demo

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/hindsight-anticheat/hindsight/internal/importers/cs2/entities"
	"github.com/hindsight-anticheat/hindsight/internal/importers/cs2/wire"
)

// Magic starts every Source 2 demo.
const Magic = "PBDEMS2\x00"

// A Header is what a demo says of itself. The last two fields are known from the first tick.
type Header struct {
	Build int
	// Client is who recorded it, and GameDirectory the game's folder on their machine.
	Client, GameDirectory, Map string

	SourceTV bool
	// TickInterval is in seconds.
	TickInterval float32
}

// A Tick is all that a demo holds for one moment.
type Tick struct {
	Number int
	// Moved is set when the world was brought up to this tick.
	Moved bool
	// Users holds the slots whose entries were sent.
	Users  map[int]User
	Events []Event
}

// A Reader reads one demo.
type Reader struct {
	Header
	// Settings holds the latest value of each console variable that it was given a key for.
	Settings map[string]string
	// Broken is why the world is no longer kept up, or nil. A caller that doubts the
	// world may set it.
	Broken error
	// Nameless counts the events that the demo's list of events does not describe.
	Nameless int

	world  *entities.World
	frames frames
	tables stringTables
	events eventList
	tick   Tick
	// err is returned once the tick under way has been.
	err error

	frame, message wire.Message
	body, entities []byte
}

// NewReader reads a demo's header. The reader will keep world up to date, and give
// the events that have one of the names.
func NewReader(stream io.Reader, world *entities.World, events func(name string) bool) (*Reader, error) {
	r := &Reader{world: world, frames: frames{stream: bufio.NewReaderSize(stream, 64<<10)}}
	r.events.wanted, r.tick.Users = events, map[int]User{}
	var start [len(Magic) + 8]byte // two offsets follow, which only a player that seeks needs
	if _, err := io.ReadFull(r.frames.stream, start[:]); err != nil {
		return nil, streamError(err)
	}
	if err := r.frames.readHead(); err != nil {
		return nil, err
	}
	if string(start[:len(Magic)]) != Magic || r.frames.kind != frameHeader {
		return nil, errors.New("the demo does not start with its header")
	}
	if err := r.frames.readBody(&r.frame); err != nil {
		return nil, err
	}
	f := &r.frame.Field
	r.Header = Header{Build: f[2].Int(), Client: f[4].Text(), Map: f[5].Text(), GameDirectory: f[6].Text()}
	r.err = r.frames.readHead()
	return r, nil
}

// maxLag is how many ticks late a packet may be, and still join the tick under way.
const maxLag = 64

// Next returns the next tick, which is good until it is called again. Ticks rise.
// After the last, the error is [io.EOF] if the demo is whole.
func (r *Reader) Next() (*Tick, error) {
	if r.err != nil {
		return nil, r.err
	}
	clear(r.tick.Users)
	r.tick = Tick{Number: max(r.frames.tick, 0), Users: r.tick.Users, Events: r.tick.Events[:0]}
	for r.err == nil && r.frames.tick <= r.tick.Number {
		if f := &r.frames; f.kind == framePacket && f.tick >= 0 && f.tick < r.tick.Number-maxLag {
			// The tick under way may be the wrong one, and all the rest would be folded into it.
			r.err = fmt.Errorf("tick %d follows tick %d", f.tick, r.tick.Number)
			return nil, r.err
		}
		if r.err = r.readFrame(); r.err == nil {
			r.err = r.frames.readHead()
		}
	}
	return &r.tick, nil
}

func (r *Reader) readFrame() error {
	var read func(*wire.Message) error
	switch r.frames.kind {
	case frameStop:
		if r.frames.tick == 0 && r.tick.Number > 0 { // zeros, where a download or a crash left off
			return ErrCutShort
		}
		return io.EOF
	case frameSendTables:
		read = r.forWorld(r.world.ReadSendTables)
	case frameClasses:
		read = r.forWorld(r.world.ReadClasses)
	case frameStringTables:
		read = r.readTableSnapshots
	case framePacket, frameSignOn:
		read = func(m *wire.Message) error { return r.readPacket(m, false) }
	case frameFullPacket:
		read = r.readFullPacket
	default:
		return r.frames.skipBody()
	}
	if err := r.frames.readBody(&r.frame); err != nil {
		return err
	}
	return read(&r.frame)
}

// forWorld makes a failure of read break the world, and not the demo.
func (r *Reader) forWorld(read func(*wire.Message) error) func(*wire.Message) error {
	return func(m *wire.Message) error {
		if r.Broken == nil {
			r.Broken = read(m)
		}
		return nil
	}
}

// readFullPacket reads the whole state, which a demo repeats every minute.
func (r *Reader) readFullPacket(m *wire.Message) error {
	if err := m.Nested(1, r.readTableSnapshots); err != nil {
		return err
	}
	return m.Nested(2, func(m *wire.Message) error { return r.readPacket(m, true) })
}

// The kinds of message that are read, from NET_Messages, SVC_Messages and EBaseGameEvents.
const (
	messageSettings    = 6
	messageServer      = 40
	messageCreateTable = 44
	messageUpdateTable = 45
	messageClearTables = 51
	messageEntities    = 55
	messageEventList   = 205
	messageEvent       = 207
)

var errPacket = errors.New("a message is longer than its packet")

// readPacket reads a CDemoPacket. Of a repeat, only the entities count.
func (r *Reader) readPacket(packet *wire.Message, repeat bool) error {
	r.entities = r.entities[:0]
	for stream := wire.NewBits(packet.Field[3].Bytes); stream.Left() >= 8; {
		kind, size := stream.Compact(), min(stream.Varint(), wire.MaxSize)
		var whole bool
		switch read := readerOf(kind); {
		case kind == messageEntities && r.Broken == nil:
			r.moveWorld()
			r.entities, whole = stream.Bytes(r.entities, size)
		case read == nil || repeat:
			whole = stream.SkipSpan(8 * size)
		default:
			if r.body, whole = stream.Bytes(r.body, size); whole {
				if err := r.message.Parse(r.body); err != nil {
					return err
				}
				if err := read(r, &r.message); err != nil {
					return err
				}
			}
		}
		if !whole {
			return errPacket
		}
	}
	r.moveWorld()
	return nil
}

// moveWorld reads the entities that were put by, since their baselines may come
// later in the packet.
func (r *Reader) moveWorld() {
	if len(r.entities) > 0 && r.Broken == nil {
		if r.Broken = r.message.Parse(r.entities); r.Broken == nil {
			r.Broken = r.world.ReadPacket(&r.message)
		}
		r.tick.Moved, r.entities = true, r.entities[:0]
	}
}

func readerOf(kind uint32) func(*Reader, *wire.Message) error {
	switch kind {
	case messageSettings:
		return (*Reader).readSettings
	case messageServer:
		return (*Reader).readServer
	case messageCreateTable:
		return (*Reader).createTable
	case messageUpdateTable:
		return (*Reader).updateTable
	case messageClearTables:
		return (*Reader).clearTables
	case messageEventList:
		return (*Reader).readEventList
	case messageEvent:
		return (*Reader).readEvent
	}
	return nil
}

// readServer reads a CSVCMsg_ServerInfo.
func (r *Reader) readServer(m *wire.Message) error {
	r.SourceTV, r.TickInterval, r.Map = m.Field[4].Bool(), m.Field[13].Float(), cmp.Or(r.Map, m.Field[15].Text())
	return nil
}

// readSettings reads a CNETMsg_SetConVar.
func (r *Reader) readSettings(m *wire.Message) error {
	return m.Nested(1, func(list *wire.Message) error {
		return list.Nested(1, func(setting *wire.Message) error {
			if _, wanted := r.Settings[string(setting.Field[1].Bytes)]; wanted {
				r.Settings[setting.Field[1].Text()] = setting.Field[2].Text()
			}
			return nil
		})
	})
}
