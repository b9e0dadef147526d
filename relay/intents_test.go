package relay_test

import (
	"bytes"
	"math/big"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/internal/bindings"
	"github.com/hirehall/hirehall/internal/rpctest"
	"github.com/hirehall/hirehall/relay"
)

func TestIntentsOnOurAccounts(t *testing.T) {
	t.Parallel()
	testIntents(t, deployOurAccounts)
}

func testIntents(t *testing.T, deploy accountDeployer) {
	t.Helper()
	m := newMarket(t, deploy)
	for name, test := range map[string]func(*testing.T, *agent){
		"a submit delivers the job and repays the relay":                  aSubmitDelivers,
		"a failed trial spends nothing":                                   aFailedTrialSpendsNothing,
		"a failed intent is an error although its receipt succeeded":      aFailedIntentIsAnError,
		"an expired intent costs no fee and can be signed anew":           anExpiredIntentIsSignedAnew,
		"a fee is uncharged until the given block shows it":               aFeeIsUnchargedUntilMined,
		"any other call moves nothing but its fee":                        anyOtherCallMovesNothing,
		"a failure that no ABI names is shown, and so is no event at all": anUnknownOutcomeIsShown,
		"fees stop at the cap":                                            feesStopAtTheCap,
	} {
		t.Run(name, func(t *testing.T) { test(t, m.hireAgent(t)) })
	}
}

func requireFailure(t *testing.T, err error, want account.Failure) {
	t.Helper()
	var failure *account.Failure
	require.ErrorAs(t, err, &failure)
	require.Equal(t, want, *failure)
}

func aSubmitDelivers(t *testing.T, a *agent) {
	t.Helper()
	before := a.balance(a.sender.Address())
	require.NoError(t, a.intend(a.submit("submit")))
	require.ErrorIs(t, a.intend(a.submit("submit")), relay.ErrInFlight)

	o := a.finish("submit")
	require.NoError(t, o.Err)
	require.True(t, a.delivered())
	require.EqualValues(t, fee, a.spent())
	receipt := a.receipt(o.Hash)
	gained := new(big.Int).Sub(a.balance(a.sender.Address()), before)
	require.Equal(t, fee-int64(receipt.GasUsed)*receipt.EffectiveGasPrice.Int64(), gained.Int64())
}

func aFailedTrialSpendsNothing(t *testing.T, a *agent) {
	t.Helper()
	for name, spoil := range map[string]func(*relay.Intent){
		"IntentExpired":      func(in *relay.Intent) { in.Expiry = a.head().Time - 1 },
		"ExceededSpendLimit": func(in *relay.Intent) { in.Fee = big.NewInt(hourlyCap + 1) },
		"UnauthorizedCall":   func(in *relay.Intent) { in.Calls[0].To = a.m.token },
	} {
		in := a.submit("submit")
		spoil(&in)
		requireFailure(t, a.intend(in), account.Failure{Name: name})
	}

	in := a.submit("submit")
	in.SessionKey = payee
	require.ErrorContains(t, a.intend(in), "session key "+payee.Hex())

	a.chain.Resume()
	_, err := a.m.Run(t.Context(), a.Admin, account.Revoke(a.address, a.Session))
	require.NoError(t, err)
	a.chain.Pause()
	requireFailure(t, a.intend(a.submit("submit")), account.Failure{Name: "VerificationError"})

	require.Zero(t, a.stored())
	require.Zero(t, a.proxy.Count("eth_sendRawTransaction"))
	require.Zero(t, a.spent())
}

func aFailedIntentIsAnError(t *testing.T, a *agent) {
	t.Helper()
	// All three pass their trials, as none is mined yet.
	first, twin, late := a.submit("first"), a.submit("twin"), a.submit("late")
	first.Fee, late.Sequence = nil, account.JobSequence(1<<40)
	for _, in := range []relay.Intent{first, twin, late} {
		require.NoError(t, a.intend(in))
	}
	a.run(3)
	outcomes, err := a.intents.Outcomes(t.Context(), "first", "twin", "late", "never sent")
	require.NoError(t, err)
	require.Len(t, outcomes, 3)
	require.NoError(t, outcomes["first"].Err)
	requireFailure(t, outcomes["twin"].Err, account.Failure{Name: "InvalidNonce"})
	requireFailure(t, outcomes["late"].Err, account.Failure{Name: "WrongStatus", Charged: true})
	for _, o := range outcomes {
		require.Equal(t, types.ReceiptStatusSuccessful, a.receipt(o.Hash).Status)
	}
	require.EqualValues(t, fee, a.spent())
}

func anUnknownOutcomeIsShown(t *testing.T, a *agent) {
	t.Helper()
	restore := a.proxy.Intercept(func(call rpctest.Call) *rpctest.Answer {
		if call.Method != "eth_call" || !bytes.Contains(call.Params[0], []byte(`"from"`)) {
			return nil
		}
		return &rpctest.Answer{Result: common.Hash{0xde, 0xad, 0xbe, 0xef}}
	})
	requireFailure(t, a.intend(a.submit("submit")), account.Failure{Name: "0xdeadbeef"})
	restore()

	tap := a.answerBroadcasts(nil)
	require.NoError(t, a.intend(a.submit("submit")))
	a.seal(1)
	receipt := a.receipt(tap.seen()[0].Hash())
	receipt.Logs = []*types.Log{}
	a.answerReceipts(receipt)
	requireFailure(t, a.finish("submit").Err, account.Failure{Name: "NotExecuted"})
}

func anExpiredIntentIsSignedAnew(t *testing.T, a *agent) {
	t.Helper()
	require.NoError(t, a.intend(a.submit("submit")))
	require.NoError(t, a.chain.Advance(301))
	o := a.finish("submit")
	requireFailure(t, o.Err, account.Failure{Name: "IntentExpired"})
	require.Zero(t, a.spent())
	require.False(t, a.delivered())

	require.True(t, o.Clear(a.head().Block))
	require.NoError(t, a.intend(a.submit("submit")))
	require.NoError(t, a.finish("submit").Err)
	require.True(t, a.delivered())
}

func aFeeIsUnchargedUntilMined(t *testing.T, a *agent) {
	t.Helper()
	before := a.head().Block
	require.Zero(t, a.uncharged(before, a.address))
	require.NoError(t, a.intend(a.submit("one")))
	require.NoError(t, a.intend(a.submit("two")))
	require.EqualValues(t, 2*fee, a.uncharged(before, a.address))
	require.Zero(t, a.uncharged(before, payee))

	a.seal(1)
	require.Zero(t, a.uncharged(a.head().Block, a.address), "even before the sender has seen the block")
	a.run(2)
	require.EqualValues(t, 2*fee, a.uncharged(before, a.address), "a lagging node's block does not show them")
}

func anyOtherCallMovesNothing(t *testing.T, a *agent) {
	t.Helper()
	a.passEveryTrial()
	session := func() account.Session {
		s, err := a.m.Accounts.ReadSession(t.Context(), a.head().Number, a.address, a.Session, a.m.Commerce)
		require.NoError(t, err)
		return s
	}
	want, keyHash, submit := session(), account.KeyHash(a.Session), a.submit("").Calls[0].Data
	authorize := accountABI.PackAuthorize(bindings.AccountKey{
		Expiry: common.Big0, KeyType: 2, IsSuperAdmin: true, PublicKey: common.LeftPadBytes(payee[:], 32),
	})
	calls := map[string]account.Call{
		"another selector":          {To: a.m.Commerce, Data: commerceABI.PackSetBudget(a.job, common.Big1, nil)},
		"another target":            {To: payee, Data: submit},
		"a token transfer":          {To: a.m.token, Data: tokenABI.PackTransfer(payee, big.NewInt(earnings))},
		"a token approval":          {To: a.m.token, Data: tokenABI.PackApprove(payee, big.NewInt(earnings))},
		"a native transfer":         {To: payee, Value: common.Big1},
		"an identity transfer":      {To: a.m.Identity, Data: identityABI.PackTransferFrom(a.address, payee, a.identity)},
		"authorize":                 {To: a.address, Data: authorize},
		"authorize at address zero": {Data: authorize},
		"a wider allowlist":         {To: a.address, Data: accountABI.PackSetCanExecute(keyHash, a.m.token, [4]byte{0x32, 0x32, 0x32, 0x32}, true)},
		"a higher cap":              {To: a.address, Data: accountABI.PackSetSpendLimit(keyHash, common.Address{}, 1, big.NewInt(2*hourlyCap))},
	}
	for label, call := range calls {
		in := a.submit(label)
		in.Calls[0] = call
		require.NoError(t, a.intend(in), label)
		require.Equal(t, &account.Failure{Name: "UnauthorizedCall", Charged: true}, a.finish(label).Err, label)
	}

	fees := big.NewInt(int64(len(calls)) * fee)
	want.Balance, want.Headroom = new(big.Int).Sub(want.Balance, fees), new(big.Int).Sub(want.Headroom, fees)
	require.Equal(t, want, session())
	require.Zero(t, a.balance(payee).Sign())
	require.EqualValues(t, earnings, view(a.world, a.m.token, tokenABI.PackBalanceOf(a.address), tokenABI.UnpackBalanceOf).Int64())
	require.Zero(t, view(a.world, a.m.token, tokenABI.PackAllowance(a.address, payee), tokenABI.UnpackAllowance).Sign())
	require.Equal(t, a.address, view(a.world, a.m.Identity, identityABI.PackOwnerOf(a.identity), identityABI.UnpackOwnerOf))
	require.Len(t, view(a.world, a.address, accountABI.PackGetKeys(), accountABI.UnpackGetKeys).Keys, 1)
}

func feesStopAtTheCap(t *testing.T, a *agent) {
	t.Helper()
	a.passEveryTrial()
	take := func(wei int64) error {
		in := a.submit("take")
		in.Calls[0], in.Fee = account.Call{To: payee, Value: common.Big1}, big.NewInt(wei)
		require.NoError(t, a.intend(in))
		return a.finish("take").Err
	}
	requireFailure(t, take(hourlyCap+1), account.Failure{Name: "ExceededSpendLimit"})
	requireFailure(t, take(hourlyCap), account.Failure{Name: "UnauthorizedCall", Charged: true})
	requireFailure(t, take(1), account.Failure{Name: "ExceededSpendLimit"})
	require.EqualValues(t, hourlyCap, a.spent())
}
