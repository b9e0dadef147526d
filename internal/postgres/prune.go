package postgres

import (
	"context"
	"fmt"

	"github.com/jmoiron/sqlx"
)

// pruneBatch is how many rows one statement changes, so that no lock is held for long.
const pruneBatch = 500

// Prune deletes the rows of a table that meet a condition, a batch to a transaction.
func Prune(ctx context.Context, db *sqlx.DB, table, condition string, args ...any) error {
	return inBatches(ctx, db, `DELETE FROM `+table, table, condition, args)
}

// Trim is [Prune] for rows that stay. The assignments must make the condition false.
func Trim(ctx context.Context, db *sqlx.DB, table, assignments, condition string, args ...any) error {
	return inBatches(ctx, db, `UPDATE `+table+` SET `+assignments, table, condition, args)
}

func inBatches(ctx context.Context, db *sqlx.DB, change, table, condition string, args []any) error {
	statement := fmt.Sprintf(`%s WHERE ctid = ANY (ARRAY (SELECT ctid FROM %s WHERE %s LIMIT %d))`, change, table, condition, pruneBatch)
	for {
		result, err := db.ExecContext(ctx, statement, args...)
		if err != nil {
			return fmt.Errorf("prune %s: %w", table, err)
		}
		if rows, err := result.RowsAffected(); err != nil || rows < pruneBatch {
			return err
		}
	}
}
