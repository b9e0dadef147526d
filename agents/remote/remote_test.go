package remote_test

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/remote"
)

func TestOnlyJSONInA200IsAResult(t *testing.T) {
	mebibyte := `"` + strings.Repeat("x", 1<<20-2) + `"`
	for _, tc := range []struct {
		status                         int
		body, result, refusal, setback string
	}{
		{status: 200, body: " {\"b\": 1.50, \"a\": \"é\"}\r\n", result: " {\"b\": 1.50, \"a\": \"é\"}\r\n"},
		{status: 200, body: "\uFEFF[]", result: "[]"},
		{status: 200, body: mebibyte, result: mebibyte},
		{status: 200, body: mebibyte + " ", setback: "more than 1048576 bytes"},
		{status: 200, body: "", setback: "not JSON"},
		{status: 200, body: "<html>Welcome</html>", setback: "not JSON"},
		{status: 200, body: "\"caf\xe9\"", setback: "not UTF-8"},
		{status: 202, body: "{}", setback: "only a 200"},
		{status: 307, body: "{}", setback: "redirects are not followed"},
		{status: 401, body: "{}", setback: "webhook secret"},
		{status: 500, body: `{"error":"a stack trace"}`, setback: "status 500"},
		{status: 422, body: `{"error":"no such\ncity","code":7}`, refusal: "down: no such city"},
		{status: 400, body: "too long", refusal: "down: too long"},
		{status: 400, body: "<h1>Bad Request</h1>", refusal: "no reason"},
	} {
		endpoint := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Location", "/elsewhere")
			w.WriteHeader(tc.status)
			_, _ = io.WriteString(w, tc.body)
		}))
		result, err := remote.NewCaller(remote.Options{AllowLoopback: true}).Agent(remote.Endpoint{
			URL: endpoint.URL, Profile: agents.Profile{InputSchema: []byte("{}")},
			Secret: func(context.Context) (string, error) { return remote.NewSecret(), nil },
		}).Run(t.Context(), agents.Task{})
		endpoint.Close()

		_, refused := errors.AsType[*agents.Refusal](err)
		_, failed := errors.AsType[*agents.Setback](err)
		require.Equal(t, [2]bool{tc.refusal != "", tc.setback != ""}, [2]bool{refused, failed}, "%d %.30q: %v", tc.status, tc.body, err)
		require.Equal(t, tc.result, string(result))
		if tc.result == "" {
			require.ErrorContains(t, err, tc.refusal+tc.setback)
		}
	}
}
