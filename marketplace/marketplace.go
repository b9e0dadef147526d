// Package marketplace is what people see and ask for: the site, the HTTP API, its websockets and its MCP tools.
package marketplace

import (
	"context"
	"fmt"
	"net/http"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/labstack/echo/v4"

	"github.com/hirehall/hirehall/contracts/registry"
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
)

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
	book := &claims.Book{DB: cfg.DB, Listings: cfg.Listings.store, Keys: cfg.Keys, PublicURL: cfg.PublicURL}
	registries := make([]registry.Deployment, len(cfg.Registries))
	for i, r := range cfg.Registries {
		registries[i] = r.Deployment
		book.Registries = append(book.Registries, claims.Registry{Deployment: r.Deployment, Chain: r.Chain})
	}
	desk := &hiring.Desk{
		DB: cfg.DB, Chain: cfg.Chain, Escrow: cfg.Escrow, Ledger: cfg.Ledger, Worker: cfg.Worker, Listings: cfg.Listings.store,
		Intents: cfg.Intents, Keys: cfg.Keys, Registries: registries, Sellers: cfg.Sellers, Claims: book,
		ManifestURL: func(job uint64) string { return ManifestURL(cfg.PublicURL, job) },
	}
	patron, err := sponsor.Open(ctx, cfg.Sponsorship.terms(), desk, cfg.PublicURL, cfg.Log)
	if err != nil {
		return nil, err
	}
	office := &providers.Office{Desk: desk, Caller: cfg.Caller, Queue: cfg.Queue, Log: cfg.Log}
	counter := &intents.Counter{Desk: desk, Accounts: cfg.Accounts, Allowance: cfg.DailyBudget}
	hub := live.NewHub(desk, cfg.Log)
	store := censuses.New(censuses.Config{
		DB: cfg.DB, Registries: registries, EscrowChain: cfg.Escrow.ChainID, Commerce: cfg.Escrow.Commerce, HostPace: cfg.Trust.HostPace(),
		Hireable: func(ctx context.Context, ref string) (bool, error) {
			listing, err := desk.Listing(ctx, ref)
			return listing.Hireable, err
		},
	})
	catalogs := bazaar.New(bazaar.Config{DB: cfg.DB, Registries: registries, Trusted: cfg.trustedAssets(), Demo: cfg.Network.Demo})
	stack := func(ctx context.Context) (api.Stack, error) { return readStacks(ctx, cfg.Stacks) }
	site, err := web.New(web.Config{
		Desk: desk, Sponsor: patron, Registry: store, Network: cfg.Network, Stack: stack, Account: counter.Account,
		Trust: cfg.Trust, Bazaar: catalogs, PublicURL: cfg.PublicURL, Log: cfg.Log,
	})
	if err != nil {
		return nil, err
	}
	siteAndTools := func(e *echo.Echo, description *openapi3.T) {
		site(e, description)
		a2a.Mount(e, description, a2a.Config{Listings: cfg.Listings.store, Sponsor: patron, Registries: registries, PublicURL: cfg.PublicURL, Demo: cfg.Network.Demo})
		mcp.Mount(e, description, mcp.Config{
			Chain: cfg.Chain, Commerce: cfg.Escrow.Commerce, ManifestURL: desk.ManifestURL, PublicURL: cfg.PublicURL, Log: cfg.Log,
		})
	}
	guard := limit.NewGuard(limit.Limits(cfg.Limits))
	router, err := rest.New(rest.Config{
		Desk: desk, Hub: hub, Sponsor: patron, Providers: office, Registry: store, Trust: cfg.Trust, Bazaar: catalogs,
		Network: cfg.Network, Stack: stack, TrustedProxies: cfg.TrustedProxies,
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
