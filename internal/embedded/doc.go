// Package embedded runs the servers that Hindsight needs on behalf of one
// process: NATS inside it, and a private Postgres cluster as its child.
package embedded
