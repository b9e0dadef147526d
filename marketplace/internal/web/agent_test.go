package web

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/marketplace/api"
)

// judgedAgent has every part that the page can show, with markup wherever a stranger has a say.
func judgedAgent() agentData {
	names := []string{markup}
	evidence := []api.Evidence{
		{ID: "probe:17", At: noon, Href: new("/api/v1/probes/17")},
		{ID: "registration", At: noon},
		{ID: "wallet:0xab", At: noon},
		{ID: "feedback", At: noon},
		{ID: "bap578", At: noon},
		{ID: "bazaar", At: noon},
	}
	var findings []api.Finding
	for _, e := range evidence {
		findings = append(findings, api.Finding{Text: "Found.", Evidence: e.ID})
	}
	var services []api.Service
	for _, endpoint := range []string{"https://agent.test/a2a", "javascript:alert(3)", "data:text/html," + markup, "//agent.test", "https://bank.test@agent.test/", "mailto:a@agent.test"} {
		services = append(services, api.Service{Name: markup, Endpoint: endpoint, Declared: names})
	}
	return agentData{
		registryPart: registryPart{ChainID: 56}, ID: 7,
		Agent: api.AgentDetail{
			Name: new(markup), Level: new(0), Tier: new(api.TierActive), Provenance: api.Provenance{Data: "/agents.csv"}, BuyersProvenance: api.Provenance{Data: "/jobs"},
			Registration: &api.Registration{Description: markup, Services: services, SupportedTrust: names, HasMedia: true, Advice: []api.Advice{{Text: "Add a type."}}},
			Ladder: &api.Ladder{
				Rungs: []api.Rung{{Level: 0, Passed: new(true)}, {Level: 1, Passed: new(false), Evidence: &evidence[1]}, {Level: 2}},
				Next:  new("Set a URI."), Wallets: []api.Binding{{Address: "0xab", Source: "mint", Shared: true, Confidence: 0.4}},
			},
			Verdict: &api.Verdict{
				Evidence: evidence, Served: names, Signals: []api.Signal{{Name: "endpoint", Holds: new(true), Evidence: new("probe:17")}, {Name: "b402_settlement"}},
				Capability: &api.Capability{Kind: "mcp", Noun: "tools", Declared: 37, Matched: 6, ServedCount: 9, Missing: names, Extra: names},
				Categories: []api.Category{{Category: "grid", Basis: "declared"}},
				Bap578:     &api.Bap578{TokenURI: new(markup), State: &api.Bap578State{Balance: "0"}, Activity: &api.Bap578Activity{Pnl: "-5"}},
			},
			Explanation: &api.Explanation{Findings: findings, Next: new("Serve a card.")},
			Reputation:  &api.Reputation{Reviews: 4, PaidReviews: 1, VanityVolume: new(0.0)},
		},
		Probes: api.ProbePage{Items: []api.Probe{{Kind: "mcp", URL: markup, Outcome: "ok", Conclusive: true, Status: new(200), Version: new(markup)}}},
	}
}

func TestAStrangersWordsStayTextAndOnlyWebAddressesAreLinks(t *testing.T) {
	t.Parallel()
	page := trustSite(t, nil).draw(t, "agent", "", judgedAgent())
	require.Contains(t, words(page), markup)
	require.Contains(t, words(page), "javascript:alert(3)")
	require.NotContains(t, page, "<script")
	require.Equal(t, []string{"/registry/56/agents/7/picture"}, captures(t, `<img[^>]* src="?([^" ]*)`, page))
	require.Equal(t, []string{`https://agent.test/a2a" rel="nofollow noopener noreferrer ugc"`}, captures(t, `href="((?:[^/#]|//|#Z)[^>]*)>`, page))
}

func TestEachFindingLinksToEvidenceThatExists(t *testing.T) {
	t.Parallel()
	page := trustSite(t, nil).draw(t, "agent", "", judgedAgent())
	require.Equal(t, []string{"/api/v1/probes/17", "#registration", "#wallets", "#clients", "#bap578", "/x402/resources?payTo=0xab"},
		captures(t, `Found\.</p><span class="evidence"><a href="([^"]*)"`, page))
	require.Subset(t, captures(t, ` id="([^"]*)"`, page), captures(t, `href="#([^"]*)"`, page))
	method := trustSite(t, nil).draw(t, "method", "", methodPage{})
	require.Subset(t, captures(t, ` id="([^"]*)"`, method), captures(t, `href="/method#([^"]*)"`, page))
}

func TestAnAgentsPageKeepsUnknownApartFromFalseAndZero(t *testing.T) {
	t.Parallel()
	page := trustSite(t, nil).draw(t, "agent", "", judgedAgent())
	ladder := captures(t, `(?s)<ol class="ledger ladder">(.*?)</ol>`, page)[0]
	require.Equal(t, []string{"Yes", "No", "Unknown"}, captures(t, `class="badge[^>]*>([^<]*)`, ladder))
	for _, want := range []string{
		"Active L0 Mint", "Economic volume unknown Vanity volume $0.00", "Validations unknown", "who paid 1 of 4", "6 of the 37 tools",
		"not served (the first 1 of 31)", "no fault (the first 1 of 3)",
		"Confidence 0.4. Given at registration, and shared", "Add a type. The next rung. Set a URI. The next tier. Serve a card.",
	} {
		require.Contains(t, words(page), want)
	}
}

func TestAFailedPartCostsAnAgentsPageOnlyThatPart(t *testing.T) {
	t.Parallel()
	agent, failure := judgedAgent(), failed[int]().Failure
	agent.Listed, agent.RecordFailure, agent.ProbesFailure, agent.Recheck.Failure = true, failure, failure, failure
	text := words(trustSite(t, nil).draw(t, "agent", "", agent))
	require.Equal(t, 3, strings.Count(text, "The database is not answering."))
	require.Contains(t, text, "The five signals")
	require.NotContains(t, text, "Paid jobs")
}

func TestTheHistoryRunsFromTheOldestAndIsScaledByAnswersAlone(t *testing.T) {
	t.Parallel()
	h := plotHistory([]api.Probe{
		{Outcome: "ok", Conclusive: true, LatencyMs: 200},
		{Outcome: "timeout", Conclusive: true, LatencyMs: 30000},
		{Outcome: "blocked"},
		{Outcome: "ok", Conclusive: true, LatencyMs: 50},
		{Outcome: "ok", Conclusive: true},
	})
	var heights []float64
	for _, mark := range h.Marks {
		heights = append(heights, mark.Height)
	}
	require.Equal(t, []float64{4, 25, 0, 0, 100}, heights)
	require.Equal(t, []int{3, 1, 1, 200}, []int{h.Answered, h.Failed, h.Inconclusive, h.Slowest})

	full := plotHistory(make([]api.Probe, 2*historyLength))
	require.LessOrEqual(t, full.Marks[len(full.Marks)-1].X+full.Width, 100.0)
}
