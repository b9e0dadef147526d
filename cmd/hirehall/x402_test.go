//go:build interop

package main

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/marketplace/api"
)

const (
	demoResources = 159
	// madeUpHours and the hour of the start make a week.
	madeUpHours = 167
)

// demoRatings has each domain's grade, or why it has none.
var demoRatings = map[string]string{
	"mintlemill.test": "A", "pennythrum.test": "A", "steadywick.test": "A", "oldfangle.test": "A", "postlethrush.test": "A", "blankwort.test": "A",
	"mintlemill-two.test": "B", "dawdlefern.test": "B", "surgemoss.test": "B", "gougeberry.test": "C", "naptwig.test": "D", "flickerbog.test": "F",
	"portlebay.test:8402": "not_publishable", "stencilby.test": "unaddressable", "newtlet.test": "provisional", "scrubbins.test": "provisional",
	"gratisgrub.test": "broken_metering", "shutterling.test": "unratable",
}

// A fair is a dev that has filled its x402 pages.
type fair struct {
	*site
	test    *testing.T
	schemas openapi3.Schemas
	// began is before the first start, so every probe before it is made up.
	began time.Time
}

func TestDevServesARatedCatalogue(t *testing.T) {
	t.Parallel()
	args := []string{"dev", "--listen", "127.0.0.1:0", "--data", t.TempDir(), "--block-time", "200ms", "--agents", fmt.Sprint(castRegistry)}
	began, dev := time.Now(), launchFilled(t, args...)
	visitFair := func(t *testing.T) fair {
		t.Helper()
		f := fair{site: &site{t: t}, test: t, began: began}
		f.serveAt(dev.url)
		_, _, served := f.ask("GET /openapi.json", nil)
		description, err := openapi3.NewLoader().LoadFromData(served)
		require.NoError(t, err)
		f.schemas = description.Components.Schemas
		return f
	}

	for _, step := range []struct {
		promise string
		check   func(fair)
	}{
		{"both catalogues are read whole", fair.checkCatalogues},
		{"the catalogue can be searched", fair.checkSearch},
		{"the leaderboard has every grade and class", fair.checkLeaderboard},
		{"a report card has its week, and says what to mend", fair.checkReportCards},
		{"a payee's agent gains the signal", fair.checkSignal},
		{"one payee holds most, and one is an agent", fair.checkPayees},
		{"a live probe goes on as the past went", fair.checkLiveProbe},
		{"reading again changes nothing", fair.checkRereading},
		{"exports hold the rows", fair.checkExports},
		{"an agent looks a rating up through MCP", fair.checkTools},
		{"the history is labelled", fair.checkLabels},
	} {
		t.Run(step.promise, func(t *testing.T) { step.check(visitFair(t)) })
	}

	// The past is neither doubled nor restated by a restart.
	past := func(f fair) []any {
		card := f.card("naptwig.test")
		return []any{f.madeUp(card), card.History[len(card.History)-6:], card.Representatives}
	}
	before := past(visitFair(t))
	dev.kill(t)
	dev = launchFilled(t, args...)
	f := visitFair(t)
	require.Equal(t, before, past(f))
	f.checkLeaderboard()
	dev.terminate(t)
}

// A lookout is a log that notes when dev says that it has filled its pages.
type lookout struct {
	io.Writer
	filled atomic.Bool
}

func (l *lookout) Write(text []byte) (int, error) {
	if bytes.Contains(text, []byte("pages are filled")) {
		l.filled.Store(true)
	}
	return l.Writer.Write(text)
}

// launchFilled runs no duty: dev must fill its pages by itself.
func launchFilled(t *testing.T, args ...string) *process {
	t.Helper()
	log := &lookout{Writer: t.Output()}
	dev, err := tryLaunch(t, log, args...)
	require.NoError(t, err)
	(&site{t: t}).eventually("the pages to be filled", log.filled.Load)
	return dev
}

// answered holds an answer to the schema that has its type's name.
func answered[T any](f fair, response *http.Response, body []byte) (value T) {
	f.t.Helper()
	require.Equal(f.t, http.StatusOK, response.StatusCode, "%s: %s", response.Request.URL, body)
	schema := f.schemas[strings.TrimPrefix(fmt.Sprintf("%T", value), "api.")]
	require.NoError(f.t, schema.Value.VisitJSON(decode[any](f.t, body)), response.Request.URL)
	return decode[T](f.t, body)
}

func (f fair) catalogues() []api.Catalog {
	f.t.Helper()
	r, err := f.api.ListCatalogsWithResponse(f.t.Context(), nil)
	require.NoError(f.t, err)
	return answered[api.CatalogPage](f, r.HTTPResponse, r.Body).Items
}

func (f fair) resources(params api.ListResourcesParams) (all []api.Resource) {
	f.t.Helper()
	for {
		r, err := f.api.ListResourcesWithResponse(f.t.Context(), &params)
		require.NoError(f.t, err)
		page := answered[api.ResourcePage](f, r.HTTPResponse, r.Body)
		if all, params.Cursor = append(all, page.Items...), page.Next; page.Next == nil {
			return all
		}
	}
}

func (f fair) payees(params api.ListPayeesParams) api.PayeePage {
	f.t.Helper()
	r, err := f.api.ListPayeesWithResponse(f.t.Context(), &params)
	require.NoError(f.t, err)
	return answered[api.PayeePage](f, r.HTTPResponse, r.Body)
}

func (f fair) ratings(params api.ListRatingsParams) api.RatingPage {
	f.t.Helper()
	r, err := f.api.ListRatingsWithResponse(f.t.Context(), &params)
	require.NoError(f.t, err)
	return answered[api.RatingPage](f, r.HTTPResponse, r.Body)
}

func (f fair) card(domain string) api.ReportCard {
	f.t.Helper()
	r, err := f.api.GetRatingWithResponse(f.t.Context(), domain)
	require.NoError(f.t, err)
	return answered[api.ReportCard](f, r.HTTPResponse, r.Body)
}

func (f fair) madeUp(card api.ReportCard) []api.RatedProbe {
	return slices.DeleteFunc(slices.Clone(card.Series), func(p api.RatedProbe) bool { return p.At.After(f.began) })
}

func payeeOf(role string) string { return addressOf(devnet.Key(role)).Hex() }

func (f fair) checkCatalogues() {
	var got []string
	for _, c := range f.catalogues() {
		require.Nil(f.t, c.Failure, c.Name)
		require.NotNil(f.t, c.CompleteAt, c.Name)
		got = append(got, fmt.Sprintf("%s %s: %d resources, %d payees, %d domains, %d skipped", c.Name, c.Kind, c.Resources, c.Payees, c.Domains, c.Skipped))
	}
	require.Equal(f.t, []string{
		"demo-b402 b402: 142 resources, 3 payees, 4 domains, 0 skipped",
		"demo-facilitator facilitator: 17 resources, 14 payees, 14 domains, 0 skipped",
	}, got)
}

func (f fair) checkSearch() {
	for _, c := range []struct {
		params api.ListResourcesParams
		want   int
	}{
		{api.ListResourcesParams{}, demoResources},
		{api.ListResourcesParams{Q: new("Weather")}, 2},
		{api.ListResourcesParams{Q: new("proverb")}, 1},
		{api.ListResourcesParams{Q: new(payeeOf("pennythrum"))}, 1},
		{api.ListResourcesParams{Q: new("weather proverb")}, 0},
		{api.ListResourcesParams{Domain: new("steadywick.test")}, 4},
		{api.ListResourcesParams{PayTo: new(strings.ToLower(payeeOf("mintlemill")))}, 140},
		{api.ListResourcesParams{Network: new("eip155:31356"), Catalog: new("demo-facilitator")}, 17},
		{api.ListResourcesParams{Network: new("base")}, 0},
		{api.ListResourcesParams{Listed: new(false)}, 0},
	} {
		asked, _ := json.Marshal(c.params)
		require.Len(f.t, f.resources(c.params), c.want, "%s", asked)
	}

	found := f.resources(api.ListResourcesParams{Q: new("translates")})[0]
	require.Equal(f.t, []any{"http://postlethrush.test/translate", "POST", "A", uint64(960)}, []any{found.URL, *found.Method, *found.Grade, *found.Calls})
	require.Equal(f.t, []string{"30000", payeeOf("postlethrush")}, []string{found.Offers[0].Amount, found.Offers[0].PayTo})
	require.Equal(f.t, new(6), found.Offers[0].Decimals, "it is a configured stablecoin")
}

func (f fair) checkLeaderboard() {
	page := f.ratings(api.ListRatingsParams{})
	got := map[string]string{}
	for i, r := range page.Items {
		if r.NotRated != nil {
			got[r.Domain] = string(*r.NotRated)
			continue
		}
		got[r.Domain] = *r.Grade
		require.Less(f.t, i, page.Rated, "those with a score come first")
		require.LessOrEqual(f.t, *r.Score, *page.Items[max(i-1, 0)].Score, r.Domain)
	}
	require.Equal(f.t, demoRatings, got)
	require.Equal(f.t, []int{18, 12, 8}, []int{page.Domains, page.Rated, page.Correlation.N})
	require.NotNil(f.t, page.Correlation.Rho)
	require.NotEmpty(f.t, page.NotMeasured)

	require.Len(f.t, page.Grades, 5)
	for _, g := range page.Grades {
		require.Positive(f.t, g.Count, g.Grade)
		require.Len(f.t, f.ratings(api.ListRatingsParams{Grade: new(api.ListRatingsParamsGrade(g.Grade))}).Items, g.Count, g.Grade)
	}
	require.Len(f.t, page.NotRated, 5)
	for _, n := range page.NotRated {
		require.Positive(f.t, n.Count, n.Class)
		require.Len(f.t, f.ratings(api.ListRatingsParams{NotRated: &n.Class}).Items, n.Count, n.Class)
	}
}

func (f fair) checkReportCards() {
	sound := f.card("steadywick.test")
	require.Equal(f.t, "GET http://steadywick.test/weather", sound.Method+" "+sound.URL, "the concrete GET with the most calls")
	require.InDelta(f.t, 95, *sound.Score, 0.15, "a perfect week's 97, less 2 for plain HTTP")
	past := f.madeUp(sound)
	require.Len(f.t, past, madeUpHours)
	for i, p := range past[1:] {
		require.Equal(f.t, time.Hour, p.At.Sub(past[i].At))
	}
	require.Equal(f.t, past[0].At, sound.Representatives[0].Since)

	// Its first two days had too few probes, and each day since has proved more.
	days := slices.Clone(sound.History)
	slices.Reverse(days)
	require.GreaterOrEqual(f.t, len(days), 7)
	require.Equal(f.t, []api.NotRated{api.NotRatedProvisional, api.NotRatedProvisional}, []api.NotRated{*days[0].NotRated, *days[1].NotRated})
	for i := 3; i < 7; i++ {
		require.Greater(f.t, *days[i].Score, *days[i-1].Score)
	}

	for domain, component := range map[string]string{
		"steadywick.test": "quality", "naptwig.test": "availability", "dawdlefern.test": "latency", "gougeberry.test": "price", "surgemoss.test": "price",
	} {
		card := f.card(domain)
		require.Nil(f.t, card.Why, domain)
		require.Equal(f.t, component, card.Gains[0].Component, domain)
		require.Equal(f.t, domain == "surgemoss.test", card.DynamicPricing, domain)
	}
	gouged := f.card("gougeberry.test").Series[0]
	require.Equal(f.t, []string{"60000", "20000"}, []string{*gouged.Price, *gouged.ListedPrice})

	for domain, hours := range map[string]int{"stencilby.test": madeUpHours, "gratisgrub.test": madeUpHours, "newtlet.test": 23, "scrubbins.test": 0} {
		card := f.card(domain)
		require.NotNil(f.t, card.Why, domain)
		require.Len(f.t, f.madeUp(card), hours, domain)
	}
	unknown, err := f.api.GetRatingWithResponse(f.t.Context(), "tollivane.test")
	require.NoError(f.t, err)
	require.Equal(f.t, http.StatusNotFound, unknown.StatusCode(), "it has a paywall, but no catalogue lists it")
}

func (f fair) checkSignal() {
	// Only the catalogue sets the two apart.
	for id, want := range map[uint64]string{castPennythrum: "verified_live: endpoint_mcp b402_settlement", castSqueezlet: "active: endpoint_mcp sole_proof"} {
		r, err := f.api.GetAgentWithResponse(f.t.Context(), 31356, id)
		require.NoError(f.t, err)
		got := castStandingOf(answered[api.AgentDetail](f, r.HTTPResponse, r.Body))
		require.Equal(f.t, want, fmt.Sprintf("%s: %s", got.tier, got.findings))
	}
}

func (f fair) checkPayees() {
	page := f.payees(api.ListPayeesParams{})
	require.Equal(f.t, []int{demoResources, 17}, []int{page.Resources, page.Payees})
	require.Equal(f.t, api.Payee{PayTo: payeeOf("mintlemill"), Resources: 140, Share: 88.05, Domains: 2, Agents: []api.PayeeAgent{}}, page.Items[0])
	require.Equal(f.t, 98.59, f.payees(api.ListPayeesParams{Catalog: new("demo-b402")}).Items[0].Share)

	joined := slices.DeleteFunc(page.Items, func(p api.Payee) bool { return p.AgentCount == 0 })
	require.Len(f.t, joined, 1)
	require.Equal(f.t, payeeOf("pennythrum"), joined[0].PayTo)
	require.Equal(f.t, []api.PayeeAgent{{Ref: "31356:4", Name: new("Pennythrum Teller (demo)"), Role: "wallet"}}, joined[0].Agents)
}

func (f fair) checkLiveProbe() {
	asked := time.Now()
	before := f.card("steadywick.test")
	f.runDuty("probe")
	f.runDuty("rate")
	after := f.card("steadywick.test")
	require.Greater(f.t, after.Probes, before.Probes)
	require.Len(f.t, after.Series, after.Probes)

	for _, domain := range []string{"steadywick.test", "oldfangle.test", "postlethrush.test", "gougeberry.test", "gratisgrub.test", "stencilby.test"} {
		card := f.card(domain)
		live, past := card.Series[len(card.Series)-1], card.Series[0]
		require.True(f.t, live.At.After(asked), domain)
		live.ID, live.At, live.LatencyMs = past.ID, past.At, past.LatencyMs
		require.Equal(f.t, past, live, domain)
		if c := card.Components; c != nil {
			require.Equal(f.t, []float64{0.8, 1}, []float64{c.Quality, c.Consistency}, domain)
		}
	}
	require.Empty(f.t, f.card("scrubbins.test").Series, "a DELETE is never sent")
	f.checkLeaderboard()
}

func (f fair) checkRereading() {
	resources, read := f.resources(api.ListResourcesParams{}), *f.catalogues()[0].CompleteAt
	f.runDuty("catalog")
	require.True(f.t, f.catalogues()[0].CompleteAt.After(read))
	require.Equal(f.t, resources, f.resources(api.ListResourcesParams{}))

	r, err := f.api.GetResourceWithResponse(f.t.Context(), resources[0].ID)
	require.NoError(f.t, err)
	history := answered[api.ResourceDetail](f, r.HTTPResponse, r.Body).History
	require.Len(f.t, history, 1)
	require.Equal(f.t, "listed", history[0].Event)
}

func (f fair) export(file string) (body []byte, provenance string) {
	f.t.Helper()
	r, err := f.api.ExportBazaarWithResponse(f.t.Context(), file)
	require.NoError(f.t, err)
	require.Equal(f.t, http.StatusOK, r.StatusCode(), "%s: %.300s", file, r.Body)
	return r.Body, r.HTTPResponse.Header.Get("Provenance")
}

func (f fair) checkExports() {
	rows := map[string]int{}
	for _, table := range []string{"resources", "offers", "payees", "ratings", "probes"} {
		text, _ := f.export(table + ".csv")
		records, err := csv.NewReader(bytes.NewReader(text)).ReadAll()
		require.NoError(f.t, err, table)
		rows[table] = len(records) - 1

		parquet, _ := f.export(table + ".parquet")
		require.True(f.t, bytes.HasPrefix(parquet, []byte("PAR1")) && bytes.HasSuffix(parquet, []byte("PAR1")), table)
	}
	require.Greater(f.t, rows["probes"], 16*madeUpHours+23)
	delete(rows, "probes") // how many are live is not fixed
	require.Equal(f.t, map[string]int{"resources": demoResources, "offers": demoResources, "payees": 17, "ratings": len(demoRatings)}, rows)
}

func (f fair) checkTools() {
	c := mcpConnect(f.test, &stack{site: f.site}, "192.0.2.1")
	found := mcpAsk[api.ResourcePage](c, "search_x402_catalog", `{"q": "headlines"}`).Items
	require.Len(f.t, found, 1)

	want := f.card("gougeberry.test")
	want.Series, want.History = nil, nil
	require.Equal(f.t, want, mcpAsk[api.ReportCard](c, "get_x402_rating", `{"domain": %q}`, found[0].URL))
	require.Equal(f.t, http.StatusNotFound, c.refusal("get_x402_rating", `{"domain": "nobody.test"}`).Status)
}

func (f fair) checkLabels() {
	const label, inProvenance = "Demo data", "made-up demo data"
	for _, path := range []string{"/x402", "/x402/domains/naptwig.test", "/x402/resources", "/x402/payees"} {
		status, _, page := f.ask("GET "+path, nil)
		require.Equal(f.t, http.StatusOK, status, path)
		require.Contains(f.t, string(page), label, path)
	}
	for _, r := range f.resources(api.ListResourcesParams{}) {
		require.Contains(f.t, r.Description, label, r.URL)
	}
	require.Contains(f.t, f.ratings(api.ListRatingsParams{}).Provenance.Object, inProvenance)
	require.Contains(f.t, f.card("naptwig.test").Provenance.Object, inProvenance)
	for _, file := range []string{"ratings.csv", "probes.csv"} {
		_, provenance := f.export(file)
		require.Contains(f.t, provenance, inProvenance, file)
	}
}
