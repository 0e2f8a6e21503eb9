package monitor

import (
	"strings"
	"time"
)

const (
	// versionsPerGame bounds the series that senders can cause. A version is whatever a
	// file says, whereas a game needs a profile and a detector needs code.
	versionsPerGame = 16
	// versionLife is how long a version keeps its place after its last match. Since no
	// newcomer pushes one out, a game gains at most versionsPerGame labels in that time.
	versionLife = 24 * time.Hour
	// otherVersion stands for those that found no place.
	otherVersion = "other"
)

type build struct{ game, version string }

// builds holds when each that has a label of its own was last seen.
type builds map[build]time.Time

// admit returns the labels under which a build is counted.
func (all builds) admit(b build, now time.Time) build {
	// Prometheus takes only UTF-8.
	b = build{strings.ToValidUTF8(b.game, "\ufffd"), strings.ToValidUTF8(b.version, "\ufffd")}
	if _, known := all[b]; !known && all.versionsOf(b.game) >= versionsPerGame {
		b.version = otherVersion
	}
	if b.version != otherVersion {
		all[b] = now
	}
	return b
}

func (all builds) versionsOf(game string) (n int) {
	for b := range all {
		if b.game == game {
			n++
		}
	}
	return n
}

// retire frees the places of the builds that are no longer played, and returns those.
func (all builds) retire(now time.Time) (gone []build) {
	for b, seen := range all {
		if now.Sub(seen) > versionLife {
			delete(all, b)
			gone = append(gone, b)
		}
	}
	return gone
}
