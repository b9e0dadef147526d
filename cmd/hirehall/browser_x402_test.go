//go:build interop

package main

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/internal/browsertest"
	"github.com/hirehall/hirehall/marketplace/api"
)

func TestX402PagesShowTheDemosCatalogue(t *testing.T) {
	t.Parallel()
	dev := launchFilled(t, "dev", "--listen", "127.0.0.1:0", "--data", t.TempDir(), "--block-time", "200ms", "--agents", fmt.Sprint(castRegistry))
	s, _ := visit(t, dev.url)
	browser := browsertest.Open(t)
	// strokes counts the pieces of a plot's line.
	strokes := func(tab *browsertest.Tab, selector string) (n int) {
		tab.Eval(fmt.Sprintf(`document.querySelector(%q).getAttribute("d").split("M").length - 1`, selector), &n)
		return n
	}

	t.Run("the leaderboard has the API's order and counts, without a script", func(t *testing.T) {
		tab := browser.For(t).NewTab()
		tab.NoScript()
		tab.Go(s.url)
		tab.Click(`#checked a[href="/x402"]`)
		tab.WaitText("#demo", "made up")
		board := fetch[api.RatingPage](s, "/bazaar/ratings?limit=25")
		var domains, grades, classes []string
		for _, r := range board.Items {
			domains = append(domains, r.Domain)
		}
		for _, g := range board.Grades {
			grades = append(grades, fmt.Sprint(g.Count))
		}
		for _, c := range board.NotRated {
			classes = append(classes, fmt.Sprint(c.Count))
		}
		require.Equal(t, domains, textsOf(tab, "#ratings tbody a"))
		require.Equal(t, grades, textsOf(tab, "#grades strong"))
		require.Equal(t, classes, textsOf(tab, "#not-rated strong"))
		require.Len(t, classes, 5)
		tab.WaitText("#correlation", strings.Replace(fmt.Sprintf("%.3f", *board.Correlation.Rho), "-", "−", 1))

		tab.Click(`#not-rated a[href*="broken_metering"]`)
		tab.Wait("the filter", `document.querySelector("#notRated")?.value === "broken_metering"`)
		tab.Click("#ratings tbody a")
		tab.WaitText("#why", *fetch[api.ReportCard](s, "/bazaar/ratings/gratisgrub.test").Why)
	})

	t.Run("a card names its request, and a nightly outage leaves gaps", func(t *testing.T) {
		tab := browser.For(t)
		tab.Go(s.url + "/x402")
		tab.Type("#q", "naptwig")
		tab.Click(".ask button")
		tab.Wait("one match", `location.search.includes("naptwig") && document.querySelectorAll("#ratings tbody tr").length === 1`)
		tab.Click("#ratings tbody a")
		tab.WaitText("#request", "GET http://naptwig.test/rates")
		card := fetch[api.ReportCard](s, "/bazaar/ratings/naptwig.test")
		tab.WaitText("#standing", fmt.Sprintf("%.1f", *card.Score))
		tab.WaitText("#gains", card.Gains[0].Text)
		require.Len(t, textsOf(tab, "#components li"), 5)
		require.Len(t, textsOf(tab, "#past tbody tr"), len(card.History))
		for _, line := range []string{"#availability .failed", "#latency path", "#price path.measured"} {
			require.GreaterOrEqual(t, strokes(tab, line), 7, line)
		}
		tab.Click("#probes summary")
		auditBothLooks(tab)

		tab.Go(s.url + "/x402/domains/postlethrush.test")
		tab.WaitText("#request", "POST http://postlethrush.test/translate")
	})

	t.Run("a search leads to a resource, its history and its domain's card", func(t *testing.T) {
		tab := browser.For(t)
		tab.Go(s.url + "/x402/resources")
		first := textsOf(tab, ".serial")
		tab.Click(`a[rel="next"]`)
		tab.WaitText(`[aria-label="Pages"]`, "First page")
		require.NotContains(t, first, textsOf(tab, ".serial")[0])

		tab.Type("#q", "tides")
		tab.Click(".ask button")
		tab.WaitText("#resources tbody", "The times of the tides.")
		tab.Click("#resources tbody a")
		tab.WaitText("#changes", "Listed")
		require.Empty(t, textsOf(tab, `main a:not([href^="/"], [href^="#"])`))
		auditBothLooks(tab)
		tab.Click("#links .button")
		tab.WaitText("#components", "Availability")
		tab.WaitText("#request", "GET http://steadywick.test/weather")
	})

	t.Run("a payee leads to its resources, and to an agent", func(t *testing.T) {
		tab := browser.For(t)
		joined := func(p api.Payee) bool { return p.AgentCount > 0 }
		s.eventually("a payee's agent", func() bool { return slices.ContainsFunc(fetch[api.PayeePage](s, "/bazaar/payees").Items, joined) })
		largest := fetch[api.PayeePage](s, "/bazaar/payees").Items[0]
		tab.Go(s.url + "/x402/payees")
		tab.WaitText("#figures", fmt.Sprintf("%.2f%%", largest.Share))
		tab.Click("#payees li a")
		tab.WaitText("#resources tbody", "mintlemill")
		tab.Go(s.url + "/x402/payees")
		tab.Click(`#payees a[href^="/registry/"]`)
		tab.WaitText("#verdict", "The verdict")
	})

	t.Run("every file that a page offers is there", func(t *testing.T) {
		tab := browser.For(t)
		for path, least := range map[string]int{"/data": 10, "": 1, "/resources": 1, "/payees": 1, "/domains/surgemoss.test": 2} {
			var links []string
			tab.Go(s.url + "/x402" + path)
			tab.Eval(`[...document.querySelectorAll('main a[href^="/api/"]')].map(a => a.getAttribute("href"))`, &links)
			require.GreaterOrEqual(t, len(links), least, path)
			for _, link := range links {
				status, _, _ := s.ask("GET "+link, nil)
				require.Equal(t, http.StatusOK, status, link)
			}
		}
	})

	t.Run("a bad address gets its status and its reason", func(t *testing.T) {
		for path, want := range map[string]struct {
			status int
			says   string
		}{
			"/domains/nobody.test":                     {http.StatusNotFound, "has no rating"},
			"/domains/portlebay.test:8402":             {http.StatusNotFound, "no rating is published"},
			"/resources/999999":                        {http.StatusNotFound, "No such resource"},
			"/resources?cursor=torn":                   {http.StatusBadRequest, "is damaged"},
			"/resources?q=" + strings.Repeat("x", 101): {http.StatusBadRequest, "at most 100 characters"},
			"?grade=E": {http.StatusBadRequest, "is not a grade"},
		} {
			status, _, body := s.ask("GET /x402"+path, nil)
			require.Equal(t, want.status, status, path)
			require.Contains(t, string(body), want.says, path)
		}
	})

	t.Run("every page passes the audit", func(t *testing.T) {
		tab := browser.For(t)
		for _, path := range []string{"", "/resources", "/payees", "/data", "/domains/surgemoss.test", "/domains/scrubbins.test"} {
			tab.Go(s.url + "/x402" + path)
			require.Empty(t, textsOf(tab, ".notice.warn"), path)
			auditBothLooks(tab)
		}
	})
	dev.terminate(t)
}
