package census

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/rpc"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/internal/rpctest"
)

// A fault answers an eth_call in the node's place, or returns nil to pass it on.
type fault func(call rpctest.Call) *rpctest.Answer

// damaged returns the node's own answer, or its revert data, after edit.
func damaged(node *rpc.Client, edit func(hex string) string) fault {
	return func(call rpctest.Call) *rpctest.Answer {
		var result string
		err := node.CallContext(context.Background(), &result, call.Method, call.Params[0], call.Params[1])
		if revert, ok := errors.AsType[interface {
			error
			ErrorData() any
		}](err); ok {
			data, _ := revert.ErrorData().(string)
			return &rpctest.Answer{Error: &rpctest.Error{Code: 3, Message: "execution reverted", Data: edit(data)}}
		}
		return &rpctest.Answer{Result: edit(result)}
	}
}

func always(answer rpctest.Answer) fault {
	return func(rpctest.Call) *rpctest.Answer { return &answer }
}

func TestFaultyNodeNeverYieldsAWrongFigure(t *testing.T) {
	t.Parallel()
	net := sharedDevnet(t)
	node, err := rpc.DialContext(t.Context(), net.Market.URL())
	require.NoError(t, err)
	t.Cleanup(node.Close)
	sound := newCensus(t, net.Market.URL(), Config{Registry: marketRegistry(net)})
	_, err = sound.Run(t.Context(), nil)
	require.NoError(t, err)
	truth := visible(t, sound.db)
	// Any true reading of the last agent with a client holds its owner.
	victim := query[string](t, sound.db, `SELECT encode(owner, 'hex') FROM registry_agents WHERE clients > 0 ORDER BY agent_id DESC LIMIT 1`)[0]

	faults := map[string]fault{
		"drops":       always(rpctest.Answer{LoseReply: true}),
		"empties":     always(rpctest.Answer{Result: "0x"}),
		"nulls":       always(rpctest.Answer{}),
		"rate-limits": always(rpctest.Answer{Status: http.StatusTooManyRequests}),
		"prunes":      always(rpctest.Answer{Error: &rpctest.Error{Code: -32000, Message: "missing trie node"}}),
		"truncates":   damaged(node, func(hex string) string { return hex[:max(2, len(hex)-64)] }),
		"fails one agent": damaged(node, func(hex string) string {
			if strings.Contains(hex, victim) {
				return "0x"
			}
			return hex
		}),
	}
	for name, fault := range faults {
		for _, aggregate3 := range []bool{false, true} {
			t.Run(name+map[bool]string{false: ", lens", true: ", aggregate3"}[aggregate3], func(t *testing.T) {
				t.Parallel()
				proxy := rpctest.NewProxy(t, net.Market.URL())
				cfg := Config{Registry: marketRegistry(net), aggregate3: aggregate3, patience: time.Nanosecond}
				var failing atomic.Bool
				proxy.Intercept(func(call rpctest.Call) *rpctest.Answer {
					if call.Method != "eth_call" || !failing.Load() {
						return nil
					}
					return fault(call)
				})
				// The node goes wrong once the agents are counted: before any census
				// is published, and then with one up.
				var published []string
				for range 2 {
					c := newCensus(t, proxy.URL(), cfg)
					cfg.DB = c.db
					// The reader sits out a rate limit for longer than a test can wait.
					ctx, cancel := context.WithCancel(t.Context())
					_, err := c.Run(ctx, func(uint64, uint64) {
						if !failing.Swap(true) && name == "rate-limits" {
							time.AfterFunc(time.Second, cancel)
						}
					})
					cancel()
					require.Error(t, err)
					require.Equal(t, published, visible(t, c.db))

					failing.Store(false)
					_, err = newCensus(t, proxy.URL(), cfg).Run(t.Context(), nil)
					require.NoError(t, err)
					published = visible(t, c.db)
					require.Equal(t, truth, published)
				}
			})
		}
	}

	t.Run("all of them, now and then", func(t *testing.T) {
		t.Parallel()
		proxy := rpctest.NewProxy(t, net.Market.URL())
		c := newCensus(t, proxy.URL(), Config{Registry: marketRegistry(net)})
		pending := make(chan fault, len(faults))
		for _, fault := range faults {
			pending <- fault
		}
		var counted atomic.Bool
		var calls atomic.Int64
		proxy.Intercept(func(call rpctest.Call) *rpctest.Answer {
			if call.Method != "eth_call" || !counted.Load() || calls.Add(1)%2 == 0 {
				return nil
			}
			select {
			case fault := <-pending:
				return fault(call)
			default:
				return nil
			}
		})
		_, err := c.Run(t.Context(), func(uint64, uint64) { counted.Store(true) })
		require.NoError(t, err)
		require.Empty(t, pending)
		require.Equal(t, truth, visible(t, c.db))
	})

	t.Run("refuses the lens", func(t *testing.T) {
		t.Parallel()
		proxy := rpctest.NewProxy(t, net.Market.URL())
		proxy.Intercept(func(call rpctest.Call) *rpctest.Answer {
			if call.Method != "eth_call" || bytes.Contains(call.Params[0], []byte(`"to":"0x`)) {
				return nil
			}
			return &rpctest.Answer{Error: &rpctest.Error{Code: -32602, Message: "missing to"}}
		})
		c := newCensus(t, proxy.URL(), Config{Registry: marketRegistry(net)})
		_, err := c.Run(t.Context(), nil)
		require.NoError(t, err)
		require.Equal(t, "aggregate3", c.reader.Method())
		require.Equal(t, truth, visible(t, c.db))
	})

	t.Run("forgets the block that the census began at", func(t *testing.T) {
		t.Parallel()
		proxy := rpctest.NewProxy(t, net.Market.URL())
		var oldest atomic.Uint64
		proxy.Intercept(func(call rpctest.Call) *rpctest.Answer {
			var block hexutil.Uint64
			if call.Method != "eth_call" || json.Unmarshal(call.Params[1], &block) != nil || uint64(block) >= oldest.Load() {
				return nil
			}
			return faults["prunes"](call)
		})
		c := newCensus(t, proxy.URL(), Config{Registry: marketRegistry(net)})
		figures, err := c.Run(t.Context(), func(done, _ uint64) {
			if done == 0 {
				seal(t, net.Market, 130)
				oldest.Store(query[uint64](t, c.db, `SELECT to_block + 1 FROM censuses`)[0])
			}
		})
		require.NoError(t, err)
		require.Greater(t, figures.ToBlock, figures.FromBlock+120)
		require.Equal(t, truth, visible(t, c.db))
	})
}
