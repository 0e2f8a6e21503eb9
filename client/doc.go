// Package client is what a game backend and a ban service import. A backend
// calls [Publish] with each finished match. A ban service calls
// [Verdicts.Consume] and acts on each [Event].
//
// Both take a NATS connection that the caller owns, so TLS, credentials and
// reconnection stay the caller's choice. The package links the NATS client
// and nothing else of Hindsight.
package client
