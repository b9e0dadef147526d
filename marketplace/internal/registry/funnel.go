package registry

import (
	"context"
	"slices"

	"github.com/lib/pq"

	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/judge"
	"github.com/hirehall/hirehall/marketplace/internal/statistics"
	"github.com/hirehall/hirehall/marketplace/internal/wallets"
)

// A tally is a registry's standings, in groups that the funnel and the coverage cannot tell apart.
type tally struct {
	agents, checked, awaitingRecheck uint64
	// groups have only current standings.
	groups     []group
	windows    []api.Window
	provenance api.Provenance
}

type group struct {
	current, gated, active, proven bool
	rungs                          string
	level                          int
	tier                           api.Tier
	served, declared               pq.StringArray

	agents, reviews, paidReviews uint64
	economicVolume, totalVolume  *float64
}

func takeTally(ctx context.Context, snap snapshot) (tally, error) {
	groups, err := postgres.Collect(ctx, snap, func(g *group) []any {
		return []any{
			&g.current, &g.gated, &g.active, &g.proven, &g.rungs, &g.level, &g.tier, &g.served, &g.declared,
			&g.agents, &g.reviews, &g.paidReviews, &g.economicVolume, &g.totalVolume,
		}
	}, `
		SELECT `+isCurrent+`, gated, active IS TRUE, endpoint_proven, rungs, level, coalesce(tier, ''), served_categories, declared_categories,
			count(*), sum(reviews), sum(paid_reviews), sum(economic_volume), sum(total_volume)
		FROM standings WHERE chain_id = $1 AND agent_id < $2 GROUP BY 1, 2, 3, 4, 5, 6, 7, 8, 9`, snap.chainID, snap.census.Agents)
	if err != nil {
		return tally{}, err
	}
	t := tally{agents: snap.census.Agents, provenance: snap.observed("agents", standingsWindow, "", "export/standings.csv")}
	for _, g := range groups {
		if g.current {
			t.groups, t.checked = append(t.groups, g), t.checked+g.agents
		} else {
			t.awaitingRecheck += g.agents
		}
	}
	t.windows, err = wallets.Windows(ctx, snap, snap.chainID)
	return t, err
}

// count returns how many agents are in the groups that pass a test.
func (t tally) count(test func(group) bool) (agents uint64) {
	for _, g := range t.groups {
		if test(g) {
			agents += g.agents
		}
	}
	return agents
}

// Funnel counts the agents on each rung and in each tier. The filter bears on volume and reviews.
func (s *Store) Funnel(ctx context.Context, chainID uint64, params api.GetFunnelParams) (api.Funnel, error) {
	t, err := s.tallies.get(ctx, s, chainID, takeTally)
	if err != nil {
		return api.Funnel{}, err
	}
	inTier := func(tier api.Tier) uint64 { return t.count(func(g group) bool { return g.tier == tier }) }
	f := api.Funnel{
		Agents: t.agents, Checked: t.checked, AwaitingRecheck: t.awaitingRecheck, Unchecked: t.agents - t.checked - t.awaitingRecheck,
		Gated: t.count(func(g group) bool { return g.gated }), Active7D: t.count(func(g group) bool { return g.active }), Rungs: t.rungs(),
		Tiers:   api.TierCounts{Registered: inTier(api.TierRegistered), Active: inTier(api.TierActive), VerifiedLive: inTier(api.TierVerifiedLive)},
		Windows: append([]api.Window{}, t.windows...), FormulaVersion: judge.FormulaVersion, Provenance: t.provenance,
	}
	l := lensOf(params.Filter)
	f.Provenance.Chains, f.Provenance.Filter = s.withEscrow(chainID), l.words+"; only standings "+byCurrentFormula
	var dollars float64
	for _, g := range t.groups {
		volume, reviews := g.economicVolume, g.paidReviews
		if l.filter == api.SpamFilterVanity {
			volume, reviews = g.totalVolume, g.reviews
		}
		if f.Reviews += reviews; volume != nil {
			dollars += *volume
			f.Volume = new(statistics.Round(dollars, microdollars))
		}
	}
	return f, nil
}

// microdollars is how many decimals a sum or difference of volumes keeps, which drops the noise of floating point.
const microdollars = 6

func (t tally) rungs() []api.FunnelRung {
	// The census itself shows that every agent is minted, judged or not.
	rungs := []api.FunnelRung{{Name: judge.RungNames[0], Reached: t.agents, Passed: t.agents}}
	for level := 1; level < len(judge.RungNames); level++ {
		r := api.FunnelRung{
			Level: level, Name: judge.RungNames[level], Reached: t.count(func(g group) bool { return g.level >= level }),
			Passed: t.count(func(g group) bool { return g.rungs[level] == 't' }), Failed: t.count(func(g group) bool { return g.rungs[level] == 'f' }),
		}
		r.Unknown = t.agents - r.Passed - r.Failed
		rungs = append(rungs, r)
	}
	return rungs
}

// Coverage counts the checked agents in each category, even an empty one.
func (s *Store) Coverage(ctx context.Context, chainID uint64) (api.Coverage, error) {
	t, err := s.tallies.get(ctx, s, chainID, takeTally)
	if err != nil {
		return api.Coverage{}, err
	}
	coverage := api.Coverage{Checked: t.checked, AwaitingRecheck: t.awaitingRecheck, FormulaVersion: judge.FormulaVersion, Provenance: t.provenance}
	coverage.Provenance.Window = "each agent's latest observations"
	coverage.Provenance.Filter = "vanity: no agent is left out as spam; only standings " + byCurrentFormula
	for _, category := range categories() {
		in := func(g group) bool {
			return slices.Contains(g.served, category) || slices.Contains(g.declared, category)
		}
		c := api.CategoryCoverage{
			Category: category, Agents: t.count(in), Served: t.count(func(g group) bool { return slices.Contains(g.served, category) }),
			EndpointProven: t.count(func(g group) bool { return in(g) && g.proven }),
			VerifiedLive:   t.count(func(g group) bool { return in(g) && g.tier == api.TierVerifiedLive }),
		}
		c.Declared = c.Agents - c.Served
		coverage.Categories = append(coverage.Categories, c)
	}
	return coverage, nil
}
