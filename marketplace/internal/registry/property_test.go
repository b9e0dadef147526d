package registry_test

import (
	"bytes"
	"cmp"
	"fmt"
	"math/big"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/hirehall/hirehall/marketplace/api"
)

// A graph answers by counting.
type graph struct {
	agents []agent
	// categories has the listed agents.
	categories map[int]string
	standings  map[int]standing
}

// Few addresses, so that each has several roles and weights tie.
const accounts = 8

var (
	anyAccount  = rapid.Map(rapid.IntRange(1, accounts), account)
	anyCategory = rapid.SampledFrom([]string{"grid", "lending", "yield"})
	anyAgent    = rapid.Custom(func(t *rapid.T) agent {
		return agent{
			owner: anyAccount.Draw(t, "owner"), wallet: rapid.Ptr(anyAccount, true).Draw(t, "wallet"),
			clients: rapid.SliceOfNDistinct(anyAccount, 0, 3, rapid.ID).Draw(t, "clients"),
		}
	})
)

func (g graph) fanout(client common.Address) (n int) {
	for _, a := range g.agents {
		if slices.Contains(a.clients, client) {
			n++
		}
	}
	return n
}

func (g graph) within(id, threshold int) bool {
	return slices.ContainsFunc(g.agents[id].clients, func(c common.Address) bool { return g.fanout(c) <= threshold })
}

func (g graph) hireable(id int) bool { return g.categories[id] != "" && id%2 == 0 }

func (g graph) list(sort string, keep func(id int) bool) []api.Agent {
	items := []api.Agent{}
	for id, a := range g.agents {
		if !keep(id) {
			continue
		}
		item := api.Agent{
			Ref: fmt.Sprint("56:", id), AgentID: uint64(id), Owner: a.owner.Hex(), Described: a.wallet != nil, Clients: len(a.clients),
			Hireable: new(g.hireable(id)), PayingBuyers: api.PayingBuyers{ChainID: escrowChain},
		}
		if j, ok := g.standings[id]; ok {
			if item.Level = new(j.level()); j.tier != "" {
				item.Tier = &j.tier
			}
		}
		var weight big.Rat
		for _, client := range a.clients {
			weight.Add(&weight, big.NewRat(1, int64(g.fanout(client))))
			if item.MinFanout == nil || g.fanout(client) < *item.MinFanout {
				item.MinFanout = new(g.fanout(client))
			}
		}
		item.Weight, _ = weight.Float64()
		items = append(items, item)
	}
	slices.SortStableFunc(items, func(a, b api.Agent) int {
		return map[string]int{"": cmp.Compare(b.Weight, a.Weight), "weight": cmp.Compare(b.Weight, a.Weight), "clients": b.Clients - a.Clients}[sort]
	})
	return items
}

// drawFilter returns a query with any mix of filters, and the same as a test of one agent.
func (g graph) drawFilter(t *rapid.T) (url.Values, func(id int) bool) {
	query := url.Values{}
	var tests []func(int) bool
	threshold, wanted := rapid.IntRange(0, len(g.agents)).Draw(t, "threshold"), rapid.IntRange(0, len(g.agents)).Draw(t, "id")
	owner, related := anyAccount.Draw(t, "owner"), anyAccount.Draw(t, "related")
	category, hireable := anyCategory.Draw(t, "category"), rapid.Bool().Draw(t, "hireable")
	level, tier := rapid.IntRange(0, 9).Draw(t, "level"), anyTier.Draw(t, "tier")
	current := currentOf(g.standings)
	type option struct {
		name  string
		value any
		test  func(id int) bool
	}
	options := []option{
		{"q", strings.ToLower(related.Hex()), func(id int) bool {
			a := g.agents[id]
			return a.owner == related || a.wallet != nil && *a.wallet == related || slices.Contains(a.clients, related)
		}},
		{"maxFanout", threshold, func(id int) bool { return g.within(id, threshold) }},
		{"owner", owner.Hex(), func(id int) bool { return g.agents[id].owner == owner }},
		{"hireable", hireable, func(id int) bool { return g.hireable(id) == hireable }},
		{"category", category, func(id int) bool { return g.categories[id] == category || current[id].in(category) }},
		{"minLevel", level, func(id int) bool { return current[id].level() >= level }},
		{"tier", tier, func(id int) bool { return current[id].tier == tier }},
		{"q", wanted, func(id int) bool { return id == wanted }},
		{"q", fmt.Sprint(" 56:", wanted), func(id int) bool { return id == wanted }},
	}
	for _, i := range rapid.SliceOfNDistinct(rapid.IntRange(0, len(options)-1), 1, 3, func(i int) string { return options[i].name }).Draw(t, "filters") {
		query.Set(options[i].name, fmt.Sprint(options[i].value))
		tests = append(tests, options[i].test)
	}
	return query, func(id int) bool {
		return !slices.ContainsFunc(tests, func(test func(int) bool) bool { return !test(id) })
	}
}

func TestAnswersAgreeWithABruteForceCount(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.SampledFrom([]int{24, 13, 30, 5, 1}).Draw(t, "size")
		g := graph{rapid.SliceOfN(anyAgent, size, size).Draw(t, "agents"), map[int]string{}, s.drawStandings(t, size)}
		require.NoError(t, s.publish(g.agents...))
		s.beginCensus(size, account(1))
		s.exec(`DELETE FROM listing_versions`)
		for _, id := range rapid.SliceOfN(rapid.IntRange(0, size), 3, 12).Draw(t, "versions") {
			category, listed := anyCategory.Draw(t, "category"), rapid.IntRange(0, 3).Draw(t, "listed") < 3
			s.list(id, category, account(100), listed)
			if delete(g.categories, id); listed {
				g.categories[id] = category
			}
		}
		limit := rapid.IntRange(2, 9).Draw(t, "limit")

		g.checkCurve(t, s)
		g.checkClients(t, s, limit)
		for _, sort := range []string{"weight", "clients", "id"} {
			require.Equal(t, g.list(sort, func(int) bool { return true }), walk[api.Agent](t, s, "/agents", url.Values{"sort": {sort}}, limit))
		}
		for _, sort := range []string{"", "weight", "clients", "clients", "id", "id"} {
			query, keep := g.drawFilter(t)
			query.Set("sort", sort)
			require.Equal(t, g.list(sort, keep), walk[api.Agent](t, s, "/agents", query, limit/2), query)
		}
	})
}

func (g graph) checkCurve(t *rapid.T, s *site) {
	want := []api.FanoutPoint{{}}
	for threshold := range len(g.agents) + 1 {
		count := uint64(len(g.list("id", func(id int) bool { return g.within(id, threshold) })))
		if count != want[len(want)-1].Agents {
			want = append(want, api.FanoutPoint{Threshold: threshold, Agents: count})
		}
	}
	require.Equal(t, want, get[api.Fanout](t, s, "/fanout").Points)
	require.Equal(t, want[len(want)-1].Agents, get[api.RegistryStats](t, s, "/stats").AgentsWithClients)
}

func (g graph) checkClients(t *rapid.T, s *site, limit int) {
	want, relationships := []api.RegistryClient{}, 0
	for n := 1; n <= accounts; n++ {
		if fanout := g.fanout(account(n)); fanout > 0 {
			want, relationships = append(want, api.RegistryClient{Address: account(n).Hex(), Fanout: fanout}), relationships+fanout
		}
	}
	slices.SortFunc(want, func(a, b api.RegistryClient) int {
		return cmp.Or(b.Fanout-a.Fanout, bytes.Compare(common.FromHex(a.Address), common.FromHex(b.Address)))
	})
	require.Equal(t, want, walk[api.RegistryClient](t, s, "/clients", url.Values{}, limit/2))
	stats := get[api.RegistryStats](t, s, "/stats")
	require.Equal(t, []int{len(g.agents), relationships, len(want)}, []int{int(stats.Agents), int(stats.Relationships), int(stats.DistinctClients)})

	if client := anyAccount.Draw(t, "client"); g.fanout(client) > 0 {
		theirs := g.list("id", func(id int) bool { return slices.Contains(g.agents[id].clients, client) })
		require.Equal(t, theirs, walk[api.Agent](t, s, "/clients/"+client.Hex(), url.Values{}, limit))
		require.Equal(t, len(theirs), get[api.RegistryClientDetail](t, s, "/clients/"+client.Hex()).Fanout)
	}
}
