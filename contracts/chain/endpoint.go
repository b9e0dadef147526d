package chain

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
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
)

var errWrongChain = errors.New("wrong chain")

// An endpoint is one node. Errors name only its host, because providers put
// API keys in the rest of the URL.
type endpoint struct {
	host        string
	rpc         *rpc.Client
	transport   *http.Transport
	verified    atomic.Bool
	pausedUntil atomic.Int64 // Unix nanoseconds
}

func newEndpoint(rawURL string) (*endpoint, error) {
	u, err := url.Parse(rawURL)
	if err != nil || u.Host == "" || (u.Scheme != "http" && u.Scheme != "https") {
		return nil, errors.New("an RPC URL must start with http:// or https:// and name a host")
	}
	e := &endpoint{host: u.Host, transport: &http.Transport{
		Proxy:               http.ProxyFromEnvironment,
		ForceAttemptHTTP2:   true,
		MaxIdleConnsPerHost: 32,
		IdleConnTimeout:     time.Minute,
	}}
	e.rpc, err = rpc.DialOptions(context.Background(), rawURL, rpc.WithHTTPClient(&http.Client{Transport: e}))
	if err != nil {
		return nil, e.describe(err)
	}
	return e, nil
}

func (e *endpoint) close() {
	e.rpc.Close()
	e.transport.CloseIdleConnections()
}

// RoundTrip bounds the answer's size and notes a Retry-After, which the
// JSON-RPC library does not pass on.
func (e *endpoint) RoundTrip(req *http.Request) (*http.Response, error) {
	resp, err := e.transport.RoundTrip(req)
	if err != nil {
		return nil, err
	}
	if seconds, err := strconv.ParseUint(resp.Header.Get("Retry-After"), 10, 32); err == nil {
		e.pausedUntil.Store(time.Now().Add(min(time.Duration(seconds)*time.Second, maxPause)).UnixNano())
	}
	resp.Body = http.MaxBytesReader(nil, resp.Body, maxResponseBytes)
	return resp, nil
}

// pause is how much longer the node has asked to be left alone.
func (e *endpoint) pause() time.Duration {
	return max(0, time.Until(time.Unix(0, e.pausedUntil.Load())))
}

// try runs op once, under a deadline, on a node known to serve chainID (if not 0).
func (e *endpoint) try(ctx context.Context, chainID uint64, op func(context.Context, *rpc.Client) error) error {
	if pause := e.pause(); pause > maxWait {
		return e.describe(fmt.Errorf("rate limited for another %s", pause.Round(time.Second)))
	} else if pause > 0 {
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	ctx, cancel := context.WithTimeout(ctx, attemptTimeout)
	defer cancel()
	if chainID != 0 && !e.verified.Load() {
		var served hexutil.Uint64
		if err := e.rpc.CallContext(ctx, &served, "eth_chainId"); err != nil {
			return e.describe(err)
		}
		if uint64(served) != chainID {
			return e.describe(fmt.Errorf("%w: it serves chain %d, not %d", errWrongChain, served, chainID))
		}
		e.verified.Store(true)
	}
	return e.describe(op(ctx, e.rpc))
}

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
	return fmt.Errorf("node %s: %w", e.host, err)
}
