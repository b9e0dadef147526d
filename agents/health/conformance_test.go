//go:build conformance

package health

import (
	"encoding/json"
	"fmt"
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/internal/testenv"
)

// The readings hold dollars only, so each market is given a price of $1.
func TestMainnetReadingsAreReproduced(t *testing.T) {
	t.Parallel()
	data, err := os.ReadFile(testenv.Conformance(t, "agents", "health.json"))
	require.NoError(t, err)
	var readings []struct {
		Markets  []struct{ SupplyUSD, BorrowUSD, CollateralFactor, LiquidationThreshold json.Number }
		Expected struct {
			CollateralUSD, WeightedCollateralUSD, FactorWeightedUSD, DebtUSD float64
			Health                                                           json.Number
		}
	}
	require.NoError(t, json.Unmarshal(data, &readings))
	require.NotEmpty(t, readings)

	for _, reading := range readings {
		var markets []*market
		for i, row := range reading.Markets {
			m := holding(fmt.Sprint("T", i), "1", row.LiquidationThreshold.String(), row.SupplyUSD.String(), row.BorrowUSD.String())
			m.factor = units(row.CollateralFactor.String(), 18)
			markets = append(markets, m)
		}
		a, want := analysisOf("1.5", markets...), reading.Expected

		const tolerance = 0.00001
		require.Equal(t, want.Health.String(), *a.Health)
		require.InDelta(t, want.CollateralUSD, float(a.CollateralUSD), tolerance)
		require.InDelta(t, want.WeightedCollateralUSD, float(a.WeightedCollateralUSD), tolerance)
		require.InDelta(t, want.DebtUSD, float(a.DebtUSD), tolerance)
		require.InDelta(t, want.FactorWeightedUSD, float(a.BorrowingPowerUSD)+float(a.DebtUSD), tolerance)
	}
}

func float(decimal string) float64 {
	value, _ := rat(decimal).Float64()
	return value
}
