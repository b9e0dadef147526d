package grid

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/internal/input"
	"github.com/hirehall/hirehall/agents/internal/markettest"
)

// taskOf takes its options as a JSON object, or as nothing.
func taskOf(t *testing.T, target, options string) agents.Task {
	t.Helper()
	task := agents.Task{Target: target}
	if options != "" {
		require.NoError(t, json.Unmarshal([]byte(options), &task.Options))
	}
	return task
}

func requireRefusal(t *testing.T, agent agents.FirstParty, task agents.Task, want string) {
	t.Helper()
	require.Less(t, len(markettest.RequireRefused(t, agent, task, want)), 300)
}

func TestPairIsReadAsPeopleTypeIt(t *testing.T) {
	t.Parallel()
	for target, want := range map[string]string{
		"BNB/USDT": "BNB USDT 0", " bnb / usdt\n": "bnb usdt 0", "BNB USDT": "BNB USDT 0", "BNB_USDT": "BNB USDT 0",
		"“BNB – USDT”\u200b": "BNB USDT 0", "1INCH/USD1": "1INCH USD1 0", "BNB-1INCH": "BNB 1INCH 0", "PT-sUSDE/USDT": "PT-sUSDE USDT 0",
		"btc-usdt 0.05%": "btc usdt 500", "BNB/USDT (0.25 %)": "BNB USDT 2500", "BNB/USDT/100": "BNB USDT 100",
		"BNB/USDT 1.00%": "BNB USDT 10000", "BNB/USDT, .01": "BNB USDT 100",
	} {
		req, err := parse(agents.Task{Target: target})
		require.NoError(t, err, target)
		require.Equal(t, want, fmt.Sprint(req.base, " ", req.quote, " ", req.fee), target)
	}
}

func TestTheAgentAndItsSchemaAcceptGoodOptions(t *testing.T) {
	t.Parallel()
	compiler := jsonschema.NewCompiler()
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(New(nil, Config{}).Describe().InputSchema))
	require.NoError(t, err)
	require.NoError(t, compiler.AddResource("input.json", document))
	schema := compiler.MustCompile("input.json")

	for options, want := range map[string]string{
		`{}`: "10000 168", `{"capitalUsd": null, "horizonHours": "24"}`: "10000 24",
		`{"capitalUsd": "$2,500", "horizonHours": 6}`: "2500 6", `{"capitalUsd": 100.019}`: "10001/100 168",
	} {
		req, err := parse(taskOf(t, "https://bscscan.com/address/"+input.AddressExample, options))
		require.NoError(t, err, options)
		require.Equal(t, want, req.capital.RatString()+" "+req.horizon.RatString())
		value, err := jsonschema.UnmarshalJSON(strings.NewReader(`{"target": "BNB/USDT", "options": ` + options + `}`))
		require.NoError(t, err)
		require.NoError(t, schema.Validate(value), options)
	}
}

func TestCheckAndRunRefuseBadTasksWithoutAChain(t *testing.T) {
	t.Parallel()
	agent := New(nil, Config{})
	for target, want := range map[string]string{
		"": "like BNB/USDT", "BNB": "not a pair", "BNB/": "not a pair", "A/B/C": "not a pair", "x.bnb": "not a pair",
		strings.Repeat("z", 1<<16): "not a pair", "0x" + strings.Repeat("ab", 32): "transaction hash", "0x1234": "4 hex digits",
		"BNB/USDT 0.3%": "not a fee tier", "BNB/USDT 500%": "not a fee tier", "BNB/USDT 0,05%": "not a fee tier",
	} {
		requireRefusal(t, agent, agents.Task{Target: target}, want)
	}
	for options, want := range map[string]string{
		`{"capitalUsd": "1,5"}`: "not an amount", `{"capitalUsd": 99}`: "from 100 to", `{"capitalUsd": "5 BNB"}`: "in dollars",
		`{"horizonHours": 721}`: "from 6 to 720", `{"levels": 5}`: "takes capitalUsd, horizonHours",
	} {
		requireRefusal(t, agent, taskOf(t, "BNB/USDT", options), want)
	}
}
