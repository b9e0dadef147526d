package agents

import (
	"context"
	"database/sql"
	"fmt"
	"log/slog"
	"slices"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jmoiron/sqlx"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver/riverdatabasesql"

	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/keeper/ledger"
	"github.com/hirehall/hirehall/relay"
)

const (
	queueName      = "hires"
	concurrentRuns = 12
	// runTimeout bounds one try at a job. River takes a try that is older than
	// rescueAfter to have died with its process, and looks for those twice a minute.
	runTimeout  = 20 * time.Second
	rescueAfter = runTimeout + 2*time.Second
)

// Config sets up a [Worker].
type Config struct {
	DB *sqlx.DB
	// DatabaseURL is DB's, for the one connection on which the queue listens.
	DatabaseURL string
	Chain       *chain.Client
	Escrow      *escrow.Escrow
	Accounts    *account.System
	Intents     *relay.Intents
	Catalog     Catalog
	// ManifestURL returns where a job's manifest is served. It goes on chain for good.
	ManifestURL func(job uint64) string
	// Settings is a digest of all else that the agents' answers depend on. Manifests name
	// it, so that a replay under other settings is not taken for a false report.
	Settings string
	// InlineLimit is the size, in bytes, up to which a manifest itself goes on
	// chain too, so that the result outlives this server.
	InlineLimit int
	Log         *slog.Logger
}

// A Worker delivers jobs. The ledger must call its [Worker.JobChanged], and
// one process must call its [Worker.Submit] as blocks come and jobs change.
type Worker struct {
	cfg      Config
	queue    *river.Client[*sql.Tx]
	listener *pgxpool.Pool
}

// NewWorker returns a worker that takes no job until [Worker.Run].
func NewWorker(ctx context.Context, cfg Config) (*Worker, error) {
	w := &Worker{cfg: cfg}
	var err error
	if w.listener, err = pgxpool.New(ctx, cfg.DatabaseURL); err != nil {
		return nil, fmt.Errorf("connect the job queue: %w", err)
	}
	workers := river.NewWorkers()
	river.AddWorker(workers, &runner{worker: w})
	w.queue, err = river.NewClient(riverdatabasesql.NewWithPgxListener(cfg.DB.DB, w.listener), &river.Config{
		Queues:               map[string]river.QueueConfig{queueName: {MaxWorkers: concurrentRuns}},
		Workers:              workers,
		FetchCooldown:        5 * time.Millisecond,
		JobTimeout:           runTimeout,
		RescueStuckJobsAfter: rescueAfter,
		Logger:               slog.New(warningsOnly{cfg.Log.Handler()}),
	})
	if err != nil {
		w.listener.Close()
		return nil, fmt.Errorf("set up the job queue: %w", err)
	}
	return w, nil
}

// Run works on queued jobs until ctx ends. A try that this interrupts is made again.
func (w *Worker) Run(ctx context.Context) error {
	switch err := w.queue.Start(ctx); {
	case err == nil:
		<-w.queue.Stopped()
	case ctx.Err() == nil:
		return fmt.Errorf("start the job queue: %w", err)
	}
	return nil
}

// Close releases the queue's connection, once Run has returned.
func (w *Worker) Close() { w.listener.Close() }

// JobChanged is the [ledger.Hook]. It queues a job in the transaction that
// shows it funded, so none can be missed.
func (w *Worker) JobChanged(ctx context.Context, tx *sqlx.Tx, before *ledger.Job, job ledger.Job) error {
	name, _, _ := ParseDescription(job.Description) // a bad description is refused by admit
	offers, err := w.cfg.Catalog.Offers(ctx, tx, job.Provider, name, 0)
	if err != nil {
		return err
	}
	if listing := listingPaid(offers, job.Job, name); listing != job.Listing {
		if err := ledger.Assign(ctx, tx, job.ID, listing); err != nil {
			return err
		}
	}
	switch {
	case job.Status == escrow.Funded && len(offers) > 0:
		return w.enqueue(ctx, tx, job.ID)
	case before != nil && before.Status == escrow.Funded:
		// A refusal stays on record beside the refund.
		_, err = tx.ExecContext(ctx, `UPDATE deliveries SET stage = 'ended', reason = '' WHERE job_id = $1 AND (stage <> 'refused' OR $2)`,
			job.ID, job.Status != escrow.Expired)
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
func (w *Worker) enqueue(ctx context.Context, tx *sqlx.Tx, job uint64) error {
	var args runArgs
	err := tx.GetContext(ctx, &args.Delivery, `
		INSERT INTO deliveries (job_id, stage) VALUES ($1, 'queued')
		ON CONFLICT (job_id) DO UPDATE SET id = DEFAULT, stage = 'queued', reason = '', missed = false, updated_at = now()
		RETURNING id`, job)
	if err == nil {
		_, err = w.queue.InsertTx(ctx, tx.Tx, args, nil)
	}
	if err != nil {
		return fmt.Errorf("queue job %d: %w", job, err)
	}
	return nil
}

// warningsOnly keeps River's routine reports out of the server's log.
type warningsOnly struct{ slog.Handler }

func (h warningsOnly) Enabled(ctx context.Context, level slog.Level) bool {
	return level >= slog.LevelWarn && h.Handler.Enabled(ctx, level)
}
