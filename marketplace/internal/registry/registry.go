// Package registry answers questions about the published census of each agent
// registry, and about what was observed of its agents. Each answer reads one census
// throughout. It writes nothing but the weekly copies of its exports.
package registry

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/jmoiron/sqlx"
	"golang.org/x/sync/semaphore"

	"github.com/hirehall/hirehall/contracts/registry"
	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/export"
)

// The most database connections that each kind of work holds, which leaves the rest of the pool to hires.
const (
	answerConnections    = 4
	exportConnections    = 2
	readinessConnections = 2
	countConnections     = 1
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
	// HostPace is the least time between two probes of one host.
	HostPace time.Duration
}

// A Store reads censuses. It is safe for concurrent use.
type Store struct {
	cfg        Config
	identities map[uint64]common.Address
	readiness  readiness
	statements sync.Map // a query's text to its *sql.Stmt
	tallies    counter[tally]
	crawls     counter[api.Crawl]
	spool      export.Spool

	answers, exports, counts *semaphore.Weighted
}

// New returns a store.
func New(cfg Config) *Store {
	s := &Store{
		cfg: cfg, identities: map[uint64]common.Address{}, readiness: readiness{ask: cfg.Hireable, turns: semaphore.NewWeighted(readinessConnections), recent: map[string]reading{}},
		answers: semaphore.NewWeighted(answerConnections), exports: semaphore.NewWeighted(exportConnections), counts: semaphore.NewWeighted(countConnections),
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

const censusIncomplete = "census_incomplete"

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
	latest, err := snap.censuses(ctx, math.MaxInt64, 1)
	if err != nil {
		return none, err
	}
	if len(latest) == 0 {
		return none, fault.New(fault.Unavailable, censusIncomplete,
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

// observed is the provenance of figures that follow what is observed, and so are as of now.
func (s snapshot) observed(object, window, filter, path string) api.Provenance {
	p := s.provenance(object, filter, path)
	p.Window, p.MeasuredAt = window, time.Now().UTC().Truncate(time.Second)
	return p
}

// whatAClientIs goes with every count of clients.
const whatAClientIs = "a client is any address that left feedback, paid or not, even if it was revoked"

func refOf(chainID, agentID uint64) string { return fmt.Sprintf("%d:%d", chainID, agentID) }

// idsBelow reads the cursor of a list that goes down by id.
func idsBelow(cursor *string) (uint64, error) {
	if cursor == nil {
		return math.MaxInt64, nil
	}
	id, err := strconv.ParseUint(*cursor, 10, 63)
	if err != nil {
		return 0, fault.ErrCursor
	}
	return id, nil
}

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
