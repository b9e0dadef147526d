package grid

import (
	"context"
	"encoding/json"
	"math"
	"math/big"
	"math/rand/v2"
	"os"
	"strconv"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// A model is a constant-product pool of WBNB at 600 USDT, with a day's history.
type model struct {
	// stride is how many ticks the price zigzags by every 15 minutes, which reads
	// as √6 times that in an hour.
	stride int
	fee    int64
	// depth is the pool's USDT.
	depth, capital, horizon int
}

var typical = model{stride: 20, fee: 500, depth: 50_000_000, capital: 10_000, horizon: 168}

func (m model) plan(t require.TestingT) *plan {
	past := path{hold: 900}
	for i := range 96 {
		past.ticks = append(past.ticks, i%2*m.stride)
	}
	p, err := newPlan(context.Background(), &market{
		pool: common.Address{1}, router: common.Address{4},
		base: token{common.Address{2}, "WBNB", 18, whole(600)}, quote: token{common.Address{3}, "USDT", 18, one},
		fee: fraction(m.fee), price: whole(600), quoteUSD: one, gasUSD: big.NewRat(744, 10_000), gasPrice: big.NewInt(1e9), history: past.history(),
	}, request{capital: whole(m.capital), horizon: whole(m.horizon)}, m.quote)
	require.NoError(t, err)
	return p
}

func (m model) quote(_ context.Context, swaps ...swap) ([]*big.Rat, error) {
	outputs := make([]*big.Rat, len(swaps))
	for i, s := range swaps {
		from, to := whole(m.depth), big.NewRat(int64(m.depth), 600)
		if !s.buy {
			from, to = to, from
		}
		net := mul(s.in, sub(one, fraction(m.fee)))
		if growth := quo(add(from, net), from); less(mul(growth, growth), exp(s.reach)) {
			outputs[i] = quo(mul(to, net), add(from, net))
		}
	}
	return outputs, nil
}

func number(t require.TestingT, text string) float64 {
	f, err := strconv.ParseFloat(text, 64)
	require.NoError(t, err)
	return f
}

func TestTypicalGridIsAsWorkedByHand(t *testing.T) {
	t.Parallel()
	a := typical.plan(t).analysis()
	sigma := 20 * math.Sqrt(6) * math.Log(1.0001)
	half := 2 * sigma * math.Sqrt(168)
	// 49 orders of $204: a round trip costs 0.174%, and 3 times that is more than their spacing of 0.518%.
	const orders = 48
	spacing, order := 2*half/orders, 10_000.0/orders
	cost := 2 * (0.0005 + order/50e6 + 0.0744/order)
	fills := 24 * sigma * sigma / spacing / spacing

	require.Len(t, a.Levels, orders)
	require.InEpsilon(t, 600*math.Exp(-half), number(t, *a.Lower), 1e-7)
	require.InEpsilon(t, 600*math.Exp(half), number(t, *a.Upper), 1e-7)
	require.InDelta(t, 100*spacing, number(t, *a.SpacingPct), 1e-4)
	require.InDelta(t, 100*cost, number(t, *a.CostPct), 1e-4)
	require.InDelta(t, fills, number(t, *a.FillsPerDay), 0.01)
	require.InDelta(t, fills/2*order*(spacing-cost), number(t, *a.GridProfitPerDayUSD), 0.01)
	require.Equal(t, "5000", a.Actions[0].Amount)

	held := number(t, a.InitialSwap.QuotedOut)
	for _, l := range a.Levels[:orders/2] {
		held += number(t, l.Size) * (1 - cost/2)
	}
	require.InDelta(t, 10_000-held*number(t, *a.Lower)+0.0744, number(t, *a.LossAtLowerBoundUSD), 0.05)
}

func TestGridThatCannotPayNamesWhatIsToBlameAndAdvisesNothing(t *testing.T) {
	t.Parallel()
	for blame, m := range map[string]model{
		blameFee:        {stride: 2, fee: 10_000, depth: 1e9, capital: 10_000, horizon: 168},
		blameGas:        {stride: 10, fee: 100, depth: 1e9, capital: 100, horizon: 6},
		blameImpact:     {stride: 20, fee: 100, depth: 100_000, capital: 10_000, horizon: 168},
		blameLiquidity:  {stride: 20, fee: 100, depth: 1000, capital: 10_000, horizon: 168},
		blameVolatility: {stride: 800_000, fee: 100, depth: 1e9, capital: 10_000, horizon: 720},
	} {
		a := m.plan(t).analysis()
		require.Equal(t, verdictNotViable, a.Verdict, blame)
		require.Equal(t, blame, *a.Blame)
		require.Regexp(t, `No grid .*[Tt]ry `, a.Summary)
		require.Empty(t, a.Actions)
		require.Empty(t, a.Levels)
		require.Nil(t, a.GridProfitPerDayUSD)
		require.Equal(t, blame == blameImpact, a.CostPct != nil, "a cost is given only if all of it was quoted")
	}
}

func TestAdvisedGridIsTheFinestThatPaysAndSpendsTheCapital(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		m := model{
			stride: rapid.IntRange(5, 120).Draw(t, "stride"), fee: rapid.SampledFrom([]int64{100, 500, 2500, 10_000}).Draw(t, "fee"),
			depth: 1e4 << rapid.IntRange(0, 16).Draw(t, "depth"), capital: 100 << rapid.IntRange(0, 12).Draw(t, "capital"),
			horizon: rapid.IntRange(6, 720).Draw(t, "horizon"),
		}
		p := m.plan(t)
		a := p.analysis()
		for n := max(len(a.Levels)+1, minIntervals); n <= maxIntervals; n++ {
			g := p.divide(n)
			require.NoError(t, p.quoteImpact(context.Background(), m.quote, []*grid{g}))
			require.False(t, g.viable() && !less(g.spacing, p.sigma), "%d intervals would pay", n)
		}
		if a.Verdict != verdictViable {
			return
		}
		require.False(t, less(p.grid.spacing, p.sigma))
		require.False(t, less(p.grid.spacing, mul(whole(3), p.grid.cost())))
		require.Positive(t, p.lossAtLowerBound().Sign())
		require.Equal(t, []string{*a.Lower, *a.Upper}, []string{a.Levels[0].Price, a.Levels[len(a.Levels)-1].Price})
		spent, sold := number(t, a.InitialSwap.AmountIn), 0.0
		for _, l := range a.Levels {
			require.Equal(t, l.Side == "buy", number(t, l.Price) < 600)
			if l.Side == "buy" {
				spent += number(t, l.Size) * number(t, l.Price)
			} else {
				sold += number(t, l.Size)
			}
		}
		require.InEpsilon(t, m.capital, spent, 1e-4)
		require.InEpsilon(t, number(t, a.InitialSwap.QuotedOut), sold, 1e-4)
	})
}

func TestFillsPerDayAreThoseOfASimulatedWalk(t *testing.T) {
	t.Parallel()
	m := typical
	m.fee = 2500
	p := m.plan(t)
	const days, movesPerHour = 200, 1000
	random, spacing, stride := rand.New(rand.NewPCG(1, 0)), float(p.grid.spacing), float(p.sigma)/math.Sqrt(movesPerHour)
	fromLevel, fills := 0.0, 0.0
	for range days * 24 * movesPerHour {
		if fromLevel += random.NormFloat64() * stride; math.Abs(fromLevel) >= spacing {
			fromLevel -= math.Copysign(spacing, fromLevel)
			fills++
		}
	}
	require.InEpsilon(t, fills/days, float(p.fillsPerDay()), 0.1)
}

func TestWeakEvidenceAndCostlyStartsAreWarnedOf(t *testing.T) {
	t.Parallel()
	m := typical
	m.horizon = 96
	require.Empty(t, m.plan(t).warnings())

	m.horizon, m.depth = 720, 300_000
	p := m.plan(t)
	p.history.idle, p.base.oracleUSD = 5*hour, whole(500)
	require.Regexp(t, `20% away.*24 hours of history.*not moved for 5 hours.*first swap loses 1\.\d+%`, p.warnings())
}

// Buyers replay old reports, so a change to this file needs a new version.
func TestReportKeepsItsBytesWithinAVersion(t *testing.T) {
	t.Parallel()
	m := typical
	m.horizon = 8
	a := m.plan(t).analysis()
	a.Agent, a.Version = "grid", version
	got, err := json.MarshalIndent(a, "", "  ")
	require.NoError(t, err)
	want, err := os.ReadFile("testdata/report-v" + version + ".json")
	require.NoError(t, err)
	require.Equal(t, string(want), string(got)+"\n")
}
