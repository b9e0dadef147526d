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

	w.agent(marketChain, 3, at(3), at(10))
	require.NoError(t, w.watcher.Prune(t.Context()))
	require.Equal(t, 1, w.count(`wallet_windows WHERE unbound_at IS NOT NULL`), "a fleet's wallet is not followed for ever")
	w.exec(`UPDATE registry_details SET wallet = NULL WHERE agent_id = 3`)
	require.NoError(t, w.watcher.Prune(t.Context()))
	require.Zero(t, w.count(`wallet_windows WHERE unbound_at IS NOT NULL`))

	w.exec(`UPDATE registry_details SET wallet = NULL`)
	require.NoError(t, w.watcher.Prune(t.Context()))
	require.Equal(t, 1, w.count(`wallet_flows`), "a census taken afresh costs no history")
	w.exec(`UPDATE wallet_windows SET unbound_at = unbound_at - interval '8 days'`)
	require.NoError(t, w.watcher.Prune(t.Context()))
	require.Zero(t, w.count(`wallet_flows`)+w.count(`wallet_windows`)+w.count(`wallet_balances`))

	w.exec(`UPDATE registry_details SET wallet = $1 WHERE agent_id = 1`, at(10))
	require.Equal(t, before.Paid, w.facts(1).Paid)
	require.Equal(t, before.Payers, w.facts(1).Payers)
}
