package relay_test

import (
	"bytes"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/internal/rpctest"
)

func (w *world) answerReceipts(receipt *types.Receipt) {
	w.proxy.Intercept(func(call rpctest.Call) *rpctest.Answer {
		if call.Method != "eth_getTransactionReceipt" {
			return nil
		}
		return &rpctest.Answer{Result: receipt}
	})
}

func TestAReceiptFromAnotherForkIsNeverFinal(t *testing.T) {
	w := newWorld(t)
	w.pay("a")
	w.run(1)
	w.answerReceipts(w.receipt(w.outcome("a").Hash)) // its node stays on the fork that loses
	require.NoError(t, w.chain.Fork(1, true))
	w.sendElsewhere(relayKey, 0, addressOf(ownerKey), 0)
	w.seal(2)

	for range 4 { // the receipt's number is that of the final block, and then of older ones
		w.run(1)
		require.False(t, w.outcome("a").Final)
	}
	require.Zero(t, w.outcome("a").Hash)
	require.Zero(t, w.payments())
}

func TestAnInventedHeadDelaysNoResendOrBump(t *testing.T) {
	w := newWorld(t)
	invented := w.head().Block
	invented.Number += 1 << 30
	w.proxy.Intercept(func(call rpctest.Call) *rpctest.Answer {
		if call.Method != "eth_getTransactionCount" || !bytes.HasPrefix(call.Params[1], []byte(`"0x4000`)) {
			return nil
		}
		return &rpctest.Answer{Result: "0x0"}
	})
	tap := w.answerBroadcasts(swallowed)
	require.NoError(t, w.sender.Send(t.Context(), invented, "a", payment()))
	w.run(13)
	require.Len(t, tap.seen(), 2)

	tap.remove()
	w.run(6)
	w.requireDone("a")
}

func TestAReceiptFromAnInventedBlockHoldsNothingUp(t *testing.T) {
	// invent has a node put the mined transaction "a" in a far block, at a head that is as far or is the real one.
	invent := func(w *world, farHead bool) {
		w.pay("a")
		w.seal(1)
		head := w.head()
		var block struct{ Transactions []common.Hash }
		require.NoError(w.t, w.direct.Request(w.t.Context(), &block, "eth_getBlockByHash", head.Hash, false))
		receipt := w.receipt(block.Transactions[0])
		receipt.BlockNumber.SetUint64(1 << 30)
		if farHead {
			head.Number = 1 << 30
		}
		defer w.proxy.Intercept(func(call rpctest.Call) *rpctest.Answer {
			return map[string]*rpctest.Answer{"eth_getTransactionReceipt": {Result: receipt}, "eth_getTransactionCount": {Result: "0x1"}}[call.Method]
		})()
		require.NoError(w.t, w.sender.Tend(w.t.Context(), head))
	}

	t.Run("past the head, it is not believed", func(t *testing.T) {
		w := newWorld(t)
		invent(w, false)
		require.Zero(t, w.outcome("a").Hash)
		w.run(3)
		w.requireDone("a")
	})
	t.Run("it is read again", func(t *testing.T) {
		w := newWorld(t)
		invent(w, true)
		w.run(3)
		w.requireDone("a")
	})
	t.Run("a transaction that is not mined after all is sent again", func(t *testing.T) {
		w := newWorld(t)
		invent(w, true)
		require.NoError(t, w.chain.Fork(1, true))
		w.run(5)
		w.requireDone("a")
	})
	t.Run("a nonce that another used is given up", func(t *testing.T) {
		w := newWorld(t)
		invent(w, true)
		require.NoError(t, w.chain.Fork(1, true))
		w.sendElsewhere(relayKey, 0, addressOf(ownerKey), 0)
		w.run(1)
		w.seal(202)
		w.run(1)
		require.ErrorContains(t, w.outcome("a").Err, "another transaction used its nonce")
	})
}
