package rebalance

import (
	"math/big"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/hirehall/hirehall/agents/internal/pancake"
)

var spacings = rapid.SampledFrom([]int{1, 10, 50, 200})

func TestANewRangeIsUsableAndCentredUnlessClamped(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		spacing := spacings.Draw(t, "spacing")
		full, width := pancake.FullRange(spacing), spacing*rapid.IntRange(1, 2000).Draw(t, "spacings")
		tick := rapid.IntRange(full.Lower, full.Upper-1).Draw(t, "tick")
		r := centred(tick, width, spacing)
		require.Equal(t, width, r.Width())
		require.Zero(t, r.Lower%spacing)
		require.True(t, r.Contains(tick) && r.Lower >= full.Lower && r.Upper <= full.Upper, r)
		if r.Lower > full.Lower && r.Upper < full.Upper {
			require.InDelta(t, 2*tick, r.Lower+r.Upper, float64(spacing))
			require.False(t, width > spacing && nearEdge(r, tick), "re-centring clears the alarm")
		}
	})
}

func TestWidthsBecomeWholeSpacings(t *testing.T) {
	t.Parallel()
	require.Equal(t, 10, widthInTicks(rat("0.1"), 1))
	require.Equal(t, 200, widthInTicks(rat("0.1"), 200))
	require.Equal(t, 950, widthInTicks(rat("10"), 10))
	require.Equal(t, 11_000, widthInTicks(rat("200"), 50))
}

func TestVerdictsChangeAtTheBoundsAndAtTheOuterTenths(t *testing.T) {
	t.Parallel()
	p := position{Range: pancake.Range{Lower: -100, Upper: 900}, liquidity: big.NewInt(1)}
	for tick, want := range map[int]string{
		-101: "out_of_range", -100: "near_edge", -1: "near_edge", 0: "in_range",
		799: "in_range", 800: "near_edge", 899: "near_edge", 900: "out_of_range",
	} {
		p.pool.Tick = tick
		require.Equal(t, want, p.verdict(), tick)
	}
	require.False(t, nearEdge(pancake.Range{Lower: -800_000, Upper: 10_000}, 0), "the price must more than double")
}

func TestQuotingInToken0TurnsTheRangeAround(t *testing.T) {
	t.Parallel()
	p := position{Range: pancake.Range{Lower: -200, Upper: 100}, pool: pancake.Pool{SqrtPrice: pancake.SqrtAt(0)}}
	p.tokens[0].standing, p.tokens[0].Decimals, p.tokens[1].Decimals = 1, 6, 8
	require.Equal(t, rangeRow{"99.00503287", "102.0200319", -200, 100}, p.rangeRow(p.Range))
	fall, rise := p.distances()
	require.Equal(t, []string{"0.9949", "2.02"}, []string{percent(fall), percent(rise)})
}

func TestFeeCountersMayWrapAround(t *testing.T) {
	t.Parallel()
	p := position{Range: pancake.Range{Lower: -10, Upper: 10}, liquidity: new(big.Int).Lsh(big.NewInt(1), 128)}
	nearlyFull := sub(new(big.Int).Lsh(big.NewInt(1), 256), big.NewInt(3))
	require.Equal(t, "7", p.earned(feeGrowth{big.NewInt(9), big.NewInt(2), big.NewInt(3), nearlyFull}).String())
}
