package cluster

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/hirehall/hirehall/internal/postgres"
)

const (
	startTimeout = 5 * time.Minute // crash recovery can be slow
	stopTimeout  = time.Minute
	maxLogQuote  = 4 << 10
)

// A server is a running postmaster.
type server struct {
	*process
	dir       string
	socketDir string
	logStart  int64 // where this run's lines begin in the log
}

// startServer does the work of Start, whose lock on opts.Dir it needs.
func startServer(ctx context.Context, opts Options) (*server, error) {
	launcher, data, err := prepareData(ctx, opts)
	if err != nil {
		return nil, err
	}
	defer data.Close()

	s := &server{dir: opts.Dir}
	if s.socketDir, err = makeSocketDir(opts.Dir, launcher.account); err != nil {
		return nil, fmt.Errorf("make a folder for the socket: %w", err)
	}
	if err := s.launch(launcher, data, opts); err != nil {
		s.removeSocketDir()
		return nil, err
	}
	if err := s.awaitReady(ctx); err != nil {
		return nil, errors.Join(err, s.stop())
	}
	return s, nil
}

func (s *server) launch(l launcher, data *os.File, opts Options) error {
	log, err := os.OpenFile(s.logPath(), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	defer log.Close()
	if s.logStart, err = log.Seek(0, io.SeekEnd); err != nil {
		return err
	}
	s.process, err = l.start("postgres", data, log,
		"-h", "", "-k", s.socketDir, "-p", socketPort,
		"-c", "unix_socket_permissions=0700",
		"-c", "max_connections="+strconv.Itoa(opts.MaxConnections),
		"-c", "fsync="+strconv.FormatBool(!opts.Disposable),
		// A failed statement is its client's to report, and may quote secrets.
		"-c", "log_min_messages=log",
		"-c", "log_min_error_statement=panic",
		"-c", "log_checkpoints=off",
	)
	return err
}

func (s *server) awaitReady(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, startTimeout)
	defer cancel()
	var refusal error
	err := poll(ctx, func() (bool, error) {
		select {
		case <-s.exited:
			return false, errors.New("the server exited")
		default:
		}
		db, err := postgres.Open(ctx, socketURL(s.socketDir))
		if refusal = err; refusal != nil {
			return false, nil //nolint:nilerr // a server refuses connections while it starts
		}
		return true, db.Close()
	})
	if errors.Is(err, context.DeadlineExceeded) {
		return fmt.Errorf("%w: %w", err, refusal)
	}
	return err
}

// stop asks for a fast shutdown and, if that hangs, for an immediate one, which
// costs a recovery at the next start and loses nothing that was committed.
func (s *server) stop() error {
	defer s.removeSocketDir()
	s.signal(syscall.SIGINT)
	select {
	case <-s.exited:
	case <-time.After(stopTimeout):
		s.signal(syscall.SIGQUIT)
		<-s.exited
	}
	if s.err != nil {
		return failure("postgres", s.err, s.logTail())
	}
	return nil
}

func (s *server) removeSocketDir() {
	_ = os.RemoveAll(s.socketDir)
	// After a failure the link stays, for reclaim to know the server as ours.
	if _, err := os.Stat(filepath.Join(s.dir, dataName, pidName)); err != nil {
		_ = os.Remove(filepath.Join(s.dir, socketLink))
	}
}

func (s *server) logPath() string { return filepath.Join(s.dir, "server.log") }

// logTail returns the last lines that this run has logged.
func (s *server) logTail() string {
	log, err := os.Open(s.logPath())
	if err != nil {
		return err.Error()
	}
	defer log.Close()
	end, _ := log.Seek(0, io.SeekEnd)
	tail, _ := io.ReadAll(io.NewSectionReader(log, max(s.logStart, end-maxLogQuote), maxLogQuote))
	return strings.TrimSpace(string(tail))
}
