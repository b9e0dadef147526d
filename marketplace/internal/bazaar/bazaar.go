// Package bazaar answers questions about the x402 catalogues and the ratings of their
// domains. Each answer reads the database as of one moment. It writes nothing.
package bazaar

import (
	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"github.com/hirehall/hirehall/contracts/registry"
	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/marketplace/internal/export"
)

// The most database connections that each kind of work holds. The first count after a change
// reads every listed resource, so counts wait in a lane of their own, and delay no look-up.
const (
	answerConnections = 2
	countConnections  = 1
	exportConnections = 1
)

// Config sets up a [Store].
type Config struct {
	DB *sqlx.DB
	// Registries have the agents that payees are joined to.
	Registries []registry.Deployment
	// Trusted are the assets that it knows besides the few that are built in.
	Trusted []Asset
	// Demo labels every provenance as that of demo data.
	Demo bool
}

// A Store reads the catalogues and ratings. It is safe for concurrent use.
type Store struct {
	// chains are those of the registries.
	chains pq.Int64Array
	assets assets
	spool  export.Spool
	demo   bool

	sizes memo[map[string]size]
	// payees are by catalogue, with "" for all of them.
	payees memo[league]

	answers, counts, exports *postgres.Lane
}

// New returns a store. It reads nothing yet.
func New(cfg Config) *Store {
	db := cfg.DB
	s := &Store{
		chains: pq.Int64Array{}, assets: newAssets(cfg.Trusted), demo: cfg.Demo,
		answers: postgres.NewLane(db, answerConnections), counts: postgres.NewLane(db, countConnections), exports: postgres.NewLane(db, exportConnections),
	}
	for _, r := range cfg.Registries {
		s.chains = append(s.chains, int64(r.ChainID))
	}
	return s
}
