package keeper

import (
	"context"
	"fmt"

	"github.com/hirehall/hirehall/keeper/ledger"
)

const secondsADay = 24 * 60 * 60

// spentListings returns the listings whose allowance for the day is used up.
func (k *Keeper) spentListings(ctx context.Context, now uint64) ([]string, error) {
	var listings []string
	err := k.cfg.DB.SelectContext(ctx, &listings,
		`SELECT listing FROM keeper_courtesies WHERE day = $1 GROUP BY listing HAVING count(*) >= $2`, now/secondsADay, k.cfg.DailyAllowance)
	if err != nil {
		return nil, fmt.Errorf("load the keeper's allowances: %w", err)
	}
	return listings, nil
}

// spendAllowance counts a job against its listing's day, once, if there is room.
func (k *Keeper) spendAllowance(ctx context.Context, job ledger.Job, now uint64) (allowed bool, err error) {
	result, err := k.cfg.DB.ExecContext(ctx, `
		INSERT INTO keeper_courtesies (job_id, listing, day)
		SELECT $1, $2, $3 WHERE (SELECT count(*) FROM keeper_courtesies WHERE listing = $2 AND day = $3) < $4
		ON CONFLICT (job_id) DO UPDATE SET day = excluded.day`,
		job.ID, job.Listing, now/secondsADay, k.cfg.DailyAllowance)
	if err != nil {
		return false, fmt.Errorf("spend the keeper's allowance: %w", err)
	}
	rows, err := result.RowsAffected()
	return rows == 1, err
}
