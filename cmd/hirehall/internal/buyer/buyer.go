// Package buyer hires agents and acts on jobs with the buyer's own key. A server
// says which transactions are due, but each is signed only if it equals one
// built here from the terms that the buyer saw.
package buyer

import (
	"context"
	"crypto/ecdsa"
	"fmt"

	"github.com/gofrs/flock"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/console"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/remote"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/marketplace/api"
)

// devnetChainID is the only chain on which the demo key, which anyone can compute, is used.
const devnetChainID = 31397

// Config is the buyer's choices.
type Config struct {
	// RPC is the buyer's own node. Empty means the one that the server suggests.
	RPC string
	// Key opens the buyer's key, and is called only when there is something to
	// sign. If it is nil, a devnet uses DemoKey and any other network refuses.
	Key     func(context.Context) (*ecdsa.PrivateKey, error)
	DemoKey *ecdsa.PrivateKey
	// Yes answers every question with yes.
	Yes bool
	// NoWait stops following a job once it is delivered.
	NoWait bool
	// Program begins each command that is suggested, and Flags end it, so that it
	// can be pasted and reaches the same server and key.
	Program, Flags string
}

// A Buyer carries out one command.
type Buyer struct {
	cfg     Config
	con     *console.Console
	server  *remote.Server
	network api.Network

	client *chain.Client  // set by connect
	escrow *escrow.Escrow // set by connect
	wallet *chain.Wallet  // set by unlock
	turn   *flock.Flock   // set by unlock, for the demo wallet
}

// New asks the server for its network. The chain and the key wait until they are needed.
func New(ctx context.Context, con *console.Console, server *remote.Server, cfg Config) (*Buyer, error) {
	network, err := server.Network(ctx)
	if err != nil {
		return nil, err
	}
	return &Buyer{cfg: cfg, con: con, server: server, network: network}, nil
}

// Close releases the demo wallet and the connections to the chain.
func (b *Buyer) Close() {
	b.endTurn()
	if b.client != nil {
		b.client.Close()
	}
}

// connect checks the server's network against the chain, once.
func (b *Buyer) connect(ctx context.Context) (err error) {
	if b.escrow == nil {
		b.client, b.escrow, err = remote.ConnectEscrow(ctx, &b.network, b.cfg.RPC)
	}
	return err
}

// onDevnet can be relied on after connect, which holds the node to the chain id.
func (b *Buyer) onDevnet() bool {
	return b.network.Demo && b.network.Escrow.ChainID == devnetChainID
}

// readJob reads a job from the chain, and the chain's time.
func (b *Buyer) readJob(ctx context.Context, id uint64) (job escrow.Job, now uint64, err error) {
	if err := b.connect(ctx); err != nil {
		return escrow.Job{}, 0, err
	}
	block, err := b.client.Latest(ctx)
	if err != nil {
		return escrow.Job{}, 0, err
	}
	jobs, err := b.escrow.Jobs(ctx, block.Number, id)
	job, found := jobs[id]
	if err == nil && !found {
		err = fmt.Errorf("chain %d has no job %d: check the id", b.escrow.ChainID, id)
	}
	return job, block.Time, err
}

// command returns what to type to act on a job.
func (b *Buyer) command(id uint64, action string) string {
	return fmt.Sprintf("%s job %d %s%s", b.cfg.Program, id, action, b.cfg.Flags)
}
