package a2a

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/labstack/echo/v4"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/grid"
	"github.com/hirehall/hirehall/agents/health"
	"github.com/hirehall/hirehall/agents/rebalance"
	"github.com/hirehall/hirehall/agents/yield"
	"github.com/hirehall/hirehall/internal/fetch"
	"github.com/hirehall/hirehall/marketplace/internal/capability"
	"github.com/hirehall/hirehall/marketplace/internal/listings"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
)

func agentOf(own agents.FirstParty) agent {
	return agent{listings.Listing{Offer: agents.Offer{ChainID: 97, AgentID: 2012, Slug: own.Entry().Slug, Agent: own}}, "https://hall.test"}
}

func TestOurProberFindsWhatEachAgentDeclaresAndItsOneCategory(t *testing.T) {
	t.Parallel()
	client := fetch.New(fetch.Options{Loopback: true, NoPublic: true})
	for _, want := range []struct {
		agent             agents.FirstParty
		product, category string
	}{
		{health.New(nil, health.Config{}), "health_factor_report", "health"},
		{rebalance.New(nil, rebalance.Config{}), "rebalance_and_add_liquidity_plan", "rebalancing"},
		{grid.New(nil, grid.Config{}), "grid_parameters", "grid"},
		{yield.New(nil, yield.Config{}), "yield_route", "yield"},
	} {
		for _, sponsored := range []bool{false, true} {
			a := agentOf(want.agent)
			site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
				_ = json.NewEncoder(w).Encode(a.card("1", sponsored))
			}))
			t.Cleanup(site.Close)
			found := probe.A2A(t.Context(), client, site.URL).Finding.(probe.Endpoint)

			declared := a.registration(nil).Services[0].Skills
			require.Len(t, declared, 4)
			require.Subset(t, found.Served, declared)
			require.Equal(t, sponsored, slices.Contains(found.Served, "try_"+want.product))
			require.Equal(t, []string{want.category}, capability.Categories(found.Served))
			require.Equal(t, []string{"https://hall.test/agents/" + a.Slug + "/2012"}, found.CardURLs)
		}
	}
}

func TestWhatAsksForNoSkillNeverReachesTheAPI(t *testing.T) {
	t.Parallel()
	s := &server{api: http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { t.Errorf("the API was asked for %s", r.URL) })}
	call := func(body string) (answer struct {
		Result message
		Error  rpcError
	},
	) {
		recorded := httptest.NewRecorder()
		c := echo.New().NewContext(httptest.NewRequestWithContext(t.Context(), http.MethodPost, "/", strings.NewReader(body)), recorded)
		require.NoError(t, s.serveCall(c, agentOf(grid.New(nil, grid.Config{}))))
		require.NoError(t, json.Unmarshal(recorded.Body.Bytes(), &answer))
		return answer
	}
	send := func(part string) string {
		return `{"jsonrpc":"2.0","id":1,"method":"message/send","params":{"message":{"messageId":"m","contextId":"c","parts":[` + part + `]}}}`
	}
	trial := send(`{"data":{"skill":"try_grid_parameters"}}`)
	for body, code := range map[string]int{
		"{":                                      parseError,
		"[" + trial + "]":                        invalidRequest,
		strings.Replace(trial, `"id":1,`, "", 1): invalidRequest,
		strings.Replace(trial, "message/send", "message/stream", 1):            unsupported,
		strings.Replace(trial, "message/send", "GetTask", 1):                   taskNotFound,
		strings.Replace(trial, "message/send", "hire", 1):                      methodNotFound,
		strings.Replace(trial, `"m"`, `""`, 1):                                 invalidParams,
		send(""):                                                               invalidParams,
		send(`{"data":{"target":"BNB/USDT"}}`):                                 invalidParams,
		send(`{"data":{"skill":"try_yield_route"}}`):                           invalidParams,
		send(`{"data":{"skill":"try_grid_parameters","agent":"yield"}}`):       invalidParams,
		send(`{"text":"{\"skill\":\"get_grid_parameters\"}"}`):                 invalidParams,
		send(`{"data":{"skill":"get_grid_parameters","job":1,"hire":"A"}}`):    invalidParams,
		send(`{"data":{"skill":"fund_grid_parameters","job":"","buyer":"0"}}`): invalidParams,
	} {
		require.Equal(t, code, call(body).Error.Code, body)
	}

	reply := call("\uFEFF" + send(`{"kind":"text","text":"please try_grid_parameters"}`)).Result
	require.Equal(t, []string{"message", "agent", "c", "text"}, []string{reply.Kind, reply.Role, reply.ContextID, reply.Parts[0].Kind})
	require.Contains(t, reply.Parts[0].Text, "describe_grid_parameters")
}
