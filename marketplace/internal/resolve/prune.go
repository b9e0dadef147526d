package resolve

import (
	"context"
	"fmt"
	"slices"

	"github.com/lib/pq"

	"github.com/hirehall/hirehall/internal/postgres"
)

// Prune forgets what was resolved of chains that are no longer configured, the targets that no agent
// names, and the rechecks that limit nobody any more. It leaves alone the kinds of target that are not its own.
func (r *Resolver) Prune(ctx context.Context) error {
	if err := r.inTurn(ctx, func(t turn) error { return t.forgetOtherChains(ctx) }); err != nil {
		return fmt.Errorf("forget the chains that are no longer configured: %w", err)
	}
	var unnamed []int64
	if err := r.db.SelectContext(ctx, &unnamed, `SELECT id FROM crawl_targets t WHERE `+isUnnamed); err != nil {
		return fmt.Errorf("find the targets that no agent names: %w", err)
	}
	for ids := range slices.Chunk(unnamed, r.batch) {
		if err := r.inTurn(ctx, func(t turn) error { return t.forgetUnnamed(ctx, ids) }); err != nil {
			return fmt.Errorf("forget the targets that no agent names: %w", err)
		}
	}
	return postgres.Prune(ctx, r.db, "registration_rechecks", `at < now() - make_interval(secs => $1)`, RecheckGap.Seconds())
}

// forgetOtherChains drops their cursors too, so that a chain that is configured again is resolved from its start.
func (t turn) forgetOtherChains(ctx context.Context) error {
	_, err := t.tx.ExecContext(ctx, `
		WITH gone AS (DELETE FROM registration_cursors WHERE chain_id <> ALL (coalesce($1::bigint[], '{}')) RETURNING chain_id),
		files AS (DELETE FROM registrations WHERE chain_id IN (TABLE gone)),
		endpoints AS (DELETE FROM registration_endpoints WHERE chain_id IN (TABLE gone))
		DELETE FROM registration_reads WHERE chain_id IN (TABLE gone)`, pq.Array(t.chains()))
	return err
}
