//go:build conformance

package probe_test

import (
	"encoding/json"
	"net/http"
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/internal/testenv"
	"github.com/hirehall/hirehall/marketplace/internal/capability"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
)

func TestRealCardsAndPaywallsAreProbedAsLabelled(t *testing.T) {
	t.Parallel()
	load := func(name string, into any) {
		text, err := os.ReadFile(testenv.Conformance(t, "registrations", name))
		require.NoError(t, err)
		require.NoError(t, json.Unmarshal(text, into))
	}
	var expected struct {
		Cases map[string]struct {
			Kind                     string
			IsCard, Valid            bool
			Skills, ServedCategories []string
		}
	}
	load("expected.json", &expected)
	checked := map[string]int{}
	for name, want := range expected.Cases {
		if want.Kind != "a2a" && want.Kind != "x402" {
			continue
		}
		checked[want.Kind]++
		var sample struct {
			Response struct {
				Status  int
				Headers map[string]string
				Body    string
			}
		}
		load(name, &sample)
		got := probe.A2A(t.Context(), &witness{}, serve(t, withHeaders(sample.Response.Headers, says(sample.Response.Status, sample.Response.Body))))
		found := got.Finding.(probe.Endpoint)
		require.Equal(t, want.IsCard, got.Outcome == probe.OK, name)
		require.Equal(t, want.Valid, found.Paywall, name)
		require.Equal(t, want.Skills, found.Served, name)
		require.ElementsMatch(t, want.ServedCategories, capability.Categories(found.Served), name)
	}
	require.Equal(t, map[string]int{"a2a": 4, "x402": 6}, checked)
}

func withHeaders(headers map[string]string, next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		for name, value := range headers {
			w.Header().Set(name, value)
		}
		next(w, r)
	}
}
