package keeper

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/keeper/ledger"
)

// A detour is a settle sent as an intent of the sponsor's account. The contracts' source lets anyone
// settle, but on BNB testnet a plain account's settle has been reported to revert where an intent's lands.

func (k *Keeper) hasDetour(job ledger.Job) bool {
	return k.cfg.Sponsor != nil && job.Status == escrow.Submitted
}

func detourLabel(job ledger.Job) string { return fmt.Sprintf("settle %d as an intent", job.ID) }

// detour spends nothing unless the intent's trial run succeeds.
func (k *Keeper) detour(ctx context.Context, at chain.Block, job ledger.Job, cause error) error {
	if allowed, err := k.mayEnd(ctx, job, at.Time); err != nil || !allowed {
		return err
	}
	call := k.call(job)
	intent, err := k.cfg.Intents.Own(ctx, at, k.cfg.Sponsor, detourLabel(job), account.JobSequence(job.ID), call.Gas)
	if err != nil {
		return err
	}
	intent.Calls = []account.Call{{To: call.To, Data: call.Data}}
	err = k.cfg.Intents.Send(ctx, at, intent)
	if failure, ok := errors.AsType[*account.Failure](err); ok && slices.Contains(lostRace, failure.Name) {
		return nil
	} else if err != nil {
		return fmt.Errorf("%w; and from the sponsor's account: %w", cause, err)
	}
	k.cfg.Log.Warn("settling from the sponsor's account, as the keeper's own settle failed", "job", job.ID, "err", cause)
	return nil
}
