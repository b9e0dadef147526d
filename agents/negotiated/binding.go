package negotiated

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/keeper/ledger"
)

// leastWork is the seconds that a job must leave its seller to deliver in.
const leastWork = 300

// lapsed reports whether a job was refunded with nothing submitted.
func lapsed(job ledger.Job) bool { return job.Status == escrow.Expired && job.SubmittedAt == 0 }

// judge records, once for each funding, whether a job binds its seller. It is
// asked early, since a contract's answer about a signature can change.
func (c *Collector) judge(ctx context.Context, job ledger.Job) error {
	var judged bool
	if err := c.DB.GetContext(ctx, &judged, `SELECT EXISTS (SELECT FROM seller_duties WHERE job_id = $1)`, job.ID); err != nil || judged {
		return err
	}
	binding, err := c.binds(ctx, job)
	if err != nil {
		return err
	}
	return recordDuty(ctx, c.DB, job.ID, binding)
}

// binds reports whether a job was funded on the terms of a quote that its provider signed.
func (c *Collector) binds(ctx context.Context, job ledger.Job) (bool, error) {
	q, err := Read(job.Description)
	funding := slices.IndexFunc(job.Timeline, func(step ledger.Step) bool { return step.Name == string(escrow.Funded) })
	if readable := err == nil; !readable || funding < 0 {
		return false, nil
	}
	at := job.Timeline[funding].At
	funded := time.Unix(int64(at), 0)
	switch {
	case q.chainID != c.Escrow.ChainID, q.contract != c.Escrow.Commerce, q.currency != job.Token, job.Budget.Cmp(q.Price) < 0,
		funded.Before(q.Made), !funded.Before(q.Expires), job.ExpiredAt < at+leastWork+c.Escrow.Window:
		return false, nil
	}
	return c.Client.opts.Chain.Signed(ctx, job.Provider, q.hash, q.signature, c.Escrow.Commerce)
}

// excuse records that a job with no quote bound nobody, if its provider has only
// ever sold by quotes. The worker says so too, but only of a job that it saw funded.
func (c *Collector) excuse(ctx context.Context, tx *sqlx.Tx, job ledger.Job) error {
	offers, err := c.Catalog.Offers(ctx, tx, job.Provider, "", 0)
	if err != nil || len(offers) == 0 || slices.ContainsFunc(offers, func(o agents.Offer) bool { return o.Mode != agents.Negotiated }) {
		return err
	}
	return recordDuty(ctx, tx, job.ID, false)
}

func recordDuty(ctx context.Context, db sqlx.ExecerContext, job uint64, binding bool) error {
	if _, err := db.ExecContext(ctx, `INSERT INTO seller_duties VALUES ($1, $2) ON CONFLICT DO NOTHING`, job, binding); err != nil {
		return fmt.Errorf("record whether job %d binds its seller: %w", job, err)
	}
	return nil
}

// forgetDuty is for a job that a reorg may have funded anew, or replaced.
func forgetDuty(ctx context.Context, tx *sqlx.Tx, job uint64) error {
	_, err := tx.ExecContext(ctx, `DELETE FROM seller_duties WHERE job_id = $1`, job)
	return err
}
