// Package keeper ends the jobs that are due: it settles deliveries whose
// dispute window has closed or whose dispute was upheld, and refunds jobs that
// expired undelivered. Anyone may send these calls; the keeper sees that someone does.
package keeper

import (
	"context"
	"crypto/ecdsa"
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
	// Relay carries Intents, and so takes the fees that repay settlements.
	Relay   *relay.Sender
	Intents *relay.Intents
	// Sponsor, if not nil, is the key of an account that settles where Sender cannot.
	Sponsor *ecdsa.PrivateKey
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
	tried, err := k.tried(ctx, due)
	if err != nil {
		return err
	}
	due = slices.DeleteFunc(due, func(job ledger.Job) bool { return !tried[job.ID].clear(at) })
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
		if err := k.end(ctx, at, job, tried[job.ID]); err != nil {
			errs = append(errs, fmt.Errorf("%s: %w", k.label(job), err))
			if errors.Is(err, chain.ErrUnavailable) {
				break
			}
		}
	}
	return errors.Join(errs...)
}

// tries are the last transactions that were sent to end a job, by either way.
type tries struct{ direct, detour relay.Outcome }

func (t tries) clear(at chain.Block) bool { return t.direct.Clear(at) && t.detour.Clear(at) }

func (k *Keeper) tried(ctx context.Context, jobs []ledger.Job) (map[uint64]tries, error) {
	labels, detourLabels := make([]string, len(jobs)), make([]string, len(jobs))
	for i, job := range jobs {
		labels[i], detourLabels[i] = k.label(job), detourLabel(job)
	}
	direct, err := k.cfg.Sender.Outcomes(ctx, labels...)
	if err != nil {
		return nil, err
	}
	detours, err := k.cfg.Intents.Outcomes(ctx, detourLabels...)
	tried := make(map[uint64]tries, len(jobs))
	for i, job := range jobs {
		tried[job.ID] = tries{direct[labels[i]], detours[detourLabels[i]]}
	}
	return tried, err
}

func (k *Keeper) end(ctx context.Context, at chain.Block, job ledger.Job, tried tries) (err error) {
	// Once a settle has been mined and failed, the two ways take turns.
	if k.hasDetour(job) && tried.direct.Err != nil && tried.detour.Tries < tried.direct.Tries {
		if err = k.detour(ctx, at, job, tried.direct.Err); err == nil || errors.Is(err, chain.ErrUnavailable) {
			return err
		}
		k.cfg.Log.Warn("the sponsor's account cannot settle, so the keeper's tries again", "job", job.ID, "err", err)
	}
	msg := k.call(job).Msg(k.cfg.Sender.Address())
	msg.Gas, err = k.cfg.Chain.EstimateGas(ctx, msg)
	switch revert, reverted := errors.AsType[*chain.Revert](err); {
	case reverted && slices.Contains(lostRace, revert.Name):
		k.cfg.Log.Debug("job is not ours to end just now", "job", job.ID, "err", err)
		return nil
	case err != nil && k.hasDetour(job) && !errors.Is(err, chain.ErrUnavailable):
		return k.detour(ctx, at, job, err)
	case err != nil:
		return err
	}
	if allowed, err := k.mayEnd(ctx, job, at.Time); err != nil || !allowed {
		return err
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
