package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"sync"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"
)

// A process is the program, run as users run it.
type process struct {
	// url is the server's, if the command has one.
	url  string
	cmd  *exec.Cmd
	wait func() error
}

var readyLine = regexp.MustCompile(`is ready(?: at (http://[0-9.:]+[0-9]))?`)

// launch starts a long-running command and returns once it says that it is ready.
func launch(tb testing.TB, args ...string) *process {
	tb.Helper()
	p, err := tryLaunch(tb, tb.Output(), args...)
	require.NoError(tb, err)
	return p
}

// tryLaunch may be called from any goroutine.
func tryLaunch(tb testing.TB, stderr io.Writer, args ...string) (*process, error) {
	tb.Helper()
	cmd := exec.Command(os.Args[0], args...) //nolint:noctx // it is stopped by signal, as a user would
	cmd.Env = append(os.Environ(), asMain+"=1", "HIREHALL_DATABASE_URL=")
	cmd.Stderr = stderr
	stdout, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return nil, err
	}
	p := &process{cmd: cmd, wait: sync.OnceValue(cmd.Wait)}
	tb.Cleanup(func() {
		_ = cmd.Process.Signal(syscall.SIGTERM) // the test may have ended it already
		_ = p.wait()
	})
	for lines := bufio.NewScanner(stdout); lines.Scan(); {
		if match := readyLine.FindStringSubmatch(lines.Text()); match != nil {
			p.url = match[1]
			return p, nil
		}
	}
	return nil, errors.Join(fmt.Errorf("hirehall %v ended before it was ready", args), p.wait())
}

// serveApart runs the stack's config in a process of its own, and makes that the site.
func (s *stack) serveApart() *process {
	s.t.Helper()
	path := filepath.Join(s.t.TempDir(), "hirehall.toml")
	require.NoError(s.t, s.cfg.Save(path, ""))
	p := launch(s.t, "serve", "--config", path, "--listen", "127.0.0.1:0")
	s.serveAt(p.url)
	return p
}

// kill is kill -9.
func (p *process) kill(tb testing.TB) {
	tb.Helper()
	require.NoError(tb, p.cmd.Process.Kill())
	require.ErrorContains(tb, p.wait(), "killed")
}

// terminate asks the process to stop, and expects it to do so cleanly.
func (p *process) terminate(tb testing.TB) {
	tb.Helper()
	require.NoError(tb, p.cmd.Process.Signal(syscall.SIGTERM))
	require.NoError(tb, p.wait())
}

// refusalOf runs a command that must fail, and returns what it said.
func refusalOf(t *testing.T, args ...string) string {
	t.Helper()
	var stderr bytes.Buffer
	require.Equal(t, 1, run(t.Context(), args, nil, t.Output(), &stderr))
	return stderr.String()
}

// vacantAddress returns a free loopback address. Its port is below those that a
// system hands out for port 0, so no other test can take it while it is not in use.
func vacantAddress(tb testing.TB) string {
	tb.Helper()
	for range 100 {
		address := fmt.Sprint("127.0.0.1:", 20_000+rand.IntN(10_000))
		if listener, err := new(net.ListenConfig).Listen(tb.Context(), "tcp", address); err == nil {
			require.NoError(tb, listener.Close())
			return address
		}
	}
	tb.Fatal("no port is free")
	return ""
}
