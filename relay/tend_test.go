package relay_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/rpctest"
)

func TestAnOutcomeIsFinalOnlyOnceItsBlockIs(t *testing.T) {
	w := newWorld(t)
	w.pay("a")
	require.NoError(t, w.tend())
	require.Zero(t, w.outcome("a").Hash)
	for range 2 {
		w.run(1)
		require.NotZero(t, w.outcome("a").Hash)
		require.False(t, w.outcome("a").Final)
	}
	w.run(1)
	w.requireDone("a")
	require.Equal(t, 1, w.proxy.Count("eth_sendRawTransaction"))

	before := w.proxy.Count("eth_getTransactionCount")
	w.run(3)
	require.Equal(t, before, w.proxy.Count("eth_getTransactionCount"), "an idle sender asks the node nothing")
}

func TestAReorgReopensAMinedTransaction(t *testing.T) {
	w := newWorld(t)
	w.pay("a")
	w.run(2)
	hash := w.outcome("a").Hash
	require.NoError(t, w.chain.Fork(2, true))

	w.run(1)
	require.Zero(t, w.payments())
	require.Zero(t, w.outcome("a").Hash)
	require.False(t, w.outcome("a").Clear(w.head().Block))

	w.run(3)
	w.requireDone("a")
	require.Equal(t, hash, w.outcome("a").Hash)
	require.Equal(t, 1, w.payments())
}

func TestATransactionThatAReorgMovesIsFinalByItsNewBlock(t *testing.T) {
	w := newWorld(t)
	tap := w.answerBroadcasts(nil)
	w.pay("a")
	w.run(1)
	require.NoError(t, w.chain.Fork(1, true))
	w.seal(1)
	w.broadcast(tap.seen()[0])

	w.run(2)
	require.False(t, w.outcome("a").Final)
	w.run(1)
	w.requireDone("a")
}

func TestAHeadThatGoesBackUndoesNothing(t *testing.T) {
	w := newWorld(t)
	old := w.head()
	w.pay("a")
	w.run(3)
	w.pay("b")
	w.run(1)
	a, b := w.outcome("a"), w.outcome("b")

	require.NoError(t, w.sender.Tend(t.Context(), old))
	require.Equal(t, a, w.outcome("a"))
	require.Equal(t, b, w.outcome("b"))
	require.Equal(t, 2, w.proxy.Count("eth_sendRawTransaction"))
}

func TestANodeWithoutTheReceiptIsNoSignOfFailure(t *testing.T) {
	w := newWorld(t)
	catchUp := w.proxy.Intercept(func(call rpctest.Call) *rpctest.Answer {
		if call.Method != "eth_getTransactionReceipt" {
			return nil
		}
		return &rpctest.Answer{}
	})
	w.pay("a")
	w.run(20)
	require.False(t, w.outcome("a").Final)
	require.NoError(t, w.outcome("a").Err)
	require.Equal(t, 1, w.proxy.Count("eth_sendRawTransaction"))

	catchUp()
	w.run(1)
	w.requireDone("a")
}

func TestANonceUsedFromElsewhereIsGivenUpInTheEnd(t *testing.T) {
	w := newWorld(t)
	w.pay("displaced", "next")
	w.sendElsewhere(relayKey, 0, addressOf(ownerKey), 0)
	w.run(3)
	w.requireDone("next")
	w.seal(198)
	w.run(1)
	require.False(t, w.outcome("displaced").Final)

	w.seal(1)
	restore := w.proxy.Refuse("eth_getTransactionReceipt")
	require.ErrorIs(t, w.tend(), chain.ErrUnavailable)
	require.False(t, w.outcome("displaced").Final, "a failed read is not a missing receipt")
	restore()

	require.NoError(t, w.tend())
	require.ErrorContains(t, w.outcome("displaced").Err, "another transaction used its nonce")
	w.sendElsewhere(relayKey, 2, addressOf(ownerKey), 0)
	w.seal(1)
	require.True(t, w.outcome("displaced").Clear(w.head().Block))
	w.pay("displaced")
	w.run(3)
	w.requireDone("displaced")
	require.Equal(t, 2, w.payments())
}
