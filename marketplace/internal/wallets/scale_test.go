//go:build interop

package wallets

import (
	"testing"

	"github.com/jmoiron/sqlx"
	"github.com/stretchr/testify/require"
)

func TestANodesSilentCapLosesNoTransfer(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.longChain()
	w.cfg.Chains[0].History = day
	w.restart()
	w.agent(marketChain, 1, at(1), at(10))
	for i := range uint64(1100) {
		c.transfer(today-i*9%blocksPerDay, at(20), at(10), 1, false)
	}
	w.read(marketChain)
	require.Equal(t, []Flow{{Counterparty: at(20), In: Sum{Count: 1100, Dollars: 11}}}, w.facts(1).Flows)
}

func TestManyWalletsAreFollowedInGroupsThatOneProcessChangesAtATime(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.longChain()
	w.exec(`INSERT INTO registry_details (chain_id, agent_id, wallet)
		SELECT 56, i, substr(sha256(least(i, 1002)::text::bytea), 1, 20) FROM generate_series(1, 1003) AS i`)
	f := w.watcher.chains[marketChain]
	require.NoError(t, f.enrol(t.Context()))
	require.Equal(t, 3, w.count(`wallet_groups`))
	require.Equal(t, 1001, w.count(`wallet_windows`), "the last two agents share theirs")

	g, err := f.loadGroup(t.Context(), 3)
	require.NoError(t, err)
	w.agent(marketChain, 2000, at(1), at(10))
	require.NoError(t, f.enrol(t.Context()))
	require.ErrorIs(t, f.change(t.Context(), g, func(*sqlx.Tx) error { return nil }), errOvertaken)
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
