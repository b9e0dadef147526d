// Package resolve keeps, for each agent of a census, what its current URI leads to. It
// decodes inline URIs itself, asks the crawler for files and endpoints, and takes in what
// the crawler finds. It contacts nobody but the registries' nodes.
package resolve

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"time"

	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/registry"
	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/marketplace/internal/registration"
)

// A Registry is a deployment, and a client of its chain.
type Registry struct {
	registry.Deployment
	Chain *chain.Client
}

// Config is what a [Resolver] needs.
type Config struct {
	DB         *sqlx.DB
	Registries []Registry
	Gateways   registration.Gateways
	// Changed hears of the agents that must be judged again, in the transaction that changes them.
	Changed func(ctx context.Context, tx *sqlx.Tx, chainID uint64, agents []uint64) error
	// Log hears of URIs that could not be read. The default is silence.
	Log *slog.Logger
}

// A Resolver is safe for concurrent use, and so are several on one database.
type Resolver struct {
	db       *sqlx.DB
	sources  map[uint64]*source
	gateways registration.Gateways
	changed  func(ctx context.Context, tx *sqlx.Tx, chainID uint64, agents []uint64) error
	log      *slog.Logger
	// batch is the most agents in one transaction, and patience how long it goes on decoding their URIs.
	batch    int
	patience time.Duration
}

// A source is a registry whose agents are resolved.
type source struct {
	registry.Deployment
	// readURI reads at the head, or at floor if the node's head is before that.
	readURI func(ctx context.Context, floor, id uint64) ([]byte, error)
}

// New returns a resolver. It sends nothing.
func New(cfg Config) *Resolver {
	r := &Resolver{
		db: cfg.DB, sources: map[uint64]*source{}, gateways: cfg.Gateways, changed: cfg.Changed,
		log: cmp.Or(cfg.Log, slog.New(slog.DiscardHandler)), batch: batchAgents, patience: batchTime,
	}
	for _, at := range cfg.Registries {
		reader := registry.NewReader(at.Chain, at.Deployment)
		r.sources[at.ChainID] = &source{at.Deployment, func(ctx context.Context, floor, id uint64) ([]byte, error) {
			head, err := at.Chain.BlockNumber(ctx)
			if err != nil {
				return nil, err
			}
			return reader.URI(ctx, max(head, floor), id)
		}}
	}
	return r
}

// Run takes in the URIs that the census has stored since the last run, reads from the chain those that are
// due, and takes in the probes that the crawler has made. If it is stopped, the next run goes on from there.
func (r *Resolver) Run(ctx context.Context) error {
	var errs []error
	for _, chainID := range r.chains() {
		if err := r.follow(ctx, r.sources[chainID]); err != nil {
			errs = append(errs, fmt.Errorf("resolve the URIs of chain %d: %w", chainID, err))
		}
	}
	for _, chainID := range r.chains() {
		if err := r.readDue(ctx, r.sources[chainID]); err != nil {
			errs = append(errs, fmt.Errorf("resolve the long and newer URIs of chain %d: %w", chainID, err))
		}
	}
	if err := r.takeNews(ctx); err != nil { // last, as a fleet whose file keeps changing can take all the time there is
		errs = append(errs, fmt.Errorf("take in probes: %w", err))
	}
	return errors.Join(errs...)
}

func (r *Resolver) chains() []uint64 { return slices.Sorted(maps.Keys(r.sources)) }

// A turn is a transaction of the only resolver that may write, in which no census can be forgotten.
type turn struct {
	*Resolver
	tx *sqlx.Tx
	// current holds the sources whose stored census is of the configured contract.
	current map[uint64]*source
}

func (r *Resolver) inTurn(ctx context.Context, do func(t turn) error) error {
	return postgres.InTx(ctx, r.db, func(tx *sqlx.Tx) error {
		if err := postgres.Lock(ctx, tx, "resolve"); err != nil {
			return err
		}
		var stored []struct {
			ChainID  uint64 `db:"chain_id"`
			Identity []byte `db:"identity"`
		}
		if err := tx.SelectContext(ctx, &stored, `SELECT chain_id, identity FROM census_registries FOR KEY SHARE`); err != nil {
			return err
		}
		current := maps.Clone(r.sources)
		for _, census := range stored {
			if s := current[census.ChainID]; s != nil && !slices.Equal(census.Identity, s.Identity[:]) {
				delete(current, census.ChainID)
			}
		}
		return do(turn{r, tx, current})
	})
}
