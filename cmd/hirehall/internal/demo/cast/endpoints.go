package cast

import (
	"bytes"
	"context"
	"net/http"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

const (
	mediaJSON = "application/json"
	noWork    = "Demo data: this is made up, and does no work."
)

// mcp serves some tools, and returns a service that declares others, or the same.
func (t *troupe) mcp(place string, declared, served []string) service {
	server := mcp.NewServer(&mcp.Implementation{Name: place + nameLabel, Version: "1.0.0"}, nil)
	for _, name := range served {
		tool := &mcp.Tool{Name: name, Description: noWork, InputSchema: map[string]any{"type": "object"}}
		server.AddTool(tool, func(context.Context, *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
			return &mcp.CallToolResult{IsError: true, Content: []mcp.Content{&mcp.TextContent{Text: noWork}}}, nil
		})
	}
	// The SDK would refuse a name under .test on a loopback socket. The mux admits no other name.
	options := &mcp.StreamableHTTPOptions{Stateless: true, DisableLocalhostProtection: true}
	handler := mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return server }, options)
	return service{Name: "MCP", Endpoint: t.serve(place, handler), MCPTools: declared}
}

// a2a serves a card with some skills, and returns a service that declares others, or the same.
func (t *troupe) a2a(place string, declared, served []string) service {
	var skills []any
	for _, id := range served {
		skills = append(skills, map[string]any{"id": id, "name": id, "description": noWork, "tags": []string{"demo"}})
	}
	card := document(map[string]any{
		"protocolVersion": "0.3.0", "name": place + nameLabel, "description": noWork, "url": "http://" + place, "version": "1.0.0",
		"capabilities": struct{}{}, "defaultInputModes": []string{"text/plain"}, "defaultOutputModes": []string{"text/plain"}, "skills": skills,
	})
	return service{Name: "A2A", Endpoint: t.serve(place, card), A2ASkills: declared}
}

func (t *troupe) web(host string) service {
	return service{Name: "web", Endpoint: t.serve(host+"/about", page())}
}

// forbid gives a host a robots.txt that allows nothing, and returns the host.
func (t *troupe) forbid(host string) string {
	t.serve(host+"/robots.txt", content("text/plain", []byte("User-agent: *\nDisallow: /\n")))
	return host
}

// dead has a host drop every connection, and returns the URL of its root.
func (t *troupe) dead(host string) string {
	return t.serve(host+"/", http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }))
}

func content(mediaType string, body []byte) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodGet && r.Method != http.MethodHead {
			status(http.StatusMethodNotAllowed)(w, r)
			return
		}
		w.Header().Set("Content-Type", mediaType)
		_, _ = w.Write(body) // a client may hang up
	}
}

func document(value any) http.HandlerFunc { return content(mediaJSON, encode(value)) }

func page() http.HandlerFunc {
	return content("text/html; charset=utf-8", []byte("<!doctype html><title>Demo</title><p>"+noWork))
}

func status(code int) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { http.Error(w, noWork, code) }
}

// oversized serves more than a file may hold.
func oversized() http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		content(mediaJSON, append(bytes.Repeat([]byte(" "), 2<<20), "{}"...))(w, r)
	}
}
