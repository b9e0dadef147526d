package agents

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/keeper/ledger"
	"github.com/hirehall/hirehall/relay"
)

// Retry has a funded job admitted afresh, and returns where it stood. Its failed submits
// no longer count against it. It keeps any manifest, whose hash may be in flight.
// Of the worker's config it needs only DB, Queue and Catalog.
func (w *Worker) Retry(ctx context.Context, id uint64) (was Delivery, err error) {
	err = postgres.InTx(ctx, w.cfg.DB, func(tx *sqlx.Tx) error {
		job, err := ledger.Hold(ctx, tx, id)
		if err != nil {
			return fmt.Errorf("job %d: %w", id, err)
		}
		if job.Status != escrow.Funded {
			return fmt.Errorf("job %d is %s, and only a funded one can be retried", id, job.Status)
		}
		err = tx.GetContext(ctx, &was, `SELECT stage, reason FROM deliveries WHERE job_id = $1`, id)
		if errors.Is(err, sql.ErrNoRows) {
			return fmt.Errorf("job %d is not for this server to deliver: its provider %s does that itself", id, job.Provider)
		} else if err != nil {
			return err
		}
		name, _, _ := ParseDescription(job.Description) // a bad description is refused by admit
		offers, err := w.cfg.Catalog.Offers(ctx, tx, job.Provider, name, 0)
		if err != nil {
			return err
		}
		if err := relay.ResetTries(ctx, tx, submission{job: job}.label()); err != nil {
			return err
		}
		if err := w.enqueue(ctx, tx, id, queueFor(offers)); err != nil {
			return err
		}
		return ledger.Announce(ctx, tx, id)
	})
	return was, err
}
