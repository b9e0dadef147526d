// Package postgres is the plumbing between Hirehall and PostgreSQL: the
// connection pool, transactions, and the locks and notifications by which
// several processes share one database.
package postgres

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strings"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"
)

const (
	maxConnections = 25
	maxIdleTime    = 5 * time.Minute
	connectTimeout = 10 * time.Second
)

// errMalformedURL quotes nothing, because in a URL that does not parse any part
// could be the password.
var errMalformedURL = errors.New("the database URL is malformed: write it as " +
	"postgres://user:password@host:5432/name, percent-encoding any @ / ? # or % in the password")

// keyValuePairs matches the start of the other form of address. The driver would
// take nearly any text for one, and connect to its default host.
var keyValuePairs = regexp.MustCompile(`^\s*\w+\s*=`)

// Open returns a pool of at most 25 connections, once the server has answered.
// It takes a postgres:// URL or key=value pairs. No error holds the password.
func Open(ctx context.Context, url string) (*sqlx.DB, error) {
	connector, err := newConnector(url)
	if err != nil {
		return nil, err
	}
	db := sqlx.NewDb(sql.OpenDB(connector), "postgres")
	db.SetMaxOpenConns(maxConnections)
	db.SetMaxIdleConns(maxConnections)
	db.SetConnMaxIdleTime(maxIdleTime)
	if err := db.PingContext(ctx); err != nil {
		db.Close()
		return nil, fmt.Errorf("connect to PostgreSQL: %w", err)
	}
	return db, nil
}

func newConnector(dsn string) (*pq.Connector, error) {
	isURL := strings.HasPrefix(dsn, "postgres://") || strings.HasPrefix(dsn, "postgresql://")
	if isURL && !parsesWhole(dsn) || !isURL && !keyValuePairs.MatchString(dsn) {
		return nil, errMalformedURL
	}
	config, err := pq.NewConfig(dsn)
	switch {
	case err != nil && isURL:
		return nil, fmt.Errorf("read the database URL: %w", err)
	case err != nil:
		return nil, errMalformedURL
	case config.ConnectTimeout == 0:
		config.ConnectTimeout = connectTimeout
	}
	return pq.NewConnectorConfig(config)
}

// parsesWhole reports whether a URL parses with its password in one piece. An
// unescaped / ? or # moves the rest of a password, and the @ that ends it, into
// parts that errors quote.
func parsesWhole(dsn string) bool {
	u, err := url.Parse(dsn)
	if err != nil {
		return false
	}
	firstKey, _, _ := strings.Cut(u.RawQuery, "=")
	return !strings.Contains(u.EscapedPath()+firstKey+u.Fragment, "@")
}

// InTx runs fn in a transaction. It commits if fn returns nil, and rolls back
// if fn fails or panics. The error of fn is returned as it is.
func InTx(ctx context.Context, db *sqlx.DB, fn func(tx *sqlx.Tx) error) error {
	tx, err := db.BeginTxx(ctx, nil)
	if err != nil {
		return fmt.Errorf("begin transaction: %w", err)
	}
	defer func() { _ = tx.Rollback() }()
	if err := fn(tx); err != nil {
		return err
	}
	if err := tx.Commit(); err != nil {
		return fmt.Errorf("commit transaction: %w", err)
	}
	return nil
}

// Lock waits until no other transaction, in any process, holds the lock of that
// name in this database, and then holds it until tx ends.
func Lock(ctx context.Context, tx *sqlx.Tx, name string) error {
	if _, err := tx.ExecContext(ctx, `SELECT pg_advisory_xact_lock(hashtextextended($1, 0))`, name); err != nil {
		return fmt.Errorf("lock %q: %w", name, err)
	}
	return nil
}
