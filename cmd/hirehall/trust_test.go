//go:build interop

package main

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/demo"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/demo/cast"
	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/marketplace/api"
)

const (
	// castRegistry holds the cast and a few others.
	castRegistry = 60
	castRoutes   = "/registry/31356"
)

// castHosts stands before the cast's hosts, to count their requests and make some fail.
type castHosts struct {
	http.Handler
	mu     sync.Mutex
	asked  map[string]int
	faults map[string]int // statuses by host and path, or by host; 0 hangs up
}

func (h *castHosts) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h.mu.Lock()
	h.asked[r.Host]++
	status, fails := h.faults[r.Host+r.URL.Path]
	if !fails {
		status, fails = h.faults[r.Host]
	}
	h.mu.Unlock()
	switch {
	case !fails:
		h.Handler.ServeHTTP(w, r)
	case status == 0:
		panic(http.ErrAbortHandler)
	default:
		w.Header().Set("Retry-After", "86400") // so that no pause ends within a test
		w.WriteHeader(status)
	}
}

func (h *castHosts) fail(place string, status int) (mend func()) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.faults[place] = status
	return func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		delete(h.faults, place)
	}
}

func (h *castHosts) counts() map[string]int {
	h.mu.Lock()
	defer h.mu.Unlock()
	return maps.Clone(h.asked)
}

// A castStack is a stack that has observed and judged the cast.
type castStack struct {
	*stack
	test    *testing.T // the subtest
	hosts   *castHosts
	schemas openapi3.Schemas
}

func newCastStack(t *testing.T) castStack {
	t.Helper()
	s := castStack{stack: prepareStack(t, devnet.Options{BlockTime: testBlockTime, Agents: castRegistry, Cast: cast.Agents()})}
	s.interruptPayments()
	s.hosts = &castHosts{Handler: cast.Hosts(s.devnet), asked: map[string]int{}, faults: map[string]int{}}
	stop, err := demo.Stage(t.Context(), s.devnet, &s.cfg, s.hosts)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, stop()) })
	s.cfg.Registries[0].RPCURLs = []string{s.market.URL()}
	s.cfg.Trust.HostPace.Duration, s.cfg.Trust.StudyInterval.Duration = time.Millisecond, 0
	s.cfg.Catalogs = cast.Catalogues()[:1] // only B402's bears on a verdict
	s.start()

	hosted := s.cfg
	hosted.PublicURL, hosted.Listings = s.url, nil
	require.NoError(t, demo.Provision(t.Context(), s.devnet, &hosted))
	s.seal(2) // to finality
	s.runDuty("census")
	s.runDuty("catalog")
	s.observe()

	_, _, served := s.ask("GET /openapi.json", nil)
	description, err := openapi3.NewLoader().LoadFromData(served)
	require.NoError(t, err)
	s.schemas = description.Components.Schemas
	return s
}

// interruptPayments cuts runs off ever later, until one ends. Any payment that was lost or repeated would show in the volumes.
func (s castStack) interruptPayments() {
	for life := time.Millisecond; ; life += life / 2 {
		ctx, cancel := context.WithTimeout(s.t.Context(), life)
		err := cast.Enact(ctx, s.devnet)
		cancel()
		if err == nil {
			return
		}
		require.Less(s.t, life, patience, err)
		require.NoError(s.t, s.devnet.Market.Seal())
	}
}

// within returns the same stack, reporting to a subtest.
func (s castStack) within(t *testing.T) castStack {
	t.Helper()
	whole, front := *s.stack, *s.site
	front.t, whole.site, s.stack, s.test = t, &front, &whole, t
	return s
}

// observe fetches every file, probes every endpoint, reads every wallet and judges every agent.
func (s castStack) observe() {
	s.t.Helper()
	s.runDuty("resolve")
	s.runDuty("probe")
}

// castFetch is fetch, with the answer held to the schema that has its type's name.
func castFetch[T any](s castStack, format string, args ...any) (value T) {
	s.t.Helper()
	path := fmt.Sprintf(format, args...)
	status, _, answer := s.ask("GET /api/v1"+path, nil)
	require.Equal(s.t, http.StatusOK, status, "%s: %s", path, answer)
	schema := s.schemas[strings.TrimPrefix(fmt.Sprintf("%T", value), "api.")]
	require.NoError(s.t, schema.Value.VisitJSON(decode[any](s.t, answer)), path)
	return decode[T](s.t, answer)
}

func (s castStack) agent(id uint64) api.AgentDetail {
	s.t.Helper()
	return castFetch[api.AgentDetail](s, castRoutes+"/agents/%d", id)
}

func (s castStack) everyAgent() (agents []api.AgentDetail) {
	s.t.Helper()
	for id := range uint64(castRegistry) {
		agents = append(agents, s.agent(id))
	}
	return agents
}

func TestTheCastIsObservedAndJudged(t *testing.T) {
	t.Parallel()
	s := newCastStack(t)
	// Those that only read come first. Each of the later ones harms an agent of its own.
	for _, step := range []struct {
		promise string
		check   func(castStack)
	}{
		{"each member has its level, tier and reasons", castStack.checkStandings},
		{"only others' repeated payments and paid reviews count", castStack.checkReputations},
		{"a BAP-578 token shows only on the agent that its registrar names", castStack.checkTokens},
		{"our own agents are judged by the same rules", castStack.checkFirstParty},
		{"the funnel adds up", castStack.checkFunnel},
		{"filters combine", castStack.checkFilters},
		{"vanity volume ranks only when asked for", castStack.checkRankings},
		{"coverage parts the served from the declared", castStack.checkCoverage},
		{"probes are listed and cited", castStack.checkProbes},
		{"media is served through us, and inert", castStack.checkMedia},
		{"a study is published, and can be drawn again", castStack.checkStudy},
		{"inspect reads as the server does", castStack.checkInspect},
		{"exports hold the rows, and a snapshot keeps them", castStack.checkExports},
		{"a recheck probes again, but not twice in a row", castStack.checkRecheck},
		{"a file that cannot be fetched leaves its verdict", castStack.checkLostFile},
		{"a 429 leaves the verdict", castStack.checkRateLimit},
		{"a failing node leaves every standing", castStack.checkFailingNode},
		{"an endpoint that dies loses its tier, until it is back", castStack.checkDeath},
		{"an opt-out stops every request to its host", castStack.checkOptOut},
		{"every request went to this machine", castStack.checkLoopback},
	} {
		t.Run(step.promise, func(t *testing.T) { step.check(s.within(t)) })
	}
}

func TestDevFillsTheFunnelByItselfAndKeepsItThroughAKill(t *testing.T) {
	t.Parallel()
	args := []string{"dev", "--listen", "127.0.0.1:0", "--data", t.TempDir(), "--block-time", "200ms", "--agents", fmt.Sprint(castRegistry)}
	dev := launch(t, args...)
	s, _ := visit(t, dev.url)
	full := func() bool {
		response, err := s.api.GetFunnelWithResponse(t.Context(), 31356, nil)
		require.NoError(t, err)
		f := response.JSON200
		return f != nil && slices.Equal(castFunnel, castReached(*f)) && *f.Volume == castVolume
	}
	s.eventually("a full funnel", full)
	hosts := fetch[api.Method](s, "/method").Crawler.TestDomain

	dev.kill(t)
	s, _ = visit(t, launch(t, args...).url)
	require.Equal(t, hosts, fetch[api.Method](s, "/method").Crawler.TestDomain)
	advanced, err := s.api.DevAdvanceWithResponse(t.Context(), api.DevAdvanceJSONRequestBody{Seconds: 366 * 24 * 60 * 60})
	require.NoError(t, err)
	require.Equal(t, http.StatusOK, advanced.StatusCode())
	for _, duty := range []string{"census", "resolve", "probe"} {
		s.runDuty(duty)
	}
	require.True(t, full(), "no payment is sent again, and none is forgotten")
	ours := fetch[api.AgentDetail](s, "/registry/31397/agents/0")
	require.True(t, strings.HasPrefix(*ours.URI, s.url+"/"), *ours.URI)
	require.Equal(t, api.TierVerifiedLive, *ours.Tier)
}
