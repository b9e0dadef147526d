// Package demo is all that the server does differently on a devnet: it prepares
// demo agents and the config that lists them, and serves the dev routes.
package demo

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/params"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/server"
	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/contracts/provision"
)

const (
	grantLifetime = 10 * 365 * 24 * time.Hour
	// hourlyCap, in coins, covers 5,000 submits of a million gas at 1 gwei, twice.
	hourlyCap = 10
	// gasMoney, in coins, is what each account is topped up to.
	gasMoney = 100
	// price is one demo token.
	price = params.Ether
)

// examples has each first-party agent's example target, by slug.
func examples(d *devnet.Devnet) []struct{ slug, target string } {
	return []struct{ slug, target string }{
		{"health", d.Borrowers["elevated"].Hex()},
	}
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
	cfg.Market = config.Market{Chain: reach(d.Market), VenusComptroller: config.Address(at.VenusComptroller)}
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

// Provision gives the server's accounts gas money, and each first-party agent
// an account, a session and an identity, and adds its listing to cfg. What
// exists already is left alone.
func Provision(ctx context.Context, d *devnet.Devnet, cfg *config.Config) error {
	client, err := chain.Dial(d.Escrow.URL())
	if err != nil {
		return err
	}
	defer client.Close()
	network := provision.Network{
		Client: client, Commerce: d.Contracts.Commerce, Identity: d.Contracts.EscrowIdentity, Payer: chain.NewWallet(client, devnet.Key("owner")),
	}
	network.Accounts, err = account.Open(ctx, client, account.Deployment{
		ChainID: d.Escrow.ID(), Orchestrator: cfg.Escrow.Orchestrator.Common(), Proxy: cfg.Escrow.AccountProxy.Common(),
	})
	if err != nil {
		return err
	}
	for _, key := range []config.Key{cfg.Relay.Key, cfg.Keeper.Key} {
		if err := topUp(ctx, network, crypto.PubkeyToAddress(key.Private().PublicKey)); err != nil {
			return fmt.Errorf("give the server gas money: %w", err)
		}
	}

	firstParty := server.FirstParty(nil, cfg.Market) // only their profiles are read
	for _, example := range examples(d) {
		admin, session := devnet.Key(example.slug+" admin"), devnet.Key(example.slug+" session")
		id, err := network.Provision(ctx, provision.Agent{
			Admin: admin, Session: crypto.PubkeyToAddress(session.PublicKey), URI: registration(firstParty[example.slug].Describe()),
			Lifetime: grantLifetime, HourlyCap: coins(hourlyCap), Balance: coins(gasMoney),
		})
		if err != nil {
			return fmt.Errorf("provision the %s agent: %w", example.slug, err)
		}
		cfg.Listings = append(cfg.Listings, config.Listing{
			Slug: example.slug, Agent: config.Ref{ChainID: d.Escrow.ID(), AgentID: id}, Example: example.target, Price: config.AmountOf(price),
			Provider: config.Address(crypto.PubkeyToAddress(admin.PublicKey)), SessionKey: config.KeyOf(session),
		})
	}
	return nil
}

func topUp(ctx context.Context, network provision.Network, address common.Address) error {
	block, err := network.Client.BlockNumber(ctx)
	if err != nil {
		return err
	}
	b := network.Client.Batch(block)
	balance := b.Balance(address)
	if err := b.Run(ctx); err != nil || balance.Value.Cmp(coins(gasMoney/2)) >= 0 {
		return err
	}
	_, err = network.Payer.Send(ctx, ethereum.CallMsg{To: &address, Value: new(big.Int).Sub(coins(gasMoney), balance.Value)})
	return err
}

// registration is an agent's ERC-8004 registration file, as a data URI.
func registration(profile agents.Profile) string {
	file, _ := json.Marshal(map[string]any{ // strings always encode
		"type": "https://eips.ethereum.org/EIPS/eip-8004#registration-v1",
		"name": profile.Name + " (demo)", "description": profile.Description, "services": []any{}, "active": true,
	})
	return "data:application/json;base64," + base64.StdEncoding.EncodeToString(file)
}

func coins(n int64) *big.Int { return new(big.Int).Mul(big.NewInt(n), big.NewInt(params.Ether)) }
