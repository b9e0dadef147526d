package main

import (
	"bufio"
	"bytes"
	"os"
	"os/exec"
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
func launch(t *testing.T, args ...string) *process {
	t.Helper()
	cmd := exec.Command(os.Args[0], args...) //nolint:noctx // it is stopped by signal, as a user would
	cmd.Env = append(os.Environ(), asMain+"=1", "HIREHALL_DATABASE_URL=")
	cmd.Stderr = t.Output()
	stdout, err := cmd.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	p := &process{cmd: cmd, wait: sync.OnceValue(cmd.Wait)}
	t.Cleanup(func() {
		_ = cmd.Process.Signal(syscall.SIGTERM) // the test may have ended it already
		_ = p.wait()
	})
	for lines := bufio.NewScanner(stdout); lines.Scan(); {
		if match := readyLine.FindStringSubmatch(lines.Text()); match != nil {
			p.url = match[1]
			return p
		}
	}
	t.Fatalf("hirehall %v ended before it was ready: %v", args, p.wait())
	return nil
}

// kill is kill -9.
func (p *process) kill(t *testing.T) {
	t.Helper()
	require.NoError(t, p.cmd.Process.Kill())
	require.ErrorContains(t, p.wait(), "killed")
}

// terminate asks the process to stop, and expects it to do so cleanly.
func (p *process) terminate(t *testing.T) {
	t.Helper()
	require.NoError(t, p.cmd.Process.Signal(syscall.SIGTERM))
	require.NoError(t, p.wait())
}

// refusalOf runs a command that must fail, and returns what it said.
func refusalOf(t *testing.T, args ...string) string {
	t.Helper()
	var stderr bytes.Buffer
	require.Equal(t, 1, run(t.Context(), args, nil, t.Output(), &stderr))
	return stderr.String()
}
