package listings

import (
	"context"
	"fmt"

	"github.com/hirehall/hirehall/internal/postgres"
)

// Prune drops the versions that ended over a week ago and that no job can use, and then their secrets.
// The last of those with one account and key stays: it is how that account's jobs are known as the listing's.
func (s *Store) Prune(ctx context.Context) error {
	// Any job that the ledger lacks is younger than whole_time. A day is more than a quote's grace.
	err := postgres.Prune(ctx, s.cfg.DB, "listing_versions", `
		id IN (
			SELECT id FROM `+versions+`
			WHERE valid_until < (SELECT whole_time - 7 * 86400 FROM ledger_cursor)
				AND EXISTS (
					SELECT FROM listing_versions later WHERE later.session_key = v.session_key AND later.id > v.id AND (
						v.mode = 'endpoint' AND NOT granted
						OR (later.chain_id, later.agent_id, later.slug, later.provider, later.mode, later.listed, later.paused, later.hidden)
							= (v.chain_id, v.agent_id, v.slug, v.provider, v.mode, v.listed, v.paused, v.hidden)))
				AND NOT EXISTS (
					SELECT FROM jobs, ledger_cursor
					WHERE status IN ('open', 'funded', 'submitted') AND expired_at > whole_time AND created_after < valid_until + 86400
						AND (jobs.provider = v.provider OR listing = v.chain_id || ':' || v.agent_id)))`)
	if err != nil {
		return err
	}
	// A secret is stored in the same transaction as its first version.
	var unused []string
	if err := s.cfg.DB.SelectContext(ctx, &unused, `SELECT id FROM secrets s WHERE NOT EXISTS (SELECT FROM listing_versions WHERE secret = s.id)`); err != nil {
		return fmt.Errorf("look for unused secrets: %w", err)
	}
	return s.cfg.Keys.DropSecrets(ctx, unused)
}
