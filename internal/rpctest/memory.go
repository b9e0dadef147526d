package rpctest

import (
	"cmp"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"
)

// NewInMemory returns a mock without a socket or a URL, which serves as a client's
// transport. So it works in a synctest bubble, where hangs and pauses take no real time.
func NewInMemory(tb testing.TB) *Proxy {
	tb.Helper()
	return &Proxy{ended: tb.Context().Done(), counts: map[string]int{}}
}

// RoundTrip serves a request in the caller's goroutine.
func (p *Proxy) RoundTrip(r *http.Request) (*http.Response, error) {
	defer r.Body.Close()
	reply := httptest.NewRecorder()
	if !p.reply(reply, r) {
		return nil, cmp.Or(r.Context().Err(), io.ErrUnexpectedEOF)
	}
	return reply.Result(), nil
}
