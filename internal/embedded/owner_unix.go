//go:build unix

package embedded

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"syscall"
)

// inheritedDir is how a Linux child names the first of its extra files.
const inheritedDir = "/proc/self/fd/3"

// owner is the user whom Postgres's programs run as: this process's own, unless
// that is root, which Postgres refuses.
type owner struct {
	dir        string
	credential *syscall.Credential
	// handle is dir, opened by root. Through it the other user reaches the
	// folder even below one that they may not enter, such as /root.
	handle *os.File
}

func newOwner(dir string) (*owner, error) {
	o := &owner{dir: dir}
	if os.Geteuid() != 0 {
		return o, nil
	}
	account, err := user.Lookup("postgres")
	if err != nil {
		if account, err = user.Lookup("nobody"); err != nil {
			return nil, fmt.Errorf("root may not run Postgres, and there is no user postgres or nobody to run it as: %w", err)
		}
	}
	uid, errUID := strconv.ParseInt(account.Uid, 10, 64) // nobody is -2 on macOS
	gid, errGID := strconv.ParseInt(account.Gid, 10, 64)
	if err := errors.Join(errUID, errGID); err != nil {
		return nil, fmt.Errorf("user %s: %w", account.Username, err)
	}
	o.credential = &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}
	if err := o.giveAll(); err != nil {
		return nil, fmt.Errorf("handing %s to user %s: %w", dir, account.Username, err)
	}
	if _, err := os.Stat(filepath.Dir(inheritedDir)); err == nil {
		o.handle, err = os.Open(dir)
		return o, err
	}
	for above := filepath.Dir(dir); above != "/"; above = filepath.Dir(above) {
		if info, err := os.Stat(above); err == nil && info.Mode()&0o001 == 0 {
			return nil, fmt.Errorf("root runs Postgres as %s, who may not enter %s: choose another folder, or run as an ordinary user", account.Username, above)
		}
	}
	return o, nil
}

// giveAll hands over a folder that is new, was restored from a backup, or was
// made before the postgres user existed. The folder itself changes hands last,
// so work that was cut short is taken up again.
func (o *owner) giveAll() error {
	info, err := os.Stat(o.dir)
	if err != nil || info.Sys().(*syscall.Stat_t).Uid == o.credential.Uid {
		return err
	}
	err = filepath.WalkDir(o.dir, func(path string, _ os.DirEntry, err error) error {
		if err != nil || path == o.dir {
			return err
		}
		return o.give(path)
	})
	if err != nil {
		return err
	}
	return os.Chown(o.dir, int(o.credential.Uid), int(o.credential.Gid))
}

func (o *owner) give(paths ...string) (err error) {
	if o.credential != nil {
		for _, path := range paths {
			err = errors.Join(err, os.Lchown(path, int(o.credential.Uid), int(o.credential.Gid)))
		}
	}
	return err
}

// path is how the owner's programs reach a name in the folder.
func (o *owner) path(name string) string {
	if o.handle != nil {
		return filepath.Join(inheritedDir, name)
	}
	return filepath.Join(o.dir, name)
}

func (o *owner) command(ctx context.Context, program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir = "/"
	cmd.Env = append(os.Environ(), "LC_ALL=C") // without a valid locale, the server aborts on macOS
	// In a group of its own it misses a terminal's Ctrl-C, and can be stopped last.
	cmd.SysProcAttr = &syscall.SysProcAttr{Credential: o.credential, Setpgid: true}
	endWithParent(cmd.SysProcAttr)
	if o.handle != nil {
		cmd.ExtraFiles = []*os.File{o.handle}
	}
	return cmd
}

func (o *owner) release() {
	if o.handle != nil {
		_ = o.handle.Close() // only read from
	}
}
