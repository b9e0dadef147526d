package wallets

import (
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/marketplace/api"
)

// read follows a chain's transfers as the duty does, with time to spare.
func (w *world) read(chainID uint64) {
	w.t.Helper()
	f, p := w.watcher.chains[chainID], pass{start: time.Now(), deadline: time.Now().Add(time.Hour)}
	require.NoError(w.t, f.readAhead(w.t.Context(), p))
	require.NoError(w.t, f.readHistory(w.t.Context(), p))
}

func TestEachTransferCountsOnceWheneverItsWalletWasBound(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.longChain()
	early, late, buyer := at(10), at(11), at(20)
	for _, wallet := range []common.Address{early, late} {
		c.transfer(today-60*blocksPerDay, at(21), wallet, 900, true) // before the history
		for _, block := range []uint64{today - 27*blocksPerDay, today - maxSpan, today - maxSpan + 1, today, today + 1, today + 50} {
			c.transfer(block, buyer, wallet, 100, true)
		}
	}
	c.transfer(today-5, early, late, 30, false)

	// The first wallet is held up part of the way back, where the second catches up with it.
	w.agent(marketChain, 1, at(1), early)
	c.set(&c.oldest, today-15*blocksPerDay)
	w.read(marketChain)
	require.Equal(t, &Span{timeOfBlock(today - 2*maxSpan + 1), now}, w.facts(1).Covered)
	c.set(&c.head, today+10)
	w.read(marketChain)
	w.agent(marketChain, 2, at(2), late)
	require.Nil(t, w.facts(2).Covered)
	c.set(&c.head, today+3000)
	c.set(&c.oldest, 0)
	c.set(&c.widest, 2500)
	w.restart()
	w.read(marketChain)
	w.read(marketChain)

	bought := Flow{Counterparty: buyer, In: Sum{Count: 6, Dollars: 6}}
	first, second := w.facts(1), w.facts(2)
	for _, f := range []Facts{first, second} {
		require.Equal(t, []common.Address{buyer}, f.Payers)
		require.Equal(t, timeOfBlock(today+50), f.Paid.At)
		require.WithinRange(t, f.Covered.From, f.Covered.To.Add(-Period-2*day), f.Covered.To.Add(-Period))
		require.False(t, f.Windows[0].CrossChecked)
	}
	require.Equal(t, []Flow{{Counterparty: late, Out: Sum{Count: 1, Dollars: 0.3}}, bought}, first.Flows)
	require.Equal(t, []Flow{{Counterparty: early, In: Sum{Count: 1, Dollars: 0.3}}, bought}, second.Flows)
	require.Equal(t, &Payment{Wallet: early, At: timeOfBlock(today - 5)}, first.Spent)
	require.Nil(t, second.Spent)
	require.Subset(t, w.changed, []uint64{1, 2})

	windows, err := Windows(t.Context(), w.db, marketChain)
	require.NoError(t, err)
	require.Equal(t, first.Windows, windows)
}

func TestOnlyATransferWithAnotherPartyIsAFlowAndOnlyX402APayment(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.longChain()
	owner, wallet, sponsor := at(1), at(10), at(30)
	w.agent(escrowChain, 1, owner, wallet)
	w.exec(`INSERT INTO sponsors VALUES ($1)`, sponsor)
	for _, peer := range []common.Address{commerce, {}, wallet, owner, sponsor} {
		c.transfer(today, peer, wallet, 500, true)
		c.transfer(today, wallet, peer, 200, false)
	}
	c.transfer(today, wallet, at(21), 0, false)
	c.transfer(today, at(20), wallet, 700, false)
	w.read(escrowChain)

	f := w.factsOn(escrowChain, 1)
	require.Equal(t, []Flow{
		{Counterparty: owner, Self: true, In: Sum{Count: 1, Dollars: 5}, Out: Sum{Count: 1, Dollars: 2}},
		{Counterparty: at(20), In: Sum{Count: 1, Dollars: 7}},
	}, f.Flows)
	require.Nil(t, f.Paid)
	require.Nil(t, f.Spent)
	require.Empty(t, f.Payers)
}

func TestWithoutLogsNothingIsCoveredAndTheNodeIsLeftAlone(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.longChain()
	w.node.Refuse("eth_getLogs")
	w.agent(marketChain, 1, at(1), at(10))
	for i := range uint64(5) {
		c.set(&c.head, today+i)
		w.read(marketChain)
	}
	require.Equal(t, 2, w.node.Count("eth_getLogs"), "once for new blocks, and once for old ones")
	require.Empty(t, w.facts(1).Windows)
	require.Nil(t, w.facts(1).Covered)
	windows, err := Windows(t.Context(), w.db, marketChain)
	require.NoError(t, err)
	require.Equal(t, []api.Window{}, windows)
}

func TestAWindowBeginsAfreshOnceItsNextBlocksHaveBeenMissingForADay(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.longChain()
	w.agent(marketChain, 1, at(1), at(10))
	c.transfer(today, at(20), at(10), 100, true)
	w.read(marketChain)
	before := w.facts(1)

	c.set(&c.head, today+900)
	c.set(&c.oldest, today+800)
	w.read(marketChain)
	require.Equal(t, before, w.facts(1))

	w.exec(`UPDATE wallet_groups SET stuck_since = stuck_since - interval '25 hours'`)
	w.restart()
	w.read(marketChain)
	after := w.facts(1)
	require.Equal(t, api.BlockRange{From: today + 900, To: today + 900}, after.Windows[0].Blocks)
	require.Empty(t, after.Flows)
	require.Equal(t, before.Paid, after.Paid)

	c.set(&c.oldest, 0)
	w.restart()
	w.read(marketChain)
	require.Equal(t, before.Flows, w.facts(1).Flows)

	w.cfg.Chains[0].Stablecoins = nil
	w.restart()
	w.read(marketChain)
	require.Nil(t, w.facts(1).Covered, "that window was of another stablecoin")
}

func TestABlockTooFullToServeHoldsUpOnlyItsOwnGroup(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.longChain()
	for id, wallet := range []common.Address{at(10), at(11)} {
		w.agent(marketChain, uint64(id), wallet, wallet)
		w.follow(marketChain, wallet, 1, now, now)
	}
	c.set(&c.head, 1002)
	c.set(&c.most, 2)
	for range 3 {
		c.transfer(1001, at(20), at(10), 0, false)
	}
	w.read(marketChain)
	require.EqualValues(t, 1000, w.facts(0).Windows[0].Blocks.To)
	require.EqualValues(t, 1002, w.facts(1).Windows[0].Blocks.To)
}
