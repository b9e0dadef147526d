package config

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"time"
)

// MainnetConsent is what the mainnet setting must say.
const MainnetConsent = "move real money"

// devnetChainID is the devnet's escrow chain.
const devnetChainID = 31397

// testChains hold no real money: BNB Chain's testnet, the usual id of a local node, and the devnet.
var testChains = []uint64{97, 31337, devnetChainID}

// IsDevnet reports whether the chain is the devnet's escrow chain.
func (c Chain) IsDevnet() bool { return c.ChainID == devnetChainID }

// IsLocal reports whether the chain is one that people run on their own machine.
func (c Chain) IsLocal() bool { return c.IsDevnet() || c.ChainID == 31337 }

// IsTest reports whether the chain is known to hold no real money.
func (c Chain) IsTest() bool { return slices.Contains(testChains, c.ChainID) }

// maxInlineLimit keeps a submit, with its manifest escaped, within the gas that the escrow gives a hook.
const maxInlineLimit = 24 << 10

type mistakes []error

func (m *mistakes) unless(ok bool, format string, args ...any) {
	if !ok {
		*m = append(*m, fmt.Errorf("  "+format, args...))
	}
}

// Check returns every mistake that can be seen without asking a chain, one on a line.
func (c Config) Check() error {
	var m mistakes
	m.unless(c.PublicURL != "" || c.Demo, "public_url is required: it goes on chain with every result")
	m.unless(c.PublicURL == "" || isWebURL(c.PublicURL), "public_url must be an http or https URL with no query, such as https://hire.example.org")
	m.unless(c.EncryptionKey != Secret{}, "encryption_key is required; `openssl rand -hex 32` makes one")
	m.unless(c.InlineLimit >= 0 && c.InlineLimit <= maxInlineLimit, "inline_manifest_bytes must be from 0 to %d", maxInlineLimit)
	m.unless(!c.Demo || c.Escrow.ChainID == devnetChainID, "demo is only for the devnet, chain %d", devnetChainID)
	m.unless(c.Escrow.ChainID == 0 || c.Escrow.IsTest() || c.Mainnet == MainnetConsent,
		"chain %d is not a known testnet: to go on, set mainnet = %q", c.Escrow.ChainID, MainnetConsent)

	c.Escrow.check(&m)
	if len(c.Listings) > 0 {
		c.Market.check(&m)
	}
	for i, r := range c.Registries {
		r.check(&m, fmt.Sprintf("registries[%d]", i))
		r.checkWallets(&m, fmt.Sprintf("registries[%d]", i))
		m.unless(r.Identity != Address{} && r.Reputation != Address{}, "registries[%d] needs identity and reputation", i)
		m.unless(!slices.ContainsFunc(c.Registries[:i], func(other Registry) bool { return other.ChainID == r.ChainID }), "registries[%d] repeats chain %d", i, r.ChainID)
	}
	m.unless(c.Keeper.DailyAllowance >= 0, "keeper.daily_allowance cannot be negative")
	m.unless(c.StopNotice.Duration >= 0, "stop_notice cannot be negative")
	c.Limits.check(&m)
	c.Trust.check(&m)
	c.checkCatalogs(&m)
	c.checkSponsor(&m)
	c.checkKeys(&m)
	c.checkListings(&m)
	return errors.Join(m...)
}

func (c Chain) check(m *mistakes, section string) {
	m.unless(c.ChainID != 0, "%s.chain_id is required", section)
	m.unless(len(c.RPCURLs) > 0, "%s.rpc_urls needs at least one URL", section)
	m.unless(c.ExplorerURL == "" || isWebURL(c.ExplorerURL), "%s.explorer_url must be an http or https URL with no query, such as https://bscscan.com", section)
}

func (e Escrow) check(m *mistakes) {
	e.Chain.check(m, "escrow")
	for _, contract := range e.Contracts() {
		m.unless(*contract.Address != Address{}, "escrow.%s is required", contract.Name)
	}
	m.unless(e.Policy != retiredPolicy, "escrow.policy is a retired one, under which every hire reverts: leave the setting out, to get the current one")
	m.unless(e.MinGasPrice.Big().Sign() > 0 && e.MinGasPrice.Big().Cmp(e.MaxGasPrice.Big()) <= 0,
		"escrow.min_gas_price must be above 0, and at most escrow.max_gas_price")
	m.unless(e.FinalityDepth >= 2 && e.FinalityDepth <= 100, "escrow.finality_depth must be from 2 to 100, as nodes keep only 128 blocks of state")
	m.unless(e.PollInterval.Duration >= time.Millisecond, `escrow.poll_interval must be at least "1ms"`)
}

func (c Config) checkSponsor(m *mistakes) {
	s := c.Sponsor
	m.unless(s.VisitorLimit >= 0 && s.OverallLimit >= 0, "the sponsor's limits cannot be negative")
	m.unless(s.Key == Key{} || s.OverallLimit == 0 || s.MaxPrice.Big().Sign() > 0 && s.DailyBudget.Big().Sign() > 0,
		"sponsor.max_price and sponsor.daily_budget are required, unless sponsor.overall_limit is 0")
	m.unless(!c.StarterFunds.Given() || s.Key != Key{}, "starter_funds needs sponsor.key, whose account gives them")
	m.unless(!c.StarterFunds.Given() || s.OverallLimit == 0 || c.StarterFunds.ReserveGas.Big().Sign() > 0 && c.StarterFunds.ReserveToken.Big().Cmp(s.DailyBudget.Big()) >= 0,
		"starter_funds must leave enough for sponsored hires: set reserve_gas, and a reserve_token of at least sponsor.daily_budget")
	m.unless(!c.StarterFunds.Given() || c.Escrow.IsTest(), "starter_funds is only for a testnet: anyone can make more addresses")
}

// checkKeys wants a key for each purpose: two senders on one key would hold
// each other up, and a session key must be good for nothing else.
func (c Config) checkKeys(m *mistakes) {
	owners := map[Key]string{}
	check := func(name string, key Key) {
		m.unless(key.Private() != nil, "%s is required, and must be a private key", name)
		m.unless(key.Private() == nil || owners[key] == "", "%s must differ from %s", name, owners[key])
		owners[key] = name
	}
	check("relay.key", c.Relay.Key)
	check("keeper.key", c.Keeper.Key)
	if c.Sponsor.Key != (Key{}) {
		check("sponsor.key", c.Sponsor.Key)
	}
	for i, l := range c.Listings {
		check(fmt.Sprintf("listings[%d].session_key", i), l.SessionKey)
	}
}

func (c Config) checkListings(m *mistakes) {
	for i, l := range c.Listings {
		m.unless(l.Slug != "", "listings[%d].slug is required", i)
		m.unless(l.Agent.ChainID != 0, "listings[%d].agent is required: if `hirehall setup` was interrupted, run it again", i)
		m.unless(l.Provider != Address{}, "listings[%d].provider is required", i)
		m.unless(l.Price.Big().Sign() > 0, "listings[%d].price must be above 0", i)
		repeats := func(other Listing) bool {
			return other.Slug == l.Slug || l.Agent.ChainID != 0 && other.Agent == l.Agent
		}
		m.unless(!slices.ContainsFunc(c.Listings[:i], repeats), "listings[%d] repeats the slug or the agent of an earlier one", i)
	}
}

func isWebURL(text string) bool {
	u, err := url.Parse(text)
	return err == nil && (u.Scheme == "http" || u.Scheme == "https") && u.Host != "" && u.User == nil && u.RawQuery == "" && u.Fragment == ""
}
