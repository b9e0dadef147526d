// Package fetch is the one HTTP client for strangers' URLs. It speaks HTTPS to
// public addresses only, judged on the address that it dials, and bounds each
// exchange in time and size.
package fetch

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"time"
)

const (
	userAgent      = "Hirehall/1 (+https://github.com/hirehall/hirehall)"
	connectTimeout = 10 * time.Second
	maxHeaderBytes = 64 << 10
)

// A Client is safe for concurrent use. It uses no proxy and keeps no cookies.
type Client struct {
	guard     guard
	transport *http.Transport
}

// New returns a client. allowLoopback adds this machine's loopback addresses, and plain HTTP to them.
func New(allowLoopback bool) *Client {
	g := guard{allowLoopback}
	dialer := &net.Dialer{Timeout: connectTimeout, ControlContext: g.control}
	return &Client{g, &http.Transport{
		DialContext: dialer.DialContext, ForceAttemptHTTP2: true, TLSHandshakeTimeout: connectTimeout,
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
}

// A Response is a whole answer, of any status.
type Response struct {
	Status int
	Header http.Header
	Body   []byte
}

// Do makes an exchange. Unless ctx has ended, its error is an [*Error].
func (c *Client) Do(ctx context.Context, r Request) (Response, error) {
	bounded, cancel := context.WithTimeout(ctx, r.Timeout)
	defer cancel()
	response, err := c.do(bounded, r)
	switch {
	case err == nil:
		return response, nil
	case ctx.Err() != nil:
		return Response{}, ctx.Err()
	case bounded.Err() != nil:
		return Response{}, &Error{Timeout, fmt.Sprintf("gave no whole answer within %g s", r.Timeout.Seconds())}
	}
	return Response{}, classify(err)
}

func (c *Client) do(ctx context.Context, r Request) (Response, error) {
	if err := c.Check(r.URL); err != nil {
		return Response{}, err
	}
	request, err := http.NewRequestWithContext(ctx, cmp.Or(r.Method, http.MethodGet), r.URL, bytes.NewReader(r.Body))
	if err != nil {
		return Response{}, &Error{BadURL, "is not a URL"}
	}
	request.Header.Set("User-Agent", userAgent)
	maps.Copy(request.Header, r.Header)
	client := http.Client{Transport: c.transport, CheckRedirect: func(next *http.Request, via []*http.Request) error {
		if len(via) > r.Redirects {
			return http.ErrUseLastResponse
		}
		next.Header.Del("Referer") // the first URL may hold a secret
		return c.Check(next.URL.String())
	}}
	response, err := client.Do(request)
	if err != nil {
		return Response{}, err
	}
	defer response.Body.Close()

	tooLarge := &Error{TooLarge, fmt.Sprintf("answered with more than %d bytes", r.MaxBytes)}
	if response.ContentLength > r.MaxBytes && request.Method != http.MethodHead {
		return Response{}, tooLarge
	}
	body, err := io.ReadAll(http.MaxBytesReader(nil, response.Body, r.MaxBytes))
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return Response{}, tooLarge
	}
	return Response{response.StatusCode, response.Header, body}, err
}
