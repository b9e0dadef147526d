//go:build interop

package main

import (
	"context"
	"fmt"
	"math/big"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/browsertest"
	"github.com/hirehall/hirehall/marketplace/api"
)

// auditBothLooks checks the page on a dark phone and on a light desktop.
func auditBothLooks(tab *browsertest.Tab) {
	tab.Size(375, 800)
	tab.Dark(true)
	tab.Audit()
	tab.Size(1440, 900)
	tab.Dark(false)
	tab.Audit()
}

// auditEveryLook also checks, in its other theme, what shows at only one width.
func auditEveryLook(tab *browsertest.Tab) {
	for _, width := range []int{375, 1440} {
		for _, dark := range []bool{true, false} {
			tab.Size(width, 900)
			tab.Dark(dark)
			tab.Audit()
		}
	}
}

// openWhole loads a page, and again while it says that a part took too long, as one may on a busy machine.
func (s *site) openWhole(tab *browsertest.Tab, path string) {
	s.eventually("the whole of "+path, func() bool {
		tab.Go(s.url + path)
		return !strings.Contains(tab.Text("main"), "nodes are not answering")
	})
}

// A line is a proxy in front of the site whose websockets can be cut.
type line struct {
	url string

	mu      sync.Mutex
	down    bool
	sockets []net.Conn
}

func (s *site) newLine() *line {
	target, err := url.Parse(s.url)
	require.NoError(s.t, err)
	type connKey struct{}
	l, proxy := new(line), httputil.NewSingleHostReverseProxy(target)
	front := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		l.mu.Lock()
		refused := l.down && r.Header.Get("Upgrade") != ""
		if r.Header.Get("Upgrade") != "" {
			l.sockets = append(l.sockets, r.Context().Value(connKey{}).(net.Conn))
		}
		l.mu.Unlock()
		if refused {
			w.WriteHeader(http.StatusBadGateway)
			return
		}
		proxy.ServeHTTP(w, r)
	}))
	front.Config.ConnContext = func(ctx context.Context, conn net.Conn) context.Context {
		return context.WithValue(ctx, connKey{}, conn)
	}
	front.Start()
	s.t.Cleanup(front.Close)
	l.url = front.URL
	return l
}

// cut drops the open websockets, and refuses new ones until the line is mended.
func (l *line) cut() (mend func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.down = true
	for _, socket := range l.sockets {
		socket.Close()
	}
	return func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		l.down = false
	}
}

func TestAJobsPageFollowsItThroughADroppedWebsocket(t *testing.T) {
	t.Parallel()
	s := prepareStack(t, devnet.Options{BlockTime: testBlockTime})
	s.cfg.Escrow.ExplorerURL = "https://explorer.example/"
	s.start()
	s.owner().call(s.escrow.Commerce, commerceABI.PackSetPlatformFee(big.NewInt(250), s.owner().Address()))
	buyer, line := s.newWallet(), s.newLine()
	id := buyer.open()

	tab := browsertest.Open(t)
	tab.Go(fmt.Sprintf("%s/jobs/%d", line.url, id))
	tab.WaitText("#standing", "Nothing has been paid")
	tab.Eval(`window.sameDocument = true`, nil)
	buyer.sign(buyer.actions(id).Transactions...)
	tab.WaitText("#stage", "Delivered")
	tab.WaitText("#result", "health")
	tab.WaitText("#result a.badge", "Matches the chain")
	first := tab.Text("#countdown")
	require.Regexp(t, `^1[45]:\d\d$`, first)
	tab.Wait("the countdown to go down", fmt.Sprintf(`document.querySelector("#countdown").textContent < %q`, first))
	auditBothLooks(tab)

	tab.ExpectFailure("/ws")
	mend := line.cut()
	tab.WaitText("#connection", "The connection was lost")
	buyer.choose(id, "dispute")
	require.Equal(t, "Delivered", tab.Text("#stage"))
	mend()
	tab.WaitText("#stage", "Disputed")
	tab.Wait("the warning to go", `!document.querySelector("#connection").textContent`)

	tab.Click("#skip")
	tab.WaitText("#stage", "Settled")
	tab.WaitText("#paid", "The provider was paid 0.975")
	s.requireTokens(s.provider(), big.NewInt(975e15))
	tab.WaitText("#standing", "did not reach a quorum")
	settled := s.awaitJob(id, "sighted", func(job api.Job) bool { return job.Timeline[len(job.Timeline)-1].Tx != nil }).Timeline
	tab.Wait("a link to the settlement", fmt.Sprintf(`document.querySelector('#timeline a[href="https://explorer.example/tx/%s"]')`, *settled[len(settled)-1].Tx))
	tab.Wait("no reload", `window.sameDocument`)
	tab.Audit()
	require.ElementsMatch(t, []string{line.url, s.devnet.Escrow.URL()}, tab.Origins())
}

func TestPagesReadWithoutJavaScript(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	id := s.newWallet().hire()
	s.awaitStage(id, "submitted")

	tab := browsertest.Open(t)
	tab.NoScript()
	tab.Go(s.url + "/marketplace/")
	tab.Click(`input[value="` + s.listing().Ref + `"]`)
	tab.Click("form button")
	tab.WaitText(".compared thead", "Venus health factor")
	require.NotContains(t, tab.Text(".compared"), "Grid")

	tab.Go(s.url + "/marketplace")
	tab.Click(`.chips a[href$="lending"]`)
	tab.WaitText(".chips [aria-current]", "Lending")
	require.NotContains(t, tab.Text(".grid"), "Grid")
	tab.Click(".offer a")
	tab.WaitText("#session", "submit on the escrow")
	tab.WaitText("#input", "Target health")
	tab.Click("#recent a")
	require.Regexp(t, `Time left to check it\s+\d+ minutes`, tab.Text("#standing"))
	tab.WaitText("#result", "health")
	tab.Click("#manifest summary")
	require.Equal(t, string(s.manifest(id)), tab.Text("#manifest pre"))
}

func TestMarkupStaysTextOnEveryPage(t *testing.T) {
	t.Parallel()
	const markup = `</script></title><img src=x onerror="window.ran=1"><script>window.ran=1</script>`
	s := newStack(t)
	_, err := s.db.ExecContext(t.Context(), `UPDATE listing_versions SET name = $1, description = $1, category = $1 WHERE slug = 'health'`, markup)
	require.NoError(t, err)
	job := s.draft()
	job.Description = fmt.Sprintf(`{"agent":"health","target":%q,"options":{%[1]q:%[1]q}}`, markup)
	job = s.newWallet().fund(job)
	s.awaitStage(job.ID, "refused")

	tab, id := browsertest.Open(t), strconv.FormatUint(job.ID, 10)
	for _, path := range []string{"/", "/marketplace", "/marketplace/compare", "/listings/health", "/hire/health", "/jobs/" + id} {
		s.openWhole(tab, path)
		tab.WaitText("main", markup)
		tab.Wait("nothing to have run on "+path, `!window.ran && !document.querySelector("main img, main script:not([type])")`)
		auditBothLooks(tab)
	}
	require.Equal(t, markup, tab.Text("#target"))
	require.Equal(t, []string{s.url}, tab.Origins())

	tab.Click("#skip")
	tab.WaitText("#standing", "back")
	s.awaitOnChain(job.ID, escrow.Expired)

	// Were markup ever to get through, the policy would still keep it from running.
	var policy string
	tab.Eval(`fetch("/marketplace").then((page) => page.headers.get("Content-Security-Policy"))`, &policy)
	require.Contains(t, policy, "default-src 'none'; script-src 'self'; style-src 'self';")
	require.NotContains(t, policy, "https:")
}

func TestAPageThatCannotBeShownSaysWhy(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	s.devnet.Escrow.Pause() // its blocks would only slow the browser
	tab := browsertest.Open(t)
	for path, want := range map[string]string{
		"/nowhere":        "There is no page at this address",
		"/jobs/seven":     `"seven" is not a job's id`,
		"/jobs/99":        "has no job 99",
		"/listings/ghost": `No agent called "ghost"`,
		"/marketplace/compare?agent=1&agent=2&agent=3&agent=4&agent=5": "4 fit side by side",
	} {
		tab.ExpectFailure(path)
		tab.Go(s.url + path)
		tab.WaitText("main", want)
	}
	auditBothLooks(tab)
	tab.Go(s.url + "/marketplace?category=%00")
	tab.WaitText(".empty", "No agent is listed in that category")
	tab.Go(s.url + "/listings/" + url.QueryEscape(s.listing().Ref))
	tab.WaitText("#recent", "Nobody has hired this agent yet")
}

func TestAStrangersJobIsPromisedNothingThatWillNotHappen(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	buyer, seller, draft := s.newWallet(), s.newWallet(), s.draft()
	draft.Provider, draft.Description = seller.Address(), "anything"
	open, funded, delivered, upheld := buyer.create(draft), buyer.fund(draft), buyer.fund(draft), buyer.fund(draft)
	for _, job := range []escrow.Job{delivered, upheld} {
		seller.do(s.escrow.Submit(job, common.Hash{1}, nil))
	}
	buyer.choose(upheld.ID, "dispute")
	require.NoError(t, s.devnet.Vote(t.Context(), upheld.ID))

	tab := browsertest.Open(t)
	shows := func(job escrow.Job, text string) {
		tab.Go(fmt.Sprintf("%s/jobs/%d", s.url, job.ID))
		tab.WaitText("#standing", text)
	}
	shows(open, "its provider is not listed")
	shows(upheld, "The dispute was upheld")
	s.advance(5000)
	s.eventually("the ledger's clock", func() bool { return *s.job(delivered.ID).SecondsLeft == 0 })
	shows(open, "expired before it was paid for")
	shows(funded, "Nothing was delivered in time")
	shows(delivered, "anyone can refund the buyer instead")
}
