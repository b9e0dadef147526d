package sponsor

import (
	"context"

	"github.com/hirehall/hirehall/internal/postgres"
)

// Prune drops finished hires after 30 days, which is how long an idempotency key holds.
func (s *Sponsor) Prune(ctx context.Context) error {
	return postgres.Prune(ctx, s.desk.DB, "sponsored_hires", `state IN ('funded', 'failed') AND created_at < now() - interval '30 days'`)
}
