//go:build interop

package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/agents/manifest"
	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/internal/testenv"
	"github.com/hirehall/hirehall/marketplace"
	"github.com/hirehall/hirehall/marketplace/api"
)

type a2aProgress struct {
	Hire   string
	Job    *api.Job
	Result *struct{ Content string }
}

func (s *site) a2aHTTP(method, url, body string) (int, []byte) {
	s.t.Helper()
	request, err := http.NewRequestWithContext(s.t.Context(), method, url, strings.NewReader(body))
	require.NoError(s.t, err)
	response, err := http.DefaultClient.Do(request)
	require.NoError(s.t, err)
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	require.NoError(s.t, err)
	return response.StatusCode, answer
}

func (s *stack) a2aEndpoint(slug string) string {
	for _, l := range s.cfg.Listings {
		if l.Slug == slug {
			return fmt.Sprintf("%s/agents/%s/%d", s.url, slug, l.Agent.AgentID)
		}
	}
	return ""
}

// a2aSend returns the data of the reply, or else the error's reason or message.
func (s *stack) a2aSend(slug, messageID, format string, args ...any) (data []byte, refusal string) {
	s.t.Helper()
	status, body := s.a2aHTTP(http.MethodPost, s.a2aEndpoint(slug), fmt.Sprintf(
		`{"jsonrpc":"2.0","id":1,"method":"message/send","params":{"message":{"messageId":%q,"parts":[{"kind":"data","data":%s}]}}}`, messageID, fmt.Sprintf(format, args...)))
	require.Equal(s.t, http.StatusOK, status, string(body))
	answer := decode[struct {
		Result struct {
			Parts []struct{ Data json.RawMessage }
		}
		Error *struct {
			Message string
			Data    []struct{ Reason string }
		}
	}](s.t, body)
	switch {
	case answer.Error == nil:
		return answer.Result.Parts[0].Data, ""
	case len(answer.Error.Data) > 0:
		return nil, answer.Error.Data[0].Reason
	}
	return nil, answer.Error.Message
}

func a2aAsk[T any](s *stack, slug, messageID, format string, args ...any) T {
	s.t.Helper()
	data, refusal := s.a2aSend(slug, messageID, format, args...)
	require.Empty(s.t, refusal)
	return decode[T](s.t, data)
}

func TestTheRealA2AClientUsesEverySkillOfEveryAgent(t *testing.T) {
	t.Parallel()
	s := prepareStack(t, devnet.Options{BlockTime: testBlockTime})
	s.cfg.Sponsor.VisitorLimit = len(s.cfg.Listings)
	s.start()
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	buyer := s.newWallet().Address().Hex()
	for i, l := range s.cfg.Listings {
		version := []string{"1.0", "0.3"}[i%2]
		node := exec.CommandContext(ctx, "node", testenv.Interop(t, "a2a-buyer.js"), marketplace.RegistrationURL(s.url, l.Slug), version, buyer)
		node.Stderr = t.Output()
		output, err := node.Output()
		require.NoError(t, err, l.Slug)
		got := decode[struct {
			Version, Refusal string
			Declared         []string
			Answers          map[string]json.RawMessage
		}](t, output)
		require.Equal(t, version, got.Version)
		require.Len(t, got.Declared, 5)
		require.ElementsMatch(t, got.Declared, slices.Collect(maps.Keys(got.Answers)))
		_, problem := s.a2aHTTP(http.MethodPost, s.url+"/api/v1/quotes", fmt.Sprintf(`{"agent":%q,"buyer":"%s","target":""}`, l.Slug, buyer))
		require.NotEmpty(t, got.Refusal)
		require.Equal(t, decode[api.Problem](t, problem).Detail, got.Refusal)

		_, product, _ := strings.Cut(got.Declared[0], "_")
		require.Equal(t, l.Slug, *decode[api.Listing](t, got.Answers["describe_"+product]).Slug)
		require.NotEmpty(t, decode[api.Quote](t, got.Answers["quote_"+product]).Transactions)
		done := decode[a2aProgress](t, got.Answers["get_"+product])
		require.True(t, done.Job.Sponsored)
		require.Equal(t, l.Provider.Common(), s.onChain(done.Job.ID).Provider)
		delivered, err := manifest.Parse(s.manifest(done.Job.ID))
		require.NoError(t, err)
		require.Equal(t, delivered.Content, done.Result.Content)
	}
}

func TestOurAgentsAnswerOverA2AOnTheAPIsTerms(t *testing.T) {
	t.Parallel()
	s := prepareStack(t, devnet.Options{BlockTime: testBlockTime})
	s.cfg.Sponsor.VisitorLimit, s.cfg.Sponsor.Agents = 1, []string{"health"}
	s.start()
	health := s.cfg.Listings[0].Agent

	_, file := s.a2aHTTP(http.MethodGet, marketplace.RegistrationURL(s.url+"/", "health"), "")
	require.JSONEq(t, fmt.Sprintf(`[{"agentId":%d,"agentRegistry":"eip155:%d:%s"}]`, health.AgentID, health.ChainID, s.a2aIdentity()),
		string(decode[struct{ Registrations json.RawMessage }](t, file).Registrations))
	for _, path := range []string{"/agents/nobody/registration.json", "/agents/" + s.listing().Ref + "/registration.json", "/agents/health/999/.well-known/agent-card.json"} {
		status, _ := s.a2aHTTP(http.MethodGet, s.url+path, "")
		require.Equal(t, http.StatusNotFound, status, path)
	}
	status, _ := s.a2aHTTP(http.MethodPost, s.a2aEndpoint("health"), strings.Repeat(" ", 65<<10))
	require.Equal(t, http.StatusRequestEntityTooLarge, status)

	// A buyer pays, and has no result before that.
	const get = `{"skill":"get_health_factor_report","job":%d}`
	w := s.newWallet()
	quote := a2aAsk[api.Quote](s, "health", "m", `{"skill":"quote_health_factor_report","buyer":"%s","target":%q}`, w.Address(), s.listing().Example.Target)
	id := s.createdJob(w.sign(quote.Transactions...))
	rest := a2aAsk[api.Actions](s, "health", "m", `{"skill":"fund_health_factor_report","job":%d,"buyer":"%s"}`, id, w.Address())
	require.Nil(t, a2aAsk[a2aProgress](s, "health", "m", get, id).Result)
	w.sign(rest.Transactions...)
	s.awaitStage(id, "submitted")
	require.Contains(t, a2aAsk[a2aProgress](s, "health", "m", get, id).Result.Content, `"elevated"`)
	_, refusal := s.a2aSend("grid", "m", `{"skill":"get_grid_parameters","job":%d}`, id)
	require.Contains(t, refusal, "is not agent")

	// A trial counts once, and against the API's own limit.
	const try = `{"skill":"try_health_factor_report"}`
	var trial a2aProgress
	s.eventually("the trial to be funded", func() bool { trial = a2aAsk[a2aProgress](s, "health", "first", try); return trial.Job != nil })
	require.Equal(t, trial.Job.ID, a2aAsk[a2aProgress](s, "health", "first", try).Job.ID)
	var hire string
	require.NoError(t, s.db.GetContext(t.Context(), &hire, `SELECT id FROM sponsored_hires`))
	require.Equal(t, trial.Job.ID, a2aAsk[a2aProgress](s, "health", "m", `{"skill":"get_health_factor_report","hire":%q}`, hire).Job.ID)
	_, refusal = s.a2aSend("health", "second", try)
	require.Equal(t, "VISITOR_LIMIT", refusal)
	_, problem := s.sponsored(api.SponsoredRequest{Agent: "health"})
	require.Equal(t, "visitor_limit", problem.Code)

	// An agent that is not sponsored does not say that it is.
	_, card := s.a2aHTTP(http.MethodGet, s.a2aEndpoint("grid")+"/.well-known/agent-card.json", "")
	require.Contains(t, string(card), "quote_grid_parameters")
	require.NotContains(t, string(card), "try_")
	_, refusal = s.a2aSend("grid", "m", `{"skill":"try_grid_parameters"}`)
	require.Equal(t, "NOT_SPONSORED", refusal)
}

// a2aIdentity is the identity registry of the escrow's chain.
func (s *stack) a2aIdentity() string {
	for _, r := range s.cfg.Registries {
		if r.ChainID == s.cfg.Escrow.ChainID {
			return r.Identity.Common().Hex()
		}
	}
	return ""
}
