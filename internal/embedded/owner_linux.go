package embedded

import "syscall"

// endWithParent has the kernel ask for a fast shutdown if this process is killed.
func endWithParent(attr *syscall.SysProcAttr) { attr.Pdeathsig = syscall.SIGINT }
