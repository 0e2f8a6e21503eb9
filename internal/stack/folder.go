package stack

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/gofrs/flock"
)

// The names inside the data folder.
const (
	lockFile      = "lock"
	secretsFile   = "secrets.json"
	endpointsFile = "endpoints.json"
	keyFile       = "verdict-key.pem"
	natsDir       = "nats"
	postgresDir   = "postgres"
)

// lockWait gives a process that was just killed the time to die.
const lockWait = 2 * time.Second

// DefaultFolder is where the data is kept unless the user says otherwise. It
// is empty for a user without a home.
func DefaultFolder() string {
	if os.Geteuid() == 0 {
		return "/var/lib/hindsight"
	}
	base := os.Getenv("XDG_DATA_HOME")
	if runtime.GOOS == "windows" {
		base = os.Getenv("LocalAppData")
	}
	if !filepath.IsAbs(base) {
		home, err := os.UserHomeDir()
		if err != nil {
			return ""
		}
		if base = filepath.Join(home, ".local", "share"); runtime.GOOS == "darwin" {
			base = filepath.Join(home, "Library", "Application Support")
		}
	}
	return filepath.Join(base, "hindsight")
}

// Endpoints is endpoints.json: how to reach a running stack. The URLs hold
// their passwords.
type Endpoints struct {
	HTTP     string `json:"http"`
	Database string `json:"database"`
	// NATS is for the game backend, and NATSVerdicts for the ban service.
	NATS         string `json:"nats"`
	NATSVerdicts string `json:"nats_verdicts"`
	// NATSAnalyzer is for a further analyzer, such as a studio's own.
	NATSAnalyzer string `json:"nats_analyzer"`
	VerdictKey   string `json:"verdict_key"`
	// Token is the first administrator's personal API token.
	Token string `json:"token"`
	// Metrics needs no token. It is set only with --metrics-listen.
	Metrics string `json:"metrics,omitempty"`
}

// ReadEndpoints finds the stack that runs on a data folder.
func ReadEndpoints(folder string) (Endpoints, error) {
	var endpoints Endpoints
	err := readJSON(filepath.Join(folder, endpointsFile), &endpoints)
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("no 'hindsight up' is running on %s: start one, or name another with --data or by its URL", folder)
	}
	return endpoints, err
}

// claim makes the folder unless it exists, and keeps other stacks out of it
// until the lock is closed or this process ends.
func claim(ctx context.Context, folder string) (*flock.Flock, error) {
	// Others may pass through, as root's Postgres must, but all inside is private.
	if err := os.MkdirAll(folder, 0o711); err != nil {
		return nil, fmt.Errorf("making the data folder: %w", err)
	}
	lock := flock.New(filepath.Join(folder, lockFile))
	ctx, cancel := context.WithTimeout(ctx, lockWait)
	defer cancel()
	_, err := lock.TryLockContext(ctx, lockWait/40)
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, fmt.Errorf("another 'hindsight up' is running on %s", folder)
	}
	if err != nil {
		return nil, fmt.Errorf("locking the data folder: %w", err)
	}
	return lock, nil
}

// secrets outlive a run, so that a URL or token once copied keeps working.
type secrets struct {
	// Passwords are by user: Postgres's, and each of NATS's.
	Passwords map[string]string `json:"passwords"`
	Token     string            `json:"token,omitempty"`
}

// loadSecrets makes and saves a password for each of users that has none.
func loadSecrets(path string, users []string) (*secrets, error) {
	s := new(secrets)
	if err := readJSON(path, s); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	if s.Passwords == nil {
		s.Passwords = map[string]string{}
	}
	for _, user := range users {
		if s.Passwords[user] == "" {
			s.Passwords[user] = rand.Text()
		}
	}
	return s, writeJSON(path, s)
}

func readJSON(path string, value any) error {
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(text, value); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

// writeJSON replaces a file whole or not at all, with mode 0600.
func writeJSON(path string, value any) error {
	file, err := os.CreateTemp(filepath.Dir(path), ".new-")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(file.Name()) }() // gone once renamed
	encoder := json.NewEncoder(file)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false) // people copy the URLs out by hand
	if err := errors.Join(encoder.Encode(value), file.Sync(), file.Close()); err != nil {
		return fmt.Errorf("writing %s: %w", path, err)
	}
	return os.Rename(file.Name(), path)
}
