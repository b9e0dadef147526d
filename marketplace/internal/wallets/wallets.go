// Package wallets observes what chains show of agents beyond the registry: their
// wallets' balances, use and payments, their BAP-578 tokens and their validations.
// It stores readings and judges nothing. A read that fails changes no stored reading.
package wallets

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/registry"
	"github.com/hirehall/hirehall/marketplace/internal/money"
)

// Config is what a [Watcher] needs.
type Config struct {
	DB     *sqlx.DB
	Chains []Chain
	Escrow Escrow
	// Changed hears, in the transaction that stores a reading, which of a chain's agents it bears on.
	Changed func(ctx context.Context, tx *sqlx.Tx, chainID uint64, agents []uint64) error
	Log     *slog.Logger
}

// A Chain is a registry's chain, and what to read there. An address that is zero is not configured.
type Chain struct {
	registry.Deployment
	Client *chain.Client
	// Stablecoins each count as a dollar.
	Stablecoins []common.Address
	// PriceFeed prices the native coin in dollars, by latestRoundData.
	PriceFeed common.Address
	// History is how far back a wallet's transfers are looked for. Zero follows them only from now on.
	History time.Duration
	// Validation is the ERC-8004 validation registry.
	Validation common.Address
	// Bap578Registrar ties the tokens of Bap578Collection to agents.
	Bap578Collection, Bap578Registrar common.Address
}

// Escrow is the contract whose jobs the ledger mirrors, and the token that listings are priced in.
type Escrow struct {
	ChainID         uint64
	Commerce, Token common.Address
	Decimals        uint8
}

// A Watcher reads the chains, and tells what it has read. It is safe for
// concurrent use, and beside the watchers of other processes.
type Watcher struct {
	cfg    Config
	chains map[uint64]*follower

	running sync.Mutex
	// jobsBlock is the escrow's block up to which Changed has heard of paid jobs.
	jobsBlock int64
}

// A follower reads one chain.
type follower struct {
	Chain
	cfg   *Config
	money *money.Reader
	log   *slog.Logger
	tasks []*task
}

// A task is one kind of reading.
type task struct {
	run       func(context.Context, pass) error
	restUntil time.Time
}

// A task that has done all that was due rests for many times as long as
// that took, since merely finding that nothing is due reads all of a registry.
const restFactor, maxRest = 30, 2 * time.Minute

// New returns a Watcher. It reads nothing.
func New(cfg Config) *Watcher {
	w := &Watcher{cfg: cfg, chains: map[uint64]*follower{}, jobsBlock: -1}
	for _, c := range cfg.Chains {
		f := &follower{Chain: c, cfg: &w.cfg, money: money.NewReader(c.Client, c.Stablecoins, c.PriceFeed), log: cfg.Log.With("chain", c.ChainID)}
		f.tasks = []*task{{run: f.readTokens}, {run: f.readUsages}, {run: f.readValidations}, {run: f.readBalances}, {run: f.readAhead}, {run: f.readHistory}}
		w.chains[c.ChainID] = f
	}
	return w
}

// Run reads what is due, and starts no more requests once the budget is spent. With a budget of 0 it reads
// everything, due or not. Logs that are refused or in doubt are no error: their time is left uncovered.
func (w *Watcher) Run(ctx context.Context, budget time.Duration) error {
	w.running.Lock()
	defer w.running.Unlock()

	p := pass{start: time.Now(), all: budget == 0}
	p.deadline = p.start.Add(budget)
	errs := make([]error, len(w.cfg.Chains))
	var chains sync.WaitGroup
	for i, c := range w.cfg.Chains {
		chains.Go(func() { errs[i] = w.chains[c.ChainID].run(ctx, p) })
	}
	chains.Wait()
	return errors.Join(append(errs, w.tellOfJobs(ctx))...)
}

// run gives each task an equal share of the time that is left, so that none can starve another.
func (f *follower) run(ctx context.Context, p pass) error {
	var errs []error
	for i, t := range f.tasks {
		began := time.Now()
		if !p.all && began.Before(t.restUntil) {
			continue
		}
		share := p
		share.deadline = began.Add(p.deadline.Sub(began) / time.Duration(len(f.tasks)-i))
		switch err := t.run(ctx, share); {
		case err != nil:
			errs = append(errs, fmt.Errorf("chain %d: %w", f.ChainID, err))
		case !share.over():
			t.restUntil = time.Now().Add(min(restFactor*time.Since(began), maxRest))
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
	}
	return errors.Join(errs...)
}

// A pass is one run, or one task's share of it. A task always takes its first step.
type pass struct {
	start, deadline time.Time
	all             bool
}

func (p pass) over() bool { return !p.all && time.Now().After(p.deadline) }

// stale returns the time before which something that is read at this interval is due.
func (p pass) stale(interval time.Duration) time.Time {
	if p.all {
		return p.start
	}
	return p.start.Add(-interval)
}

// inChunks goes on after a failure, which may be one item's, but not after three.
func inChunks[T any](p pass, items []T, size int, read func([]T) error) error {
	var errs []error
	for chunk := range slices.Chunk(items, size) {
		if err := read(chunk); err != nil {
			errs = append(errs, err)
		}
		if len(errs) == 3 || p.over() {
			break
		}
	}
	return errors.Join(errs...)
}

func addressArray(addresses []common.Address) pq.ByteaArray {
	array := make(pq.ByteaArray, len(addresses))
	for i, address := range addresses {
		array[i] = address.Bytes()
	}
	return array
}

// fingerprint stands for some settings, so that what was read under others is known.
func fingerprint(addresses ...common.Address) []byte {
	return slices.Concat(addressArray(addresses)...)
}
