// Package demo is all that the server does differently on a devnet: it prepares
// demo agents and the config that lists them, and serves their hosts and the dev routes.
package demo

import (
	"time"

	"github.com/ethereum/go-ethereum/params"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/demo/cast"
	"github.com/hirehall/hirehall/contracts/devnet"
)

const (
	grantLifetime = 10 * 365 * 24 * time.Hour
	// hourlyCap, in coins, covers 5,000 submits of a million gas at 1 gwei, twice.
	hourlyCap = 10
	// gasMoney, in coins, is what each account is topped up to.
	gasMoney = 100
	// price is one demo token.
	price = params.Ether
	// sponsorTokens and sponsorGas, in whole tokens and coins, are what the sponsor is topped up to.
	sponsorTokens, sponsorGas = 100_000, 1_000
)

// Trust returns settings under which only this machine is contacted.
func Trust() config.Trust {
	t := config.Default().Trust
	t.Reach, t.HostPace.Duration = "loopback", 50*time.Millisecond
	t.IPFSGateways, t.ArweaveGateways = []string{cast.IPFSGateway}, []string{cast.ArweaveGateway}
	return t
}

// Configure returns a server's config for a devnet, without its listings.
func Configure(d *devnet.Devnet, blockTime time.Duration) config.Config {
	reach := func(c *devnet.Chain) config.Chain {
		return config.Chain{ChainID: c.ID(), RPCURLs: []string{c.URL()}, PublicRPCURL: c.URL()}
	}
	at := d.Contracts
	cfg := config.Default()
	cfg.Demo, cfg.EncryptionKey = true, config.KeyOf(devnet.Key("encryption")).Secret
	cfg.Relay.Key, cfg.Keeper.Key = config.KeyOf(devnet.Key("relay")), config.KeyOf(devnet.Key("keeper"))
	cfg.Providers = config.Providers{AllowLoopback: true, DailyBudget: config.AmountOf(params.Ether)}
	cfg.Trust = Trust()
	cfg.StopNotice.Duration = 0 // there is no load balancer to tell
	// On a devnet every visitor is the same one.
	cfg.Limits.SocketsPerVisitor, cfg.Limits.CostlyAtOnce = cfg.Limits.Sockets, 10_000
	cfg.Limits.RequestsPerMinute, cfg.Limits.CostlyPerMinute = 10_000_000, 10_000_000
	cfg.Sponsor = config.Sponsor{
		Key: config.KeyOf(devnet.Key("sponsor")), MaxPrice: config.AmountOf(price), DailyBudget: config.AmountOfBig(coins(1000)),
		VisitorLimit: 100, OverallLimit: 1000,
	}
	cfg.StarterFunds = config.StarterFunds{
		Gas: config.AmountOf(params.Ether / 10), Token: config.AmountOf(10 * price),
		ReserveGas: config.AmountOfBig(coins(100)), ReserveToken: config.AmountOfBig(coins(10_000)),
	}
	cfg.Market = config.Market{
		Chain: reach(d.Market), GasPrice: config.AmountOf(params.GWei), VenusComptroller: config.Address(at.VenusComptroller),
		PancakeFactory: config.Address(d.Pancake.Factory), PancakePositionManager: config.Address(d.Pancake.PositionManager),
		PancakeMasterChef: config.Address(d.Pancake.MasterChef), PancakeQuoter: config.Address(d.Pancake.Quoter),
		PancakeRouter: config.Address(d.Pancake.Quoter), // the stand-ins make no trades, so any of them will do
		AavePool:      config.Address(d.Lending.AavePool),
	}
	for _, vault := range d.Lending.ListaVaults {
		cfg.Market.ListaVaults = append(cfg.Market.ListaVaults, config.Address(vault))
	}
	cfg.Registries = []config.Registry{
		{Chain: reach(d.Market), Identity: config.Address(at.MarketIdentity), Reputation: config.Address(at.MarketReputation)},
		{Chain: reach(d.Escrow), Identity: config.Address(at.EscrowIdentity), Reputation: config.Address(at.EscrowReputation)},
	}
	e := &cfg.Escrow
	e.Chain, e.Token = reach(d.Escrow), config.Address(at.Token)
	e.Commerce, e.Router, e.Policy = config.Address(at.Commerce), config.Address(at.Router), config.Address(at.Policy)
	e.Orchestrator, e.AccountProxy = config.Address(at.Orchestrator), config.Address(at.Account)
	e.PollInterval.Duration = min(e.PollInterval.Duration, blockTime/3)
	return cfg
}
