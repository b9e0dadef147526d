package rating

import (
	"maps"
	"math"
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
)

func TestRateStoresTheWorkedScores(t *testing.T) {
	r := newRig(t)
	r.represent(seller("week.test"), good(168))
	r.represent(seller("sixty.test"), good(60))
	r.represent(seller("blemished.test"), blemished())
	r.list("cdp", "blemished.test", "/quote", 7)

	got := r.rate(noon)
	require.Equal(t, new(97.0), got["week.test"].Score)
	require.Equal(t, new(92.4), got["sixty.test"].Score)
	require.Equal(t, api.Rating{
		Domain: "blemished.test", URL: "https://blemished.test/quote", Method: http.MethodGet, FormulaVersion: Version,
		Rank: new(3), Score: new(84.3), Grade: new("B"), Probes: 168, Valid: 165, P95Ms: new(1000), DynamicPricing: true,
		Components: &api.Components{Availability: 0.85418, Price: 0.8, Latency: 0.8, Quality: 0.8, Consistency: 0.98802},
		Resources:  1, Calls: new(uint64(7)),
	}, got["blemished.test"])
	require.Equal(t, []string{"{method}", "{}", "{}"}, column[string](r, `SELECT failed_checks::text FROM ratings ORDER BY domain`))
}

func TestAPerfectDayDoesNotOutrankAProvenWeek(t *testing.T) {
	r := newRig(t)
	r.represent(seller("day.test"), good(24))
	r.represent(seller("sixty.test"), good(60))
	r.represent(seller("slipped.test"), good(80), down(1), good(87))
	r.represent(seller("week.test"), good(168))
	r.represent(seller("twin.test"), good(168))

	ranks := map[string]*int{}
	for domain, rating := range r.rate(noon) {
		ranks[domain] = rating.Rank
	}
	require.Equal(t, map[string]*int{"week.test": new(1), "twin.test": new(1), "slipped.test": new(3), "sixty.test": new(4), "day.test": nil}, ranks)
}

func TestARoundCountsEveryGradeAndClass(t *testing.T) {
	r := newRig(t)
	template := seller("template.test")
	template.Template = true
	r.represent(template, down(60))
	r.represent(seller("port.test:8443"), good(60))
	r.represent(seller("new.test"), good(59))
	r.represent(seller("free.test"), free(60))
	r.represent(seller("a.test"), good(60))
	r.represent(seller("d.test"), down(42), good(126))
	r.exec(`INSERT INTO bazaar_representatives (domain, url, method, template, since) VALUES ('unasked.test', 'https://unasked.test', 'DELETE', false, $1)`, noon)

	require.Len(t, r.rate(noon), 7)
	require.JSONEq(t, `{
		"version": "`+Version+`", "domains": 7, "rated": 2, "rho": null, "correlated": 0,
		"grades": [{"grade": "A", "count": 1}, {"grade": "B", "count": 0}, {"grade": "C", "count": 0}, {"grade": "D", "count": 1}, {"grade": "F", "count": 0}],
		"not_rated": [{"class": "not_publishable", "count": 1}, {"class": "unaddressable", "count": 1}, {"class": "provisional", "count": 2},
			{"class": "broken_metering", "count": 1}, {"class": "unratable", "count": 0}]
	}`, column[string](r, `SELECT to_jsonb(r) - 'id' - 'rated_at' FROM rating_rounds r`)[0])
}

func TestCallsAreCorrelatedWithScoresAndChangeNone(t *testing.T) {
	r := newRig(t)
	for i, domain := range []string{"a.test", "b.test", "c.test", "d.test", "silent.test"} {
		r.represent(seller(domain), down(10*i), good(168-10*i))
	}
	r.represent(seller("new.test"), good(1))
	r.list("cdp", "new.test", "/", 1000)
	r.list("cdp", "silent.test", "/", nil)
	r.list("cdp", "a.test", "/", 5)
	r.list("cdp", "c.test", "/", 20)
	before := r.rate(noon)
	r.list("cdp", "b.test", "/", 5)
	r.list("cdp", "d.test", "/", 1)
	for domain, after := range r.rate(noon.Add(time.Second)) {
		require.Equal(t, before[domain].Score, after.Score, domain)
	}
	require.Equal(t, []string{"(,2)", "(0.316,4)"}, column[string](r, `SELECT (rho, correlated)::text FROM rating_rounds ORDER BY rated_at`))
}

func TestAResourceCountsOnceWhileItIsListed(t *testing.T) {
	r := newRig(t)
	for _, domain := range []string{"a.test", "silent.test", "boastful.test"} {
		r.represent(seller(domain))
	}
	r.list("cdp", "a.test", "/gone", 500)
	r.exec(`UPDATE bazaar_resources SET delisted_at = $1`, noon)
	r.list("cdp", "a.test", "/both", 10)
	r.list("b402", "a.test", "/both", 30)
	r.list("cdp", "a.test", "/one", 4)
	r.list("cdp", "silent.test", "/", nil)
	r.list("cdp", "boastful.test", "/1", int64(math.MaxInt64))
	r.list("cdp", "boastful.test", "/2", int64(math.MaxInt64))

	got := r.rate(noon)
	require.Equal(t, 2, got["a.test"].Resources)
	require.Equal(t, new(uint64(34)), got["a.test"].Calls)
	require.Nil(t, got["silent.test"].Calls)
	require.Equal(t, new(uint64(math.MaxInt64)), got["boastful.test"].Calls)
}

func TestOnlyAnswersOfTodaysRepresentativeInTheWindowCount(t *testing.T) {
	r := newRig(t)
	r.represent(seller("window.test"), down(5), good(168))
	r.probed("window.test", noon.Add(time.Microsecond), down(1))
	r.represent(seller("unknown.test"), good(10), bad(5, probe.Blocked, 0), bad(5, probe.HTTP4xx, http.StatusTooManyRequests))
	r.represent(seller("failing.test"), good(10), bad(1, probe.TimedOut, 0),
		bad(2, probe.HTTP4xx, http.StatusUnauthorized), bad(4, probe.HTTP4xx, http.StatusForbidden))
	r.represent(seller("moved.test"), down(100))
	r.represent(subject{Domain: "moved.test", URL: "https://moved.test/v2"}, good(3)) // no method is GET
	r.represent(seller("delisted.test"), good(168))
	r.retire("delisted.test")

	got := map[string][2]int{}
	for domain, rating := range r.rate(noon) {
		got[domain] = [2]int{rating.Valid, rating.Probes}
	}
	require.Equal(t, map[string][2]int{"window.test": {168, 168}, "unknown.test": {10, 10}, "failing.test": {10, 17}, "moved.test": {3, 3}}, got)
}

func TestADomainIsNotRatedForATimeBeforeItHadARepresentative(t *testing.T) {
	r := newRig(t)
	r.represent(seller("new.test"), good(1))
	r.represent(seller("back.test"), good(100))
	r.exec(`UPDATE bazaar_representatives SET since = $1`, noon)

	require.Empty(t, r.rate(noon.Add(-Window)))
	require.Equal(t, []string{"back.test"}, slices.Collect(maps.Keys(r.rate(noon.Add(-day)))))
	require.Len(t, r.rate(noon), 2)
}

func TestTheOrderOfStoredProbesChangesNoRating(t *testing.T) {
	r := newRig(t)
	r.represent(seller("a.test"), blemished())
	r.represent(seller("b.test"), down(42), good(126))
	want := r.rate(noon)
	r.exec(`WITH old AS (DELETE FROM probes RETURNING *)
		INSERT INTO probes (target_id, kind, url, at, outcome, status, latency_ms, finding)
		SELECT target_id, kind, url, at, outcome, status, latency_ms, finding FROM old ORDER BY md5(id::text)`)
	require.Equal(t, want, r.rate(noon.Add(time.Second)))
}

func TestAPastRatingIsNeverRestated(t *testing.T) {
	r := newRig(t)
	r.represent(seller("a.test"), good(168))
	past := func() []string {
		return column[string](r, `SELECT r::text FROM ratings r WHERE rated_at = $1 UNION ALL SELECT r::text FROM rating_rounds r WHERE rated_at = $1`, noon)
	}
	r.rate(noon)
	want := past()
	require.Len(t, want, 2)

	r.probed("a.test", noon, down(50)) // they come to light late
	r.represent(seller("b.test"), good(168))
	r.rate(noon)
	require.Less(t, *r.rate(noon.Add(time.Hour))["a.test"].Score, 97.0)
	r.represent(subject{Domain: "a.test", URL: "https://a.test/v2"})
	require.Equal(t, "https://a.test/v2", r.rate(noon.Add(2 * time.Hour))["a.test"].URL)
	require.Equal(t, want, past())
}

func TestProcessesThatRateOneMomentMakeOneRound(t *testing.T) {
	r := newRig(t)
	r.represent(seller("a.test"), good(168))
	var processes errgroup.Group
	for range 4 {
		processes.Go(func() error { return Rate(t.Context(), r.db, noon) })
	}
	require.NoError(t, processes.Wait())
	require.Equal(t, []int{1, 1}, column[int](r, `SELECT count(*) FROM rating_rounds UNION ALL SELECT count(*) FROM ratings`))
}

func TestAFailureStoresNoPartOfARound(t *testing.T) {
	r := newRig(t)
	r.represent(seller("a.test"), good(60))
	r.represent(seller("b.test"), good(60))
	r.exec(`ALTER TABLE ratings ADD CHECK (domain <> 'b.test')`)
	require.ErrorContains(t, Rate(t.Context(), r.db, noon), "store the ratings")
	r.exec(`UPDATE probes SET finding = '[]' WHERE id = 7`)
	require.ErrorContains(t, Rate(t.Context(), r.db, noon), "probe 7")
	require.Empty(t, column[int](r, `SELECT id FROM rating_rounds UNION ALL SELECT round_id FROM ratings`))
}

func TestWithNoDomainsARoundIsEmpty(t *testing.T) {
	r := newRig(t)
	require.Empty(t, r.rate(noon))
	require.Equal(t, []int{0}, column[int](r, `SELECT domains FROM rating_rounds`))
}
