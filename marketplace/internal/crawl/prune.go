package crawl

import (
	"context"
	"errors"

	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/internal/postgres"
)

// Prune drops the probes of over 30 days ago that no target points to, and the
// hosts and the copies of robots.txt that have not been needed for a week.
func Prune(ctx context.Context, db *sqlx.DB) error {
	const weekAgo = `now() - interval '7 days'`
	return errors.Join(
		postgres.Prune(ctx, db, "probes", `at < now() - interval '30 days' AND NOT EXISTS (
			SELECT FROM crawl_targets t WHERE t.id = probes.target_id AND probes.id IN (t.latest, t.conclusive, t.succeeded))`),
		postgres.Prune(ctx, db, "crawl_hosts", `free_at < `+weekAgo),
		postgres.Prune(ctx, db, "crawl_robots", `expires_at < `+weekAgo),
	)
}
