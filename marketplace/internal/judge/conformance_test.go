//go:build conformance

package judge

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/internal/fetch"
	"github.com/hirehall/hirehall/internal/testenv"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
	"github.com/hirehall/hirehall/marketplace/internal/registration"
)

type sample struct {
	URI, URL string
	AgentID  uint64
	Response struct{ Body string }
}

type outcome struct {
	Subject bool
	Tier    api.Tier
}

type expectation struct {
	DeclaredCategories, ServedCategories *[]string
	Bap578                               api.Bap578
	VerdictWith                          *struct {
		Registration            string
		Capability              api.Capability
		Proofs                  []string
		Categories              []api.Category
		IfAttributed, Otherwise outcome
	}
}

func readData[T any](t *testing.T, name string) (value T) {
	t.Helper()
	text, err := os.ReadFile(testenv.Conformance(t, "registrations", name))
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(text, &value))
	return value
}

func expectations(t *testing.T) map[string]expectation {
	t.Helper()
	return readData[struct{ Cases map[string]expectation }](t, "expected.json").Cases
}

// registered is an agent with a sample's file, and no endpoint.
func registered(t *testing.T, name string) Evidence {
	t.Helper()
	s := readData[sample](t, name)
	body := []byte(s.Response.Body)
	if len(body) == 0 {
		body = registration.Locate([]byte(s.URI), registration.Gateways{}).Body
	}
	file, ok := registration.Parse(body)
	require.True(t, ok, name)
	e := evidence()
	e.ID, e.File.Reading = s.AgentID, new(file.For(registration.Agent{ID: s.AgentID}))
	return e
}

// probeCard serves a sample's card on loopback, at the path of its URL.
func probeCard(t *testing.T, name string) *Probe {
	t.Helper()
	s := readData[sample](t, name)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, s.Response.Body) }))
	defer server.Close()
	original, err := url.Parse(s.URL)
	require.NoError(t, err)
	result := probe.A2A(t.Context(), fetch.New(fetch.Options{Loopback: true, NoPublic: true}), server.URL+original.EscapedPath())
	require.Equal(t, probe.OK, result.Outcome, name)
	return &Probe{ID: 1, At: now, Outcome: result.Outcome, Status: result.Status, Found: result.Finding.(probe.Endpoint)}
}

func TestRealFilesAndCardsEarnTheirCategories(t *testing.T) {
	t.Parallel()
	var files, cards int
	for name, want := range expectations(t) {
		if want.DeclaredCategories != nil {
			files++
			require.Equal(t, *want.DeclaredCategories, append([]string{}, Judge(registered(t, name)).DeclaredCategories...), name)
		}
		if want.ServedCategories != nil {
			cards++
			s := Judge(evidence(service(probe.KindA2A, nil, probeCard(t, name))))
			require.Equal(t, *want.ServedCategories, append([]string{}, s.ServedCategories...), name)
		}
	}
	require.NotZero(t, files)
	require.NotZero(t, cards)
	t.Logf("%d files and %d cards", files, cards)
}

func TestARealCardsTierTurnsOnItsTokensAttribution(t *testing.T) {
	t.Parallel()
	const name = "40-card-bsc-bap578.json"
	all := expectations(t)
	want := all[name].VerdictWith
	e, card := registered(t, want.Registration), probeCard(t, name)
	e.Endpoints = []Endpoint{{Kind: probe.KindA2A, Latest: card, Conclusive: card}}

	for attributed, then := range map[Truth]outcome{True: want.IfAttributed, False: want.Otherwise, Unknown: want.Otherwise} {
		claims(all[want.Registration].Bap578.TokenID, new(true), attributed.Bool())(&e)
		v := report(e).Verdict
		require.Equal(t, then, outcome{TruthOf(v.Subject.Verified) == True, v.Tier})
		require.Equal(t, attributed.Bool(), v.Subject.Verified)
		require.Equal(t, want.Proofs, v.Proofs)
		require.Equal(t, want.Categories, v.Categories)
		want.Capability.Noun = "skills"
		require.Equal(t, want.Capability, *v.Capability)
	}
}
