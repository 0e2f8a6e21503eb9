package matchtest

import (
	"runtime/debug"
	"slices"
)

// Racing reports whether the race detector is on. Under it code is up to ten times
// slower, and appending to a slice allocates twice as much.
func Racing() bool {
	build, ok := debug.ReadBuildInfo()
	return ok && slices.Contains(build.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}
