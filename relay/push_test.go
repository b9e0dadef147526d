package relay_test

import (
	"crypto/ecdsa"
	"math/big"
	"testing"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/params"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/internal/rpctest"
)

func TestATransactionThatSitsIsReplacedAtAHigherPrice(t *testing.T) {
	w := newWorld(t)
	// The second waits in the real pool, whose rule for replacements it must meet.
	tap := w.tap(func(tx *types.Transaction) *rpctest.Answer {
		if tx.Nonce() == 0 {
			return swallowed
		}
		return nil
	})
	w.pay("first", "second")
	w.run(11)
	require.Len(t, tap.seen(), 2)
	w.run(1)
	require.Equal(t, []int64{1e9, 1e9, 1_125_000_001, 1_125_000_001}, tap.prices())

	tap.remove()
	w.run(6)
	w.requireDone("first", "second")
	require.Equal(t, tap.seen()[2].Hash(), w.outcome("first").Hash)
	require.Equal(t, tap.seen()[3].Hash(), w.outcome("second").Hash)
	require.Equal(t, 2, w.payments())
}

func TestAForgedRowIsNeverSigned(t *testing.T) {
	t.Parallel()
	for name, forgery := range map[string]struct {
		key   *ecdsa.PrivateKey
		nonce uint64
	}{"another key's transaction": {ownerKey, 1}, "one of our own, for a nonce that is used": {relayKey, 0}} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			w.pay("first")
			w.run(3)
			tap := w.answerBroadcasts(swallowed)
			w.pay("forged")
			theft := ethereum.CallMsg{To: &payee, Value: big.NewInt(1000), Gas: params.TxGas}
			tx, err := chain.Sign(forgery.key, chainID, forgery.nonce, big.NewInt(params.GWei), theft)
			require.NoError(t, err)
			raw, err := tx.MarshalBinary()
			require.NoError(t, err)
			w.cfg.DB.MustExecContext(t.Context(), `UPDATE relay_attempts SET raw = $1 WHERE id = (SELECT max(id) FROM relay_attempts)`, raw)

			w.run(12)
			tap.remove()
			w.run(6)
			require.Equal(t, 1, w.payments())
			require.Error(t, w.outcome("forged").Err)
			w.pay("next")
			w.run(3)
			w.requireDone("first", "next")
		})
	}
}

func TestAnEarlierAttemptMayBeTheOneThatIsMined(t *testing.T) {
	w := newWorld(t)
	tap := w.answerBroadcasts(swallowed)
	w.pay("a")
	w.run(24)
	require.Len(t, tap.seen(), 3)

	w.broadcast(tap.seen()[0])
	w.run(3)
	w.requireDone("a")
	require.Equal(t, tap.seen()[0].Hash(), w.outcome("a").Hash)
}

func TestAPriceThatIsRefusedIsRaisedAsFarAsTheCap(t *testing.T) {
	w := newWorld(t)
	w.cfg.MaxGasPrice = big.NewInt(1.3e9)
	w.restart()
	tap := w.tap(func(tx *types.Transaction) *rpctest.Answer {
		if tx.GasFeeCap().Int64() < 1.3e9 {
			return refusal("transaction underpriced")
		}
		return nil
	})
	w.pay("a")
	w.run(6)
	w.requireDone("a")
	require.Equal(t, []int64{1e9, 1_125_000_001, 1_265_625_002, 1.3e9}, tap.prices())
}

func TestAtTheCapATransactionIsReportedAndStillResent(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]*rpctest.Answer{"never mined": swallowed, "refused": refusal("transaction underpriced")} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			w.cfg.MaxGasPrice = big.NewInt(1.1e9)
			w.restart()
			tap := w.answerBroadcasts(fault)
			w.pay("a")
			require.Empty(t, w.problem())
			w.run(24)
			for range 4 {
				require.Contains(t, w.problem(), "not being mined at 1100000000 wei")
				w.run(1)
			}
			require.Equal(t, []int64{1e9, 1.1e9}, tap.prices())

			tap.remove()
			w.run(6)
			w.requireDone("a")
			require.Empty(t, w.problem())
		})
	}
}

func TestASenderWithoutGasMoneySaysSoAndResumesOnATopUp(t *testing.T) {
	w := newWorld(t)
	w.cfg.Key = devnet.Key("pauper")
	w.restart()
	tap := w.answerBroadcasts(nil)
	w.pay("a", "b")
	for range 15 {
		w.seal(1)
		require.ErrorIs(t, w.tend(), chain.ErrNoFunds)
		require.Contains(t, w.problem(), w.sender.Address().Hex()+" has no money for gas")
	}

	w.sendElsewhere(ownerKey, 0, w.sender.Address(), params.Ether/10)
	w.run(1)
	require.Empty(t, w.problem())
	w.run(3)
	w.requireDone("a", "b")
	require.Equal(t, []int64{1e9, 1e9}, tap.prices(), "waiting for money raises no price")
}

func TestAProblemOutlastsABroadcastThatShowsNothing(t *testing.T) {
	w := newWorld(t)
	w.cfg.Key = devnet.Key("pauper")
	w.restart()
	w.pay("a")
	w.proxy.Refuse("eth_sendRawTransaction")
	require.ErrorIs(t, w.tend(), chain.ErrUnavailable)
	require.Contains(t, w.problem(), "no money for gas")
}

func TestATransactionThatCanNeverBeMinedFreesItsNonce(t *testing.T) {
	w := newWorld(t)
	invalid := map[string]ethereum.CallMsg{
		"too little gas": {To: &payee, Gas: 1},
		"too much gas":   {To: &payee, Gas: params.MaxTxGas + 1},
		"too large":      {To: &payee, Gas: 10_000_000, Data: make([]byte, 200_000)},
	}
	for label, msg := range invalid {
		require.NoError(t, w.send(label, msg))
	}
	w.pay("behind them")
	w.run(4)
	w.requireDone("behind them")
	for label := range invalid {
		require.True(t, w.outcome(label).Final, label)
		require.ErrorContains(t, w.outcome(label).Err, "given up", label)
	}
}

func TestAGapBelowOurNoncesIsFilled(t *testing.T) {
	w := newWorld(t)
	w.sendElsewhere(relayKey, 0, addressOf(ownerKey), 0)
	w.sendElsewhere(relayKey, 1, addressOf(ownerKey), 0)
	w.seal(1)
	w.pay("a")
	require.NoError(t, w.chain.Fork(1, true))

	w.run(7)
	w.requireDone("a")
	require.Equal(t, 3, w.stored())
	require.Equal(t, 1, w.payments())
}

func TestAnOldHeadIsNoSignOfAGap(t *testing.T) {
	w := newWorld(t)
	old := w.head()
	w.sendElsewhere(relayKey, 0, addressOf(ownerKey), 0)
	w.seal(1)
	w.pay("a")
	require.NoError(t, w.sender.Tend(t.Context(), old))
	require.Equal(t, 1, w.stored())
}
