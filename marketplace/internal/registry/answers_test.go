package registry_test

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	contracts "github.com/hirehall/hirehall/contracts/registry"
	"github.com/hirehall/hirehall/marketplace/api"
)

func rated(clients ...int) agent {
	a := agent{owner: account(50)}
	for _, n := range clients {
		a.clients = append(a.clients, account(n))
	}
	return a
}

var (
	censusRoutes = []string{"/stats", "/history", "/fanout", "/agents", "/agents/0", "/clients", "/clients/" + account(1).Hex()}
	figureRoutes = []string{"/funnel", "/coverage", "/rankings", "/crawl"}
	routes       = slices.Concat(censusRoutes, figureRoutes, []string{
		"/export/agents.csv", "/agents/0/probes", "/studies", "/studies/1", "/studies/1.csv", "/snapshots", "/snapshots/1/agents.csv",
	})
)

func TestNothingIsServedUntilACensusIsWhole(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.beginCensus(0, account(1))
	for _, route := range routes {
		s.Refused(t, root+route, http.StatusServiceUnavailable, "census_incomplete", "hirehall sweep")
		s.Refused(t, "/api/v1/registry/1"+route, http.StatusNotFound, "chain_not_found", "[56]")
	}
}

func TestAnEmptyRegistryHasZeroesAndEmptyLists(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	require.NoError(t, s.publish())
	require.Zero(t, get[api.RegistryStats](t, s, "/stats").Agents)
	require.Equal(t, []api.FanoutPoint{{}}, get[api.Fanout](t, s, "/fanout").Points)
	require.Empty(t, walk[api.Agent](t, s, "/agents", url.Values{}, 5))
	require.Empty(t, walk[api.RegistryClient](t, s, "/clients", url.Values{}, 5))
	s.Refused(t, root+"/agents/0", http.StatusNotFound, "agent_not_found", "found 0 agents")
	require.Equal(t, [][]string{{"address", "fanout"}}, s.csv(t, "clients"))
	require.Empty(t, readParquet[struct{}](t, s, "feedback"))
}

func TestBadInputIsRefusedWithItsCause(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	require.NoError(t, s.publish(rated(1), rated(1)))
	s.beginCensus(2, account(1))
	byWeight := *get[api.AgentPage](t, s, "/agents?limit=1").Next
	for _, c := range []struct {
		path         string
		status       int
		code, detail string
	}{
		{"/agents?cursor=nonsense", 400, "invalid_cursor", "next"},
		{"/agents?sort=id&cursor=" + byWeight, 400, "invalid_cursor", "next"},
		{"/agents?cursor=weight_NaN_1", 400, "invalid_cursor", "next"},
		{"/agents?cursor=weight_1_9223372036854775807", 400, "invalid_cursor", "next"},
		{"/agents?sort=clients&cursor=clients_1.5_1", 400, "invalid_cursor", "next"},
		{"/agents?sort=clients&cursor=clients_1e30_1", 400, "invalid_cursor", "next"},
		{"/clients?cursor=" + byWeight, 400, "invalid_cursor", "next"},
		{"/history?cursor=-1", 400, "invalid_cursor", "next"},
		{"/agents?maxFanout=-1", 400, "invalid_request", "maxFanout"},
		{"/agents?maxFanout=1.5", 400, "invalid_request", "maxFanout"},
		{"/agents?maxFanout=99999999999999999999", 400, "invalid_request", "maxFanout"},
		{"/agents?sort=rating", 400, "invalid_request", "sort"},
		{"/agents?limit=201", 400, "invalid_request", "limit"},
		{"/agents?hireable=maybe", 400, "invalid_request", "hireable"},
		{"/agents?owner=0x12", 400, "invalid_address", "owner"},
		{"/agents?q=0x12", 400, "invalid_address", "40 hex digits"},
		{"/agents?q=0x" + strings.Repeat("z", 40), 400, "invalid_address", "40 hex digits"},
		{"/agents?q=97:1", 400, "invalid_search", "registry of chain 97"},
		{"/agents?q=" + strings.Repeat("9", 100_000), 400, "invalid_request", "100"},
		{"/agents/-1", 400, "invalid_request", "id"},
		{"/agents/2", 404, "agent_not_found", "found 2 agents"},
		{"/clients/nobody", 400, "invalid_address", "address"},
		{"/clients/" + account(9).Hex(), 404, "client_not_found", account(9).Hex()},
		{"/agents?minLevel=10", 400, "invalid_request", "minLevel"},
		{"/agents?tier=gold", 400, "invalid_request", "tier"},
		{"/funnel?filter=none", 400, "invalid_request", "filter"},
		{"/rankings?category=lending", 400, "invalid_category", "rebalancing, grid, yield, health"},
		{"/rankings?cursor=" + byWeight, 400, "invalid_cursor", "next"},
		{"/rankings?cursor=vanity_1_2_0_7_1", 400, "invalid_cursor", "next"},
		{"/rankings?cursor=economic_1_NaN_0_7_1", 400, "invalid_cursor", "next"},
		{"/rankings?cursor=economic_1_Inf_0_7_1", 400, "invalid_cursor", "next"},
		{"/rankings?cursor=economic_1_2_0_7_1_1", 400, "invalid_cursor", "next"},
		{"/agents/0/probes?cursor=1", 400, "invalid_cursor", "next"},
		{"/agents/0/probes?cursor=9223372036854775807_1", 400, "invalid_cursor", "next"},
		{"/agents/2/probes", 404, "agent_not_found", "found 2 agents"},
		{"/studies?cursor=x", 400, "invalid_cursor", "next"},
		{"/studies/1", 404, "study_not_found", "/studies"},
		{"/studies/1.parquet", 404, "study_not_found", "-rows.csv"},
		{"/snapshots?cursor=x", 400, "invalid_cursor", "next"},
		{"/snapshots/1/agents%00%ff.csv", 404, "snapshot_not_found", "last 8"},
		{"/export/jobs.csv", 404, "export_not_found", "relationships"},
		{"/export/agents.xlsx", 404, "export_not_found", ".parquet"},
	} {
		s.Refused(t, root+c.path, c.status, c.code, c.detail)
	}
	require.Empty(t, get[api.AgentPage](t, s, "/agents?category=%00%ff").Items)
	require.Len(t, get[api.AgentPage](t, s, "/agents?maxFanout=9223372036854775807").Items, 2)
}

func TestEveryAnswerLinksToItsRawRows(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	require.NoError(t, s.publish(rated(1)))
	for _, route := range censusRoutes {
		p := get[struct{ Provenance api.Provenance }](t, s, route).Provenance
		require.Equal(t, []uint64{chainID}, p.Chains)
		require.Equal(t, api.BlockRange{From: 10, To: 12}, p.Blocks)
		require.Equal(t, "2026-09-08T10:00:00Z", p.MeasuredAt.Format(time.RFC3339))
		require.Contains(t, p.Filter, "paid or not")
		status, header, _ := s.Fetch(t, p.Data)
		require.Equal(t, http.StatusOK, status)
		require.Contains(t, header.Get("Provenance"), `"blocks":{"from":10,"to":12}`)
	}
}

func TestHistoryHasEachWholeCensus(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	for n := range 3 {
		require.NoError(t, s.publish(slices.Repeat([]agent{rated(1, 2)}, n)...))
	}
	s.beginCensus(2, account(1))
	var figures [][]uint64
	for _, c := range walk[api.Census](t, s, "/history", url.Values{}, 2) {
		figures = append(figures, []uint64{c.Agents, c.AgentsWithClients, c.Relationships, c.DistinctClients})
	}
	require.Equal(t, [][]uint64{{2, 2, 4, 2}, {1, 1, 2, 2}, {0, 0, 0, 0}}, figures)
}

func TestAnAnswerReadsOneCensusWhileOthersArePublished(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	require.NoError(t, s.publish(rated(1)))
	const last = 60
	var publisher errgroup.Group
	publisher.Go(func() (err error) {
		for n := 2; n <= last && err == nil; n++ {
			err = s.publish(slices.Repeat([]agent{rated(1)}, n)...)
		}
		return err
	})
	for seen := 0; seen < last; {
		client := get[api.RegistryClientDetail](t, s, "/clients/"+account(1).Hex()+"?limit=200")
		seen = client.Fanout
		require.Len(t, client.Items, seen)
		require.Equal(t, seen, *client.Items[0].MinFanout)
	}
	require.NoError(t, publisher.Wait())
}

func TestAnAgentShowsItsClientsAndTheirEntries(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	require.NoError(t, s.publish(rated(1, 2), rated(1)))
	s.exec(`INSERT INTO registry_details VALUES (56, 0, $1, 100000, $2)`, []byte("\xff"+strings.Repeat("a", contracts.MaxURI-1)), account(7))
	s.name(0, "Zoë")
	s.exec(`INSERT INTO registry_feedback SELECT 56, 0, $1, n, -1e38, 2, 'speed', '\xff00', n = 25 FROM generate_series(1, 25) AS n`, account(1))

	a := get[api.AgentDetail](t, s, "/agents/0")
	require.Equal(t, []any{"56:0", "Zoë", account(7).Hex(), 2, 1, 1.5}, []any{a.Ref, *a.Name, *a.Wallet, a.Clients, *a.MinFanout, a.Weight})
	require.Equal(t, []any{"\uFFFD" + strings.Repeat("a", contracts.MaxURI-1), 100000, true}, []any{*a.URI, *a.URISize, a.URITruncated})
	require.Len(t, a.ClientList, 2)
	require.Equal(t, api.AgentClient{Address: account(2).Hex(), Fanout: 1, Feedback: []api.Feedback{}}, a.ClientList[0])
	require.Len(t, a.ClientList[1].Feedback, 20)
	require.Equal(t, api.Feedback{Index: 25, Value: "-1" + strings.Repeat("0", 38), Decimals: 2, Tag1: "speed", Tag2: "\uFFFD\uFFFD", Revoked: true}, a.ClientList[1].Feedback[0])

	unread := get[map[string]any](t, s, "/agents/1")
	require.Equal(t, false, unread["described"])
	for _, field := range []string{"name", "uri", "uriSize", "wallet", "level", "tier", "registration", "ladder", "verdict", "explanation", "reputation"} {
		require.Contains(t, unread, field)
		require.Nil(t, unread[field], field)
	}
}

func TestHireableIsUnknownWhileTheChainIsDown(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	require.NoError(t, s.publish(slices.Repeat([]agent{rated()}, unreadable+1)...))
	s.list(0, "lending", account(60), true)
	s.list(unreadable, "lending", account(61), true)
	listed := get[api.AgentPage](t, s, "/agents?category=Lending").Items
	require.Equal(t, []*bool{new(true), nil}, []*bool{listed[0].Hireable, listed[1].Hireable})
	require.Equal(t, new(true), get[api.AgentDetail](t, s, "/agents/0").Hireable)
	s.Refused(t, root+"/agents?hireable=false", http.StatusServiceUnavailable, "chain_unavailable", "56:99")
}

func TestOnlyOutsidersWhoPaidArePayingBuyers(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	owner, wallet, shared, provider, oldProvider, sponsor := account(50), account(51), account(52), account(53), account(54), account(55)
	require.NoError(t, s.publish(agent{owner: owner, wallet: &wallet}, agent{owner: owner, wallet: &shared}, agent{owner: account(6), wallet: &shared}, rated(1, 2)))
	s.list(0, "", oldProvider, true)
	s.list(0, "", provider, true)
	s.exec(`INSERT INTO sponsors VALUES ($1)`, sponsor)
	for id, job := range []struct {
		buyer, provider common.Address
		listing, status string
		budget          int
	}{
		{account(1), provider, "56:0", "completed", 5},
		{account(1), wallet, "", "completed", 5},
		{account(2), wallet, "", "completed", 5},
		{account(3), oldProvider, "56:0", "completed", 5},
		{account(2), shared, "", "completed", 5},
		{account(6), shared, "", "completed", 5}, // the owner of only one of the two
		// None of the rest counts.
		{account(10), provider, "56:0", "completed", 0},
		{account(11), provider, "56:0", "submitted", 5},
		{account(12), wallet, "", "rejected", 5},
		{account(13), account(70), "97:0", "completed", 5},
		{account(14), account(70), "", "completed", 5},
		{sponsor, provider, "56:0", "completed", 5},
		{provider, provider, "56:0", "completed", 5},
		{oldProvider, provider, "56:0", "completed", 5},
		{wallet, provider, "56:0", "completed", 5},
		{owner, wallet, "", "completed", 5},
	} {
		s.exec(insertJobs+`(VALUES ($1::bigint, $2::bytea, $3::bytea, nullif($4, ''), $5, $6::numeric)) AS job`, id, job.buyer, job.provider, job.listing, job.status, job.budget)
	}
	stats := get[api.RegistryStats](t, s, "/stats")
	require.Equal(t, api.PayingBuyers{Count: 4, ChainID: escrowChain}, stats.PayingBuyers)
	require.Equal(t, []any{[]uint64{escrowChain}, uint64(700)}, []any{stats.BuyersProvenance.Chains, stats.BuyersProvenance.Blocks.To})
	items := get[api.AgentPage](t, s, "/agents?sort=id").Items
	for id, count := range []int{3, 2, 1, 0} {
		want := api.PayingBuyers{Count: count, ChainID: escrowChain}
		require.Equal(t, want, items[id].PayingBuyers, id)
		require.Equal(t, want, get[api.AgentDetail](t, s, fmt.Sprint("/agents/", id)).PayingBuyers, id)
	}
}

// insertJobs is followed by a table named job, of the first six columns.
const insertJobs = `
	INSERT INTO jobs (id, client, provider, listing, status, budget, evaluator, hook, description, token, expired_at, submitted_at, deliverable,
		policy, dispute_window, disputed, votes, upheld, created_after, block, changed_at, final, anchored, timeline)
	SELECT job.*, '', '', '', '', 0, 0, '', '', 0, false, 0, false, 0, 0, 0, true, true, '[]' FROM `

func TestASearchFindsAgentsByWholeWordsOfTheirNamesAndDescriptions(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	require.NoError(t, s.publish(rated(), rated(1), rated(), rated(1, 2), rated(), rated()))
	for id, name := range []string{"Ave.ai Trading Bot", "bot for trading", "0xTrader", "<b>Grid-Bot</b>", "交易 機器人"} {
		s.name(id, name)
	}
	s.exec(`UPDATE registrations SET description = 'Runs a CAFÉ; on-chain' WHERE agent_id = 1`)
	s.exec(`INSERT INTO registrations (chain_id, agent_id, description) VALUES (56, 5, 'A nameless chain watcher')`)
	for q, want := range map[string][]uint64{
		"BOT": {3, 1, 0}, "trading bot": {1, 0}, "ave": {0}, "ave.ai": {0}, "grid": {3}, "0xtrader": {2}, "交易": {4},
		"chain": {1, 5}, "Bot runs": {1}, "CAFÉ": {1}, "nameless": {5}, "caf": nil,
		"trad": nil, "grid trading": nil, "%": nil, "' | ! & :*": nil, "\x00\xff": nil,
	} {
		var found []uint64
		for _, a := range walk[api.Agent](t, s, "/agents", url.Values{"q": {q}}, 2) {
			found = append(found, a.AgentID)
		}
		require.Equal(t, want, found, "%q", q)
	}
	require.Len(t, get[api.AgentPage](t, s, "/agents?q=bot&maxFanout=1").Items, 1)
}
