// Package keyfile makes and opens a Web3 Secret Storage file, the encrypted key that geth,
// Foundry and ethers write. Its errors quote neither a file nor a passphrase.
package keyfile

import (
	"context"
	"crypto/ecdsa"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/ethereum/go-ethereum/accounts/keystore"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/console"
)

// PasswordVariable is the environment variable that may hold the passphrase.
const PasswordVariable = "HIREHALL_KEYSTORE_PASSWORD"

const (
	maxFileMiB = 1
	// maxScryptWork bounds n·r·p at four times geth's, which is 1 GiB of memory.
	maxScryptWork = 4 * keystore.StandardScryptN * 8
	maxPBKDF2Work = 20_000_000
)

var errDamaged = errors.New("its encryption parameters are damaged or of an unknown kind: restore it from a backup")

// Open decrypts the keystore at path. The passphrase is the first line of
// passwordFile if one is named, or else [PasswordVariable], or else asked for.
func Open(ctx context.Context, con *console.Console, path, passwordFile string) (*ecdsa.PrivateKey, error) {
	return NewRing(con, passwordFile).Open(ctx, path)
}

// A Ring is for keystores that share a passphrase, which it finds only once.
type Ring struct {
	con          *console.Console
	passwordFile string
	// source says where the passphrase came from, and is empty until one has served.
	passphrase, source string
}

// NewRing returns a ring whose passphrase is found as by [Open].
func NewRing(con *console.Console, passwordFile string) *Ring {
	return &Ring{con: con, passwordFile: passwordFile}
}

func (r *Ring) find(ctx context.Context, path string) (passphrase, source string, err error) {
	if r.source != "" {
		return r.passphrase, r.source, nil
	}
	return findPassphrase(ctx, r.con, path, r.passwordFile)
}

// Open decrypts the keystore at path.
func (r *Ring) Open(ctx context.Context, path string) (*ecdsa.PrivateKey, error) {
	text, err := r.con.ReadText(ctx, path, maxFileMiB)
	if err != nil {
		return nil, err
	}
	if err := check(text); err != nil {
		return nil, fmt.Errorf("open keystore %s: %w", path, err)
	}
	passphrase, source, err := r.find(ctx, path)
	if err != nil {
		return nil, err
	}
	key, err := decrypt(text, passphrase)
	switch {
	case err == nil:
		r.passphrase, r.source = passphrase, source
		return key.PrivateKey, nil
	case !errors.Is(err, keystore.ErrDecrypt):
		return nil, fmt.Errorf("open keystore %s: %w", path, errDamaged)
	case passphrase == "":
		source += ", which is empty,"
	case passphrase != strings.TrimSpace(passphrase):
		source += ", which begins or ends with a space,"
	}
	return nil, fmt.Errorf("the passphrase %s does not open keystore %s", source, path)
}

func findPassphrase(ctx context.Context, con *console.Console, path, passwordFile string) (passphrase, source string, err error) {
	if passwordFile != "" {
		text, err := con.ReadText(ctx, passwordFile, maxFileMiB)
		line := string(text)
		if end := strings.IndexAny(line, "\r\n"); end >= 0 {
			line = line[:end]
		}
		return line, "on the first line of " + console.FileName(passwordFile), err
	}
	if passphrase, ok := os.LookupEnv(PasswordVariable); ok {
		return passphrase, "in " + PasswordVariable, nil
	}
	passphrase, err = con.Secret(ctx, "Passphrase of "+path)
	if errors.Is(err, console.ErrNoTerminal) {
		return "", "", fmt.Errorf("cannot ask for the passphrase of %s (%w): use --password-file or %s", path, err, PasswordVariable)
	} else if err != nil {
		return "", "", fmt.Errorf("read the passphrase: %w", err)
	}
	return passphrase, "that you typed", nil
}

// check turns down a wrong file before anyone types a passphrase for it.
func check(text []byte) error {
	var file struct {
		Crypto struct {
			Ciphertext string
			KDFParams  struct{ N, R, P, C, DKLen float64 }
		}
	}
	const remedy = "copy the keystore again, or make one with `cast wallet import` or `geth account import`"
	if !json.Valid(text) {
		return errors.New("it is not valid JSON: " + remedy)
	}
	if json.Unmarshal(text, &file) != nil || file.Crypto.Ciphertext == "" {
		return errors.New("it is not an encrypted keystore: " + remedy)
	}
	if kdf := file.Crypto.KDFParams; kdf.N*kdf.R*kdf.P > maxScryptWork || kdf.C > maxPBKDF2Work || kdf.DKLen > 64 {
		return fmt.Errorf("its key derivation is over the limit (scrypt n·r·p of %d, or %d rounds of PBKDF2): encrypt the key with the usual settings", maxScryptWork, maxPBKDF2Work)
	}
	return nil
}

func decrypt(text []byte, passphrase string) (key *keystore.Key, err error) {
	defer func() {
		if recover() != nil { // DecryptKey panics on a parameter that is missing or too short
			err = errDamaged
		}
	}()
	return keystore.DecryptKey(text, passphrase)
}
