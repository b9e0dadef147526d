//go:build interop

package main

import (
	"context"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/internal/postgres/cluster"
	"github.com/hirehall/hirehall/marketplace/api"
)

// A chaosServer is a `serve` process, and each one that takes its place.
type chaosServer struct {
	config  string
	log     *os.File
	process atomic.Pointer[process]
	killed  atomic.Bool
}

func newChaosServer(t *testing.T, index int, cfg config.Config) *chaosServer {
	t.Helper()
	log, err := os.Create(filepath.Join(t.ArtifactDir(), fmt.Sprintf("server%d.log", index)))
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, log.Close()) })
	s := &chaosServer{config: filepath.Join(t.TempDir(), "hirehall.toml"), log: log}
	require.NoError(t, cfg.Save(s.config, ""))
	require.NoError(t, s.start(t))
	return s
}

func (s *chaosServer) start(tb testing.TB) error {
	tb.Helper()
	p, err := tryLaunch(tb, s.log, "serve", "--config", s.config, "--listen", "127.0.0.1:0")
	if err == nil {
		s.process.Store(p)
		s.killed.Store(false)
	}
	return err
}

// supervise restarts a killed server, as systemd would. A server may refuse to
// start while its database or nodes are down, but once up it must not end by itself.
func (s *chaosServer) supervise(ctx context.Context, c *chaos) error {
	for running := true; running; running = ctx.Err() == nil {
		ended := make(chan error, 1)
		go func() { ended <- s.process.Load().wait() }()
		select {
		case <-ctx.Done():
			return nil
		case err := <-ended:
			if !s.killed.Load() {
				return fmt.Errorf("a server ended by itself: %w", err)
			}
		}
		for chaosSleep(ctx, 500*time.Millisecond) && s.start(c.t) != nil {
			c.tally.add("seen: starts that failed", 1)
		}
	}
	return nil
}

// kill is kill -9. It reports false if the server is still down from the last.
func (s *chaosServer) kill() (bool, error) {
	if s.killed.Swap(true) {
		return false, nil
	}
	return true, s.process.Load().cmd.Process.Kill()
}

func (s *chaosServer) api() *api.ClientWithResponses {
	client, _ := api.NewClientWithResponses(s.process.Load().url) // only an option can fail
	return client
}

// A chaosDatabase is a cluster of the run's own, with fsync on.
type chaosDatabase struct {
	dir     string
	cluster *cluster.Cluster
}

func newChaosDatabase(t *testing.T) *chaosDatabase {
	t.Helper()
	// Not t.TempDir, whose path may be too long for a socket's.
	dir, err := os.MkdirTemp("", "chaos") //nolint:usetesting // see above
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, os.RemoveAll(dir)) })
	d := &chaosDatabase{dir: dir}
	require.NoError(t, d.start())
	t.Cleanup(func() { require.NoError(t, d.cluster.Stop()) })
	return d
}

// url goes through the cluster's link to its socket, and so outlasts a restart.
func (d *chaosDatabase) url() string {
	return "postgres:///postgres?port=5432&user=hirehall&sslmode=disable&host=" + url.QueryEscape(filepath.Join(d.dir, "socket"))
}

func (d *chaosDatabase) start() error {
	running, err := cluster.Start(context.Background(), cluster.Options{Dir: d.dir})
	if err == nil {
		d.cluster = running
	}
	return err
}

// restart shuts down cleanly or else immediately, which leaves the next start to recover from the log.
func (d *chaosDatabase) restart(immediate bool, downtime time.Duration) error {
	if immediate {
		text, err := os.ReadFile(filepath.Join(d.dir, "pgdata", "postmaster.pid"))
		if err != nil {
			return err
		}
		var pid int
		if _, err := fmt.Sscan(string(text), &pid); err != nil {
			return err
		}
		if err := syscall.Kill(pid, syscall.SIGQUIT); err != nil {
			return err
		}
		<-d.cluster.Done()
	}
	if err := d.cluster.Stop(); err != nil {
		return err
	}
	time.Sleep(downtime)
	return d.start()
}
