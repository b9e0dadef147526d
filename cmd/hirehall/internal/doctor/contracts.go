package doctor

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/firstparty"
	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/contracts/registry"
	"github.com/hirehall/hirehall/internal/human"
)

const (
	// An address fails with money for less than leastGas, about one job's limits, and warns under lowGas.
	leastGas, lowGas = 1_000_000, 7_500_000
	// expiryNotice, in seconds, is how early a grant's end is pointed out.
	expiryNotice = 14 * 24 * 60 * 60
	// A window, in seconds, must leave time to dispute, and fit a job's longest life.
	minWindow, maxWindow = 60, 364 * 24 * 60 * 60

	fixAddress = "Correct the address in the config, or leave it out to get the chain's preset."
	runSetup   = "Run `hirehall setup` again."
)

// An escrowChain is the escrow's chain at one block.
type escrowChain struct {
	cfg    config.Config
	client *chain.Client
	head   chain.Block
}

func checkEscrow(ctx context.Context, r *report, cfg config.Config) {
	client, head, done, err := reach(ctx, cfg.Escrow.Chain)
	defer done()
	if err != nil {
		for _, check := range []string{"escrow contracts", "balances", "sessions"} {
			r.onChain(check, err, "", "")
		}
		return
	}
	c := escrowChain{cfg: cfg, client: client, head: head}
	contracts := cfg.Escrow.Contracts()
	for i := range cfg.Escrow.OtherPolicies {
		contracts = append(contracts, config.NamedAddress{Name: fmt.Sprintf("other_policies[%d]", i), Address: &cfg.Escrow.OtherPolicies[i]})
	}
	checkCode(ctx, r, client, head.Number, "escrow", contracts)

	e, err := escrow.Connect(ctx, client, cfg.Escrow.Deployment())
	if r.onChain("escrow contracts", err, "they belong together, and the router whitelists the policy", fixAddress) {
		c.checkTerms(ctx, r, e)
	}
	accounts, err := account.Open(ctx, client, cfg.Escrow.Accounts())
	r.onChain("account contracts", err, "they belong together", fixAddress)
	c.checkBalances(ctx, r)
	if err != nil {
		r.onChain("sessions", fmt.Errorf("%w, as the account contracts are not usable", errUnchecked), "", "")
		return
	}
	c.checkSponsor(ctx, r, accounts)
	for _, l := range cfg.Listings {
		c.checkSession(ctx, r, accounts, l)
	}
}

func checkCode(ctx context.Context, r *report, client *chain.Client, block uint64, section string, contracts []config.NamedAddress) {
	var addresses []common.Address
	for _, c := range contracts {
		addresses = append(addresses, c.Address.Common())
	}
	found, err := client.Inspect(ctx, block, addresses...)
	if err != nil {
		r.onChain(section+" code", err, "", "Use a node that serves eth_getCode and eth_getStorageAt.")
	}
	for i, code := range found {
		check := section + "." + contracts[i].Name + " code"
		switch behind := code.Implementation; {
		case code.Size == 0:
			r.add(Fail, check, fmt.Sprintf("there is no contract at %s", code.Address), fixAddress)
		case behind == nil:
			r.add(OK, check, fmt.Sprintf("%d bytes at %s", code.Size, code.Address), "")
		case behind.Size == 0:
			r.add(Fail, check, fmt.Sprintf("the proxy at %s forwards to %s, which has no code", code.Address, behind.Address), fixAddress)
		default:
			r.add(OK, check, fmt.Sprintf("a proxy at %s, for %d bytes at %s", code.Address, behind.Size, behind.Address), "")
		}
	}
}

func (c escrowChain) checkTerms(ctx context.Context, r *report, e *escrow.Escrow) {
	switch window := human.Span(int64(min(e.Window, 100*maxWindow))); {
	case e.Window > maxWindow:
		r.add(Fail, "dispute window", window+", which is longer than a job may last", "Set escrow.policy to one with a shorter window.")
	case e.Window < minWindow:
		r.add(Warn, "dispute window", "under a minute, which leaves buyers no time to dispute", "Set escrow.policy to one with a longer window.")
	default:
		r.add(OK, "dispute window", window, "")
	}

	var sponsor common.Address
	key := c.cfg.Sponsor.Key.Private()
	if key != nil {
		sponsor = crypto.PubkeyToAddress(key.PublicKey)
	}
	purse, err := e.Purse(ctx, c.head.Number, sponsor)
	closed := err
	if purse.Closed != "" {
		closed = errors.New(purse.Closed)
	}
	r.onChain("escrow open", closed, "it takes new jobs", "Only the contracts' owner can open them again.")
	if err != nil || key == nil {
		return
	}
	held := fmt.Sprintf("%s holds %s %s", sponsor, human.Units(purse.Tokens.String(), e.Decimals), e.Symbol)
	if c.cfg.Sponsor.OverallLimit > 0 && purse.Tokens.Cmp(c.cfg.Sponsor.MaxPrice.Big()) < 0 {
		r.add(Fail, "sponsor tokens", held+", too little for a hire",
			fmt.Sprintf("Send it %s %s for a day's hires.", human.Units(c.cfg.Sponsor.DailyBudget.Big().String(), e.Decimals), e.Symbol))
	} else {
		r.add(OK, "sponsor tokens", held, "")
	}
}

func checkRegistries(ctx context.Context, r *report, cfg config.Config) {
	for i, c := range cfg.Registries {
		name := fmt.Sprintf("registries[%d]", i)
		client, head, done, err := reach(ctx, c.Chain)
		if err == nil {
			checkCode(ctx, r, client, head.Number, name, c.Contracts())
			err = registry.NewReader(client, c.Deployment()).Check(ctx)
		}
		if r.onChain(name+" contracts", err, "they belong together", fixAddress) {
			checkIdentities(ctx, r, client, c, cfg.Listings)
		}
		done()
	}
}

func checkIdentities(ctx context.Context, r *report, client *chain.Client, c config.Registry, listings []config.Listing) {
	for _, l := range listings {
		if l.Agent.ChainID != c.ChainID {
			continue
		}
		holder, err := c.Deployment().ReadHolder(ctx, client, l.Agent.AgentID)
		if err == nil && holder.Wallet != l.Provider.Common() {
			err = fmt.Errorf("the wallet of agent %d is %s, not the listing's provider", l.Agent.AgentID, holder.Wallet)
		}
		r.onChain(l.Slug+" identity", err, fmt.Sprintf("agent %d is its provider's", l.Agent.AgentID), "Take the listing's agent line out, and run `hirehall setup` again.")
	}
}

func checkMarket(ctx context.Context, r *report, cfg config.Config) {
	if len(cfg.Listings) == 0 {
		return
	}
	client, head, done, err := reach(ctx, cfg.Market.Chain)
	defer done()
	if err != nil {
		r.onChain("market", err, "", "")
		return
	}
	contracts := cfg.Market.Contracts()
	for i := range cfg.Market.ListaVaults {
		contracts = append(contracts, config.NamedAddress{Name: fmt.Sprintf("lista_vaults[%d]", i), Address: &cfg.Market.ListaVaults[i]})
	}
	checkCode(ctx, r, client, head.Number, "market", contracts)
	firstParty := firstparty.Agents(client, cfg.Market)
	for _, l := range cfg.Listings {
		if agent := firstParty[l.Slug]; agent == nil {
			r.add(Fail, cmp.Or(l.Slug, "listing")+" example", "no agent has that slug", fmt.Sprintf("Set the slug to one of %v.", firstparty.Slugs()))
		} else {
			r.onChain(l.Slug+" example", agent.Check(ctx, agents.Task{Target: l.Example}), "the agent takes it", "Set the listing's example to a target that works today.")
		}
	}
}
