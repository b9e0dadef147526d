package pancake

import (
	"math/big"
	"os"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/hirehall/hirehall/internal/testenv"
)

func TestMain(m *testing.M) { os.Exit(testenv.Seeded(m, 200)) }

func TestTheEndsAndTheMiddleHaveThePoolsRootPrices(t *testing.T) {
	t.Parallel()
	require.Equal(t, "4295128739", SqrtAt(-MaxTick).String())
	require.Equal(t, "79228162514264337593543950336", SqrtAt(0).String())
	require.Equal(t, "1461446703485210103287273052203988822378723970342", SqrtAt(MaxTick).String())
	require.Equal(t, "1.000100000000", Price(SqrtAt(1)).FloatString(12))
}

func TestTickAtAndSqrtOfUndoSqrtAtAndPrice(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		tick := rapid.IntRange(1-MaxTick, MaxTick).Draw(t, "tick")
		root := SqrtAt(tick)
		require.Equal(t, root.String(), SqrtOf(Price(root)).String())
		require.Equal(t, tick, TickAt(root))
		require.Equal(t, tick-1, TickAt(root.Sub(root, big.NewInt(1))))
	})
}

func TestAmountsPayForTheLiquidityThatTheyCameFrom(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		lower := rapid.IntRange(-200_000, 200_000).Draw(t, "lower")
		r := Range{lower, lower + rapid.IntRange(1, 20_000).Draw(t, "width")}
		root := SqrtAt(lower + rapid.IntRange(-100, 20_100).Draw(t, "offset"))
		liquidity := new(big.Int).Lsh(big.NewInt(1), 80)
		amounts := r.Amounts(root, liquidity)
		for i, back := range r.Liquidity(root, amounts) {
			require.Equal(t, amounts[i].Sign() == 0, back == nil)
			if back != nil {
				require.LessOrEqual(t, back.Cmp(liquidity), 0)
				require.Less(t, new(big.Int).Sub(liquidity, back).BitLen(), 40)
			}
		}
	})
}
