package bazaar_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/internal/fetch"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/catalog"
)

func shareOf(p api.Payee) string {
	return fmt.Sprintf("%s %d %g%% %d", p.PayTo, p.Resources, p.Share, p.Domains)
}

func TestAShareIsOfDistinctListedResources(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	one, two, three := account(1).Hex(), account(2).Hex(), account(3).Hex()
	s.list("b402", "https://a.example/1", "", paying(one), paying(one))
	s.list("cdp", "https://a.example/1", "", paying(one))
	s.list("b402", "https://a.example/2", "", paying(one), paying(two))
	s.list("b402", "https://b.example/1", "", paying(one))
	s.list("cdp", "urn:thing", "", paying(solanaPayee))
	s.list("cdp", "https://c.example/1", "", paying("a_merchant"))
	s.list("cdp", "https://d.example/free", "")
	s.delist(s.list("b402", "https://a.example/3", "", paying(one), paying(three)))

	require.Equal(t, []string{one + " 3 50% 2", two + " 1 16.67% 1", solanaPayee + " 1 16.67% 0", "a_merchant 1 16.67% 1"}, walk(t, s, "/payees?", shareOf))
	require.Equal(t, []string{one + " 3 100% 2", two + " 1 33.33% 1"}, walk(t, s, "/payees?catalog=b402", shareOf))
	page := get[api.PayeePage](t, s, "/payees?cursor=0_z")
	require.Empty(t, page.Items)
	require.Equal(t, []int{6, 4}, []int{page.Resources, page.Payees}, "the counts are of all, wherever the page is")
	require.Equal(t, []uint64{56, 97}, page.Provenance.Chains)
}

// read has the real mirror read a catalogue named cdp, with a resource for each payee.
func (s *site) read(t *testing.T, payees ...string) {
	t.Helper()
	items := make([]string, len(payees))
	for i, payee := range payees {
		items[i] = fmt.Sprintf(`{"resource":"https://a.example/%d","accepts":[{"scheme":"exact","network":"base","asset":"USD","payTo":%q,"amount":"1"}]}`, i, payee)
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = fmt.Fprintf(w, `{"items":[%s],"pagination":{"total":%d}}`, strings.Join(items, ","), len(items))
	}))
	defer server.Close()
	s.exec(`UPDATE bazaar_catalogs SET tried_at = NULL`) // noon may be yet to come
	require.NoError(t, catalog.New(catalog.Config{
		DB: s.db, Client: fetch.New(fetch.Options{Loopback: true, NoPublic: true}), Sources: []catalog.Source{{Name: "cdp", Kind: "cdp", URL: server.URL}},
	}).Sync(s.ctx))
}

func TestCountsAreKeptUntilACatalogueChanges(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	counts := func() []string {
		c := get[api.CatalogPage](t, s, "/catalogs").Items[0]
		return append(walk(t, s, "/payees?", shareOf), fmt.Sprint(c.Resources, c.Domains, c.Payees))
	}
	s.read(t)
	require.Equal(t, []string{"0 0 0"}, counts())
	s.read(t, "a", "b")
	require.Equal(t, []string{"a 1 50% 1", "b 1 50% 1", "2 1 2"}, counts())
	s.read(t, "b", "b")
	require.Equal(t, []string{"b 2 100% 1", "2 1 1"}, counts())
	s.read(t, "b")
	require.Equal(t, []string{"b 1 100% 1", "1 1 1"}, counts())

	s.exec(`DELETE FROM bazaar_offers`) // which no read has done, so only a new count would show it
	require.Equal(t, []string{"b 1 100% 1", "1 1 1"}, counts())
}

func TestPagesGoOnPastThePayeesThatAreKept(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.exec(`INSERT INTO bazaar_offers SELECT $1, n, '', '', '', '', lpad(n::text, 5, '0'), '1' FROM generate_series(1, 20002) AS n`,
		s.list("cdp", "https://a.example/", ""))
	var got []string
	for cursor := new("1_19996"); cursor != nil; {
		page := get[api.PayeePage](t, s, "/payees?limit=2&cursor="+*cursor)
		for _, p := range page.Items {
			got = append(got, p.PayTo)
		}
		cursor = page.Next
	}
	require.Equal(t, []string{"19997", "19998", "19999", "20000", "20001", "20002"}, got)
}

// B402 on 2026-08-29 had 978 resources, and its largest payee a share of 96.22%.
func TestOnePayeeCanHoldNearlyACatalogue(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.exec(`
		INSERT INTO bazaar_resources (catalog, key, url, tool, domain, type, description, method, template, first_seen)
		SELECT 'b402', int4send(n), n, '', 'a.example', 'http', '', '', false, now() FROM generate_series(1, 978) AS n;
		INSERT INTO bazaar_offers SELECT id, 0, '', '', '', '', CASE WHEN id <= 941 THEN 'large' ELSE 'small' END, '1' FROM bazaar_resources`)
	require.Equal(t, []string{"large 941 96.22% 1", "small 37 3.78% 1"}, walk(t, s, "/payees?", shareOf))
}

// publish has a chain's census show the agents whose ids are below a count.
func (s *site) publish(chainID, agents int) {
	s.exec(`INSERT INTO censuses (chain_id, identity, agents, from_block, to_block, measured_at, published_at) VALUES ($1, '', $2, 0, 0, now(), now())`, chainID, agents)
}

func TestAPayeeIsJoinedToTheAgentsThatItOwnsOrIsTheWalletOf(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	payee, fleet, listed, claimed, other := account(1), account(2), account(3), account(4), account(9)
	s.list("cdp", "https://a.example/", "", paying(payee.Hex()), paying(fleet.Hex()), paying(listed.Hex()), paying(claimed.Hex()), paying("0xnot-hex"))
	s.publish(56, 100)
	s.publish(97, 1)
	s.publish(1, 1) // which is no longer configured
	s.exec(`INSERT INTO registry_agents VALUES (56, 0, $1), (56, 1, $2), (56, 2, $1), (56, 3, $2), (56, 100, $1), (97, 0, $1), (1, 0, $1)`, payee, other)
	s.exec(`INSERT INTO registry_details (chain_id, agent_id, wallet) VALUES (56, 0, $2), (56, 1, $1), (56, 2, $1), (56, 100, $1)`, payee, other)
	s.exec(`INSERT INTO registry_agents SELECT 56, n, $1 FROM generate_series(10, 21) AS n`, fleet)
	s.exec(`INSERT INTO registrations (chain_id, agent_id, name) VALUES (56, 1, 'Oracle')`)
	s.exec(`INSERT INTO session_keys VALUES ('', '', '')`)
	s.exec(`
		INSERT INTO listing_versions (chain_id, agent_id, valid_from, slug, name, description, category, input_schema, example, provider, session_key, token, price, listed, mode)
		SELECT 56, id, 0, '', '', '', '', '{}', '{}', provider, '', '', 1, true, mode
		FROM (VALUES (3, $1::bytea, 'builtin'), (1, $2, 'endpoint')) AS v (id, provider, mode)`, listed, claimed)

	payees := get[api.PayeePage](t, s, "/payees").Items
	require.Equal(t, []api.PayeeAgent{
		{Ref: "56:1", Name: new("Oracle"), Role: "wallet"}, {Ref: "56:2", Role: "wallet"}, {Ref: "56:0", Role: "owner"}, {Ref: "97:0", Role: "owner"},
	}, payees[0].Agents)
	require.Len(t, payees[1].Agents, 10)
	require.Equal(t, []api.PayeeAgent{{Ref: "56:3", Role: "wallet"}}, payees[2].Agents)
	require.Equal(t, []int{4, 12, 1, 0, 0}, walk(t, s, "/payees?", func(p api.Payee) int { return p.AgentCount }),
		"a listing's account that has granted nothing is no agent's")
	require.Equal(t, []string{payee.Hex(), "1", "100", "1", "4", "56:0 56:1 56:2 97:0"}, s.csv(t, "payees")[1])
}
