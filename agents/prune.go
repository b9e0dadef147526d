package agents

import (
	"context"

	"github.com/hirehall/hirehall/internal/postgres"
)

// Prune drops the manifests of jobs that have ended for good without them. Nobody could ever read those.
func (w *Worker) Prune(ctx context.Context) error {
	return postgres.Trim(ctx, w.cfg.DB, "deliveries", `manifest = NULL`, `
		manifest IS NOT NULL AND updated_at < now() - interval '7 days' AND EXISTS (
			SELECT FROM jobs WHERE jobs.id = job_id AND final AND status IN ('completed', 'rejected', 'expired') AND promised <> deliverable)`)
}
