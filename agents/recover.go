package agents

import (
	"context"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/agents/manifest"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/keeper/ledger"
)

// A Recovery lists jobs by what [Worker.Recover] made of them.
type Recovery struct {
	// Recovered have their manifests again. Those of Lost were too large to go on chain.
	Recovered, Lost []uint64
	// Unread are those whose submit no node gave.
	Unread []uint64
}

// Recover takes back the jobs that were submitted with this server's URL but that the database does
// not know as ours, as after a restore. The keeper then always settles them.
func (w *Worker) Recover(ctx context.Context) (Recovery, error) {
	var (
		r   Recovery
		ids []uint64
	)
	err := w.cfg.DB.SelectContext(ctx, &ids, `
		SELECT id FROM jobs WHERE listing IS NOT NULL AND submitted_at > 0 AND promised IS DISTINCT FROM deliverable
			AND NOT EXISTS (SELECT FROM seller_results WHERE job_id = id) ORDER BY id`)
	if err != nil {
		return r, fmt.Errorf("look for jobs to recover: %w", err)
	}
	for _, id := range ids {
		if err := w.recoverJob(ctx, id, &r); err != nil {
			return r, fmt.Errorf("recover job %d: %w", id, err)
		}
	}
	return r, nil
}

func (w *Worker) recoverJob(ctx context.Context, id uint64, r *Recovery) error {
	job, err := ledger.Get(ctx, w.cfg.DB, id)
	if err != nil {
		return err
	}
	submit, err := w.findSubmit(ctx, job)
	if err != nil {
		return err
	}
	optParams := w.cfg.Escrow.OptParams(ctx, id, submit)
	if optParams == nil {
		r.Unread = append(r.Unread, id)
		return nil
	}
	pointer, _ := manifest.ParsePointer(optParams) // a bad one has no URL
	if pointer.URL != w.cfg.ManifestURL(id) {
		return nil
	}
	list, stored := &r.Lost, any(nil)
	if crypto.Keccak256Hash(pointer.Manifest) == job.Deliverable {
		list, stored = &r.Recovered, pointer.Manifest
	}
	*list = append(*list, id)
	return postgres.InTx(ctx, w.cfg.DB, func(tx *sqlx.Tx) error {
		if err := ledger.Promise(ctx, tx, id, job.Deliverable); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, `
			INSERT INTO deliveries (job_id, stage, manifest) VALUES ($1, 'ended', $2)
			ON CONFLICT (job_id) DO UPDATE SET id = DEFAULT, stage = 'ended', reason = '', missed = false, manifest = $2, updated_at = now()`, id, stored)
		if err != nil {
			return err
		}
		return ledger.Announce(ctx, tx, id)
	})
}

// findSubmit returns a job's submit transaction, or zero. If the timeline lacks it, the job's
// time of submission narrows the search to a few blocks, which nodes answer for however old.
func (w *Worker) findSubmit(ctx context.Context, job ledger.Job) (common.Hash, error) {
	for _, step := range job.Timeline {
		if step.Name == string(escrow.Submitted) && step.Tx != (common.Hash{}) {
			return step.Tx, nil
		}
	}
	head, err := w.cfg.Chain.BlockNumber(ctx)
	if err != nil {
		return common.Hash{}, err
	}
	first, err := w.firstBlockFrom(ctx, job.SubmittedAt, head)
	if err != nil {
		return common.Hash{}, err
	}
	for number := first; number <= head; number++ {
		if block, err := w.cfg.Chain.BlockAt(ctx, number); err != nil || block.Time != job.SubmittedAt {
			return common.Hash{}, err
		}
		sightings, _ := w.cfg.Escrow.Sightings(ctx, number, number)
		for _, s := range sightings {
			if s.Job == job.ID && s.Step == string(escrow.Submitted) {
				return s.Tx, nil
			}
		}
	}
	return common.Hash{}, nil
}

// firstBlockFrom returns the first block, up to head, that is not before a time.
// It steps back from the head before it bisects, as a node may have dropped old blocks.
func (w *Worker) firstBlockFrom(ctx context.Context, time, head uint64) (uint64, error) {
	low, high := uint64(0), head
	for step := uint64(64); low < high; step *= 2 {
		probe := max((low+high)/2, high-min(high, step))
		block, err := w.cfg.Chain.BlockAt(ctx, probe)
		switch {
		case err != nil:
			return 0, err
		case block.Time < time:
			low = probe + 1
		default:
			high = probe
		}
	}
	return low, nil
}
