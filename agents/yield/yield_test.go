package yield

import (
	"bytes"
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/internal/markettest"
	"github.com/hirehall/hirehall/contracts/devnet"
)

func TestTheAgentAndItsSchemaAcceptGoodTasks(t *testing.T) {
	t.Parallel()
	compiler := jsonschema.NewCompiler()
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(New(nil, Config{}).Describe().InputSchema))
	require.NoError(t, err)
	require.NoError(t, compiler.AddResource("input.json", document))
	schema := compiler.MustCompile("input.json")

	for _, description := range []string{
		`{"target": "USDT"}`,
		`{"target": " bnb ", "options": {"size": 2.5, "from": " Aave ", "days": 365}}`,
		`{"target": "btc", "options": {"size": "$10,000", "from": "wallet", "days": "1"}}`,
		`{"target": "USDT", "options": {"size": null, "from": null, "days": null}}`,
	} {
		var task agents.Task
		require.NoError(t, json.Unmarshal([]byte(description), &task))
		_, err := parse(task)
		require.NoError(t, err, description)
		value, err := jsonschema.UnmarshalJSON(strings.NewReader(description))
		require.NoError(t, err)
		require.NoError(t, schema.Validate(value), description)
	}
}

func TestBadTasksAreRefusedWithoutAChain(t *testing.T) {
	t.Parallel()
	for reason, task := range map[string]agents.Task{
		"name an asset":          task(" "),
		"not an amount":          task("USDT", "size", "1,5"),
		"from 1 to 365":          task("USDT", "days", "366"),
		"choose wallet, venus":   task("USDT", "from", "compound"),
		"an address has 40":      task("USDT", "from", "0x1234"),
		"takes size, from, days": task("USDT", "amount", "5"),
	} {
		markettest.RequireRefused(t, New(nil, Config{}), task, reason)
	}
}

// Buyers replay old reports, so a change to this file needs a new version.
func TestReportKeepsItsBytesWithinAVersion(t *testing.T) {
	t.Parallel()
	a := run(t, newStandIns(t).agent(), "USDT", "size", "100k", "from", "lista")
	a.Block, a.BlockTime = 0, 0
	got, err := json.MarshalIndent(a, "", "  ")
	require.NoError(t, err)
	want, err := os.ReadFile("testdata/report-v" + version + ".json")
	require.NoError(t, err)
	require.Equal(t, string(want), string(got)+"\n")
}

func TestDemoMarket(t *testing.T) {
	t.Parallel()
	d, err := devnet.Start(t.Context(), devnet.Options{})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, d.Close()) })
	agent, situations := New(markettest.Dial(t, d.Market.URL()), Config{
		ChainID: d.Market.ID(), Comptroller: d.Contracts.VenusComptroller,
		AavePool: d.Lending.AavePool, ListaVaults: d.Lending.ListaVaults, GasPrice: gwei,
	}), d.Lending.Assets

	t.Run("each situation is what it is named", func(t *testing.T) {
		move := run(t, agent, situations["move"])
		require.Equal(t, []string{"Deposit 10000 USDT in Aave."}, move.advice())
		require.Empty(t, move.Warnings)
		require.Len(t, move.Venues, 3)

		stay := run(t, agent, situations["stay"])
		require.Equal(t, "stay", stay.Verdict)
		require.Empty(t, stay.Actions)

		capped := run(t, agent, situations["capped"])
		require.Equal(t, []string{"Aave is left out: its cap leaves room for only 5 BNB."}, capped.Warnings)
		require.Equal(t, "paused", run(t, agent, situations["paused"]).at(t, aave).Excluded)
		require.Equal(t, "unreadable", run(t, agent, situations["failing"]).at(t, lista).Excluded)
	})

	t.Run("a large deposit goes to the deeper venue", func(t *testing.T) {
		a := run(t, agent, "USDT", "size", "5m")
		require.Equal(t, []string{"Deposit 5000000 USDT in Venus."}, a.advice())
		require.Positive(t, decimal(*a.at(t, aave).APRNowPct).Cmp(decimal(*a.at(t, venus).APRNowPct)))
	})

	t.Run("sizes are read as people type them", func(t *testing.T) {
		for size, want := range map[string]string{"2.5": "2.5", "2.5 wbnb": "2.5", "1k BNB": "1000", "$1,500": "2.5", "100 usd": "0.16666666"} {
			require.Equal(t, want, run(t, agent, "bnb", "size", size).Input.Size, size)
		}
		require.Equal(t, "5000000000000", run(t, agent, "DOGE").Actions[0].Units, "DOGE has 8 decimals")
	})

	t.Run("BNB is wrapped only for a venue that needs it", func(t *testing.T) {
		require.Equal(t, []string{"Wrap 2 BNB.", "Deposit 2 WBNB in Aave."}, run(t, agent, "BNB", "size", "2").advice())
		require.Equal(t, []string{"Deposit 2 WBNB in Aave."}, run(t, agent, "WBNB", "size", "2").advice())
		require.Equal(t, []string{"Withdraw 4 BNB from Venus's BNB market.", "Wrap 4 BNB.", "Deposit 4 WBNB in Aave."},
			run(t, agent, "BNB", "size", "4", "from", "venus").advice())
		require.Equal(t, []string{"Withdraw 4 WBNB from Venus's WBNB market.", "Deposit 4 WBNB in Aave."},
			run(t, agent, "WBNB", "size", "4", "from", "venus").advice())
	})

	t.Run("what cannot be answered is refused", func(t *testing.T) {
		for reason, task := range map[string]agents.Task{
			"Venus lists no token":        task("PEPE"),
			"or $99.99: choose from $100": task("USDT", "size", "99.99"),
			"A bare number counts tokens": task("BTC", "size", "10000"),
			"but the asset is USDT":       task("USDT", "size", "5 BNB"),
			"no venue that lends USDT":    task("USDT", "from", d.Lending.ListaVaults[1].Hex()),
			"holds only 8000000 USDT":     task("USDT", "from", "lista", "size", "9m"),
		} {
			markettest.RequireRefused(t, agent, task, reason)
		}
	})

	t.Run("a report is under 6 KB", func(t *testing.T) {
		content, err := agent.Run(t.Context(), task("BNB", "size", "4", "from", "venus"))
		require.NoError(t, err)
		require.Less(t, len(content), 6000)
	})
}
