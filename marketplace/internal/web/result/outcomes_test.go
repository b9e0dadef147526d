package result

import (
	"testing"

	"github.com/stretchr/testify/require"
)

// An outcome is a sample report, changed where the devnet cannot produce it.
type outcome struct {
	sample, changes string
	says, omits     []string
	noChart         bool
}

func checkOutcomes(t *testing.T, outcomes map[string]outcome) {
	t.Helper()
	for name, o := range outcomes {
		t.Run(name, func(t *testing.T) {
			slug, content := sample(t, o.sample, o.changes)
			page := draw(t, slug, content)
			require.NotContains(t, page, "result-generic")
			for _, words := range append(o.says, "of chain 31356") {
				require.Contains(t, wordsOf(page), words)
			}
			for _, words := range o.omits {
				require.NotContains(t, wordsOf(page), words)
			}
			if o.noChart {
				require.NotContains(t, page, "<svg")
			} else {
				require.Contains(t, page, "<svg")
			}
		})
	}
}

func TestEveryHealthOutcomeIsDrawn(t *testing.T) {
	t.Parallel()
	checkOutcomes(t, map[string]outcome{
		"below the target": {sample: "health-elevated", omits: []string{"unknown"}, says: []string{
			"Health is 1.21, below your target of 1.5.", "Repay 2,969.64 USDT", "Repay all 1,000 VAI Health becomes 1.29, short of the target",
			"BNB alone falls 19.6% From $600 to $482.15", "USDT alone rises 22.7%", "WBNB not collateral", "2 warnings",
		}},
		"healthy":      {sample: "health-healthy", says: []string{"2.56, which meets your target"}, omits: []string{"What to do"}},
		"liquidatable": {sample: "health-liquidatable", says: []string{"can be liquidated now", "Shortfall $500.00"}, omits: []string{"What would liquidate"}},
		"forced":       {sample: "health-healthy", changes: `{"verdict":"liquidatable"}`, says: []string{"can be liquidated now", "forced liquidation"}},
		"no step":      {sample: "health-elevated", changes: `{"actions":[]}`, says: []string{"Venus accepts no step towards 1.5"}},
		"capped supply": {
			sample: "health-elevated", changes: `{"actions":[{"kind":"add_collateral","amount":"1.9999999","symbol":"BNB","healthAfter":"1.3"}]}`,
			says: []string{"No single action reaches 1.5", "Supply 1.99999 BNB"},
		},
		"no fall is enough": {sample: "health-healthy", changes: `{"marketDropToLiquidation":null}`, says: []string{"No general fall"}},
		"no debt":           {sample: "health-no-debt", noChart: true, says: []string{"cannot be liquidated", "$180,000.00"}},
		"no position":       {sample: "health-no-position", noChart: true, says: []string{"nothing supplied or borrowed"}, omits: []string{"$0.00"}},
		"at odds with Venus": {
			sample: "health-healthy", changes: `{"matchesProtocol":false}`, noChart: true,
			says: []string{"could not be confirmed", "$46,800.00"}, omits: []string{"2.56", "Healthy"},
		},
	})
}

func TestEveryRebalanceOutcomeIsDrawn(t *testing.T) {
	t.Parallel()
	checkOutcomes(t, map[string]outcome{
		"in range":  {sample: "rebalance-in-range", says: []string{"Leave it", "a fall of 4.9% or a rise of 5.1%"}, omits: []string{"Proposed"}},
		"near edge": {sample: "rebalance-near-edge", says: []string{"Near the edge", "Proposed range 570.6 to 630.6", "$3.08"}, omits: []string{"unknown"}},
		"below":     {sample: "rebalance-below", says: []string{"must rise 3.02%", "Present range 618.12 to 683.12", "tickLower"}},
		"staked":    {sample: "rebalance-staked", says: []string{"must fall 2.01%", "Staking reward 3.5 CAKE", "Unstake position 1004"}},
		"closed":    {sample: "rebalance-closed", says: []string{"still has tokens to collect"}, omits: []string{"come back"}},
		"full":      {sample: "rebalance-full-range", says: []string{"Present range every price"}},
		"too dear":  {sample: "rebalance-below", changes: `{"hold":"cost"}`, says: []string{"cost too much", "not advised"}, omits: []string{"Proposed"}},
		"dust":      {sample: "rebalance-below", changes: `{"hold":"cost","rebalanceCost":null}`, says: []string{"too small to move"}},
		"thin pool": {sample: "rebalance-below", changes: `{"hold":"thin_pool","rebalanceCost":null}`, says: []string{"cannot take the swap"}},
		"same":      {sample: "rebalance-near-edge", changes: `{"hold":"same_range"}`, says: []string{"better centred"}, omits: []string{"Considered"}},
		"a hair outside": {
			sample: "rebalance-in-range", changes: `{"price":"600.0001","range":{"lower":"599","upper":"600"}}`,
			says: []string{"599 to 600 Price 600.0001"},
		},
		"no dollar price": {
			sample:  "rebalance-in-range",
			changes: `{"valueUsd":null,"feesUsd":null,"otherPositions":[{"positionId":"7","pair":"A/B","verdict":"near_edge","valueUsd":null}]}`,
			says:    []string{"unknown in dollars 12,095 USDT", "7 A/B Near the edge unknown"}, omits: []string{"$"},
		},
	})
}

func TestEveryGridOutcomeIsDrawn(t *testing.T) {
	t.Parallel()
	checkOutcomes(t, map[string]outcome{
		"viable": {sample: "grid-viable", omits: []string{"unknown"}, says: []string{
			"over 50 orders, from 523.8 to 687.28 USDT", "25 sells and 25 buys", "Sell 687.28", "Buy 523.8", "$953.73",
		}},
		"too dear":     {sample: "grid-not-viable", says: []string{"Spacing needed at least 6.02%", "price impact unknown"}},
		"too volatile": {sample: "grid-not-viable", changes: `{"blame":"volatility","costs":null}`, noChart: true, says: []string{"No grid is advised"}},
		"no history":   {sample: "grid-no-history", noChart: true, says: []string{"too little history", "Typical move in an hour unknown"}},
	})
}

func TestEveryYieldOutcomeIsDrawn(t *testing.T) {
	t.Parallel()
	checkOutcomes(t, map[string]outcome{
		"move": {sample: "yield-move", omits: []string{"unknown"}, says: []string{
			"Move 10,000 USDT from Venus to Aave.", "1. Aave 4.33%", "2. Venus 4.05% Your money is here now.", "3. Lista at most 3.37%",
		}},
		"stay":       {sample: "yield-stay", says: []string{"Leave 0.111111 BTCB in Venus.", "too little"}, omits: []string{"The route"}},
		"capped":     {sample: "yield-capped", says: []string{"from your wallet to Venus (WBNB)", "Aave left out Its cap"}},
		"unreadable": {sample: "yield-unreadable", says: []string{"Lista left out It could not be read", "Lista unknown unknown unknown unknown"}},
		"already best": {
			sample: "yield-stay", changes: `{"gainUsd":null,"venues":[{"venue":"aave","current":true,"aprAfterPct":"2"}]}`,
			says: []string{"in Aave. It pays 2% a year"}, omits: []string{"Gain over"},
		},
		"stuck": {
			sample: "yield-stay", changes: `{"venues":[{"venue":"aave","aprAfterPct":"2"},{"venue":"venus","current":true,"withdrawableNow":"0.1"}]}`,
			says: []string{"But Venus cannot pay it all out now."},
		},
		"no venue": {
			sample: "yield-unreadable", noChart: true,
			changes: `{"verdict":"no_venue","venues":[
				{"venue":"lista","contract":"0x11111111aa","excluded":"paused"},{"venue":"lista","contract":"0x22222222aa","excluded":"frozen"}]}`,
			says: []string{"No venue that could be read can take 50,000 DOGE", "Lista (0x22222222…) left out It is frozen."},
		},
	})
}
