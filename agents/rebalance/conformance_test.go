//go:build conformance

package rebalance

import (
	"encoding/json"
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/agents/internal/pancake"
	"github.com/hirehall/hirehall/internal/testenv"
)

func TestMainnetReadingsAreReproduced(t *testing.T) {
	t.Parallel()
	data, err := os.ReadFile(testenv.Conformance(t, "agents", "position.json"))
	require.NoError(t, err)
	var readings []struct {
		Decimals0, Decimals1, TickLower, TickUpper, Tick int
		Fee                                              int64
		Price, Liquidity                                 json.Number
		Expected                                         struct {
			PriceLower, PriceUpper, Amount0, Amount1 float64
			RecentredLower, RecentredUpper           int
		}
		Derived struct{ SqrtLowerX96, SqrtUpperX96, Amount0Raw string }
	}
	require.NoError(t, json.Unmarshal(data, &readings))
	require.NotEmpty(t, readings)

	for _, reading := range readings {
		spacing := map[int64]int{100: 1, 500: 10, 2500: 50, 10_000: 200}[reading.Fee]
		p := &position{
			Range: pancake.Range{Lower: reading.TickLower, Upper: reading.TickUpper},
			id:    zero, liquidity: units(reading.Liquidity.String(), 0), fees: pair{zero, zero},
			pool: pancake.Pool{Fee: reading.Fee, Spacing: spacing, Tick: reading.Tick, SqrtPrice: pancake.SqrtOf(rat(reading.Price.String()))},
		}
		p.tokens[0].Decimals, p.tokens[1].Decimals = reading.Decimals0, reading.Decimals1
		a, want := describe(p), reading.Expected

		const tolerance = 1e-9
		require.Equal(t, "out_of_range", p.verdict())
		require.Equal(t, reading.Tick, pancake.TickAt(p.pool.SqrtPrice))
		require.InEpsilon(t, want.PriceLower, float(a.Range.Lower), tolerance)
		require.InEpsilon(t, want.PriceUpper, float(a.Range.Upper), tolerance)
		require.InEpsilon(t, want.Amount0, float(a.Tokens[0].Amount), tolerance)
		require.Equal(t, want.Amount1, float(a.Tokens[1].Amount))
		require.Equal(t, pancake.Range{Lower: want.RecentredLower, Upper: want.RecentredUpper}, centred(p.pool.Tick, p.Width(), spacing))

		require.Equal(t, reading.Derived.SqrtLowerX96, pancake.SqrtAt(p.Lower).String())
		require.Equal(t, reading.Derived.SqrtUpperX96, pancake.SqrtAt(p.Upper).String())
		require.Equal(t, reading.Derived.Amount0Raw, p.amounts()[0].String())
	}
}
