package server

import (
	"context"
	"database/sql"
	"fmt"
	"log/slog"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver/riverdatabasesql"
	"github.com/riverqueue/river/rivertype"
)

// River takes a try to have died with its process once it is older than both
// rescueAfter and its worker's own timeout. It looks for those twice a minute.
const (
	defaultTimeout = 20 * time.Second
	rescueAfter    = defaultTimeout + 2*time.Second
	fetchCooldown  = 5 * time.Millisecond
)

// openQueue returns a client that only adds work, which the parts are built with.
func (s *server) openQueue() (*river.Client[*sql.Tx], error) {
	return river.NewClient(riverdatabasesql.New(s.db.DB), &river.Config{FetchCooldown: fetchCooldown, Logger: s.queueLog()})
}

// enrolWorkers makes the client that does the work. There is one for all the
// parts, because River's rescuer discards work of a kind that its client does not know.
func (s *server) enrolWorkers(ctx context.Context, parts ...func(*river.Config)) error {
	listener, err := pgxpool.New(ctx, s.cfg.DatabaseURL)
	if err != nil {
		return fmt.Errorf("connect the job queue: %w", err)
	}
	s.onStop(listener.Close)
	cfg := &river.Config{
		Queues: map[string]river.QueueConfig{}, Workers: river.NewWorkers(),
		FetchCooldown: fetchCooldown, JobTimeout: defaultTimeout, RescueStuckJobsAfter: rescueAfter, Logger: s.queueLog(),
		Middleware: []rivertype.Middleware{river.WorkerMiddlewareFunc(handBack)},
	}
	for _, enrol := range parts {
		enrol(cfg)
	}
	if s.workers, err = river.NewClient(riverdatabasesql.NewWithPgxListener(s.db.DB, listener), cfg); err != nil {
		return fmt.Errorf("set up the job queue: %w", err)
	}
	return nil
}

// handBack offers a try that a stop has cut short to the other processes at once, and does not count it as failed.
func handBack(ctx context.Context, _ *rivertype.JobRow, try func(context.Context) error) error {
	err := try(ctx)
	if err != nil && ctx.Err() != nil { // the try's own timeout is inside ctx
		return river.JobSnooze(0)
	}
	return err
}

// work does queued work until ctx ends. A try that this interrupts is made again.
// The server is ready by now, so it outlasts a database that is down, here as elsewhere.
func (s *server) work(ctx context.Context) {
	for ctx.Err() == nil {
		err := s.workers.Start(ctx)
		if err == nil {
			<-s.workers.Stopped()
			return
		}
		select {
		case <-ctx.Done():
		case <-time.After(time.Second):
			s.log.Warn("the job queue did not start, and is tried again", "err", err)
		}
	}
}

func (s *server) queueLog() *slog.Logger { return slog.New(warningsOnly{s.log.Handler()}) }

// warningsOnly keeps River's routine reports out of the server's log.
type warningsOnly struct{ slog.Handler }

func (h warningsOnly) Enabled(ctx context.Context, level slog.Level) bool {
	return level >= slog.LevelWarn && h.Handler.Enabled(ctx, level)
}
