//go:build conformance

package account

import (
	"encoding/json"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/internal/bindings"
	"github.com/hirehall/hirehall/internal/testenv"
)

// An abiEntry is what a caller depends on, which leaves out Solidity's own names for types.
type abiEntry struct {
	Type, Name, StateMutability string
	Anonymous                   bool
	Inputs, Outputs             []abiArgument
}

type abiArgument struct {
	Name, Type string
	Indexed    bool
	Components []abiArgument
}

func parseABI(t *testing.T, text string) []abiEntry {
	t.Helper()
	var entries []abiEntry
	require.NoError(t, json.Unmarshal([]byte(text), &entries))
	require.NotEmpty(t, entries)
	return entries
}

func realABI(t *testing.T, file string) []abiEntry {
	t.Helper()
	text, err := os.ReadFile(testenv.Conformance(t, "account", file))
	require.NoError(t, err)
	return parseABI(t, string(text))
}

func TestOurContractsHaveTheRealOnesEntries(t *testing.T) {
	t.Parallel()
	ours := parseABI(t, bindings.OrchestratorMetaData.ABI)
	for _, want := range realABI(t, "Orchestrator.abi.json") {
		require.Contains(t, ours, want)
	}

	// Ours is called only through the Orchestrator, and has no fallback function.
	lacking := []string{"execute", "NonceInvalidated", "OpDataError", "UnsupportedExecutionMode", "FnSelectorNotRecognized"}
	ours = parseABI(t, bindings.AccountMetaData.ABI)
	for _, want := range realABI(t, "IthacaAccount.abi.json") {
		if !slices.Contains(lacking, want.Name) {
			require.Contains(t, ours, want)
		}
	}
}

func TestIntentsAndCallsHaveTheRealLayout(t *testing.T) {
	t.Parallel()
	inputsOf := func(entries []abiEntry, name string) []abiArgument {
		return entries[slices.IndexFunc(entries, func(e abiEntry) bool { return e.Name == name })].Inputs
	}
	want := realABI(t, "encodings.abi.json")
	require.Equal(t, inputsOf(want, "encodedIntent"), inputsOf(parseABI(t, bindings.OrchestratorMetaData.ABI), "chargeAndRun"))
	require.Equal(t, inputsOf(want, "executionData"), inputsOf(parseABI(t, bindings.AccountMetaData.ABI), "run")[1:])
}
