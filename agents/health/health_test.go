package health

import (
	"bytes"
	"encoding/json"
	"strconv"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/internal/markettest"
	"github.com/hirehall/hirehall/contracts/devnet"
)

// taskOf reads a job's description, with WALLET standing for a good address.
func taskOf(t *testing.T, description string) (task agents.Task) {
	t.Helper()
	require.NoError(t, json.Unmarshal([]byte(strings.ReplaceAll(description, "WALLET", borrower.Hex())), &task))
	return task
}

func TestTheAgentAndItsSchemaAcceptGoodTasks(t *testing.T) {
	t.Parallel()
	agent, compiler := New(nil, Config{}), jsonschema.NewCompiler()
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(agent.Describe().InputSchema))
	require.NoError(t, err)
	require.NoError(t, compiler.AddResource("input.json", document))
	schema := compiler.MustCompile("input.json")

	for _, description := range []string{
		`{"target": "WALLET"}`,
		`{"target": " https://bscscan.com/address/WALLET ", "options": {}}`,
		`{"target": "WALLET", "options": {"targetHealth": 1.05}}`,
		`{"target": "WALLET", "options": {"targetHealth": "5"}}`,
		`{"target": "WALLET", "options": {"targetHealth": null}}`,
	} {
		_, err := parse(taskOf(t, description))
		require.NoError(t, err, description)
		value, err := jsonschema.UnmarshalJSON(strings.NewReader(description))
		require.NoError(t, err)
		require.NoError(t, schema.Validate(value), description)
	}
}

func TestCheckAndRunRefuseBadTasksWithoutAChain(t *testing.T) {
	t.Parallel()
	agent := New(nil, Config{})
	for description, want := range map[string]string{
		`{"target": "x.bnb"}`: "is a name",
		`{"target": "WALLET", "options": {"targetHealth": "1,5"}}`: "such as 1.5",
		`{"target": "WALLET", "options": {"targetHealth": 1.04}}`:  "from 1.05 to 5",
		`{"target": "WALLET", "options": {"targetHealth": 5.01}}`:  "from 1.05 to 5",
		`{"target": "WALLET", "options": {"health": 2}}`:           "takes targetHealth",
	} {
		task := taskOf(t, description)
		_, runErr := agent.Run(t.Context(), task)
		for _, err := range []error{agent.Check(t.Context(), task), runErr} {
			var refusal *agents.Refusal
			require.ErrorAs(t, err, &refusal, description)
			require.Contains(t, refusal.Reason, want)
		}
	}
}

func TestDemoMarket(t *testing.T) {
	t.Parallel()
	d, err := devnet.Start(t.Context(), devnet.Options{})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, d.Close()) })
	agent := New(markettest.Dial(t, d.Market.URL()), Config{ChainID: d.Market.ID(), Comptroller: d.Contracts.VenusComptroller})

	t.Run("each borrower has the verdict of its name", func(t *testing.T) {
		for _, verdict := range []string{"healthy", "moderate", "elevated", "critical", "liquidatable", "no_debt"} {
			a := run(t, agent, d.Borrowers[verdict])
			require.Equal(t, verdict, a.Verdict)
			require.True(t, a.MatchesProtocol, verdict)
			require.Equal(t, verdict == "no_debt", a.Health == nil, verdict)
		}
	})

	t.Run("any other wallet has no position", func(t *testing.T) {
		content, err := agent.Run(t.Context(), agents.Task{Target: common.Address{1}.Hex()})
		require.NoError(t, err)
		for _, want := range []string{`"verdict":"no_position"`, `"health":null`, `"actions":[]`, `"markets":[]`, `"warnings":[]`} {
			require.Contains(t, string(content), want)
		}
	})

	t.Run("the example counts VAI and DOGE, and not the idle WBNB", func(t *testing.T) {
		require.Equal(t, d.Borrowers["elevated"].Hex(), agent.Entry().DemoExample)
		a := run(t, agent, d.Borrowers["elevated"])
		require.Equal(t, "1.2129", *a.Health)
		require.Equal(t, []string{"25000", "18800", "15500", "1000"}, []string{a.CollateralUSD, a.WeightedCollateralUSD, a.DebtUSD, a.VAIDebt})
		require.Equal(t, []string{
			"Repay 2969.63 USDT.", "Supply 9.2801 BNB.", "Supply 5568.06 USDT.", "Supply 44544.5 DOGE.",
			"Repay all 1000 VAI.", "Use the 3 WBNB already supplied as collateral.",
		}, a.advice())
	})

	t.Run("the example leaves room in a manifest of 8 KiB", func(t *testing.T) {
		content, err := agent.Run(t.Context(), agents.Task{Target: d.Borrowers["elevated"].Hex()})
		require.NoError(t, err)
		require.Less(t, len(strconv.Quote(string(content))), 7<<10)
	})

	t.Run("the target is the buyer's", func(t *testing.T) {
		task := agents.Task{Target: d.Borrowers["healthy"].Hex(), Options: map[string]json.RawMessage{"targetHealth": []byte("3")}}
		content, err := agent.Run(t.Context(), task)
		require.NoError(t, err)
		require.Contains(t, string(content), "One way to reach 3: Repay 4404.4 USDT.")
	})
}
