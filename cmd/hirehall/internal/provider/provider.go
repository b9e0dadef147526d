// Package provider lists an agent and manages its account with the provider's
// own key. A server proposes what to sign, but the key signs only messages and
// intents that were built here, from what the provider asked for.
package provider

import (
	"cmp"
	"context"
	"crypto/ecdsa"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/gofrs/flock"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/console"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/keyfile"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/remote"
	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/agentref"
	"github.com/hirehall/hirehall/marketplace/api"
)

// DefaultDir is the folder that needs no --dir.
const DefaultDir = "hirehall-provider"

const pollInterval = time.Second

var errNotConfirmed = errors.New("not confirmed, so that step was not taken: answer y, or add --yes")

// Config is the provider's choices. What is empty is taken from the folder.
type Config struct {
	// Dir holds one agent's files.
	Dir                   string
	Server, DefaultServer string
	// RPC is the provider's own node. It is remembered; without one, the server suggests a node.
	RPC   string
	Agent string
	// Keystore has the account's key, and OwnerKeystore the identity's owner's if that is another.
	Keystore, PasswordFile           string
	OwnerKeystore, OwnerPasswordFile string
	// MaxFee is the most that one intent may pay the relay, in coins.
	MaxFee string
	// Direct has Revoke and Withdraw leave the server out.
	Direct bool
	// Yes agrees to everything, and asks nothing.
	Yes bool
	// Program begins each command that is suggested.
	Program string
}

// A Provider carries out one command.
type Provider struct {
	cfg    Config
	con    *console.Console
	server *remote.Server
	memory memory
	stored memory // as it was read, before any flag was applied

	lock     *flock.Flock    // set by connect
	network  api.Network     // set by connect
	client   *chain.Client   // set by connect
	escrow   *escrow.Escrow  // set by connect, but not by connectDirectly
	accounts *account.System // set by connect

	key, owner *ecdsa.PrivateKey // opened when first needed
	token      string            // set by claim
}

// New reads the provider's folder. It sends nothing.
func New(ctx context.Context, con *console.Console, cfg Config) (p *Provider, err error) {
	p = &Provider{cfg: cfg, con: con}
	if cfg.Dir == "" {
		return nil, errors.New("--dir must name a folder")
	}
	if err := p.recall(ctx); err != nil {
		return nil, err
	}
	if cfg.Agent != "" {
		chainID, agentID, err := agentref.Parse(cfg.Agent)
		if err != nil {
			return nil, fmt.Errorf("--agent: %w", err)
		}
		ref := agentref.Format(chainID, agentID)
		if p.memory.SessionKey != (common.Address{}) && p.memory.Agent != ref {
			return nil, fmt.Errorf("folder %s belongs to agent %s: name another for %s with --dir", cfg.Dir, p.memory.Agent, ref)
		}
		p.memory.Agent = ref
	}
	p.server, err = remote.New(cmp.Or(cfg.Server, p.memory.Server, cfg.DefaultServer))
	return p, err
}

// Close releases the folder and the connections to the chain.
func (p *Provider) Close() {
	if p.lock != nil {
		_ = p.lock.Close() // at worst the lock lasts until the process ends
	}
	if p.client != nil {
		p.client.Close()
	}
}

// resume readies a command that manages an agent which has been set up.
func (p *Provider) resume(ctx context.Context) error {
	if err := p.needAgent(); err != nil {
		return err
	}
	return p.connect(ctx)
}

// reach readies a command that must work with or without the server.
func (p *Provider) reach(ctx context.Context) (err error) {
	if p.cfg.Direct {
		err = p.connectDirectly(ctx)
	} else if err = p.needAgent(); err == nil {
		err = p.offerDirect(p.connect(ctx))
	}
	if err == nil && p.memory.RPC == "" {
		p.con.Progressf("Relying on the node that the server suggested, which could hide a key or fake a result. --rpc names your own.")
	}
	return err
}

func (p *Provider) needAgent() error {
	if p.memory.Agent == "" {
		return fmt.Errorf("folder %s has no agent: run `%s` first, or name one with --dir or --agent", p.cfg.Dir, p.command(""))
	}
	return nil
}

// command returns what to type for a subcommand, or for none, so that it acts on this agent.
func (p *Provider) command(subcommand string) string {
	text := strings.TrimSpace(p.cfg.Program + " provider " + subcommand)
	if p.cfg.Dir != DefaultDir {
		text += " --dir " + console.ShellWord(p.cfg.Dir)
	}
	return text
}

func (p *Provider) keystorePath() string {
	return cmp.Or(p.cfg.Keystore, p.memory.Keystore, p.path(keystoreName))
}

// unlock opens the account's key.
func (p *Provider) unlock(ctx context.Context) (err error) {
	if p.key == nil {
		p.key, err = keyfile.Open(ctx, p.con, p.keystorePath(), p.cfg.PasswordFile)
	}
	return err
}

// unlockOrMake makes a key only for a folder that has had none: a new one could not reach the old one's money.
func (p *Provider) unlockOrMake(ctx context.Context) error {
	path := p.keystorePath()
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) || p.memory.Server != "" {
		return p.unlock(ctx)
	}
	p.con.Progressf("There is no keystore at %s, so a new key will be made.", path)
	key, text, err := keyfile.Generate(ctx, p.con, path, p.cfg.PasswordFile)
	if err == nil {
		err = keyfile.Save(path, text, os.Link)
	}
	if err != nil {
		return err
	}
	p.key = key
	p.con.Progressf("Made the key of %s. Back up %s and its passphrase: nobody can recover them.", addressOf(key), path)
	return nil
}

// unlockOwner opens the key that owns the identity.
func (p *Provider) unlockOwner(ctx context.Context) (err error) {
	switch path := cmp.Or(p.cfg.OwnerKeystore, p.memory.OwnerKeystore); {
	case p.owner != nil:
	case path != "":
		p.owner, err = keyfile.Open(ctx, p.con, path, cmp.Or(p.cfg.OwnerPasswordFile, p.cfg.PasswordFile))
	default:
		err = p.unlock(ctx)
		p.owner = p.key
	}
	return err
}

func (p *Provider) agree(ctx context.Context, question string) error {
	if p.cfg.Yes || p.con.Confirm(ctx, question) {
		return nil
	}
	return errNotConfirmed
}

func addressOf(key *ecdsa.PrivateKey) common.Address { return crypto.PubkeyToAddress(key.PublicKey) }

func pause(ctx context.Context) error {
	select {
	case <-time.After(pollInterval):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func isNotFound(err error) bool { return hasStatus(err, http.StatusNotFound) }

func hasStatus(err error, status int) bool {
	problem, ok := errors.AsType[*api.Problem](err)
	return ok && problem.Status == status
}

// reason readies a server's reason to have more written after it.
func reason(text *string) string {
	if text == nil {
		return "the server gives no reason"
	}
	return strings.TrimRight(*text, ". ")
}
