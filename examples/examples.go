// Package examples holds those of the examples that the hindsight command writes out.
package examples

import "embed"

// Module holds the folder "module": a game in C, its server and its profile.
//
//go:embed module
var Module embed.FS
