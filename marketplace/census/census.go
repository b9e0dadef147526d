// Package census mirrors an ERC-8004 registry in the database, by view calls alone.
//
// The first pass, [Census.Run], reads the owner and clients of every id. What it
// finds stays unseen until every id is stored, and is then published in one
// transaction. The second, [Census.Describe], reads URIs, wallets and feedback.
// Both resume where they stopped, and write only what has changed.
package census

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/cenkalti/backoff/v5"
	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/registry"
	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/marketplace/internal/sleep"
)

const (
	// defaultPatience is how long one read is retried before its pass fails, to be resumed
	// by the next call. It outlasts the longest Retry-After that the chain's client honours.
	defaultPatience = 2 * time.Minute
	turnPoll        = 250 * time.Millisecond
)

// Config says which registry to measure. DB, Chain and Registry are required.
type Config struct {
	DB       *sqlx.DB
	Chain    *chain.Client
	Registry registry.Deployment
	// Log hears of retries and of each published census. The default is silence.
	Log *slog.Logger

	// These are set only by tests. aggregate3 reads through Multicall3 without trying the lens first.
	patience   time.Duration
	aggregate3 bool
}

// Figures are a published census's headline.
type Figures struct {
	Agents            uint64 `db:"agents"`
	AgentsWithClients uint64 `db:"agents_with_clients"`
	Relationships     uint64 `db:"relationships"`
	DistinctClients   uint64 `db:"distinct_clients"`
	// Each agent was read at one block from FromBlock to ToBlock.
	FromBlock uint64 `db:"from_block"`
	ToBlock   uint64 `db:"to_block"`
	// MeasuredAt is the time of FromBlock, so no row is older, even in a census that was resumed.
	MeasuredAt time.Time `db:"measured_at"`
}

// A Census measures one chain's registry. It is safe for concurrent use, and
// beside other processes that share its database.
type Census struct {
	db       *sqlx.DB
	blocks   blocks
	reader   reader
	registry registry.Deployment
	log      *slog.Logger
	patience time.Duration
}

// reader is a [registry.Reader].
type reader interface {
	Check(ctx context.Context) error
	Count(ctx context.Context, block, known uint64) (uint64, error)
	Agents(ctx context.Context, block, from, to uint64) ([]registry.Agent, error)
	Details(ctx context.Context, block uint64, ids []uint64) ([]registry.Detail, error)
	Feedback(ctx context.Context, block uint64, agents []registry.Agent) (map[uint64][]registry.Entry, error)
	Span() uint64
	Method() string
}

// New returns a census. It reads and writes nothing yet.
func New(cfg Config) *Census {
	reader := registry.NewReader(cfg.Chain, cfg.Registry)
	if cfg.aggregate3 {
		reader.UseAggregate3()
	}
	return &Census{
		db:       cfg.DB,
		blocks:   cfg.Chain,
		reader:   reader,
		registry: cfg.Registry,
		log:      cmp.Or(cfg.Log, slog.New(slog.DiscardHandler)).With("chain", cfg.Registry.ChainID),
		patience: cmp.Or(cfg.patience, defaultPatience),
	}
}

// takeTurn waits until no other caller, in any process, is making that pass
// over this chain. The turn lasts until release, or the death of the process.
func (c *Census) takeTurn(ctx context.Context, pass string) (release func(), err error) {
	elector := postgres.NewElector(c.db, fmt.Sprintf("%s of chain %d", pass, c.registry.ChainID))
	for first := true; ; first = false {
		switch err := elector.IsLeader(ctx); {
		case err == nil:
			return elector.Close, nil
		case !errors.Is(err, postgres.ErrNotLeader):
			return nil, err
		case first:
			c.log.Info("waiting for another " + pass + " to end")
		}
		if err := sleep.For(ctx, turnPoll); err != nil {
			return nil, err
		}
	}
}

// check makes sure of the contracts. Only a node's silence is worth waiting out.
func (c *Census) check(ctx context.Context, patience time.Duration) error {
	_, err := persist(ctx, c.log, patience, func() (struct{}, error) {
		err := c.reader.Check(ctx)
		if err != nil && !errors.Is(err, chain.ErrUnavailable) {
			err = backoff.Permanent(err)
		}
		return struct{}{}, err
	})
	return err
}

// orSilent makes a progress function safe to call.
func orSilent(progress func(done, total uint64)) func(done, total uint64) {
	if progress == nil {
		return func(uint64, uint64) {}
	}
	return progress
}
