package grid

import (
	"math"
	"math/big"
	"math/rand/v2"
	"os"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/hirehall/hirehall/internal/testenv"
)

func TestMain(m *testing.M) { os.Exit(testenv.Seeded(m, 100)) }

func float(x *big.Rat) float64 {
	f, _ := x.Float64()
	return f
}

// A path is a pool's past: each tick, oldest first, lasted hold seconds.
type path struct {
	hold  int
	ticks []int
}

// randomWalk ends at tick 0, and its log price has that hourly standard deviation.
func randomWalk(seed uint64, sigma float64, hold, moves int) path {
	random, p, at := rand.New(rand.NewPCG(seed, 0)), path{hold, make([]int, moves)}, 0.0
	for i := moves - 2; i >= 0; i-- {
		at += random.NormFloat64() * sigma * math.Sqrt(float64(hold)/3600) / math.Log(1.0001)
		p.ticks[i] = int(math.Round(at))
	}
	return p
}

// history is what a pool that kept all of the path would answer.
func (p path) history() history {
	h, sums := history{slots: len(p.ticks) + 1, age: uint32(p.hold * len(p.ticks))}, []int{0}
	for i, tick := range p.ticks {
		sums = append(sums, sums[i]+tick*p.hold)
	}
	for _, ago := range h.sampleTimes() {
		elapsed := int(h.age - ago)
		i := min(elapsed/p.hold, len(p.ticks)-1)
		h.cumulatives = append(h.cumulatives, big.NewInt(int64(sums[i]+p.ticks[i]*(elapsed-i*p.hold))))
	}
	return h
}

// One window's 95 returns miss by about 8%, so it takes many walks to show that
// there is no bias. Without the correction for averaging they come out 18% low.
func TestVolatilityOfRandomWalksIsTheirKnownSigma(t *testing.T) {
	t.Parallel()
	const walks = 200
	for _, c := range []struct {
		sigma       float64
		hold, moves int
	}{{0.005, 30, 2880}, {0.02, 5, 2880}, {0.001, 300, 4032}} {
		variance := 0.0
		for seed := range uint64(walks) {
			got, _ := randomWalk(seed, c.sigma, c.hold, c.moves).history().volatility()
			require.InEpsilon(t, c.sigma, float(got), 0.3, "seed %d", seed)
			variance += float(mul(got, got)) / walks
		}
		t.Logf("sigma %v is measured as %.6f", c.sigma, math.Sqrt(variance))
		require.InEpsilon(t, c.sigma, math.Sqrt(variance), 0.02)
	}
}

func TestVolatilityOfAZigzagIsAsWorkedByHand(t *testing.T) {
	t.Parallel()
	// Every return is 10 ticks in 600 s: an hour's variance is 1.5 × 100 × 6 = 30².
	zigzag := path{hold: 600}
	for i := range 96 {
		zigzag.ticks = append(zigzag.ticks, -64_000+i%2*10)
	}
	got, _ := zigzag.history().volatility()
	require.Equal(t, mul(whole(30), logTick), got)
	require.InEpsilon(t, math.Log1p(0.0001), float(logTick), 1e-15)
}

func TestTooLittleHistoryIsUnknownAndNeverZero(t *testing.T) {
	t.Parallel()
	oneJump := path{600, make([]int, 96)}
	oneJump.ticks[95] = 500
	for want, h := range map[string]history{
		"flat line":               {slots: 1, age: maxWindow},
		"only 3599 seconds":       {slots: 100, age: 3599},
		"still in 95 of the last": path{600, make([]int, 96)}.history(),
		"still in 94 of the last": oneJump.history(),
	} {
		got, unknown := h.volatility()
		require.Nil(t, got)
		require.Contains(t, unknown, want)
	}
}

func TestSamplesAreEvenEndNowAndNeverPassTheOldestObservation(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		h := history{slots: 2, age: minWindow + rapid.Uint32Max(math.MaxUint32-minWindow).Draw(t, "extra")}
		times, window := h.sampleTimes(), min(h.age, maxWindow)
		require.LessOrEqual(t, times[0], window)
		require.Less(t, window-times[0], h.step())
		require.GreaterOrEqual(t, len(times), 61)
		require.LessOrEqual(t, len(times), 98)
		for i, ago := range times {
			require.Equal(t, uint32(len(times)-1-i)*h.step(), ago)
		}
	})
}

func TestExpAndSqrtAgreeWithTheStandardLibrary(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		x := big.NewRat(rapid.Int64Range(-2e9, 2e9).Draw(t, "x"), 1e9)
		require.InEpsilon(t, math.Exp(float(x)), float(exp(x)), 1e-14)
		require.InDelta(t, math.Sqrt(math.Abs(float(x))), float(sqrt(x.Abs(x))), 1e-14)
	})
}
