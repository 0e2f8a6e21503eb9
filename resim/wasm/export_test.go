package wasm

import "time"

// Running counts the instances that are open.
func (m *Module) Running() int { return m.running }

// WithTime shortens the limits once the module is loaded, which a busy machine
// might not manage within them.
func (m *Module) WithTime(call, total time.Duration) *Module {
	m.limits.Call, m.limits.Total = call, total
	return m
}
