// Package faults tests that nothing is lost or doubled when things break. It runs
// the real programs, nats-server and Postgres as processes on loopback, on Linux.
// docs/faults.md says what is promised, and how to run the long form.
package faults
