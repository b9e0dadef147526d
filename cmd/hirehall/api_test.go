package main

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/internal/rpctest"
	"github.com/hirehall/hirehall/marketplace/api"
)

// ask makes a request written as "METHOD /path", with curl's default content type.
func (s *site) ask(route string, body io.Reader) (status int, contentType string, answer []byte) {
	s.t.Helper()
	method, path, _ := strings.Cut(route, " ")
	request, err := http.NewRequestWithContext(s.t.Context(), method, s.url+path, body)
	require.NoError(s.t, err)
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	response, err := http.DefaultClient.Do(request)
	require.NoError(s.t, err)
	defer response.Body.Close()
	answer, err = io.ReadAll(response.Body)
	require.NoError(s.t, err)
	return response.StatusCode, response.Header.Get("Content-Type"), answer
}

func TestBadInputNamesItsCauseAndChangesNothing(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	someone := s.cfg.Listings[0].Example
	mistyped := someone[:41] + map[bool]string{true: "1", false: "0"}[someone[41] == '0']
	quote := func(agent, buyer, target string) string {
		return fmt.Sprintf(`{"agent":%q,"buyer":%q,"target":%q}`, agent, buyer, target)
	}
	const quotes = "POST /api/v1/quotes"

	for _, c := range []struct {
		route, body string
		status      int
		code, cause string
	}{
		{quotes, `{"agent": "health",`, 400, "invalid_json", "at byte 19"},
		{quotes, ``, 400, "invalid_json", "not JSON"},
		{quotes, quote("health", someone, someone) + "{}", 400, "invalid_json", "after top-level value"},
		{quotes, `[]`, 400, "invalid_request", "must be an object"},
		{quotes, `{"agent":"health","target":"x"}`, 400, "invalid_request", `"buyer" is missing`},
		{quotes, `{"agent":"health","buyer":"x","target":7}`, 400, "invalid_request", `"target": value must be a string`},
		{quotes, `{"agent":"health","buyer":"x","target":"x","option":{}}`, 400, "invalid_request", `"option" is unsupported`},
		{"POST /api/v1/dev/fund", `{"address":"0x` + strings.Repeat("0", 40) + `"}`, 400, "invalid_address", "wallet"},
		{quotes, quote("health", "0x12", someone), 400, "invalid_address", "buyer"},
		{quotes, quote("health", mistyped, someone), 400, "invalid_address", "checksum"},
		{quotes, quote("health", "0x"+strings.Repeat("0", 40), someone), 400, "invalid_address", "zero address"},
		{quotes, quote("health", someone, "alice.bnb"), 400, "invalid_input", "alice.bnb"},
		{quotes, quote("health", someone, strings.Repeat("a", 5000)), 400, "invalid_input", "4096 bytes"},
		{quotes, quote("nobody", someone, someone), 404, "agent_not_found", `"nobody"`},
		{quotes, quote("health", someone, strings.Repeat("a", 1<<20)), 413, "body_too_large", "1 MiB"},
		{"GET /api/v1/listings/31397:99", "", 404, "agent_not_found", "31397:99"},
		{"GET /api/v1/listings/a%00%ff'", "", 404, "agent_not_found", "no agent"},
		{"GET /api/v1/listings?cursor=x", "", 400, "invalid_cursor", "cursor"},
		{"GET /api/v1/jobs/7", "", 404, "job_not_found", "no job 7"},
		{"GET /api/v1/jobs/0/manifest", "", 404, "job_not_found", "no job 0"},
		{"GET /api/v1/jobs/7/ws", "", 404, "job_not_found", "no job 7"},
		{"GET /api/v1/jobs/seven", "", 400, "invalid_request", `"seven"`},
		{"GET /api/v1/jobs/-1", "", 400, "invalid_request", `"id"`},
		{"GET /api/v1/jobs/18446744073709551615", "", 400, "invalid_request", `"id"`},
		{"GET /api/v1/jobs/7/actions", "", 400, "invalid_request", `"address"`},
		{"GET /api/v1/jobs/7/actions?address=me", "", 400, "invalid_address", `"me"`},
		{"GET /api/v1/jobs?limit=201", "", 400, "invalid_request", "at most 200"},
		{"GET /api/v1/jobs?status=done", "", 400, "invalid_request", "completed"},
		{"GET /api/v1/jobs?cursor=-3", "", 400, "invalid_cursor", "cursor"},
		{"GET /api/v1/jobs?provider=0xzz", "", 400, "invalid_address", "provider"},
		{"GET /api/v1/jobs?agent=nobody", "", 404, "agent_not_found", "nobody"},
		{"POST /api/v1/dev/fund", `{"address":"0x1"}`, 400, "invalid_address", "40 hex digits"},
		{"POST /api/v1/dev/advance", `{"seconds":-5}`, 400, "invalid_request", `"seconds"`},
		{"POST /api/v1/dev/vote", `{"jobId":7}`, 409, "vote_refused", "job 7"},
		{"POST /api/v1/dev/run/nap", "", 404, "duty_not_found", "keeper"},
		{"GET /api/v2/jobs", "", 404, "route_not_found", "/openapi.json"},
		{"DELETE /api/v1/jobs/7", "", 405, "method_not_allowed", "DELETE"},
	} {
		// Hiding the length makes the server find the limit by reading.
		status, contentType, answer := s.ask(c.route, io.MultiReader(strings.NewReader(c.body)))
		problem := decode[api.Problem](t, answer)
		require.Equal(t, []any{c.status, c.status, c.code, "application/problem+json"}, []any{status, problem.Status, problem.Code, contentType}, "%s: %s", c.route, answer)
		require.Contains(t, problem.Detail, c.cause, c.route)
		require.Less(t, len(answer), 600, c.route)
	}
	require.Empty(t, s.jobs(api.ListJobsParams{}).Items)
	require.Zero(t, s.pooled("faucet"))

	status, _, answer := s.ask(quotes, strings.NewReader("\ufeff"+quote(" Health ", strings.ToLower(someone), " "+someone+"\r\n")+"\r\n"))
	require.Equal(t, http.StatusOK, status, "a body as an editor saves it is fine: %s", answer)
}

func TestAnswersFitTheAPIsDescription(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	buyer := s.newWallet()
	s.awaitStage(buyer.hire(), "submitted")
	buyer.open()
	_, _, served := s.ask("GET /openapi.json", nil)
	description, err := openapi3.NewLoader().LoadFromData(served)
	require.NoError(t, err)
	require.NoError(t, description.Validate(t.Context()))

	quote := fmt.Sprintf(`{"agent":"health","buyer":%q,"target":%[1]q,"options":{"targetHealth":2}}`, buyer.Address())
	for route, schema := range map[string]string{
		"GET /health": "Health", "GET /ready": "Health", "GET /api/v1/network": "Network",
		"GET /api/v1/record": "Record", "GET /api/v1/stack": "Stack", "GET /api/v1/sponsored-hires": "Sponsorship",
		"GET /api/v1/starter-funds?address=" + buyer.Address().Hex(): "StarterOffer",
		"GET /api/v1/listings": "ListingPage", "GET /api/v1/listings/31397%3A0": "Listing", "POST /api/v1/quotes": "Quote",
		"GET /api/v1/jobs?buyer=&status=&cursor=": "JobPage", "GET /api/v1/jobs?status=expired": "JobPage", "GET /api/v1/jobs/1": "Job",
		"GET /api/v1/jobs/1/actions?address=" + buyer.Address().Hex(): "Actions",
		"GET /api/v1/jobs/2/actions?address=" + buyer.Address().Hex(): "Actions",
	} {
		status, _, answer := s.ask(route, strings.NewReader(quote))
		require.Equal(t, http.StatusOK, status, "%s: %s", route, answer)
		require.NoError(t, description.Components.Schemas[schema].Value.VisitJSON(decode[any](t, answer)), route)
	}
	status, _, answer := s.ask("HEAD /health", nil)
	require.Equal(t, []any{http.StatusOK, ""}, []any{status, string(answer)})
	status, _, answer = s.ask("GET /api/v1/jobs/1/ws", nil)
	require.Equal(t, http.StatusBadRequest, status)
	require.Equal(t, "websocket_required", decode[api.Problem](t, answer).Code)
}

func TestAQuoteOffersNothingToSignUntilTheBuyerCanPayForAll(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	request := api.QuoteRequest{Agent: "health", Buyer: addressOf(devnet.Key("newcomer")).Hex(), Target: s.cfg.Listings[0].Example}
	quote := s.quote(request)
	require.Empty(t, quote.Transactions)
	require.Len(t, quote.Steps, 5)
	var gas uint64
	for _, step := range quote.Steps {
		gas += step.Gas
	}
	require.Equal(t, api.Shortfall{Token: quote.Price, Gas: fmt.Sprint(gas * 1e9)}, quote.Shortfall)
	require.InDelta(t, s.latest().Time+900+3600, quote.ExpiredAt.Unix(), 60)

	funded, err := s.api.DevFundWithResponse(t.Context(), api.DevFundJSONRequestBody{Address: request.Buyer})
	require.NoError(t, err)
	require.Equal(t, http.StatusOK, funded.StatusCode())
	require.Equal(t, []string{"approve", "createJob"}, namesOf(s.quote(request).Transactions))
	s.post("newcomer", s.escrow.Approve(pocket))
	s.eventually("approve to be dropped", func() bool { return len(s.quote(request).Transactions) == 1 })

	s.owner().call(s.escrow.Router, routerABI.PackSetPolicyWhitelist(s.escrow.Policy, false))
	refused, err := s.api.CreateQuoteWithResponse(t.Context(), request)
	require.NoError(t, err)
	require.Contains(t, refused.ApplicationProblemJSONDefault.Detail, "no longer whitelists")
}

func TestAnUnreachableChainIsA503ThatLeaksNoURL(t *testing.T) {
	t.Parallel()
	s := prepareStack(t, devnet.Options{BlockTime: testBlockTime})
	s.cfg.Escrow.RPCURLs[0] += "/secret-api-key"
	s.start()
	id := s.newWallet().open()
	s.awaitStage(id, "open")
	s.node.Intercept(func(rpctest.Call) *rpctest.Answer { return &rpctest.Answer{Status: 502, Body: "<html>"} })

	for _, route := range []string{"GET /api/v1/listings", "GET /api/v1/jobs/99"} {
		status, _, answer := s.ask(route, nil)
		require.Equal(t, http.StatusServiceUnavailable, status)
		require.Equal(t, "chain_unavailable", decode[api.Problem](t, answer).Code)
		require.NotContains(t, string(answer), "secret")
	}
	require.Equal(t, api.StatusOpen, s.job(id).Status, "what the ledger knows is still served")
	_, _, network := s.ask("GET /api/v1/network", nil)
	require.NotContains(t, string(network), "secret")
}

func TestTheServerRefusesToStartOnAWrongNetworkOrDatabase(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	s.stop()
	good, retired := s.cfg, s.otherPolicy(900)
	s.owner().call(s.escrow.Router, routerABI.PackSetPolicyWhitelist(retired, false))

	for cause, spoil := range map[string]func(*config.Config){
		"serves chain 31356, not 31397":    func(c *config.Config) { c.Escrow.RPCURLs = c.Market.RPCURLs },
		"market.rpc_urls":                  func(c *config.Config) { c.Market.RPCURLs = c.Escrow.RPCURLs },
		"is not a commerce contract":       func(c *config.Config) { c.Escrow.Commerce = config.Address{1} },
		"is not a router":                  func(c *config.Config) { c.Escrow.Router = c.Escrow.Token },
		"PolicyNotWhitelisted":             func(c *config.Config) { c.Escrow.Policy = config.Address(retired) },
		"the encryption key does not open": func(c *config.Config) { c.EncryptionKey[0]++ },
		`no agent called "helth"`: func(c *config.Config) {
			c.Listings = []config.Listing{c.Listings[0]}
			c.Listings[0].Slug = "helth"
		},
	} {
		s.cfg = good
		spoil(&s.cfg)
		require.ErrorContains(t, s.tryStart(), cause)
	}

	other := prepareStack(t, devnet.Options{BlockTime: testBlockTime, Window: 1000 * 1e9})
	other.cfg.DatabaseURL = good.DatabaseURL
	require.ErrorContains(t, other.tryStart(), "use an empty database")
}
