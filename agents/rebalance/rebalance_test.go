package rebalance

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/internal/markettest"
	"github.com/hirehall/hirehall/contracts/devnet"
)

func TestTargetsAreReadAsPeopleGiveThem(t *testing.T) {
	t.Parallel()
	manager := common.Address{0xab}
	for _, target := range []string{
		"6801109", " #6801109\n", "# 6801109", `"06801109"`,
		"https://pancakeswap.finance/liquidity/6801109?chain=bsc",
		"pancakeswap.finance/liquidity/6801109?tokenId=6801109#fees",
		"https://bscscan.com/nft/" + manager.Hex() + "/6801109",
		"https://bscscan.com/token/" + strings.ToLower(manager.Hex()) + "?a=6801109",
	} {
		req, err := parse(agents.Task{Target: target}, manager)
		require.NoError(t, err, target)
		require.Equal(t, normalInput{PositionID: "6801109"}, req.normal(), target)
	}
	for _, target := range []string{provider.Hex(), strings.ToLower(provider.Hex()[2:]), "https://bscscan.com/address/" + provider.Hex()} {
		req, err := parse(agents.Task{Target: target}, manager)
		require.NoError(t, err, target)
		require.Equal(t, normalInput{Wallet: provider.Hex()}, req.normal(), target)
	}
}

func TestTheAgentAndItsSchemaAcceptGoodWidths(t *testing.T) {
	t.Parallel()
	compiler := jsonschema.NewCompiler()
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(New(nil, Config{}).Describe().InputSchema))
	require.NoError(t, err)
	require.NoError(t, compiler.AddResource("input.json", document))
	schema := compiler.MustCompile("input.json")

	for width, want := range map[string]*string{
		`0.1`: new("0.1"), `2e2`: new("200"), `"12.50"`: new("12.5"), `" 5 % "`: new("5"), `null`: nil, `""`: nil,
	} {
		req, err := parse(taskFor("1", width), common.Address{})
		require.NoError(t, err, width)
		require.Equal(t, want, req.normal().WidthPct, width)
		value, err := jsonschema.UnmarshalJSON(strings.NewReader(`{"target": "1", "options": {"widthPct": ` + width + `}}`))
		require.NoError(t, err)
		require.NoError(t, schema.Validate(value), width)
	}
}

func TestBadTasksAreRefusedWithoutAChain(t *testing.T) {
	t.Parallel()
	agent := New(nil, Config{})
	for target, want := range map[string]string{
		"": "such as 6801109", "x.bnb": "neither", "-5": "neither", "1,5": "neither", "1.5": "neither",
		"1001 1002":                                         "more than one number",
		"https://example.com/1/2":                           "more than one number",
		"0x" + strings.Repeat("ab", 32):                     "transaction hash",
		"https://pancakeswap.finance/liquidity/5?chain=eth": `the chain "eth"`,
		"https://bscscan.com/nft/" + provider.Hex() + "/5":  "not PancakeSwap V3's position manager",
	} {
		markettest.RequireRefused(t, agent, agents.Task{Target: target}, want)
	}
	for width, want := range map[string]string{`0.09`: "from 0.1 to 200", `201`: "from 0.1 to 200", `"1,5"`: "not a number", `"%"`: "not a number", `[]`: "not a number"} {
		markettest.RequireRefused(t, agent, taskFor("1", width), want)
	}
	markettest.RequireRefused(t, agent, agents.Task{Target: "1", Options: map[string]json.RawMessage{"width": []byte("5")}}, "takes widthPct")
}

func TestDemoMarket(t *testing.T) {
	t.Parallel()
	d, err := devnet.Start(t.Context(), devnet.Options{})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, d.Close()) })
	agent := New(markettest.Dial(t, d.Market.URL()), Config{
		ChainID: d.Market.ID(), Comptroller: d.Contracts.VenusComptroller, GasPrice: gwei,
		Factory: d.Pancake.Factory, PositionManager: d.Pancake.PositionManager, MasterChef: d.Pancake.MasterChef, Quoter: d.Pancake.Quoter,
	})
	id := func(name string) string { return fmt.Sprint(d.Pancake.Positions[name]) }
	require.Equal(t, id("out_of_range"), agent.Entry().DemoExample)
	move := []string{"remove", "collect", "swap", "mint"}

	t.Run("each position is in the situation of its name", func(t *testing.T) {
		for name, want := range map[string]struct {
			verdict string
			kinds   []string
		}{
			"in_range":     {"in_range", nil},
			"near_edge":    {"near_edge", move},
			"out_of_range": {"out_of_range", move},
			"staked":       {"out_of_range", append([]string{"unstake"}, move...)},
			"closed":       {"closed", []string{"collect"}},
			"full_range":   {"in_range", nil},
		} {
			a := run(t, agent, id(name), "")
			require.Equal(t, want.verdict, a.Verdict, name)
			require.Equal(t, want.kinds, a.kinds(), name)
			require.Equal(t, name == "staked", a.Staked, name)
			require.Equal(t, name == "full_range", a.FullRange, name)
			require.Equal(t, "WBNB/USDT", a.Base+"/"+a.Quote)
			require.InDelta(t, 600, float(a.Price), 1e-6)
			require.InDelta(t, 24, float(*a.FeesUSD), 1e-3)
		}
	})

	t.Run("a staked position belongs to its staker", func(t *testing.T) {
		a := run(t, agent, id("staked"), "")
		require.Equal(t, run(t, agent, id("in_range"), "").Owner, a.Owner)
		require.Equal(t, "3.5", *a.PendingCake)
	})

	t.Run("a width moves a position that is in range, but never a full range", func(t *testing.T) {
		a := run(t, agent, id("in_range"), "30")
		require.InDelta(t, 1.3, float(a.NewRange.Upper)/float(a.NewRange.Lower), 0.001)
		require.NotEmpty(t, a.Actions)

		a = run(t, agent, id("full_range"), "30")
		require.Empty(t, a.Actions)
		require.Contains(t, a.Warnings[0], "widthPct was not used")
	})

	t.Run("a wallet gets its most pressing position, and a list of the rest", func(t *testing.T) {
		content, err := agent.Run(t.Context(), agents.Task{Target: run(t, agent, id("closed"), "").Owner})
		require.NoError(t, err)
		require.Less(t, len(content), 6000)
		var a analysis
		require.NoError(t, json.Unmarshal(content, &a))
		ids := []string{a.PositionID}
		for _, other := range a.OtherPositions {
			ids = append(ids, other.PositionID)
		}
		require.Equal(t, []string{id("out_of_range"), id("near_edge"), id("staked"), id("in_range"), id("full_range"), id("closed")}, ids)
	})

	t.Run("an unknown id and a wallet with no position are refused", func(t *testing.T) {
		markettest.RequireRefused(t, agent, agents.Task{Target: "7"}, "has no position 7")
		markettest.RequireRefused(t, agent, agents.Task{Target: provider.Hex()}, "holds no PancakeSwap V3 position")
	})
}
