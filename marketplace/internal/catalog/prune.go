package catalog

import (
	"context"
	"errors"
	"fmt"

	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/internal/postgres"
)

const yearAgo = `now() - interval '365 days'`

// Prune drops the resources that were delisted over a year ago, the representatives whose
// terms ended then, and the changes of that age but each resource's last.
func Prune(ctx context.Context, db *sqlx.DB) error {
	// In a turn, so that no resource goes just as a read lists it again.
	err := inTurn(ctx, db, func(t turn) error {
		_, err := t.tx.ExecContext(ctx, `
			WITH gone AS (DELETE FROM bazaar_resources WHERE delisted_at < `+yearAgo+` RETURNING id),
			offers AS (DELETE FROM bazaar_offers WHERE resource_id = ANY (ARRAY (TABLE gone)))
			DELETE FROM bazaar_changes WHERE resource_id = ANY (ARRAY (TABLE gone))`)
		return err
	})
	if err != nil {
		return fmt.Errorf("prune the delisted resources: %w", err)
	}
	return errors.Join(
		postgres.Prune(ctx, db, "bazaar_changes", `at < `+yearAgo+` AND EXISTS (
			SELECT FROM bazaar_changes later WHERE later.resource_id = bazaar_changes.resource_id AND later.id > bazaar_changes.id)`),
		postgres.Prune(ctx, db, "bazaar_representatives", `until < `+yearAgo),
	)
}
