package postgres

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"github.com/jmoiron/sqlx"
	"golang.org/x/sync/semaphore"
)

// A Lane is the share of a pool that one kind of reading may hold, which leaves the rest to other work.
type Lane struct {
	db          *sqlx.DB
	connections *semaphore.Weighted
}

// NewLane returns a lane of that many connections.
func NewLane(db *sqlx.DB, connections int64) *Lane {
	return &Lane{db, semaphore.NewWeighted(connections)}
}

// plannerSettings suit short walks of cached indexes. Compiling such a query, or
// starting workers for it, takes longer than running it.
const plannerSettings = `SET LOCAL jit = off; SET LOCAL max_parallel_workers_per_gather = 0; SET LOCAL random_page_cost = 1.1`

// Read waits for one of a lane's connections, and then runs fn in a read-only
// transaction that sees the database as of one moment.
func Read[T any](ctx context.Context, lane *Lane, fn func(*sqlx.Tx) (T, error)) (none T, err error) {
	if err := lane.connections.Acquire(ctx, 1); err != nil {
		return none, err
	}
	defer lane.connections.Release(1)
	tx, err := lane.db.BeginTxx(ctx, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true})
	if err != nil {
		return none, fmt.Errorf("open a snapshot: %w", err)
	}
	defer func() { _ = tx.Rollback() }() // nothing was written
	if _, err := tx.ExecContext(ctx, plannerSettings); err != nil {
		return none, fmt.Errorf("open a snapshot: %w", err)
	}
	return fn(tx)
}

// Collect runs a query, and scans each row into the places that fields names. With no rows, the slice is empty and not nil.
func Collect[T any](ctx context.Context, q sqlx.QueryerContext, fields func(*T) []any, query string, args ...any) ([]T, error) {
	var item T
	rows, err := q.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, fmt.Errorf("read rows of %T: %w", item, err)
	}
	defer rows.Close()
	items := []T{}
	for err == nil && rows.Next() {
		items = append(items, item)
		err = rows.Scan(fields(&items[len(items)-1])...)
	}
	if err := errors.Join(err, rows.Err()); err != nil {
		return nil, fmt.Errorf("read rows of %T: %w", item, err)
	}
	return items, nil
}
