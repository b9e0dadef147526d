//go:build interop

package main

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/demo"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/demo/cast"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/internal/bindings"
	"github.com/hirehall/hirehall/internal/browsertest"
	"github.com/hirehall/hirehall/marketplace/api"
)

const (
	// hostileAgent follows the seeded agents, and picturelessAgent follows it.
	hostileAgent, picturelessAgent = 200, 201

	scriptedPicture = `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40" onload="document.documentElement.id += 'handler'">` +
		`<script>document.documentElement.id += "script"</script><rect width="40" height="40"/></svg>`
)

func serveScriptedPicture(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "image/svg+xml")
	_, _ = io.WriteString(w, scriptedPicture)
}

// newBrowsedCast returns a stack that has judged the demo's agents and two more: one whose file is
// all markup, and one whose picture is gone. It counts the requests for that picture.
func newBrowsedCast(t *testing.T) (*stack, *atomic.Int32) {
	t.Helper()
	s := prepareStack(t, devnet.Options{BlockTime: testBlockTime, Agents: hostileAgent, Cast: cast.Agents()})
	hosts, asked := cast.Hosts(s.devnet), new(atomic.Int32)
	hosts.HandleFunc("hostile.test/picture.svg", serveScriptedPicture)
	hosts.HandleFunc("pictureless.test/gone.png", func(w http.ResponseWriter, r *http.Request) {
		asked.Add(1)
		http.NotFound(w, r)
	})
	stop, err := demo.Stage(t.Context(), s.devnet, &s.cfg, hosts)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, stop()) })

	s.devnet.Market.Resume()
	client, err := chain.Dial(s.devnet.Market.URL())
	require.NoError(t, err)
	defer client.Close()
	s.fundRole("author")
	author := wallet{chain.NewWallet(client, devnet.Key("author")), s.site}
	for _, file := range []map[string]any{
		{"name": strangersText, "description": strangersText + strings.Repeat("W", 200), "image": "http://hostile.test/picture.svg", "services": []map[string]string{
			{"name": strangersText, "endpoint": "javascript:alert(3)"},
			{"name": "web", "endpoint": `http://hostile.test/?">` + strangersText},
		}},
		{"name": "Pictureless", "image": "http://pictureless.test/gone.png"},
	} {
		uri, err := json.Marshal(file)
		require.NoError(t, err)
		author.call(s.devnet.Contracts.MarketIdentity, bindings.NewIdentity().PackRegister1(string(uri)))
	}
	s.devnet.Market.Pause()
	for range 3 { // to finality
		require.NoError(t, s.devnet.Market.Seal())
	}

	s.start()
	for _, duty := range []string{"census", "resolve", "probe", "study", "snapshot"} {
		s.runDuty(duty)
	}
	s.devnet.Escrow.Pause() // its blocks would only slow the browser
	return s, asked
}

// textsOf returns the text of each match, once the page has loaded.
func textsOf(tab *browsertest.Tab, selector string) (texts []string) {
	tab.Wait("the whole page", `document.readyState === "complete"`)
	tab.Eval(fmt.Sprintf(`[...document.querySelectorAll(%q)].map(e => e.textContent.trim())`, selector), &texts)
	return texts
}

func TestTrustPagesShowWhatWasFoundOfTheDemosAgents(t *testing.T) {
	t.Parallel()
	s, askedForPicture := newBrowsedCast(t)
	browser := browsertest.Open(t)
	pathOf := func(id any) string { return fmt.Sprint(demoRegistry, "/agents/", id) }
	named := func(name string) uint64 {
		return fetch[api.AgentPage](s.site, demoRegistry+"/agents?q="+name).Items[0].AgentID
	}
	waitForPicture := func(tab *browsertest.Tab) {
		tab.Wait("the picture", `(p => p.complete && p.naturalWidth > 0)(document.querySelector("#picture"))`)
	}

	t.Run("the home page leads to the funnel, and a rung to its agents", func(t *testing.T) {
		tab := browser.For(t).NewTab()
		tab.NoScript()
		tab.Go(s.url)
		tab.Click("#to-funnel")
		tab.WaitText("#figures", "Self-dealing")
		funnel := fetch[api.Funnel](s.site, demoRegistry+"/funnel")
		var reached, alone []string
		for _, rung := range funnel.Rungs {
			require.NotZero(t, rung.Reached)
			reached = append(reached, fmt.Sprint(rung.Reached))
			alone = append(alone, fmt.Sprint(rung.Passed), fmt.Sprint(rung.Failed), fmt.Sprint(rung.Unknown))
		}
		require.Equal(t, reached, textsOf(tab, "#reached strong"))
		require.Equal(t, alone, textsOf(tab, "#rungs .num:not(th)"))

		economic := tab.Text("#volume")
		require.Equal(t, fmt.Sprintf("$%.2f", *funnel.Volume), economic)
		tab.Click(`.chips a[href*="vanity"]`)
		tab.WaitText("#figures", "Everything counts")
		require.NotEqual(t, economic, tab.Text("#volume"))

		tab.Click(`#reached a[href*="minLevel=6"]`)
		tab.WaitText("#agents", "Lowest level")
		requireAgentsListed(t, s.site, tab, "limit=25&minLevel=6")
		tab.Go(s.url + demoRegistry + "?tier=verified_live")
		requireAgentsListed(t, s.site, tab, "limit=25&tier=verified_live")
	})

	t.Run("self-dealing leads the rankings only under the vanity filter", func(t *testing.T) {
		tab := browser.For(t)
		tab.Go(s.url + demoRegistry + "/rankings")
		require.Contains(t, tab.Text(".named"), "Quillmoth")
		tab.Click(`.chips a[href*="vanity"]`)
		tab.WaitText("thead", "All volume")
		require.Contains(t, tab.Text(".named"), "Mirrowgale")

		tab.Go(s.url + demoRegistry + "/rankings?category=yield")
		tab.WaitText(".empty", "L7 Paid or above")
		tab.Click(".empty a")
		tab.WaitText(".roll", "Honeydrift")
	})

	t.Run("an agent's findings lead to their evidence", func(t *testing.T) {
		tab, path := browser.For(t), pathOf(named("Quillmoth"))
		tab.Go(s.url + path)
		waitForPicture(tab)
		require.Equal(t, []string{"Verified live", "L9 Economic"}, textsOf(tab, "#standing .badge"))
		var findings []string
		for _, finding := range fetch[api.AgentDetail](s.site, path).Explanation.Findings {
			findings = append(findings, finding.Text)
		}
		require.Equal(t, findings, textsOf(tab, ".findings > li > p"))
		var lead []bool
		tab.Eval(`Promise.all([...document.querySelectorAll(".findings .evidence a")].map(async a => a.hash ? !!document.querySelector(a.hash) : (await fetch(a.href)).ok))`, &lead)
		require.Len(t, lead, len(findings))
		require.NotContains(t, lead, false)

		tab.Go(s.url + pathOf(named("Braggleworth")))
		tab.WaitText("#skills", "1 of the 5 skills")
		tab.WaitText("#skills", "tax_reports")
		tab.Go(s.url + "/listings/" + fetch[api.ListingPage](s.site, "/listings").Items[0].Ref)
		tab.Click("#standing a")
		tab.WaitText("#hires", "Paid jobs")
	})

	t.Run("a 3D model has its poster and a link", func(t *testing.T) {
		tab := browser.For(t)
		tab.Go(s.url + pathOf(named("Tallowfinch")))
		waitForPicture(tab)
		tab.Wait("the link", `document.querySelector('#model:not([hidden]) a[href="http://tallowfinch.test/model.glb"][rel="nofollow noopener noreferrer ugc"]')`)
		tab.WaitText("#bap578", "Trades")
	})

	t.Run("the page does not ask for its picture, and a missing one is blank", func(t *testing.T) {
		status, _, _ := s.ask("GET "+pathOf(picturelessAgent), nil)
		require.Equal(t, http.StatusOK, status)
		require.Zero(t, askedForPicture.Load())
		tab := browser.For(t)
		tab.Go(s.url + pathOf(picturelessAgent))
		waitForPicture(tab)
		require.NotZero(t, askedForPicture.Load())
	})

	t.Run("a registration's markup stays text", func(t *testing.T) {
		tab := browser.For(t)
		tab.Go(s.url + pathOf(hostileAgent))
		waitForPicture(tab)
		for _, selector := range []string{"h1", "#description", "#services strong", "#services a"} {
			tab.WaitText(selector, strangersText)
		}
		tab.WaitText("#services", "javascript:alert(3)")
		require.Empty(t, textsOf(tab, `main :is(img:not(#picture), script, a[href^="javascript"])`))
		require.Len(t, textsOf(tab, `#services a[href^="http://hostile.test/"][rel="nofollow noopener noreferrer ugc"]`), 1)
		require.Equal(t, []string{s.url}, tab.Origins())
	})

	t.Run("a picture's script does not run even when it is opened by itself", func(t *testing.T) {
		unguarded := httptest.NewServer(http.HandlerFunc(serveScriptedPicture))
		t.Cleanup(unguarded.Close)
		tab, image := browsertest.Open(t), "/api/v1"+pathOf(hostileAgent)+"/image"
		tab.ExpectFailure("/favicon.ico")
		tab.ExpectBlocked(image)
		for url, want := range map[string]string{unguarded.URL: "svg#scripthandler", s.url + image: "svg#"} {
			var root string
			tab.Go(url)
			tab.Eval(`document.documentElement.localName + "#" + document.documentElement.id`, &root)
			require.Equal(t, want, root, url)
		}
	})

	t.Run("the button has an agent checked again, and says when it can next", func(t *testing.T) {
		tab, path := browser.For(t).NewTab(), pathOf(named("Squeezlet"))
		newest := func() uint64 { return fetch[api.ProbePage](s.site, path+"/probes").Items[0].ID }
		before := newest()
		tab.NoScript()
		for _, want := range []string{"The check is queued", "A check was asked for just now"} {
			tab.Go(s.url + path)
			tab.Click("#recheck button")
			tab.WaitText("#recheck", want)
			require.Len(t, textsOf(tab, "#recheck :is(button:disabled, time)"), 2)
		}
		tab.Audit()
		s.eventually("a new probe", func() bool { return newest() > before })
	})

	t.Run("every file that a page offers is there", func(t *testing.T) {
		tab := browser.For(t)
		study := fmt.Sprint("/studies/", fetch[api.StudyPage](s.site, demoRegistry+"/studies").Items[0].ID)
		for path, least := range map[string]int{"/data": 19, study: 4, "/funnel": 1, "/rankings": 1, "/coverage": 1, "/crawl": 1} {
			var links []string
			tab.Go(s.url + demoRegistry + path)
			tab.Eval(`[...document.querySelectorAll('main a[href^="/api/"]')].map(a => a.getAttribute("href"))`, &links)
			require.GreaterOrEqual(t, len(links), least, path)
			for _, link := range links {
				status, _, _ := s.ask("GET "+link, nil)
				require.Equal(t, http.StatusOK, status, link)
			}
		}
	})

	t.Run("every page passes the audit", func(t *testing.T) {
		tab := browser.For(t)
		study := fmt.Sprint("/studies/", fetch[api.StudyPage](s.site, demoRegistry+"/studies").Items[0].ID)
		paths := []string{"/method", pathOf(named("Tallowfinch")), pathOf(hostileAgent), pathOf(named("Quillmoth")) + "/probes"}
		for _, path := range []string{"?minLevel=5", "/funnel", "/rankings?minLevel=0", "/coverage", "/studies", study, "/crawl", "/data"} {
			paths = append(paths, demoRegistry+path)
		}
		for _, path := range paths {
			tab.Go(s.url + path)
			require.Empty(t, textsOf(tab, ".notice.warn"), path)
			auditBothLooks(tab)
		}
	})
}
