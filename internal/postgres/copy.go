package postgres

import (
	"context"
	"fmt"

	"github.com/jmoiron/sqlx"
)

// Copy loads one row for each item into a target such as "table (a, b)".
func Copy[T any](ctx context.Context, tx *sqlx.Tx, target string, items []T, row func(T) []any) error {
	if len(items) == 0 {
		return nil
	}
	stmt, err := tx.PrepareContext(ctx, "COPY "+target+" FROM STDIN")
	if err != nil {
		return fmt.Errorf("copy into %s: %w", target, err)
	}
	defer stmt.Close()
	for _, item := range items {
		if _, err := stmt.ExecContext(ctx, row(item)...); err != nil {
			return fmt.Errorf("copy into %s: %w", target, err)
		}
	}
	if _, err := stmt.ExecContext(ctx); err != nil {
		return fmt.Errorf("copy into %s: %w", target, err)
	}
	return nil
}
