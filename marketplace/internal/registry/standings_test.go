package registry_test

import (
	"cmp"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/judge"
)

var (
	anyTier     = rapid.SampledFrom([]api.Tier{api.TierRegistered, api.TierActive, api.TierVerifiedLive})
	anyStanding = rapid.Custom(func(t *rapid.T) standing {
		rungs := strings.Repeat("t", rapid.SampledFrom([]int{8, 10, 6, 1, 4}).Draw(t, "passed")) + rapid.StringMatching(`[tfu]{9}`).Draw(t, "rest")
		j := standing{
			rungs: rungs[:10], outdated: rapid.IntRange(0, 5).Draw(t, "age") == 5, gated: rapid.Bool().Draw(t, "gated"), active: rapid.Bool().Draw(t, "active"),
			paidReviews: rapid.IntRange(0, 1).Draw(t, "paid"), economic: rapid.Ptr(rapid.SampledFrom([]float64{0, 1.25, 1e9}), true).Draw(t, "economic"),
		}
		if j.reviews = j.paidReviews + rapid.IntRange(0, 2).Draw(t, "unpaid"); j.economic != nil {
			j.total = new(*j.economic + rapid.SampledFrom([]float64{0, 0.5}).Draw(t, "vanity"))
		}
		if rapid.IntRange(0, 4).Draw(t, "verdict") < 4 {
			j.tier = anyTier.Draw(t, "tier")
			j.proven = j.tier == api.TierVerifiedLive || rapid.Bool().Draw(t, "proven")
			categories := rapid.SliceOfNDistinct(rapid.SampledFrom([]string{"grid", "yield", "health"}), 0, 2, rapid.ID).Draw(t, "categories")
			served := rapid.IntRange(0, len(categories)).Draw(t, "served")
			j.served, j.declared = categories[:served], categories[served:]
		}
		return j
	})
)

// drawStandings judges most of a census's agents, and one that is beyond it.
func (s *site) drawStandings(t *rapid.T, agents int) map[int]standing {
	s.exec(`DELETE FROM standings`)
	standings := map[int]standing{}
	for id := range agents {
		if rapid.IntRange(0, 5).Draw(t, "checked") < 5 {
			standings[id] = anyStanding.Draw(t, "standing")
			s.judge(id, standings[id])
		}
	}
	s.judge(agents, standing{rungs: "tttttttttt", tier: api.TierVerifiedLive, served: []string{"grid"}, reviews: 9, paidReviews: 9})
	return standings
}

func currentOf(standings map[int]standing) map[int]standing {
	current := maps.Clone(standings)
	maps.DeleteFunc(current, func(_ int, j standing) bool { return j.outdated })
	return current
}

func (j standing) under(filter api.SpamFilter) (volume *float64, reviews int) {
	if filter == api.SpamFilterVanity {
		return j.total, j.reviews
	}
	return j.economic, j.paidReviews
}

func TestTheFunnelCoverageAndRankingsAgreeWithABruteForceCount(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	const agents = 16
	require.NoError(t, s.publish(slices.Repeat([]agent{rated()}, agents)...))
	rapid.Check(t, func(t *rapid.T) {
		standings := s.drawStandings(t, agents)
		current := currentOf(standings)
		count := func(test func(standing) bool) (n uint64) {
			for _, j := range current {
				if test(j) {
					n++
				}
			}
			return n
		}
		filter := rapid.SampledFrom([]api.SpamFilter{"", api.SpamFilterVanity, api.SpamFilterEconomic}).Draw(t, "filter")

		got := get[api.Funnel](t, s, "/funnel?filter="+string(filter))
		want := api.Funnel{
			Agents: agents, Checked: uint64(len(current)), AwaitingRecheck: uint64(len(standings) - len(current)), Unchecked: uint64(agents - len(standings)),
			Gated: count(func(j standing) bool { return j.gated }), Active7D: count(func(j standing) bool { return j.active }),
			Tiers: api.TierCounts{
				Registered: count(func(j standing) bool { return j.tier == "registered" }), Active: count(func(j standing) bool { return j.tier == "active" }),
				VerifiedLive: count(func(j standing) bool { return j.tier == "verified_live" }),
			},
			Rungs: []api.FunnelRung{{Name: "Mint", Reached: agents, Passed: agents}}, Windows: []api.Window{}, FormulaVersion: judge.FormulaVersion, Provenance: got.Provenance,
		}
		for n := 1; n <= 9; n++ {
			want.Rungs = append(want.Rungs, api.FunnelRung{
				Level: n, Name: judge.RungNames[n], Reached: count(func(j standing) bool { return !strings.ContainsAny(j.rungs[:n+1], "fu") }),
				Passed: count(func(j standing) bool { return j.rungs[n] == 't' }), Failed: count(func(j standing) bool { return j.rungs[n] == 'f' }),
				Unknown: count(func(j standing) bool { return j.rungs[n] == 'u' }) + agents - want.Checked,
			})
		}
		for _, j := range current {
			volume, reviews := j.under(filter)
			if want.Reviews += uint64(reviews); volume != nil {
				want.Volume = new(orZero(want.Volume) + *volume)
			}
		}
		require.Equal(t, want, got)
		require.True(t, strings.HasPrefix(got.Provenance.Filter, string(cmp.Or(filter, "economic"))))

		coverage := get[api.Coverage](t, s, "/coverage")
		require.Equal(t, []uint64{want.Checked, want.AwaitingRecheck}, []uint64{coverage.Checked, coverage.AwaitingRecheck})
		for i, c := range []string{"rebalancing", "grid", "yield", "health"} {
			require.Equal(t, api.CategoryCoverage{
				Category: c, Agents: count(func(j standing) bool { return j.in(c) }), EndpointProven: count(func(j standing) bool { return j.in(c) && j.proven }),
				VerifiedLive: count(func(j standing) bool { return j.in(c) && j.tier == "verified_live" }),
				Served:       count(func(j standing) bool { return slices.Contains(j.served, c) }),
				Declared:     count(func(j standing) bool { return slices.Contains(j.declared, c) }),
			}, coverage.Categories[i])
		}

		limit, level := rapid.IntRange(1, 5).Draw(t, "limit"), rapid.IntRange(0, 9).Draw(t, "level")
		require.Equal(t, rank(current, filter, 7, ""), walk[api.Ranking](t, s, "/rankings", url.Values{"filter": {string(filter)}}, limit))
		for _, category := range []string{"", "grid"} {
			query := url.Values{"filter": {string(filter)}, "minLevel": {fmt.Sprint(level)}, "category": {strings.ToUpper(category)}}
			require.Equal(t, rank(current, filter, level, category), walk[api.Ranking](t, s, "/rankings", query, limit))
		}
	})
}

func orZero(volume *float64) float64 { return *cmp.Or(volume, new(0.0)) }

func rank(current map[int]standing, filter api.SpamFilter, level int, category string) []api.Ranking {
	rankings := []api.Ranking{}
	for _, id := range slices.SortedFunc(maps.Keys(current), func(a, b int) int {
		volumeA, reviewsA := current[a].under(filter)
		volumeB, reviewsB := current[b].under(filter)
		return cmp.Or(cmp.Compare(orZero(volumeB), orZero(volumeA)), reviewsB-reviewsA, current[b].level()-current[a].level(), a-b)
	}) {
		j := current[id]
		if j.level() < level || category != "" && !j.in(category) {
			continue
		}
		r := api.Ranking{
			Rank: len(rankings) + 1, Ref: fmt.Sprint("56:", id), AgentID: uint64(id), Level: j.level(), Active7D: &j.active,
			EconomicVolume: j.economic, Reviews: j.reviews, PaidReviews: j.paidReviews,
		}
		if r.Volume, _ = j.under(filter); r.Volume != nil {
			r.VanityVolume = new(*j.total - *j.economic)
		}
		if j.tier != "" {
			r.Tier = &j.tier
		}
		rankings = append(rankings, r)
	}
	return rankings
}

func TestEveryFigureOfTrustHasItsWholeProvenance(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	require.NoError(t, s.publish(rated(1)))
	began := time.Now().Truncate(time.Second)
	for _, route := range figureRoutes {
		p := get[struct{ Provenance api.Provenance }](t, s, route).Provenance
		require.Contains(t, p.Object, identity.Hex())
		require.Contains(t, p.Chains, uint64(chainID))
		require.NotEmpty(t, p.Window)
		require.False(t, p.MeasuredAt.Before(began))
		require.Regexp(t, "^(economic|vanity): .*formula "+judge.FormulaVersion, p.Filter)
		status, _, _ := s.Fetch(t, p.Data)
		require.Equal(t, http.StatusOK, status)
	}
	require.Equal(t, []uint64{chainID, escrowChain}, get[api.Funnel](t, s, "/funnel").Provenance.Chains)
}

func TestAnAgentOfAnOlderFormulaKeepsItsVerdictAndSaysSo(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	require.NoError(t, s.publish(rated(), rated()))
	s.name(1, "Zoë")
	for id, outdated := range []bool{true, false} {
		s.judge(id, standing{outdated: outdated, rungs: "ttttttttff", tier: api.TierActive, reviews: 3})
		a := get[api.AgentDetail](t, s, fmt.Sprint("/agents/", id))
		require.Equal(t, []any{7, 7, api.TierActive, api.TierActive, outdated, 3},
			[]any{*a.Level, a.Ladder.Level, *a.Tier, a.Verdict.Tier, a.Verdict.AwaitingRecheck, a.Reputation.Reviews})
		require.NotEmpty(t, a.Explanation.Headline)
	}
	ranked := get[api.RankingPage](t, s, "/rankings").Items
	require.Len(t, ranked, 1)
	require.Equal(t, new("Zoë"), ranked[0].Name)
}

func TestALargeRegistryIsCountedAgainOnRequestAndForANewCensus(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	require.NoError(t, s.publish())
	s.exec(`UPDATE censuses SET agents = 10001`)
	judged := func() []uint64 {
		return []uint64{get[api.Funnel](t, s, "/funnel").Checked, get[api.Coverage](t, s, "/coverage").Checked, get[api.Crawl](t, s, "/crawl").Judged}
	}
	require.Equal(t, []uint64{0, 0, 0}, judged())
	s.judge(0, standing{rungs: "tfffffffff"})
	require.Zero(t, get[api.Funnel](t, s, "/funnel").Checked, "the count was kept")
	s.store.Recount()
	require.Equal(t, []uint64{1, 1, 1}, judged())

	s.judge(1, standing{rungs: "tfffffffff"})
	require.NoError(t, s.publish())
	s.exec(`UPDATE censuses SET agents = 10002`)
	require.Equal(t, []uint64{2, 2, 2}, judged())
}

func TestALargeRegistrysBuyersAreKeptWithTheBlockThatTheyWereCountedAt(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	wallet := account(50)
	require.NoError(t, s.publish(agent{owner: account(51), wallet: &wallet}))
	s.exec(`UPDATE censuses SET agents = 10001`)
	counted := func() (buyers int, block uint64) {
		stats := get[api.RegistryStats](t, s, "/stats")
		return stats.PayingBuyers.Count, stats.BuyersProvenance.Blocks.To
	}
	_, first := counted()

	s.exec(insertJobs+`(VALUES (1, $1::bytea, $2::bytea, NULL, 'completed', 5)) AS job`, account(1), wallet)
	s.exec(`UPDATE ledger_cursor SET block = block + 1`)
	buyers, block := counted()
	require.Equal(t, []any{0, first}, []any{buyers, block})
	s.store.Recount()
	buyers, block = counted()
	require.Equal(t, []any{1, first + 1}, []any{buyers, block})
}
