package setup

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/firstparty"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/human"
)

// sponsoredPerDay is how many hires a new sponsor's budget covers.
const sponsoredPerDay = 10

// addListings adds the sponsor and the first-party agents, whose admin keys it makes.
func (r *run) addListings(ctx context.Context, a Answers) error {
	units, err := human.ParseUnits("--price", cmp.Or(a.Price, "1"), r.escrow.Decimals)
	if err != nil {
		return err
	}
	price := config.AmountOfBig(units)
	examples, err := r.examples(ctx, a.Examples)
	if err != nil {
		return err
	}

	var settings []config.Setting
	if s := r.cfg.Sponsor; !a.NoSponsor {
		if s.Key == (config.Key{}) {
			settings = append(settings, config.Setting{Table: "sponsor", Name: "key", Value: newKey(), Comment: "Pays for visitors' free hires, from the tokens that you send it."})
		}
		if s.MaxPrice == (config.Amount{}) {
			settings = append(settings, config.Setting{Table: "sponsor", Name: "max_price", Value: price, Comment: "For one hire, in the token's smallest unit."})
		}
		if s.DailyBudget == (config.Amount{}) {
			settings = append(settings, config.Setting{Table: "sponsor", Name: "daily_budget", Value: config.AmountOfBig(times(price.Big(), sponsoredPerDay))})
		}
	}
	r.con.Progressf("Preparing the admin keys in %s, under one passphrase.", r.Keys)
	if _, err := r.keys.ensure(ctx, payerName); err != nil {
		return err
	}
	for i, slug := range firstparty.Slugs() {
		admin, err := r.keys.ensure(ctx, slug)
		if err != nil {
			return err
		}
		for _, s := range []config.Setting{
			{Name: "slug", Value: slug},
			{Name: "provider", Value: config.Address(addressOf(admin)), Comment: "The account that is paid. Its key is " + slug + ".json, among the admin keys."},
			{Name: "session_key", Value: newKey(), Comment: "It may only submit results."},
			{Name: "price", Value: price, Comment: "In the token's smallest unit."},
			{Name: "example", Value: examples[slug]},
		} {
			s.Table, s.Index = "listings", i
			settings = append(settings, s)
		}
	}
	return r.add(settings...)
}

// examples returns a target for each agent, which it has tried on the market.
func (r *run) examples(ctx context.Context, given []string) (map[string]string, error) {
	targets := map[string]string{}
	for _, text := range given {
		slug, target, _ := strings.Cut(text, "=")
		if !slices.Contains(firstparty.Slugs(), slug) {
			return nil, fmt.Errorf("--example takes SLUG=TARGET, where the slug is one of %s", strings.Join(firstparty.Slugs(), ", "))
		}
		targets[slug] = target
	}
	market, err := chain.Dial(r.cfg.Market.RPCURLs...)
	if err == nil {
		defer market.Close()
		err = market.Expect(ctx, r.cfg.Market.ChainID)
	}
	if err != nil {
		return nil, fmt.Errorf("market.rpc_urls: %w", err)
	}
	for _, agent := range firstparty.All(market, r.cfg.Market) {
		e := agent.Entry()
		target := cmp.Or(targets[e.Slug], e.Example)
		if target == "" {
			target = r.con.Ask(ctx, fmt.Sprintf("The %s agent needs an example for visitors to try. Give %s:", e.Slug, e.Wanted))
		}
		if target == "" {
			return nil, fmt.Errorf("--example %s=TARGET is required, with %s", e.Slug, e.Wanted)
		}
		if err := agent.Check(ctx, agents.Task{Target: target}); err != nil {
			return nil, fmt.Errorf("the %s agent's example does not work (%w): give another with --example %[1]s=TARGET", e.Slug, err)
		}
		targets[e.Slug] = target
	}
	return targets, nil
}
