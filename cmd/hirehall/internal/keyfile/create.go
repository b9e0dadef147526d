package keyfile

import (
	"context"
	"crypto/ecdsa"
	"errors"
	"fmt"
	"os"

	"github.com/ethereum/go-ethereum/accounts/keystore"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/google/uuid"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/console"
)

// Generate returns a new key and the text of its keystore, which the caller is to
// save at path. The passphrase is found as by [Open]; a typed one is asked for twice.
func Generate(ctx context.Context, con *console.Console, path, passwordFile string) (*ecdsa.PrivateKey, []byte, error) {
	return NewRing(con, passwordFile).Generate(ctx, path)
}

// Generate is [Generate] with the ring's passphrase.
func (r *Ring) Generate(ctx context.Context, path string) (*ecdsa.PrivateKey, []byte, error) {
	passphrase, source, err := r.find(ctx, path)
	if err != nil {
		return nil, nil, err
	}
	if passphrase == "" {
		return nil, nil, fmt.Errorf("the passphrase %s is empty: a key that holds money needs one", source)
	}
	if _, set := os.LookupEnv(PasswordVariable); !set && r.passwordFile == "" && r.source == "" {
		again, err := r.con.Secret(ctx, "The same again")
		if err != nil {
			return nil, nil, fmt.Errorf("read the passphrase: %w", err)
		}
		if again != passphrase {
			return nil, nil, errors.New("the two passphrases differ, so no key was made")
		}
	}
	r.passphrase, r.source = passphrase, source
	key, err := crypto.GenerateKey()
	if err != nil {
		return nil, nil, err
	}
	text, err := keystore.EncryptKey(&keystore.Key{Id: uuid.New(), Address: crypto.PubkeyToAddress(key.PublicKey), PrivateKey: key},
		passphrase, keystore.StandardScryptN, keystore.StandardScryptP)
	return key, text, err
}
