// Package trust finds out which agents and paid endpoints are alive. It connects the parts that
// observe (the resolver, the crawler, the watcher of wallets and the mirror of catalogues) to those
// that judge and rate what they stored, and gives a server the duties that keep them going.
package trust

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"log/slog"
	"strings"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/riverqueue/river"

	"github.com/hirehall/hirehall/contracts/registry"
	"github.com/hirehall/hirehall/internal/fetch"
	"github.com/hirehall/hirehall/marketplace/internal/catalog"
	"github.com/hirehall/hirehall/marketplace/internal/crawl"
	"github.com/hirehall/hirehall/marketplace/internal/media"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
	"github.com/hirehall/hirehall/marketplace/internal/rating"
	"github.com/hirehall/hirehall/marketplace/internal/registration"
	"github.com/hirehall/hirehall/marketplace/internal/resolve"
	"github.com/hirehall/hirehall/marketplace/internal/standing"
	"github.com/hirehall/hirehall/marketplace/internal/study"
	"github.com/hirehall/hirehall/marketplace/internal/wallets"
)

type (
	// A Chain is a registry, the way to its chain, and what else to read there.
	Chain = wallets.Chain
	// Escrow is the contract whose jobs count as payments.
	Escrow = wallets.Escrow
	// Gateways are where files on IPFS and Arweave are fetched, in order.
	Gateways = registration.Gateways
	// A Catalog is a list of x402 resources to read.
	Catalog = catalog.Source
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
	Gateways Gateways
	// StudyInterval is how often the resolvability study runs. Zero is never.
	StudyInterval time.Duration
	// Catalogs are read again in each CatalogInterval. Any other that the database has is delisted.
	Catalogs        []Catalog
	CatalogInterval time.Duration
	// PublicURL is where hosts' owners can read about the crawl.
	PublicURL string
	Log       *slog.Logger
}

// An Observatory is safe for concurrent use, and beside other processes that share its database.
type Observatory struct {
	cfg      Config
	crawler  *crawl.Crawler
	resolver *resolve.Resolver
	watcher  *wallets.Watcher
	mirror   *catalog.Mirror
	bench    *standing.Bench
	lab      *study.Lab
	library  *media.Library
}

// New returns an observatory. It reads and writes nothing yet.
func New(cfg Config) *Observatory {
	cfg.PublicURL, cfg.Log = strings.TrimRight(cfg.PublicURL, "/"), cmp.Or(cfg.Log, slog.New(slog.DiscardHandler))
	var (
		ids         []uint64
		deployments []registry.Deployment
		registries  []resolve.Registry
	)
	for _, c := range cfg.Chains {
		ids, deployments = append(ids, c.ChainID), append(deployments, c.Deployment)
		registries = append(registries, resolve.Registry{Deployment: c.Deployment, Chain: c.Client})
	}
	o := &Observatory{cfg: cfg}
	o.resolver = resolve.New(resolve.Config{DB: cfg.DB, Registries: registries, Gateways: cfg.Gateways, Changed: standing.Mark, Log: cfg.Log})
	client := fetch.New(fetch.Options{Loopback: cfg.Loopback, NoPublic: !cfg.Public, PlainHTTP: true, TestDomain: cfg.TestDomain, UserAgent: o.userAgent()})
	o.crawler = crawl.New(crawl.Config{
		DB: cfg.DB, Queue: cfg.Queue, Client: client, Pace: cfg.HostPace, Probers: probers(cfg.Gateways), OnProbe: o.resolver.Probed, Log: cfg.Log,
	})
	o.mirror = catalog.New(catalog.Config{DB: cfg.DB, Client: client, Sources: cfg.Catalogs, Pace: min(cfg.HostPace, catalog.Pace)})
	o.watcher = wallets.New(wallets.Config{DB: cfg.DB, Chains: cfg.Chains, Escrow: cfg.Escrow, Changed: standing.Mark, Log: cfg.Log})
	o.bench = standing.New(standing.Config{DB: cfg.DB, Chains: ids, Facts: o.watcher.Facts, Log: cfg.Log})
	o.lab = &study.Lab{DB: cfg.DB, Registries: deployments, Gateways: cfg.Gateways, Visit: o.crawler.Visit, Site: cfg.PublicURL}
	o.library = &media.Library{DB: cfg.DB, Gateways: cfg.Gateways, Visit: o.crawler.Visit, Pace: cfg.HostPace}
	return o
}

func probers(g Gateways) map[probe.Kind]crawl.Prober {
	ofURL := func(ask func(context.Context, probe.Client, string) probe.Result) crawl.Prober {
		return func(ctx context.Context, c probe.Client, t crawl.Target) probe.Result { return ask(ctx, c, t.URL) }
	}
	return map[probe.Kind]crawl.Prober{
		probe.KindReach: ofURL(probe.Reach), probe.KindA2A: ofURL(probe.A2A), probe.KindMCP: ofURL(probe.MCP), probe.KindX402: catalog.Probe,
		probe.KindFile: func(ctx context.Context, c probe.Client, t crawl.Target) probe.Result {
			return registration.Fetch(ctx, c, t.URL, g, probe.Timeout)
		},
	}
}

func (o *Observatory) userAgent() string {
	if o.cfg.PublicURL == "" {
		return fetch.UserAgent
	}
	return "Hirehall/1 (+" + o.cfg.PublicURL + "/method#crawler)"
}

// Enrol adds the crawl's queue and its kind of work to those of a River client.
func (o *Observatory) Enrol(cfg *river.Config) { o.crawler.Enrol(cfg) }

// Prune drops the observations that nothing needs any more.
func (o *Observatory) Prune(ctx context.Context) error {
	return errors.Join(o.resolver.Prune(ctx), o.watcher.Prune(ctx), crawl.Prune(ctx, o.cfg.DB), catalog.Prune(ctx, o.cfg.DB), rating.Prune(ctx, o.cfg.DB))
}
