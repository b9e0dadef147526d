package cluster

import (
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
)

const (
	// socketPort only names the socket. It is spelt out so that $PGPORT cannot.
	socketPort = "5432"
	// socketLink, in a cluster's folder, points to the folder of its socket, so
	// that `psql -h DIR/socket -U hirehall postgres` finds it.
	socketLink = "socket"
)

// plainPath matches a folder that needs no quoting in a setting or a URL, and
// leaves room within the 103 bytes that macOS allows the path of a socket.
var plainPath = regexp.MustCompile(`^/[\w/.-]{1,59}$`)

// makeSocketDir makes a folder that only the account may enter. It lies outside
// the cluster's folder, whose path may be too long for a socket.
func makeSocketDir(clusterDir string, owner account) (string, error) {
	link := filepath.Join(clusterDir, socketLink)
	if previous, err := os.Readlink(link); err == nil {
		_ = os.Remove(previous) // fails, rightly, unless it is empty
	}
	if err := os.Remove(link); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", err
	}

	parent := os.TempDir()
	// Root's own temporary folder may be closed to the account.
	if !plainPath.MatchString(parent) || owner.borrowed() {
		parent = "/tmp"
	}
	dir, err := os.MkdirTemp(parent, "hirehall-pg-")
	if err != nil {
		return "", err
	}
	if err := errors.Join(owner.take(dir), os.Symlink(dir, link)); err != nil {
		_ = os.Remove(dir)
		return "", err
	}
	return dir, nil
}

func socketURL(dir string) string {
	query := url.Values{"host": {dir}, "port": {socketPort}, "user": {superuser}, "sslmode": {"disable"}}
	return "postgres:///postgres?" + query.Encode()
}
