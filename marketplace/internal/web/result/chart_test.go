package result

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/require"
)

func decoded[T any](t *testing.T, name string) *T {
	t.Helper()
	_, content := sample(t, name, "")
	r := new(T)
	require.NoError(t, json.Unmarshal([]byte(content), r))
	return r
}

func TestTheGaugePointsIntoTheBandOfTheHealth(t *testing.T) {
	t.Parallel()
	for factor, want := range map[string]string{
		"0": "Liquidatable", "0.9999": "Liquidatable", "1": "Critical", "1.0999": "Critical", "1.1": "Elevated",
		"1.3": "Moderate", "1.7999": "Moderate", "1.8": "Healthy", "1000000": "Healthy",
	} {
		at, b := onGauge(figureOf(t, factor))
		require.Equal(t, want, b.Name, factor)
		require.True(t, b.From <= at && at < b.From+b.Width, "%s is at %s", factor, at)
	}
}

func TestThePriceIsDrawnOutsideTheOldRangeAndInsideTheNew(t *testing.T) {
	t.Parallel()
	chart := decoded[rebalance](t, "rebalance-below").Chart()
	present, proposed := chart.Bars[0].Shape, chart.Bars[1].Shape
	require.Less(t, chart.Price.At, present.From)
	require.InDelta(t, float64(proposed.From+proposed.Width/2), float64(chart.Price.At), 1)
}

func TestSellsAreDrawnAboveThePriceAndBuysBelow(t *testing.T) {
	t.Parallel()
	l := decoded[grid](t, "grid-viable").Ladder()
	require.Len(t, l.Rungs, 50)
	for _, r := range l.Rungs {
		require.Equal(t, r.Sell, r.At < l.Price.At, r.Label)
	}
}

func TestAVenuesBarIsInProportionToItsRate(t *testing.T) {
	t.Parallel()
	bars := decoded[yield](t, "yield-capped").Ranking()
	require.Equal(t, percent(100), bars[0].Shape.Width)
	require.InDelta(t, 100*0.588/1.01, float64(bars[2].Shape.Width), 0.5)
	require.Nil(t, bars[3].Shape, "a venue that is left out has no rate to draw")
}
