package embedded

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"

	embeddedpostgres "github.com/fergusstrange/embedded-postgres/v2"
)

// oldestMajor is the oldest Postgres that a new cluster is made with.
const oldestMajor = 14

var versionLine = regexp.MustCompile(`\(PostgreSQL\) (\d+)`)

// Binaries says where to get Postgres's programs. The zero value suits users.
type Binaries struct {
	// Search lists glob patterns of folders that may hold them. The default is
	// PATH and the places that the usual packages install to.
	Search []string
	// Download supplies them when none is installed. The default fetches a
	// bundle whose digest embedded-postgres pins, once, into the user's cache.
	Download embeddedpostgres.BinaryProvider
}

func usualFolders() []string {
	return append(filepath.SplitList(os.Getenv("PATH")),
		"/usr/lib/postgresql/*/bin",                                  // Debian, Ubuntu
		"/usr/pgsql-*/bin",                                           // Red Hat
		"/usr/libexec/postgresql*",                                   // Alpine
		"/opt/homebrew/opt/postgresql*/bin",                          // Homebrew on Apple silicon
		"/usr/local/opt/postgresql*/bin",                             // Homebrew on Intel
		"/home/linuxbrew/.linuxbrew/opt/postgresql*/bin",             // Homebrew on Linux
		"/Applications/Postgres.app/Contents/Versions/*/bin",         // Postgres.app
		filepath.Join(os.Getenv("ProgramFiles"), `PostgreSQL\*\bin`), // the Windows installer
	)
}

// find returns the folder of a Postgres of the given major version, since a
// cluster opens only under the one that made it. Given 0, it takes the newest.
func (b Binaries) find(ctx context.Context, major int, log *slog.Logger) (string, error) {
	if b.Search == nil {
		b.Search = usualFolders()
	}
	if folder := installed(ctx, b.Search, major); folder != "" {
		return folder, nil
	}
	folder, err := b.download(ctx, major, log)
	if err == nil {
		return folder, nil
	}
	missing := "Postgres is not installed"
	if major != 0 {
		missing = fmt.Sprintf("this data was made by Postgres %d, which is not installed", major)
	}
	return "", fmt.Errorf("%s, and downloading it failed: %w\nInstall it with:\n    %s", missing, err, installCommand(major))
}

func installed(ctx context.Context, patterns []string, major int) (best string) {
	newest := oldestMajor - 1
	for _, pattern := range patterns {
		folders, _ := filepath.Glob(pattern) // a malformed entry of PATH matches nothing
		for _, folder := range folders {
			switch found := majorIn(ctx, folder); {
			case major != 0 && found == major:
				return folder
			case major == 0 && found > newest:
				best, newest = folder, found
			}
		}
	}
	return best
}

// majorIn is the major version of the server in folder, or 0 if it has none
// that runs. Client-only packages have some of the programs.
func majorIn(ctx context.Context, folder string) int {
	if !filepath.IsAbs(folder) {
		return 0
	}
	for _, program := range []string{"initdb", "pg_ctl"} {
		if _, err := exec.LookPath(filepath.Join(folder, program)); err != nil {
			return 0
		}
	}
	output, _ := exec.CommandContext(ctx, filepath.Join(folder, "postgres"), "--version").Output()
	found := versionLine.FindSubmatch(output)
	if found == nil {
		return 0
	}
	major, _ := strconv.Atoi(string(found[1]))
	return major
}

// installCommand is the one command that installs Postgres on this machine.
func installCommand(major int) string {
	version := strconv.Itoa(cmp.Or(major, defaultMajor))
	switch runtime.GOOS {
	case "darwin":
		return "brew install postgresql@" + version
	case "windows":
		return "winget install PostgreSQL.PostgreSQL." + version
	}
	sudo, suffix, dash := "sudo ", "", ""
	if os.Geteuid() == 0 {
		sudo = ""
	}
	if major != 0 { // otherwise the distribution's own version will do
		suffix, dash = version, "-"
	}
	for _, manager := range [][2]string{
		{"dnf", "install postgresql" + suffix + "-server"},
		{"apk", "add postgresql" + suffix},
		{"pacman", "-S postgresql"},
	} {
		if _, err := exec.LookPath(manager[0]); err == nil {
			return sudo + manager[0] + " " + manager[1]
		}
	}
	return sudo + "apt-get install postgresql" + dash + suffix
}
