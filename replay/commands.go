package replay

import "github.com/hindsight-anticheat/hindsight/match"

// commandFields are the columns of the commands section, in order. A later
// minor version may add to the end.
var commandFields = []struct {
	get func(*Command) int64
	set func(*Command, int64)
}{
	{func(c *Command) int64 { return int64(c.Buttons) }, func(c *Command, v int64) { c.Buttons = match.Buttons(v) }},
	{func(c *Command) int64 { return int64(c.MouseX) }, func(c *Command, v int64) { c.MouseX = int32(v) }},
	{func(c *Command) int64 { return int64(c.MouseY) }, func(c *Command, v int64) { c.MouseY = int32(v) }},
	{func(c *Command) int64 { return int64(c.Sensitivity) }, func(c *Command, v int64) { c.Sensitivity = int32(v) }},
	{func(c *Command) int64 { return int64(c.Ping) }, func(c *Command, v int64) { c.Ping = int32(v) }},
	{func(c *Command) int64 { return int64(c.ViewDelay) }, func(c *Command, v int64) { c.ViewDelay = int32(v) }},
	{func(c *Command) int64 { return bit(c.Missing) }, func(c *Command, v int64) { c.Missing = v != 0 }},
	{func(c *Command) int64 { return int64(c.Extra[0]) }, func(c *Command, v int64) { c.Extra[0] = int32(v) }},
	{func(c *Command) int64 { return int64(c.Extra[1]) }, func(c *Command, v int64) { c.Extra[1] = int32(v) }},
	{func(c *Command) int64 { return int64(c.Extra[2]) }, func(c *Command, v int64) { c.Extra[2] = int32(v) }},
	{func(c *Command) int64 { return int64(c.Extra[3]) }, func(c *Command, v int64) { c.Extra[3] = int32(v) }},
}

func bit(b bool) int64 {
	if b {
		return 1
	}
	return 0
}

// encodeCommands packs a command for each of some slots in each tick. A slot
// that is not yet taken has the zero command.
func encodeCommands(ticks [][]Command, slots int) []byte {
	var e encoder
	e.count(slots)
	e.count(len(commandFields))
	values := make([]int64, len(ticks))
	for _, field := range commandFields {
		var c column
		for slot := range slots {
			for tick, commands := range ticks {
				if values[tick] = 0; slot < len(commands) {
					values[tick] = field.get(&commands[slot])
				}
			}
			c.ints(values)
		}
		e.column(&c)
	}
	return e.packed()
}

// decodeCommands returns the commands tick by tick, and how many each tick has.
func decodeCommands(packed []byte, ticks int) (commands []Command, slots int, err error) {
	d := unpack(packed)
	slots = d.count("slots", min(match.MaxPlayers, maxRows/max(ticks, 1)))
	commands = make([]Command, ticks*slots)
	for _, field := range commandFields[:min(d.count("columns", maxRows), len(commandFields))] {
		c := d.column()
		for slot := range slots {
			for tick, v := range c.ints(ticks) {
				field.set(&commands[tick*slots+slot], v)
			}
		}
	}
	return commands, slots, d.err
}
