package census

import (
	"context"

	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/internal/postgres"
)

// Prune thins every chain's history: after a week only each day's last census stays, for ten years.
// The newest always does.
func Prune(ctx context.Context, db *sqlx.DB) error {
	return postgres.Prune(ctx, db, "censuses", `
		id IN (
			SELECT id FROM (
				SELECT id, published_at, lead(published_at) OVER (PARTITION BY chain_id ORDER BY id) AS next FROM censuses WHERE published_at IS NOT NULL
			) AS history
			WHERE next < now() - interval '10 years'
				OR next < now() - interval '7 days' AND date_trunc('day', next, 'UTC') = date_trunc('day', published_at, 'UTC'))`)
}
