package agents

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/agents/manifest"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/keeper/ledger"
)

// maxContent bounds an agent's answer, in bytes.
const maxContent = 1 << 20

// neverDelivered goes before the last thing that went wrong with a job whose time has run out.
const neverDelivered = "it was not delivered in time: "

// deliver makes one try at a delivery. A limited one waits its turn among its provider's.
func (w *Worker) deliver(ctx context.Context, id int64, limited bool) error {
	var d delivery
	err := w.cfg.DB.GetContext(ctx, &d, selectDeliveries+`id = $1 AND stage IN ('queued', 'working')`, id)
	if errors.Is(err, sql.ErrNoRows) {
		return nil
	} else if err != nil {
		return err
	}

	err = w.work(ctx, &d, limited)
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		return w.refuse(ctx, &d, refusal)
	}
	if err != nil && !errors.Is(err, errOvertaken) && !errors.Is(err, errBusy) {
		w.cfg.Log.Warn("a try at a job failed, and will be repeated", "job", d.Job, "err", err)
		reason := "the last try failed"
		if setback, ok := errors.AsType[*Setback](err); ok {
			reason = setback.Reason
		}
		if moveErr := w.move(ctx, &d, Queued, reason); errors.Is(moveErr, errOvertaken) {
			return moveErr
		}
	}
	return err
}

// fairTime is how many seconds a job must have left us for running out of time to be our fault.
const fairTime = 300

// refuse notes whether the fault is ours, for the track record.
func (w *Worker) refuse(ctx context.Context, d *delivery, refusal *Refusal) error {
	w.cfg.Log.Info("refused a job", "job", d.Job, "reason", refusal)
	job, err := ledger.Get(ctx, w.cfg.DB, d.Job)
	if err != nil {
		return err
	}
	missed := refusal.late && job.Timeline[len(job.Timeline)-1].At+fairTime <= submitBy(job.Job)
	reason := refusal.Reason
	if missed && d.Reason != "" {
		reason = neverDelivered + d.Reason
	}
	return postgres.InTx(ctx, w.cfg.DB, func(tx *sqlx.Tx) error {
		return update(ctx, tx, d, `stage = 'refused', reason = $3, missed = $4`, fault.Storable(reason), missed)
	})
}

func (w *Worker) work(ctx context.Context, d *delivery, limited bool) error {
	mirrored, err := ledger.Get(ctx, w.cfg.DB, d.Job)
	if err != nil {
		return err
	}
	if limited {
		release, ok := w.calls.Take(mirrored.Listing, providerAtOnce)
		if !ok {
			return errBusy
		}
		defer release()
	}
	at, err := w.cfg.Chain.Latest(ctx)
	if err != nil {
		return err
	}
	jobs, err := w.cfg.Escrow.Jobs(ctx, at.Number, d.Job)
	if err != nil {
		return err
	}
	// If the ledger is the one behind, it will end this delivery or queue it anew.
	job, exists := jobs[d.Job]
	if !exists || !job.Equal(mirrored.Job) {
		return fmt.Errorf("block %d does not show the job as the ledger has it", at.Number)
	}
	offer, task, err := w.admit(ctx, job, mirrored.CreatedAfter, at.Time)
	if err != nil {
		return err
	}

	if d.HasManifest {
		return w.resume(ctx, d, job, offer)
	}
	if err := w.move(ctx, d, Working, d.Reason); err != nil {
		return err
	}
	result, err := w.produce(ctx, job, offer, task)
	if _, ok := errors.AsType[*Setback](err); ok && offer.Mode == Endpoint {
		err = errors.Join(err, w.cfg.OnSetback(ctx, offer.Ref()))
	}
	if err != nil {
		return fmt.Errorf("run agent %s: %w", offer.Ref(), err)
	}
	return w.finish(ctx, d, offer.Ref(), result)
}

// resume goes on, after a reorg, with the manifest that the job already has. An
// intent with its hash may be in flight, so it can never be given another.
func (w *Worker) resume(ctx context.Context, d *delivery, job escrow.Job, offer Offer) error {
	stored, err := storedManifest(ctx, w.cfg.DB, job.ID)
	if err != nil {
		return err
	}
	m, err := manifest.Parse(stored)
	if err != nil {
		return err
	}
	if m.Contracts.Policy != job.Policy || fmt.Sprintf("%v:%v", m.Metadata["agent_chain_id"], m.Metadata["agent_id"]) != offer.Ref() {
		return Refuse("a reorg changed the job's policy or provider after the work was done")
	}
	return w.finish(ctx, d, offer.Ref(), stored)
}

// produce runs the agent, and returns the manifest's canonical bytes.
func (w *Worker) produce(ctx context.Context, job escrow.Job, offer Offer, task Task) ([]byte, error) {
	task.Job = Job{ID: job.ID, ChainID: w.cfg.Escrow.ChainID, Deadline: time.Unix(int64(submitBy(job)), 0).UTC()}
	content, err := offer.Agent.Run(ctx, task)
	if err != nil {
		return nil, err
	}
	if len(content) > maxContent || !json.Valid(content) {
		return nil, fmt.Errorf("its answer is not JSON of at most %d bytes", maxContent)
	}
	metadata := map[string]any{"agent_id": offer.AgentID, "agent_chain_id": offer.ChainID, "target": task.Target}
	if offer.Mode == Builtin {
		metadata["settings"] = w.cfg.Settings
	}
	return manifest.Manifest{
		JobID: job.ID, ChainID: w.cfg.Escrow.ChainID,
		Contracts: manifest.Contracts{Commerce: w.cfg.Escrow.Commerce, Router: w.cfg.Escrow.Router, Policy: job.Policy},
		Content:   string(content), ContentType: "application/json",
		Metadata: metadata,
	}.Encode()
}
