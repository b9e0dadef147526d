package chain_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"testing"
	"testing/synctest"
	"time"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/bindings"
	"github.com/hirehall/hirehall/internal/rpctest"
)

// sizeFaults are the ways in which nodes turn down a request that is too much for them.
var sizeFaults = map[string]*rpctest.Answer{
	"HTTP 413":          {Status: http.StatusRequestEntityTooLarge},
	"HTTP 504":          {Status: http.StatusGatewayTimeout},
	"a hang":            {Hang: true},
	"limit exceeded":    refusal(-32005, "limit exceeded"),
	"an internal error": refusal(-32603, "internal error"),
	"out of gas":        refusal(-32000, "out of gas"),
	"out of time":       refusal(-32002, "request timed out"),
	"a long answer":     refusal(-32003, "response too large"),
}

// echo is a node on which each view returns its own call data, and each account has sent 7 transactions.
func echo(t *testing.T) rule {
	t.Helper()
	contract, err := bindings.Multicall3MetaData.ParseABI()
	require.NoError(t, err)
	aggregate3 := contract.Methods["aggregate3"]
	return func(call rpctest.Call) *rpctest.Answer {
		if call.Method != "eth_call" {
			return &rpctest.Answer{Result: "0x7"}
		}
		var args struct {
			To   common.Address
			Data hexutil.Bytes
		}
		require.NoError(t, json.Unmarshal(call.Params[0], &args))
		if args.To != chain.Multicall3 {
			return &rpctest.Answer{Result: args.Data}
		}
		inputs, err := aggregate3.Inputs.Unpack(args.Data[4:])
		require.NoError(t, err)
		var results []bindings.Multicall3Result
		for _, view := range *abi.ConvertType(inputs[0], new([]bindings.Multicall3Call3)).(*[]bindings.Multicall3Call3) {
			results = append(results, bindings.Multicall3Result{Success: true, ReturnData: view.CallData})
		}
		answer, err := aggregate3.Outputs.Pack(results)
		require.NoError(t, err)
		return &rpctest.Answer{Result: hexutil.Bytes(answer)}
	}
}

// readEchoes reads n views and a nonce from an [echo] node that has a fault, and checks them unless it fails.
func readEchoes(t *testing.T, n int, fault rule) (*rpctest.Proxy, error) {
	t.Helper()
	c, nodes := dialInMemory(t, echo(t))
	nodes[0].Intercept(fault)
	b, results := c.Batch(7), make([]*chain.Result[string], n)
	for i := range results {
		results[i] = chain.Try(b, common.Address{1}, fmt.Appendf(nil, "view %d.", i), func(answer []byte) (string, error) { return string(answer), nil })
	}
	nonce := b.Nonce(common.Address{2})
	if err := b.Run(t.Context()); err != nil {
		return nodes[0], err
	}
	for i, result := range results {
		require.Equal(t, chain.Result[string]{Value: fmt.Sprintf("view %d.", i)}, *result)
	}
	require.EqualValues(t, 7, nonce.Value)
	return nodes[0], nil
}

func onCallsWith(text string, answer *rpctest.Answer) rule {
	return func(call rpctest.Call) *rpctest.Answer {
		if !bytes.Contains(bytes.ToLower(call.Params[0]), bytes.ToLower([]byte(text))) {
			return nil
		}
		return answer
	}
}

func TestABatchIsHalvedDownToOneCall(t *testing.T) {
	t.Parallel()
	for name, fault := range sizeFaults {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				_, err := readEchoes(t, 21, onCallsWith(chain.Multicall3.Hex(), fault))
				require.NoError(t, err)
			})
		})
	}
}

func TestAViewThatFailsByItselfIsUnknownNotRefused(t *testing.T) {
	t.Parallel()
	for name, fault := range sizeFaults {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				_, err := readEchoes(t, 21, onCallsWith(common.Bytes2Hex([]byte("view 13.")), fault))
				require.ErrorIs(t, err, chain.ErrUnavailable)
			})
		})
	}
}

func TestALimitOnAWholeRequestIsMetWithinADutysMinute(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"HTTP 413", "a hang", "limit exceeded", "an internal error"} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				start := time.Now()
				node, err := readEchoes(t, 1000, func(call rpctest.Call) *rpctest.Answer {
					if call.RequestSize < 50_000 { // 125 views fit
						return nil
					}
					return sizeFaults[name]
				})
				require.NoError(t, err)
				require.Less(t, node.Count("eth_call"), 40)
				require.Less(t, time.Since(start), 20*time.Second)
			})
		})
	}
}

func TestABatchIsNotHalvedWhereThatCannotHelp(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		fault rule
		calls int
	}{
		// The node says what is wrong, so there are only the usual four tries.
		"HTTP 429":     {always(&rpctest.Answer{Status: http.StatusTooManyRequests}), 4},
		"a rate limit": {always(refusal(-32005, "rate limit exceeded")), 4},
		"pruned state": {always(refusal(-32000, "missing trie node")), 4},
		"a long pause": {always(pauseFor("60")), 1},
		// It does not, so one view is tried by itself too.
		"limit exceeded":     {always(refusal(-32005, "limit exceeded")), 4 + 4},
		"an outage":          {always(&rpctest.Answer{Status: http.StatusBadGateway}), 4 + 4},
		"a hang":             {always(&rpctest.Answer{Hang: true}), 1 + 4},
		"another read fails": {onCallsWith(common.Address{2}.Hex(), refusal(-32603, "internal error")), 4 + 4},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				node, err := readEchoes(t, 400, test.fault)
				require.ErrorIs(t, err, chain.ErrUnavailable)
				require.Equal(t, test.calls, node.Count("eth_call"))
			})
		})
	}

	synctest.Test(t, func(t *testing.T) {
		node, err := readEchoes(t, 400, times(6, refusal(-32005, "limit exceeded")))
		require.NoError(t, err)
		require.Equal(t, 4, node.Count("eth_call"), "a limit that passes within the tries leaves the batch whole")
	})
}
