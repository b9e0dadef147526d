package chain_test

import (
	"encoding/json"
	"sync/atomic"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/rpctest"
)

// nodeOnFork is a mock whose blocks' hashes are the fork and their number.
func nodeOnFork(t *testing.T, fork byte, head func() uint64) *rpctest.Proxy {
	t.Helper()
	node := rpctest.NewProxy(t, "")
	node.Intercept(func(call rpctest.Call) *rpctest.Answer {
		number := hexutil.Uint64(head())
		if call.Method == "eth_blockNumber" {
			return &rpctest.Answer{Result: number}
		}
		if string(call.Params[0]) == `"finalized"` {
			number -= 2
		} else if string(call.Params[0]) != `"latest"` && json.Unmarshal(call.Params[0], &number) != nil {
			return refusal(-32602, "invalid block number")
		}
		return &rpctest.Answer{Result: map[string]any{"number": number, "hash": common.Hash{fork, byte(number)}}}
	})
	return node
}

func TestANodeWhoseHeadStandsStillIsLeftForOneThatMoves(t *testing.T) {
	t.Parallel()
	for name, read := range map[string]func(*chain.Client) (uint64, error){
		"BlockNumber": func(c *chain.Client) (uint64, error) { return c.BlockNumber(t.Context()) },
		"Head": func(c *chain.Client) (uint64, error) {
			head, err := c.Head(t.Context(), 10)
			return head.Number, err
		},
	} {
		var tip atomic.Uint64
		c := dial(t, nodeOnFork(t, 1, func() uint64 { return 20 }).URL(), nodeOnFork(t, 1, tip.Load).URL())
		c.SetStuckAfter(0)
		var seen []uint64
		for i := range uint64(5) {
			tip.Store(100 + i)
			number, err := read(c)
			require.NoError(t, err)
			seen = append(seen, number)
		}
		require.Equal(t, []uint64{20, 20, 102, 103, 104}, seen, name)
	}
}

func TestFinalHashesComeOnlyFromANodeOnTheFinalChain(t *testing.T) {
	t.Parallel()
	at200 := func() uint64 { return 200 }
	right, wrong := nodeOnFork(t, 1, at200), nodeOnFork(t, 2, at200)
	head, err := dial(t, right.URL()).Head(t.Context(), 10)
	require.NoError(t, err)

	_, err = dial(t, wrong.URL()).FinalHashes(t.Context(), head, 5)
	require.ErrorContains(t, err, "another fork")

	var numbers []uint64
	want := map[uint64]common.Hash{}
	for number := range head.Final + 1 {
		numbers, want[number] = append(numbers, number), common.Hash{1, byte(number)}
	}
	c := dial(t, wrong.URL(), right.URL())
	hashes, err := c.FinalHashes(t.Context(), head, append(numbers, 200)...)
	require.NoError(t, err)
	require.Equal(t, want, hashes)

	before := right.Count("")
	_, err = c.FinalHashes(t.Context(), head, head.Final, head.Number)
	require.NoError(t, err)
	require.Equal(t, before, right.Count(""), "a caller who keeps up costs no request")
}
