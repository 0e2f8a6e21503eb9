// Package sight works out who could see or hear whom at each moment of a match.
//
// A [Map] answers raycasts on a mesh. A [Scene] puts a match on a map, and
// answers for its players.
//
// Records are coarse: samples are spaced, a crouch may be unknown, and each
// player sees the others late. So every answer has room for doubt between its
// two certainties, and a detector that builds on [Seen] or on [Unknown] never
// accuses a player on a guess.
package sight
