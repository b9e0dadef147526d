// Package trust finds out which agents and paid endpoints are alive. It connects the parts that
// observe (the resolver, the crawler, the watcher of wallets and the mirror of catalogues) to those
// that judge and rate what they stored, and gives a server the duties that keep them going.
package trust

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"strings"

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
		watched     []wallets.Chain
		sources     []catalog.Source
	)
	for _, c := range cfg.Chains {
		ids, deployments = append(ids, c.ChainID), append(deployments, c.Deployment)
		registries = append(registries, resolve.Registry{Deployment: c.Deployment, Chain: c.Client})
		watched = append(watched, wallets.Chain(c))
	}
	for _, c := range cfg.Catalogs {
		sources = append(sources, catalog.Source(c))
	}
	gateways := registration.Gateways{IPFS: cfg.IPFSGateways, Arweave: cfg.ArweaveGateways}
	o := &Observatory{cfg: cfg}
	o.resolver = resolve.New(resolve.Config{DB: cfg.DB, Registries: registries, Gateways: gateways, Changed: standing.Mark, Log: cfg.Log})
	client := fetch.New(fetch.Options{Loopback: cfg.Loopback, NoPublic: !cfg.Public, PlainHTTP: true, TestDomain: cfg.TestDomain, UserAgent: o.userAgent()})
	o.crawler = crawl.New(crawl.Config{
		DB: cfg.DB, Queue: cfg.Queue, Client: client, Pace: cfg.HostPace, Probers: probers(gateways), OnProbe: o.resolver.Probed, Log: cfg.Log,
	})
	o.mirror = catalog.New(catalog.Config{DB: cfg.DB, Client: client, Sources: sources, Pace: min(cfg.HostPace, catalog.Pace)})
	o.watcher = wallets.New(wallets.Config{DB: cfg.DB, Chains: watched, Escrow: wallets.Escrow(cfg.Escrow), Changed: standing.Mark, Log: cfg.Log})
	o.bench = standing.New(standing.Config{DB: cfg.DB, Chains: ids, Facts: o.watcher.Facts, Log: cfg.Log})
	o.lab = &study.Lab{DB: cfg.DB, Registries: deployments, Gateways: gateways, Visit: o.crawler.Visit, Site: cfg.PublicURL}
	o.library = &media.Library{DB: cfg.DB, Gateways: gateways, Visit: o.crawler.Visit, Pace: cfg.HostPace}
	return o
}

func probers(g registration.Gateways) map[probe.Kind]crawl.Prober {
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
