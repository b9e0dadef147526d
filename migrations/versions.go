package migrations

import (
	"context"
	"fmt"

	"github.com/jmoiron/sqlx"
)

// Versions returns a database's schema version, which is 0 if it is empty, and
// the one that [Apply] would bring it to. It writes nothing.
func Versions(ctx context.Context, db *sqlx.DB) (current, latest int64, err error) {
	var migrated bool
	if err = db.GetContext(ctx, &migrated, `SELECT to_regclass('goose_db_version') IS NOT NULL`); err == nil && migrated {
		err = db.GetContext(ctx, &current, `SELECT coalesce(max(version_id), 0) FROM goose_db_version`)
	}
	if err != nil {
		return 0, 0, fmt.Errorf("read the schema's version: %w", err)
	}
	return current, Latest(), nil
}
