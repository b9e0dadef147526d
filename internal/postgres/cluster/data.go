package cluster

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
)

const (
	dataName    = "pgdata"
	draftPrefix = "initdb-"
	pidName     = "postmaster.pid"
)

// prepareData returns the data folder, initialised and free of any earlier
// server, with a launcher of binaries that can read it. The folder is open and
// locked; a server that inherits it holds the lock until its last process ends.
func prepareData(ctx context.Context, opts Options) (launcher, *os.File, error) {
	path := filepath.Join(opts.Dir, dataName)
	major, err := dataVersion(path)
	if err != nil {
		return launcher{}, nil, err
	}
	l := launcher{outlivesParent: opts.outlivesParent}
	if l.account, err = chooseAccount(path); err != nil {
		return launcher{}, nil, err
	}
	if l.binDir, err = findBinaries(ctx, opts, l.account, major); err != nil {
		return launcher{}, nil, err
	}
	if major == anyVersion {
		if err := initData(ctx, l, opts); err != nil {
			return launcher{}, nil, err
		}
	}
	data, err := os.Open(path)
	if err != nil {
		return launcher{}, nil, err
	}
	if err := errors.Join(reclaim(ctx, data, opts), l.account.take(path)); err != nil {
		data.Close()
		return launcher{}, nil, err
	}
	return l, data, nil
}

// dataVersion returns the major version that wrote a data folder, or anyVersion
// if there is no such folder yet.
func dataVersion(path string) (int, error) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return anyVersion, nil
	}
	text, err := os.ReadFile(filepath.Join(path, "PG_VERSION"))
	if errors.Is(err, fs.ErrPermission) {
		return 0, fmt.Errorf("%w: run as the user who made the data folder, or choose another", err)
	}
	major, _ := strconv.Atoi(string(bytes.TrimSpace(text)))
	if err != nil || major <= 0 {
		return 0, fmt.Errorf("%s has no readable PG_VERSION: restore it from a backup, or move it away to start afresh", path)
	}
	return major, nil
}

// initData runs initdb in a draft folder, which gets its real name only once it
// is whole. Each draft is new, since a killed run's initdb may still be writing.
func initData(ctx context.Context, l launcher, opts Options) error {
	removeDrafts(opts.Dir, draftPrefix)
	path, err := os.MkdirTemp(opts.Dir, draftPrefix)
	if err != nil {
		return err
	}
	defer os.RemoveAll(path)
	if err := l.account.take(path); err != nil {
		return err
	}
	draft, err := os.Open(path)
	if err != nil {
		return err
	}
	defer draft.Close()

	// Trust is safe because only the account can reach the socket.
	args := []string{"--username", superuser, "--auth-local=trust", "--auth-host=reject", "--encoding=UTF8", "--locale=C"}
	if opts.Disposable {
		args = append(args, "--no-sync")
	}
	if err := l.run(ctx, "initdb", draft, args...); err != nil {
		return err
	}
	if err := os.Rename(path, filepath.Join(opts.Dir, dataName)); err != nil {
		return err
	}
	return syncPath(opts.Dir)
}

// reclaim locks the data folder, first stopping any server that a killed
// process has left running in it. Only such a server can hold that lock, so the
// id in its pid file is not one that a stranger has since been given.
func reclaim(ctx context.Context, data *os.File, opts Options) error {
	ctx, cancel := context.WithTimeoutCause(ctx, stopTimeout,
		fmt.Errorf("the previous server has not stopped in %s: end the processes that have %s open", stopTimeout, data.Name()))
	defer cancel()
	pidPath := filepath.Join(data.Name(), pidName)
	signalled := false
	err := poll(ctx, func() (bool, error) {
		err := syscall.Flock(int(data.Fd()), syscall.LOCK_EX|syscall.LOCK_NB)
		if !errors.Is(err, syscall.EWOULDBLOCK) {
			return true, os.NewSyscallError("flock", err)
		}
		if pid, _ := readPIDFile(pidPath); !signalled && leadsGroup(pid) {
			opts.Log.Info("stopping the PostgreSQL server of an earlier run", "pid", pid)
			signalled = syscall.Kill(pid, syscall.SIGINT) == nil
		}
		return false, nil
	})
	if err != nil {
		return err
	}

	// PostgreSQL would take a zombie, or an id reused after a power cut, for a
	// live server. The file of a server started by hand, without our lock, stays.
	ours, _ := os.Readlink(filepath.Join(opts.Dir, socketLink))
	if _, socketDir := readPIDFile(pidPath); ours != "" && socketDir == ours {
		return os.Remove(pidPath)
	}
	return nil
}

// readPIDFile returns the first and fifth lines of a postmaster's pid file, or
// zero values for those that it lacks.
func readPIDFile(path string) (pid int, socketDir string) {
	text, _ := os.ReadFile(path)
	lines := strings.Split(string(text), "\n")
	pid, _ = strconv.Atoi(lines[0])
	if len(lines) > 4 {
		socketDir = lines[4]
	}
	return pid, socketDir
}

// leadsGroup reports whether pid leads a process group, as our servers do.
func leadsGroup(pid int) bool {
	group, err := syscall.Getpgid(pid)
	return err == nil && pid > 1 && group == pid
}

// removeDrafts clears away what killed runs left half made, as far as it can.
func removeDrafts(dir, prefix string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), prefix) {
			_ = os.RemoveAll(filepath.Join(dir, entry.Name()))
		}
	}
}

func syncPath(path string) error {
	f, err := os.Open(path)
	if err != nil {
		return err
	}
	defer f.Close()
	return f.Sync()
}
