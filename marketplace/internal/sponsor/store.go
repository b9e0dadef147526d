package sponsor

import (
	"context"
	"errors"
	"fmt"

	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/internal/postgres"
)

var errOvertaken = errors.New("another process has taken over the sponsored hires")

// load returns hires in the order in which a batch holds them.
func (s *Sponsor) load(ctx context.Context, state string) (hires []hire, err error) {
	err = s.desk.DB.SelectContext(ctx, &hires, `
		SELECT id, provider, description, price, tries, batch, part, job_id, expired_at, state AS loaded_state, batch AS loaded_batch
		FROM sponsored_hires WHERE state = $1 ORDER BY created_at, id LIMIT 50`, state)
	return hires, err
}

// markSent runs under the relay's lock on its nonces, so it lets only one batch be in flight.
func markSent(ctx context.Context, tx *sqlx.Tx, batch []hire) error {
	var inFlight bool
	if err := tx.GetContext(ctx, &inFlight, `SELECT EXISTS (SELECT FROM sponsored_hires WHERE state = 'sent')`); err != nil {
		return err
	}
	if inFlight {
		return errOvertaken
	}
	return move(ctx, tx, batch, "sent", "")
}

func (s *Sponsor) save(ctx context.Context, hires []hire, state, reason string) error {
	return postgres.InTx(ctx, s.desk.DB, func(tx *sqlx.Tx) error { return move(ctx, tx, hires, state, reason) })
}

// move puts hires in a state together, as their batch succeeds or fails whole. It fails if another process has
// moved one since it was loaded, so one that has lost the lock can neither send a hire again nor forget a batch in flight.
func move(ctx context.Context, tx *sqlx.Tx, hires []hire, state, reason string) error {
	for _, h := range hires {
		result, err := tx.ExecContext(ctx, `
			UPDATE sponsored_hires SET (state, reason, tries, batch, part, job_id, expired_at) = ($2, $3, $4, $5, $6, $7, $8)
			WHERE (id, state, batch) = ($1, $9, $10)`,
			h.ID, state, reason, h.Tries, h.Batch, h.Part, h.JobID, h.ExpiredAt, h.LoadedState, h.LoadedBatch)
		if err != nil {
			return fmt.Errorf("store a sponsored hire: %w", err)
		}
		if moved, err := result.RowsAffected(); err != nil || moved == 0 {
			return errors.Join(errOvertaken, err)
		}
	}
	return nil
}
