package relay_test

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"net/http"
	"sync"
	"testing"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/params"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/rpctest"
	"github.com/hirehall/hirehall/relay"
)

// together runs n calls at once, shared between two senders on one database.
func (w *world) together(n int, do func(s *relay.Sender, i int) error) []error {
	senders, errs := []*relay.Sender{w.sender, relay.NewSender(w.cfg)}, make([]error, n)
	var calls sync.WaitGroup
	for i := range n {
		calls.Go(func() { errs[i] = do(senders[i%2], i) })
	}
	calls.Wait()
	return errs
}

func TestHundredsInFlightLandInOneBlock(t *testing.T) {
	w := newWorld(t)
	labels, head := make([]string, 300), w.head()
	require.NoError(t, errors.Join(w.together(len(labels), func(s *relay.Sender, i int) error {
		labels[i] = fmt.Sprint("pay ", i)
		err := s.Send(t.Context(), head.Block, labels[i], payment())
		if i%75 == 1 {
			err = errors.Join(err, s.Tend(t.Context(), head))
		}
		return err
	})...))

	w.seal(1)
	require.Equal(t, len(labels), w.payments())

	w.seal(2)
	head = w.head()
	require.NoError(t, errors.Join(w.together(2, func(s *relay.Sender, _ int) error { return s.Tend(t.Context(), head) })...))
	w.requireDone(labels...)
	var outOfOrder int
	require.NoError(t, w.cfg.DB.GetContext(t.Context(), &outOfOrder, `
		SELECT count(*) FROM (SELECT nonce, row_number() OVER (ORDER BY id) - 1 AS turn FROM relay_transactions) t WHERE nonce <> turn`))
	require.Zero(t, outOfOrder)
}

func TestALabelHasOneLiveTransaction(t *testing.T) {
	w := newWorld(t)
	at := w.head().Block
	for _, err := range w.together(20, func(s *relay.Sender, _ int) error { return s.Send(t.Context(), at, "a", payment()) }) {
		if err != nil {
			require.ErrorIs(t, err, relay.ErrInFlight)
		}
	}
	require.Equal(t, 1, w.stored())

	w.run(2)
	require.ErrorIs(t, w.send("a", payment()), relay.ErrInFlight, "mined is not final")
	w.run(1)
	w.pay("a")
	require.Zero(t, w.outcome("a").Hash, "the outcome is the newest transaction's")
	w.run(3)
	require.Equal(t, 2, w.payments())
}

func TestATransactionIsStoredBeforeItIsBroadcast(t *testing.T) {
	w := newWorld(t)
	ctx, crash := context.WithCancel(t.Context())
	defer crash()
	found := make(chan bool, 1)
	tap := w.tap(func(tx *types.Transaction) *rpctest.Answer {
		var stored bool
		raw, _ := tx.MarshalBinary()
		err := w.cfg.DB.GetContext(ctx, &stored, `SELECT EXISTS (SELECT FROM relay_attempts WHERE raw = $1)`, raw)
		found <- stored && err == nil
		crash()
		return &rpctest.Answer{Hang: true}
	})
	require.NoError(t, w.sender.Send(ctx, w.head().Block, "a", payment()))
	require.True(t, <-found)

	tap.remove()
	w.restart()
	w.run(4)
	w.requireDone("a")
	require.Equal(t, tap.seen()[0].Hash(), w.outcome("a").Hash)
}

func TestANewSenderFinishesWhatABroadcastLeftInDoubt(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]*rpctest.Answer{
		"a lost reply":          {LoseReply: true},
		"a node that is down":   {Status: http.StatusBadGateway},
		"a full pool":           refusal("txpool is full"),
		"a dropped transaction": swallowed,
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			tap := w.answerBroadcasts(fault)
			w.pay("a")
			tap.remove()
			w.pay("b")

			w.restart()
			require.NoError(t, w.tend())
			w.run(6)
			w.requireDone("a", "b")
			require.Equal(t, tap.seen()[0].Hash(), w.outcome("a").Hash, "the same bytes are sent again")
			require.Equal(t, 2, w.payments())
		})
	}
}

func TestARefusedSendTakesNoNonce(t *testing.T) {
	w := newWorld(t)
	require.ErrorContains(t, w.send("a", ethereum.CallMsg{To: &payee}), "no gas limit")

	restore := w.proxy.Refuse("eth_getTransactionCount")
	require.ErrorIs(t, w.send("a", payment()), chain.ErrUnavailable)
	restore()
	require.Zero(t, w.stored())
}

func TestThePriceIsTheNodesWithinTheConfiguredBounds(t *testing.T) {
	w := newWorld(t)
	for suggested, want := range map[int64]int64{1: params.GWei, 3 * params.GWei: 3 * params.GWei, 500 * params.GWei: 10 * params.GWei} {
		w.proxy.Intercept(func(call rpctest.Call) *rpctest.Answer {
			if call.Method != "eth_gasPrice" {
				return nil
			}
			return &rpctest.Answer{Result: (*hexutil.Big)(big.NewInt(suggested))}
		})
		w.seal(1)
		price, err := w.sender.GasPrice(t.Context(), w.head().Block)
		require.NoError(t, err)
		require.Equal(t, want, price.Int64())

		tap := w.answerBroadcasts(nil)
		w.pay(fmt.Sprint(suggested))
		require.Equal(t, []int64{want}, tap.prices())
	}
	require.Equal(t, 3, w.proxy.Count("eth_gasPrice"), "it is read once a block")
}

func TestEachFailedTryDoublesTheWaitForTheNext(t *testing.T) {
	w := newWorld(t)
	require.True(t, w.outcome("a").Clear(w.head().Block))
	for _, wait := range []uint64{1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 512} {
		require.NoError(t, w.send("a", ethereum.CallMsg{To: &chain.Multicall3, Data: []byte{1, 2, 3, 4}, Gas: 50_000}))
		w.run(1)
		mined := w.head().Number
		require.False(t, w.outcome("a").Clear(chain.Block{Number: mined + 10_000}), "it is not final")

		w.run(2)
		o := w.outcome("a")
		require.ErrorContains(t, o.Err, "reverted")
		require.False(t, o.Clear(chain.Block{Number: mined + wait - 1}))
		require.True(t, o.Clear(chain.Block{Number: mined + wait}))
	}
}
