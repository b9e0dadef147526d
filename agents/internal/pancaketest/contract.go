//go:build interop

package pancaketest

import (
	"encoding/json"
	"os"
	"path"
	"testing"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/testenv"
)

// A Contract is called through its makers' ABI, never through our bindings.
type Contract struct {
	Address common.Address
	ABI     abi.ABI

	client *chain.Client
}

// Call returns what a function would return to from, at the latest block.
func (c Contract) Call(t *testing.T, from common.Address, function string, args ...any) []any {
	t.Helper()
	answer, err := c.client.Call(t.Context(), ethereum.CallMsg{From: from, To: &c.Address, Data: c.pack(t, function, args...)})
	require.NoError(t, err, function)
	results, err := c.ABI.Unpack(function, answer)
	require.NoError(t, err, function)
	return results
}

// Send makes a transaction that must succeed.
func (c Contract) Send(t *testing.T, from *chain.Wallet, function string, args ...any) *types.Receipt {
	t.Helper()
	return send(t, from, &c.Address, c.pack(t, function, args...))
}

func (c Contract) pack(t *testing.T, function string, args ...any) []byte {
	t.Helper()
	data, err := c.ABI.Pack(function, args...)
	require.NoError(t, err, function)
	return data
}

// send skips estimating, since a swap costs more in a block that records an observation.
func send(t *testing.T, from *chain.Wallet, to *common.Address, data []byte) *types.Receipt {
	t.Helper()
	receipt, err := from.Send(t.Context(), ethereum.CallMsg{To: to, Data: data, Gas: 16_000_000})
	require.NoError(t, err)
	return receipt
}

type artifact struct {
	ABI      abi.ABI
	Bytecode hexutil.Bytes
}

// load reads the compiled contract whose source is named as "package/folder/Name".
func load(t *testing.T, source string) (a artifact) {
	t.Helper()
	data, err := os.ReadFile(testenv.Interop(t, "node_modules", "@pancakeswap", source+".sol", path.Base(source)+".json"))
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(data, &a), source)
	return a
}

func (p *Pancake) deploy(t *testing.T, a artifact, args ...any) Contract {
	t.Helper()
	c := Contract{ABI: a.ABI, client: p.client}
	c.Address = send(t, p.Admin, nil, append(a.Bytecode, c.pack(t, "", args...)...)).ContractAddress
	return c
}
