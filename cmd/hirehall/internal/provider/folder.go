package provider

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/ethereum/go-ethereum/common"
	"github.com/gofrs/flock"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/keyfile"
)

// The files of a provider's folder.
const (
	keystoreName = "keystore.json"
	secretName   = "webhook-secret"
	memoryName   = "agent.json"
	lockName     = "lock"
)

const maxFileMiB = 1

// memory is what later commands need not be told, and what the server may not change unnoticed.
// A node's URL may hold a key, so the file is private.
type memory struct {
	Server        string `json:"server,omitzero"`
	Agent         string `json:"agent,omitzero"`
	Keystore      string `json:"keystore,omitzero"`
	OwnerKeystore string `json:"ownerKeystore,omitzero"`
	// RPC is the provider's own node, and SuggestedRPC the one that the server last suggested.
	RPC          string `json:"rpc,omitzero"`
	SuggestedRPC string `json:"suggestedRpc,omitzero"`
	// Contracts are those that the provider has agreed to rely on.
	Contracts  contracts      `json:"contracts,omitzero"`
	SessionKey common.Address `json:"sessionKey,omitzero"`
	// FormerKeys were the session key once. The account may hold them still.
	FormerKeys []common.Address `json:"formerKeys,omitzero"`
	// SecretSaved is cleared before a secret is asked for, so that a file is never taken for one that was lost on the way.
	SecretSaved bool `json:"secretSaved,omitzero"`
}

func (p *Provider) path(name string) string { return filepath.Join(p.cfg.Dir, name) }

func (p *Provider) takeFolder() error {
	if err := os.MkdirAll(p.cfg.Dir, 0o700); err != nil {
		return err
	}
	p.lock = flock.New(p.path(lockName))
	locked, err := p.lock.TryLock()
	if err == nil && !locked {
		err = fmt.Errorf("another command is using folder %s: wait for it to end", p.cfg.Dir)
	}
	return err
}

// recall reads the memory as text, since providers edit it by hand.
func (p *Provider) recall(ctx context.Context) error {
	text, err := p.con.ReadText(ctx, p.path(memoryName), maxFileMiB)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	if err := json.Unmarshal(text, &p.memory); err != nil {
		return fmt.Errorf("%s is damaged (%w): mend it, or else delete it and run `%s` again", p.path(memoryName), err, p.command(""))
	}
	p.stored = p.memory
	return nil
}

func (p *Provider) remember() error { return p.store(p.memory) }

// rememberNodes saves nothing else, since an agent that a flag names is not the folder's until it is claimed.
func (p *Provider) rememberNodes(suggested string) error {
	p.memory.RPC, p.memory.SuggestedRPC = cmp.Or(p.cfg.RPC, p.memory.RPC), suggested
	m := p.stored
	if m.RPC == p.memory.RPC && m.SuggestedRPC == suggested {
		return nil
	}
	m.RPC, m.SuggestedRPC = p.memory.RPC, suggested
	return p.store(m)
}

func (p *Provider) store(m memory) error {
	text, err := json.MarshalIndent(m, "", "  ")
	if err != nil {
		return err
	}
	return keyfile.Save(p.path(memoryName), append(text, '\n'), os.Rename)
}
