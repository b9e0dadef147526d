//go:build interop

package main

import (
	"cmp"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/marketplace/api"
)

func (s castStack) recheck(id uint64) (status int, answer []byte) {
	s.t.Helper()
	status, _, answer = s.ask(fmt.Sprintf("POST /api/v1%s/agents/%d/recheck", castRoutes, id), nil)
	return status, answer
}

func (s castStack) checkRecheck() {
	before := s.probes(castPamphlewick)[0].ID
	status, answer := s.recheck(castPamphlewick)
	require.Equal(s.t, http.StatusAccepted, status, "%s", answer)
	s.eventually("another probe", func() bool { return s.probes(castPamphlewick)[0].ID > before })

	again, err := s.api.RecheckAgentWithResponse(s.t.Context(), 31356, castPamphlewick)
	require.NoError(s.t, err)
	require.Equal(s.t, http.StatusTooManyRequests, again.StatusCode())
	require.Equal(s.t, "recheck_too_soon", decode[api.Problem](s.t, again.Body).Code)
	require.NotEmpty(s.t, again.HTTPResponse.Header.Get("Retry-After"))
}

// requireStanding takes the bucket, the rungs and the level, and wants the verdict that the agent began with.
func (s castStack) requireStanding(id uint64, bucket, rungs string, level int) {
	s.t.Helper()
	want := castStandings()[id]
	want.bucket, want.rungs, want.level = bucket, rungs, level
	require.Equal(s.t, want, castStandingOf(s.agent(id)))
}

func (s castStack) checkLostFile() {
	s.hosts.fail("brindlewisp.test/agent.json", http.StatusInternalServerError)
	s.observe()
	s.requireStanding(castBrindlewisp, "http_5xx", "ttfttttttt", 1)
	require.Equal(s.t, "Brindlewisp Ranger (demo)", *s.agent(castBrindlewisp).Name)
}

func (s castStack) checkRateLimit() {
	s.hosts.fail("honeydrift.test", http.StatusTooManyRequests)
	s.runDuty("probe")
	s.requireStanding(castHoneydrift, "ok_json", "tttttuufff", 4)

	asked := s.hosts.counts()["honeydrift.test"]
	s.runDuty("probe")
	require.Equal(s.t, asked, s.hosts.counts()["honeydrift.test"], "it is left alone for a while")
	s.requireStanding(castHoneydrift, "ok_json", "tttttuufff", 4)
}

func (s castStack) checkFailingNode() {
	judged := func() (all []any) {
		for _, a := range s.everyAgent() {
			all = append(all, castStandingOf(a), a.Reputation)
		}
		return all
	}
	before := judged()
	for _, failing := range [][]string{{"eth_getLogs"}, {"eth_call", "eth_getBalance", "eth_getTransactionCount", "eth_getCode"}} {
		mend, calls := s.market.Refuse(failing...), s.market.Count(failing[0])
		require.NoError(s.t, s.devnet.Market.Seal()) // so that there is something new to read
		s.ask("POST /api/v1/dev/run/wallets", nil)   // it may fail, or put the read off
		s.runDuty("judge")
		mend()
		require.Greater(s.t, s.market.Count(failing[0]), calls, failing)
		require.Equal(s.t, before, judged(), failing)
	}
}

func (s castStack) checkDeath() {
	mend := s.hosts.fail("ostrelune.test", 0)
	s.runDuty("probe")
	dead := castStanding{"ok_json", "tttttffttf", 4, api.TierRegistered, "endpoint_unproven"}
	require.Equal(s.t, dead, castStandingOf(s.agent(castOstrelune)))

	mend()
	s.runDuty("probe")
	require.Equal(s.t, castStandings()[castOstrelune], castStandingOf(s.agent(castOstrelune)))
}

func (s castStack) checkOptOut() {
	const host = "quillmoth.test"
	s.asAdmin(s.test, "", "opt-out", host)
	require.Equal(s.t, []string{host}, castFetch[api.Method](s, "/method").Crawler.OptedOut)
	before := s.hosts.counts()

	status, answer := s.recheck(castQuillmoth)
	require.Equal(s.t, http.StatusAccepted, status, "%s", answer)
	s.observe()
	s.runDuty("study")
	s.ask(fmt.Sprintf("GET /api/v1%s/agents/%d/image", castRoutes, castQuillmoth), nil) // nobody has asked for it before

	after := s.hosts.counts()
	require.Equal(s.t, before[host], after[host])
	require.Greater(s.t, after["mirrowgale.test"], before["mirrowgale.test"])
	s.requireStanding(castQuillmoth, "blocked", "ttuttuuttt", 1)
}

// checkLoopback wants every URL that was probed to be the server's own, or one that the cast's listener was asked for.
func (s castStack) checkLoopback() {
	require.Equal(s.t, "loopback", s.cfg.Trust.Reach)
	gateways := map[string]string{"ipfs": s.cfg.Trust.IPFSGateways[0], "ar": s.cfg.Trust.ArweaveGateways[0]}
	asked, probed := s.hosts.counts(), map[string]bool{}
	catalogue, err := url.Parse(s.cfg.Catalogs[0].URL)
	require.NoError(s.t, err)
	probed[catalogue.Host] = true
	s.runDuty("rate") // the sellers' probes are exported up to the last round
	for _, source := range []string{"registry/31356", "registry/31397", "bazaar"} {
		rows := s.table("/api/v1/" + source + "/export/probes.csv")
		column := slices.Index(rows[0], "url")
		for _, row := range rows[1:] {
			scheme, _, _ := strings.Cut(row[column], ":")
			u, err := url.Parse(cmp.Or(gateways[scheme], row[column]))
			require.NoError(s.t, err)
			probed[u.Host] = true
		}
	}
	// The listener takes a TLS hello for a bad request, so no handler hears of that host.
	require.ElementsMatch(s.t,
		append(slices.Collect(maps.Keys(asked)), strings.TrimPrefix(s.url, "http://"), "no-certificate.test"), slices.Collect(maps.Keys(probed)))
	for host := range asked {
		require.True(s.t, strings.HasSuffix(host, ".test"), host)
	}
}
