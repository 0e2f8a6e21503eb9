//go:build unix && !linux

package embedded

import "syscall"

// endWithParent can do nothing here: a server whose parent is killed runs on
// until the next start finds and stops it.
func endWithParent(*syscall.SysProcAttr) {}
