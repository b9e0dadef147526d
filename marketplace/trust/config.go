package trust

import (
	"database/sql"
	"log/slog"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/jmoiron/sqlx"
	"github.com/riverqueue/river"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/registry"
)

// Config sets up an [Observatory].
type Config struct {
	// DB should be a pool of its own, so that a crawl cannot keep hires from the database.
	DB *sqlx.DB
	// Queue takes the work that the client of [Observatory.Enrol] does.
	Queue  *river.Client[*sql.Tx]
	Chains []Chain
	Escrow Escrow

	// Public and Loopback say which addresses may be probed. With neither, every URL is blocked.
	Public, Loopback bool
	// TestDomain, with Loopback, is the address that serves every name under .test.
	TestDomain string
	// HostPace is the least time between two probes of one host.
	HostPace time.Duration
	// The gateways are where files on IPFS and Arweave are fetched, in order.
	IPFSGateways, ArweaveGateways []string
	// StudyInterval is how often the resolvability study runs. Zero is never.
	StudyInterval time.Duration
	// Catalogs are read again in each CatalogInterval. Any other that the database has is delisted.
	Catalogs        []Catalog
	CatalogInterval time.Duration
	// PublicURL is where hosts' owners can read about the crawl.
	PublicURL string
	Log       *slog.Logger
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

// Escrow is the contract whose jobs count as payments, and the token that listings are priced in.
type Escrow struct {
	ChainID         uint64
	Commerce, Token common.Address
	Decimals        uint8
}

// A Catalog is a list of x402 resources to read.
type Catalog struct {
	// Name is what its resources are kept under. Kind is b402, cdp or facilitator.
	Name, Kind string
	// URL is that of its list. It may hold a key, so it is neither stored nor shown.
	URL string
}
