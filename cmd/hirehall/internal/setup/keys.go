package setup

import (
	"context"
	"crypto/ecdsa"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/keyfile"
)

// payerName is the key that pays for what setup sends. It is not the relay's,
// whose nonces belong to a server that may be running.
const payerName = "payer"

// A keyFolder holds a keystore for each agent's admin key, and the payer's.
type keyFolder struct {
	dir    string
	ring   *keyfile.Ring
	opened map[string]*ecdsa.PrivateKey
}

func newKeyFolder(dir string, ring *keyfile.Ring) *keyFolder {
	return &keyFolder{dir, ring, map[string]*ecdsa.PrivateKey{}}
}

func (f *keyFolder) path(name string) string { return filepath.Join(f.dir, name+".json") }

func (f *keyFolder) has(name string) bool {
	_, err := os.Lstat(f.path(name))
	return !errors.Is(err, fs.ErrNotExist)
}

func (f *keyFolder) open(ctx context.Context, name string) (key *ecdsa.PrivateKey, err error) {
	if key = f.opened[name]; key != nil {
		return key, nil
	}
	if !f.has(name) {
		return nil, fmt.Errorf("this needs the keystore %s: bring it back, or name its folder with --keys", f.path(name))
	}
	key, err = f.ring.Open(ctx, f.path(name))
	f.opened[name] = key
	return key, err
}

// ensure opens a key, or makes it if there is none.
func (f *keyFolder) ensure(ctx context.Context, name string) (*ecdsa.PrivateKey, error) {
	if f.has(name) {
		return f.open(ctx, name)
	}
	key, text, err := f.ring.Generate(ctx, f.path(name))
	if err == nil {
		err = os.MkdirAll(f.dir, 0o700)
	}
	if err == nil {
		err = keyfile.Save(f.path(name), text, os.Link)
	}
	if err != nil {
		return nil, err
	}
	f.opened[name] = key
	return key, nil
}

// admin returns the key of a listing's account.
func (f *keyFolder) admin(ctx context.Context, l config.Listing) (*ecdsa.PrivateKey, error) {
	key, err := f.open(ctx, l.Slug)
	if err == nil && addressOf(key) != l.Provider.Common() {
		return nil, fmt.Errorf("%s is the key of %s, but the %s agent's account is %s: name the right folder with --keys",
			f.path(l.Slug), addressOf(key), l.Slug, l.Provider.Common())
	}
	return key, err
}

func addressOf(key *ecdsa.PrivateKey) common.Address { return crypto.PubkeyToAddress(key.PublicKey) }

// newKey returns a key for the config.
func newKey() config.Key {
	key, err := crypto.GenerateKey()
	if err != nil {
		panic(err) // the system's source of randomness does not fail
	}
	return config.KeyOf(key)
}
