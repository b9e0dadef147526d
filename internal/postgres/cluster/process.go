package cluster

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
)

// A launcher runs the programs of one PostgreSQL installation.
type launcher struct {
	binDir         string
	account        account
	outlivesParent bool
}

// A process is a program that a launcher has started.
type process struct {
	cmd    *exec.Cmd
	exited chan struct{}
	err    error // set once exited is closed
}

// command prepares a program to run as the account, without our environment's
// secrets and PG* settings, and in a process group of its own so that Ctrl-C
// leaves the order of shutdown to us.
func (l launcher) command(ctx context.Context, program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, filepath.Join(l.binDir, program), args...)
	cmd.Dir = "/"
	cmd.Env = []string{"LC_ALL=C", "TZ=UTC"}
	for _, name := range []string{"PATH", "LD_LIBRARY_PATH"} {
		if value, ok := os.LookupEnv(name); ok {
			cmd.Env = append(cmd.Env, name+"="+value)
		}
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Credential: l.account.credential}
	return cmd
}

// start starts a program on a data folder, which the program inherits open.
func (l launcher) start(program string, data *os.File, output io.Writer, args ...string) (*process, error) {
	cmd := l.command(context.Background(), program, append([]string{"-D", l.pathTo(data)}, args...)...)
	cmd.ExtraFiles = []*os.File{data}
	cmd.Stdout, cmd.Stderr = output, output
	if !l.outlivesParent {
		interruptWhenOrphaned(cmd.SysProcAttr)
	}

	p := &process{cmd: cmd, exited: make(chan struct{})}
	started := make(chan error)
	go func() {
		// To Linux, a child is orphaned when the thread that started it ends.
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		err := cmd.Start()
		started <- err
		if err == nil {
			p.err = cmd.Wait()
			close(p.exited)
		}
	}()
	if err := <-started; err != nil {
		return nil, fmt.Errorf("run %s: %w", program, err)
	}
	return p, nil
}

// run runs a program on a data folder to its end, or kills it when ctx ends.
func (l launcher) run(ctx context.Context, program string, data *os.File, args ...string) error {
	var output bytes.Buffer
	p, err := l.start(program, data, &output, args...)
	if err != nil {
		return err
	}
	select {
	case <-p.exited:
	case <-ctx.Done():
		_ = syscall.Kill(-p.cmd.Process.Pid, syscall.SIGKILL)
		<-p.exited
		return ctx.Err()
	}
	if p.err != nil {
		return failure(program, p.err, strings.TrimSpace(output.String()))
	}
	return nil
}

// pathTo returns the path by which a program reaches its data folder.
//
// A borrowed account may not be allowed through the folders above, such as
// root's home. On Linux, /proc leads straight to the inherited descriptor, so
// the account needs no right to them, and gains none.
func (l launcher) pathTo(data *os.File) string {
	if l.account.borrowed() && hasProcFD() {
		return "/proc/self/fd/3" // the first of ExtraFiles
	}
	return data.Name()
}

func hasProcFD() bool {
	_, err := os.Stat("/proc/self/fd")
	return err == nil
}

func (p *process) signal(sig syscall.Signal) {
	_ = p.cmd.Process.Signal(sig) // it may have exited already
}

// failure describes a program that failed, in its own words.
func failure(program string, err error, output string) error {
	if os.Geteuid() == 0 && !hasProcFD() && strings.Contains(output, "Permission denied") {
		output += "\nPostgreSQL does not run as root, and its account must be able to enter every folder above the data: " +
			"choose a data folder under /var/lib or /var/tmp, or run as another user"
	}
	return fmt.Errorf("%s: %w\n%s", program, err, output)
}
