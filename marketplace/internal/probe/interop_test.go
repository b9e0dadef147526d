//go:build interop

package probe_test

import (
	"bufio"
	"net/http"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/internal/fetch"
	"github.com/hirehall/hirehall/internal/testenv"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
	"github.com/hirehall/hirehall/marketplace/internal/x402"
)

// startNode returns the URL of a script's server.
func startNode(t *testing.T, script string, args ...string) string {
	t.Helper()
	node := exec.CommandContext(t.Context(), "node", append([]string{testenv.Interop(t, script)}, args...)...)
	node.Stderr = t.Output()
	_, err := node.StdinPipe() // it runs for as long as this is open
	require.NoError(t, err)
	output, err := node.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, node.Start())
	t.Cleanup(func() { _ = node.Wait() }) // the context's end has killed it
	line, err := bufio.NewReader(output).ReadString('\n')
	require.NoError(t, err)
	return strings.TrimSpace(line)
}

func TestTheMCPReferenceServerIsProvenInEveryVersionThatItSpeaks(t *testing.T) {
	t.Parallel()
	site := startNode(t, "mcp-server.js")
	for path, version := range map[string]string{
		"/mcp/2025-11-25": "2025-11-25", "/mcp/2025-06-18": "2025-06-18", "/mcp/2025-03-26": "2025-03-26", "/mcp/2024-11-05": "2024-11-05", "/sse": "2024-11-05",
	} {
		client := &witness{}
		got := probe.MCP(t.Context(), client, site+path)
		require.Equal(t, probe.OK, got.Outcome, path)
		found := got.Finding.(probe.Endpoint)
		require.Equal(t, version, found.Version)
		require.False(t, found.ServedUnknown)
		require.Len(t, found.Served, 13)
		require.Subset(t, found.Served, []string{"echo", "get_sum"})
		require.NotContains(t, client.asked, "tools/call")
	}
	open, err := fetch.New(fetch.Options{Loopback: true, NoPublic: true}).Do(t.Context(), fetch.Request{URL: site + "/sessions", Timeout: probe.Timeout, MaxBytes: 100})
	require.NoError(t, err)
	require.Equal(t, "0", string(open.Body))
}

func TestTheA2ASDKsCardsAreFound(t *testing.T) {
	t.Parallel()
	for mode, version := range map[string]string{"1.0": "1.0", "legacy": "0.3"} {
		t.Run(mode, func(t *testing.T) {
			t.Parallel()
			site := startNode(t, "a2a-server.js", mode)
			requireResult(t, probe.A2A(t.Context(), &witness{}, site+endpoint), probe.OK, http.StatusOK, probe.Endpoint{
				Reached: true, Version: version, Served: []string{"say_hello"}, FetchedURL: site + newPath, CardURLs: []string{site + endpoint},
			})
		})
	}
}

func TestTheMakersX402ServersAreValidAtTheirPrices(t *testing.T) {
	t.Parallel()
	const (
		payee = "0x209693bc6afc0c5328ba36faf03c514ef312287c"
		usdc  = "0x036cbd53842c5426634e7929541ec2318f3dcf7e"
	)
	for _, script := range []string{"x402-v1-server.js", "x402-v2-server.js"} {
		t.Run(script, func(t *testing.T) {
			t.Parallel()
			facilitator := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				assert.Equal(t, "/supported", r.URL.Path, "nothing is to be verified or settled")
				says(http.StatusOK, `{"kinds":[{"x402Version":2,"scheme":"exact","network":"eip155:84532"}],"extensions":[],"signers":{}}`)(w, r)
			}))
			site := startNode(t, script, facilitator, payee)
			// The price is the server's, whatever the catalogue says.
			listed := x402.Option{Scheme: "exact", Method: "exact", Network: "base-sepolia", Asset: usdc, PayTo: payee, Amount: "7"}
			for _, route := range []struct{ method, path, price string }{{"GET", "/weather", "10000"}, {"POST", "/report", "1250000"}} {
				client := &witness{}
				got := probe.X402(t.Context(), client, site+route.path, probe.Ask{Method: route.method, Listed: listed})
				require.Equal(t, probe.OK, got.Outcome, "status %d", got.Status)
				require.Equal(t, probe.Quote{
					Method: route.method, Valid: true, First: payee + " " + usdc + " eip155:84532", Price: route.price, Listed: "7",
					Quality: x402.Quality{Carrier: true, Fields: true, Resource: true, Method: true}, // all but HTTPS
				}, got.Finding)
				require.Len(t, client.asked, 1)
			}
			require.Equal(t, probe.WrongProtocol, probe.X402(t.Context(), &witness{}, site+"/free", probe.Ask{}).Outcome)
		})
	}
}
