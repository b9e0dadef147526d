package relay_test

import (
	"bytes"
	"testing"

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
