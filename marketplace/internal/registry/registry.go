// Package registry answers questions about the published census of each agent
// registry, and about what was observed of its agents. Each answer reads one census
// throughout. It writes nothing but the weekly copies of its exports.
package registry

import (
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/jmoiron/sqlx"
	"golang.org/x/sync/semaphore"

	"github.com/hirehall/hirehall/contracts/registry"
	"github.com/hirehall/hirehall/internal/agentref"
	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/internal/postgres"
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
	stats      counter[api.RegistryStats]
	tallies    counter[tally]
	crawls     counter[api.Crawl]
	spool      export.Spool

	answers, exports, counts *postgres.Lane
}

// New returns a store.
func New(cfg Config) *Store {
	s := &Store{
		cfg: cfg, identities: map[uint64]common.Address{}, readiness: readiness{ask: cfg.Hireable, turns: semaphore.NewWeighted(readinessConnections), recent: map[string]reading{}},
		answers: postgres.NewLane(cfg.DB, answerConnections), exports: postgres.NewLane(cfg.DB, exportConnections), counts: postgres.NewLane(cfg.DB, countConnections),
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

const censusIncomplete = "census_incomplete"

// read waits for one of a lane's connections, and then answers from a snapshot of a chain's census.
func read[T any](ctx context.Context, s *Store, lane *postgres.Lane, chainID uint64, answer func(snapshot) (T, error)) (none T, err error) {
	identity, ok := s.identities[chainID]
	if !ok {
		return none, agentref.UnknownChain(chainID, slices.Collect(maps.Keys(s.identities)))
	}
	return postgres.Read(ctx, lane, func(tx *sqlx.Tx) (T, error) {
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
	})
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
