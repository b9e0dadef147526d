// Package registry answers questions about the published census of each agent
// registry. It writes nothing, and each answer reads one census throughout.
package registry

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/ethereum/go-ethereum/common"
	"github.com/jmoiron/sqlx"
	"golang.org/x/sync/semaphore"

	"github.com/hirehall/hirehall/contracts/registry"
	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/marketplace/api"
)

// The most database connections that each kind of work holds, which leaves the rest of the pool to hires.
const (
	answerConnections    = 4
	exportConnections    = 2
	readinessConnections = 2
)

// Config sets up a [Store].
type Config struct {
	DB         *sqlx.DB
	Registries []registry.Deployment
	// EscrowChain and Commerce say where the ledger's jobs come from.
	EscrowChain uint64
	Commerce    common.Address
	// Hireable says whether the listing with a ref can be hired now.
	Hireable func(ctx context.Context, ref string) (bool, error)
}

// A Store reads censuses. It is safe for concurrent use.
type Store struct {
	cfg        Config
	identities map[uint64]common.Address
	readiness  readiness
	statements sync.Map // a query's text to its *sql.Stmt

	answers, exports, downloads *semaphore.Weighted
}

// New returns a store.
func New(cfg Config) *Store {
	s := &Store{
		cfg: cfg, identities: map[uint64]common.Address{}, readiness: readiness{ask: cfg.Hireable, turns: semaphore.NewWeighted(readinessConnections), recent: map[string]reading{}},
		answers: semaphore.NewWeighted(answerConnections), exports: semaphore.NewWeighted(exportConnections), downloads: semaphore.NewWeighted(maxDownloads),
	}
	for _, r := range cfg.Registries {
		s.identities[r.ChainID] = r.Identity
	}
	return s
}

// A snapshot is the database at one moment, and the census that was published then.
type snapshot struct {
	*sqlx.Tx
	fixed    prepared
	chainID  uint64
	identity common.Address
	census   api.Census
}

// plannerSettings suit short walks of cached indexes. Compiling such a query, or
// starting workers for it, takes longer than running it.
const plannerSettings = `SET LOCAL jit = off; SET LOCAL max_parallel_workers_per_gather = 0; SET LOCAL random_page_cost = 1.1`

// read waits for one of connections, and then answers from a snapshot of a chain's census.
func read[T any](ctx context.Context, s *Store, connections *semaphore.Weighted, chainID uint64, answer func(snapshot) (T, error)) (none T, err error) {
	identity, ok := s.identities[chainID]
	if !ok {
		return none, fault.New(fault.NotFound, "chain_not_found", "this server reads no registry on chain %d: it has those of chains %v",
			chainID, slices.Sorted(maps.Keys(s.identities)))
	}
	if err := connections.Acquire(ctx, 1); err != nil {
		return none, err
	}
	defer connections.Release(1)
	tx, err := s.cfg.DB.BeginTxx(ctx, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true})
	if err != nil {
		return none, fmt.Errorf("open a snapshot: %w", err)
	}
	defer func() { _ = tx.Rollback() }() // nothing was written
	if _, err := tx.ExecContext(ctx, plannerSettings); err != nil {
		return none, fmt.Errorf("open a snapshot: %w", err)
	}
	snap := snapshot{Tx: tx, fixed: prepared{tx, s}, chainID: chainID, identity: identity}
	latest, err := snap.censuses(ctx, nil, 1)
	if err != nil {
		return none, err
	}
	if len(latest) == 0 {
		return none, fault.New(fault.Unavailable, "census_incomplete",
			"no census of chain %d's registry is whole yet: try again shortly, or run `hirehall sweep`", chainID)
	}
	snap.census = latest[0]
	return answer(snap)
}

// provenance describes figures that come from the census, whose raw rows are at a path under the registry's.
func (s snapshot) provenance(object, filter, path string) api.Provenance {
	return api.Provenance{
		Object: object + " of the identity registry " + s.identity.Hex(), Chains: []uint64{s.chainID}, Window: "all time",
		MeasuredAt: s.census.MeasuredAt, Blocks: s.census.Blocks, Filter: filter, Data: fmt.Sprintf("/api/v1/registry/%d/%s", s.chainID, path),
	}
}

// whatAClientIs goes with every count of clients.
const whatAClientIs = "a client is any address that left feedback, paid or not, even if it was revoked"

func refOf(chainID, agentID uint64) string { return fmt.Sprintf("%d:%d", chainID, agentID) }

// collect runs a query, and scans each row into the places that fields names.
func collect[T any](ctx context.Context, q sqlx.QueryerContext, fields func(*T) []any, query string, args ...any) ([]T, error) {
	rows, err := q.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, fmt.Errorf("read the census: %w", err)
	}
	defer rows.Close()
	items := []T{}
	for err == nil && rows.Next() {
		var item T
		err = rows.Scan(fields(&item)...)
		items = append(items, item)
	}
	if err := errors.Join(err, rows.Err()); err != nil {
		return nil, fmt.Errorf("read the census: %w", err)
	}
	return items, nil
}
