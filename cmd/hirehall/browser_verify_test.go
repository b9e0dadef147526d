//go:build interop

package main

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/hirehall/hirehall/agents/manifest"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/verify"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/browsertest"
	"github.com/hirehall/hirehall/internal/rpctest"
	"github.com/hirehall/hirehall/marketplace/api"
)

// requireVerdict waits for the verifier's answer, and returns all that it shows.
func requireVerdict(t *testing.T, tab *browsertest.Tab, want verify.Verdict, phrases ...string) string {
	t.Helper()
	shown := tab.Text(".verifier-answer:has(#verdict[data-verdict])")
	var got verify.Verdict
	tab.Eval(`document.querySelector("#verdict").dataset.verdict`, &got)
	require.Equal(t, want, got, shown)
	for _, phrase := range phrases {
		require.Contains(t, shown, phrase)
	}
	return shown
}

func pasteManifest(tab *browsertest.Tab, text []byte) {
	tab.Type("#manifest-text", string(text))
	tab.Click("#verify")
}

// rewritingProxy serves upstream to any origin, with each answer's body changed.
func rewritingProxy(t *testing.T, upstream string, change func([]byte) []byte) string {
	t.Helper()
	target, err := url.Parse(upstream)
	require.NoError(t, err)
	proxy := &httputil.ReverseProxy{
		Rewrite: func(r *httputil.ProxyRequest) {
			r.SetURL(target)
			r.Out.Host = r.In.Host
			r.Out.Header.Del("Accept-Encoding")
		},
		ErrorHandler: func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) },
		ModifyResponse: func(resp *http.Response) error {
			if resp.StatusCode != http.StatusOK {
				return nil
			}
			defer resp.Body.Close()
			body, err := io.ReadAll(resp.Body)
			resp.Header.Del("Content-Length")
			resp.Body, resp.ContentLength = io.NopCloser(bytes.NewReader(change(body))), -1
			return err
		},
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Access-Control-Allow-Origin", "*")
		w.Header().Set("Access-Control-Allow-Headers", "Content-Type")
		if r.Method != http.MethodOptions {
			proxy.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func TestBrowserVerifiesAManifestAgainstTheChain(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	id := s.newWallet().hire()
	s.awaitStage(id, "submitted")
	text, deliverable := s.manifest(id), s.onChain(id).Deliverable.Hex()
	tampered := bytes.Replace(text, []byte("Health is 1."), []byte("Health is 2."), 1)
	tamperedHash := crypto.Keccak256Hash(tampered).Hex()
	require.NotEqual(t, deliverable, tamperedHash)

	faulty := rpctest.NewProxy(t, s.devnet.Escrow.URL())
	faultyURL := rewritingProxy(t, faulty.URL(), bytes.Clone)
	var forgeManifest atomic.Bool
	liar := rewritingProxy(t, s.url, func(body []byte) []byte {
		if forgeManifest.Load() && bytes.Equal(body, text) {
			return tampered
		}
		return bytes.ReplaceAll(body, []byte(deliverable), []byte(tamperedHash))
	})
	browser := browsertest.Open(t)
	run := func(name, page string, test func(*testing.T, *browsertest.Tab)) {
		t.Run(name, func(t *testing.T) {
			tab := browser.For(t)
			tab.Go(page)
			test(t, tab)
		})
	}

	run("pasted", s.url+"/verify", func(t *testing.T, tab *browsertest.Tab) {
		t.Helper()
		auditBothLooks(tab)
		tab.Click("#verify")
		requireVerdict(t, tab, verify.Unknown, "no manifest yet")
		pasteManifest(tab, text)
		requireVerdict(t, tab, verify.Match, "job 1", deliverable, s.escrow.Commerce.Hex(), "on chain "+idText(s.escrow.ChainID))
		auditBothLooks(tab)

		tab.Type("#manifest-text", string(tampered))
		tab.Wait("the old verdict to go", `!document.querySelector("#verdict[data-verdict]")`)
		tab.Click("#verify")
		requireVerdict(t, tab, verify.Mismatch, deliverable, tamperedHash)
		auditBothLooks(tab)
		require.ElementsMatch(t, []string{s.url, s.devnet.Escrow.URL()}, tab.Origins())
	})

	run("as people save it", s.url+"/verify", func(t *testing.T, tab *browsertest.Tab) {
		t.Helper()
		var indented bytes.Buffer
		require.NoError(t, json.Indent(&indented, text, "", "\t"))
		untidy := strings.ReplaceAll(indented.String()+"\n", "\n", "\r\n")
		for file, want := range map[string][2]string{
			"\uFEFF" + untidy:                        {"match", deliverable},
			inUTF16(t, unicode.LittleEndian, untidy): {"match", deliverable},
			string(tampered):                         {"mismatch", tamperedHash},
			untidy[:40]:                              {"unknown", "invalid JSON at line"},
			"\"caf\xe9\"":                            {"unknown", "save the text as UTF-8"},
			"[]":                                     {"unknown", "not a manifest"},
			strings.Repeat(" ", 16<<20+1):            {"unknown", "limit of 16 MiB"},
		} {
			for _, give := range []func(sel, path string){tab.Upload, tab.Drop} {
				tab.Type("#manifest-text", "something else")
				give("#manifest-file", saved(t, []byte(file)))
				requireVerdict(t, tab, verify.Verdict(want[0]), want[1])
			}
		}
	})

	run("a node that fails", s.url+"/verify", func(t *testing.T, tab *browsertest.Tab) {
		t.Helper()
		closed := httptest.NewServer(nil)
		closed.Close()
		tab.ExpectFailure(closed.URL)
		tab.ExpectFailure(faultyURL)
		tab.Type("#manifest-text", string(text))
		ask := func(node string, want verify.Verdict, phrase string) {
			tab.Type("#verifier-node", node)
			tab.Press("Enter")
			require.NotContains(t, requireVerdict(t, tab, want, phrase), "secret")
		}
		ask(closed.URL+"/secret", verify.Unknown, "cannot be reached")
		auditBothLooks(tab)
		ask(s.devnet.Market.URL(), verify.Unknown, "serves chain "+idText(s.devnet.Market.ID()))
		ask("my node", verify.Unknown, "starts with https://")
		ask(strings.Replace(faultyURL, "//", "//me:secret@", 1), verify.Unknown, "holds a password")
		ask(faultyURL, verify.Match, strings.TrimPrefix(faultyURL, "http://"))

		for phrase, answer := range map[string]rpctest.Answer{
			"<b>slow down</b>":         {Error: &rpctest.Error{Code: -32005, Message: "<b>slow down</b>"}},
			"HTTP status 429":          {Status: http.StatusTooManyRequests},
			"does not answer as a":     {},
			"knows no escrow contract": {Result: "0x"},
		} {
			remove := faulty.Intercept(func(call rpctest.Call) *rpctest.Answer {
				return map[string]*rpctest.Answer{"eth_call": &answer}[call.Method]
			})
			ask(faultyURL, verify.Unknown, phrase)
			remove()
		}

		faulty.Intercept(func(rpctest.Call) *rpctest.Answer { return &rpctest.Answer{Hang: true} })
		tab.Eval(`AbortSignal.timeout = () => (globalThis.timer = new AbortController()).signal; null`, nil)
		tab.Click("#verify")
		tab.WaitText("#verdict", "asking the node")
		tab.Audit()
		tab.Wait("the request to time out", `timer.abort() ?? true`)
		requireVerdict(t, tab, verify.Unknown, "no answer in 10 seconds")
	})

	run("on the job's page", s.url+"/jobs/1", func(t *testing.T, tab *browsertest.Tab) {
		t.Helper()
		requireVerdict(t, tab, verify.Match, deliverable)
		auditBothLooks(tab)
		tab.Type("#verifier-node", s.devnet.Market.URL())
		tab.Press("Enter")
		requireVerdict(t, tab, verify.Unknown, "serves chain")
	})

	run("whatever hash the server names", liar+"/jobs/1", func(t *testing.T, tab *browsertest.Tab) {
		t.Helper()
		var claimed string
		tab.Eval(`fetch("/api/v1/jobs/1").then(r => r.json()).then(job => job.deliverable)`, &claimed)
		require.Equal(t, tamperedHash, claimed)
		require.NotContains(t, requireVerdict(t, tab, verify.Match, deliverable), tamperedHash)

		forgeManifest.Store(true) // now all that the server says agrees
		tab.Eval(`fetch("/api/v1/jobs/1/manifest", {cache: "reload"}).then(r => r.text())`, &claimed)
		require.Equal(t, string(tampered), claimed)
		tab.Reload()
		requireVerdict(t, tab, verify.Mismatch, deliverable, tamperedHash)
		tab.Audit()
	})

	buyer := s.newWallet()
	awaited := buyer.open()
	s.awaitJob(awaited, "known", func(api.Job) bool { return true })
	run("as the job moves on", s.url+"/jobs/"+idText(awaited), func(t *testing.T, tab *browsertest.Tab) {
		t.Helper()
		tab.Wait("a page with nothing to verify", `!document.querySelector("#verifier")`)
		buyer.sign(buyer.actions(awaited).Transactions...)
		delivered := s.awaitOnChain(awaited, escrow.Submitted)
		shown := requireVerdict(t, tab, verify.Match, delivered.Deliverable.Hex())

		s.advance(s.escrow.Window)
		s.awaitOnChain(awaited, escrow.Completed)
		tab.Eval(`import(new URL("dom.js", document.querySelector('script[src$="verifier.js"]').src)).then(dom => dom.swap())`, nil)
		require.Equal(t, shown, requireVerdict(t, tab, verify.Match), "the verdict is kept, with its block")
	})

	browser.NoScript()
	for _, path := range []string{"/verify", "/jobs/1"} {
		run("without JavaScript at "+path, s.url+path, func(t *testing.T, tab *browsertest.Tab) {
			t.Helper()
			require.Contains(t, tab.Text("#verifier"), "needs JavaScript")
			if path != "/verify" {
				tab.Click("#verifier summary")
			}
			tab.WaitText("main", "--commerce "+s.escrow.Commerce.Hex())
			tab.Audit()
		})
	}
}

func TestBrowserGivesTheCommandLinesVerdict(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	c, tab := courier{s, s.newWallet()}, browsertest.Open(t)
	agree := func(id uint64, text []byte, want verify.Verdict, phrase string) {
		t.Helper()
		report, err := verify.Job(t.Context(), s.chain, s.escrow.Commerce, id, func(context.Context, *escrow.Evidence) ([]byte, error) { return text, nil })
		if err != nil {
			report = verify.CouldNotTell(err)
		}
		require.Equal(t, want, report.Verdict)
		require.Contains(t, report.Reason+report.Unchecked, phrase)
		tab.Go(s.url + "/verify?job=" + idText(id))
		pasteManifest(tab, text)
		shown := requireVerdict(t, tab, want, phrase, report.Hash, report.Deliverable, report.Unchecked)
		require.Equal(t, report.Unchecked != "", strings.Contains(shown, "Not checked"))
	}

	const markup = `<img src=x onerror="alert(1)"> café`
	good, goodText, _ := c.deliver(func(m *manifest.Manifest) { m.Content = markup }, false)
	agree(good.ID, goodText, verify.Match, "names this job")
	tab.Click("#verdict-grounds summary")
	require.Equal(t, markup, tab.Text("#verdict-grounds pre"))
	agree(99, goodText, verify.Unknown, "has no job 99")
	agree(c.create(s.draft()).ID, goodText, verify.Unknown, "nothing has been delivered")

	legacy, text, _ := c.deliver(func(*manifest.Manifest) {}, true)
	agree(legacy.ID, text, verify.Match, "legacy form")
	agree(legacy.ID, goodText, verify.Mismatch, "hash")

	foreign, text, _ := c.deliver(func(m *manifest.Manifest) { m.Contracts.Commerce = common.Address{1} }, false)
	agree(foreign.ID, text, verify.Mismatch, "its commerce contract is")
	tab.Type("#verifier-job", "")
	tab.Press("Enter")
	requireVerdict(t, tab, verify.Unknown, "not this site's escrow")

	// Once a job has ended, the router has forgotten its policy.
	absent, absentText, _ := c.deliver(func(m *manifest.Manifest) { m.Contracts.Policy = common.Address{0xaa} }, false)
	silent, silentText, _ := c.deliver(func(m *manifest.Manifest) { m.Contracts.Policy = s.escrow.Token }, false)
	agree(absent.ID, absentText, verify.Mismatch, "its policy contract is")
	s.advance(s.escrow.Window)
	for _, job := range []escrow.Job{good, absent, silent} {
		c.do(s.escrow.Settle(job))
	}
	agree(good.ID, goodText, verify.Match, "names this job")
	agree(absent.ID, absentText, verify.Mismatch, "not submitted under the policy")
	agree(silent.ID, silentText, verify.Match, "keeps no record")
	s.owner().call(s.escrow.Router, routerABI.PackSetPolicyWhitelist(s.escrow.Policy, false))
	agree(good.ID, goodText, verify.Match, "does not list it now")
}
