package bazaar_test

import (
	"fmt"
	"net/http"
	"net/url"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/rating"
)

func verdictOf(r api.Rating) string {
	if r.NotRated != nil {
		return fmt.Sprint(r.Domain, " ", *r.NotRated)
	}
	return fmt.Sprintf("%s #%d %g %s", r.Domain, *r.Rank, *r.Score, *r.Grade)
}

func TestTheLeaderboardIsBestFirstAndStaysInItsRound(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.seller("dead.example", 168, 0)
	s.seller("flaky.example", 168, 126)
	s.seller("a_b.example", 24, 24)
	s.seller("week2.example", 168, 168)
	s.seller("week1.example", 168, 168)
	s.seller("young.example", 60, 60)
	s.seller("z.example:8443", 168, 168)
	s.exec(`UPDATE bazaar_resources SET calls = 100 - id WHERE domain <> 'week2.example'`)
	s.rate(t, noon)
	s.rate(t, noon.Add(-time.Hour)) // a later id, and an earlier time

	all := []string{
		"week1.example #1 97 A", "week2.example #1 97 A", "young.example #3 92.4 A", "flaky.example #4 69.1 D",
		"a_b.example provisional", "dead.example unratable", "z.example:8443 not_publishable",
	}
	for query, want := range map[string][]string{
		"": all, "grade=A": all[:3], "grade=B": nil, "notRated=unratable": all[5:6], "q=WEEK": all[:2], "q=_": all[4:5], "q=%25": nil,
		"q=https://young.example/pay": all[2:3], "q=week&notRated=provisional": nil,
	} {
		require.Equal(t, want, walk(t, s, "/ratings?"+query, verdictOf), query)
	}
	first := get[api.RatingPage](t, s, "/ratings?grade=A&limit=1")
	require.Equal(t, []int{7, 4}, []int{first.Domains, first.Rated})
	require.Equal(t, "[{3 A} {0 B} {0 C} {1 D} {0 F}]", fmt.Sprint(first.Grades))
	require.Equal(t, "[{not_publishable 1} {unaddressable 0} {provisional 1} {broken_metering 0} {unratable 1}]", fmt.Sprint(first.NotRated))
	require.Equal(t, api.Correlation{N: 3, Rho: new(-0.5)}, first.Correlation)
	require.Equal(t, noon, first.Provenance.MeasuredAt)

	s.rate(t, noon.Add(rating.Window))
	require.Zero(t, get[api.RatingPage](t, s, "/ratings").Rated)
	next := "/ratings?limit=1&cursor=" + url.QueryEscape(*first.Next)
	require.Equal(t, all[1], verdictOf(get[api.RatingPage](t, s, next).Items[0]))
	s.exec(`DELETE FROM rating_rounds WHERE rated_at = $1`, noon)
	s.Refused(t, root+next, http.StatusBadRequest, "invalid_cursor", "start again")
}

func TestBeforeTheFirstRoundTheLeaderboardIsThatOfNoDomains(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	before := get[api.RatingPage](t, s, "/ratings")
	require.Len(t, s.csv(t, "ratings"), 1)
	s.rate(t, noon)
	before.Provenance.MeasuredAt = noon
	require.Equal(t, get[api.RatingPage](t, s, "/ratings"), before)
}

func TestAReportCardHasTheProbesThatItsScoreIsOf(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	id := s.seller("a.example", 200, 160)
	s.exec(`UPDATE probes SET outcome = 'http_4xx', status = 429 WHERE at = $1`, noon.Add(-167*time.Hour))
	s.exec(`UPDATE probes SET outcome = 'blocked', status = 0 WHERE at = $1`, noon.Add(-166*time.Hour))
	s.exec(`UPDATE probes SET target_id = 99, url = 'https://a.example/old' WHERE at = $1`, noon.Add(-165*time.Hour))
	s.exec(`UPDATE probes SET finding = jsonb_set(finding, '{quality,method}', 'false') WHERE status = 402`)
	s.exec(`INSERT INTO bazaar_representatives OVERRIDING SYSTEM VALUE VALUES (0, 'a.example', 'https://a.example/old', 'GET', false, 99, $1, $1)`, noon.Add(-rating.Window))
	s.exec(`INSERT INTO probes (target_id, kind, url, at, outcome, status, latency_ms) VALUES ($1, 'x402', '', $2, 'timeout', 0, 0)`, id, noon.Add(time.Hour))
	for _, ago := range []time.Duration{0, 2, 13, 14, 150} {
		s.rate(t, noon.Add(-ago*time.Hour))
	}

	card := get[api.ReportCard](t, s, "/ratings/a.example")
	require.Equal(t, "https://a.example/pay GET true 160/165", fmt.Sprintf("%s %s %t %d/%d", card.URL, card.Method, card.Listed, card.Valid, card.Probes))
	require.Nil(t, card.Why)
	require.InDelta(t, 0.8, card.Components.Quality, 1e-9)
	require.Equal(t, []string{"availability", "quality"}, []string{card.Gains[0].Component, card.Gains[1].Component})
	require.Contains(t, card.Gains[1].Text, "Declare the request's method")
	require.Equal(t, []string{"USDT", account(1).Hex()}, []string{*card.Offer.Symbol, card.Offer.PayTo})
	require.Equal(t, rating.NotMeasured, card.NotMeasured)

	require.Len(t, card.Series, 168)
	for i, p := range card.Series {
		require.Equal(t, noon.Add(time.Duration(i-167)*time.Hour), p.At)
		require.Equal(t, []bool{i >= 3, i >= 8}, []bool{p.Counted, p.Valid}, i)
	}
	require.Nil(t, card.Series[1].Status)
	require.Equal(t, "https://a.example/old", card.Series[2].URL)
	require.Nil(t, card.Series[3].Price)
	require.Equal(t, api.RatedProbe{
		ID: 200, At: noon, URL: card.URL, Method: "GET", Outcome: "ok", Status: new(402), Counted: true, Valid: true, LatencyMs: 120,
		Price: &card.Offer.Amount, ListedPrice: &card.Offer.Amount,
	}, card.Series[167])

	require.Len(t, card.History, 3)
	require.Equal(t, api.PastRating{RatedAt: noon, FormulaVersion: rating.Version, URL: card.URL, Score: card.Score, Grade: card.Grade}, card.History[0])
	require.Equal(t, noon.Add(-13*time.Hour), card.History[1].RatedAt)
	require.Equal(t, new(api.NotRatedProvisional), card.History[2].NotRated)
	require.Len(t, card.Representatives, 2)
	require.Equal(t, api.Representative{URL: card.URL, Method: "GET", Since: noon.Add(-rating.Window)}, card.Representatives[0])

	for _, spelling := range []string{" A.Example. ", "HTTPS://a.example:443/users/{id}/100%?x=http://b", "a.example/pay?to=https://b.example"} {
		require.Equal(t, card, get[api.ReportCard](t, s, "/ratings/"+url.PathEscape(spelling)), spelling)
	}

	s.delist(id)
	s.exec(`UPDATE bazaar_representatives SET until = $1 WHERE until IS NULL`, noon.Add(time.Hour))
	s.rate(t, noon.Add(48*time.Hour))
	last := get[api.ReportCard](t, s, "/ratings/a.example")
	card.Listed, card.Representatives[0].Until = false, new(noon.Add(time.Hour))
	require.Equal(t, card, last, "a delisted domain keeps its last rating")
	require.Empty(t, get[api.RatingPage](t, s, "/ratings").Items)
}

func TestADomainWithoutAScoreIsToldWhy(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.seller("new.example", 0, 0)
	s.seller("port.example:8443", 168, 168)
	s.exec(`DELETE FROM bazaar_offers`)
	s.rate(t, noon)
	s.list("cdp", "https://newer.example/", "")

	card := get[api.ReportCard](t, s, "/ratings/new.example")
	require.Contains(t, *card.Why, "0 of the 60 probes")
	require.Nil(t, card.Components)
	require.Nil(t, card.Offer)
	s.Refused(t, root+"/ratings/port.example:8443", http.StatusNotFound, "not_publishable", "a port")
	s.Refused(t, root+"/ratings/newer.example", http.StatusNotFound, "rating_not_found", "no rating yet")
	s.Refused(t, root+"/ratings/port.example", http.StatusNotFound, "rating_not_found", "no catalogue")
}
