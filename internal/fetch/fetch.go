// Package fetch is the one HTTP client for strangers' URLs. By default it speaks
// HTTPS to public addresses only, judged on the address that it dials, and bounds each
// exchange in time and size.
package fetch

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"net"
	"net/http"
	"net/url"
	"time"
)

const (
	// UserAgent is the default one.
	UserAgent      = "Hirehall/1 (+https://github.com/hirehall/hirehall)"
	connectTimeout = 10 * time.Second
	maxHeaderBytes = 64 << 10
)

// Options widen or narrow what a [Client] may reach. The zero value is HTTPS to public addresses.
type Options struct {
	// Loopback adds this machine's loopback addresses, and plain HTTP to them.
	Loopback bool
	// NoPublic takes public addresses away. No name is then looked up.
	NoPublic bool
	// PlainHTTP adds plain HTTP to public addresses, for exchanges that carry no secret.
	PlainHTTP bool
	// TestDomain, with Loopback, is the loopback host:port that serves every name under .test.
	TestDomain string
	// UserAgent replaces the default one.
	UserAgent string
}

// A Client is safe for concurrent use. It uses no proxy and keeps no cookies.
type Client struct {
	guard     guard
	transport *http.Transport
}

// New returns a client.
func New(opts Options) *Client {
	g := guard{opts}
	dialer := &net.Dialer{Timeout: connectTimeout, ControlContext: g.control}
	return &Client{g, &http.Transport{
		DialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
			return dialer.DialContext(ctx, network, g.route(address))
		},
		ForceAttemptHTTP2: true, TLSHandshakeTimeout: connectTimeout,
		MaxResponseHeaderBytes: maxHeaderBytes, MaxIdleConns: 100, IdleConnTimeout: 30 * time.Second,
	}}
}

// A Request is one exchange, with its limits.
type Request struct {
	// Method is GET if left out.
	Method, URL string
	Header      http.Header
	Body        []byte
	// Timeout covers all of it, to the body's last byte.
	Timeout time.Duration
	// MaxBytes bounds the body, after any inflating.
	MaxBytes int64
	// Redirects is how many to follow. One more is answered as it is.
	Redirects int
	// Admit, if set, is asked before each redirect is followed. An [*Error] refuses it.
	// The time that it takes is no part of Timeout.
	Admit func(ctx context.Context, next *url.URL) error
	// Waited, if set, grows by the time spent waiting to be admitted, which is no part of a latency.
	Waited *time.Duration
}

// A Head is the start of an answer, of any status.
type Head struct {
	Status int
	Header http.Header
	// URL is the one that answered, after any redirects.
	URL *url.URL
}

// A Response is a whole answer.
type Response struct {
	Head
	Body []byte
}

// Do makes an exchange. Unless ctx has ended, its error is an [*Error].
func (c *Client) Do(ctx context.Context, r Request) (Response, error) {
	stream, err := c.Open(ctx, r)
	if err != nil {
		return Response{}, err
	}
	return stream.Whole()
}

// Open is [Client.Do] for a caller that may not need the body's end, and must close the stream.
func (c *Client) Open(ctx context.Context, r Request) (*Stream, error) {
	bounded, clock := startClock(ctx, r.Timeout)
	s := &Stream{limit: r.MaxBytes, clock: clock, ended: bounded.Done(), explain: func(err error) error {
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case errors.Is(context.Cause(bounded), context.DeadlineExceeded):
			return &Error{Timeout, fmt.Sprintf("gave no whole answer within %g s", r.Timeout.Seconds())}
		}
		return classify(err)
	}}
	response, err := c.send(bounded, r, clock) //nolint:bodyclose // the stream closes it
	if err != nil {
		defer clock.stop()
		return nil, s.explain(err)
	}
	s.Head, s.body = Head{response.StatusCode, response.Header, response.Request.URL}, http.MaxBytesReader(nil, response.Body, r.MaxBytes)
	if r.Method != http.MethodHead {
		s.announced = response.ContentLength
	}
	return s, nil
}

func (c *Client) send(ctx context.Context, r Request, clock *clock) (*http.Response, error) {
	if err := c.Check(r.URL); err != nil {
		return nil, err
	}
	request, err := http.NewRequestWithContext(ctx, cmp.Or(r.Method, http.MethodGet), r.URL, bytes.NewReader(r.Body))
	if err != nil {
		return nil, &Error{BadURL, "is not a URL"}
	}
	request.Header.Set("User-Agent", cmp.Or(c.guard.UserAgent, UserAgent))
	maps.Copy(request.Header, r.Header)
	client := http.Client{Transport: c.transport, CheckRedirect: func(next *http.Request, via []*http.Request) error {
		if len(via) > r.Redirects {
			return http.ErrUseLastResponse
		}
		next.Header.Del("Referer") // the first URL may hold a secret
		if err := c.Check(next.URL.String()); err != nil || r.Admit == nil {
			return err
		}
		_ = next.Response.Body.Close() // so that no exchange stays open while the next one waits
		defer clock.pause(r.Waited)()
		return r.Admit(ctx, next.URL)
	}}
	return client.Do(request)
}
