package catalog

import (
	"net/http"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"
)

func (r *rig) history(url string) []string {
	return r.texts(`
		SELECT concat_ws(' ', event, offers #>> '{0, amount}') FROM bazaar_changes c JOIN bazaar_resources r ON r.id = resource_id WHERE url = $1 ORDER BY c.id`, url)
}

func TestAResourceKeepsItsIdAndHistory(t *testing.T) {
	t.Parallel()
	const url = "http://a.test/"
	s := newShelf(t, "main", "b402", nil)
	r := newRig(t, s)
	var identities []string
	for _, listed := range [][]ware{{{url: url}}, {{url: url, calls: 5}}, {{url: url, price: 20}}, nil, nil, {{url: url, price: 20, calls: 6}}} {
		s.items = items(listed...)
		r.mustSync()
		require.Equal(t, len(listed), r.listed())
		identities = append(identities, r.texts(`SELECT (id, first_seen)::text FROM bazaar_resources`)...)
	}
	require.Len(t, slices.Compact(identities), 1)
	require.Equal(t, []string{"listed 10", "changed 20", "delisted", "listed 20"}, r.history(url))
	require.Equal(t, []string{"6 20"}, r.texts(`SELECT calls || ' ' || amount FROM bazaar_resources JOIN bazaar_offers ON resource_id = id`))

	const versions = `SELECT xmin::text FROM bazaar_resources UNION ALL SELECT xmin::text FROM crawl_targets`
	before := r.texts(versions)
	r.mustSync()
	require.Equal(t, before, r.texts(versions), "what has not changed is not written")
}

func TestOneBadItemFailsNothingElse(t *testing.T) {
	t.Parallel()
	s := newShelf(t, "main", "cdp", slices.Concat(many(3, 1), unusable, odd))
	r := newRig(t, s)
	r.mustSync()
	require.Equal(t, 3+len(odd), r.listed())
	require.Equal(t, 1, r.count(`bazaar_catalogs WHERE failure IS NULL AND skipped = `+strconv.Itoa(len(unusable))))
	require.Zero(t, r.count(`bazaar_resources WHERE domain = 'odd.test' AND num_nonnulls(calls, updated_at, x402_version) > 0`))
	require.Equal(t, 1, s.requests)
}

func TestTheListingsOfOneURLAreOneResource(t *testing.T) {
	t.Parallel()
	const url = "http://a.test/"
	r := newRig(t, newShelf(t, "main", "b402", items(ware{url: url, method: "DELETE", payTo: "second", price: 1}, ware{url: url, payTo: "first"})))
	r.mustSync()
	require.Equal(t, []string{"GET first", "GET second"}, r.texts(`
		SELECT r.method || ' ' || pay_to FROM bazaar_resources r JOIN bazaar_offers ON resource_id = id ORDER BY place`))
}

func TestACatalogueThatFailsHalfwayDelistsNothing(t *testing.T) {
	t.Parallel()
	s, other := newShelf(t, "main", "cdp", many(250, 5)), newShelf(t, "other", "facilitator", nil)
	r := newRig(t, s, other)
	r.mustSync()
	const state = `SELECT complete_at::text FROM bazaar_catalogs WHERE name = 'main'`
	representatives, completeAt := r.representatives(), r.texts(state)

	s.items, other.items = append(items(ware{url: "http://new.test/"}), s.items[50:]...), items(ware{url: "http://zed.test/"})
	s.fault = func(w http.ResponseWriter, offset int) bool {
		return offset >= 100 && refuse(w, http.StatusBadGateway, "")
	}
	require.EqualError(t, r.Sync(t.Context()), "catalogue main: at item 100, it answered with status 502")
	require.Equal(t, 252, r.listed())
	require.Equal(t, completeAt, r.texts(state))
	require.Equal(t, []string{"at item 100, it answered with status 502"}, r.texts(`SELECT failure FROM bazaar_catalogs WHERE failure IS NOT NULL`))
	require.Equal(t, append(representatives, "GET http://zed.test/ 10"), r.representatives(), "only a complete read gives a domain a representative")

	s.fault = nil
	r.mustSync()
	require.Equal(t, 202, r.listed())
	require.Contains(t, r.representatives(), "GET http://new.test/ 10")
	require.Zero(t, r.count(`bazaar_catalogs WHERE failure IS NOT NULL`))
}

func TestACatalogueThatKeepsFailingStopsGrowing(t *testing.T) {
	t.Parallel()
	s := newShelf(t, "main", "cdp", nil)
	s.most, s.fault = 10, func(w http.ResponseWriter, offset int) bool { return offset > 0 && refuse(w, http.StatusNotFound, "") }
	r := newRig(t, s)
	r.limits.items = 25
	for i, want := range []int{10, 20, 25, 25} {
		s.items = many(100, 1)[20*i:][:20]
		require.ErrorContains(t, r.Sync(t.Context()), "status 404")
		require.Equal(t, want, r.listed())
	}
}

func TestALongPauseHoldsForEveryServer(t *testing.T) {
	t.Parallel()
	s := newShelf(t, "main", "cdp", many(1, 1))
	s.fault = func(w http.ResponseWriter, _ int) bool {
		return s.requests == 1 && refuse(w, http.StatusTooManyRequests, "7200")
	}
	r := newRig(t, s)
	require.ErrorContains(t, r.Sync(t.Context()), "status 429")
	require.ErrorContains(t, beside(t, r.cfg.DB, s).Sync(t.Context()), "pause")
	require.Equal(t, 1, s.requests)
	r.cfg.DB.MustExec(`UPDATE bazaar_catalogs SET paused_until = paused_until - interval '2 hours'`)
	r.mustSync()
}

func TestACatalogueThatLeavesTheConfigIsDelistedAndAtLastPruned(t *testing.T) {
	t.Parallel()
	kept := newShelf(t, "kept", "cdp", items(ware{url: "http://a.test/"}))
	r := newRig(t, kept, newShelf(t, "removed", "cdp", items(ware{url: "http://b.test/"})))
	r.mustSync()
	kept.items = items(ware{url: "http://a.test/", price: 20})
	beside(t, r.cfg.DB, kept).mustSync()
	require.Equal(t, []string{"kept"}, r.texts(`SELECT name FROM bazaar_catalogs`))
	require.Equal(t, []string{"GET http://a.test/ 20"}, r.representatives())
	require.Equal(t, 1, r.count(`crawl_targets`))

	age := func(days int) []int {
		for table, column := range map[string]string{"bazaar_resources": "delisted_at", "bazaar_changes": "at", "bazaar_representatives": "until"} {
			r.cfg.DB.MustExec(`UPDATE `+table+` SET `+column+` = `+column+` - make_interval(days => $1)`, days)
		}
		require.NoError(t, Prune(t.Context(), r.cfg.DB))
		return []int{r.count(`bazaar_resources`), r.count(`bazaar_offers`), r.count(`bazaar_changes`), r.count(`bazaar_representatives`)}
	}
	require.Equal(t, []int{2, 2, 4, 2}, age(364))
	require.Equal(t, []string{"listed 10", "delisted"}, r.history("http://b.test/"))
	require.Equal(t, []int{1, 1, 1, 1}, age(2))
	require.Equal(t, []string{"changed 20"}, r.history("http://a.test/"))

	beside(t, r.cfg.DB).mustSync()
	require.Zero(t, r.listed()+r.count(`crawl_targets`))
}

func TestTwoServersStoreEachThingOnce(t *testing.T) {
	t.Parallel()
	s := newShelf(t, "main", "cdp", many(150, 7))
	r := newRig(t, s)
	var servers errgroup.Group
	for range 3 {
		servers.Go(func() error { return beside(t, r.cfg.DB, s).Sync(t.Context()) })
	}
	require.NoError(t, servers.Wait())
	require.Equal(t, []int{150, 150, 150, 7, 7},
		[]int{r.listed(), r.count(`bazaar_offers`), r.count(`bazaar_changes`), r.count(`bazaar_representatives`), r.count(`crawl_targets`)})
}

func TestAnOvertakenReadIsDropped(t *testing.T) {
	t.Parallel()
	slow := newShelf(t, "main", "cdp", many(1, 1))
	r := newRig(t, slow)
	quick := beside(t, r.cfg.DB, newShelf(t, "main", "cdp", many(2, 1)))
	slow.fault = func(http.ResponseWriter, int) bool {
		assert.NoError(t, quick.Sync(t.Context()))
		return false
	}
	r.mustSync()
	require.Equal(t, 2, r.listed())
}
