package postgres

import (
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// RunningURL returns the address of the cluster that a live process runs in dir, or "" if none does.
func RunningURL(dir string) string {
	socketDir, err := os.Readlink(filepath.Join(dir, socketLink))
	if err != nil {
		return ""
	}
	// A killed process leaves its link behind, but not its lock.
	lock := flock.New(filepath.Join(dir, "cluster.lock"))
	defer lock.Close()
	if free, err := lock.TryRLock(); free || err != nil {
		return ""
	}
	return socketURL(socketDir)
}
