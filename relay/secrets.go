package relay

import (
	"context"
	"crypto/rand"
	"fmt"

	"github.com/jmoiron/sqlx"
)

// AddSecret stores a secret that is not a key, such as a webhook's, and returns its id.
func (k *Keyring) AddSecret(ctx context.Context, tx sqlx.ExecerContext, secret string) (id string, err error) {
	id = rand.Text()
	if _, err := tx.ExecContext(ctx, `INSERT INTO secrets (id, sealed) VALUES ($1, $2)`, id, k.aead.Seal(nil, nil, []byte(secret), []byte(id))); err != nil {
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
	plain, err := k.aead.Open(nil, nil, sealed, []byte(id))
	if err != nil {
		return "", fmt.Errorf("the encryption key does not open secret %s", id)
	}
	return string(plain), nil
}
