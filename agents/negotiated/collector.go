package negotiated

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"
	"github.com/riverqueue/river"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/internal/slots"
	"github.com/hirehall/hirehall/agents/manifest"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/keeper/ledger"
)

// A Collector follows the jobs of negotiated listings: it tells a seller of a
// funded one, and fetches, verifies and keeps the result of a submitted one.
type Collector struct {
	DB      *sqlx.DB
	Queue   *river.Client[*sql.Tx]
	Client  *Client
	Escrow  *escrow.Escrow
	Catalog agents.Catalog
	// Endpoint returns where a listing's seller was when the listing last paid a provider, or "".
	Endpoint func(ctx context.Context, ref string, provider common.Address) (string, error)

	errands slots.Taken[common.Address]
}

// Hook returns the ledger's hook. It passes on to next every job but those that
// a negotiated listing's quote describes, which are no one else's to work on.
func (c *Collector) Hook(next ledger.Hook) ledger.Hook {
	return func(ctx context.Context, tx *sqlx.Tx, before *ledger.Job, job ledger.Job) error {
		if before != nil && (job.Status == escrow.Open || job.Status == escrow.Funded || before.Description != job.Description) {
			if err := forgetDuty(ctx, tx, job.ID); err != nil {
				return err
			}
		}
		quote, err := Read(job.Description)
		quoted, delivered := err == nil, job.SubmittedAt != 0 && !job.Ours()
		if !quoted && lapsed(job) {
			if err := c.excuse(ctx, tx, job); err != nil {
				return err
			}
		}
		if !quoted && !delivered {
			return next(ctx, tx, before, job)
		}
		offers, err := c.Catalog.Offers(ctx, tx, job.Provider, "", 0)
		if err != nil {
			return err
		}
		if offers = quote.Among(offers, job.Provider); len(offers) == 0 {
			return next(ctx, tx, before, job)
		}
		if quoted {
			err = ledger.Assign(ctx, tx, job.ID, offers[0].Ref())
		} else { // sellers in Python take a job that has no quote
			err = next(ctx, tx, before, job)
		}
		switch {
		case err != nil:
			return err
		case delivered:
			return c.expect(ctx, tx, job, before == nil || before.SubmittedAt != job.SubmittedAt)
		case job.Status == escrow.Funded || lapsed(job):
			_, err = c.Queue.InsertTx(ctx, tx.Tx, errand{Job: job.ID, Notify: true}, &river.InsertOpts{MaxAttempts: notifyTries})
		}
		return err
	}
}

// expect queues the fetch of a deliverable, once for each submit. A reorg can replace one with another.
func (c *Collector) expect(ctx context.Context, tx *sqlx.Tx, job ledger.Job, newSubmit bool) error {
	var id uint64
	err := tx.GetContext(ctx, &id, `
		INSERT INTO seller_results AS r (job_id, deliverable) VALUES ($1, $2)
		ON CONFLICT (job_id) DO UPDATE SET deliverable = $2, opt_params = NULL, manifest = NULL, reason = ''
		WHERE r.deliverable <> $2 OR $3 AND r.manifest IS NULL
		RETURNING job_id`, job.ID, job.Deliverable, newSubmit)
	if errors.Is(err, sql.ErrNoRows) {
		return nil
	} else if err == nil {
		_, err = c.Queue.InsertTx(ctx, tx.Tx, errand{Job: id}, nil)
	}
	if err != nil {
		return fmt.Errorf("queue the result of job %d: %w", job.ID, err)
	}
	return nil
}

// collect makes one try, and records its outcome. An error asks for another.
func (c *Collector) collect(ctx context.Context, job ledger.Job, endpoint string) error {
	var optParams []byte
	err := c.DB.GetContext(ctx, &optParams, `SELECT opt_params FROM seller_results WHERE job_id = $1 AND deliverable = $2 AND manifest IS NULL`,
		job.ID, job.Deliverable)
	if errors.Is(err, sql.ErrNoRows) {
		return nil
	} else if err != nil {
		return err
	}
	if optParams == nil { // kept with the outcome, since nodes soon forget it
		optParams = c.Escrow.OptParams(ctx, job.ID, job.SubmitTx())
	}
	hashed, failure := c.Client.retrieve(ctx, optParams, endpoint, manifest.Expectation{
		Deliverable: job.Deliverable, JobID: job.ID, ChainID: c.Escrow.ChainID,
		Contracts: manifest.Contracts{Commerce: c.Escrow.Commerce, Router: c.Escrow.Router, Policy: job.Policy},
	})
	var reason string
	if setback, ok := errors.AsType[*agents.Setback](failure); ok {
		reason = fault.Storable(setback.Reason)
	} else if failure != nil {
		return failure
	}
	orNull := func(data []byte) sql.Null[[]byte] { return sql.Null[[]byte]{V: data, Valid: data != nil} }
	return errors.Join(failure, postgres.InTx(ctx, c.DB, func(tx *sqlx.Tx) error {
		_, err := tx.ExecContext(ctx, `
			UPDATE seller_results SET opt_params = $3, manifest = $4, reason = $5 WHERE job_id = $1 AND deliverable = $2 AND manifest IS NULL`,
			job.ID, job.Deliverable, orNull(optParams), orNull(hashed), reason)
		if err != nil {
			return fmt.Errorf("store the result of job %d: %w", job.ID, err)
		}
		return ledger.Announce(ctx, tx, job.ID)
	}))
}

// A Result is what has come of fetching a job's manifest. It is zero until the first try has ended.
type Result struct {
	Verified bool
	// Reason is why it is not.
	Reason string
}

// currentResults leaves out those of a submit that a reorg has undone.
const currentResults = ` FROM seller_results r JOIN jobs ON (jobs.id, jobs.deliverable) = (r.job_id, r.deliverable) WHERE submitted_at > 0 `

// Results returns the results of those jobs that a negotiated listing's seller has submitted.
func Results(ctx context.Context, q sqlx.QueryerContext, jobs ...uint64) (map[uint64]Result, error) {
	var rows []struct {
		Job uint64 `db:"job_id"`
		Result
	}
	err := sqlx.SelectContext(ctx, q, &rows, `SELECT job_id, manifest IS NOT NULL AS verified, reason`+currentResults+`AND job_id = ANY ($1)`, pq.Array(jobs))
	if err != nil {
		return nil, fmt.Errorf("load sellers' results: %w", err)
	}
	results := make(map[uint64]Result, len(rows))
	for _, row := range rows {
		results[row.Job] = row.Result
	}
	return results, nil
}

// Manifest returns the exact bytes that a seller's deliverable is the hash of,
// or nil if we hold none. If they were looked for, that is a fault which says why.
func Manifest(ctx context.Context, q sqlx.QueryerContext, job uint64) (hashed []byte, err error) {
	var reason string
	switch err := q.QueryRowxContext(ctx, `SELECT manifest, reason`+currentResults+`AND job_id = $1`, job).Scan(&hashed, &reason); {
	case errors.Is(err, sql.ErrNoRows):
		return nil, nil
	case err != nil:
		return nil, fmt.Errorf("load the manifest of job %d: %w", job, err)
	case hashed != nil:
		return hashed, nil
	case reason == "":
		reason = "the seller's result is being fetched, so try again shortly"
	}
	return nil, fault.New(fault.NotFound, "manifest_not_found", "this server does not hold the manifest of job %d: %s", job, reason)
}
