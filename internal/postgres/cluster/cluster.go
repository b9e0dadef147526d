// Package cluster runs a private PostgreSQL server for those who bring none,
// from the installed binaries or else from fetched ones.
package cluster

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/gofrs/flock"
)

const (
	superuser    = "hirehall"
	lockName     = "cluster.lock"
	pollInterval = 20 * time.Millisecond
	// lockPatience lets a process that was killed just now finish dying.
	lockPatience = 500 * time.Millisecond
)

// Options says where and how to run a private cluster.
type Options struct {
	// Dir holds the data and the server's log. It is created if it is missing.
	Dir string
	// Log hears of downloads and recoveries. The default is silence.
	Log *slog.Logger
	// Mirror is the Maven repository that binaries are fetched from when none
	// are installed. The default is $HIREHALL_POSTGRES_MIRROR, or embedded-postgres's own.
	Mirror string
	// CacheDir keeps fetched binaries. The default is the user's cache folder
	// or, for root, the system's.
	CacheDir string
	// MaxConnections is the most that the server accepts. The default is 100.
	MaxConnections int
	// Disposable turns fsync off, so that a power cut may corrupt the data.
	Disposable bool

	// Tests replace these two to stand in for other machines.
	installed      func(context.Context) []string
	outlivesParent bool
}

func (o Options) withDefaults() Options {
	o.Log = cmp.Or(o.Log, slog.New(slog.DiscardHandler))
	o.Mirror = cmp.Or(o.Mirror, os.Getenv("HIREHALL_POSTGRES_MIRROR"))
	o.MaxConnections = cmp.Or(o.MaxConnections, 100)
	if o.installed == nil {
		o.installed = installedDirs
	}
	return o
}

// A Cluster is a PostgreSQL server that this process runs for itself. It has no
// TCP port, only a socket in a folder that is closed to other users.
type Cluster struct {
	url  string
	done <-chan struct{}
	stop func() error
}

// Start starts the cluster in opts.Dir, creating it if need be, and
// returns once it accepts connections. The server runs until Stop; ctx bounds
// only the start. As root, it runs under an unprivileged account.
//
// It recovers from a kill at any point of an earlier run, and refuses a folder
// that a live process is using.
func Start(ctx context.Context, opts Options) (*Cluster, error) {
	if opts.Dir == "" {
		return nil, errors.New("start PostgreSQL: no data folder was given")
	}
	dir, err := filepath.Abs(opts.Dir)
	if err != nil {
		return nil, fmt.Errorf("start PostgreSQL: %w", err)
	}
	opts = opts.withDefaults()
	opts.Dir = dir

	lock, err := lockDir(ctx, dir)
	if err != nil {
		return nil, fmt.Errorf("start PostgreSQL: %w", err)
	}
	server, err := startServer(ctx, opts)
	if err != nil {
		lock.Close()
		return nil, fmt.Errorf("start PostgreSQL in %s: %w", dir, err)
	}
	stop := sync.OnceValue(func() error { return errors.Join(server.stop(), lock.Close()) })
	return &Cluster{url: socketURL(server.socketDir), done: server.exited, stop: stop}, nil
}

// URL returns the address of the cluster's database, for lib/pq or pgx. It
// holds no secret, and differs from one start to the next.
func (c *Cluster) URL() string { return c.url }

// Done is closed once the server has exited, for whatever reason.
func (c *Cluster) Done() <-chan struct{} { return c.done }

// Stop ends all sessions, waits for the server to shut down and frees the
// folder. It reports a server that had died. Further calls do nothing more.
func (c *Cluster) Stop() error { return c.stop() }

// RunningURL returns the address of the cluster that a live process runs in dir, or "" if none does.
func RunningURL(dir string) string {
	socketDir, err := os.Readlink(filepath.Join(dir, socketLink))
	if err != nil {
		return ""
	}
	// A killed process leaves its link behind, but not its lock.
	lock := flock.New(filepath.Join(dir, lockName))
	defer lock.Close()
	if free, err := lock.TryRLock(); free || err != nil {
		return ""
	}
	return socketURL(socketDir)
}

func lockDir(ctx context.Context, dir string) (*flock.Flock, error) {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, fmt.Errorf("create the data folder: %w", err)
	}
	patience, cancel := context.WithTimeout(ctx, lockPatience)
	defer cancel()
	lock := flock.New(filepath.Join(dir, lockName))
	switch locked, err := lock.TryLockContext(patience, pollInterval); {
	case locked:
		return lock, nil
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case errors.Is(err, context.DeadlineExceeded):
		return nil, fmt.Errorf("the data folder %s is in use by another process: stop that one, or choose another folder", dir)
	default:
		return nil, fmt.Errorf("lock the data folder: %w", err)
	}
}

// poll calls try until it is done or fails, or until ctx ends.
func poll(ctx context.Context, try func() (done bool, err error)) error {
	for {
		if done, err := try(); done || err != nil {
			return err
		}
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-time.After(pollInterval):
		}
	}
}
