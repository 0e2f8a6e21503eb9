package cli

import "runtime/debug"

// Version is the module version that the Go toolchain stamped on this binary.
func Version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
