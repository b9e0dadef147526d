package relay

import (
	"context"
	"crypto/rand"
	"fmt"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"github.com/hirehall/hirehall/internal/postgres"
)

// AddSecret stores a secret that is not a key, such as a webhook's, and returns its id.
func (k *Keyring) AddSecret(ctx context.Context, tx sqlx.ExecerContext, secret string) (id string, err error) {
	id = rand.Text()
	if _, err := tx.ExecContext(ctx, `INSERT INTO secrets (id, sealed) VALUES ($1, $2)`, id, k.seal([]byte(secret), []byte(id))); err != nil {
		return "", fmt.Errorf("store a secret: %w", err)
	}
	return id, nil
}

// Secret returns what [Keyring.AddSecret] stored.
func (k *Keyring) Secret(ctx context.Context, id string) (string, error) {
	var sealed []byte
	if err := k.db.GetContext(ctx, &sealed, `SELECT sealed FROM secrets WHERE id = $1`, id); err != nil {
		return "", fmt.Errorf("load secret %s: %w", id, err)
	}
	plain, _, err := k.open(sealedRow{Name: []byte(id), Sealed: sealed})
	return string(plain), err
}

// DropSecrets deletes secrets that nothing refers to any more.
func (k *Keyring) DropSecrets(ctx context.Context, ids []string) error {
	return postgres.Prune(ctx, k.db, "secrets", `id = ANY ($1)`, pq.Array(ids))
}
