//go:build interop

package venustest

import (
	"encoding/hex"
	"encoding/json"
	"math/big"
	"os"
	"path"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/testenv"
)

// A Contract is called through its makers' ABI, never through our bindings. A
// function is given by name, or by signature where the name is overloaded.
type Contract struct {
	Address common.Address

	client  *chain.Client
	methods []abi.Method
}

// Call returns a function's results at the latest block.
func (c Contract) Call(t *testing.T, function string, args ...any) []any {
	t.Helper()
	method, msg := c.message(t, function, args)
	return c.call(t, method, msg)
}

// Send makes a transaction that must succeed.
func (c Contract) Send(t *testing.T, from *chain.Wallet, function string, args ...any) {
	t.Helper()
	c.Pay(t, from, nil, function, args...)
}

// Pay is Send with a value.
func (c Contract) Pay(t *testing.T, from *chain.Wallet, value *big.Int, function string, args ...any) {
	t.Helper()
	method, msg := c.message(t, function, args)
	msg.From, msg.Value = from.Address(), value
	// Venus reports many failures by returning a code, which no receipt shows.
	if results := c.call(t, method, msg); len(results) > 0 && method.Outputs[0].Type.String() == "uint256" {
		require.Equal(t, "0", results[0].(*big.Int).String(), "error code of %s", function)
	}
	send(t, from, msg)
}

func (c Contract) message(t *testing.T, function string, args []any) (abi.Method, ethereum.CallMsg) {
	t.Helper()
	for _, method := range c.methods {
		if method.Sig == function || method.RawName == function {
			packed, err := method.Inputs.Pack(args...)
			require.NoError(t, err, function)
			return method, ethereum.CallMsg{To: &c.Address, Data: append(method.ID[:4:4], packed...)}
		}
	}
	t.Fatalf("%s has no function %s", c.Address, function)
	return abi.Method{}, ethereum.CallMsg{}
}

func (c Contract) call(t *testing.T, method abi.Method, msg ethereum.CallMsg) []any {
	t.Helper()
	answer, err := c.client.Call(t.Context(), msg)
	require.NoError(t, err, method.Sig)
	results, err := method.Outputs.Unpack(answer)
	require.NoError(t, err, method.Sig)
	return results
}

// send skips estimating, since accruing interest costs more in the next block than in this one.
func send(t *testing.T, from *chain.Wallet, msg ethereum.CallMsg) (created common.Address) {
	t.Helper()
	msg.Gas = 8_000_000
	receipt, err := from.Send(t.Context(), msg)
	require.NoError(t, err)
	return receipt.ContractAddress
}

// At returns the contract's functions at another address, such as its proxy's.
func (c Contract) At(address common.Address) Contract {
	c.Address = address
	return c
}

// deploy creates the contract whose source is named as "package/folder/Name".
func (v *Venus) deploy(t *testing.T, source string, args ...any) Contract {
	t.Helper()
	return v.Create(t, "@venusprotocol/"+source, args...)
}

// Create deploys, as Admin, a contract from any package's Hardhat artifacts, and
// the libraries that it links. The source is named as "package/artifacts/folder/Name".
func (v *Venus) Create(t *testing.T, source string, args ...any) Contract {
	t.Helper()
	data, err := os.ReadFile(testenv.Interop(t, "node_modules", source+".sol", path.Base(source)+".json"))
	require.NoError(t, err)
	var artifact struct {
		ABI      abi.ABI
		Bytecode string
		// LinkReferences goes by source file, then by library. Offsets count bytes.
		LinkReferences map[string]map[string][]struct{ Start int }
	}
	require.NoError(t, json.Unmarshal(data, &artifact), source)

	digits := []byte(strings.TrimPrefix(artifact.Bytecode, "0x"))
	pkg, _, _ := strings.Cut(source, "/artifacts/")
	for file, libraries := range artifact.LinkReferences {
		for name, places := range libraries {
			library := v.Create(t, path.Join(pkg, "artifacts", path.Dir(file), name))
			for _, place := range places {
				hex.Encode(digits[2*place.Start:], library.Address[:])
			}
		}
	}
	code, err := hex.DecodeString(string(digits))
	require.NoError(t, err, source)
	packed, err := artifact.ABI.Pack("", args...)
	require.NoError(t, err, source)

	c := Contract{client: v.client, Address: send(t, v.Admin, ethereum.CallMsg{Data: append(code, packed...)})}
	for _, method := range artifact.ABI.Methods {
		c.methods = append(c.methods, method)
	}
	return c
}
