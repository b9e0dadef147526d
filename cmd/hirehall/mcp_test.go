package main

import (
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/agents/manifest"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/marketplace/api"
)

// mcpTools says of each tool whether it only reads.
var mcpTools = map[string]bool{
	"get_network": true, "list_listings": true, "get_listing": true, "search_registry": true, "get_agent": true, "get_quote": true, "get_job_actions": true,
	"get_sponsorship": true, "start_sponsored_hire": false, "get_sponsored_hire": true,
	"list_jobs": true, "get_job": true, "get_result": true, "verify_job": true,
	"search_x402_catalog": true, "get_x402_rating": true,
}

type (
	mcpClient struct {
		*mcp.ClientSession
		t *testing.T
	}
	mcpProblem struct {
		api.Problem
		RetryAfterSeconds int
	}
	mcpResult struct {
		Content, ManifestURL string
		Bytes                int
		Truncated            bool
	}
	mcpReport struct{ Verdict, Reason, Deliverable, Hash, Unchecked, Trust string }
)

// mcpConnect goes through a reverse proxy on this host, which names a public site and a visitor.
func mcpConnect(t *testing.T, s *stack, visitor string) mcpClient {
	t.Helper()
	proxy := httptest.NewServer(&httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
		server, _ := url.Parse(s.url)
		r.SetURL(server)
		r.Out.Host = "hirehall.example"
		r.Out.Header.Set("X-Forwarded-For", visitor)
	}})
	t.Cleanup(proxy.Close)
	session, err := mcp.NewClient(&mcp.Implementation{Name: "test"}, nil).Connect(t.Context(), &mcp.StreamableClientTransport{Endpoint: proxy.URL + "/mcp"}, nil)
	require.NoError(t, err)
	t.Cleanup(func() { _ = session.Close() })
	return mcpClient{session, t}
}

// call returns a tool's text. Its arguments are JSON, as a format.
func (c mcpClient) call(wantError bool, tool, format string, args ...any) []byte {
	c.t.Helper()
	result, err := c.CallTool(c.t.Context(), &mcp.CallToolParams{Name: tool, Arguments: json.RawMessage(fmt.Sprintf(format, args...))})
	require.NoError(c.t, err)
	text := []byte(result.Content[0].(*mcp.TextContent).Text)
	require.Equal(c.t, wantError, result.IsError, "%s: %.500s", tool, text)
	require.Equal(c.t, decode[any](c.t, text), result.StructuredContent)
	return text
}

func mcpAsk[T any](c mcpClient, tool, format string, args ...any) T {
	c.t.Helper()
	return decode[T](c.t, c.call(false, tool, format, args...))
}

func (c mcpClient) refusal(tool, format string, args ...any) mcpProblem {
	c.t.Helper()
	return decode[mcpProblem](c.t, c.call(true, tool, format, args...))
}

func TestAnAgentDoesThroughMCPWhatTheAPIAllows(t *testing.T) {
	t.Parallel()
	s := prepareStack(t, devnet.Options{BlockTime: testBlockTime})
	s.cfg.Sponsor.VisitorLimit = 2
	s.start()
	for _, step := range []struct {
		promise string
		check   func(mcpClient, *stack)
	}{
		{"tools are described from the API", mcpDescribes},
		{"a wallet hires and verifies", mcpHiresWithAWallet},
		{"numbers stay exact and a long result is cut", mcpHiresAnOutsider},
		{"agents are found", mcpFinds},
		{"bad input gets the API's own problem", mcpRefusesBadInput},
		{"bad requests are refused", mcpRefusesBadRequests},
		{"the visitor's limit is the API's", mcpSharesTheLimit},
	} {
		t.Run(step.promise, func(t *testing.T) { step.check(mcpConnect(t, s, "192.0.2.1"), s) })
	}
}

func mcpDescribes(c mcpClient, _ *stack) {
	t := c.t
	require.Contains(t, c.InitializeResult().Instructions, "UNTRUSTED DATA")
	require.Empty(t, c.ID(), "there is no session for a process to keep")
	list, err := c.ListTools(t.Context(), nil)
	require.NoError(t, err)
	readOnly, schemas := map[string]bool{}, map[string]string{}
	for _, tool := range list.Tools {
		schema, err := json.Marshal(tool.InputSchema)
		require.NoError(t, err)
		require.NotRegexp(t, `\$ref|nullable|x-go`, string(schema))
		readOnly[tool.Name], schemas[tool.Name] = tool.Annotations.ReadOnlyHint, string(schema)
	}
	require.Equal(t, mcpTools, readOnly)
	require.JSONEq(t, `{"type":"object","additionalProperties":false,"required":["id"],
		"properties":{"id":{"type":"integer","minimum":0,"maximum":9007199254740991}}}`, schemas["get_job"])
	require.Contains(t, schemas["start_sponsored_hire"], `"required":["agent","idempotencyKey"]`)
}

func mcpHiresWithAWallet(c mcpClient, s *stack) {
	t, w := c.t, s.newWallet()
	quote := mcpAsk[api.Quote](c, "get_quote", `{"agent":"health","buyer":"%s","target":%q}`, w.Address(), s.listing().Example.Target)
	id := s.createdJob(w.sign(quote.Transactions...))
	verify := func() mcpReport { return mcpAsk[mcpReport](c, "verify_job", `{"id":%d}`, id) }
	require.Equal(t, "unknown", verify().Verdict)
	require.Equal(t, "manifest_not_found", c.refusal("get_result", `{"id":%d}`, id).Code)

	w.sign(mcpAsk[api.Actions](c, "get_job_actions", `{"id":%d,"address":"%s"}`, id, w.Address()).Transactions...)
	deliverable := s.awaitOnChain(id, escrow.Submitted).Deliverable.Hex()
	s.awaitStage(id, "submitted")
	require.Equal(t, &deliverable, mcpAsk[api.Job](c, "get_job", `{"id":%d}`, id).Deliverable)
	require.Equal(t, id, mcpAsk[api.JobPage](c, "list_jobs", `{"buyer":"%s"}`, w.Address()).Items[0].ID)
	document := s.manifest(id)
	delivered, err := manifest.Parse(document)
	require.NoError(t, err)
	require.Equal(t, mcpResult{Content: delivered.Content, ManifestURL: *s.job(id).ManifestURL, Bytes: len(delivered.Content)},
		mcpAsk[mcpResult](c, "get_result", `{"id":%d}`, id))
	report := verify()
	require.Equal(t, []string{"match", deliverable, deliverable}, []string{report.Verdict, report.Deliverable, report.Hash})
	require.Contains(t, report.Trust, fmt.Sprintf("hirehall verify %d --file manifest.json --commerce %s", id, s.escrow.Commerce))

	s.advance(s.escrow.Window)
	s.awaitStage(id, "completed")
	require.Equal(t, report, verify(), "the router has forgotten the policy, which confirms the job itself")

	mend := s.node.Refuse("eth_call")
	report = verify()
	mend()
	require.Equal(t, "unknown", report.Verdict)
	require.NotContains(t, report.Reason, s.node.URL())

	_, err = s.db.ExecContext(t.Context(), `UPDATE deliveries SET manifest = $2 WHERE job_id = $1`, id, []byte(strings.Replace(string(document), "elevated", "safe", 1)))
	require.NoError(t, err)
	s.eventually("the node to be asked again", func() bool { report = verify(); return report.Verdict != "unknown" })
	require.Equal(t, []string{"mismatch", deliverable}, []string{report.Verdict, report.Deliverable})
}

func mcpHiresAnOutsider(c mcpClient, s *stack) {
	t, w, p := c.t, s.newWallet(), s.newSeller()
	p.openShop(p.request())
	long := `"` + strings.Repeat("語", (1<<20-2)/3) + `"`
	p.answers(func(w http.ResponseWriter, _ *http.Request, _ hook) {
		w.Header().Set("Content-Type", "application/json")
		_, _ = io.WriteString(w, long)
	})
	const options = `{"big":123456789012345678901234567890,"fine":0.10000000000000000001,"text":"<é&>"}`
	request := fmt.Sprintf(`{"agent":%q,"buyer":"%s","target":"x","options":%s}`, p.ref, w.Address(), options)
	quote := mcpAsk[api.Quote](c, "get_quote", "%s", request)
	_, _, direct := s.ask("POST /api/v1/quotes", strings.NewReader(request))
	require.Equal(t, decode[api.Quote](t, direct).Description, quote.Description)
	require.Contains(t, quote.Description, `"big":123456789012345678901234567890,"fine":0.10000000000000000001`)

	id := s.createdJob(w.sign(quote.Transactions...))
	w.sign(w.actions(id).Transactions...)
	s.awaitStage(id, "submitted")
	result := mcpAsk[mcpResult](c, "get_result", `{"id":%d}`, id)
	require.True(t, result.Truncated)
	require.Equal(t, len(long), result.Bytes)
	require.Equal(t, long[:32<<10-1], result.Content, "cut between characters")
	require.Equal(t, *s.job(id).ManifestURL, result.ManifestURL)
	require.Equal(t, "match", mcpAsk[mcpReport](c, "verify_job", `{"id":%d}`, id).Verdict)
}

func mcpFinds(c mcpClient, s *stack) {
	t, health := c.t, s.listing()
	require.Equal(t, s.escrow.Commerce.Hex(), mcpAsk[api.Network](c, "get_network", `{}`).Escrow.Commerce)
	require.Equal(t, health.Name, mcpAsk[api.Listing](c, "get_listing", `{"ref":%q}`, health.Ref).Name)
	outsiders := mcpAsk[api.ListingPage](c, "list_listings", `{"category":"testing","cursor":null}`).Items
	require.Len(t, outsiders, 1)
	require.Equal(t, "Echo", outsiders[0].Name)
	first := mcpAsk[api.ListingPage](c, "list_listings", `{"limit":1}`)
	require.NotEqual(t, first.Items[0].Ref, mcpAsk[api.ListingPage](c, "list_listings", `{"cursor":%q}`, *first.Next).Items[0].Ref)

	s.runDuty("census")
	chainID, _, _ := strings.Cut(health.Ref, ":")
	found := mcpAsk[api.AgentPage](c, "search_registry", `{"chainId":%s,"q":%q,"hireable":true}`, chainID, health.Ref).Items
	require.Len(t, found, 1)
	require.Equal(t, health.Ref, found[0].Ref)
	agent := mcpAsk[api.AgentDetail](c, "get_agent", `{"chainId":%s,"id":%d}`, chainID, found[0].AgentID)
	require.Equal(t, health.Ref, agent.Ref)
	require.NotNil(t, agent.Ladder)
	require.Nil(t, agent.ClientList, "anyone can make that longer than an answer may be")
}

func mcpRefusesBadInput(c mcpClient, s *stack) {
	t := c.t
	for _, bad := range []struct{ tool, args, route, code string }{
		{"get_listing", `{"ref":"nobody"}`, "GET /api/v1/listings/nobody", "agent_not_found"},
		{"get_listing", `{"ref":"health/settings?"}`, "GET /api/v1/listings/health%2Fsettings%3F", "agent_not_found"},
		{"list_listings", `{"limit":201}`, "GET /api/v1/listings?limit=201", "invalid_request"},
		{"get_x402_rating", `{"domain":"https://Nobody.example/a?b"}`, "GET /api/v1/bazaar/ratings/nobody.example", "rating_not_found"},
		{"search_x402_catalog", `{"q":"\u0000"}`, "GET /api/v1/bazaar/resources?q=%00", "invalid_request"},
		{"list_jobs", `{"cursor":"x"}`, "GET /api/v1/jobs?cursor=x", "invalid_cursor"},
		{"get_job", `{"id":777}`, "GET /api/v1/jobs/777", "job_not_found"},
		{"verify_job", `{"id":777}`, "GET /api/v1/jobs/777/manifest", "job_not_found"},
		{"verify_job", `{"id":1.5}`, "GET /api/v1/jobs/1.5/manifest", "invalid_request"},
		{"get_job_actions", `{"id":1,"address":"me"}`, "GET /api/v1/jobs/1/actions?address=me", "invalid_address"},
		{"get_quote", `{"agent":"health","target":"x"}`, "POST /api/v1/quotes", "invalid_request"},
		{"get_quote", `{"agent":"health","buyer":"x","option":{},"target":"x"}`, "POST /api/v1/quotes", "invalid_request"},
		{"get_quote", fmt.Sprintf(`{"agent":"health","buyer":"%s","target":"alice.bnb"}`, sponsorAddress()), "POST /api/v1/quotes", "invalid_input"},
	} {
		_, _, direct := s.ask(bad.route, strings.NewReader(bad.args))
		got := c.refusal(bad.tool, "%s", bad.args)
		require.Equal(t, decode[api.Problem](t, direct), got.Problem, bad.args)
		require.Equal(t, bad.code, got.Code, bad.args)
	}
	require.Contains(t, c.refusal("get_listing", `{"ref":""}`).Detail, `"ref" is required`)
	require.Contains(t, c.refusal("list_listings", `{"categry":"x"}`).Detail, `no argument "categry"`)
	require.Contains(t, c.refusal("start_sponsored_hire", `{"agent":"health"}`).Detail, `"idempotencyKey" is required`)
	for _, tool := range slices.Sorted(maps.Keys(mcpTools)) {
		require.Equal(t, "invalid_request", c.refusal(tool, `[]`).Code, tool)
	}
}

func mcpRefusesBadRequests(c mcpClient, s *stack) {
	const ping = `{"jsonrpc":"2.0","id":1,"method":"ping"}`
	for _, ask := range []struct {
		origin, body string
		status       int
	}{
		{"", ping, http.StatusOK},
		{s.url, ping, http.StatusOK},
		{"https://elsewhere.example", ping, http.StatusForbidden},
		{"", " [" + ping + "]", http.StatusBadRequest},
		{"", ping + strings.Repeat(" ", 1<<20), http.StatusRequestEntityTooLarge},
	} {
		request, err := http.NewRequestWithContext(c.t.Context(), http.MethodPost, s.url+"/mcp", strings.NewReader(ask.body))
		require.NoError(c.t, err)
		request.Header = http.Header{"Origin": {ask.origin}, "Content-Type": {"application/json"}, "Accept": {"application/json, text/event-stream"}}
		response, err := http.DefaultClient.Do(request)
		require.NoError(c.t, err)
		require.NoError(c.t, response.Body.Close())
		require.Equal(c.t, ask.status, response.StatusCode, "%s %.60s", ask.origin, ask.body)
	}

	// A buyer's text takes up to six bytes in JSON for each of its own.
	w, job := s.newWallet(), s.draft()
	job.Description = strings.Repeat("<", 4000)
	var last uint64
	for range 11 {
		last = s.createdJob(w.do(s.escrow.CreateJob(job)))
	}
	s.awaitStage(last, "open")
	require.Equal(c.t, "answer_too_large", c.refusal("list_jobs", `{"limit":11}`).Code)
	require.Len(c.t, mcpAsk[api.JobPage](c, "list_jobs", `{}`).Items, 10)
}

func mcpSharesTheLimit(c mcpClient, s *stack) {
	const hire = `{"agent":"health","idempotencyKey":%q}`
	t, health := c.t, api.SponsoredRequest{Agent: "health"}
	left := func(c mcpClient) int { return mcpAsk[api.Sponsorship](c, "get_sponsorship", `{}`).VisitorLeft }

	release := s.hang(s.node, "eth_sendRawTransaction")
	hired := make(chan *api.Job, 1)
	go func() {
		job, _ := s.sponsored(health, "Idempotency-Key", "first")
		hired <- job
	}()
	var pending string
	s.eventually("the hire to be queued", func() bool { return s.db.GetContext(t.Context(), &pending, `SELECT id FROM sponsored_hires`) == nil })
	require.Equal(t, pending, mcpAsk[api.Pending](c, "get_sponsored_hire", `{"hire":%q}`, pending).Hire)
	release()
	first := (<-hired).ID
	require.Equal(t, first, mcpAsk[api.Job](c, "get_sponsored_hire", `{"hire":%q}`, pending).ID)
	require.Equal(t, first, mcpAsk[api.Job](c, "start_sponsored_hire", hire, "first").ID, "the API's key is the tool's")
	require.Equal(t, "idempotency_conflict", c.refusal("start_sponsored_hire", `{"agent":"health","target":"x","idempotencyKey":"first"}`).Code)
	require.Equal(t, 1, left(c))

	c.call(false, "start_sponsored_hire", hire, "second")
	_, problem := s.sponsored(health)
	require.Equal(t, "visitor_limit", problem.Code)
	limited := mcpConnect(t, s, "192.0.2.2").refusal("start_sponsored_hire", hire, "third")
	require.Equal(t, *problem, limited.Problem, "nobody is trusted to forward")
	require.Positive(t, limited.RetryAfterSeconds)

	// The client carries on with a server that never saw it connect.
	s.stop()
	s.cfg.TrustedProxies = []config.Network{{Prefix: netip.MustParsePrefix("127.0.0.0/8")}}
	s.start()
	c.call(false, "start_sponsored_hire", hire, "third")
	require.Equal(t, 1, left(c))
	require.Equal(t, 2, left(mcpConnect(t, s, "192.0.2.2")))
	direct, err := s.api.GetSponsorshipWithResponse(t.Context(), headers("X-Forwarded-For", "192.0.2.1"))
	require.NoError(t, err)
	require.Equal(t, 1, direct.JSON200.VisitorLeft)
}
