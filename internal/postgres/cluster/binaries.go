package cluster

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const (
	anyVersion = 0
	minVersion = 13
)

const installAdvice = `Install the PostgreSQL server, or set HIREHALL_DATABASE_URL to a database of your own:
  Debian, Ubuntu:  sudo apt install postgresql
  Fedora:          sudo dnf install postgresql-server postgresql-contrib
  macOS:           brew install postgresql@17`

// packagedDirs are where packages put server binaries that are not on PATH.
var packagedDirs = []string{
	"/usr/lib/postgresql/*/bin",                          // Debian, Ubuntu
	"/usr/pgsql-*/bin",                                   // the project's own RPMs
	"/usr/lib64/pgsql/postgresql-*/bin",                  // Fedora's older versions
	"/usr/libexec/postgresql*",                           // Alpine
	"/opt/homebrew/opt/postgresql*/bin",                  // Homebrew on Apple silicon
	"/usr/local/opt/postgresql*/bin",                     // Homebrew on Intel
	"/home/linuxbrew/.linuxbrew/opt/postgresql*/bin",     // Homebrew on Linux
	"/Applications/Postgres.app/Contents/Versions/*/bin", // Postgres.app
}

var versionLine = regexp.MustCompile(`\(PostgreSQL\) (\d+)`)

// findBinaries returns a folder of server binaries of the wanted major version,
// which the account can run: installed ones, or else fetched ones.
func findBinaries(ctx context.Context, opts Options, as account, want int) (string, error) {
	var unfit []error
	for _, dir := range append(opts.installed(ctx), fetchedDirs(opts)...) {
		err := checkBinaries(ctx, launcher{binDir: dir, account: as}, want)
		if err == nil {
			return dir, nil
		}
		unfit = append(unfit, err)
	}
	if err := ctx.Err(); err != nil {
		return "", err
	}
	if want != anyVersion && want != fetchedMajor {
		return "", errors.Join(append([]error{fmt.Errorf("the data was written by PostgreSQL %d, which is not installed: "+
			"install that version, or move the data folder away to start afresh", want)}, unfit...)...)
	}

	dir, err := fetchBinaries(ctx, opts)
	if err == nil {
		err = checkBinaries(ctx, launcher{binDir: dir, account: as}, want)
	}
	if err != nil {
		return "", fmt.Errorf("no suitable PostgreSQL is installed, and fetching version %d failed: %w\n%s",
			fetchedMajor, errors.Join(append([]error{err}, unfit...)...), installAdvice)
	}
	return dir, nil
}

// checkBinaries says why a launcher's binaries will not do, if they will not.
func checkBinaries(ctx context.Context, l launcher, want int) error {
	output, err := l.command(ctx, "postgres", "--version").CombinedOutput()
	match := versionLine.FindSubmatch(output)
	if err != nil {
		return fmt.Errorf("the server in %s does not run: %w", l.binDir, failure("postgres", err, strings.TrimSpace(string(output))))
	}
	if match == nil {
		return fmt.Errorf("the server in %s does not tell its version", l.binDir)
	}
	switch major, _ := strconv.Atoi(string(match[1])); {
	case major < minVersion:
		return fmt.Errorf("%s holds version %d, and the oldest supported is %d", l.binDir, major, minVersion)
	case want != anyVersion && major != want:
		return fmt.Errorf("%s holds version %d", l.binDir, major)
	}
	return nil
}

// installedDirs lists the folders that hold a server, the user's choice first.
func installedDirs(ctx context.Context) []string {
	var dirs []string
	if output, err := exec.CommandContext(ctx, "pg_config", "--bindir").Output(); err == nil {
		dirs = append(dirs, strings.TrimSpace(string(output)))
	}
	dirs = append(dirs, filepath.SplitList(os.Getenv("PATH"))...)
	for _, pattern := range packagedDirs {
		matches, _ := filepath.Glob(pattern)
		slices.Reverse(matches) // newest first
		dirs = append(dirs, matches...)
	}
	return withServer(dirs)
}

// withServer keeps the folders that hold both programs, not just the clients,
// once each and with links resolved.
func withServer(dirs []string) []string {
	var kept []string
	for _, dir := range dirs {
		postgres, err := filepath.EvalSymlinks(filepath.Join(dir, "postgres"))
		if err != nil || !filepath.IsAbs(dir) {
			continue
		}
		dir = filepath.Dir(postgres)
		if _, err := os.Stat(filepath.Join(dir, "initdb")); err == nil && !slices.Contains(kept, dir) {
			kept = append(kept, dir)
		}
	}
	return kept
}
