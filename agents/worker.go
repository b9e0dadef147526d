package agents

import (
	"context"
	"database/sql"
	"fmt"
	"log/slog"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/jmoiron/sqlx"
	"github.com/riverqueue/river"

	"github.com/hirehall/hirehall/agents/internal/slots"
	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/keeper/ledger"
	"github.com/hirehall/hirehall/relay"
)

// Config sets up a [Worker].
type Config struct {
	DB *sqlx.DB
	// Queue takes the work that the client of [Worker.Enrol] does.
	Queue    *river.Client[*sql.Tx]
	Chain    *chain.Client
	Escrow   *escrow.Escrow
	Accounts *account.System
	Intents  *relay.Intents
	Catalog  Catalog
	// ManifestURL returns where a job's manifest is served. It goes on chain for good.
	ManifestURL func(job uint64) string
	// Settings is a digest of all else that the agents' answers depend on. Manifests name
	// it, so that a replay under other settings is not taken for a false report.
	Settings string
	// InlineLimit is the size, in bytes, up to which a manifest itself goes on
	// chain too, so that the result outlives this server.
	InlineLimit int
	// OnSetback is told the ref of a listing whose endpoint has just failed a job.
	OnSetback func(ctx context.Context, ref string) error
	Log       *slog.Logger
}

// A Worker delivers jobs. The ledger must call its [Worker.JobChanged], and
// one process must call its [Worker.Submit] as blocks come and jobs change.
type Worker struct {
	cfg Config
	// calls are the tries at endpoints, by the listing that they would pay.
	calls slots.Taken[string]
}

// NewWorker returns a worker.
func NewWorker(cfg Config) *Worker { return &Worker{cfg: cfg} }

// JobChanged is the [ledger.Hook]. It queues a job in the transaction that
// shows it funded, so none can be missed.
func (w *Worker) JobChanged(ctx context.Context, tx *sqlx.Tx, before *ledger.Job, job ledger.Job) error {
	name, _, _ := ParseDescription(job.Description) // a bad description is refused by admit
	offers, err := w.cfg.Catalog.Offers(ctx, tx, job.Provider, name, 0)
	if err != nil {
		return err
	}
	if job.Promised != (common.Hash{}) {
		name = job.Listing // the one that did the work, which a job without a name does not tell
	}
	if listing := listingPaid(offers, job.Job, name); listing != job.Listing {
		if err := ledger.Assign(ctx, tx, job.ID, listing); err != nil {
			return err
		}
	}
	switch {
	case job.Status == escrow.Funded && slices.ContainsFunc(offers, func(o Offer) bool { return o.Mode != Negotiated }):
		return w.enqueue(ctx, tx, job.ID, queueFor(offers))
	case before != nil && before.Status == escrow.Funded && job.Status == escrow.Expired:
		// A refusal, or what kept going wrong, stays on record beside the refund.
		_, err = tx.ExecContext(ctx, `
			UPDATE deliveries SET stage = CASE reason WHEN '' THEN 'ended' ELSE 'refused' END, reason = $2 || reason, missed = true
			WHERE job_id = $1 AND stage <> 'refused'`, job.ID, neverDelivered)
	case before != nil && before.Status == escrow.Funded:
		_, err = tx.ExecContext(ctx, `UPDATE deliveries SET stage = 'ended', reason = '' WHERE job_id = $1`, job.ID)
	}
	return err
}

// listingPaid returns the ref of the listing whose account a job pays, or "".
// Naming an agent is not enough, or anyone could add to its record for nothing.
func listingPaid(offers []Offer, job escrow.Job, name string) string {
	offers = keep(slices.Clone(offers), func(o Offer) bool { return o.Provider == job.Provider })
	if len(offers) == 0 {
		return ""
	}
	return offers[max(0, slices.IndexFunc(offers, func(o Offer) bool { return o.answersTo(name) }))].Ref()
}

// enqueue also restarts a delivery whose job a reorg has changed: it is
// admitted afresh, and keeps any manifest that it has.
func (w *Worker) enqueue(ctx context.Context, tx *sqlx.Tx, job uint64, queue string) error {
	var args runArgs
	err := tx.GetContext(ctx, &args.Delivery, `
		INSERT INTO deliveries (job_id, stage) VALUES ($1, 'queued')
		ON CONFLICT (job_id) DO UPDATE SET id = DEFAULT, stage = 'queued', reason = '', missed = false, updated_at = now()
		RETURNING id`, job)
	if err == nil {
		_, err = w.cfg.Queue.InsertTx(ctx, tx.Tx, args, &river.InsertOpts{Queue: queue})
	}
	if err != nil {
		return fmt.Errorf("queue job %d: %w", job, err)
	}
	return nil
}
