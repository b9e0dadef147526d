//go:build conformance

package x402_test

import (
	"encoding/json"
	"net/http"
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/internal/testenv"
	"github.com/hirehall/hirehall/marketplace/internal/x402"
)

type sample struct {
	URL      string
	Response struct {
		Status  int
		Headers map[string]string
		Body    string
	}
}

func load(t *testing.T, name string, into any) {
	t.Helper()
	text, err := os.ReadFile(testenv.Conformance(t, "registrations", name))
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(text, into))
}

func TestRealChallengesAreReadAsLabelled(t *testing.T) {
	t.Parallel()
	var expected struct {
		Cases map[string]struct {
			Kind, Network, Asset, PayTo, Amount, Method string
			Valid                                       bool
			Version                                     int
			QualityChecks                               x402.Quality
			Quality                                     float64
		}
	}
	load(t, "expected.json", &expected)
	checked := 0
	for name, want := range expected.Cases {
		if want.Kind != "x402" {
			continue
		}
		checked++
		var s sample
		load(t, name, &s)
		header := http.Header{}
		for key, value := range s.Response.Headers {
			header.Set(key, value)
		}
		got := x402.Parse(s.URL, s.Response.Status, header, []byte(s.Response.Body))
		require.Equal(t, want.Valid, got.Valid, name)
		require.Equal(t, want.Version, got.Version, name)
		require.Equal(t, want.QualityChecks, got.Quality, name)
		require.InDelta(t, want.Quality, got.Quality.Share(), 0, name)
		if !want.Valid {
			continue
		}
		first, method := got.Options[0], ""
		if got.Input != nil {
			method = got.Input.Method
		}
		require.Equal(t, []string{want.Network, want.Asset, want.PayTo, want.Amount, want.Method}, []string{first.Network, first.Asset, first.PayTo, first.Amount, method}, name)
	}
	require.Equal(t, 6, checked)
}

func TestARealCataloguesEntriesAndInputsAreRead(t *testing.T) {
	t.Parallel()
	var s sample
	load(t, "50-catalog-page.json", &s)
	var page struct{ Items []json.RawMessage }
	require.NoError(t, json.Unmarshal([]byte(s.Response.Body), &page))
	var methods []string
	for _, item := range page.Items {
		methods = append(methods, x402.ParseInput(item).Method)
		var listed struct{ Accepts []json.RawMessage }
		require.NoError(t, json.Unmarshal(item, &listed))
		require.NotEmpty(t, listed.Accepts)
		for _, entry := range listed.Accepts {
			_, ok := x402.ParseOption(entry)
			require.True(t, ok)
		}
	}
	require.ElementsMatch(t, []string{"GET", "GET", "GET", "POST"}, methods)
}
