package probe_test

import (
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/internal/fetch"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
	"github.com/hirehall/hirehall/marketplace/internal/x402"
)

func TestAnAnswerToAnUnpaidRequestIsNeverAskedForAgain(t *testing.T) {
	t.Parallel()
	ask := probe.Ask{Listed: x402.Option{Scheme: "exact", Network: "eip155:8453", Asset: "0xA", Amount: "2"}}
	for _, c := range []struct {
		status int
		body   string
		want   probe.Outcome
	}{
		{402, challenge, probe.OK},
		{402, `{}`, probe.WrongProtocol},
		{200, challenge, probe.WrongProtocol},
		{307, "", probe.HTTPOther},
		{401, "", probe.HTTP4xx},
		{429, "", probe.HTTP4xx},
		{503, "", probe.HTTP5xx},
	} {
		site := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Location", "/elsewhere")
			says(c.status, c.body)(w, r)
		}))
		want := probe.Quote{Method: "GET", Listed: "2"}
		if c.want == probe.OK {
			want.Valid, want.Quality.Carrier, want.First, want.Price = true, true, "0xB 0xA eip155:8453", "1"
		}
		client := &witness{}
		for _, got := range []probe.Result{probe.X402(t.Context(), client, site+"/p", ask), probe.ReadX402(site+"/p", ask, c.status, nil, []byte(c.body))} {
			require.Equal(t, []any{c.want, c.status, want}, []any{got.Outcome, got.Status, got.Finding})
		}
		require.Equal(t, []string{"GET /p"}, client.asked)
	}
}

func TestAnUnpaidRequestIsMadeOnceMoreOnlyAfterANetworkFailure(t *testing.T) {
	t.Parallel()
	site, errRefused := serve(t, says(http.StatusPaymentRequired, challenge)), &fetch.Error{Kind: fetch.Unreachable}
	for _, c := range []struct {
		err             error
		times, requests int
		want            probe.Outcome
	}{
		{errRefused, 1, 2, probe.OK},
		{errTimeout, 1, 2, probe.OK},
		{&fetch.Error{Kind: fetch.TLS}, 1, 2, probe.OK},
		{errRefused, 9, 2, probe.Unreachable},
		{errTimeout, 9, 2, probe.TimedOut},
		{errBlocked, 1, 1, probe.Blocked},
	} {
		client := failing("GET /p", c.times, c.err)
		require.Equal(t, c.want, probe.X402(t.Context(), client, site+"/p", probe.Ask{}).Outcome)
		require.Len(t, client.asked, c.requests, c.want)
	}

	client := &witness{}
	brokenOff := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Length", "1000")
		says(http.StatusPaymentRequired, "{")(w, r)
	}))
	require.Equal(t, probe.Unreachable, probe.X402(t.Context(), client, brokenOff, probe.Ask{}).Outcome)
	require.Len(t, client.asked, 1, "a head is an answer")
}

func TestADestructiveMethodIsNeverSent(t *testing.T) {
	t.Parallel()
	site, client := serve(t, says(http.StatusPaymentRequired, challenge)), &witness{}
	for _, method := range []string{"DELETE", "PUT", "PATCH", "PURGE", "delete", "GET /other"} {
		require.Equal(t, probe.Blocked, probe.X402(t.Context(), client, site, probe.Ask{Method: method}).Outcome, method)
	}
	require.Empty(t, client.asked)
}

func TestAnUnpaidRequestHasTheDeclaredInput(t *testing.T) {
	t.Parallel()
	heard := make(chan string, 1)
	site := serve(t, http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		contentType, _, _ := strings.Cut(r.Header.Get("Content-Type"), ";")
		city := r.PostFormValue("city")
		body, _ := io.ReadAll(r.Body)
		heard <- strings.Join(strings.Fields(r.Method+" "+r.RequestURI+" "+contentType+" "+city+string(body)), " ")
	}))
	for _, c := range []struct {
		method string
		input  *x402.Input
		want   string
	}{
		{"", nil, "GET /p?a=1"},
		{"HEAD", nil, "HEAD /p?a=1"},
		{"GET", &x402.Input{Query: `{"a":2,"b":["x&y",3],"c":null}`, Body: `{"d":1}`}, "GET /p?a=1&b=x%26y&b=3"},
		{"GET", &x402.Input{Query: `{"b":"` + strings.Repeat("x", fetch.MaxURLBytes) + `"}`}, "GET /p?a=1"},
		{"POST", nil, "POST /p?a=1 application/json {}"},
		{"POST", &x402.Input{Body: `{"city":"Oslo"}`}, `POST /p?a=1 application/json {"city":"Oslo"}`},
		{"POST", &x402.Input{BodyType: "text", Body: `"Oslo"`}, "POST /p?a=1 text/plain Oslo"},
		{"POST", &x402.Input{BodyType: "form-data", Body: `{"city":"Oslo"}`}, "POST /p?a=1 multipart/form-data Oslo"},
		{"POST", &x402.Input{Described: true, Query: `{"b":"a city"}`, Body: `{"city":{"type":"string"}}`}, "POST /p?a=1 application/json {}"},
	} {
		require.Equal(t, http.StatusOK, probe.X402(t.Context(), &witness{}, site+"/p?a=1", probe.Ask{Method: c.method, Input: c.input}).Status)
		require.Equal(t, c.want, <-heard)
	}
}
