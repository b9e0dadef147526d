package postgres_test

import (
	"context"
	"errors"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-co-op/gocron/v2"
	"github.com/jmoiron/sqlx"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/internal/postgres/pgtest"
)

var _ gocron.Elector = (*postgres.Elector)(nil)

func TestMain(m *testing.M) {
	os.Exit(pgtest.Main(m, func(ctx context.Context, db *sqlx.DB) error {
		_, err := db.ExecContext(ctx, `CREATE TABLE counter AS SELECT 0 AS n`)
		return err
	}))
}

func query[T any](t *testing.T, db *sqlx.DB, sql string) (value T) {
	t.Helper()
	require.NoError(t, db.GetContext(t.Context(), &value, sql))
	return value
}

func eventually(t *testing.T, condition func() bool) {
	t.Helper()
	require.Eventually(t, condition, time.Minute, 10*time.Millisecond)
}

func TestOpenRefusesABadURLWithoutQuotingThePassword(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	cancel() // so that a URL taken by mistake is not dialled
	for url, want := range map[string]string{
		"": "malformed",
		"postgres://me:s3cret@host/db?sslmode=perhaps": "sslmode",
		"postgres://me:s3cret%zz@host/db":              "malformed",
		"postgres://me:s3cret/x@host/db":               "malformed",
		"postgres://me:1/s3cret@host/db":               "malformed",
		"postgres://me:1?s3cret@host/db":               "malformed",
		"postgres://me:x@s3cret#y@host/db":             "malformed",
		"mysql://me:s3cret@host/db?tls=true":           "malformed",
		"password=open s3cret host=host":               "malformed",
	} {
		_, err := postgres.Open(ctx, url)
		require.ErrorContains(t, err, want, url)
		require.NotContains(t, err.Error(), "s3cret")
	}
}

func TestOpenReportsAFailedConnectionWithoutThePassword(t *testing.T) {
	t.Parallel()
	_, url := pgtest.New(t)
	for url, want := range map[string]string{
		strings.Replace(url, "///", "//hirehall:s3cret@/no_", 1): "does not exist",
		"password=s3cret host=" + t.TempDir():                    "dial unix",
	} {
		_, err := postgres.Open(t.Context(), url)
		require.ErrorContains(t, err, want)
		require.NotContains(t, err.Error(), "s3cret")
	}
}

func TestInTxKeepsNothingOfAFailureOrAPanic(t *testing.T) {
	t.Parallel()
	db, _ := pgtest.New(t)
	increment := func(then func() error) error {
		return postgres.InTx(t.Context(), db, func(tx *sqlx.Tx) error {
			tx.MustExecContext(t.Context(), `UPDATE counter SET n = n + 1`)
			return then()
		})
	}
	failure := errors.New("failure")
	require.Equal(t, failure, increment(func() error { return failure }))
	require.Panics(t, func() { _ = increment(func() error { panic(failure) }) })
	require.NoError(t, increment(func() error { return nil }))
	require.Equal(t, 1, query[int](t, db, `SELECT n FROM counter`))
	require.Zero(t, db.Stats().InUse)
}

func TestLockOrdersTransactions(t *testing.T) {
	t.Parallel()
	db, _ := pgtest.New(t)
	ctx := t.Context()
	var group errgroup.Group
	for range 40 {
		group.Go(func() error {
			return postgres.InTx(ctx, db, func(tx *sqlx.Tx) error {
				var n int
				if err := errors.Join(postgres.Lock(ctx, tx, "counter"), tx.GetContext(ctx, &n, `SELECT n FROM counter`)); err != nil {
					return err
				}
				_, err := tx.ExecContext(ctx, `UPDATE counter SET n = $1`, n+1)
				return err
			})
		})
	}
	require.NoError(t, group.Wait())
	require.Equal(t, 40, query[int](t, db, `SELECT n FROM counter`))
	require.LessOrEqual(t, db.Stats().OpenConnections, 25)
}

const advisoryLocks = ` FROM pg_locks WHERE locktype = 'advisory'
	AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`

func newElector(t *testing.T, db *sqlx.DB, name string) *postgres.Elector {
	t.Helper()
	e := postgres.NewElector(db, name)
	t.Cleanup(e.Close)
	return e
}

func TestOneElectorLeadsUntilItCloses(t *testing.T) {
	t.Parallel()
	db, _ := pgtest.New(t)
	first, second := newElector(t, db, "duty"), newElector(t, db, "duty")
	require.NoError(t, first.IsLeader(t.Context()))
	require.ErrorIs(t, second.IsLeader(t.Context()), postgres.ErrNotLeader)
	require.NoError(t, first.IsLeader(t.Context()))
	require.Equal(t, 1, db.Stats().InUse)
	require.NoError(t, newElector(t, db, "another duty").IsLeader(t.Context()))

	first.Close()
	require.ErrorIs(t, first.IsLeader(t.Context()), postgres.ErrNotLeader)
	require.NoError(t, second.IsLeader(t.Context()))
}

func TestALeaderThatLosesItsConnectionStepsDown(t *testing.T) {
	t.Parallel()
	db, _ := pgtest.New(t)
	first, second := newElector(t, db, "duty"), newElector(t, db, "duty")
	require.NoError(t, first.IsLeader(t.Context()))
	require.True(t, query[bool](t, db, `SELECT pg_terminate_backend(pid)`+advisoryLocks))
	eventually(t, func() bool { return second.IsLeader(t.Context()) == nil })
	require.ErrorIs(t, first.IsLeader(t.Context()), postgres.ErrNotLeader)
}

func TestCancelledCallersLeaveNoLockInThePool(t *testing.T) {
	t.Parallel()
	db, _ := pgtest.New(t)
	for round := range 20 {
		e := postgres.NewElector(db, "duty")
		var callers sync.WaitGroup
		for caller := range 4 {
			callers.Go(func() {
				ctx, cancel := context.WithTimeout(t.Context(), time.Duration(round*caller)*50*time.Microsecond)
				defer cancel()
				_ = e.IsLeader(ctx)
			})
		}
		callers.Wait()
		require.NoError(t, e.IsLeader(t.Context()))
		e.Close()
		require.Zero(t, query[int](t, db, `SELECT count(*)`+advisoryLocks))
	}
}

func TestListenHearsCommitsAndSaysWhenItMayHaveMissedSome(t *testing.T) {
	t.Parallel()
	db, url := pgtest.New(t)
	const channel = `Job "changes"`
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	heard, done := make(chan string, 10), make(chan error)
	go func() { done <- postgres.Listen(ctx, url, channel, func(payload string) { heard <- payload }) }()
	require.Empty(t, <-heard)

	require.Error(t, postgres.InTx(ctx, db, func(tx *sqlx.Tx) error {
		require.NoError(t, postgres.Notify(ctx, tx, channel, "rolled back"))
		return errors.New("failure")
	}))
	require.NoError(t, postgres.Notify(ctx, db, channel, "7"))
	require.Equal(t, "7", <-heard)

	require.True(t, query[bool](t, db, `SELECT pg_terminate_backend(pid) FROM pg_stat_activity
		WHERE datname = current_database() AND query LIKE 'LISTEN%'`))
	require.Empty(t, <-heard)
	require.NoError(t, postgres.Notify(ctx, db, channel, "8"))
	require.Equal(t, "8", <-heard)

	require.ErrorContains(t, postgres.Notify(ctx, db, channel, strings.Repeat("x", 8000)), "too long")
	cancel()
	require.NoError(t, <-done)
}

func TestListenEndsWithItsContextWhileTheServerIsDown(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	require.NoError(t, postgres.Listen(ctx, "host="+t.TempDir(), "jobs", func(string) { t.Error("handled without a connection") }))
}
