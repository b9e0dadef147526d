package agents

import (
	"context"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/crypto"
	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/keeper/ledger"
)

// A Stage is how far we are with a funded job.
type Stage string

// The stages. A blocked job resumes by itself; a refused one waits for its refund.
const (
	Queued     Stage = "queued"
	Working    Stage = "working"
	Submitting Stage = "submitting"
	Blocked    Stage = "blocked"
	Refused    Stage = "refused"
)

// A Delivery is our side of a job.
type Delivery struct {
	Stage  Stage
	Reason string
}

// Deliveries returns the deliveries of those jobs that are under way or were refused.
func Deliveries(ctx context.Context, q sqlx.QueryerContext, jobs ...uint64) (map[uint64]Delivery, error) {
	var rows []struct {
		Job uint64 `db:"job_id"`
		Delivery
	}
	err := sqlx.SelectContext(ctx, q, &rows, `SELECT job_id, stage, reason FROM deliveries WHERE job_id = ANY ($1) AND stage <> 'ended'`, pq.Array(jobs))
	if err != nil {
		return nil, fmt.Errorf("load deliveries: %w", err)
	}
	deliveries := make(map[uint64]Delivery, len(rows))
	for _, row := range rows {
		deliveries[row.Job] = row.Delivery
	}
	return deliveries, nil
}

// Manifest returns the exact bytes that a job's deliverable is the hash of, or
// nil if we hold none. Until its hash is on chain a result is not for anyone to read.
func Manifest(ctx context.Context, q sqlx.QueryerContext, job ledger.Job) ([]byte, error) {
	if !job.Ours() {
		return nil, nil
	}
	return storedManifest(ctx, q, job.ID)
}

func storedManifest(ctx context.Context, q sqlx.QueryerContext, job uint64) ([]byte, error) {
	var manifest []byte
	if err := sqlx.GetContext(ctx, q, &manifest, `SELECT manifest FROM deliveries WHERE job_id = $1`, job); err != nil {
		return nil, fmt.Errorf("load the manifest of job %d: %w", job, err)
	}
	return manifest, nil
}

// A delivery is a row of the table. Its ID changes whenever the job is queued
// anew, and every write names it, so stale work writes nothing.
type delivery struct {
	ID          int64
	Job         uint64 `db:"job_id"`
	Stage       Stage
	Reason      string
	HasManifest bool `db:"has_manifest"`
}

const selectDeliveries = `SELECT id, job_id, stage, reason, manifest IS NOT NULL AS has_manifest FROM deliveries WHERE `

// errOvertaken means that a delivery is no longer as its writer last saw it.
var errOvertaken = errors.New("the delivery has moved on")

// move changes a delivery's stage and reason.
func (w *Worker) move(ctx context.Context, d *delivery, stage Stage, reason string) error {
	if d.Stage == stage && d.Reason == fault.Storable(reason) {
		return nil
	}
	err := postgres.InTx(ctx, w.cfg.DB, func(tx *sqlx.Tx) error {
		return update(ctx, tx, d, `stage = $3, reason = $4`, stage, fault.Storable(reason))
	})
	if err == nil {
		d.Stage, d.Reason = stage, fault.Storable(reason)
	}
	return err
}

// finish stores the manifest, unless one is stored already, and hands the delivery to the submitter,
// which signs with the key of the listing that was admitted.
func (w *Worker) finish(ctx context.Context, d *delivery, listing string, manifest []byte) error {
	return postgres.InTx(ctx, w.cfg.DB, func(tx *sqlx.Tx) error {
		// The job's row comes first, as it does for the ledger, or the two could deadlock.
		if err := ledger.Assign(ctx, tx, d.Job, listing); err != nil {
			return err
		}
		if !d.HasManifest {
			if err := ledger.Promise(ctx, tx, d.Job, crypto.Keccak256Hash(manifest)); err != nil {
				return err
			}
		}
		return update(ctx, tx, d, `stage = 'submitting', reason = '', manifest = coalesce(manifest, $3)`, manifest)
	})
}

func update(ctx context.Context, tx *sqlx.Tx, d *delivery, assignments string, args ...any) error {
	result, err := tx.ExecContext(ctx, `UPDATE deliveries SET updated_at = now(), `+assignments+` WHERE id = $1 AND stage = $2`,
		append([]any{d.ID, d.Stage}, args...)...)
	if err != nil {
		return fmt.Errorf("update the delivery of job %d: %w", d.Job, err)
	}
	if rows, err := result.RowsAffected(); err != nil || rows == 0 {
		return errors.Join(errOvertaken, err)
	}
	return ledger.Announce(ctx, tx, d.Job)
}
