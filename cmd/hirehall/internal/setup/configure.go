package setup

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/demo"
	"github.com/hirehall/hirehall/contracts/registry"
)

const header = `# Hirehall's settings. This file holds secrets: keep it private, and back it up.
# Edit it freely: "hirehall setup" only ever adds what is missing.
# What is left out comes from the chain's preset, or has a default.
# docs/configuration.md lists every setting.
#
# No x402 catalogue is read unless you add a table for it, at the end of this file:
#   [[catalogs]]
#   name = "cdp"
#   kind = "cdp" # or "b402", or "facilitator"
#   url = "https://api.cdp.coinbase.com/platform/v2/x402/discovery/resources"

`

// defaultMarket is the only chain that the agents have a preset for.
const defaultMarket = 56

// configure completes the config, but for the agents' ids, and saves it.
func (r *run) configure(ctx context.Context, a Answers) error {
	if err := r.add(); err != nil {
		return err
	}
	// A config with listings has been set up, so what it leaves out is left out on purpose.
	fresh := len(r.cfg.Listings) == 0
	if err := r.ask(ctx, &a); err != nil {
		return err
	}
	if err := r.addAnswers(a, fresh); err != nil {
		return err
	}
	if a.PublicURL != "" && r.cfg.PublicURL != strings.TrimRight(a.PublicURL, "/") || a.Chain != 0 && r.cfg.Escrow.ChainID != a.Chain {
		return errors.New("HIREHALL_PUBLIC_URL or HIREHALL_ESCROW_CHAIN_ID overrides what was given here: unset it, or make them agree")
	}
	if err := r.check(); err != nil {
		return err
	}
	if r.cfg.HasPrivateURL() && !a.AllowPrivateURL {
		return fmt.Errorf("the public URL goes on chain %d for good, and buyers could not rely on %s: give an https URL that the world can reach, or --allow-private-url",
			r.cfg.Escrow.ChainID, r.cfg.PublicURL)
	}
	if err := r.connect(ctx); err != nil {
		return err
	}
	home := r.cfg.Registries[r.homeRegistry()].Deployment()
	if err := registry.NewReader(r.network.Client, home).Check(ctx); err != nil {
		return err
	}
	r.network.Identity = home.Identity
	if fresh {
		if err := r.addListings(ctx, a); err != nil {
			return err
		}
	} else if a.Price != "" || a.Examples != nil || a.NoSponsor {
		r.con.Progressf("The config has its listings already, so --price, --example and --no-sponsor do nothing: edit %s.", r.Config)
	}
	if err := r.check(); err != nil {
		return err
	}
	return r.save()
}

// ask gets the answers that neither the flags nor the config have.
func (r *run) ask(ctx context.Context, a *Answers) (err error) {
	ask := func(flag, question string) (answer string) {
		if err == nil {
			if answer = r.con.Ask(ctx, question); answer == "" {
				err = fmt.Errorf("%s is required: %s", flag, question)
			}
		}
		return answer
	}
	e := r.cfg.Escrow
	if a.PublicURL == "" && r.cfg.PublicURL == "" {
		a.PublicURL = ask("--public-url", "At which URL will the world reach this server? It goes on chain for good.")
	}
	if a.Chain == 0 && e.ChainID == 0 {
		answer := ask("--chain", "Which chain holds the money? 97 is BNB Chain's testnet, and 56 its mainnet.")
		if a.Chain, _ = strconv.ParseUint(answer, 10, 53); a.Chain == 0 && err == nil {
			return fmt.Errorf("%.24q is not a chain id, such as 97", answer)
		}
	}
	e.ChainID = cmp.Or(a.Chain, e.ChainID)
	if !e.IsTest() && a.Mainnet == "" && r.cfg.Mainnet == "" {
		a.Mainnet = ask("--mainnet", fmt.Sprintf("Chain %d is not a known testnet. To go on, say %q.", e.ChainID, config.MainnetConsent))
	}
	if a.RPCs == nil && e.RPCURLs == nil {
		a.RPCs = strings.Fields(ask("--rpc", fmt.Sprintf("Which nodes serve chain %d? Give their URLs, with spaces between.", e.ChainID)))
	}
	if r.cfg.Market.ChainID == 0 {
		a.MarketChain = cmp.Or(a.MarketChain, defaultMarket)
	}
	if market := cmp.Or(a.MarketChain, r.cfg.Market.ChainID); a.MarketRPCs == nil && r.cfg.Market.RPCURLs == nil {
		if market != e.ChainID {
			a.MarketRPCs = strings.Fields(ask("--market-rpc", fmt.Sprintf("Which nodes serve chain %d, which the agents read?", market)))
		} else if a.MarketRPCs = a.RPCs; a.RPCs == nil {
			a.MarketRPCs = e.RPCURLs
		}
	}
	return err
}

// addAnswers makes keys only for a fresh config. One that a finished config lacks is kept in a variable, and a new one would be funded in its place.
func (r *run) addAnswers(a Answers, fresh bool) error {
	var settings []config.Setting
	when := func(wanted bool, table, name string, value any, comment string) {
		if wanted {
			settings = append(settings, config.Setting{Table: table, Name: name, Value: value, Comment: comment})
		}
	}
	when(a.PublicURL != "", "", "public_url", strings.TrimRight(a.PublicURL, "/"), "Where the world reaches this server. It goes on chain for good.")
	when(a.Mainnet != "", "", "mainnet", a.Mainnet, "Your consent to a chain that holds real money.")
	when(fresh && r.cfg.EncryptionKey == config.Secret{}, "", "encryption_key", newKey().Secret, "Encrypts session keys in the database, which is useless without it.")
	when(a.Chain != 0, "escrow", "chain_id", a.Chain, "The chain that holds the money.")
	when(a.RPCs != nil, "escrow", "rpc_urls", a.RPCs, "Tried in turn. Only their hosts are ever shown.")
	when(a.PublicRPC != "", "escrow", "public_rpc_url", a.PublicRPC, "Handed to every visitor, so it must hold no API key.")
	when(a.MarketChain != 0, "market", "chain_id", a.MarketChain, "The chain that the agents read.")
	when(a.MarketRPCs != nil, "market", "rpc_urls", a.MarketRPCs, "")
	when(fresh && r.cfg.Relay.Key == config.Key{}, "relay", "key", newKey(), "Pays for submits, and is repaid by the agents. Use it nowhere else.")
	when(fresh && r.cfg.Keeper.Key == config.Key{}, "keeper", "key", newKey(), "Pays for settling and refunding. Use it nowhere else.")
	if err := r.add(settings...); err != nil {
		return err
	}

	settings = nil
	home := r.homeRegistry()
	if home < 0 {
		home = len(r.cfg.Registries)
		settings = []config.Setting{
			{Table: "registries", Index: home, Name: "chain_id", Value: r.cfg.Escrow.ChainID, Comment: "Where the agents are registered. Add a table like it for a census of chain 1, 56 or 8453."},
			{Table: "registries", Index: home, Name: "rpc_urls", Value: r.cfg.Escrow.RPCURLs},
		}
	}
	for _, text := range a.Settings {
		path, value, ok := strings.Cut(text, "=")
		s := config.Setting{Name: path, Value: value}
		if table, name, nested := strings.Cut(path, "."); nested {
			s.Table, s.Name = table, name
		}
		if !ok || s.Table == "listings" {
			return errors.New("--set takes a setting outside the listings and its text, as in escrow.token=0x…")
		}
		if s.Table == "registries" {
			s.Index = home
		}
		settings = append(settings, s)
	}
	return r.add(settings...)
}

// homeRegistry returns the index of the escrow chain's registries, or -1.
func (r *run) homeRegistry() int {
	return slices.IndexFunc(r.cfg.Registries, func(c config.Registry) bool { return c.ChainID == r.cfg.Escrow.ChainID })
}

// check judges the config as it will be once the agents are listed and registered.
func (r *run) check() error {
	cfg := r.cfg
	if cfg.Listings = slices.Clone(cfg.Listings); len(cfg.Listings) == 0 {
		cfg.Listings = []config.Listing{{Slug: "placeholder", Provider: config.Address{1}, SessionKey: newKey(), Price: config.AmountOf(1)}}
	}
	for i, l := range cfg.Listings {
		cfg.Listings[i].Agent = cmp.Or(l.Agent, config.Ref{ChainID: math.MaxUint64, AgentID: uint64(i)})
	}
	if err := cfg.Check(); err != nil {
		return fmt.Errorf("config %s:\n%w", r.Config, err)
	}
	return demo.CheckKeys(r.cfg)
}
