//go:build interop

package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/hirehall/hirehall/internal/rpctest"
)

// A chaosFault strikes once, and reports whether it touched anything.
type chaosFault struct {
	name   string
	strike func(context.Context, *rand.Rand) (bool, error)
}

// A chaosDeck is faults that come one after another, in an order shuffled anew each time round.
type chaosDeck struct {
	rest   time.Duration
	faults []chaosFault
}

// faults returns decks to be played at once, so that faults overlap.
func (c *chaos) faults() []chaosDeck {
	kill := func(i int) chaosFault {
		return chaosFault{fmt.Sprint("kill -9 of server ", i), func(context.Context, *rand.Rand) (bool, error) { return c.servers[i].kill() }}
	}
	restart := func(name string, immediate bool) chaosFault {
		return chaosFault{name, func(_ context.Context, r *rand.Rand) (bool, error) {
			return true, c.database.restart(immediate, chaosAbout(r, 400*time.Millisecond))
		}}
	}
	nodes := chaosDeck{time.Second, c.nodeFaults()}
	return []chaosDeck{
		{6 * time.Second, []chaosFault{kill(0), kill(1)}},
		{9 * time.Second, []chaosFault{restart("database restart, clean", false), restart("database restart, immediate", true)}},
		{time.Second, []chaosFault{c.reorg("reorg", false), c.reorg("reorg that drops transactions", true), {"time jump", c.jump}}},
		nodes, nodes,
	}
}

func (c *chaos) play(ctx context.Context, deck chaosDeck, r *rand.Rand) error {
	for {
		for _, i := range r.Perm(len(deck.faults)) {
			if !chaosSleep(ctx, chaosAbout(r, deck.rest)) {
				return nil
			}
			fault := deck.faults[i]
			touched, err := fault.strike(ctx, r)
			if err != nil {
				return fmt.Errorf("%s: %w", fault.name, err)
			}
			if touched {
				c.tally.add("fault: "+fault.name, 1)
			}
		}
	}
}

func (c *chaos) missingFaults() (names []string) {
	for _, name := range []string{chaosSetbacks, chaosRepeats} {
		if c.tally.count(name) == 0 {
			names = append(names, name)
		}
	}
	for _, deck := range c.faults() {
		for _, fault := range deck.faults {
			if c.tally.count("fault: "+fault.name) == 0 {
				names = append(names, fault.name)
			}
		}
	}
	return names
}

// chaosAbout is between half and one and a half times d.
func chaosAbout(r *rand.Rand, d time.Duration) time.Duration {
	return d/2 + time.Duration(r.Int64N(int64(d)))
}

// reorg waits a little for a block with transactions, lets the servers see it, and replaces it.
func (c *chaos) reorg(name string, drop bool) chaosFault {
	return chaosFault{name, func(ctx context.Context, r *rand.Rand) (bool, error) {
		depth, node := 1+r.Uint64N(2), c.devnet.Escrow
		node.Pause()
		defer node.Resume()
		var undone hexutil.Uint
		for tries := 0; undone == 0 && tries < 10; tries++ {
			err := errors.Join(node.Seal(), c.chain.Request(context.WithoutCancel(ctx), &undone, "eth_getBlockTransactionCountByNumber", "latest"))
			if err != nil {
				return false, err
			}
			time.Sleep(chaosBlockTime)
		}
		err := node.Fork(depth, drop)
		for range depth + 1 {
			err = errors.Join(err, node.Seal())
		}
		return undone > 0, err
	}}
}

// jump brings settlements and refunds due while faults still strike. It also
// moves the market on, so that no two runs of an agent give the same manifest.
func (c *chaos) jump(context.Context, *rand.Rand) (bool, error) {
	seconds := c.clock.take(300)
	if seconds == 0 {
		return false, c.devnet.Market.Seal()
	}
	return true, errors.Join(c.devnet.Escrow.Advance(seconds), c.devnet.Market.Seal())
}

// A chaosClock rations time jumps, so that none robs a hire of its time.
type chaosClock struct {
	mu     sync.Mutex
	jumped uint64
	limits []uint64
}

// hold lets time jump by no more than so many seconds until it is released.
func (c *chaosClock) hold(seconds uint64) (release func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	limit := c.jumped + seconds
	c.limits = append(c.limits, limit)
	return func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		i := slices.Index(c.limits, limit)
		c.limits = slices.Delete(c.limits, i, i+1)
	}
}

func (c *chaosClock) take(seconds uint64) uint64 {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, limit := range c.limits {
		seconds = min(seconds, limit-c.jumped)
	}
	c.jumped += seconds
	return seconds
}

type chaosRule = func(rpctest.Call) *rpctest.Answer

func (c *chaos) nodeFaults() []chaosFault {
	always := func(name string, answer rpctest.Answer, methods ...string) chaosFault {
		return c.nodeFault(name, func(*rpctest.Proxy, *rand.Rand) chaosRule {
			return func(call rpctest.Call) *rpctest.Answer {
				if len(methods) > 0 && !slices.Contains(methods, call.Method) {
					return nil
				}
				return &answer
			}
		})
	}
	return []chaosFault{
		c.nodeFault("node lags", func(node *rpctest.Proxy, r *rand.Rand) chaosRule { return node.Behind(1 + r.Uint64N(20)) }),
		c.nodeFault("node's head goes backwards", chaosBalancer),
		c.nodeFault("node acknowledges a send and drops it", func(*rpctest.Proxy, *rand.Rand) chaosRule { return chaosSwallow }),
		always("node loses its reply to a send", rpctest.Answer{LoseReply: true}, "eth_sendRawTransaction"),
		always("node shows no logs", rpctest.Answer{Result: []any{}}, "eth_getLogs"),
		always("node shows no receipts", rpctest.Answer{}, "eth_getTransactionReceipt", "eth_getBlockReceipts"),
		always("node limits with 429", rpctest.Answer{Status: http.StatusTooManyRequests, Header: http.Header{"Retry-After": {"1"}}}),
		always("node limits with -32005", rpctest.Answer{Error: &rpctest.Error{Code: -32005, Message: "limit exceeded"}}),
		always("node limits with HTML", rpctest.Answer{Status: http.StatusOK, Body: "<html><h1>Just a moment</h1></html>"}),
	}
}

// nodeFault puts a rule on two of the nodes for a while, or sometimes on all three.
func (c *chaos) nodeFault(name string, ruleFor func(*rpctest.Proxy, *rand.Rand) chaosRule) chaosFault {
	return chaosFault{name, func(ctx context.Context, r *rand.Rand) (bool, error) {
		var touched atomic.Bool
		spared := r.IntN(len(c.nodes) + 1)
		for i, node := range c.nodes {
			if i == spared {
				continue
			}
			rule := ruleFor(node, r)
			defer node.Intercept(func(call rpctest.Call) *rpctest.Answer {
				answer := rule(call)
				touched.CompareAndSwap(false, answer != nil)
				return answer
			})()
		}
		chaosSleep(ctx, chaosAbout(r, 1200*time.Millisecond))
		return touched.Load(), nil
	}}
}

// chaosBalancer sends every third call to a node that lags.
func chaosBalancer(node *rpctest.Proxy, r *rand.Rand) chaosRule {
	var calls atomic.Int64
	behind := node.Behind(3 + r.Uint64N(10))
	return func(call rpctest.Call) *rpctest.Answer {
		if calls.Add(1)%3 != 0 {
			return nil
		}
		return behind(call)
	}
}

func chaosSwallow(call rpctest.Call) *rpctest.Answer {
	if call.Method != "eth_sendRawTransaction" {
		return nil
	}
	quoted := call.Params[0]
	return &rpctest.Answer{Result: crypto.Keccak256Hash(common.FromHex(string(quoted[1 : len(quoted)-1])))}
}
