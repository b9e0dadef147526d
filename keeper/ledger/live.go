package ledger

import (
	"context"
	"fmt"

	"github.com/jmoiron/sqlx"
)

// Live returns the ids of the listings' jobs for which a transaction may still be sent.
func Live(ctx context.Context, q sqlx.QueryerContext) (ids []uint64, err error) {
	err = sqlx.SelectContext(ctx, q, &ids, `SELECT id FROM jobs WHERE listing IS NOT NULL AND (status IN ('funded', 'submitted') OR NOT final)`)
	if err != nil {
		return nil, fmt.Errorf("load the live jobs: %w", err)
	}
	return ids, nil
}

// Hold is [Get], and keeps the ledger from changing the job until tx ends.
func Hold(ctx context.Context, tx *sqlx.Tx, id uint64) (Job, error) {
	if _, err := tx.ExecContext(ctx, `SELECT FROM jobs WHERE id = $1 FOR UPDATE`, id); err != nil {
		return Job{}, fmt.Errorf("lock the job: %w", err)
	}
	return Get(ctx, tx, id)
}
