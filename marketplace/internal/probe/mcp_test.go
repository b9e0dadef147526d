package probe_test

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"testing"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/marketplace/internal/probe"
)

const (
	initialized = "notifications/initialized"
	welcome     = `{"jsonrpc":"2.0","id":1,"result":{"protocolVersion":"2025-03-26"}}`
)

func toolNames(count int) (names []string) {
	for i := range count {
		names = append(names, fmt.Sprintf("tool_%04d", i))
	}
	return names
}

// sdkServer is the official Go SDK's.
func sdkServer(tools, pageSize int, versions ...string) func(*http.Request) *sdk.Server {
	server := sdk.NewServer(&sdk.Implementation{Name: "peer", Version: "1"}, &sdk.ServerOptions{PageSize: pageSize, SupportedProtocolVersions: versions})
	for i := range tools {
		server.AddTool(&sdk.Tool{Name: fmt.Sprintf("Tool-%04d", i), InputSchema: json.RawMessage(`{"type":"object"}`)},
			func(context.Context, *sdk.CallToolRequest) (*sdk.CallToolResult, error) {
				return nil, errors.ErrUnsupported
			})
	}
	return func(*http.Request) *sdk.Server { return server }
}

// mcpServer is the SDK's, but for the requests that faults has, by JSON-RPC method or else HTTP method.
func mcpServer(tools, pageSize int, faults paths) http.Handler {
	return except(faults, sdk.NewStreamableHTTPHandler(sdkServer(tools, pageSize), nil))
}

func except(faults paths, rest http.Handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		r.Body = io.NopCloser(bytes.NewReader(body))
		var call struct{ Method string }
		_ = json.Unmarshal(body, &call)
		if fault := faults[cmp.Or(call.Method, r.Method)]; fault != nil {
			fault(w, r)
		} else {
			rest.ServeHTTP(w, r)
		}
	}
}

func TestEveryStatefulVersionIsSpokenAndItsSessionEnded(t *testing.T) {
	t.Parallel()
	for _, version := range []string{"2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25"} {
		for _, plainJSON := range []bool{false, true} {
			server, client := sdkServer(3, 2, version), &witness{}
			handler, versions := sdk.NewStreamableHTTPHandler(server, &sdk.StreamableHTTPOptions{JSONResponse: plainJSON}), make(chan string, 10)
			site := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				versions <- r.Header.Get("Mcp-Protocol-Version")
				handler.ServeHTTP(w, r)
			}))
			requireResult(t, probe.MCP(t.Context(), client, site+"/mcp"), probe.OK, 200, probe.Endpoint{Reached: true, Version: version, Served: toolNames(3)})
			require.Equal(t, []string{"initialize", initialized, "tools/list", "tools/list", "DELETE /mcp"}, client.asked)
			for _, want := range []string{"", version, version, version, version} {
				require.Equal(t, want, <-versions)
			}
			require.Empty(t, slices.Collect(server(nil).Sessions()))
		}
	}
}

func TestAServerWithoutInitializeIsDiscovered(t *testing.T) {
	t.Parallel()
	server := sdk.NewStreamableHTTPHandler(sdkServer(3, 2, "2026-07-28"), &sdk.StreamableHTTPOptions{Stateless: true})
	for _, refusal := range []http.HandlerFunc{says(400, ""), says(200, `{"jsonrpc":"2.0","id":1,"error":{"code":-32601}}`)} {
		client := &witness{}
		got := probe.MCP(t.Context(), client, serve(t, except(paths{"initialize": refusal}, server)))
		requireResult(t, got, probe.OK, 200, probe.Endpoint{Reached: true, Version: "2026-07-28", Served: toolNames(3)})
		require.Equal(t, []string{"initialize", "server/discover", "tools/list", "tools/list"}, client.asked)
	}
	// Left to itself, the SDK answers initialize, and refuses the rest.
	requireResult(t, probe.MCP(t.Context(), &witness{}, serve(t, server)), probe.OK, 200, probe.Endpoint{Reached: true, Version: "2026-07-28", Served: toolNames(3)})
}

func TestTheTransportOf2024IsTriedLast(t *testing.T) {
	t.Parallel()
	client := &witness{}
	got := probe.MCP(t.Context(), client, serve(t, sdk.NewSSEHandler(sdkServer(3, 2, "2024-11-05"), nil))+"/sse")
	requireResult(t, got, probe.OK, 202, probe.Endpoint{Reached: true, Version: "2024-11-05", Served: toolNames(3)})
	require.Equal(t, []string{"initialize", "server/discover", "GET /sse", "initialize", initialized, "tools/list", "tools/list"}, client.asked)
}

func TestAStreamCannotSendUsToAnotherOrigin(t *testing.T) {
	t.Parallel()
	client, other := &witness{}, serve(t, says(202, ""))
	site := serve(t, except(paths{"GET": hangs(200, "event: endpoint\ndata: "+other+"/messages\n\n")}, says(405, "")))
	requireResult(t, probe.MCP(t.Context(), client, site+"/sse"), probe.HTTP4xx, 405, probe.Endpoint{Reached: true})
	require.Equal(t, []string{"initialize", "server/discover", "GET /sse"}, client.asked)
}

func TestAVersionNamedInAnErrorIsOffered(t *testing.T) {
	t.Parallel()
	server := mcpServer(1, 1, nil)
	site := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		if r.Body = io.NopCloser(bytes.NewReader(body)); bytes.Contains(body, []byte("2025-11-25")) {
			says(400, `{"jsonrpc":"2.0","id":null,"error":{"code":-32602,"data":{"supported":["2024-11-05"]}}}`)(w, r)
			return
		}
		server.ServeHTTP(w, r)
	}))
	requireResult(t, probe.MCP(t.Context(), &witness{}, site), probe.OK, 200, probe.Endpoint{Reached: true, Version: "2024-11-05", Served: toolNames(1)})
}

func TestAReplyIsFoundHoweverItIsFramed(t *testing.T) {
	t.Parallel()
	const ping = `{"jsonrpc":"2.0","id":1,"method":"ping"}`
	for name, reply := range map[string]http.HandlerFunc{
		"saved by an editor":  says(200, "\uFEFF\r\n "+welcome+"\r\n"),
		"a quoted id":         says(200, `{"id":"1","error":null,"result":{"protocolVersion":"2025-03-26"}}`),
		"in a batch":          hangs(200, "data: ["+ping+","+welcome+"]\n\n"),
		"after other events":  hangs(200, ": hello\n\nid: 1\ndata:\n\ndata: "+ping+"\n\ndata: {\"id\":9,\"result\":{}}\n\ndata: ?\n\ndata: "+welcome+"\n\n"),
		"on lines with CRLF":  hangs(200, "\uFEFFevent: message\r\ndata:{\"id\":1,\r\ndata: \"result\":{\"protocolVersion\":\"2025-03-26\"}}\r\n\r\n"),
		"on lines with CR":    hangs(200, "event: message\rdata: "+welcome+"\r\r"),
		"with no final blank": says(200, "data: "+welcome),
	} {
		t.Run(name, func(t *testing.T) {
			site := serve(t, except(paths{"initialize": reply, initialized: says(404, "")}, says(200, `{"id":2,"result":{"tools":[{"name":"echo"}],"nextCursor":null}}`)))
			requireResult(t, probe.MCP(t.Context(), &witness{}, site), probe.OK, 200, probe.Endpoint{Reached: true, Version: "2025-03-26", Served: []string{"echo"}})
		})
	}
}

func TestAToolListThatCouldNotBeReadIsUnknownAndNotEmpty(t *testing.T) {
	t.Parallel()
	check := func(client *witness, site http.Handler, served int, unknown bool) {
		t.Helper()
		want := probe.Endpoint{Reached: true, Version: "2025-11-25", Served: toolNames(served), ServedUnknown: unknown}
		requireResult(t, probe.MCP(t.Context(), client, serve(t, site)), probe.OK, 200, want)
	}
	for _, list := range []http.HandlerFunc{
		says(401, ""), says(403, ""), says(429, ""), says(500, ""), says(200, "<html>"), endless("["),
		says(200, `{"id":2,"result":{}}`), says(200, `{"id":2,"error":{"code":-32603}}`), says(403, `{"id":2,"error":{"code":-32601}}`),
	} {
		check(&witness{}, mcpServer(1, 1, paths{"tools/list": list}), 0, true)
	}
	check(&witness{}, mcpServer(1, 1, paths{initialized: says(429, "")}), 0, true)
	check(failing(initialized, 1, errBlocked), mcpServer(1, 1, nil), 0, true)
	check(failing("tools/list", 1, errBlocked), mcpServer(1, 1, nil), 0, true)
	check(failing("tools/list", 2, errTimeout), mcpServer(1, 1, nil), 0, true)
	check(&witness{}, mcpServer(21, 1, nil), 20, true)
	check(&witness{}, mcpServer(1001, 600, nil), 1000, true)

	check(failing("tools/list", 1, errTimeout), mcpServer(1, 1, nil), 1, false)
	check(&witness{}, mcpServer(20, 1, nil), 20, false)
	check(&witness{}, mcpServer(1, 1, paths{"DELETE": says(403, "")}), 1, false)
	check(&witness{}, mcpServer(0, 1, nil), 0, false)
	check(&witness{}, mcpServer(1, 1, paths{"tools/list": says(404, `{"id":2,"error":{"code":-32601}}`)}), 0, false)
}

func TestWithoutAHandshakeAGetSaysWhetherItIsReached(t *testing.T) {
	t.Parallel()
	page, reached := says(200, "<html>"), probe.Endpoint{Reached: true}
	for name, c := range map[string]struct {
		site    paths
		outcome probe.Outcome
		status  int
		found   probe.Endpoint
	}{
		"nothing":              {paths{}, probe.HTTP4xx, 404, probe.Endpoint{}},
		"a page for GET":       {paths{"GET": page}, probe.HTTP4xx, 404, reached},
		"a page for all":       {paths{"GET": page, "initialize": page}, probe.NotJSON, 200, reached},
		"a paywall":            {paths{"GET": says(402, challenge), "initialize": says(402, challenge)}, probe.HTTP4xx, 402, probe.Endpoint{Reached: true, Paywall: true}},
		"an echo":              {paths{"initialize": says(200, `{"id":1,"method":"initialize"}`)}, probe.WrongProtocol, 200, probe.Endpoint{}},
		"an unknown version":   {paths{"initialize": says(200, `{"id":1,"result":{"protocolVersion":"1.0"}}`)}, probe.WrongProtocol, 200, probe.Endpoint{}},
		"only later versions":  {paths{"server/discover": says(200, `{"id":1,"result":{"supportedVersions":["2031-01-01"]}}`)}, probe.HTTP4xx, 404, probe.Endpoint{}},
		"a gated initialize":   {paths{"GET": page, "initialize": says(401, "")}, probe.HTTP4xx, 401, reached},
		"a gated discovery":    {paths{"server/discover": says(403, "")}, probe.HTTP4xx, 403, probe.Endpoint{}},
		"a limit on the GET":   {paths{"GET": says(429, "")}, probe.HTTP4xx, 429, probe.Endpoint{}},
		"a gate on the stream": {paths{"GET": says(401, "")}, probe.HTTP4xx, 401, probe.Endpoint{}},
	} {
		t.Run(name, func(t *testing.T) {
			requireResult(t, probe.MCP(t.Context(), &witness{}, serve(t, except(c.site, paths{}))), c.outcome, c.status, c.found)
		})
	}
}
