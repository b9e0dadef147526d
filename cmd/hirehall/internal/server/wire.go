package server

import (
	"context"

	"github.com/labstack/echo/v4"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/remote"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/firstparty"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/watch"
	"github.com/hirehall/hirehall/keeper"
	"github.com/hirehall/hirehall/keeper/ledger"
	"github.com/hirehall/hirehall/marketplace"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/relay"
)

// wire builds the parts, from the bottom layer up.
func (s *server) wire(ctx context.Context, opts Options) error {
	if err := s.connectEscrow(ctx); err != nil {
		return err
	}
	if err := s.connectOthers(ctx); err != nil {
		return err
	}
	var firstParty map[string]agents.Agent
	if s.market != nil {
		firstParty = firstparty.Agents(s.market, s.cfg.Market)
	}
	if err := s.connectDatabase(ctx); err != nil {
		return err
	}

	keys, err := OpenKeyring(ctx, s.cfg, s.db)
	if err != nil {
		return err
	}
	s.relayAccount, s.keeperAccount = s.sender(s.cfg.Relay.Key), s.sender(s.cfg.Keeper.Key)
	intents := relay.NewIntents(s.relayAccount, s.accounts, keys)
	caller := remote.NewCaller(remote.Options{ChainID: s.escrow.ChainID, AllowLoopback: s.cfg.Providers.AllowLoopback})
	store := marketplace.NewListings(marketplace.ListingsConfig{DB: s.db, FirstParty: firstParty, Caller: caller, Keys: keys})
	queue, err := s.openQueue()
	if err != nil {
		return err
	}

	s.worker = agents.NewWorker(agents.Config{
		DB: s.db, Queue: queue, Chain: s.chain, Escrow: s.escrow, Accounts: s.accounts, Intents: intents, Catalog: store,
		ManifestURL: func(job uint64) string { return marketplace.ManifestURL(s.cfg.PublicURL, job) },
		OnSetback:   func(ctx context.Context, ref string) error { return s.marketplace.Retest(ctx, ref) },
		Settings:    s.cfg.Market.Digest(), InlineLimit: s.cfg.InlineLimit, Log: s.log,
	})
	s.sellers = s.collector(store, queue)
	s.ledger, err = ledger.Open(ctx, ledger.Config{
		DB: s.db, Chain: s.chain, Escrow: s.escrow, FinalityDepth: s.cfg.Escrow.FinalityDepth,
		OnChange: s.metrics.Hook(s.sellers.Hook(s.worker.JobChanged)), Log: s.log,
	})
	if err != nil {
		return err
	}
	s.keeper = keeper.New(keeper.Config{
		DB: s.db, Chain: s.chain, Escrow: s.escrow, Sender: s.keeperAccount,
		Relay: s.relayAccount, Intents: intents, Sponsor: s.cfg.Sponsor.Key.Private(),
		Dust: s.cfg.Keeper.Dust.Big(), DailyAllowance: s.cfg.Keeper.DailyAllowance, Log: s.log,
	})
	// The listings go in before the ledger's first read, which is when jobs are matched to them.
	if err := s.importListings(ctx, store, keys); err != nil {
		return err
	}
	if err := s.ledger.Sync(ctx); err != nil {
		s.log.Warn("the first read of the chain failed, so the server is not ready yet", "err", err)
	}
	if err := s.openObservatory(ctx, queue); err != nil {
		return err
	}
	s.enrolDuties()
	s.watcher, err = watch.New(ctx, watch.Config{
		Settings: s.cfg, DB: s.db, Chain: s.chain, Escrow: s.escrow, Accounts: s.accounts,
		Relay: s.relayAccount, Keeper: s.keeperAccount, Worker: s.worker, Duties: s.duties.Roster,
	})
	if err != nil {
		return err
	}

	cfg, err := s.marketplaceConfig(opts)
	if err != nil {
		return err
	}
	cfg.Listings, cfg.Intents, cfg.Keys, cfg.Caller, cfg.Queue = store, intents, keys, caller, queue
	if s.marketplace, err = marketplace.New(ctx, cfg); err != nil {
		return err
	}
	return s.enrolWorkers(ctx, s.worker.Enrol, s.sellers.Enrol, s.marketplace.Enrol, s.observatory.Enrol)
}

// marketplaceConfig has all but the parts that only [server.wire] holds.
func (s *server) marketplaceConfig(opts Options) (marketplace.Config, error) {
	cfg := marketplace.Config{
		DB: s.db, Chain: s.chain, Escrow: s.escrow, Accounts: s.accounts, Ledger: s.ledger, Worker: s.worker, Sellers: s.sellers.Client, Trust: s.observatory,
		Network: s.publicNetwork(), Stacks: s.stacks(), PublicURL: s.cfg.PublicURL, Limits: marketplace.Limits(s.cfg.Limits),
		Sponsorship: s.sponsorship(), DailyBudget: s.cfg.Providers.DailyBudget.Big(),
		Observe: s.metrics.Request, Health: s.watcher.Health, NotReady: s.watcher.NotReady, Log: s.log,
	}
	for _, r := range s.cfg.Registries {
		// A client of its own, so that a node that makes the census wait does not make a quote wait.
		client, err := s.client(r.Chain)
		if err != nil {
			return cfg, err
		}
		registry := marketplace.Registry{Deployment: r.Deployment(), Chain: client}
		for _, token := range r.Stablecoins {
			registry.Stablecoins = append(registry.Stablecoins, token.Common())
		}
		cfg.Registries = append(cfg.Registries, registry)
	}
	for _, proxy := range s.cfg.TrustedProxies {
		cfg.TrustedProxies = append(cfg.TrustedProxies, proxy.IPNet())
	}
	if opts.Routes != nil {
		cfg.Routes = func(e *echo.Echo) { opts.Routes(e, s.duties.Roster) }
	}
	return cfg, nil
}

// publicNetwork has only the nodes that are meant for browsers, since the server's own URLs may hold keys.
func (s *server) publicNetwork() api.Network {
	n := api.Network{Demo: s.cfg.Demo, Chains: s.cfg.PublicChains(), Registries: []api.Registry{}}
	publicRPC := map[uint64]string{}
	for _, c := range n.Chains {
		publicRPC[c.ChainID] = c.RPCURL
	}
	e, accounts := s.escrow, s.cfg.Escrow.Accounts()
	n.Escrow = api.Escrow{
		ChainID: e.ChainID, RPCURL: publicRPC[e.ChainID],
		Commerce: e.Commerce.Hex(), Router: e.Router.Hex(), Policy: e.Policy.Hex(), DisputeWindow: e.Window,
		Token: e.Token.Hex(), TokenSymbol: e.Symbol, TokenDecimals: e.Decimals,
		Orchestrator: accounts.Orchestrator.Hex(), AccountProxy: accounts.Proxy.Hex(),
	}
	if s.market != nil {
		n.Market = new(s.cfg.Market.Public())
	}
	for _, r := range s.cfg.Registries {
		d := r.Deployment()
		n.Registries = append(n.Registries, api.Registry{
			ChainID: d.ChainID, RPCURL: publicRPC[d.ChainID], Identity: d.Identity.Hex(), Reputation: d.Reputation.Hex(),
		})
	}
	return n
}

func (s *server) sender(key config.Key) *relay.Sender {
	return relay.NewSender(relay.Config{
		DB: s.db, Chain: s.chain, ChainID: s.escrow.ChainID, Key: key.Private(),
		MinGasPrice: s.cfg.Escrow.MinGasPrice.Big(), MaxGasPrice: s.cfg.Escrow.MaxGasPrice.Big(), Log: s.log,
	})
}

func (s *server) importListings(ctx context.Context, store *marketplace.Listings, keys *relay.Keyring) error {
	var configured []marketplace.FirstParty
	for _, l := range s.cfg.Listings {
		sessionKey, err := keys.Add(ctx, s.db, l.SessionKey.Private())
		if err != nil {
			return err
		}
		configured = append(configured, marketplace.FirstParty{
			Offer: agents.Offer{
				ChainID: l.Agent.ChainID, AgentID: l.Agent.AgentID, Slug: l.Slug,
				Provider: l.Provider.Common(), SessionKey: sessionKey, Token: s.escrow.Token, Price: l.Price.Big(),
			},
			Example: agents.Task{Target: l.Example},
		})
	}
	now, err := s.chain.Latest(ctx)
	if err != nil {
		return err
	}
	return store.Import(ctx, now.Time, configured)
}

func (s *server) sponsorship() marketplace.Sponsorship {
	c := s.cfg.Sponsor
	terms := marketplace.Sponsorship{
		Key: c.Key.Private(), Agents: c.Agents, MaxPrice: c.MaxPrice.Big(), DailyBudget: c.DailyBudget.Big(),
		VisitorLimit: c.VisitorLimit, OverallLimit: c.OverallLimit,
	}
	if c.Agents == nil {
		for _, l := range s.cfg.Listings {
			terms.Agents = append(terms.Agents, l.Slug)
		}
	}
	if f := s.cfg.StarterFunds; f.Given() {
		terms.Starter = &marketplace.StarterFunds{Gas: f.Gas.Big(), Token: f.Token.Big(), ReserveGas: f.ReserveGas.Big(), ReserveToken: f.ReserveToken.Big()}
	}
	return terms
}
