//go:build interop

package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/big"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/internal/bindings"
	"github.com/hirehall/hirehall/internal/browsertest"
	"github.com/hirehall/hirehall/marketplace/api"
)

const (
	demoRegistry = "/registry/31356"
	// strangersAgent is the id that follows the seeded ones.
	strangersAgent = 2000
	strangersText  = `<img src=x onerror=alert(1)><script>alert(2)</script>`
)

// registerStrangers adds an agent whose name and feedback are markup, and one whose URI is a script. It returns the feedback's author.
func (s *stack) registerStrangers() string {
	client, err := chain.Dial(s.devnet.Market.URL())
	require.NoError(s.t, err)
	defer client.Close()
	s.fundRole("author")
	s.fundRole("critic")
	author, critic := wallet{chain.NewWallet(client, devnet.Key("author")), s.site}, wallet{chain.NewWallet(client, devnet.Key("critic")), s.site}
	identity, at := bindings.NewIdentity(), s.devnet.Contracts
	uri, err := json.Marshal(map[string]string{"name": strangersText + " Zebra " + strings.Repeat("W", 200)})
	require.NoError(s.t, err)
	author.call(at.MarketIdentity, identity.PackRegister1(string(uri)))
	author.call(at.MarketIdentity, identity.PackRegister1("javascript:alert(3)//"+strangersText))
	critic.call(at.MarketReputation, bindings.NewReputation().PackGiveFeedback(
		big.NewInt(strangersAgent), big.NewInt(-325), 2, strangersText, strings.Repeat("W", 200), "", "", [32]byte{}))
	for range 3 { // to finality
		require.NoError(s.t, s.devnet.Market.Seal())
	}
	return critic.Address().Hex()
}

// requireAgentsListed compares the page's table with the API's answer to a query.
func requireAgentsListed(t *testing.T, s *site, tab *browsertest.Tab, query string) {
	t.Helper()
	want, shown := []string{}, []string{}
	for _, agent := range fetch[api.AgentPage](s, demoRegistry+"/agents?"+query).Items {
		want = append(want, fmt.Sprint("#", agent.AgentID))
	}
	tab.Wait("the whole page", `document.readyState === "complete"`)
	tab.Eval(`[...document.querySelectorAll(".roll .serial")].map(e => e.textContent)`, &shown)
	require.Equal(t, want, shown, query)
}

func TestHomeAndRegistryPagesShowTheCensus(t *testing.T) {
	t.Parallel()
	s := prepareStack(t, devnet.Options{BlockTime: testBlockTime, Agents: strangersAgent})
	s.devnet.Market.Resume()
	s.cfg.Registries[0].RPCURLs = []string{s.market.URL()}
	mend := s.market.Refuse("eth_call")
	s.start()
	browser := browsertest.Open(t)
	browser.ExpectFailure(demoRegistry)

	t.Run("before any census the rest still shows", func(t *testing.T) {
		tab := browser.For(t)
		s.openWhole(tab, "/")
		tab.WaitText("#census", "is not finished")
		tab.WaitText("#for-hire", "For hire")
		require.NotContains(t, tab.Text("#census"), "0")
		tab.Audit()
		for _, path := range []string{"/registry", demoRegistry + "/agents/0", demoRegistry + "/clients"} {
			tab.Go(s.url + path)
			tab.WaitText("main", "is not finished")
		}
	})

	mend()
	critic := s.registerStrangers()
	s.runDuty("census")
	s.runDuty("census")     // the first may have begun before the strangers came
	s.devnet.Market.Pause() // from here on, blocks would only slow the browser
	s.devnet.Escrow.Pause()
	points := fetch[api.Fanout](s.site, demoRegistry+"/fanout").Points
	require.Greater(t, len(points), 3)
	agrees := func(t *testing.T, tab *browsertest.Tab, at api.FanoutPoint) {
		t.Helper()
		tab.Wait("the list", fmt.Sprintf(`/fan-out %d\b/.test(document.querySelector("#counted-agents h3").textContent)`, at.Threshold))
		require.Equal(t, fmt.Sprint(at.Agents), tab.Text("#curve-count"))
		require.Contains(t, tab.URL(), fmt.Sprint("maxFanout=", at.Threshold))
		requireAgentsListed(t, s.site, tab, fmt.Sprint("limit=6&maxFanout=", at.Threshold))
	}

	t.Run("the slider goes from breakpoint to breakpoint by keyboard", func(t *testing.T) {
		tab := browser.For(t)
		s.openWhole(tab, "/")
		tab.WaitText("#census", "2,002")
		tab.Click("label[for=slider]")
		key, left := "Home", -1.0
		for _, at := range points {
			tab.Press(key)
			agrees(t, tab, at)
			var shown struct {
				Spoken string
				Marker float64
			}
			tab.Eval(`({spoken: document.activeElement.ariaValueText, marker: document.querySelector("#curve-marker").getBoundingClientRect().x})`, &shown)
			require.Contains(t, shown.Spoken, fmt.Sprintf("Fan-out %d: %d agent", at.Threshold, at.Agents))
			require.Greater(t, shown.Marker, left)
			key, left = "ArrowRight", shown.Marker
		}
		tab.WaitText("#for-hire", "For hire")
		tab.Reload()
		agrees(t, tab, points[len(points)-1])
	})

	t.Run("the count needs no request, and a failed list can be tried again", func(t *testing.T) {
		tab := browser.For(t)
		tab.Go(s.url + "/?maxFanout=0")
		tab.Eval(`window.realFetch = fetch; window.fetch = () => new Promise((_, reject) => { window.cutOff = reject }); null`, nil)
		tab.Click("label[for=slider]")
		tab.Press("ArrowRight")
		require.Equal(t, fmt.Sprint(points[1].Agents), tab.Text("#curve-count"))
		tab.WaitText("#counted-status", "Updating")
		tab.Wait("the request", `window.cutOff`)
		tab.Eval(`cutOff(); window.fetch = realFetch; null`, nil)
		tab.WaitText("#counted-status", "not up to date")
		tab.Click("#show-agents")
		agrees(t, tab, points[1])
	})

	t.Run("the threshold is a form without JavaScript", func(t *testing.T) {
		tab := browser.For(t).NewTab()
		tab.NoScript()
		tab.Go(s.url + "/?maxFanout=0")
		for _, at := range points[1:] {
			tab.Click("label[for=stops]")
			tab.Press("ArrowDown", "Tab", "Enter")
			agrees(t, tab, at)
		}
	})

	t.Run("search, filters and paging agree with the API", func(t *testing.T) {
		tab := browser.For(t)
		tab.Go(s.url + "/registry")
		requireAgentsListed(t, s.site, tab, "limit=25")
		tab.Click("a[rel=next]")
		tab.WaitText("nav", "First page")
		requireAgentsListed(t, s.site, tab, "limit=25&cursor="+*fetch[api.AgentPage](s.site, demoRegistry+"/agents?limit=25").Next)
		tab.Click("summary")
		tab.Type("#maxFanout", " 3 ")
		tab.Press("Enter")
		tab.Wait("the filter", `location.search.includes("maxFanout")`)
		requireAgentsListed(t, s.site, tab, "limit=25&maxFanout=3")
		tab.Type("#q", "no such name")
		tab.Press("Enter")
		tab.WaitText("#agents", "No agent matches")

		tab.Go(s.url + "/registry/31397?hireable=true&sort=id")
		tab.Click(".roll .named a")
		tab.Wait("a link to its listing", `document.querySelector('main a[href^="/listings/31397"]')`)
	})

	t.Run("a bad parameter is explained and the form is kept", func(t *testing.T) {
		tab := browser.For(t)
		for field, want := range map[string]string{"maxFanout": "whole number", "owner": "40 hex digits", "q": "40 hex digits"} {
			tab.Go(s.url + demoRegistry + "?sort=id&" + field + "=0x12")
			tab.WaitText("#mistake", want)
			var kept []string
			tab.Eval(`[...document.querySelectorAll("[aria-invalid], #sort")].map(e => e.name + "=" + e.value)`, &kept)
			require.Equal(t, []string{field + "=0x12", "sort=id"}, kept)
		}
		tab.Audit()
		for path, want := range map[string]struct {
			status int
			text   string
		}{
			"/?maxFanout=-1":                  {http.StatusBadRequest, "is not a fan-out"},
			"/?chain=x":                       {http.StatusBadRequest, "is not a chain"},
			"/?chain=56":                      {http.StatusNotFound, "no registry on chain 56"},
			"/registry/56":                    {http.StatusNotFound, "no registry on chain 56"},
			demoRegistry + "?sort=luck":       {http.StatusBadRequest, "sorted by weight"},
			demoRegistry + "?hireable=maybe":  {http.StatusBadRequest, "true or false"},
			demoRegistry + "?cursor=x":        {http.StatusBadRequest, "first page"},
			demoRegistry + "/agents/99999":    {http.StatusNotFound, "none is 99999"},
			demoRegistry + "/clients/0x12":    {http.StatusBadRequest, "40 hex digits"},
			demoRegistry + "?category=%00%ff": {http.StatusOK, "No agent matches"},

			demoRegistry + "/clients/" + s.provider().Hex(): {http.StatusNotFound, "no rating from this address"},
		} {
			request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, s.url+path, nil)
			require.NoError(t, err)
			response, err := http.DefaultClient.Do(request)
			require.NoError(t, err)
			page, err := io.ReadAll(response.Body)
			require.NoError(t, errors.Join(err, response.Body.Close()))
			require.Equal(t, want.status, response.StatusCode, path)
			require.Contains(t, string(page), want.text, path)
		}
	})

	t.Run("strangers' markup stays text from a search to an agent to its client", func(t *testing.T) {
		tab := browser.For(t)
		staysText := func(selectors ...string) {
			for _, selector := range selectors {
				tab.WaitText(selector, strangersText)
			}
			var made int
			tab.Eval(`document.querySelectorAll('main :is(img, script, a[href^="javascript"])').length`, &made)
			require.Zero(t, made)
		}
		tab.Go(s.url + demoRegistry)
		tab.Type("#q", "zebra")
		tab.Press("Enter")
		tab.Wait("one agent", `location.search.includes("zebra") && document.querySelectorAll(".roll tbody tr").length === 1`)
		staysText(".roll")
		tab.Click(".roll .named a")
		staysText("h1", ".feedback-tag")
		tab.WaitText("#clients", "−3.25")
		tab.Click("#clients tbody a")
		tab.WaitText("main", "It has rated 1 agent")
		require.Contains(t, tab.Text("header.intro"), critic)
		staysText(".roll")
		tab.Go(fmt.Sprint(s.url, demoRegistry, "/agents/", strangersAgent+1))
		staysText(".uri")
		tab.Go(s.url + demoRegistry + "/clients")
		tab.WaitText(".roll", critic)
		require.Equal(t, []string{s.url}, tab.Origins())
	})

	t.Run("every page passes the audit at both widths and in both themes", func(t *testing.T) {
		tab := browser.For(t)
		for _, path := range []string{
			"/", demoRegistry + "?maxFanout=1", fmt.Sprint(demoRegistry, "/agents/", strangersAgent), demoRegistry + "/clients", demoRegistry + "/clients/" + critic,
		} {
			tab.Go(s.url + path)
			auditEveryLook(tab)
		}
	})

	t.Run("the census shows while the escrow's chain is down", func(t *testing.T) {
		tab := browser.For(t)
		defer s.node.Refuse("eth_getBlockByNumber")()
		tab.Go(s.url)
		tab.WaitText("#for-hire", "could not be read")
		tab.WaitText("#census", "2,002")
		tab.WaitText("#counted-agents", "#")
	})
}

func TestHomeOffersAgentsWithNoRegistryConfigured(t *testing.T) {
	t.Parallel()
	s := prepareStack(t, devnet.Options{BlockTime: testBlockTime})
	s.cfg.Registries = nil
	s.start()
	tab := browsertest.Open(t)
	s.openWhole(tab, "/")
	tab.WaitText("#for-hire", "For hire")
	tab.WaitText("#census", "reads no registry")
	tab.Go(s.url + "/registry")
	tab.WaitText(".empty", "reads no registry")
}
