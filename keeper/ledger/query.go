package ledger

import (
	"context"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"
	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/postgres"
)

// Get returns one job, or [ErrNoJob].
func Get(ctx context.Context, q sqlx.QueryerContext, id uint64) (Job, error) {
	jobs, err := GetAll(ctx, q, id)
	if err == nil && len(jobs) == 0 {
		err = ErrNoJob
	}
	return jobs[id], err
}

// GetAll returns those of the jobs that exist.
func GetAll(ctx context.Context, q sqlx.QueryerContext, ids ...uint64) (map[uint64]Job, error) {
	jobs, err := query(ctx, q, `id = ANY ($1)`, pq.Array(ids))
	byID := make(map[uint64]Job, len(jobs))
	for _, job := range jobs {
		byID[job.ID] = job
	}
	return byID, err
}

// Hold is [Get], and keeps the ledger from changing the job until tx ends.
func Hold(ctx context.Context, tx *sqlx.Tx, id uint64) (Job, error) {
	if _, err := tx.ExecContext(ctx, `SELECT FROM jobs WHERE id = $1 FOR UPDATE`, id); err != nil {
		return Job{}, fmt.Errorf("lock the job: %w", err)
	}
	return Get(ctx, tx, id)
}

// A Filter selects jobs. A nil field selects all.
type Filter struct {
	Client   *common.Address
	Provider *common.Address
	Listing  *string
	Status   *escrow.Status
	// Before is an id; only older jobs are selected.
	Before *uint64
	Limit  int
}

// List returns jobs, newest first.
func List(ctx context.Context, q sqlx.QueryerContext, f Filter) ([]Job, error) {
	return query(ctx, q, `
		($1::bytea IS NULL OR client = $1) AND ($2::bytea IS NULL OR provider = $2) AND ($3::text IS NULL OR listing = $3)
		AND ($4::text IS NULL OR status = $4) AND ($5::bigint IS NULL OR id < $5)
		ORDER BY id DESC LIMIT $6`, f.Client, f.Provider, f.Listing, f.Status, f.Before, f.Limit)
}

// OursDue returns the jobs that we delivered and that can be settled at a chain time, earliest expiry first.
func OursDue(ctx context.Context, q sqlx.QueryerContext, now uint64) ([]Job, error) {
	return query(ctx, q, `due_at <= $1 AND promised = deliverable ORDER BY expired_at, id`, now)
}

// OthersDue returns the listings' other jobs that can be settled or refunded,
// earliest expiry first, but for budgets of at most dust and the listings in except.
func OthersDue(ctx context.Context, q sqlx.QueryerContext, now uint64, dust *big.Int, except []string, limit int) ([]Job, error) {
	return query(ctx, q, `
		due_at <= $1 AND promised IS DISTINCT FROM deliverable AND budget > $2 AND listing IS NOT NULL AND listing <> ALL (coalesce($3::text[], '{}'))
		ORDER BY expired_at, id LIMIT $4`, now, postgres.Big{Int: dust}, pq.Array(except), limit)
}

// Live returns the ids of the listings' jobs for which a transaction may still be sent.
func Live(ctx context.Context, q sqlx.QueryerContext) (ids []uint64, err error) {
	err = sqlx.SelectContext(ctx, q, &ids, `SELECT id FROM jobs WHERE listing IS NOT NULL AND (status IN ('funded', 'submitted') OR NOT final)`)
	if err != nil {
		return nil, fmt.Errorf("load the live jobs: %w", err)
	}
	return ids, nil
}
