package demo

import (
	"cmp"
	"context"
	"crypto/ecdsa"
	"fmt"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/params"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/firstparty"
	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/contracts/provision"
	"github.com/hirehall/hirehall/internal/bindings"
	"github.com/hirehall/hirehall/marketplace"
)

// Provision gives the server's accounts their money, and each first-party agent
// an account, a session and an identity, and adds its listing to cfg. What
// exists already is left alone, but for an identity's URI: that names the
// agent's file at cfg's public URL, or holds a file itself if there is none.
func Provision(ctx context.Context, d *devnet.Devnet, cfg *config.Config) error {
	client, err := chain.Dial(d.Escrow.URL())
	if err != nil {
		return err
	}
	defer client.Close()
	defer hurry(d.Escrow)()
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

	if err := fundSponsor(ctx, d, network, cfg.Sponsor.Key.Private()); err != nil {
		return fmt.Errorf("fund the sponsor: %w", err)
	}

	for _, agent := range firstparty.All(nil, cfg.Market) {
		entry, profile := agent.Entry(), agent.Describe()
		admin, session := agentKeys(entry.Slug)
		uri := provision.RegistrationURI(profile.Name+" (demo)", profile.Description, "")
		if cfg.PublicURL != "" {
			uri = marketplace.RegistrationURL(cfg.PublicURL, entry.Slug)
		}
		id, err := network.Provision(ctx, provision.Agent{
			Admin: admin, Session: crypto.PubkeyToAddress(session.PublicKey), URI: uri,
			Lifetime: grantLifetime, HourlyCap: coins(hourlyCap), Balance: coins(gasMoney),
		})
		if err != nil {
			return fmt.Errorf("provision the %s agent: %w", entry.Slug, err)
		}
		cfg.Listings = append(cfg.Listings, config.Listing{
			Slug: entry.Slug, Agent: config.Ref{ChainID: d.Escrow.ID(), AgentID: id}, Example: cmp.Or(entry.DemoExample, entry.Example),
			Price: config.AmountOf(price), Provider: config.Address(crypto.PubkeyToAddress(admin.PublicKey)), SessionKey: config.KeyOf(session),
		})
	}
	return nil
}

// hurry seals blocks quickly until it is stopped, so that a dozen transactions do not each wait for the heartbeat.
func hurry(c *devnet.Chain) (stop func()) {
	done, stopped := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(stopped)
		for {
			select {
			case <-done:
				return
			case <-time.After(25 * time.Millisecond):
				_ = c.Seal() // the heartbeat would meet the same error, and reports it
			}
		}
	}()
	return func() { close(done); <-stopped }
}

func fundSponsor(ctx context.Context, d *devnet.Devnet, network provision.Network, key *ecdsa.PrivateKey) error {
	if err := network.OpenAccount(ctx, key, coins(sponsorGas)); err != nil {
		return err
	}
	block, err := network.Client.BlockNumber(ctx)
	if err != nil {
		return err
	}
	token, sponsor, b := bindings.NewToken(), crypto.PubkeyToAddress(key.PublicKey), network.Client.Batch(block)
	held := chain.View(b, d.Contracts.Token, token.PackBalanceOf(sponsor), token.UnpackBalanceOf)
	if err := b.Run(ctx); err != nil || held.Value.Cmp(coins(sponsorTokens/2)) >= 0 {
		return err
	}
	_, err = network.Payer.Send(ctx, d.Mint(sponsor, new(big.Int).Sub(coins(sponsorTokens), held.Value)))
	return err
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

func coins(n int64) *big.Int { return new(big.Int).Mul(big.NewInt(n), big.NewInt(params.Ether)) }
