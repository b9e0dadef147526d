package devnet_test

import (
	"bytes"
	"math/big"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/contracts/chain"
)

// fundJob hires the agent, for nothing.
func (a *accountAgent) fundJob(description string) *big.Int {
	a.t.Helper()
	w, expiry := a.w, new(big.Int).SetUint64(a.session().Expiry)
	w.send(a.t, ethereum.CallMsg{To: &w.Commerce, Data: accountCommerceABI.PackCreateJob(a.address, w.router, expiry, description, w.router)})
	id := accountView(a.t, w, w.Commerce, accountCommerceABI.PackJobCounter(), accountCommerceABI.UnpackJobCounter)
	w.send(a.t, ethereum.CallMsg{To: &w.router, Data: accountRouterABI.PackRegisterJob(id, w.policy)})
	w.send(a.t, ethereum.CallMsg{To: &w.Commerce, Data: accountCommerceABI.PackSetBudget(id, common.Big0, nil)})
	w.send(a.t, ethereum.CallMsg{To: &w.Commerce, Data: accountCommerceABI.PackFund(id, common.Big0, nil)})
	return id
}

func TestIntentsOnOurAccounts(t *testing.T) {
	t.Parallel()
	accountTestIntents(t, accountDeployOurs)
}

func accountTestIntents(t *testing.T, deploy accountDeployer) {
	t.Helper()
	w := accountNewWorld(t, deploy)

	t.Run("a submit stays within its gas figures", func(t *testing.T) {
		a := w.agent(t)
		a.provision()
		for _, size := range []struct{ optParams, description int }{{60, 20}, {1000, 200}, {60, 4096}, {16_384, 20}} {
			job := a.fundJob(strings.Repeat("d", size.description))
			submit := accountCommerceABI.PackSubmit(job, [32]byte{1}, bytes.Repeat([]byte{'o'}, size.optParams))
			in := a.intent(1, account.Call{To: w.Commerce, Data: submit})
			var expected uint64
			in.CombinedGas, expected = account.SubmitGas(size.optParams, size.description)
			in.Nonce = account.FirstNonce(account.JobSequence(job.Uint64()))

			receipt, err := a.asSession(in)
			require.NoError(t, err)
			t.Logf("%+v: used %d of %d gas", size, receipt.GasUsed, expected)
			require.LessOrEqual(t, receipt.GasUsed, expected)
		}
	})

	t.Run("a session that tries any other call moves nothing", func(t *testing.T) {
		a := w.agent(t)
		id, thief := new(big.Int).SetUint64(a.provision()), common.Address{0xba, 0xd}
		before := a.session()
		for _, call := range []account.Call{
			{To: thief, Value: common.Big1},
			{To: w.Identity, Data: accountIdentityABI.PackTransferFrom(a.address, thief, id)},
			{To: w.Commerce, Data: accountCommerceABI.PackSetBudget(common.Big1, common.Big1, nil)},
			{To: a.address, Data: a.authorizeData(0, true)},
			{Data: a.limitData(accountHourly, 1e18)},
		} {
			_, err := a.asSession(a.intent(0, call))
			require.Equal(t, &account.Failure{Name: "UnauthorizedCall", Charged: true}, err)
		}
		require.Equal(t, before, a.session())
		require.Equal(t, a.address, accountView(t, w, w.Identity, accountIdentityABI.PackOwnerOf(id), accountIdentityABI.UnpackOwnerOf))
	})

	t.Run("coins that a session sends count against its cap", func(t *testing.T) {
		a := w.agent(t)
		a.provision()
		a.configure(accountABI.PackSetCanExecute(a.keyHash, w.Payer.Address(), accountAnySelector, true))
		_, err := a.asSession(a.intent(100, account.Call{To: w.Payer.Address(), Value: big.NewInt(901)}))
		require.Equal(t, &account.Failure{Name: "ExceededSpendLimit", Charged: true}, err)
		_, err = a.asSession(a.intent(100, account.Call{To: w.Payer.Address(), Value: big.NewInt(800)}))
		require.NoError(t, err)
		require.Equal(t, a.Balance.Int64()-1000, a.session().Balance.Int64())
	})

	t.Run("a simulation names the failure and charges nothing", func(t *testing.T) {
		a := w.agent(t)
		a.provision()
		sign := func(in account.Intent) ethereum.CallMsg {
			msg, err := w.Accounts.SignWithSession(in, a.sessionKey)
			require.NoError(t, err)
			return msg
		}
		good := sign(a.intent(1000))
		require.NoError(t, w.Accounts.Simulate(t.Context(), good))
		require.Equal(t, &account.Failure{Name: "ExceededSpendLimit"}, w.Accounts.Simulate(t.Context(), sign(a.intent(1001))))

		reentering, err := w.Accounts.SignWithRoot(a.intent(0, account.Call{To: w.Orchestrator, Data: good.Data}), a.Admin)
		require.NoError(t, err)
		require.Equal(t, &account.Failure{Name: "Reentrancy"}, w.Accounts.Simulate(t.Context(), reentering))

		good.Gas = account.AdminGas
		require.ErrorContains(t, w.Accounts.Simulate(t.Context(), good), "reverted with InsufficientGas")
		require.Equal(t, a.Balance, a.session().Balance)
	})

	t.Run("spend windows start as recorded", func(t *testing.T) {
		a := w.agent(t)
		a.provision()
		var limits [][]byte
		for period := range uint8(7) {
			limits = append(limits, a.limitData(period, 1))
		}
		a.configure(limits...)

		recorded := accountLoadVectors(t).PeriodStarts
		require.Len(t, recorded, 3)
		for _, want := range recorded {
			var answer hexutil.Bytes
			call := map[string]any{"to": a.address, "data": hexutil.Bytes(accountABI.PackSpendInfos(a.keyHash))}
			at := map[string]any{"time": hexutil.Uint64(want.Timestamp)}
			require.NoError(t, w.Client.Request(t.Context(), &answer, "eth_call", call, "latest", nil, at))
			infos, err := accountABI.UnpackSpendInfos(answer)
			require.NoError(t, err)
			starts := make([]uint64, len(infos))
			for _, info := range infos {
				starts[info.Period] = info.Current.Uint64()
			}
			require.Equal(t, want.ByPeriod, starts)
		}
	})
}

func TestOurAccountTakesOrdersFromNoStranger(t *testing.T) {
	t.Parallel()
	w := accountNewWorld(t, accountDeployOurs)
	a := w.agent(t)
	a.provision()
	for _, data := range [][]byte{
		a.authorizeData(0, true),
		a.limitData(accountHourly, 1),
		accountABI.PackRevoke(a.keyHash),
		accountABI.PackSetCanExecute(a.keyHash, w.Identity, accountAnySelector, true),
		accountABI.PackCharge([32]byte{}, common.Big0, w.Payer.Address(), common.Big1),
		accountABI.PackRun([32]byte{}, nil),
	} {
		_, err := w.Client.Call(t.Context(), ethereum.CallMsg{From: w.Payer.Address(), To: &a.address, Data: data})
		var revert *chain.Revert
		require.ErrorAs(t, err, &revert)
		require.Equal(t, "Unauthorized", revert.Name)
	}
}
