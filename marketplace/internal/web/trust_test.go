package web

import (
	"context"
	"errors"
	"fmt"
	"html"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/labstack/echo/v4"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/marketplace/api"
)

const markup = `<img src=x onerror=alert(1)><script>alert(2)</script>`

var noon = time.Date(2026, 3, 4, 12, 0, 0, 0, time.UTC)

// A cannedTrust gives the same answers about every agent.
type cannedTrust struct {
	media api.Media
	err   error
}

func (c cannedTrust) Method(context.Context) (api.Method, error) {
	return api.Method{
		FormulaVersion: "1.1", Parameters: []api.Parameter{{Name: "dust", Value: "$1", Meaning: "Too little"}},
		Revisions: []api.Revision{{Version: "1.1", Date: "2026-03-04", Note: "Dust was raised."}},
		Credits:   []api.Credit{{Name: "A study", Covers: "the sample", URL: new("https://study.test/")}},
		Crawler:   api.Crawler{UserAgent: "Hall/2 (+https://hall.example/method#crawler)", HostPaceMs: 2500, OptedOut: []string{"shy.test"}},
	}, c.err
}

func (c cannedTrust) Recheck(context.Context, uint64, uint64) (api.Recheck, error) {
	return api.Recheck{NextAllowedAt: noon}, c.err
}

func (c cannedTrust) Media(context.Context, uint64, uint64) (api.Media, error) { return c.media, c.err }

func trustSite(t *testing.T, trust Trust) *site {
	t.Helper()
	s, err := newSite(Config{Trust: trust, Log: slog.New(slog.DiscardHandler), Network: api.Network{Registries: []api.Registry{{ChainID: 56}}}})
	require.NoError(t, err)
	return s
}

func (s *site) ask(t *testing.T, method, path string) *httptest.ResponseRecorder {
	t.Helper()
	router, response := echo.New(), httptest.NewRecorder()
	s.mount(router, nil)
	router.ServeHTTP(response, httptest.NewRequestWithContext(t.Context(), method, path, nil))
	return response
}

// draw returns the main matter of a page that is given its data.
func (s *site) draw(t *testing.T, template, query string, data any) string {
	t.Helper()
	var drawn strings.Builder
	require.NoError(t, s.templates[template].ExecuteTemplate(&drawn, "main", view{page: page{Data: data}, Network: s.Network, URL: &url.URL{Path: "/here", RawQuery: query}}))
	return drawn.String()
}

func found[T any](value T) answer[T] { return answer[T]{registryPart{ChainID: 56}, value} }

func failed[T any]() answer[T] {
	return answer[T]{registryPart: registryPart{56, &api.Problem{Status: http.StatusServiceUnavailable, Detail: "the database is not answering"}}}
}

var tag = regexp.MustCompile(`<[^>]*>`)

// words returns a page's text, with a space for each tag.
func words(page string) string {
	return strings.Join(strings.Fields(html.UnescapeString(tag.ReplaceAllString(page, " "))), " ")
}

func TestEachTrustPageHasAnEmptyAndAnErrorState(t *testing.T) {
	t.Parallel()
	s := trustSite(t, nil)
	for template, state := range map[string]struct {
		empty, failed any
		says          string
	}{
		"funnel":   {found(api.Funnel{}), failed[api.Funnel](), "No agent is registered"},
		"rankings": {found(api.RankingPage{}), failed[api.RankingPage](), "No agent has been checked"},
		"coverage": {found(api.Coverage{}), failed[api.Coverage](), "No agent has a current verdict"},
		"crawl":    {found(api.Crawl{}), failed[api.Crawl](), "nothing to crawl"},
		"studies":  {found(api.StudyPage{}), failed[api.StudyPage](), "No study has sampled"},
		"study":    {found(api.Study{PerChain: []api.StudyResult{{Chains: []uint64{56}}}}), failed[api.Study](), "No rate 0 of 0"},
		"data":     {found(downloads{}), failed[downloads](), "No snapshot"},
		"probes":   {found(probesData{}), failed[probesData](), "Nothing of this agent’s has been probed"},
		"agent":    {agentData{}, agentData{registryPart: failed[int]().registryPart}, "There is no verdict"},
	} {
		require.Contains(t, words(s.draw(t, template, "", state.empty)), state.says, template)
		broken := words(s.draw(t, template, "", state.failed))
		require.Contains(t, broken, "This could not be read. The database is not answering.", template)
		require.NotContains(t, broken, state.says, template)
	}
}

func TestABadFilterOrLevelIsNamed(t *testing.T) {
	t.Parallel()
	s := trustSite(t, nil)
	for path, want := range map[string]string{
		"/registry/56/funnel?filter=all":    `The filter is economic or vanity, not "all"`,
		"/registry/56/rankings?filter=all":  `The filter is economic or vanity, not "all"`,
		"/registry/56/rankings?minLevel=10": `"10" is not a level: choose one from 0 to 9`,
	} {
		response := s.ask(t, http.MethodGet, path)
		require.Equal(t, http.StatusBadRequest, response.Code, path)
		require.Contains(t, words(response.Body.String()), want)
	}
}

func TestTheFunnelSaysWhatItCountedAndWhatItDoesNotKnow(t *testing.T) {
	t.Parallel()
	s, funnel := trustSite(t, nil), api.Funnel{
		Agents: 341494, Checked: 341000, Unchecked: 494,
		Rungs:      []api.FunnelRung{{Level: 7, Reached: 3, Passed: 5, Failed: 1000, Unknown: 340489}},
		Windows:    []api.Window{{ChainID: 56, From: noon, To: noon.Add(time.Hour), Blocks: api.BlockRange{From: 1, To: 1200}}},
		Provenance: api.Provenance{Object: "agents", Chains: []uint64{56}, Window: "30 days", Filter: "economic", MeasuredAt: noon, Data: "/rows.csv"},
	}
	page := s.draw(t, "funnel", "", found(funnel))
	for _, want := range []string{"3 Under 0.1%", "L7 Paid 5 1,000 340,489", "in 30 days unknown", "Not checked yet: 494", "blocks 1 to 1,200", "on one node’s word", "Window: 30 days. Filter: economic."} {
		require.Contains(t, words(page), want)
	}
	require.Contains(t, page, `<a href="/rows.csv">Raw&nbsp;data</a>`)
	require.Contains(t, page, `<rect width="0.5%"`)
	require.Contains(t, page, `aria-current="true">Economic<`)
	require.Contains(t, s.draw(t, "funnel", "filter=vanity", found(funnel)), `aria-current="true">Vanity<`)
}

func TestRankingsKeepUnknownApartFromZero(t *testing.T) {
	t.Parallel()
	s, ranked := trustSite(t, nil), found(api.RankingPage{Items: []api.Ranking{
		{Rank: 1, Level: 9, Volume: new(1234.5), Counterparties: new(0), Reviews: 7, PaidReviews: 2, Validations: new(0)},
		{Rank: 2, Level: 5, Name: new(markup)},
	}})
	figures := func(query string) []string {
		return captures(t, `<td class="num[^>]*>([^<]*)`, s.draw(t, "rankings", query, ranked))
	}
	require.Equal(t, []string{"$1,234.50", "0", "2", "0", "unknown", "unknown", "0", "unknown"}, figures(""))
	require.Equal(t, "7", figures("filter=vanity")[2])
	require.Equal(t, "<$0.01", dollars(new(0.004)))
}

func TestEmptyRankingsOfferALowerLevelAndKeepTheRest(t *testing.T) {
	t.Parallel()
	page := trustSite(t, nil).draw(t, "rankings", "category=grid", found(api.RankingPage{MinLevel: 7}))
	require.Contains(t, words(page), "No agent in this category is at L7 Paid or above")
	require.Equal(t, []string{"5", "0"}, captures(t, `href="/here\?category=grid&amp;minLevel=(\d)"`, page))
}

func TestAStudyGivesNoRateWithoutItsCountsAndInterval(t *testing.T) {
	t.Parallel()
	rate := api.Rate{K: 449, N: 600, Percent: new(74.83), Low: new(71.21), High: new(78.14)}
	none := api.Rate{N: 10, Percent: new(0.0), Low: new(0.0), High: new(27.75)}
	result := api.StudyResult{
		Chains: []uint64{56}, Drawn: 700, Truncated: true, Resolve: rate, Usable: none,
		Buckets:    []api.StudyBucket{{Bucket: api.BucketOkJSON, Rate: rate, TopHost: new(markup), TopHostShare: rate}},
		NearMisses: []api.NearMiss{{Keys: []string{markup}, Count: 2}},
	}
	page := trustSite(t, nil).draw(t, "study", "", found(api.Study{ID: 3, PerChain: []api.StudyResult{result}, Pooled: result}))
	text := words(page)
	require.Equal(t, 3, strings.Count(text, "74.83% 449 of 600, CI 71.21–78.14%"))
	require.Equal(t, 3, strings.Count(text, "74.83"))
	require.Contains(t, text, "0.00% 0 of 10, CI 0.00–27.75%")
	require.Contains(t, text, "the 600 agents that were asked, not of all 700")
	require.Equal(t, 2, strings.Count(text, markup))
	require.Equal(t, []string{"3", "3.csv", "3-rows.csv"}, captures(t, `/api/v1/registry/56/studies/([^"]*)`, page))
}

func TestTheMethodTellsAHostsOwnerThisServersSettings(t *testing.T) {
	t.Parallel()
	page := trustSite(t, cannedTrust{}).ask(t, http.MethodGet, "/method").Body.String()
	for _, want := range []string{"User-agent: Hall Disallow: /", "one in 2.5 seconds", "shy.test", "dust $1 Too little.", "1.1 2026-03-04 Dust was raised.", "A study The sample."} {
		require.Contains(t, words(page), want)
	}
	require.Subset(t, captures(t, ` id="([^"]*)"`, page), captures(t, `href="#([^"]*)"`, page))

	without := words(trustSite(t, cannedTrust{err: errors.New("down")}).ask(t, http.MethodGet, "/method").Body.String())
	require.Contains(t, without, "This could not be read")
	require.Contains(t, without, "To opt out")
	require.NotContains(t, without, "No host is on the list")
}

func TestAPictureThatIsMissingOrFailsLeadsToABlankOne(t *testing.T) {
	t.Parallel()
	const picture, image = "/registry/56/agents/7/picture", "/api/v1/registry/56/agents/7/image"
	require.Equal(t, image, trustSite(t, cannedTrust{media: api.Media{Image: new(image)}}).ask(t, http.MethodGet, picture).Header().Get("Location"))
	for _, trust := range []cannedTrust{{}, {err: errors.New("down")}} {
		s := trustSite(t, trust)
		blank := s.ask(t, http.MethodGet, s.ask(t, http.MethodGet, picture).Header().Get("Location"))
		require.Equal(t, http.StatusOK, blank.Code)
		require.Equal(t, "image/svg+xml", blank.Header().Get("Content-Type"))
	}
}

func TestTheRecheckButtonLearnsWhenItCanBeUsedAgain(t *testing.T) {
	t.Parallel()
	press := func(err error) string {
		response := trustSite(t, cannedTrust{err: err}).ask(t, http.MethodPost, "/registry/56/agents/7")
		require.Equal(t, http.StatusSeeOther, response.Code)
		return response.Header().Get("Location")
	}
	require.Equal(t, fmt.Sprintf("/registry/56/agents/7?queued=1&next=%d#owner", noon.Unix()+1), press(nil))

	earliest := time.Now().Add(time.Hour).Unix()
	next, err := strconv.ParseInt(captures(t, `^/registry/56/agents/7\?next=(\d+)#owner$`, press(&fault.Error{Kind: fault.Limited, Code: "recheck_too_soon", RetryAfter: time.Hour}))[0], 10, 64)
	require.NoError(t, err)
	require.Greater(t, next, earliest)
}
