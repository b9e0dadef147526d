//go:build interop

// Package portotest deploys the real Orchestrator and account bytecode, as the
// npm package porto ships it, for tests tagged interop.
package portotest

import (
	"context"
	"os"
	"regexp"
	"testing"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/internal/testenv"
)

// A Wallet sends a transaction and waits for it, as chain.Wallet does.
type Wallet interface {
	Send(context.Context, ethereum.CallMsg) (*types.Receipt, error)
}

// Deploy creates the Orchestrator, the account implementation, and the proxy
// that accounts delegate to. The proxy has no admin. It is generic so that
// it can be passed for a function of the wallet's own type, which this layer may not import.
func Deploy[W Wallet](tb testing.TB, w W) (orchestrator, proxy common.Address) {
	tb.Helper()
	orchestrator = create(tb, w, "Orchestrator")
	implementation := create(tb, w, "IthacaAccount", orchestrator)
	return orchestrator, create(tb, w, "EIP7702Proxy", implementation, common.Address{})
}

// The package's export map hides the contracts' files, so they are read as text.
var codeExport = regexp.MustCompile(`export const code = "(0x[0-9a-f]+)"`)

// CreationCode returns the bytecode that creates one of porto's contracts, given
// its constructor's arguments.
func CreationCode(tb testing.TB, contract string, args ...common.Address) []byte {
	tb.Helper()
	source, err := os.ReadFile(testenv.Interop(tb, "node_modules/porto/dist/core/internal/_generated/contracts", contract+".js"))
	require.NoError(tb, err)
	match := codeExport.FindSubmatch(source)
	require.NotNil(tb, match, "porto's %s.js exports no bytecode", contract)
	code := common.FromHex(string(match[1]))
	for _, arg := range args {
		code = append(code, common.LeftPadBytes(arg[:], 32)...)
	}
	return code
}

func create(tb testing.TB, w Wallet, contract string, args ...common.Address) common.Address {
	tb.Helper()
	receipt, err := w.Send(tb.Context(), ethereum.CallMsg{Data: CreationCode(tb, contract, args...)})
	require.NoError(tb, err, "deploy %s", contract)
	return receipt.ContractAddress
}
