package bazaar_test

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/bazaar"
	"github.com/hirehall/hirehall/marketplace/internal/x402"
)

const solanaPayee = "9xQeWvG816bUx9EPjHmaT23yvVM2ZWbrrpZb9PusVFin"

func on(network, asset string) x402.Option {
	o := paying(account(2).Hex())
	o.Network, o.Asset = network, asset
	return o
}

func TestResourcesAreFoundByEachFilter(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.list("b402", "https://api.one.example/v1/new-tokens", "Fresh tokens, hourly", paying(account(1).Hex()))
	s.list("b402", "https://api.one.example/v1/weather?city_name=x", "<b>Météo</b> for a city", paying(account(1).Hex()), on("Base", usdt))
	s.list("cdp", "https://xn--bcher-kva.example/weather", "", on("eip155:8453", usdt))
	s.list("cdp", "https://two.example:8443/a", "tokens", paying(solanaPayee))
	s.list("cdp", "urn:thing", "")
	s.delist(s.list("cdp", "https://api.one.example/old", "weather", paying(account(1).Hex())))

	for query, want := range map[string][]uint64{
		"":                                      {5, 4, 3, 2, 1},
		"listed=false":                          {6},
		"q=+WEATHER+":                           {3, 2},
		"q=weather&listed=false":                {6},
		"q=weather&catalog=b402":                {2},
		"q=weather&network=bsc":                 {2},
		"q=weath":                               nil,
		"q=fresh+v1":                            {1},
		"q=M%C3%A9t%C3%A9o+city":                {2},
		"q=one.example/v1/new-tokens":           {1},
		"q=%27%26%7C!%25":                       nil,
		"q=" + account(1).Hex():                 {2, 1},
		"q=" + solanaPayee:                      {4},
		"payTo=" + account(2).Hex():             {3, 2},
		"payTo=" + solanaPayee:                  {4},
		"payTo=" + strings.ToLower(solanaPayee): nil,
		"network=base":                          {3, 2},
		"network=eip155:8453":                   {3, 2},
		"network=nowhere":                       nil,
		"catalog=cdp":                           {5, 4, 3},
		"domain=API.One.example.":               {2, 1},
		"domain=https://api.one.example:443/x":  {2, 1},
		"domain=one.example":                    nil,
		"domain=two.example:8443":               {4},
		"domain=b%C3%BCcher.example":            {3},
	} {
		require.Equal(t, want, walk(t, s, "/resources?"+query, func(r api.Resource) uint64 { return r.ID }), query)
	}

	all, one := get[api.ResourcePage](t, s, "/resources").Provenance, get[api.ResourcePage](t, s, "/resources?catalog=cdp&q=a").Provenance
	require.Equal(t, []time.Time{noon, noon.Add(time.Hour)}, []time.Time{all.MeasuredAt, one.MeasuredAt})
	require.Contains(t, one.Filter, `listed, in the catalogue "cdp", found by "a"`)

	s.exec(`INSERT INTO bazaar_catalogs (name, kind, tried_at, failure) VALUES ('down', 'facilitator', $1, 'it answered 500')`, noon)
	later := noon.Add(time.Hour)
	require.Equal(t, []api.Catalog{
		{Name: "b402", Kind: "b402", Resources: 2, Payees: 2, Domains: 1, CompleteAt: &noon, TriedAt: &noon},
		{Name: "cdp", Kind: "cdp", Resources: 3, Payees: 2, Domains: 2, CompleteAt: &later, TriedAt: &later},
		{Name: "down", Kind: "facilitator", TriedAt: &noon, Failure: new("it answered 500")},
	}, get[api.CatalogPage](t, s, "/catalogs").Items)
}

func TestADelistedResourceKeepsItsHistory(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	id := s.seller("a.example", 168, 168)
	s.rate(t, noon)
	s.delist(id)
	s.exec(`UPDATE bazaar_resources SET calls = 0, x402_version = 2, method = 'POST'`)
	s.exec(`INSERT INTO bazaar_changes (resource_id, at, event, offers) VALUES ($1, $2, 'listed', $3), ($1, $4, 'delisted', '[]')`, id, noon,
		fmt.Sprintf(`[{"scheme": "exact", "method": "eip3009", "network": "bsc", "asset": %q, "payTo": "0x%x", "amount": "350000000000000000000"}]`, usdt, account(2)),
		noon.Add(time.Hour))

	offer := api.Offer{Scheme: "exact", Method: "eip3009", Network: "eip155:56", Asset: usdt, PayTo: account(1).Hex(), Amount: "10000000000000000", Symbol: new("USDT"), Decimals: new(18)}
	first := offer
	first.Network, first.PayTo, first.Amount = "bsc", account(2).Hex(), "350000000000000000000"
	require.Equal(t, api.ResourceDetail{
		ID: id, Catalog: "cdp", URL: "https://a.example/pay", Domain: new("a.example"), Type: "http", X402Version: new(2), Method: new("POST"),
		Offers: []api.Offer{offer}, Calls: new(uint64(0)), FirstSeenAt: noon, DelistedAt: new(noon.Add(time.Hour)), Grade: new("A"),
		History: []api.ResourceChange{{At: noon.Add(time.Hour), Event: "delisted", Offers: []api.Offer{}}, {At: noon, Event: "listed", Offers: []api.Offer{first}}},
	}, get[api.ResourceDetail](t, s, fmt.Sprint("/resources/", id)))
}

func TestOnlyAnAssetThatWeKnowHasASymbol(t *testing.T) {
	t.Parallel()
	net, err := devnet.Start(t.Context(), devnet.Options{BlockTime: time.Hour})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, net.Close()) })
	client, err := chain.Dial(net.Market.URL())
	require.NoError(t, err)
	t.Cleanup(client.Close)
	id, coin, noToken := net.Market.ID(), net.Contracts.Stablecoin, account(9)
	market := fmt.Sprint("eip155:", id)

	s := newSite(t, bazaar.Asset{ChainID: id, Address: coin, Chain: client}, bazaar.Asset{ChainID: id, Address: noToken, Chain: client})
	s.list("cdp", "https://a.example/", "", on(market, coin.Hex()), on("base", "0x833589fCD6eDb6E08f4c7C32D4f71b54bdA02913"),
		on(market, noToken.Hex()), on("base", usdt), on("eip155:56", coin.Hex()), on("base", "USD"))
	units := func() (units []string) {
		for _, o := range get[api.ResourcePage](t, s, "/resources").Items[0].Offers {
			if require.Equal(t, o.Symbol == nil, o.Decimals == nil); o.Symbol == nil {
				units = append(units, "unknown")
			} else {
				units = append(units, fmt.Sprint(*o.Symbol, " ", *o.Decimals))
			}
		}
		return units
	}
	want := []string{"dUSD 6", "USDC 6", "unknown", "unknown", "unknown", "unknown"}
	require.Equal(t, want, units())
	require.NoError(t, net.Close())
	require.Equal(t, want, units(), "what was read is kept")
}

func TestBadInputIsRefusedWithItsCause(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.seller("a.example", 1, 1)
	s.rate(t, noon)
	for _, bad := range []string{"a%00b", "a%FFb"} {
		for path, names := range map[string][]string{
			"/resources": {"q", "domain", "payTo", "network", "catalog"}, "/payees": {"catalog"}, "/ratings": {"q", "grade", "notRated"},
		} {
			for _, name := range names {
				s.Refused(t, root+path+"?"+name+"="+bad, http.StatusBadRequest, "invalid_request", `parameter "`+name+`"`)
			}
			for _, cursor := range []string{bad, "1_" + bad, "1_1_" + bad} {
				s.Refused(t, root+path+"?cursor="+cursor, http.StatusBadRequest, "invalid_cursor", "cursor")
			}
		}
		s.Refused(t, root+"/ratings/"+bad, http.StatusBadRequest, "invalid_request", `parameter "domain"`)
		s.Refused(t, root+"/resources/"+bad, http.StatusBadRequest, "invalid_request", `parameter "id"`)
		s.Refused(t, root+"/export/"+bad, http.StatusNotFound, "export_not_found", "offers, payees, probes, ratings, resources")
	}
	for _, path := range []string{
		"/resources?cursor=-1", "/payees?cursor=7", "/payees?cursor=9223372036854775808_a",
		"/ratings?cursor=0_1_a", "/ratings?cursor=1_a", "/ratings?cursor=1_2147483648_a", "/ratings?cursor=9223372036854775807_1_a",
	} {
		s.Refused(t, root+path, http.StatusBadRequest, "invalid_cursor", "cursor")
	}
	for _, domain := range []string{"https://", "a b", "a.example:port", "https://a%ff.example/", "..."} {
		s.Refused(t, root+"/ratings/"+url.PathEscape(domain), http.StatusBadRequest, "invalid_domain", "neither a domain")
	}
	s.Refused(t, root+"/resources?catalog=b403", http.StatusNotFound, "catalog_not_found", `"b403"`)
	s.Refused(t, root+"/payees?catalog=b403", http.StatusNotFound, "catalog_not_found", `"b403"`)
	s.Refused(t, root+"/resources/2", http.StatusNotFound, "resource_not_found", "no resource 2")
	s.Refused(t, root+"/export/ratings.xlsx", http.StatusNotFound, "export_not_found", ".csv or .parquet")
}
