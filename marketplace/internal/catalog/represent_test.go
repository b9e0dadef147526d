package catalog

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/hirehall/hirehall/internal/fetch"
	"github.com/hirehall/hirehall/marketplace/internal/crawl"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
)

func TestTheRepresentativeIsTheBestThatIsListed(t *testing.T) {
	t.Parallel()
	ranked := items(
		ware{url: "http://a.test/c", calls: 2}, ware{url: "http://a.test/a", calls: 1}, ware{url: "http://a.test/b", calls: 1}, ware{url: "http://a.test/0"},
		ware{url: "http://a.test/post", method: "POST", calls: 7}, ware{url: "http://a.test/:id", calls: 8}, ware{url: "http://a.test/delete", method: "DELETE", calls: 9},
	)
	s := newShelf(t, "main", "cdp", nil)
	r := newRig(t, s)
	for i, want := range []string{
		"GET http://a.test/c 10", "GET http://a.test/a 10", "GET http://a.test/b 10", "GET http://a.test/0 10",
		"POST http://a.test/post 10", "GET http://a.test/:id 10", "DELETE http://a.test/delete",
	} {
		s.items = ranked[i:]
		r.mustSync()
		require.Equal(t, []string{want}, r.representatives())
	}
	require.Zero(t, r.count(`crawl_targets`))
	s.items = ranked[5:]
	r.mustSync()
	require.Equal(t, []string{"GET http://a.test/:id 10"}, r.representatives(), "one that cannot be asked is not kept")
}

func TestARepresentativeIsKeptWhileListedAndComesBackWithItsProbes(t *testing.T) {
	t.Parallel()
	const url = "http://a.test/first"
	main, other := newShelf(t, "main", "cdp", nil), newShelf(t, "other", "cdp", nil)
	r := newRig(t, main, other)
	step := func(inMain, inOther []ware, want ...string) string {
		main.items, other.items = items(inMain...), items(inOther...)
		r.mustSync()
		require.Equal(t, want, r.representatives())
		return fmt.Sprint(r.texts(`SELECT id || host FROM crawl_targets`))
	}
	post, better := ware{url: url, method: "POST"}, ware{url: "http://a.test/better", calls: 9}
	dearer := ware{url: url, method: "POST", price: 20, calls: 5}

	target := step([]ware{post}, nil, "POST "+url+" 10")
	require.Equal(t, target, step([]ware{post, better}, []ware{dearer}, "POST "+url+" 10"))
	require.Equal(t, target, step([]ware{better}, []ware{dearer}, "POST "+url+" 20"))
	require.Equal(t, 1, r.count(`bazaar_representatives`))
	require.Equal(t, "[]", step(nil, nil))
	require.Equal(t, target, step([]ware{post}, nil, "POST "+url+" 10"))
	require.NotEqual(t, target, step([]ware{{url: url}}, nil, "GET "+url+" 10"), "another method's probes are kept apart")
	require.Equal(t, 2, r.count(`bazaar_representatives WHERE until IS NOT NULL`))
}

func TestATemplateIsKeptWhileListedToo(t *testing.T) {
	t.Parallel()
	s := newShelf(t, "main", "cdp", items(ware{url: "http://a.test/:id"}))
	r := newRig(t, s)
	r.mustSync()
	s.items = append(s.items, ware{url: "http://a.test/7"}.String())
	r.mustSync()
	require.Equal(t, []string{"GET http://a.test/:id 10"}, r.representatives())
}

func TestListingARatedURLAgainChangesNeitherItsRequestNorItsPrice(t *testing.T) {
	t.Parallel()
	const url = "http://a.test/"
	own := ware{url: url, method: "POST"}
	s := newShelf(t, "main", "b402", items(own))
	r := newRig(t, s)
	r.mustSync()
	for _, rival := range []ware{
		{url: url, method: "POST", payTo: "rival", price: 1, calls: 9}, {url: url, payTo: "rival", price: 1}, {url: url, price: 1},
	} {
		s.items = items(own, rival)
		r.mustSync()
		require.Equal(t, []string{"POST " + url + " 10"}, r.representatives(), rival)
	}
	s.items = s.items[1:]
	r.mustSync()
	require.Equal(t, []string{"GET " + url + " 1"}, r.representatives())
}

func TestANewDateDoesNotReorderTheListingsOfOneURL(t *testing.T) {
	t.Parallel()
	speakers := map[string]bool{}
	for year := 2001; year < 2021; year++ {
		h := newHaul()
		for _, item := range items(ware{url: "http://a.test/", payTo: "x"}, ware{url: "http://a.test/", payTo: "y"}) {
			h.add(strings.Replace(item, "2026", strconv.Itoa(year), 1))
		}
		speakers[h.resources(nil)[0].Offers[0].PayTo] = true
	}
	require.Len(t, speakers, 1)
}

func TestShufflingACatalogueChangesNoRepresentative(t *testing.T) {
	t.Parallel()
	// So few values that ties, repeats and listings of one URL are common.
	anyItem := rapid.Custom(func(t *rapid.T) string {
		one := func(of ...string) string { return rapid.SampledFrom(of).Draw(t, "text") }
		return ware{
			url: "http://" + one("a.test", "A.test", "b.test") + one("/1", "/2", "/:id"), method: one("GET", "POST", "HEAD", "DELETE"), payTo: one("x", "y"),
			price: rapid.IntRange(1, 2).Draw(t, "price"), calls: rapid.IntRange(0, 2).Draw(t, "calls"),
		}.String()
	})
	rapid.Check(t, func(t *rapid.T) {
		outcome := func(items []string) ([]*resource, map[string]candidate) {
			h, byDomain, chosen := newHaul(), map[string][]candidate{}, map[string]candidate{}
			for _, item := range items {
				h.add(item)
			}
			resources := h.resources(nil)
			for _, r := range rapid.Permutation(resources).Draw(t, "as the database returns them") {
				byDomain[r.Domain] = append(byDomain[r.Domain], r.candidate())
			}
			for domain, candidates := range byDomain {
				chosen[domain] = choose(candidates, request{})
			}
			return resources, chosen
		}
		listed := rapid.SliceOfN(anyItem, 1, 12).Draw(t, "items")
		wantResources, want := outcome(listed)
		gotResources, got := outcome(rapid.Permutation(slices.Concat(listed, listed[:len(listed)/2])).Draw(t, "shuffled, with repeats"))
		require.Equal(t, wantResources, gotResources)
		require.Equal(t, want, got)
	})
}

func TestTheCrawlerProbesRepresentativesHourlyAndKeepsAWeek(t *testing.T) {
	t.Parallel()
	heard := make(chan string, 10)
	sellers := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/robots.txt" {
			return
		}
		if heard <- r.Method + " " + r.Host + r.RequestURI; r.Host == "gated.test" {
			w.WriteHeader(http.StatusForbidden)
			return
		}
		w.WriteHeader(http.StatusPaymentRequired)
		say(w, ware{price: 11}.String())
	}))
	t.Cleanup(sellers.Close)
	r := newRig(t, newShelf(t, "main", "cdp", append(items(
		ware{url: "http://a.test/1", method: "POST"}, ware{url: "http://a.test/2", method: "POST"}, ware{url: "http://gated.test/"}, ware{url: "http://b.test/", method: "DELETE"},
	), `{"resource":"http://c.test/mcp","type":"mcp"}`)))
	r.mustSync()
	crawler := crawl.New(crawl.Config{
		DB: r.cfg.DB, Pace: time.Millisecond, Probers: map[probe.Kind]crawl.Prober{probe.KindX402: Probe},
		Client: fetch.New(fetch.Options{Loopback: true, NoPublic: true, TestDomain: sellers.Listener.Addr().String()}),
	})
	require.NoError(t, crawler.Drain(t.Context()))
	require.Len(t, heard, 2)
	require.ElementsMatch(t, []string{"POST a.test/1?city=Oslo", "GET gated.test/?city=Oslo"}, []string{<-heard, <-heard})
	require.Equal(t, []string{"ok 402 11 10", "http_4xx 403 10"}, r.texts(`
		SELECT concat_ws(' ', outcome, status, finding ->> 'price', finding ->> 'listed') FROM probes ORDER BY url`))
	require.Equal(t, 2, r.count(`crawl_targets WHERE abs(extract(epoch FROM due_at - since) - 3600) < 1`), "a refusal brings no extra probe")

	require.NoError(t, crawler.Drain(t.Context()))
	r.cfg.DB.MustExec(`UPDATE probes SET at = at - interval '8 days'`)
	require.NoError(t, crawl.Prune(t.Context(), r.cfg.DB))
	require.Equal(t, 4, r.count(`probes`))
}
