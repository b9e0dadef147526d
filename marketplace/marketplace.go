// Package marketplace is what people see and ask for: the site, the HTTP API, its websockets and its MCP tools.
package marketplace

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"math/big"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/getkin/kin-openapi/openapi3"
	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"
	"github.com/riverqueue/river"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/negotiated"
	"github.com/hirehall/hirehall/agents/remote"
	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/contracts/registry"
	"github.com/hirehall/hirehall/keeper/ledger"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/a2a"
	"github.com/hirehall/hirehall/marketplace/internal/bazaar"
	"github.com/hirehall/hirehall/marketplace/internal/claims"
	"github.com/hirehall/hirehall/marketplace/internal/hiring"
	"github.com/hirehall/hirehall/marketplace/internal/intents"
	"github.com/hirehall/hirehall/marketplace/internal/limit"
	"github.com/hirehall/hirehall/marketplace/internal/live"
	"github.com/hirehall/hirehall/marketplace/internal/mcp"
	"github.com/hirehall/hirehall/marketplace/internal/providers"
	censuses "github.com/hirehall/hirehall/marketplace/internal/registry"
	"github.com/hirehall/hirehall/marketplace/internal/rest"
	"github.com/hirehall/hirehall/marketplace/internal/sponsor"
	"github.com/hirehall/hirehall/marketplace/internal/web"
	"github.com/hirehall/hirehall/marketplace/listings"
	"github.com/hirehall/hirehall/marketplace/trust"
	"github.com/hirehall/hirehall/relay"
)

type (
	// Sponsorship says which hires the marketplace pays for itself. The zero value is none.
	Sponsorship = sponsor.Terms
	// StarterFunds says what a new wallet is given.
	StarterFunds = sponsor.Starter
	// A Registry is one chain's ERC-8004 registries, and the way to that chain.
	Registry = claims.Registry
	// Limits bound what visitors may ask. Each must be above zero.
	Limits = limit.Limits
)

// Config sets up a [Marketplace].
type Config struct {
	DB       *sqlx.DB
	Chain    *chain.Client
	Escrow   *escrow.Escrow
	Ledger   *ledger.Ledger
	Worker   *agents.Worker
	Listings *listings.Store
	Intents  *relay.Intents
	Keys     *relay.Keyring
	Caller   *remote.Caller
	Sellers  *negotiated.Client
	Trust    *trust.Observatory
	// AccountSystem is Accounts, opened.
	AccountSystem *account.System
	// DailyAllowance is the wei a day that the relay may spend on providers' intents without being repaid.
	DailyAllowance *big.Int
	// Queue takes the work that the client of [Marketplace.Enrol] does.
	Queue *river.Client[*sql.Tx]

	Accounts   account.Deployment
	Registries []Registry
	// Stablecoins are those that are configured for each registry's chain, by its id.
	Stablecoins map[uint64][]common.Address
	// Market is what the first-party agents read, if there are any.
	Market      *api.Market
	Stacks      []Stack
	Sponsorship Sponsorship
	// TrustedProxies are those whose X-Forwarded-For is believed.
	TrustedProxies []*net.IPNet
	// PublicURL is where the world reaches this server.
	PublicURL string
	// Chains describes, to anyone, each chain that plays a part.
	Chains []api.Chain
	// Demo labels everything as demo data.
	Demo bool

	Limits Limits
	// Observe is told of each answer, with the pattern of its route, or "" if it had none.
	Observe func(route string, status int, took time.Duration)
	// Health says what is wrong with the server, and NotReady why it should
	// get no requests. Both return sentences that anyone may read.
	Health   func(context.Context) api.Health
	NotReady func(context.Context) []string
	// Routes, if set, adds routes that the API's description has but only some servers serve.
	Routes func(*echo.Echo)
	Log    *slog.Logger
}

// A Marketplace is an [http.Handler].
type Marketplace struct {
	http.Handler
	hub       *live.Hub
	sponsor   *sponsor.Sponsor
	providers *providers.Office
	intents   *intents.Counter
	guard     *limit.Guard
	store     *censuses.Store
}

// ManifestURL returns where a marketplace at publicURL serves a job's manifest.
func ManifestURL(publicURL string, job uint64) string {
	return fmt.Sprintf("%s/api/v1/jobs/%d/manifest", strings.TrimRight(publicURL, "/"), job)
}

// RegistrationURL returns where a marketplace at publicURL serves a first-party agent's ERC-8004 registration file.
func RegistrationURL(publicURL, slug string) string { return a2a.RegistrationURL(publicURL, slug) }

// New returns a marketplace. Its websockets need [Marketplace.Run] and [Marketplace.JobChanged].
func New(ctx context.Context, cfg Config) (*Marketplace, error) {
	registries := make([]registry.Deployment, len(cfg.Registries))
	for i, r := range cfg.Registries {
		registries[i] = r.Deployment
	}
	desk := &hiring.Desk{
		DB: cfg.DB, Chain: cfg.Chain, Escrow: cfg.Escrow, Ledger: cfg.Ledger, Worker: cfg.Worker, Listings: cfg.Listings,
		Intents: cfg.Intents, Keys: cfg.Keys, Registries: registries, Sellers: cfg.Sellers,
		Claims:      &claims.Book{DB: cfg.DB, Registries: cfg.Registries, Listings: cfg.Listings, Keys: cfg.Keys, PublicURL: cfg.PublicURL},
		ManifestURL: func(job uint64) string { return ManifestURL(cfg.PublicURL, job) },
	}
	patron, err := sponsor.Open(ctx, cfg.Sponsorship, desk, cfg.PublicURL, cfg.Log)
	if err != nil {
		return nil, err
	}
	office := &providers.Office{Desk: desk, Caller: cfg.Caller, Queue: cfg.Queue, Log: cfg.Log}
	counter := &intents.Counter{Desk: desk, Accounts: cfg.AccountSystem, Allowance: cfg.DailyAllowance}
	hub := live.NewHub(desk, cfg.Log)
	store := censuses.New(censuses.Config{
		DB: cfg.DB, Registries: registries, EscrowChain: cfg.Escrow.ChainID, Commerce: cfg.Escrow.Commerce, HostPace: cfg.Trust.HostPace(),
		Hireable: func(ctx context.Context, ref string) (bool, error) {
			listing, err := desk.Listing(ctx, ref)
			return listing.Hireable, err
		},
	})
	catalogs := bazaar.New(bazaar.Config{DB: cfg.DB, Registries: registries, Trusted: trustedAssets(cfg), Demo: cfg.Demo})
	stack := func(ctx context.Context) (api.Stack, error) { return readStacks(ctx, cfg.Stacks) }
	site, err := web.New(web.Config{
		Desk: desk, Sponsor: patron, Registry: store, Network: network(cfg), Stack: stack, Account: counter.Account,
		Trust: cfg.Trust, Bazaar: catalogs, PublicURL: cfg.PublicURL, Log: cfg.Log,
	})
	if err != nil {
		return nil, err
	}
	siteAndTools := func(e *echo.Echo, description *openapi3.T) {
		site(e, description)
		a2a.Mount(e, description, a2a.Config{Listings: cfg.Listings, Sponsor: patron, Registries: registries, PublicURL: cfg.PublicURL, Demo: cfg.Demo})
		mcp.Mount(e, description, mcp.Config{
			Chain: cfg.Chain, Commerce: cfg.Escrow.Commerce, ManifestURL: desk.ManifestURL, PublicURL: cfg.PublicURL, Log: cfg.Log,
		})
	}
	guard := limit.NewGuard(cfg.Limits)
	router, err := rest.New(rest.Config{
		Desk: desk, Hub: hub, Sponsor: patron, Providers: office, Registry: store, Trust: cfg.Trust, Bazaar: catalogs,
		Network: network(cfg), Stack: stack, TrustedProxies: cfg.TrustedProxies,
		Guard: guard, Observe: cfg.Observe, Health: cfg.Health, NotReady: cfg.NotReady, Intents: counter, Extra: cfg.Routes, Pages: siteAndTools, Log: cfg.Log,
	})
	if err != nil {
		return nil, err
	}
	return &Marketplace{router, hub, patron, office, counter, guard, store}, nil
}

// Server returns an HTTP server for the marketplace, with limits on headers and on slow clients.
func (m *Marketplace) Server() *http.Server { return limit.Server(m) }

// Sockets returns how many websockets are open.
func (m *Marketplace) Sockets() int { return m.guard.Sockets() }

// Run counts down until ctx ends, and then closes the websockets.
func (m *Marketplace) Run(ctx context.Context) { m.hub.Run(ctx) }

// Sponsor moves sponsored hires on. One process must call it as blocks come, and calls must not overlap.
func (m *Marketplace) Sponsor(ctx context.Context) error { return m.sponsor.Dispatch(ctx) }

// Enrol adds the marketplace's queues and kinds of work to those of a River client.
func (m *Marketplace) Enrol(cfg *river.Config) { m.providers.Enrol(cfg) }

// WatchListings notices transfers, repeats test calls, warns providers and follows their intents.
// One process must call it every minute or so.
func (m *Marketplace) WatchListings(ctx context.Context) error {
	return errors.Join(m.intents.Tend(ctx), m.providers.Watch(ctx))
}

// Snapshot copies the exports of each registry whose weekly snapshot is due, or with force of each that
// has a census. One process must call it every hour or so. A large registry's takes minutes.
func (m *Marketplace) Snapshot(ctx context.Context, force bool) error {
	return m.store.TakeSnapshots(ctx, force)
}

// Recount drops the counts that this process keeps of large registries, so that work done on request shows at once.
func (m *Marketplace) Recount() { m.store.Recount() }

// Retest has a listing's endpoint tested soon. It is the worker's OnSetback.
func (m *Marketplace) Retest(ctx context.Context, ref string) error {
	return m.providers.Retest(ctx, ref)
}

// JobChanged takes each payload of [ledger.Channel], or "" if some may have been missed.
func (m *Marketplace) JobChanged(payload string) { m.hub.Changed(payload) }

// trustedAssets are the tokens whose symbols an x402 offer may show: the escrow's, and the stablecoins.
func trustedAssets(cfg Config) []bazaar.Asset {
	assets := []bazaar.Asset{{ChainID: cfg.Escrow.ChainID, Address: cfg.Escrow.Token, Chain: cfg.Chain}}
	for _, r := range cfg.Registries {
		for _, address := range cfg.Stablecoins[r.ChainID] {
			assets = append(assets, bazaar.Asset{ChainID: r.ChainID, Address: address, Chain: r.Chain})
		}
	}
	return assets
}

func network(cfg Config) api.Network {
	e, publicRPC := cfg.Escrow, map[uint64]string{}
	for _, c := range cfg.Chains {
		publicRPC[c.ChainID] = c.RPCURL
	}
	n := api.Network{Demo: cfg.Demo, Chains: cfg.Chains, Market: cfg.Market, Registries: []api.Registry{}, Escrow: api.Escrow{
		ChainID: e.ChainID, RPCURL: publicRPC[e.ChainID],
		Commerce: e.Commerce.Hex(), Router: e.Router.Hex(), Policy: e.Policy.Hex(), DisputeWindow: e.Window,
		Token: e.Token.Hex(), TokenSymbol: e.Symbol, TokenDecimals: e.Decimals,
		Orchestrator: cfg.Accounts.Orchestrator.Hex(), AccountProxy: cfg.Accounts.Proxy.Hex(),
	}}
	for _, r := range cfg.Registries {
		n.Registries = append(n.Registries, api.Registry{
			ChainID: r.ChainID, RPCURL: publicRPC[r.ChainID], Identity: r.Identity.Hex(), Reputation: r.Reputation.Hex(),
		})
	}
	return n
}
