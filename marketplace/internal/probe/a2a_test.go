package probe_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/marketplace/internal/capability"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
)

const (
	card = `{"protocolVersion":"0.3.0","name":"A","url":"https://a.test/7","skills":[{"id":"getPrice","name":"Price"},{"name":"Check health"}]}`

	endpoint = "/agents/7"
	newPath  = "/.well-known/agent-card.json"
	oldPath  = "/.well-known/agent.json"
)

// paths is a site that has nothing else.
type paths map[string]http.HandlerFunc

func (p paths) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if handler := p[r.URL.Path]; handler != nil {
		handler(w, r)
	} else {
		http.NotFound(w, r)
	}
}

func TestTheCardIsSoughtAtTheEndpointAndThenTheWellKnownPaths(t *testing.T) {
	t.Parallel()
	served := says(200, card)
	for name, c := range map[string]struct {
		site     paths
		at       string
		requests int
	}{
		"the endpoint":   {paths{endpoint: served, newPath: served}, endpoint + "?v=1", 1},
		"a redirect":     {paths{endpoint: http.RedirectHandler("/fleet", http.StatusFound).ServeHTTP, "/fleet": served}, "/fleet", 1},
		"the new path":   {paths{endpoint: says(405, ""), newPath: served, oldPath: served}, newPath, 2},
		"the old path":   {paths{endpoint: says(200, `{"name":"A"}`), newPath: says(200, "<html>"), oldPath: served}, oldPath, 3},
		"outside a gate": {paths{endpoint: says(401, ""), newPath: served}, newPath, 2},
	} {
		t.Run(name, func(t *testing.T) {
			site, client := serve(t, c.site), &witness{}
			requireResult(t, probe.A2A(t.Context(), client, site+endpoint+"?v=1"), probe.OK, 200, probe.Endpoint{
				Reached: true, Version: "0.3.0", Served: []string{"get_price", "check_health"}, FetchedURL: site + c.at, CardURLs: []string{"https://a.test/7"},
			})
			require.Len(t, client.asked, c.requests)
		})
	}
}

func TestWithoutACardTheOutcomeIsTheEndpointsUnlessADoorWasShut(t *testing.T) {
	t.Parallel()
	page, reached := says(200, "<html>"), probe.Endpoint{Reached: true}
	for name, c := range map[string]struct {
		site    paths
		outcome probe.Outcome
		status  int
		found   probe.Endpoint
	}{
		"nothing":                {paths{newPath: page}, probe.HTTP4xx, 404, probe.Endpoint{}},
		"a card with an error":   {paths{endpoint: says(500, card)}, probe.HTTP5xx, 500, probe.Endpoint{}},
		"a page":                 {paths{endpoint: page}, probe.NotJSON, 200, reached},
		"other JSON":             {paths{endpoint: says(200, `{"name":"A"}`)}, probe.WrongProtocol, 200, reached},
		"a paywall":              {paths{endpoint: says(402, challenge)}, probe.HTTP4xx, 402, probe.Endpoint{Reached: true, Paywall: true}},
		"a gated endpoint":       {paths{endpoint: says(401, "")}, probe.HTTP4xx, 401, probe.Endpoint{}},
		"a gated new path":       {paths{endpoint: page, newPath: says(403, "")}, probe.HTTP4xx, 403, reached},
		"a limit at the old one": {paths{oldPath: says(429, "")}, probe.HTTP4xx, 429, probe.Endpoint{}},
	} {
		t.Run(name, func(t *testing.T) {
			requireResult(t, probe.A2A(t.Context(), &witness{}, serve(t, c.site)+endpoint), c.outcome, c.status, c.found)
		})
	}
	requireResult(t, probe.A2A(t.Context(), failing("GET "+newPath, 1, errBlocked), serve(t, page)+endpoint), probe.Blocked, 0, reached)
}

func TestAnEndpointThatIsAWellKnownPathIsAskedOnce(t *testing.T) {
	t.Parallel()
	client := &witness{}
	probe.A2A(t.Context(), client, serve(t, paths{})+oldPath)
	require.Equal(t, []string{"GET " + oldPath, "GET " + newPath}, client.asked)
}

func TestCardsOfEveryShapeAreRead(t *testing.T) {
	t.Parallel()
	for body, want := range map[string]probe.Endpoint{
		`{"protocolVersion":"0.2.1"}`:                       {Version: "0.2.1"},
		`{"protocolVersion":"trust me"}`:                    {},
		`{"additionalInterfaces":[{"url":"/x"}]}`:           {},
		"\uFEFF {\"url\": \" https://a.test/7 \"\r\n}\r\n":  {CardURLs: []string{"https://a.test/7"}},
		`{"url":"https://a.test/7\u0000"}`:                  {},
		`{"url":"/` + strings.Repeat("7", 3000) + `"}`:      {},
		`{"url":7,"skills":{"id":"a"}}`:                     {},
		`{"skills":["a-b",{"id":5,"name":"C"},null,"a b"]}`: {Served: []string{"a_b", "c"}},
		`{"supportedInterfaces":[3,{"url":"/a","protocolVersion":"1.0"},{"url":"/a","protocolVersion":"0.3"},{"url":"/b"}]}`: {
			Version: "1.0", CardURLs: []string{"/a", "/b"},
		},
	} {
		got, outcome := probe.ParseCard([]byte(body))
		require.Equal(t, probe.OK, outcome, body)
		require.Equal(t, want, got, body)
	}
	for _, body := range []string{`{"name":"A"}`, `{"skills":[]}`, `{"url":"","protocolVersion":null}`, `[` + card + `]`, `"url"`, `null`} {
		_, outcome := probe.ParseCard([]byte(body))
		require.Equal(t, probe.WrongProtocol, outcome, body)
	}
}

func TestSkillsPastTheLimitMakeTheListUnknown(t *testing.T) {
	t.Parallel()
	for _, count := range []int{capability.MaxNames, capability.MaxNames + 1} {
		skills := make([]string, count)
		for i := range skills {
			skills[i] = fmt.Sprintf(`{"id":"s%d"}`, i)
		}
		got, _ := probe.ParseCard([]byte(`{"skills":[` + strings.Join(skills, ",") + `]}`))
		require.Len(t, got.Served, capability.MaxNames)
		require.Equal(t, count > capability.MaxNames, got.ServedUnknown)
	}
}

func FuzzCard(f *testing.F) {
	for _, seed := range []string{card, `{"supportedInterfaces":[{"url":"/\u0000","protocolVersion":"1.0"}],"skills":["\ud800\u0000",{}]}`, "\uFEFF[]"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, body []byte) {
		got, outcome := probe.ParseCard(body)
		if outcome != probe.OK {
			require.Zero(t, got)
			return
		}
		require.LessOrEqual(t, len(got.Served), capability.MaxNames)
		for _, text := range append(append(got.Served, got.CardURLs...), got.Version) {
			require.Equal(t, strings.ToValidUTF8(text, ""), text)
			require.NotContains(t, text, "\x00")
			require.LessOrEqual(t, len(text), 2048)
		}
		saved, _ := probe.ParseCard([]byte("\uFEFF \r\n" + strings.TrimPrefix(string(body), "\uFEFF") + "\r\n"))
		require.Equal(t, got, saved)
	})
}
