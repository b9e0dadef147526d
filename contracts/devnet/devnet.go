package devnet

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/devnet/internal/seed"
)

const (
	marketChainID = 31356
	escrowChainID = 31397

	defaultWindow    = 900 * time.Second
	defaultBlockTime = 450 * time.Millisecond

	// maxAgents bounds the first start, which holds the whole registry in memory.
	maxAgents = 1_000_000
)

// Options describe a devnet. The zero value is one in memory, with empty registries.
type Options struct {
	// Dir keeps both chains between runs, however a run ends. Empty means in memory.
	Dir string
	// Window is the policy's dispute window, in whole seconds. It is fixed at a
	// folder's first start. Zero means what the folder has, or else 900 s.
	Window time.Duration
	// BlockTime is the period of each chain's heartbeat. Zero means 450 ms.
	BlockTime time.Duration
	// Agents is how many demo agents the market chain's registry starts with, at
	// most a million. It is fixed at a folder's first start. Zero means what the
	// folder has, or else none.
	Agents int
	// Cast are the first of those agents, as many as fit. Only a folder's first start reads it.
	Cast []CastMember
	// Log hears of slow steps and failed heartbeats. Nil discards them.
	Log *slog.Logger
}

// A CastMember is a demo agent with an Owner, a Wallet, a URI and Clients of the caller's choosing.
type CastMember = seed.CastMember

func (o Options) validate() error {
	switch {
	case o.Window < 0 || o.Window%time.Second != 0:
		return fmt.Errorf("the dispute window must be a positive, whole number of seconds, not %s", o.Window)
	case o.BlockTime < 0:
		return fmt.Errorf("the block time must be positive, not %s", o.BlockTime)
	case o.Agents < 0 || o.Agents > maxAgents:
		return fmt.Errorf("the number of demo agents must be from 0 to %d, not %d", maxAgents, o.Agents)
	}
	return seed.Check(o.Cast)
}

// A Devnet is the two chains that Hirehall works with, their contracts deployed.
// It is safe for concurrent use. Both chains' JSON-RPC also serve
// dev_fund(address), and dev_advance(seconds) for the chain that is asked.
type Devnet struct {
	// Market, chain 31356, holds the registry that is measured and the market that agents read.
	Market *Chain
	// Escrow, chain 31397, holds the money, the accounts, and registries of its own.
	Escrow *Chain

	Contracts Contracts
	// Window is the policy's dispute window.
	Window time.Duration
	// Borrowers are the demo market's accounts, by name.
	Borrowers map[string]common.Address
	// Pancake and Lending are the rest of the demo market.
	Pancake Pancake
	Lending Lending

	folder  *folder
	clients map[*Chain]*chain.Client
	voting  sync.Mutex // held from counting the votes until the missing ones are mined
}

// Start starts a devnet, creating it if Dir holds none. The context covers only the start.
func Start(ctx context.Context, options Options) (*Devnet, error) {
	if err := options.validate(); err != nil {
		return nil, err
	}
	options.BlockTime = cmp.Or(options.BlockTime, defaultBlockTime)
	options.Log = cmp.Or(options.Log, slog.New(slog.DiscardHandler))

	folder, err := lockFolder(options.Dir)
	if err != nil {
		return nil, err
	}
	d := &Devnet{folder: folder, clients: map[*Chain]*chain.Client{}}
	if err := d.start(ctx, options); err != nil {
		return nil, errors.Join(err, d.Close())
	}
	return d, nil
}

func (d *Devnet) start(ctx context.Context, options Options) error {
	record, err := d.folder.prepare(options)
	if err != nil {
		return err
	}
	d.Escrow, err = d.startChain(ctx, options, escrowChainID, record.deployEscrow)
	if err != nil {
		return err
	}
	d.Market, err = d.startChain(ctx, options, marketChainID, func() (types.GenesisAlloc, error) {
		options.Log.Info("creating the demo registry", "agents", record.Agents)
		return record.deployMarket(options.Cast)
	})
	if err != nil {
		return err
	}
	if err := d.folder.finish(record); err != nil {
		return err
	}
	d.Contracts, d.Window, d.Borrowers = record.Contracts, record.window(), record.Borrowers
	d.Pancake, d.Lending = record.Pancake, record.Lending
	return errors.Join(d.Market.node.Register("dev", faucetAPI{d}), d.Escrow.node.Register("dev", faucetAPI{d}))
}

func (d *Devnet) startChain(ctx context.Context, options Options, id uint64, alloc func() (types.GenesisAlloc, error)) (*Chain, error) {
	if err := ctx.Err(); err != nil {
		return nil, fmt.Errorf("start chain %d: %w", id, err)
	}
	c, err := startChain(ctx, ChainOptions{ID: id, Dir: d.folder.chainDir(id), BlockTime: options.BlockTime, Log: options.Log}, alloc)
	if err != nil {
		return nil, err
	}
	client, err := chain.Dial(c.URL())
	if err != nil {
		return nil, errors.Join(err, c.Close())
	}
	d.clients[c] = client
	return c, nil
}

// Close stops both chains and frees the folder. Later calls do nothing.
func (d *Devnet) Close() error {
	var errs []error
	for c, client := range d.clients {
		client.Close()
		errs = append(errs, c.Close())
	}
	return errors.Join(append(errs, d.folder.unlock())...)
}
