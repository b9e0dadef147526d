// Package chain is the JSON-RPC client: several URLs, deadlines, backoff, reads
// pinned to one block, and reverts decoded by name. A read that fails is an
// error, never a zero.
package chain

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"github.com/cenkalti/backoff/v5"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/rpc"
)

const (
	// attemptTimeout is just over the 5 s that nodes allow an eth_call.
	attemptTimeout = 6 * time.Second
	// extraAttempts are made on top of one for each URL.
	extraAttempts = 3
	// maxBatchSize keeps a JSON-RPC batch under the limits of public nodes.
	maxBatchSize = 100
)

// A Client talks to one chain through one or more nodes. It stays with a node
// until that node fails, or its head stands still. It is safe for concurrent use.
type Client struct {
	endpoints []*endpoint
	preferred atomic.Int64
	chainID   atomic.Uint64 // 0 until Expect is called
	logs      logSources
}

// Dial returns a client for the given HTTP URLs. It sends nothing.
func Dial(urls ...string) (*Client, error) {
	if len(urls) == 0 {
		return nil, errors.New("no RPC URL is given")
	}
	c := new(Client)
	for _, u := range urls {
		e, err := newEndpoint(u)
		if err != nil {
			return nil, err
		}
		c.endpoints = append(c.endpoints, e)
	}
	return c, nil
}

// Close releases the client's connections.
func (c *Client) Close() {
	for _, e := range c.endpoints {
		e.close()
	}
}

// ChainID returns the id given to [Client.Expect], so that a node which has passed
// that check cannot have anything signed for another chain. Without one, it asks a node.
func (c *Client) ChainID(ctx context.Context) (uint64, error) {
	if id := c.chainID.Load(); id != 0 {
		return id, nil
	}
	var id hexutil.Uint64
	err := c.Request(ctx, &id, "eth_chainId")
	return uint64(id), err
}

// Expect fails if any node serves another chain than id, or if none answers.
// A node that does not answer now is checked before its first use.
func (c *Client) Expect(ctx context.Context, id uint64) error {
	c.chainID.Store(id)
	for _, e := range c.endpoints {
		if err := e.try(ctx, id, func(context.Context, *endpoint) error { return nil }); errors.Is(err, errWrongChain) {
			return err
		}
	}
	return c.Request(ctx, new(hexutil.Uint64), "eth_chainId")
}

// Request makes one JSON-RPC call, retrying on other nodes while it fails for
// a passing reason.
func (c *Client) Request(ctx context.Context, result any, method string, args ...any) error {
	return c.retry(ctx, func(ctx context.Context, node *endpoint) error {
		return node.CallContext(ctx, result, method, args...)
	})
}

// requestAll makes the calls in JSON-RPC batches. An element's Error is left
// set only when it is the node's real answer, such as a revert.
func (c *Client) requestAll(ctx context.Context, elems []rpc.BatchElem, worthRepeating func(error) bool) error {
	for batch := range slices.Chunk(elems, maxBatchSize) {
		err := c.retryWhile(ctx, worthRepeating, func(ctx context.Context, node *endpoint) error {
			for i := range batch {
				batch[i].Error = nil
			}
			if err := node.BatchCallContext(ctx, batch); err != nil {
				return err
			}
			for i := range batch {
				if batch[i].Error != nil && isPassing(batch[i].Error) {
					return batch[i].Error
				}
				batch[i].Error = node.describe(batch[i].Error)
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (c *Client) retry(ctx context.Context, op operation) error {
	return c.retryWhile(ctx, isPassing, op)
}

// retryWhile leaves a node after any passing failure, and tries again after those that are worth it.
func (c *Client) retryWhile(ctx context.Context, worthRepeating func(error) bool, op operation) error {
	pauses := backoff.NewExponentialBackOff()
	pauses.InitialInterval, pauses.Multiplier, pauses.MaxInterval = 50*time.Millisecond, 2.5, time.Second
	_, err := backoff.Retry(ctx, func() (struct{}, error) {
		index := c.pick()
		c.endpoints[index].calls.Add(1)
		err := c.endpoints[index].try(ctx, c.chainID.Load(), op)
		// A node that outlasts the caller's deadline has failed too, or a hung
		// one would keep every caller who is less patient than attemptTimeout.
		if err != nil && isPassing(err) && !errors.Is(ctx.Err(), context.Canceled) {
			c.endpoints[index].failures.Add(1)
			c.preferred.Store(int64(index + 1))
		}
		if err != nil && (!worthRepeating(err) || errors.Is(ctx.Err(), context.Canceled)) {
			err = backoff.Permanent(err)
		}
		return struct{}{}, err
	}, backoff.WithBackOff(pauses), backoff.WithMaxTries(uint(len(c.endpoints)+extraAttempts)))

	if permanent, ok := errors.AsType[*backoff.PermanentError](err); ok {
		err = permanent.Err
	}
	if err != nil && isPassing(err) {
		return fmt.Errorf("%w: %w", ErrUnavailable, err)
	}
	return asRevert(err)
}

// pick returns the first node, from the preferred one on, that has not asked
// for a pause; if all have, the one whose pause ends first.
func (c *Client) pick() int {
	first := int(c.preferred.Load())
	best := first % len(c.endpoints)
	for i := range c.endpoints {
		index := (first + i) % len(c.endpoints)
		if c.endpoints[index].pause() < c.endpoints[best].pause() {
			best = index
		}
	}
	return best
}
