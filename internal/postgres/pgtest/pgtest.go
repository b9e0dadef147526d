// Package pgtest gives each test a real PostgreSQL database of its own.
//
//	func TestMain(m *testing.M) { os.Exit(pgtest.Main(m, migrations.Apply)) }
//
//	func TestSomething(t *testing.T) {
//		db, _ := pgtest.New(t)
//		...
//	}
package pgtest

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"os"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/internal/postgres/cluster"
)

const template = "prepared"

// shared is the test binary's cluster. Main sets it.
var shared *server

type server struct {
	start     func() error
	dir       string
	cluster   *cluster.Cluster
	admin     *sqlx.DB
	databases atomic.Int64
}

// Main runs the tests and returns their exit code. The first New starts a
// throwaway cluster and calls prepare, if it is not nil, on the database that
// all others are copied from. Main removes the cluster afterwards.
func Main(m *testing.M, prepare func(ctx context.Context, db *sqlx.DB) error) int {
	s := &server{}
	s.start = sync.OnceValue(func() error { return s.open(context.Background(), prepare) })
	shared = s
	code := m.Run()
	if err := s.close(); err != nil {
		fmt.Fprintln(os.Stderr, "pgtest:", err)
		return max(code, 1)
	}
	return code
}

// New returns a new, prepared database and its URL. It is dropped when the test
// ends. Parallel tests may call New.
func New(tb testing.TB) (db *sqlx.DB, url string) {
	tb.Helper()
	if shared == nil {
		tb.Fatal("pgtest: TestMain must call pgtest.Main")
	}
	s := shared
	if err := s.start(); err != nil {
		tb.Fatalf("pgtest: %v", err)
	}

	name := fmt.Sprintf("test_%d", s.databases.Add(1))
	if _, err := s.admin.ExecContext(tb.Context(), "CREATE DATABASE "+name+" TEMPLATE "+template); err != nil {
		tb.Fatalf("pgtest: create a database: %v", err)
	}
	tb.Cleanup(func() {
		if _, err := s.admin.ExecContext(context.WithoutCancel(tb.Context()), "DROP DATABASE "+name+" WITH (FORCE)"); err != nil {
			tb.Errorf("pgtest: drop the database: %v", err)
		}
	})
	db, url, err := s.connect(tb.Context(), name)
	if err != nil {
		tb.Fatalf("pgtest: %v", err)
	}
	tb.Cleanup(func() { db.Close() })
	return db, url
}

func (s *server) open(ctx context.Context, prepare func(context.Context, *sqlx.DB) error) (err error) {
	if s.dir, err = os.MkdirTemp("", "pgtest-"); err != nil {
		return err
	}
	opts := cluster.Options{Dir: s.dir, Log: slog.Default(), MaxConnections: 500, Disposable: true}
	if s.cluster, err = cluster.Start(ctx, opts); err != nil {
		return err
	}
	if s.admin, err = postgres.Open(ctx, s.cluster.URL()); err != nil {
		return err
	}
	if _, err := s.admin.ExecContext(ctx, "CREATE DATABASE "+template); err != nil || prepare == nil {
		return err
	}
	db, _, err := s.connect(ctx, template)
	if err != nil {
		return err
	}
	defer db.Close() // a database in use cannot be copied
	if err := prepare(ctx, db); err != nil {
		return fmt.Errorf("prepare the database: %w", err)
	}
	return nil
}

func (s *server) connect(ctx context.Context, database string) (*sqlx.DB, string, error) {
	u, err := url.Parse(s.cluster.URL())
	if err != nil {
		return nil, "", err
	}
	u.Path = "/" + database
	db, err := postgres.Open(ctx, u.String())
	return db, u.String(), err
}

func (s *server) close() error {
	var errs []error
	if s.admin != nil {
		errs = append(errs, s.admin.Close())
	}
	if s.cluster != nil {
		errs = append(errs, s.cluster.Stop())
	}
	return errors.Join(append(errs, os.RemoveAll(s.dir))...)
}
