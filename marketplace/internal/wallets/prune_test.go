package wallets

import (
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"
)

func TestPruningKeepsThatAWalletWasPaidAndByWhom(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.longChain()
	w.cfg.Chains[0].History = 60 * day
	w.restart()
	w.agent(marketChain, 1, at(1), at(10))
	c.transfer(today-40*blocksPerDay, at(20), at(10), 100, true)
	c.transfer(today, at(21), at(10), 100, false)
	w.read(marketChain)
	w.exec(`INSERT INTO wallet_balances VALUES (56, $1, 2, false, true, now() - interval '9 days')`, at(10))
	w.exec(`INSERT INTO wallet_validations VALUES (56, 1, '', 0, now()), (56, 2, '', 0, now())`)
	before := w.facts(1)
	require.Equal(t, []common.Address{at(20)}, before.Payers)

	require.NoError(t, w.watcher.Prune(t.Context()))
	require.Equal(t, before, w.facts(1))
	require.Equal(t, 1, w.count(`wallet_flows`))
	require.Equal(t, 1, w.count(`wallet_validations`))

	w.exec(`UPDATE registry_details SET wallet = NULL`)
	require.NoError(t, w.watcher.Prune(t.Context()))
	require.Equal(t, 1, w.count(`wallet_flows`), "a census taken afresh costs no history")
	w.exec(`UPDATE wallet_windows SET unbound_at = unbound_at - interval '8 days'`)
	require.NoError(t, w.watcher.Prune(t.Context()))
	require.Zero(t, w.count(`wallet_flows`)+w.count(`wallet_windows`)+w.count(`wallet_balances`))

	w.exec(`UPDATE registry_details SET wallet = $1`, at(10))
	require.Equal(t, before.Paid, w.facts(1).Paid)
	require.Equal(t, before.Payers, w.facts(1).Payers)
}

func TestDustCannotPushOutAWalletsTradeOrItsReviewers(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.agent(marketChain, 1, at(1), at(10))
	w.follow(marketChain, at(10), 1, now.Add(-40*day), now)
	w.exec(`INSERT INTO wallet_flows VALUES (56, $1, $2, now(), 1, 5e18, 0, 0, 100, $3)`, at(10), at(20), now.Add(-9*day))
	w.exec(`INSERT INTO wallet_peers VALUES (56, $1, true, $2, $4), (56, $1, true, $3, $4)`, at(10), at(20), at(21), now.Add(-9*day))
	w.exec(`INSERT INTO registry_clients VALUES (56, $1, 1)`, at(20))
	w.exec(`WITH dust AS (SELECT i, substr(sha256(i::text::bytea), 1, 20) AS peer FROM generate_series(1, $3) AS i),
			flows AS (INSERT INTO wallet_flows SELECT 56, $1, peer, now(), 1, 1, 0, 0, 900, $2 FROM dust)
		INSERT INTO wallet_peers SELECT 56, $1, payer, peer, $2 FROM dust, unnest('{t,f}'::bool[]) AS payer WHERE payer OR i < 200`,
		at(10), now.Add(-day), maxFlows)

	require.NoError(t, w.watcher.Prune(t.Context()))
	f := w.facts(1)
	require.Len(t, f.Flows, maxFlows)
	require.Equal(t, Flow{Counterparty: at(20), In: Sum{Count: 1, Dollars: 5}}, f.Flows[0])
	require.Equal(t, &Span{now.Add(-day), now}, f.Covered, "what was dropped is no longer said to be covered")
	require.Len(t, f.Payers, maxPayers+1)
	require.Equal(t, at(20), f.Payers[0])
	require.Equal(t, maxPayees, w.count(`wallet_peers WHERE NOT payer`))
}
