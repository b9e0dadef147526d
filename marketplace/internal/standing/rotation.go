package standing

import (
	"context"
	"fmt"

	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/marketplace/internal/judge"
)

// A round judges all of a chain's agents in the order of their ids, spread over [judge.Rotation].
// It takes in what nobody marks: new feedback, new owners, the catalogues, and the passing of time.
type round struct {
	Begun  bool   `db:"begun"`
	Agents uint64 `db:"agents"`
	Next   uint64 `db:"next_agent"`
	// Elapsed is the share of its time that has passed.
	Elapsed float64 `db:"elapsed"`
}

func readRound(ctx context.Context, q sqlx.QueryerContext, chainID uint64) (r round, err error) {
	err = sqlx.GetContext(ctx, q, &r, `
		SELECT began_at IS NOT NULL AS begun, coalesce((SELECT agents FROM published_census($1)), 0) AS agents, coalesce(next_agent, 0) AS next_agent,
			coalesce(extract(epoch FROM clock_timestamp() - began_at) / $2, 0) AS elapsed
		FROM (SELECT) AS one LEFT JOIN standings_rotation ON chain_id = $1`, chainID, judge.Rotation.Seconds())
	return r, err
}

// due reports whether the round is a whole batch behind its time, or its time is up.
func (r round) due(batch int) bool {
	return r.Elapsed >= 1 || r.Elapsed*float64(r.Agents) >= float64(r.Next+uint64(batch))
}

// rotate carries the round on as far as is due. With whole, it starts one and ends it.
func (b *Bench) rotate(ctx context.Context, chainID uint64, whole bool) error {
	r, err := readRound(ctx, b.cfg.DB, chainID)
	if err == nil && (whole || !r.Begun) {
		err = b.sit(ctx, func(tx *sqlx.Tx) error {
			_, err := tx.ExecContext(ctx, `
				INSERT INTO standings_rotation (chain_id, began_at) VALUES ($1, clock_timestamp())
				ON CONFLICT (chain_id) DO UPDATE SET began_at = excluded.began_at, next_agent = 0 WHERE $2`, chainID, whole)
			return err
		})
	}
	for more := whole || r.due(b.batch); more && err == nil; {
		err = b.sit(ctx, func(tx *sqlx.Tx) (err error) {
			more, err = b.advance(ctx, tx, chainID, whole)
			return err
		})
	}
	if err != nil {
		return fmt.Errorf("judge the agents of chain %d in rotation: %w", chainID, err)
	}
	return nil
}

// advance judges the round's next batch, and reports whether there may be more to do.
func (b *Bench) advance(ctx context.Context, tx *sqlx.Tx, chainID uint64, whole bool) (more bool, err error) {
	r, err := readRound(ctx, tx, chainID)
	if err != nil || !whole && !r.due(b.batch) {
		return false, err
	}
	var agents []uint64
	for ; r.Next < r.Agents && len(agents) < b.batch; r.Next++ {
		agents = append(agents, r.Next)
	}
	if err := b.judgeAgents(ctx, tx, chainID, agents); err != nil {
		return false, err
	}
	if r.Next < r.Agents {
		_, err = tx.ExecContext(ctx, `UPDATE standings_rotation SET next_agent = $2 WHERE chain_id = $1`, chainID, r.Next)
		return true, err
	}
	_, err = tx.ExecContext(ctx, `
		UPDATE standings_rotation SET judged_since = began_at, began_at = clock_timestamp(), next_agent = 0 WHERE chain_id = $1`, chainID)
	return false, err
}
