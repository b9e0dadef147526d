package account

import (
	"crypto/ecdsa"
	"encoding/json"
	"math/big"
	"os"
	"slices"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/common/math"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/signer/core/apitypes"
	"github.com/stretchr/testify/require"
)

// vectors are intents that were run against the real contracts' bytecode.
type vectors struct {
	Keys map[string]struct {
		PrivateKey hexutil.Bytes
		Address    common.Address
		KeyHash    common.Hash
	}
	Authorizations []struct {
		Signer    string
		Address   common.Address
		Nonce     uint64
		YParity   uint8
		R, S      common.Hash
		CodeAfter hexutil.Bytes
	}
	Steps []step
}

type step struct {
	ID, Kind, Signer string
	KeyHash          common.Hash
	SignedChainID    uint64
	Calls            []struct {
		To    common.Address
		Value *math.HexOrDecimal256
		Data  hexutil.Bytes
	}
	Intent struct {
		EOA, PaymentRecipient                  common.Address
		Nonce, PaymentMaxAmount, PaymentAmount *math.HexOrDecimal256
		CombinedGas, Expiry                    math.HexOrDecimal64
	}
	StructHash, Digest, Signature hexutil.Bytes
	Tx                            struct {
		To                common.Address
		Gas               uint64
		Data              hexutil.Bytes
		AuthorizationList []json.RawMessage
	}
}

var (
	vectorOrchestrator = common.HexToAddress("0xcb5CEf3C54aa90e9A7ad602A258D3d360cC862B9")
	vectorCommerce     = common.HexToAddress("0xa206c0517B6371C6638CD9e4a42Cc9f02A33B0DE")
)

func loadVectors(t *testing.T) vectors {
	t.Helper()
	data, err := os.ReadFile("testdata/vectors.json")
	require.NoError(t, err)
	var v vectors
	require.NoError(t, json.Unmarshal(data, &v))
	v.Steps = slices.DeleteFunc(v.Steps, func(s step) bool { return s.Kind != "intent" })
	require.Len(t, v.Steps, 43)
	return v
}

func (v vectors) key(t *testing.T, name string) *ecdsa.PrivateKey {
	t.Helper()
	key, err := crypto.ToECDSA(v.Keys[name].PrivateKey)
	require.NoError(t, err)
	return key
}

func (v vectors) intent(id string) Intent {
	return v.Steps[slices.IndexFunc(v.Steps, func(s step) bool { return s.ID == id })].intent()
}

func (s step) intent() Intent {
	in := Intent{
		Account:        s.Intent.EOA,
		Nonce:          (*big.Int)(s.Intent.Nonce),
		Fee:            (*big.Int)(s.Intent.PaymentMaxAmount),
		FeeRecipient:   s.Intent.PaymentRecipient,
		CombinedGas:    uint64(s.Intent.CombinedGas),
		Expiry:         uint64(s.Intent.Expiry),
		Authorizations: make([]types.SetCodeAuthorization, len(s.Tx.AuthorizationList)),
	}
	for _, call := range s.Calls {
		in.Calls = append(in.Calls, Call{call.To, (*big.Int)(call.Value), call.Data})
	}
	return in
}

func systemOn(chainID uint64) *System {
	return &System{
		deployment: Deployment{ChainID: chainID, Orchestrator: vectorOrchestrator},
		domain: apitypes.TypedDataDomain{
			Name: "Orchestrator", Version: "0.5.5",
			ChainId: math.NewHexOrDecimal256(int64(chainID)), VerifyingContract: vectorOrchestrator.Hex(),
		},
	}
}

func TestEveryIntentEncodesAsRecorded(t *testing.T) {
	t.Parallel()
	v := loadVectors(t)
	for _, s := range v.Steps {
		system, in := systemOn(s.SignedChainID), s.intent()

		typed := system.typedData(in)
		structHash, err := typed.HashStruct(typed.PrimaryType, typed.Message)
		require.NoError(t, err, s.ID)
		require.Equal(t, s.StructHash, structHash, s.ID)

		digest, err := system.digest(in)
		require.NoError(t, err, s.ID)
		require.EqualValues(t, s.Digest, digest, s.ID)

		signature, err := signDigest(digest, v.key(t, s.Signer), s.KeyHash)
		require.NoError(t, err, s.ID)
		if s.ID == "v-zero-or-one" { // the mistake that this step records
			signature[crypto.RecoveryIDOffset] -= 27
		}
		require.EqualValues(t, s.Signature, signature, s.ID)

		data, err := encodeExecute(in, (*big.Int)(s.Intent.PaymentAmount), signature)
		require.NoError(t, err, s.ID)
		require.EqualValues(t, s.Tx.Data, data, s.ID)
	}
}

func TestSigningGivesTheRecordedTransaction(t *testing.T) {
	t.Parallel()
	v := loadVectors(t)
	// These steps record what the exported functions cannot be made to do.
	irregular := []string{
		"wrong-signer", "unwrapped-session-signature", "v-zero-or-one",
		"fee-above-signed-max", "cap-resets-on-the-hour", "outer-gas-too-low",
	}
	for _, s := range v.Steps {
		if slices.Contains(irregular, s.ID) {
			continue
		}
		sign := systemOn(s.SignedChainID).SignWithSession
		if s.KeyHash == rootKeyHash {
			sign = systemOn(s.SignedChainID).SignWithRoot
		}
		msg, err := sign(s.intent(), v.key(t, s.Signer))
		require.NoError(t, err, s.ID)
		require.Equal(t, s.Tx.To, *msg.To, s.ID)
		require.EqualValues(t, s.Tx.Data, msg.Data, s.ID)
		require.Equal(t, s.Tx.Gas, msg.Gas, s.ID)
		require.Len(t, msg.AuthorizationList, len(s.Tx.AuthorizationList), s.ID)
	}
}

func TestKeyHashesAreAsRecorded(t *testing.T) {
	t.Parallel()
	keys := loadVectors(t).Keys
	require.Len(t, keys, 10)
	for name, key := range keys {
		require.Equal(t, key.KeyHash, KeyHash(key.Address), name)
	}
}

func TestDelegationsAreAsRecorded(t *testing.T) {
	t.Parallel()
	v := loadVectors(t)
	require.Len(t, v.Authorizations, 4)
	for _, want := range v.Authorizations {
		system := systemOn(97)
		system.deployment.Proxy = want.Address
		got, err := system.Delegate(v.key(t, want.Signer), want.Nonce)
		require.NoError(t, err)
		require.Equal(t, want.YParity, got.V)
		require.EqualValues(t, want.R, got.R.Bytes32())
		require.EqualValues(t, want.S, got.S.Bytes32())
		require.True(t, system.IsAccount(want.CodeAfter))
	}
}

func TestGrantAndRevokeMakeTheRecordedCalls(t *testing.T) {
	t.Parallel()
	v := loadVectors(t)
	provider, session := v.Keys["provider"].Address, v.Keys["session"].Address
	grant := Grant{provider, session, vectorCommerce, 1_896_048_000, big.NewInt(1_780_070_842_932_652)}
	for id, calls := range map[string][]Call{"delegate-and-grant": grant.Calls(), "revoke": {Revoke(provider, session)}} {
		want, err := encodeCalls(v.intent(id).Calls)
		require.NoError(t, err)
		got, err := encodeCalls(calls)
		require.NoError(t, err)
		require.Equal(t, want, got, id)
	}
}
