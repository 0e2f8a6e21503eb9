package embedded

import (
	"context"
	"os/exec"
	"path/filepath"
	"syscall"
)

// owner is the user whom Postgres's programs run as: on Windows, always this
// process's own.
type owner struct{ dir string }

func newOwner(dir string) (*owner, error) { return &owner{dir: dir}, nil }

func (*owner) give(...string) error { return nil }

func (o *owner) path(name string) string { return filepath.Join(o.dir, name) }

func (*owner) command(ctx context.Context, program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, program, args...)
	// In a group of its own it misses the console's Ctrl-C, and can be stopped last.
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
	return cmd
}

func (*owner) release() {}
