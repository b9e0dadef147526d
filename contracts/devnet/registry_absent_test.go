package devnet_test

import (
	"bytes"
	"slices"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/registry"
	"github.com/hirehall/hirehall/internal/bindings"
	"github.com/hirehall/hirehall/internal/rpctest"
)

func TestRegistryOnlyTheRevertForAMissingTokenMeansAbsent(t *testing.T) {
	t.Parallel()
	w := registryStart(t, registryPlan(3))
	contract, err := bindings.Multicall3MetaData.ParseABI()
	require.NoError(t, err)
	revert := func(signature string, argument byte) []byte {
		return slices.Concat(crypto.Keccak256([]byte(signature))[:4], common.Hash{31: argument}.Bytes())
	}
	missing := revert("ERC721NonexistentToken(uint256)", 3)

	// nodeThatSays gives other revert data for the first id that is not minted, alone or in an aggregate3.
	nodeThatSays := func(data []byte) registryRule {
		return registryOnCall(func(call registryCall) *rpctest.Answer {
			reply := w.ask(call)
			if results, err := bindings.NewMulticall3().UnpackAggregate3(reply.data); err == nil {
				for i := range results {
					if bytes.Equal(results[i].ReturnData, missing) {
						results[i].ReturnData = data
					}
				}
				reply.data, _ = contract.Methods["aggregate3"].Outputs.Pack(results)
			} else if bytes.Equal(reply.data, missing) {
				reply.data = data
			}
			return reply.answer()
		})
	}
	read := func(t *testing.T, data []byte) (count uint64, countErr, holderErr error) {
		t.Helper()
		proxy := rpctest.NewProxy(t, w.URL())
		proxy.Intercept(nodeThatSays(data))
		client, err := chain.Dial(proxy.URL())
		require.NoError(t, err)
		defer client.Close()
		count, countErr = registry.NewReader(client, w.at).Count(t.Context(), 1, 0)
		holder, holderErr := w.at.ReadHolder(t.Context(), client, 3)
		require.Zero(t, holder.Owner)
		return count, countErr, holderErr
	}

	count, countErr, holderErr := read(t, missing)
	require.NoError(t, countErr)
	require.NoError(t, holderErr)
	require.EqualValues(t, 3, count)

	for name, data := range map[string][]byte{
		"a bare revert":      nil,
		"a panic":            revert("Panic(uint256)", 0x11),
		"another error":      revert("ERC721InvalidOwner(address)", 0),
		"another id missing": revert("ERC721NonexistentToken(uint256)", 4),
	} {
		t.Run(name, func(t *testing.T) {
			_, countErr, holderErr := read(t, data)
			require.ErrorContains(t, countErr, "ownerOf of agent 3 fails even by itself")
			require.ErrorContains(t, holderErr, "reverted")
		})
	}
}
