package agents

import (
	"bytes"
	"context"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/agents/manifest"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/keeper/ledger"
)

// A Recovery lists jobs by what [Worker.Recover] made of them.
type Recovery struct {
	// Recovered have their manifests again. Those of Lost were too large to go on chain.
	Recovered, Lost []uint64
	// Unread are those whose submit no node gave, and which may be others'.
	Unread []uint64
}

// Recover takes back the jobs that the relay's address submitted with this server's URL, but that the
// database does not know as ours, as after a restore. The keeper then always settles them.
func (w *Worker) Recover(ctx context.Context, relay common.Address) (r Recovery, err error) {
	ids, err := w.recoverable(ctx)
	if err != nil {
		return r, fmt.Errorf("look for jobs to recover: %w", err)
	}
	for _, id := range ids {
		if err := w.recoverJob(ctx, id, relay, &r); err != nil {
			return r, fmt.Errorf("recover job %d: %w", id, err)
		}
	}
	return r, nil
}

// recoverable returns the submitted jobs that could be ours. A listing may be newer than the backup, so
// that includes jobs of none, unless the provider is a plain account: we cannot submit for one, and
// finding a submit takes too many calls to do it for all of a chain's jobs.
func (w *Worker) recoverable(ctx context.Context) (ids []uint64, err error) {
	var jobs []struct {
		ID       uint64
		Provider common.Address
		Listed   bool
	}
	err = w.cfg.DB.SelectContext(ctx, &jobs, `
		SELECT id, provider, listing IS NOT NULL AS listed FROM jobs
		WHERE submitted_at > 0 AND promised IS DISTINCT FROM deliverable AND evaluator = $1 AND hook = $1 AND NOT bulky
			AND NOT EXISTS (SELECT FROM seller_results WHERE job_id = id) ORDER BY id`, w.cfg.Escrow.Router)
	if err != nil {
		return nil, err
	}
	head, err := w.cfg.Chain.BlockNumber(ctx)
	if err != nil {
		return nil, err
	}
	b, code := w.cfg.Chain.Batch(head), map[common.Address]*chain.Result[[]byte]{}
	for _, job := range jobs {
		if !job.Listed && code[job.Provider] == nil {
			code[job.Provider] = b.Code(job.Provider)
		}
	}
	if err := b.Run(ctx); err != nil {
		return nil, err
	}
	for _, job := range jobs {
		if job.Listed || len(code[job.Provider].Value) > 0 {
			ids = append(ids, job.ID)
		}
	}
	return ids, nil
}

func (w *Worker) recoverJob(ctx context.Context, id uint64, relay common.Address, r *Recovery) error {
	job, err := ledger.Get(ctx, w.cfg.DB, id)
	if err != nil {
		return err
	}
	pointer, ours, err := w.readSubmit(ctx, job, relay)
	if err != nil {
		w.cfg.Log.Warn("could not read a job's submit", "job", id, "err", err)
		r.Unread = append(r.Unread, id)
		return ctx.Err()
	}
	if !ours {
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

var errNoSubmit = errors.New("no node gave it")

// readSubmit returns what came with a job's submit, and whether we sent that.
func (w *Worker) readSubmit(ctx context.Context, job ledger.Job, relay common.Address) (pointer manifest.Pointer, ours bool, err error) {
	submit, err := w.findSubmit(ctx, job)
	if err != nil {
		return pointer, false, err
	}
	var tx *struct {
		From  common.Address
		Input hexutil.Bytes
	}
	switch err := w.cfg.Chain.Request(ctx, &tx, "eth_getTransactionByHash", submit); {
	case err != nil:
		return pointer, false, err
	case tx == nil:
		return pointer, false, errNoSubmit
	case tx.From != relay:
		return pointer, false, nil
	}
	optParams := w.cfg.Escrow.OptParams(ctx, job.ID, submit)
	if optParams == nil {
		return pointer, false, errNoSubmit
	}
	pointer, _ = manifest.ParsePointer(optParams) // a bad one has no URL
	// A stranger's contract that the relay pays can submit within that transaction, but cannot write its input.
	return pointer, pointer.URL == w.cfg.ManifestURL(job.ID) && bytes.Contains(tx.Input, optParams), nil
}

// findSubmit returns a job's submit transaction. If the timeline lacks it, the job's
// time of submission narrows the search to a few blocks, which nodes answer for however old.
func (w *Worker) findSubmit(ctx context.Context, job ledger.Job) (common.Hash, error) {
	if tx := job.SubmitTx(); tx != (common.Hash{}) {
		return tx, nil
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
		if block, err := w.cfg.Chain.BlockAt(ctx, number); err != nil {
			return common.Hash{}, err
		} else if block.Time != job.SubmittedAt {
			break
		}
		sightings, _ := w.cfg.Escrow.Sightings(ctx, number, number)
		for _, s := range sightings {
			if s.Job == job.ID && s.Step == string(escrow.Submitted) {
				return s.Tx, nil
			}
		}
	}
	return common.Hash{}, errNoSubmit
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
