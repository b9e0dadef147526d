package account

import (
	"math"
	"math/big"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/internal/bindings"
)

func TestSigningRefusesAHarmfulIntent(t *testing.T) {
	t.Parallel()
	v := loadVectors(t)
	for want, spoil := range map[string]func(*Intent){
		"no nonce":         func(in *Intent) { in.Nonce = nil },
		"no expiry":        func(in *Intent) { in.Expiry = 0 },
		"no recipient":     func(in *Intent) { in.FeeRecipient = common.Address{} },
		"negative":         func(in *Intent) { in.Fee = big.NewInt(-1) },
		"not the root key": func(in *Intent) { in.Account = common.Address{1} },
	} {
		in := v.intent("submit-ok")
		spoil(&in)
		_, err := systemOn(97).SignWithRoot(in, v.key(t, "provider"))
		require.ErrorContains(t, err, want)
	}
}

func TestJobSequencesAreDistinctFromTheAdminsAndNeverMultichain(t *testing.T) {
	t.Parallel()
	require.Equal(t, "100000000000000000000000000000000", AdminSequence().Text(16))
	require.Equal(t, "100000000000000000000000000000001", JobSequence(1).Text(16))
	require.Equal(t, "10000000000000000ffffffffffffffff0000000000000000", FirstNonce(JobSequence(math.MaxUint64)).Text(16))
}

func TestSubmitGasFollowsTheLengthOfTheEncodedCall(t *testing.T) {
	t.Parallel()
	for _, size := range []int{0, 1, 32, 33, 60, 16_384} {
		submit := bindings.NewCommerce().PackSubmit(common.Big1, [32]byte{}, make([]byte, size))
		executionData, err := encodeCalls([]Call{{Data: submit}})
		require.NoError(t, err)

		combined, used := SubmitGas(size, 10)
		require.EqualValues(t, 400_000+16*len(executionData)+800, combined)
		require.EqualValues(t, 270_000+28*size+800, used)
	}
}

func TestOnlyTheOrchestratorsEventForThisIntentDecidesItsOutcome(t *testing.T) {
	t.Parallel()
	account, nonce := common.Address{1}, big.NewInt(7)
	executed := func(emitter, eoa common.Address, nonce *big.Int, incremented bool, errorSignature string) *types.Log {
		var selector [4]byte
		if errorSignature != "" {
			selector = [4]byte(crypto.Keccak256([]byte(errorSignature)))
		}
		event := orchestratorABI.GetABI().Events["IntentExecuted"]
		data, err := event.Inputs.NonIndexed().Pack(incremented, selector)
		require.NoError(t, err)
		return &types.Log{Address: emitter, Topics: []common.Hash{event.ID, common.BytesToHash(eoa[:]), common.BigToHash(nonce)}, Data: data}
	}
	ours := func(incremented bool, errorSignature string) *types.Log {
		return executed(vectorOrchestrator, account, nonce, incremented, errorSignature)
	}
	success, replay, none := ours(true, ""), ours(false, "InvalidNonce()"), &Failure{Name: "NotExecuted"}

	for name, tt := range map[string]struct {
		logs []*types.Log
		want error
	}{
		"success":              {[]*types.Log{{Address: vectorOrchestrator}, success}, nil},
		"success among others": {[]*types.Log{ours(false, "PaymentError()"), success, replay}, nil},
		"refused":              {[]*types.Log{replay}, &Failure{Name: "InvalidNonce"}},
		"failed and charged":   {[]*types.Log{ours(true, "WrongStatus()"), replay}, &Failure{Name: "WrongStatus", Charged: true}},
		"no logs":              {nil, none},
		"nonce not used":       {[]*types.Log{ours(false, "")}, none},
		"another contract":     {[]*types.Log{executed(vectorCommerce, account, nonce, true, "")}, none},
		"another account":      {[]*types.Log{executed(vectorOrchestrator, common.Address{2}, nonce, true, "")}, none},
		"another nonce":        {[]*types.Log{executed(vectorOrchestrator, account, big.NewInt(8), true, "")}, none},
	} {
		require.Equal(t, tt.want, systemOn(97).Outcome(tt.logs, account, nonce), name)
	}
}

func TestCoveringNamesWhatFallsShort(t *testing.T) {
	t.Parallel()
	for _, tt := range []struct {
		state                  State
		cap, headroom, balance int64
		want                   State
		remedy                 string
	}{
		{Active, 10, 10, 10, Active, "as it was"},
		{Active, 9, 9, 10, Exhausted, "a higher cap"},
		{Active, 10, 9, 10, Exhausted, "Wait for the cap to reset"},
		{Active, 10, 10, 9, Unfunded, "Send it more"},
		{Expired, 0, 0, 0, Expired, "as it was"},
	} {
		session := Session{State: tt.state, Detail: "as it was", Cap: big.NewInt(tt.cap), Headroom: big.NewInt(tt.headroom), Balance: big.NewInt(tt.balance)}
		got := session.Covering(big.NewInt(10))
		require.Equal(t, tt.want, got.State, tt)
		require.Contains(t, got.Detail, tt.remedy)
	}
}

func TestLimitsOnTokensLeaveTheNativeAllowanceAlone(t *testing.T) {
	t.Parallel()
	lowest, headroom := nativeAllowance([]bindings.AccountSpendInfo{
		{Token: common.Address{1}, Limit: big.NewInt(1), CurrentSpent: big.NewInt(1)},
		{Limit: big.NewInt(10), CurrentSpent: big.NewInt(3)},
		{Limit: big.NewInt(100), CurrentSpent: big.NewInt(95)},
	})
	require.EqualValues(t, 10, lowest.Int64())
	require.EqualValues(t, 5, headroom.Int64())
}
