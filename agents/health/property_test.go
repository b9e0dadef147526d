package health

import (
	"fmt"
	"math/big"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/hirehall/hirehall/agents/internal/report"

	"github.com/hirehall/hirehall/internal/testenv"
)

func TestMain(m *testing.M) { os.Exit(testenv.Seeded(m, 1000)) }

// drawMarkets draws uneven figures, from dust to millions of dollars.
func drawMarkets(t *rapid.T) []*market {
	scale := rapid.IntRange(0, 16).Draw(t, "scale")
	draw := func(label string, low, high int64) *big.Int {
		return big.NewInt(rapid.Int64Range(low, high).Draw(t, label))
	}
	dollars := func(label string) *big.Int { return mul(draw(label, 0, 1e9), report.Pow10(scale)) }

	markets := make([]*market, rapid.IntRange(1, 4).Draw(t, "markets"))
	for i := range markets {
		m := holding(fmt.Sprint("T", i), "1", "0", "0", "0")
		m.decimals = rapid.SampledFrom([]int{6, 8, 18}).Draw(t, "decimals")
		m.price = mul(draw("price", 1e3, 1e13), report.Pow10(28-m.decimals))
		m.collateralPrice, m.debtPrice = m.price, m.price
		m.rate = div(mul(draw("rate", 2e17, 3e17), report.Pow10(m.decimals)), big.NewInt(1e9))
		m.threshold = mul(draw("threshold", 0, 95), big.NewInt(1e16))
		m.factor = m.threshold
		m.balance = div(mul(div(mul(dollars("supply"), one), m.price), one), m.rate)
		m.room = div(mul(mul(dollars("room"), big.NewInt(100)), one), m.price)
		if m.entered = i == 0 || rapid.Bool().Draw(t, "entered"); m.entered {
			m.borrow = div(mul(dollars("borrow"), one), mul(m.price, big.NewInt(3)))
		}
		markets[i] = m
	}
	return append(markets, vaiMarket(markets[0].token, markets[0].token, div(dollars("vai"), big.NewInt(10))))
}

// carryOut does to copies of the markets what the action's call does in Venus.
func carryOut(markets []*market, a action) standing {
	amount, _ := new(big.Int).SetString(a.Units, 10)
	proceeds := new(big.Int)
	markets = slices.Clone(markets)
	for i, original := range markets {
		if original.symbol != a.Symbol {
			continue
		}
		m := *original
		markets[i] = &m
		switch a.Kind {
		case kindRepay:
			m.borrow = sub(m.borrow, amount)
		case kindAddCollateral:
			m.balance = add(m.balance, div(mul(amount, one), m.rate))
		case kindEnterMarket:
			m.entered = true
		case kindSellAndRepay:
			m.balance, proceeds = sub(m.balance, div(mul(amount, one), m.rate)), m.value(amount)
		}
	}
	s := positionOf(markets...).standing()
	return standing{s.weighted, sub(s.debt, proceeds)}
}

func TestEachActionReachesTheTargetOrStopsAtItsLimit(t *testing.T) {
	t.Parallel()
	reached := map[string]int{}
	rapid.Check(t, func(t *rapid.T) {
		markets := drawMarkets(t)
		target := big.NewRat(rapid.Int64Range(105, 500).Draw(t, "target"), 100)
		for _, a := range analysisOf(target.FloatString(2), markets...).Actions {
			m := markets[slices.IndexFunc(markets, func(m *market) bool { return m.symbol == a.Symbol })]
			limit := map[string]*big.Int{kindRepay: m.borrow, kindAddCollateral: m.room, kindEnterMarket: m.supply(), kindSellAndRepay: m.supply()}[a.Kind]
			require.LessOrEqual(t, units(a.Units, 0).Cmp(limit), 0, a.Summary)

			after := carryOut(markets, a)
			require.Equal(t, after.debt.Sign() == 0 || ratio(after.weighted, after.debt).Cmp(target) >= 0, a.ReachesTarget, a.Summary)
			if a.ReachesTarget {
				reached[a.Kind]++
			} else {
				require.Equal(t, limit.String(), a.Units, a.Summary)
			}
		}
	})
	require.Len(t, reached, 4, "every kind of action must have been drawn")
}

func TestHealthIsOneAtALiquidationPrice(t *testing.T) {
	t.Parallel()
	sides := map[string]int{}
	rapid.Check(t, func(t *rapid.T) {
		markets := drawMarkets(t)
		for i, row := range analysisOf("1.5", markets...).Markets {
			// Venus rounds away a step of a millionth in a holding under $1, or a price under $1e-8.
			m := *markets[i]
			if row.LiquidationPrice == nil || m.exposure().CmpAbs(one) < 0 || rat(*row.LiquidationPrice).Cmp(rat("1e-8")) < 0 {
				continue
			}
			liquidatableAt := func(factor string) bool {
				moved := slices.Clone(markets)
				price := new(big.Rat).Mul(rat(*row.LiquidationPrice), rat(factor))
				m.price, moved[i] = units(price.RatString(), priceDecimals-m.decimals), &m
				return positionOf(moved...).margin.Sign() < 0
			}
			require.Equal(t, row.LiquidatesOn == "fall", liquidatableAt("0.999999"))
			require.Equal(t, row.LiquidatesOn == "rise", liquidatableAt("1.000001"))
			sides[row.LiquidatesOn]++
		}
	})
	require.Len(t, sides, 2, "both a fall and a rise must have been drawn")
}
