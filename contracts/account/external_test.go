package account

import (
	"encoding/json"
	"math/big"
	"slices"
	"testing"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/signer/core/apitypes"
	"github.com/stretchr/testify/require"
)

func TestAWalletsSignatureGivesTheSameTransactionAsTheKeys(t *testing.T) {
	t.Parallel()
	v, system := loadVectors(t), systemOn(97)
	in := v.intent("submit-ok")
	text, err := system.TypedData(in)
	require.NoError(t, err)
	require.Contains(t, string(text), `"data":"`+hexutil.Encode(in.Calls[0].Data))
	require.Contains(t, string(text), `"chainId":97`)
	require.NotContains(t, string(text), "salt")
	var typed apitypes.TypedData
	require.NoError(t, json.Unmarshal(text, &typed))
	digest, _, err := apitypes.TypedDataAndHash(typed)
	require.NoError(t, err)

	key, err := crypto.GenerateKey()
	require.NoError(t, err)
	signer := crypto.PubkeyToAddress(key.PublicKey)
	want, err := system.SignWithSession(in, key)
	require.NoError(t, err)
	limit, err := system.GasLimit(in)
	require.NoError(t, err)
	require.Equal(t, want.Gas, limit)

	for _, offset := range []byte{0, 27} {
		signature, err := crypto.Sign(digest, key)
		require.NoError(t, err)
		signature[crypto.RecoveryIDOffset] += offset
		got, err := system.Assemble(in, in.Fee, signer, signature)
		require.NoError(t, err)
		require.Equal(t, want, got)
		_, err = system.Assemble(in, in.Fee, in.Account, signature)
		require.ErrorIs(t, err, ErrSignature)
	}
}

func TestADelegationThatTheChainWouldSkipIsRefused(t *testing.T) {
	t.Parallel()
	system, key := systemOn(97), loadVectors(t).key(t, "provider")
	address := crypto.PubkeyToAddress(key.PublicKey)
	want, err := system.Delegate(key, 3)
	require.NoError(t, err)
	got, err := SignedDelegation(system.Delegation(3), address, slices.Concat(want.R.PaddedBytes(32), want.S.PaddedBytes(32), []byte{want.V + 27}))
	require.NoError(t, err)
	require.Equal(t, want, got)

	highS := new(big.Int).Sub(crypto.S256().Params().N, want.S.ToBig())
	_, err = SignedDelegation(system.Delegation(3), address, slices.Concat(want.R.PaddedBytes(32), highS.Bytes(), []byte{want.V ^ 1}))
	require.ErrorIs(t, err, ErrSignature)
}
