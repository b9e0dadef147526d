//go:build conformance

package bindings_test

import (
	"encoding/json"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/internal/bindings"
	"github.com/hirehall/hirehall/internal/testenv"
)

// standIns pairs each of our contracts with the published ABI of the real one.
var standIns = []struct {
	name, abi, published string
	// devnetOnly names the entries that the published ABI lacks. On a public
	// chain they may not exist, so only the devnet may use them.
	devnetOnly []string
}{
	{"Token", bindings.TokenMetaData.ABI, "abi/ERC20.json", []string{
		"mint", "NotMinter",
		// ERC-20 leaves a token's errors to its maker.
		"ERC20InsufficientAllowance", "ERC20InsufficientBalance", "ERC20InvalidApprover",
		"ERC20InvalidReceiver", "ERC20InvalidSender", "ERC20InvalidSpender",
	}},
	{"Commerce", bindings.CommerceMetaData.ABI, "abi/AgenticCommerce.json", nil},
	{"Router", bindings.RouterMetaData.ABI, "abi/EvaluatorRouter.json", nil},
	{"Policy", bindings.PolicyMetaData.ABI, "abi/OptimisticPolicy.json", nil},
	{"Identity", bindings.IdentityMetaData.ABI, "abi/IdentityRegistry.json", nil},
	{"Reputation", bindings.ReputationMetaData.ABI, "abi/ReputationRegistry.json", nil},
	{"Multicall3", bindings.Multicall3MetaData.ABI, "abi/Multicall3.json", nil},
	{"Orchestrator", bindings.OrchestratorMetaData.ABI, "account/Orchestrator.abi.json", []string{
		"chargeAndRun", "UnsupportedIntent",
		// These come with OpenZeppelin's EIP712.
		"EIP712DomainChanged", "InvalidShortString", "StringTooLong",
	}},
	{"Account", bindings.AccountMetaData.ABI, "account/IthacaAccount.abi.json", []string{
		// Only our Orchestrator calls the first three, and only a token the last.
		"verify", "charge", "run", "onERC721Received",
		"UnsupportedKey", "UnsupportedToken",
	}},
}

func TestBindingsEqualThePublishedABIs(t *testing.T) {
	t.Parallel()
	// An error passes through its callers and is decoded without regard to who
	// raised it, so any published ABI can vouch for one.
	publishedErrors := map[string]entry{}
	for _, contract := range standIns {
		maps.Copy(publishedErrors, publishedEntries(t, contract.published))
	}
	maps.DeleteFunc(publishedErrors, func(_ string, e entry) bool { return e.Type != "error" })

	for _, contract := range standIns {
		t.Run(contract.name, func(t *testing.T) {
			t.Parallel()
			published := maps.Clone(publishedErrors)
			maps.Copy(published, publishedEntries(t, contract.published))

			var unpublished []string
			for signature, ours := range entriesOf(t, []byte(contract.abi)) {
				if theirs, ok := published[signature]; ok {
					require.Equal(t, theirs, ours, signature)
				} else {
					unpublished = append(unpublished, ours.Name)
				}
			}
			require.ElementsMatch(t, contract.devnetOnly, unpublished,
				"list A is what may be missing from the published ABI; list B is what is")
		})
	}
}

func TestOnlyTheDevnetUsesEntriesThatRealContractsLack(t *testing.T) {
	t.Parallel()
	words := productionWords(t)
	require.NotEmpty(t, usesOf(words, "Multicall3", "aggregate3"), "the search must find a use that is known to exist")

	for _, contract := range standIns {
		for _, name := range contract.devnetOnly {
			require.Empty(t, usesOf(words, contract.name, name), "%s.%s exists only on the devnet", contract.name, name)
		}
	}
}

// An entry is a function, event or error, less the Solidity names of its types.
type entry struct {
	Type, Name, StateMutability string
	Inputs, Outputs             []argument
	Anonymous                   bool
}

type argument struct {
	Name, Type string
	Indexed    bool
	Components []argument
}

func publishedEntries(t *testing.T, file string) map[string]entry {
	t.Helper()
	data, err := os.ReadFile(testenv.Conformance(t, file))
	require.NoError(t, err)
	return entriesOf(t, data)
}

// entriesOf indexes an ABI by kind and signature, such as "error Unauthorized()".
func entriesOf(t *testing.T, data []byte) map[string]entry {
	t.Helper()
	var all []entry
	require.NoError(t, json.Unmarshal(data, &all))
	entries := map[string]entry{}
	for _, e := range all {
		if e.Name != "" { // not a constructor, nor a fallback
			entries[fmt.Sprintf("%s %s(%s)", e.Type, e.Name, typesOf(e.Inputs))] = e
		}
	}
	require.NotEmpty(t, entries)
	return entries
}

func typesOf(arguments []argument) string {
	var types []string
	for _, a := range arguments {
		types = append(types, strings.Replace(a.Type, "tuple", "("+typesOf(a.Components)+")", 1))
	}
	return strings.Join(types, ",")
}

// usesOf lists where an entry is named by anything that abigen derives from it.
func usesOf(words map[string][]string, contract, name string) []string {
	goName := abi.ToCamelCase(name)
	var places []string
	if name == goName {
		// Errors and events are also matched by name. A function's name, such as
		// "verify", is too common a word for that.
		places = append(places, words[strconv.Quote(name)]...)
	}
	for _, word := range []string{
		"Pack" + goName, "TryPack" + goName,
		"Unpack" + goName, "Unpack" + goName + "Event", "Unpack" + goName + "Error",
		contract + goName, contract + goName + "EventName", contract + goName + "ErrorID",
	} {
		places = append(places, words[word]...)
	}
	return places
}

// devnetCode is the bindings themselves, and the code whose transactions only a devnet is given.
var devnetCode = []string{"internal/bindings", "contracts/devnet", "cmd/hirehall/internal/demo/cast"}

// productionWords maps each selected name and each quoted string to its places,
// in all the Go code that can run against a public chain.
func productionWords(t *testing.T) map[string][]string {
	t.Helper()
	root := os.DirFS(filepath.Join("..", ".."))
	files, words := token.NewFileSet(), map[string][]string{}
	note := func(word string, at ast.Node) { words[word] = append(words[word], files.Position(at.Pos()).String()) }

	require.NoError(t, fs.WalkDir(root, ".", func(path string, file fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case file.IsDir() && (slices.Contains(devnetCode, path) ||
			slices.Contains([]string{".git", "node_modules", "testdata"}, file.Name())):
			return fs.SkipDir
		case !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go"):
			return nil
		}
		source, err := fs.ReadFile(root, path)
		if err != nil {
			return err
		}
		tree, err := parser.ParseFile(files, path, source, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(tree) {
			switch node := node.(type) {
			case *ast.SelectorExpr:
				note(node.Sel.Name, node)
			case *ast.BasicLit:
				if text, err := strconv.Unquote(node.Value); err == nil {
					note(strconv.Quote(text), node)
				}
			}
		}
		return nil
	}))
	return words
}
