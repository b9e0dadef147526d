package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/marketplace/api"
)

// A gateway is the server's public address. It can change or drop what passes.
type gateway struct {
	url string
	// hook returns true if it has answered the request.
	hook atomic.Pointer[func(http.ResponseWriter, *http.Request, http.Handler) bool]
}

func startBehindGateway(t *testing.T, s *stack) *gateway {
	t.Helper()
	var target atomic.Pointer[url.URL]
	g, proxy := new(gateway), &httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) { r.SetURL(target.Load()) }}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if hook := g.hook.Load(); hook == nil || !(*hook)(w, r, proxy) {
			proxy.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(server.Close)
	g.url, s.cfg.PublicURL = server.URL, server.URL
	s.start()
	inner, err := url.Parse(s.url)
	require.NoError(t, err)
	target.Store(inner)
	return g
}

// during runs do with a hook in place.
func (g *gateway) during(hook func(http.ResponseWriter, *http.Request, http.Handler) bool, do func()) {
	g.hook.Store(&hook)
	defer g.hook.Store(nil)
	do()
}

// losing lets the server act on a request and loses its answer, as when the command is killed just then.
func (g *gateway) losing(method, suffix string, do func()) {
	g.during(func(w http.ResponseWriter, r *http.Request, server http.Handler) bool {
		if r.Method != method || !strings.Contains(r.URL.Path+"$", suffix) {
			return false
		}
		server.ServeHTTP(httptest.NewRecorder(), r)
		w.WriteHeader(http.StatusBadGateway)
		return true
	}, do)
}

// lying rewrites one route's answer, and requires that no signature comes to the route that follows it.
func (g *gateway) lying(t *testing.T, route, next string, lie func(string) string, do func()) {
	t.Helper()
	var signed, lied atomic.Bool
	g.during(func(w http.ResponseWriter, r *http.Request, server http.Handler) bool {
		if strings.HasSuffix(r.URL.Path, next) {
			signed.Store(true)
		}
		if !strings.HasSuffix(r.URL.Path, route) {
			return false
		}
		truth := httptest.NewRecorder()
		r.Header.Del("Accept-Encoding")
		server.ServeHTTP(truth, r)
		told := lie(truth.Body.String())
		lied.Store(told != truth.Body.String())
		fmt.Fprint(w, told)
		return true
	}, do)
	require.True(t, lied.Load())
	require.False(t, signed.Load())
}

func swapping(old, with string) func(string) string {
	return func(text string) string { return strings.ReplaceAll(text, old, with) }
}

// forging changes a prepared intent, and its typed data's domain and message.
func forging(change func(p *api.PreparedIntent, domain, message map[string]any)) func(string) string {
	return func(text string) string {
		var p api.PreparedIntent
		var typed map[string]any
		if json.Unmarshal([]byte(text), &p) != nil || json.Unmarshal(p.TypedData, &typed) != nil {
			return text
		}
		change(&p, typed["domain"].(map[string]any), typed["message"].(map[string]any))
		p.TypedData, _ = json.Marshal(typed)
		forged, _ := json.Marshal(p)
		return string(forged)
	}
}
