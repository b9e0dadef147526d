package keeper

import (
	"context"
	"fmt"

	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/keeper/ledger"
)

const (
	secondsADay = 24 * 60 * 60
	// courtesiesAtOnce bounds what strangers' jobs can add to one sweep.
	courtesiesAtOnce = 25
)

// courtesies returns due jobs that we did not deliver, of listings with allowance left today.
func (k *Keeper) courtesies(ctx context.Context, now uint64) ([]ledger.Job, error) {
	if k.cfg.DailyAllowance == 0 {
		return nil, nil
	}
	var spent []string
	err := k.cfg.DB.SelectContext(ctx, &spent,
		`SELECT listing FROM keeper_courtesies WHERE day = $1 GROUP BY listing HAVING count(*) >= $2`, now/secondsADay, k.cfg.DailyAllowance)
	if err != nil {
		return nil, fmt.Errorf("load the keeper's allowances: %w", err)
	}
	return ledger.OthersDue(ctx, k.cfg.DB, now, k.cfg.Dust, spent, courtesiesAtOnce)
}

// mayEnd counts a job that we did not deliver against its listing's day, once, if there is room.
func (k *Keeper) mayEnd(ctx context.Context, job ledger.Job, now uint64) (allowed bool, err error) {
	if job.Ours() {
		return true, nil
	}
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

// Prune drops the courtesies of days that are over a week past.
func (k *Keeper) Prune(ctx context.Context) error {
	position, err := ledger.Where(ctx, k.cfg.DB)
	if err != nil {
		return err
	}
	return postgres.Prune(ctx, k.cfg.DB, "keeper_courtesies", `day + 7 < $1`, position.BlockTime/secondsADay)
}
