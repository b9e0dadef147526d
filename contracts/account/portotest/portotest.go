//go:build interop

// Package portotest deploys the real Orchestrator and account bytecode, as the
// npm package porto ships it, for tests tagged interop.
package portotest

import (
	"os"
	"regexp"
	"testing"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/testenv"
)

// Deploy creates the Orchestrator, the account implementation, and the proxy
// that accounts delegate to. The proxy has no admin.
func Deploy(t testing.TB, w *chain.Wallet) (orchestrator, proxy common.Address) {
	t.Helper()
	orchestrator = create(t, w, "Orchestrator")
	implementation := create(t, w, "IthacaAccount", orchestrator)
	return orchestrator, create(t, w, "EIP7702Proxy", implementation, common.Address{})
}

// The package's export map hides the contracts' files, so they are read as text.
var codeExport = regexp.MustCompile(`export const code = "(0x[0-9a-f]+)"`)

// CreationCode returns the bytecode that creates one of porto's contracts, given
// its constructor's arguments.
func CreationCode(t testing.TB, contract string, args ...common.Address) []byte {
	t.Helper()
	source, err := os.ReadFile(testenv.Interop(t, "node_modules/porto/dist/core/internal/_generated/contracts", contract+".js"))
	require.NoError(t, err)
	match := codeExport.FindSubmatch(source)
	require.NotNil(t, match, "porto's %s.js exports no bytecode", contract)
	code := common.FromHex(string(match[1]))
	for _, arg := range args {
		code = append(code, common.LeftPadBytes(arg[:], 32)...)
	}
	return code
}

func create(t testing.TB, w *chain.Wallet, contract string, args ...common.Address) common.Address {
	t.Helper()
	receipt, err := w.Send(t.Context(), ethereum.CallMsg{Data: CreationCode(t, contract, args...)})
	require.NoError(t, err, "deploy %s", contract)
	return receipt.ContractAddress
}
