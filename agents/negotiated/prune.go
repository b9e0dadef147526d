package negotiated

import (
	"context"

	"github.com/hirehall/hirehall/internal/postgres"
)

// largeCopiesCap is the bytes that the large results of ended jobs may take in all.
const largeCopiesCap int64 = 4 << 30

// Prune drops copies of over 64 KiB, 30 days after their jobs have ended or, oldest first, once they
// pass their cap. The price of a job does not bound their size, and the URL on chain is the seller's, not ours.
func (c *Collector) Prune(ctx context.Context) error {
	return postgres.Trim(ctx, c.DB, "seller_results", `manifest = NULL, reason = $2`, `
		job_id IN (
			SELECT id FROM (
				SELECT id, changed_at, sum(octet_length(manifest)) OVER (ORDER BY changed_at DESC, id DESC) AS held
				FROM seller_results JOIN jobs ON id = job_id
				WHERE octet_length(manifest) > 65536 AND final AND status IN ('completed', 'rejected', 'expired')
			) AS large, ledger_cursor WHERE held > $1 OR changed_at < block_time - 30 * 86400)`,
		largeCopiesCap, "the result was verified, but a large one is not kept for long after its job ends: ask the seller for it")
}
