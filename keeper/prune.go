package keeper

import (
	"context"

	"github.com/hirehall/hirehall/internal/postgres"
)

// Prune drops the courtesies of days that are long over.
func (k *Keeper) Prune(ctx context.Context) error {
	return postgres.Prune(ctx, k.cfg.DB, "keeper_courtesies", `day < (SELECT block_time / $1 - 7 FROM ledger_cursor)`, secondsADay)
}
