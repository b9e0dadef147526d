package relay

import (
	"context"
	"crypto/aes"
	"crypto/cipher"
	"crypto/ecdsa"
	"database/sql"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/jmoiron/sqlx"
)

// A Keyring holds session keys, encrypted at rest. Private keys go in, and only
// [Intents] can use them.
type Keyring struct {
	db   *sqlx.DB
	aead cipher.AEAD
}

// OpenKeyring fails if the stored keys were encrypted under another secret.
func OpenKeyring(ctx context.Context, db *sqlx.DB, secret [32]byte) (*Keyring, error) {
	block, err := aes.NewCipher(secret[:])
	if err != nil {
		return nil, err
	}
	aead, err := cipher.NewGCMWithRandomNonce(block)
	if err != nil {
		return nil, err
	}
	k := &Keyring{db, aead}

	var sample common.Address
	switch err := db.GetContext(ctx, &sample, `SELECT address FROM session_keys LIMIT 1`); {
	case errors.Is(err, sql.ErrNoRows):
		return k, nil
	case err != nil:
		return nil, fmt.Errorf("load a session key: %w", err)
	}
	if _, err := k.private(ctx, sample); err != nil {
		return nil, err
	}
	return k, nil
}

// Add stores a key, if it is new, and returns its address.
func (k *Keyring) Add(ctx context.Context, tx sqlx.ExecerContext, key *ecdsa.PrivateKey) (common.Address, error) {
	address := crypto.PubkeyToAddress(key.PublicKey)
	_, err := tx.ExecContext(ctx, `INSERT INTO session_keys (address, public, sealed) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`,
		address, crypto.FromECDSAPub(&key.PublicKey), k.aead.Seal(nil, nil, crypto.FromECDSA(key), address[:]))
	if err != nil {
		return common.Address{}, fmt.Errorf("store session key %s: %w", address, err)
	}
	return address, nil
}

// Public returns a key's 65-byte public half.
func (k *Keyring) Public(ctx context.Context, address common.Address) ([]byte, error) {
	var public []byte
	if err := k.db.GetContext(ctx, &public, `SELECT public FROM session_keys WHERE address = $1`, address); err != nil {
		return nil, fmt.Errorf("load session key %s: %w", address, err)
	}
	return public, nil
}

func (k *Keyring) private(ctx context.Context, address common.Address) (*ecdsa.PrivateKey, error) {
	var sealed []byte
	if err := k.db.GetContext(ctx, &sealed, `SELECT sealed FROM session_keys WHERE address = $1`, address); err != nil {
		return nil, fmt.Errorf("load session key %s: %w", address, err)
	}
	plain, err := k.aead.Open(nil, nil, sealed, address[:])
	if err != nil {
		return nil, fmt.Errorf("the encryption key does not open session key %s: use the one that this database was made with", address)
	}
	return crypto.ToECDSA(plain)
}
