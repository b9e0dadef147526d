package relay

import (
	"context"
	"fmt"

	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/internal/postgres"
)

// A sealedRow is a session key or a secret, as it is stored.
type sealedRow struct {
	IsKey bool `db:"is_key"`
	// Name is the key's address or the secret's id, to which the seal is bound.
	Name   []byte
	Sealed []byte
}

func loadSealed(ctx context.Context, q sqlx.QueryerContext) (rows []sealedRow, err error) {
	err = sqlx.SelectContext(ctx, q, &rows, `
		SELECT true AS is_key, address AS name, sealed FROM session_keys
		UNION ALL SELECT false, convert_to(id, 'UTF8'), sealed FROM secrets`)
	if err != nil {
		return nil, fmt.Errorf("load the session keys and secrets: %w", err)
	}
	return rows, nil
}

// Reseal puts all that is under another encryption key under the current one, in
// one transaction. It returns how many keys and secrets it changed, of how many.
func (k *Keyring) Reseal(ctx context.Context) (changed, total int, err error) {
	err = postgres.InTx(ctx, k.db, func(tx *sqlx.Tx) error {
		if err := postgres.Lock(ctx, tx, "reseal"); err != nil {
			return err
		}
		rows, err := loadSealed(ctx, tx)
		if err != nil {
			return err
		}
		total = len(rows)
		for _, row := range rows {
			plain, current, err := k.open(row)
			if err != nil {
				return err
			}
			if current {
				continue
			}
			update := `UPDATE secrets SET sealed = $2 WHERE id = convert_from($1, 'UTF8')`
			if row.IsKey {
				update = `UPDATE session_keys SET sealed = $2 WHERE address = $1`
			}
			if _, err := tx.ExecContext(ctx, update, row.Name, k.seal(plain, row.Name)); err != nil {
				return fmt.Errorf("reseal: %w", err)
			}
			changed++
		}
		return nil
	})
	if err != nil {
		return 0, 0, err
	}
	return changed, total, nil
}
