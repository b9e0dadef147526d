// Package rpctest puts a JSON-RPC proxy between a test and its node, to inject
// the faults of public nodes.
package rpctest

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"
)

// A Call is one JSON-RPC call, sent alone or in a batch.
type Call struct {
	Method string            `json:"method"`
	Params []json.RawMessage `json:"params"`
	// RequestSize is the bytes of the whole request that the call came in.
	RequestSize int64 `json:"-"`
}

// An Answer is what a call gets in place of the node's reply. Set one of Error,
// Result, Status, Hang and LoseReply; the last three befall the call's whole
// batch. The zero Answer is a null result.
type Answer struct {
	Error  *Error
	Result any

	// Status makes the reply a plain HTTP one, with Header and Body.
	Status int
	Header http.Header
	Body   string

	// Hang holds the request until the client gives up or the test ends.
	Hang bool
	// LoseReply lets the node act on the request, then cuts the connection.
	LoseReply bool
}

// An Error is a JSON-RPC error.
type Error struct {
	Code    int    `json:"code"`
	Message string `json:"message"`
	Data    any    `json:"data,omitempty"`
}

// A Proxy forwards calls to a node, except those that a rule answers.
type Proxy struct {
	server   *httptest.Server
	upstream string
	ended    <-chan struct{}

	mu     sync.Mutex
	rules  []*func(Call) *Answer
	counts map[string]int
}

// NewProxy starts a proxy on loopback that lasts as long as the test. With an
// empty upstreamURL it is a mock, whose rules must answer every call.
func NewProxy(tb testing.TB, upstreamURL string) *Proxy {
	tb.Helper()
	p := &Proxy{upstream: upstreamURL, ended: tb.Context().Done(), counts: map[string]int{}}
	p.server = httptest.NewServer(http.HandlerFunc(p.serve))
	tb.Cleanup(p.server.Close)
	return p
}

// URL returns the proxy's address. Any path or query may be added to it.
func (p *Proxy) URL() string { return p.server.URL }

// Intercept adds a rule, which returns nil to pass a call on. The newest rule is
// asked first. Requests are served concurrently, and so rules are too.
func (p *Proxy) Intercept(rule func(call Call) *Answer) (remove func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.rules = append(p.rules, &rule)
	return func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.rules = slices.DeleteFunc(p.rules, func(other *func(Call) *Answer) bool { return other == &rule })
	}
}

// Refuse answers the methods as public BNB Chain nodes answer eth_getLogs.
func (p *Proxy) Refuse(methods ...string) (remove func()) {
	return p.Intercept(func(call Call) *Answer {
		if !slices.Contains(methods, call.Method) {
			return nil
		}
		return &Answer{Error: &Error{Code: -32005, Message: "limit exceeded"}}
	})
}

// Count returns how many calls of a method have arrived, forwarded or not. The method "" counts them all.
func (p *Proxy) Count(method string) int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.counts[method]
}

func (p *Proxy) ask(call Call) *Answer {
	p.mu.Lock()
	p.counts[call.Method]++
	p.counts[""]++
	rules := slices.Clone(p.rules)
	p.mu.Unlock()
	for _, rule := range slices.Backward(rules) {
		if answer := (*rule)(call); answer != nil {
			return answer
		}
	}
	return nil
}

type request struct {
	Call
	Version string          `json:"jsonrpc"`
	ID      json.RawMessage `json:"id"`
}

func (p *Proxy) serve(w http.ResponseWriter, r *http.Request) {
	if !p.reply(w, r) {
		panic(http.ErrAbortHandler)
	}
}

// reply reports false if the connection is to be cut instead.
func (p *Proxy) reply(w http.ResponseWriter, r *http.Request) bool {
	requests, batched, err := parse(r.Body)
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return true
	}
	var (
		replies   []any
		forwarded []request
		whole     Answer // what befalls the request as a whole
	)
	for _, req := range requests {
		req.RequestSize = r.ContentLength
		switch answer := p.ask(req.Call); {
		case answer == nil:
			forwarded = append(forwarded, req)
		case answer.Status != 0, answer.Hang, answer.LoseReply:
			forwarded, whole = append(forwarded, req), *answer
		case answer.Error != nil:
			replies = append(replies, map[string]any{"jsonrpc": "2.0", "id": req.ID, "error": answer.Error})
		default:
			replies = append(replies, map[string]any{"jsonrpc": "2.0", "id": req.ID, "result": answer.Result})
		}
	}

	switch {
	case whole.Hang:
		select {
		case <-r.Context().Done():
		case <-p.ended:
		}
		return false
	case whole.Status != 0:
		maps.Copy(w.Header(), whole.Header)
		w.WriteHeader(whole.Status)
		_, _ = io.WriteString(w, whole.Body)
		return true
	}
	fromNode, err := p.forward(r.Context(), forwarded)
	if whole.LoseReply {
		return false
	}
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadGateway)
		return true
	}
	for _, reply := range fromNode {
		replies = append(replies, reply)
	}
	var body any = replies
	if !batched {
		body = replies[0]
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(body) // the client sees a broken reply, if it is still there
	return true
}

func parse(r io.Reader) (requests []request, batched bool, err error) {
	body, err := io.ReadAll(r)
	if err != nil {
		return nil, false, err
	}
	if bytes.HasPrefix(bytes.TrimSpace(body), []byte("[")) {
		err = json.Unmarshal(body, &requests)
		return requests, true, err
	}
	requests = make([]request, 1)
	return requests, false, json.Unmarshal(body, &requests[0])
}

// forward sends the requests to the node as one batch.
func (p *Proxy) forward(ctx context.Context, requests []request) ([]json.RawMessage, error) {
	if len(requests) == 0 {
		return nil, nil
	}
	body, err := json.Marshal(requests)
	if err != nil {
		return nil, err
	}
	req, err := http.NewRequestWithContext(ctx, http.MethodPost, p.upstream, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	req.Header.Set("Content-Type", "application/json")
	resp, err := p.server.Client().Do(req)
	if err != nil {
		return nil, err
	}
	defer resp.Body.Close()
	var replies []json.RawMessage
	err = json.NewDecoder(resp.Body).Decode(&replies)
	return replies, err
}
