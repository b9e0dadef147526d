package web

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/labstack/echo/v4"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/rating"
)

const sellerURL = "https://seller.test/v1/tides?port=7"

var (
	dollarOffer = api.Offer{Scheme: "exact", Network: "base", Asset: "0xA5", PayTo: "0xB0", Amount: "10000", Symbol: new("USDC"), Decimals: new(6)}
	readWhole   = api.Catalog{Name: "main", Kind: "cdp", CompleteAt: &noon, TriedAt: &noon}
)

func listed[T any](value T, catalogs ...api.Catalog) bazaarAnswer[T] {
	return bazaarAnswer[T]{Found: value, Catalogs: catalogs}
}

func unread[T any]() bazaarAnswer[T] {
	failure := failed[T]().Failure
	return bazaarAnswer[T]{Failure: failure, CatalogsFailure: failure}
}

// gradedCard has the components of a dynamic price that is 9% off, with 3 probes of 168 failed.
func gradedCard() reportCard {
	return reportCard{api.ReportCard{
		Domain: "seller.test", URL: sellerURL, Method: "POST", FormulaVersion: "1.0", RatedAt: noon, Listed: true, Offer: &dollarOffer,
		Rank: new(4), Score: new(84.3), Grade: new("B"), Probes: 168, Valid: 165, P95Ms: new(1000), DynamicPricing: true,
		Components: &api.Components{Availability: 0.85418, Price: 0.8, Latency: 0.8, Quality: 0.8, Consistency: 0.98802},
		Gains:      []api.Gain{{Component: "price", Points: 4, Text: "List the median."}},
		Series:     []api.RatedProbe{validAt(3, 1000, "10900"), failedAt(2, true), failedAt(1, false), validAt(0, 80, "10000")},
		History: []api.PastRating{
			{RatedAt: noon, FormulaVersion: "1.0", URL: sellerURL, Score: new(84.3), Grade: new("B")},
			{RatedAt: noon.Add(-24 * time.Hour), FormulaVersion: "0.9", URL: "https://seller.test/old", NotRated: new(api.NotRatedProvisional)},
		},
		Representatives: []api.Representative{{URL: sellerURL, Method: "POST", Since: noon}},
	}}
}

func TestEachX402ListSaysWhyItIsEmpty(t *testing.T) {
	t.Parallel()
	s, unfinished := trustSite(t, nil), api.Catalog{Name: "main"}
	for template, state := range map[string]struct {
		unconfigured, waiting, failed any
		says                          string
	}{
		"x402-ratings":   {listed(api.RatingPage{}), listed(api.RatingPage{}, unfinished), unread[api.RatingPage](), "has not been read to its end yet. Some or all"},
		"x402-resources": {listed(api.ResourcePage{}), listed(api.ResourcePage{}, unfinished), unread[api.ResourcePage](), "No resource is listed yet"},
		"x402-payees":    {listed(api.PayeePage{}), listed(api.PayeePage{}, unfinished), unread[api.PayeePage](), "No listed resource names a payee yet"},
		"x402-data":      {listed(""), listed("", unfinished), unread[string](), "Resources unknown Domains unknown"},
	} {
		const none = "This server reads no x402 catalogue"
		require.Contains(t, words(s.draw(t, template, "", state.unconfigured)), none, template)
		waiting, broken := words(s.draw(t, template, "", state.waiting)), words(s.draw(t, template, "", state.failed))
		require.Contains(t, waiting, state.says, template)
		require.Contains(t, broken, "This could not be read. The database is not answering.", template)
		require.NotContains(t, broken, state.says, template)
		require.NotContains(t, waiting+broken, none, template)
	}
	require.Contains(t, words(s.draw(t, "x402-ratings", "", listed(api.RatingPage{}, readWhole))), "No domain has been rated yet")
	require.Contains(t, words(s.draw(t, "x402-ratings", "q=z", listed(api.RatingPage{Domains: 3}, readWhole))), "No domain matches")
	require.Contains(t, words(s.draw(t, "x402-resources", "network=z", listed(api.ResourcePage{}, readWhole))), "No resource matches")
}

func TestAListSaysWhenItsCatalogueIsStale(t *testing.T) {
	t.Parallel()
	s, stale := trustSite(t, nil), readWhole
	stale.Failure = new("it answered 503")
	require.NotContains(t, s.draw(t, "x402-payees", "", listed(api.PayeePage{}, readWhole)), "notice warn")
	require.Contains(t, words(s.draw(t, "x402-payees", "", listed(api.PayeePage{}, stale))), "did not finish. It was last read whole on 2026-03-04 12:00:00 UTC")
	require.Contains(t, words(s.draw(t, "x402-data", "", listed("", stale))), "delisted nothing. It answered 503.")
}

func TestOnlyADemosX402PagesAreLabelled(t *testing.T) {
	t.Parallel()
	s := trustSite(t, nil)
	require.NotContains(t, s.draw(t, "x402-card", "", listed(gradedCard())), "Demo data")
	s.Network.Demo = true
	require.Contains(t, s.draw(t, "x402-card", "", listed(gradedCard())), "Demo data")
}

func TestABadX402FilterIsNamed(t *testing.T) {
	t.Parallel()
	asking := func(query string) echo.Context {
		return echo.New().NewContext(httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/?"+query, nil), nil)
	}
	long := strings.Repeat("x", maxFilterLength+1)
	for query, want := range map[string]string{"grade=E": `"E" is not a grade`, "notRated=new": `"new" is not a reason`, "q=" + long: "at most 100"} {
		_, err := ratingParams(asking(query))
		require.ErrorContains(t, err, want)
	}
	for query, want := range map[string]string{"listed=maybe": `not "maybe"`, "payTo=" + long: "a payee has at most 300", "q=" + long: "at most 100"} {
		_, err := resourceParams(asking(query))
		require.ErrorContains(t, err, want)
	}
	params, err := resourceParams(asking("q=&domain=+a.test+&listed="))
	require.NoError(t, err)
	require.Equal(t, api.ListResourcesParams{Domain: new("a.test"), Limit: new(registryPageSize)}, params)
}

func TestTheLeaderboardKeepsUnknownApartFromZero(t *testing.T) {
	t.Parallel()
	s, board := trustSite(t, nil), api.RatingPage{Domains: 2, Rated: 1, Correlation: api.Correlation{N: 1}, Items: []api.Rating{
		{Domain: "a.test", Method: "GET", URL: sellerURL, Rank: new(1), Score: new(0.0), Grade: new("F"), Probes: 168, Valid: 1, P95Ms: new(3100), Calls: new(uint64(0))},
		{Domain: "b.test:81", NotRated: new(api.NotRatedNotPublishable)},
	}}
	for i, class := range classes() {
		board.NotRated = append(board.NotRated, api.NotRatedCount{Class: api.NotRated(class), Count: i})
	}
	page := s.draw(t, "x402-ratings", "", listed(board, readWhole))
	for _, want := range []string{
		"a.test GET /v1/tides?port=7 Grade F 0.0 1 of 168 3,100 ms 0", "Not publishable 0 of 0 none unknown", "score and calls unknown", "We cannot tell",
		"Not publishable 0 Its", "Unaddressable 1", "Provisional 2", "Broken metering 3", "Unratable 4", rating.NotMeasured[0],
	} {
		require.Contains(t, words(page), want)
	}
	require.Equal(t, []string{"a.test"}, captures(t, `href="/x402/domains/([^"]*)"`, page))

	board.Correlation = api.Correlation{N: 4, Rho: new(0.0)}
	require.Contains(t, words(s.draw(t, "x402-ratings", "", listed(board, readWhole))), "is 0.000 , among the 4 graded")
}

func TestAReportCardNamesItsRequestAndAccountsForItsScore(t *testing.T) {
	t.Parallel()
	s := trustSite(t, nil)
	page := s.draw(t, "x402-card", "", listed(gradedCard()))
	require.Equal(t, []string{"POST " + sellerURL}, captures(t, `<pre id="request">([^<]*)`, page))
	require.Equal(t, []string{"38.4</strong> of 45", "16.0</strong> of 20", "12.0</strong> of 15", "8.0</strong> of 10", "9.9</strong> of 10"},
		captures(t, `([\d.]+</strong> of \d+)`, page))
	for _, want := range []string{
		"Grade B 84.3 out of 100, rank 4", "165 of 168 probes", "Price integrity. List the median. up to +4.0", rating.NotMeasured[0],
		"Of 4 probes, 2 got a valid challenge and 1 did not. 1 is left out", "from 80 to 1,000 ms", "from 0.01 USDC to 0.0109 USDC",
		"0.0109 USDC listed at 0.01 USDC", "https://seller.test/old 0.9 Provisional",
	} {
		require.Contains(t, words(page), want)
	}
	require.Len(t, captures(t, `<svg role="img" aria-label="([^"]+)"`, page), 3)
	require.Subset(t, captures(t, ` id="([^"]*)"`, s.draw(t, "method", "", methodPage{})), captures(t, `href="/method#([^"]*)"`, page))
}

func TestACardWithoutAScoreSaysWhy(t *testing.T) {
	t.Parallel()
	s, card := trustSite(t, nil), reportCard{api.ReportCard{Domain: "a.test", NotRated: new(api.NotRatedUnratable), Why: new("It never did.")}}
	for _, want := range []string{"Not rated Unratable", "Why it is not rated It never did.", "No catalogue lists it any more", "It has no probe"} {
		require.Contains(t, words(s.draw(t, "x402-card", "", listed(card))), want)
	}
	card.Series = []api.RatedProbe{failedAt(1, true)}
	require.Contains(t, words(s.draw(t, "x402-card", "", listed(card))), "no latency or price to plot")

	for code, want := range map[string]string{"rating_not_found": "a.test has no rating", "not_publishable": "a.test cannot stand in the path"} {
		missing := bazaarAnswer[reportCard]{Found: card, Failure: &api.Problem{Status: http.StatusNotFound, Code: code}}
		require.Contains(t, words(s.draw(t, "x402-card", "", missing)), want)
	}
	require.Contains(t, words(s.draw(t, "x402-card", "", unread[reportCard]())), "This could not be read")
	require.Contains(t, words(s.draw(t, "x402-resource", "", unread[api.ResourceDetail]())), "This could not be read")
}

func TestASellersWordsStayTextAndItsAddressesAreNeverLinks(t *testing.T) {
	t.Parallel()
	const url = "https://a.test/b\u0430nk/\u202egnp.\"><b>"
	offers := []api.Offer{{Scheme: markup, Method: url, Network: markup, Asset: markup, PayTo: url, Amount: "350000000000000000000"}}
	card := gradedCard()
	card.URL, card.Method, card.Offer = url, markup, &offers[0]
	s := trustSite(t, nil)
	for template, data := range map[string]any{
		"x402-card":    listed(card),
		"x402-ratings": listed(api.RatingPage{Domains: 1, Items: []api.Rating{{Domain: markup, URL: url, Method: markup}}}),
		"x402-resources": listed(api.ResourcePage{Items: []api.Resource{
			{URL: url, Domain: new(markup), Tool: new(markup), Method: new(markup), Description: markup, Offers: offers},
		}}),
		"x402-resource": listed(api.ResourceDetail{
			URL: url, Domain: new(markup), Tool: new(markup), Type: markup, Description: markup, Offers: offers,
			History: []api.ResourceChange{{Event: "listed", Offers: offers}},
		}),
		"x402-payees": listed(api.PayeePage{Payees: 1, Items: []api.Payee{{PayTo: url, Agents: []api.PayeeAgent{{Ref: "56:7", Name: new(markup)}}}}}),
	} {
		page := s.draw(t, template, "", data)
		require.Contains(t, words(page), `/b%D0%B0nk/%E2%80%AEgnp."><b>`, template)
		require.NotRegexp(t, "<(img|script|b>)|\u202e", page, template)
		require.NotRegexp(t, `href="([^/#"]|//|#Z)`, page, template)
	}
	require.Equal(t, "350000000000000000000 base units", price(offers[0].Amount, &offers[0]))
}

func TestAPayeeLeadsToItsResourcesAndAgents(t *testing.T) {
	t.Parallel()
	page := trustSite(t, nil).draw(t, "x402-payees", "catalog=main", listed(api.PayeePage{Resources: 35000, Payees: 2, Items: []api.Payee{
		{PayTo: "0xB0", Resources: 33744, Share: 96.41, Domains: 2, AgentCount: 12, Agents: []api.PayeeAgent{{Ref: "56:7", Role: "wallet", Name: new("Mill")}}},
		{PayTo: "merchant", Resources: 1, Domains: 1},
	}}, readWhole))
	for _, want := range []string{"the largest payee 96.41%", "The wallet of agent 56:7, Mill .", "first 1 of 12 agents", "merchant <0.01% 1 resource on 1 domain."} {
		require.Contains(t, words(page), want)
	}
	require.Contains(t, page, `href="/registry/56/agents/7"`)
	require.Contains(t, page, `href="/x402/resources?payTo=0xB0&amp;catalog=main"`)
}
