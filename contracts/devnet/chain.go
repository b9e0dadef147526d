package devnet

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"net"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/devnet/internal/genesis"
	"github.com/hirehall/hirehall/contracts/devnet/internal/node"
	"github.com/hirehall/hirehall/internal/bindings"
)

// ErrInvalidTime is wrapped by the errors of [Chain.Advance] and [Chain.SealAt]
// when the request itself is at fault. The chain is then unchanged.
var ErrInvalidTime = node.ErrInvalidTime

// ChainOptions describe one chain. Only ID is required.
type ChainOptions struct {
	// ID is the chain id.
	ID uint64
	// Dir keeps the blocks, the clock and the RPC port between runs, however a
	// run ends. Empty means in memory.
	Dir string
	// BlockTime is the heartbeat's period. Zero means no heartbeat: blocks are
	// sealed only on request.
	BlockTime time.Duration
	// Alloc holds the accounts that a new chain starts with, besides Multicall3.
	Alloc types.GenesisAlloc
	// GenesisTime is where a new chain's clock starts. Zero means now.
	GenesisTime time.Time
	// Log hears of failed heartbeats. Nil discards them.
	Log *slog.Logger
}

// A Chain is a go-ethereum node inside this process, serving JSON-RPC on a
// loopback port. Its time is the wall clock plus an offset, its base fee is 0,
// its gas price 1 gwei, and finality lags 2 blocks. It is safe for concurrent use.
type Chain struct {
	id      uint64
	address net.Addr
	node    *node.Node

	stopHeartbeat context.CancelFunc
	heartbeat     sync.WaitGroup
	mu            sync.Mutex // held for the whole of a beat, so that Pause waits it out
	paused        bool
}

// StartChain starts a bare chain, with Multicall3 at its usual address. It seals
// a block before it returns, so a new chain's head is block 1.
func StartChain(options ChainOptions) (*Chain, error) {
	return startChain(context.Background(), options, func() (types.GenesisAlloc, error) { return options.Alloc, nil })
}

// startChain calls alloc, in place of reading options.Alloc, and only if the chain is new.
func startChain(ctx context.Context, options ChainOptions, alloc func() (types.GenesisAlloc, error)) (_ *Chain, err error) {
	if err := options.validate(); err != nil {
		return nil, err
	}
	n, err := node.Open(options.Dir)
	if errors.Is(err, node.ErrInUse) {
		return nil, folderInUse(options.Dir)
	}
	if err != nil {
		return nil, fmt.Errorf("open chain %d: %w", options.ID, err)
	}
	defer func() {
		if err != nil {
			err = errors.Join(fmt.Errorf("start chain %d: %w", options.ID, err), n.Close())
		}
	}()

	listener, err := listen(ctx, options.Dir, "RPC")
	if err != nil {
		return nil, err
	}
	c := &Chain{id: options.ID, address: listener.Addr(), node: n}
	err = n.Start(ctx, options.ID, options.GenesisTime, func() (*core.Genesis, error) { return options.genesis(alloc) })
	if err == nil {
		err = n.Register("dev", clockAPI{c})
	}
	if err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	n.Serve(listener)

	beating, stop := context.WithCancel(context.WithoutCancel(ctx))
	c.stopHeartbeat = stop
	if options.BlockTime > 0 {
		log := cmp.Or(options.Log, slog.New(slog.DiscardHandler)).With("chain", options.ID)
		c.heartbeat.Go(func() { c.beat(beating, options.BlockTime, log) })
	}
	return c, nil
}

func (o ChainOptions) validate() error {
	switch {
	case o.ID == 0:
		return errors.New("a chain needs an id above 0")
	case o.BlockTime < 0:
		return fmt.Errorf("block time %s is negative", o.BlockTime)
	case !o.GenesisTime.IsZero() && o.GenesisTime.Unix() < 0:
		return fmt.Errorf("genesis time %s is before 1970", o.GenesisTime)
	}
	return nil
}

func (o ChainOptions) genesis(alloc func() (types.GenesisAlloc, error)) (*core.Genesis, error) {
	builder, err := genesis.NewBuilder(o.ID, common.Address{})
	if err != nil {
		return nil, err
	}
	multicall3, err := builder.Deploy(common.FromHex(bindings.Multicall3MetaData.Bin))
	if err != nil {
		return nil, fmt.Errorf("deploy Multicall3: %w", err)
	}
	accounts := types.GenesisAlloc{chain.Multicall3: builder.Alloc()[multicall3]}
	extra, err := alloc()
	if err != nil {
		return nil, err
	}
	maps.Copy(accounts, extra)

	at := o.GenesisTime
	if at.IsZero() {
		at = time.Now()
	}
	return genesis.New(o.ID, at, accounts), nil
}

func (c *Chain) beat(ctx context.Context, period time.Duration, log *slog.Logger) {
	ticker := time.NewTicker(period)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
			if err := c.sealUnlessPaused(); err != nil {
				log.Error("cannot seal a block", "error", err)
			}
		}
	}
}

func (c *Chain) sealUnlessPaused() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.paused {
		return nil
	}
	return c.Seal()
}

// ID returns the chain id.
func (c *Chain) ID() uint64 { return c.id }

// URL returns the HTTP endpoint, whose port takes websockets too. Browser extensions and pages on localhost may call it.
func (c *Chain) URL() string { return "http://" + c.address.String() }

// Seal adds a block with as many waiting transactions as fit, oldest first.
// Once it returns, the block outlives a kill.
func (c *Chain) Seal() error { return c.node.Seal() }

// SealAt seals a block at exactly this Unix time, which must not be before the
// latest block's. The clock runs on from there.
func (c *Chain) SealAt(timestamp uint64) error { return c.node.SealAt(timestamp) }

// Advance moves the clock on, by at most 20 years, and seals a block.
func (c *Chain) Advance(seconds uint64) error { return c.node.Advance(seconds) }

// Fork takes the last depth blocks off the chain, so that the next ones sealed
// replace them. It refuses to remove a finalized block, so depth is 1 or 2.
// The removed blocks' transactions are mined again, unless dropTransactions is
// set; those that were still waiting are kept either way.
func (c *Chain) Fork(depth uint64, dropTransactions bool) error {
	return c.node.Fork(depth, dropTransactions)
}

// Pause stops the heartbeat: once it returns, blocks are sealed only on request.
func (c *Chain) Pause() { c.setPaused(true) }

// Resume undoes Pause.
func (c *Chain) Resume() { c.setPaused(false) }

func (c *Chain) setPaused(paused bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.paused = paused
}

// Close stops the chain and frees its port and folder. Transactions still
// waiting are lost. Later calls do nothing.
func (c *Chain) Close() error {
	c.stopHeartbeat()
	c.heartbeat.Wait()
	return c.node.Close()
}
