package chain

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/rpc"
)

const (
	maxResponseBytes = 64 << 20
	// maxPause bounds a Retry-After, so that one header cannot stop payouts.
	maxPause = time.Minute
	// maxWait is how long a call sits out a pause before it fails instead.
	maxWait = 2 * time.Second
	// minSecretLength tells an API key from a part of a URL such as "v1".
	minSecretLength = 8
)

var errWrongChain = errors.New("wrong chain")

// An endpoint is one node. Errors name only its host, because providers put
// API keys in the rest of the URL.
type endpoint struct {
	*rpc.Client
	host            string
	secrets         []string
	timeout         time.Duration
	transport       *http.Transport
	verified        atomic.Bool
	pausedUntil     atomic.Int64 // Unix nanoseconds
	calls, failures atomic.Uint64
	progress        progress
}

func newEndpoint(rawURL string) (*endpoint, error) {
	u, err := url.Parse(rawURL)
	if err != nil || u.Host == "" || (u.Scheme != "http" && u.Scheme != "https") {
		return nil, errors.New("an RPC URL must start with http:// or https:// and name a host")
	}
	e := &endpoint{host: u.Host, secrets: secretsOf(u), timeout: attemptTimeout, transport: &http.Transport{
		Proxy:               http.ProxyFromEnvironment,
		ForceAttemptHTTP2:   true,
		MaxIdleConnsPerHost: 32,
		IdleConnTimeout:     time.Minute,
	}}
	e.progress.patience = stuckAfter
	e.Client, err = rpc.DialOptions(context.Background(), rawURL, rpc.WithHTTPClient(&http.Client{
		Transport: e,
		// A redirect would pass the URL on as its Referer.
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}))
	if err != nil {
		return nil, e.describe(err)
	}
	return e, nil
}

// secretsOf returns the parts of a URL that may be an API key.
func secretsOf(u *url.URL) []string {
	password, _ := u.User.Password()
	parts := append(strings.Split(u.Path, "/"), u.User.Username(), password)
	for name, values := range u.Query() {
		parts = append(append(parts, name), values...)
	}
	return slices.DeleteFunc(parts, func(part string) bool { return len(part) < minSecretLength })
}

func (e *endpoint) close() {
	e.Close()
	e.transport.CloseIdleConnections()
}

// RoundTrip bounds the answer's size and notes a Retry-After, which the
// JSON-RPC library does not pass on.
func (e *endpoint) RoundTrip(req *http.Request) (*http.Response, error) {
	resp, err := e.transport.RoundTrip(req)
	if err != nil {
		return nil, err
	}
	if pause := retryAfter(resp.Header.Get("Retry-After")); pause > 0 {
		e.pausedUntil.Store(time.Now().Add(min(pause, maxPause)).UnixNano())
	}
	resp.Body = http.MaxBytesReader(nil, resp.Body, maxResponseBytes)
	return resp, nil
}

// retryAfter reads that header, which holds seconds or a date.
func retryAfter(header string) time.Duration {
	if seconds, err := strconv.ParseUint(header, 10, 32); err == nil {
		return time.Duration(seconds) * time.Second
	}
	if date, err := http.ParseTime(header); err == nil {
		return time.Until(date)
	}
	return 0
}

// pause is how much longer the node has asked to be left alone.
func (e *endpoint) pause() time.Duration {
	return max(0, time.Until(time.Unix(0, e.pausedUntil.Load())))
}

// An operation is one request to one node.
type operation func(ctx context.Context, node *endpoint) error

// try runs op once, under a deadline, on a node known to serve chainID (if not 0).
func (e *endpoint) try(ctx context.Context, chainID uint64, op operation) error {
	if pause := e.pause(); pause > maxWait {
		return e.describe(fmt.Errorf("rate limited for another %s", pause.Round(time.Second)))
	} else if pause > 0 {
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	ctx, cancel := context.WithTimeout(ctx, e.timeout)
	defer cancel()
	if chainID != 0 && !e.verified.Load() {
		var served hexutil.Uint64
		if err := e.CallContext(ctx, &served, "eth_chainId"); err != nil {
			return errors.New(e.describe(err).Error()) // flattened, as it is no answer to op
		}
		if uint64(served) != chainID {
			return e.describe(fmt.Errorf("%w: it serves chain %d, not %d", errWrongChain, served, chainID))
		}
		e.verified.Store(true)
	}
	return e.describe(op(ctx, e))
}

// callAll makes the calls in one JSON-RPC batch, and fails if any does.
func (e *endpoint) callAll(ctx context.Context, elems []rpc.BatchElem) error {
	if err := e.BatchCallContext(ctx, elems); err != nil {
		return err
	}
	for _, elem := range elems {
		if elem.Error != nil {
			return elem.Error
		}
	}
	return nil
}

// describe names the node in an error, and takes out what must not be logged: the
// URL, an HTTP body, and any key that the node quotes back.
func (e *endpoint) describe(err error) error {
	if err == nil {
		return nil
	}
	if withURL, ok := errors.AsType[*url.Error](err); ok {
		err = withURL.Err
	}
	if withBody, ok := errors.AsType[rpc.HTTPError](err); ok {
		err = fmt.Errorf("HTTP %d", withBody.StatusCode)
	}
	text := err.Error()
	for _, secret := range e.secrets {
		text = strings.ReplaceAll(text, secret, "***")
	}
	return &nodeError{fmt.Sprintf("node %s: %.300s", e.host, text), err}
}

type nodeError struct {
	text  string
	cause error
}

func (e *nodeError) Error() string { return e.text }
func (e *nodeError) Unwrap() error { return e.cause }
