// Package keeper ends the jobs that are due: it settles deliveries whose
// dispute window has closed or whose dispute was upheld, and refunds jobs that
// expired undelivered. Anyone may send these calls; the keeper sees that someone does.
package keeper

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/big"
	"slices"

	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/keeper/ledger"
	"github.com/hirehall/hirehall/relay"
)

// Config sets up a [Keeper].
type Config struct {
	DB     *sqlx.DB
	Chain  *chain.Client
	Escrow *escrow.Escrow
	// Sender has an account of the keeper's own, so that no queue of submits delays a payout.
	Sender *relay.Sender
	// A job that we delivered is always settled. Any other job of a listing is
	// ended as a courtesy, which nobody repays: only if its budget is above
	// Dust, and for at most DailyAllowance jobs of that listing a day.
	Dust           *big.Int
	DailyAllowance int
	Log            *slog.Logger
}

// A Keeper settles and refunds.
type Keeper struct {
	cfg Config
}

// New returns a keeper. Its [Keeper.Sweep] must be called as blocks come.
func New(cfg Config) *Keeper { return &Keeper{cfg} }

// Sweep sends a transaction for each due job that has none in flight. Our own
// deliveries go first, earliest expiry first, since from its expiry anyone can
// refund even a delivered job.
func (k *Keeper) Sweep(ctx context.Context) error {
	position, err := ledger.Where(ctx, k.cfg.DB)
	if err != nil {
		return err
	}
	ours, err := ledger.OursDue(ctx, k.cfg.DB, position.BlockTime)
	if err != nil {
		return err
	}
	oursErr := k.endAll(ctx, ours)
	others, err := k.courtesies(ctx, position.BlockTime)
	return errors.Join(oursErr, err, k.endAll(ctx, others))
}

// endAll tries every job, so one that keeps failing delays no other.
func (k *Keeper) endAll(ctx context.Context, due []ledger.Job) error {
	if len(due) == 0 {
		return nil
	}
	at, err := k.cfg.Chain.Latest(ctx)
	if err != nil {
		return err
	}
	if due, err = k.unattended(ctx, at, due); err != nil {
		return err
	}
	ids := make([]uint64, len(due))
	for i, job := range due {
		ids[i] = job.ID
	}
	current, err := k.cfg.Escrow.Jobs(ctx, at.Number, ids...)
	if err != nil {
		return err
	}
	var errs []error
	for _, job := range due {
		if now := current[job.ID]; now.Status != job.Status || !now.Due(at.Time) {
			continue // someone else was first, and the ledger is about to see it
		}
		if err := k.end(ctx, at, job); err != nil {
			errs = append(errs, fmt.Errorf("%s: %w", k.label(job), err))
			if errors.Is(err, chain.ErrUnavailable) {
				break
			}
		}
	}
	return errors.Join(errs...)
}

// unattended drops the jobs that already have a transaction on its way.
func (k *Keeper) unattended(ctx context.Context, at chain.Block, jobs []ledger.Job) ([]ledger.Job, error) {
	labels := make([]string, len(jobs))
	for i, job := range jobs {
		labels[i] = k.label(job)
	}
	outcomes, err := k.cfg.Sender.Outcomes(ctx, labels...)
	return slices.DeleteFunc(jobs, func(job ledger.Job) bool { return !outcomes[k.label(job)].Clear(at) }), err
}

func (k *Keeper) end(ctx context.Context, at chain.Block, job ledger.Job) (err error) {
	msg := k.call(job).Msg(k.cfg.Sender.Address())
	if msg.Gas, err = k.cfg.Chain.EstimateGas(ctx, msg); err != nil {
		if revert, ok := errors.AsType[*chain.Revert](err); ok && slices.Contains(lostRace, revert.Name) {
			k.cfg.Log.Debug("job is not ours to end just now", "job", job.ID, "err", err)
			return nil
		}
		return err
	}
	if !job.Ours() {
		if allowed, err := k.spendAllowance(ctx, job, at.Time); err != nil || !allowed {
			return err
		}
	}
	if err := k.cfg.Sender.Send(ctx, at, k.label(job), msg); err != nil {
		return err
	}
	k.cfg.Log.Info("ending a job", "job", job.ID, "call", k.call(job).Name)
	return nil
}

// lostRace are the reverts of a job that has just ended, or that a node one block behind finds not yet due.
var lostRace = []string{"PolicyNotSet", "WrongStatus", "NotDecided"}

// call never refunds a delivered job, even past its expiry.
func (k *Keeper) call(job ledger.Job) escrow.Call {
	if job.Status == escrow.Submitted {
		return k.cfg.Escrow.Settle(job.Job)
	}
	return k.cfg.Escrow.ClaimRefund(job.Job)
}

func (k *Keeper) label(job ledger.Job) string {
	return fmt.Sprintf("%s %d", k.call(job).Name, job.ID)
}
