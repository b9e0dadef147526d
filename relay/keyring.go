package relay

import (
	"context"
	"crypto/aes"
	"crypto/cipher"
	"crypto/ecdsa"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/jmoiron/sqlx"
)

// A Keyring holds session keys, encrypted at rest. Private keys go in, and only
// [Intents] can use them.
type Keyring struct {
	db *sqlx.DB
	// The first cipher seals, and any of them opens.
	ciphers []cipher.AEAD
}

// OpenKeyring returns a keyring that encrypts under secret. The others only
// decrypt, for the time of a rotation. It fails unless all that is stored opens.
func OpenKeyring(ctx context.Context, db *sqlx.DB, secret [32]byte, others ...[32]byte) (*Keyring, error) {
	k := &Keyring{db: db}
	for _, key := range append([][32]byte{secret}, others...) {
		block, err := aes.NewCipher(key[:])
		if err != nil {
			return nil, err
		}
		aead, err := cipher.NewGCMWithRandomNonce(block)
		if err != nil {
			return nil, err
		}
		k.ciphers = append(k.ciphers, aead)
	}
	rows, err := loadSealed(ctx, db)
	if err != nil {
		return nil, err
	}
	for _, row := range rows {
		if _, _, err := k.open(row); err != nil {
			return nil, err
		}
	}
	return k, nil
}

func (k *Keyring) seal(plain, name []byte) []byte { return k.ciphers[0].Seal(nil, nil, plain, name) }

// open also reports whether the row is under the key that seals.
func (k *Keyring) open(row sealedRow) (plain []byte, current bool, err error) {
	for i, aead := range k.ciphers {
		if plain, err := aead.Open(nil, nil, row.Sealed, row.Name); err == nil {
			return plain, i == 0, nil
		}
	}
	what := "secret " + string(row.Name)
	if row.IsKey {
		what = "session key " + common.BytesToAddress(row.Name).Hex()
	}
	return nil, false, fmt.Errorf("the encryption key does not open %s: give the key that sealed it, as encryption_key or in other_encryption_keys", what)
}

// Add stores a key, if it is new, and returns its address.
func (k *Keyring) Add(ctx context.Context, tx sqlx.ExecerContext, key *ecdsa.PrivateKey) (common.Address, error) {
	address := crypto.PubkeyToAddress(key.PublicKey)
	_, err := tx.ExecContext(ctx, `INSERT INTO session_keys (address, public, sealed) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`,
		address, crypto.FromECDSAPub(&key.PublicKey), k.seal(crypto.FromECDSA(key), address[:]))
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
	plain, _, err := k.open(sealedRow{IsKey: true, Name: address[:], Sealed: sealed})
	if err != nil {
		return nil, err
	}
	return crypto.ToECDSA(plain)
}
