//go:build interop

package main

import (
	"math/big"
	"slices"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/contracts/registry"
	"github.com/hirehall/hirehall/internal/bindings"
	"github.com/hirehall/hirehall/internal/postgres/pgtest"
	"github.com/hirehall/hirehall/internal/rpctest"
	"github.com/hirehall/hirehall/marketplace/trust"
)

func TestWalletsAreReadWhenDueAndAFailedReadChangesNone(t *testing.T) {
	t.Parallel()
	ctx, n := t.Context(), big.NewInt
	chains, err := devnet.Start(ctx, devnet.Options{BlockTime: testBlockTime})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, chains.Close()) })
	node, at := rpctest.NewProxy(t, chains.Market.URL()), chains.Contracts
	client, err := chain.Dial(node.URL())
	require.NoError(t, err)
	t.Cleanup(client.Close)
	send := func(role string, to common.Address, data []byte) {
		_, err := chain.NewWallet(client, devnet.Key(role)).Send(ctx, ethereum.CallMsg{To: &to, Data: data})
		require.NoError(t, err)
	}

	rich, poor := addressOf(devnet.Key("rich")), addressOf(devnet.Key("poor"))
	mint := func(to common.Address, amount int64) {
		send("owner", at.Stablecoin, bindings.NewStablecoin().PackMint(to, n(amount)))
	}
	require.NoError(t, chains.Fund(ctx, rich))
	send("rich", at.MarketIdentity, bindings.NewIdentity().PackRegister())
	mint(rich, 5e6)
	send("rich", at.Stablecoin, bindings.NewStablecoin().PackTransfer(poor, n(0.5e6)))
	send("owner", at.Validation, bindings.NewValidation().PackAdd(n(1), [32]byte{1}))
	send("owner", at.Bap578Registrar, bindings.NewBap578Registrar().PackSet(n(7), n(1)))
	send("owner", at.Bap578Collection, bindings.NewBap578Collection().PackSet(n(7), bindings.Bap578CollectionState{Balance: n(0), Status: 1, Owner: rich, LastAction: n(0)}, ""))
	for range 2 {
		require.NoError(t, chains.Market.Seal())
	}

	db, _ := pgtest.New(t)
	exec := func(statement string, args ...any) {
		_, err := db.ExecContext(ctx, statement, args...)
		require.NoError(t, err)
	}
	exec(`INSERT INTO registry_details (chain_id, agent_id, wallet) VALUES (31356, 1, $1), (31356, 2, $2)`, rich, poor)
	exec(`INSERT INTO registrations (chain_id, agent_id, reading) VALUES (31356, 1, $1), (31356, 2, '{}')`,
		`{"services": [{"kind": "mcp"}, {"kind": "bap578", "endpoint": "eip155:31356:`+at.Bap578Collection.Hex()+`/7"}]}`)
	// Each run is a new process's, which has no reason to rest.
	run := func() error {
		duties := trust.New(trust.Config{DB: db, Chains: []trust.Chain{{
			Deployment: registry.Deployment{ChainID: chains.Market.ID(), Identity: at.MarketIdentity}, Client: client, History: time.Hour,
			Stablecoins: []common.Address{at.Stablecoin}, Validation: at.Validation, Bap578Collection: at.Bap578Collection, Bap578Registrar: at.Bap578Registrar,
		}}}).Duties()
		return duties[slices.IndexFunc(duties, func(d trust.Duty) bool { return d.Name == "wallets" })].Run(ctx)
	}
	requireStored := func(balances ...string) {
		t.Helper()
		var lines []string
		require.NoError(t, db.SelectContext(ctx, &lines, `
			SELECT concat_ws(' ', 'balance', dollars, unpriced) FROM wallet_balances
			UNION ALL SELECT concat_ws(' ', 'nonce', nonce, 'owns', owned) FROM wallet_usages
			UNION ALL SELECT concat_ws(' ', 'agent', agent_id, 'validations', validations) FROM wallet_validations
			UNION ALL SELECT concat_ws(' ', 'token', reading->>'attributed', reading#>>'{state,status}') FROM wallet_bap578
			UNION ALL SELECT concat_ws(' ', 'in', in_count, 'out', out_count) FROM wallet_flows`))
		require.ElementsMatch(t, append(balances,
			"nonce 2 owns 1", "agent 1 validations 1", "agent 2 validations 0", "token true paused", "in 1 out 0", "in 0 out 1"), lines)
	}
	age := func(by string) {
		for _, table := range []string{"wallet_balances", "wallet_usages", "wallet_validations", "wallet_bap578"} {
			exec(`UPDATE `+table+` SET read_at = read_at - $1::interval`, by)
		}
	}

	require.NoError(t, run())
	requireStored("balance 4.5 t", "balance 0.5 f")

	mint(rich, 1e6)
	mint(poor, 1e6)
	require.NoError(t, run())
	requireStored("balance 4.5 t", "balance 0.5 f")
	age("2 hours")
	require.NoError(t, run())
	requireStored("balance 5.5 t", "balance 0.5 f")

	age("1 day")
	heal := node.Refuse("eth_call")
	require.ErrorIs(t, run(), chain.ErrUnavailable)
	requireStored("balance 5.5 t", "balance 0.5 f")
	heal()
	require.NoError(t, run())
	requireStored("balance 5.5 t", "balance 1.5 f")
}
