//go:build interop

package grid

import (
	"encoding/json"
	"math"
	"math/big"
	"testing"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/internal/pancake"
	"github.com/hirehall/hirehall/agents/internal/pancaketest"
	"github.com/hirehall/hirehall/agents/internal/report"
)

// A realPool is the makers' pool of WBNB at 600 USDT, and the script it has played.
type realPool struct {
	*world
	pancaketest.Pool
	dex    *pancaketest.Pancake
	usdt   pancaketest.Contract
	script []move
}

// A move is a tick, and the time from which it held.
type move struct {
	time uint64
	tick int
}

func newRealPool(t *testing.T, slots uint16) *realPool {
	t.Helper()
	p := &realPool{world: newWorld(t)}
	p.dex = pancaketest.Deploy(t, p.Client, p.Owner)
	p.cfg.Factory, p.cfg.Quoter, p.cfg.Router = p.dex.Factory.Address, p.dex.Quoter.Address, p.dex.Router.Address
	p.usdt = p.dex.Token(t, "USDT", 18)
	p.list(t, token{address: p.dex.WBNB.Address, symbol: "WBNB", decimals: 18}, 600)
	p.list(t, token{address: p.usdt.Address, symbol: "USDT", decimals: 18}, 1)
	p.Pool = p.dex.AddPool(t, p.dex.WBNB, p.usdt, 500, whole(600))
	p.record(t)
	p.Send(t, p.Owner, "increaseObservationCardinalityNext", slots)
	p.Mint(t, p.Owner.Address(), pancake.FullRange(10), report.Pow10(23))
	return p
}

// record notes the present tick, which has held since the newest observation.
func (p *realPool) record(t *testing.T) {
	t.Helper()
	index := p.Call(t, common.Address{}, "slot0")[2].(uint16)
	since := p.Call(t, common.Address{}, "observations", big.NewInt(int64(index)))[0].(uint32)
	p.script = append(p.script, move{uint64(since), p.Tick(t)})
}

// play swaps the price along a path, in ticks from where the pool began.
func (p *realPool) play(t *testing.T, past path) {
	t.Helper()
	for _, offset := range past.ticks {
		if tick := p.script[0].tick + offset; tick != p.script[len(p.script)-1].tick {
			p.SwapTo(t, tick)
			p.record(t)
		}
		require.NoError(t, p.Node.Advance(uint64(past.hold)))
	}
}

// requireScriptedVolatility works the report's figure out again, second by
// second, from the script and not from the pool's cumulatives.
func (p *realPool) requireScriptedVolatility(t *testing.T, a analysis, oldest uint64) {
	t.Helper()
	age := a.BlockTime - oldest
	step := max(60, age/96)
	means, at := make([]float64, age/step), 0
	start := a.BlockTime - uint64(len(means))*step
	for second := start; second < a.BlockTime; second++ {
		for at+1 < len(p.script) && p.script[at+1].time <= second {
			at++
		}
		means[(second-start)/step] += float64(p.script[at].tick) / float64(step)
	}
	squares := 0.0
	for i := range means[1:] {
		squares += math.Pow((means[i+1]-means[i])*math.Log(1.0001), 2)
	}
	require.Len(t, means, a.Samples)
	require.InDelta(t, 100*math.Sqrt(1.5*squares/float64(len(means)-1)*3600/float64(step)), number(t, *a.HourlyVolPct), 1e-4)
}

// reportAt seals a block at that time, which must be ahead, and reports on it.
func (p *realPool) reportAt(t *testing.T, time uint64) (a analysis) {
	t.Helper()
	require.NoError(t, p.Node.SealAt(time))
	block, err := p.Client.Latest(t.Context())
	require.NoError(t, err)
	content, err := p.agent().RunAt(t.Context(), agents.Task{Target: p.Address.Hex()}, block.Number)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(content, &a))
	require.Equal(t, time, a.BlockTime)
	return a
}

func (p *realPool) observe(t *testing.T, secondsAgo uint32) error {
	t.Helper()
	_, err := p.Client.Call(t.Context(), ethereum.CallMsg{To: &p.Address, Data: poolABI.PackObserve([]uint32{secondsAgo})})
	return err
}

func TestRealPoolGivesBackTheSigmaOfARandomWalk(t *testing.T) {
	t.Parallel()
	const slots = 290
	p := newRealPool(t, slots)
	p.play(t, randomWalk(1, 0.005, 300, 310))
	require.Greater(t, len(p.script), slots, "the ring of observations has wrapped")

	a := run(t, p.agent(), "BNB/USDT", "")
	t.Logf("0.5%% an hour is measured as %s%% over %s hours", *a.HourlyVolPct, a.WindowHours)
	p.requireScriptedVolatility(t, a, p.script[len(p.script)-slots].time)
	require.InEpsilon(t, 0.5, number(t, *a.HourlyVolPct), 0.16, "two standard errors")
	require.Equal(t, verdictViable, a.Verdict)

	t.Run("the impact is that of the pool's curve", func(t *testing.T) {
		depth := 1e5 * math.Sqrt(number(t, a.Price))
		require.InEpsilon(t, 100*2*number(t, *a.OrderUSD)/depth, number(t, *a.Costs.ImpactPct), 0.02)
		require.Equal(t, blameLiquidity, *run(t, p.agent(), "BNB/USDT", `{"capitalUsd": "10m"}`).Blame)
	})

	t.Run("the first swap buys what was quoted", func(t *testing.T) {
		swap, buyer := a.Actions[0], common.Address{1}
		require.Equal(t, p.dex.Router.Address.Hex(), swap.Contract)
		require.Equal(t, p.dex.Router.ABI.Methods["exactInputSingle"].Sig, swap.Function)
		units, _ := new(big.Int).SetString(swap.Units, 10)
		p.dex.Router.Send(t, p.Owner, "exactInputSingle", struct {
			TokenIn, TokenOut                                       common.Address
			Fee                                                     *big.Int
			Recipient                                               common.Address
			Deadline, AmountIn, AmountOutMinimum, SqrtPriceLimitX96 *big.Int
		}{common.HexToAddress(swap.Approve), common.HexToAddress(a.Base.Address), big.NewInt(500), buyer, abi.MaxUint256, units, zero, zero})
		require.Equal(t, a.InitialSwap.QuotedOut, report.Units(p.dex.WBNB.Call(t, buyer, "balanceOf", buyer)[0].(*big.Int), 18))
	})
}

func TestRealPoolIsReadRightUpToItsOldestObservation(t *testing.T) {
	t.Parallel()
	p := newRealPool(t, 100)
	scripted := path{hold: 100}
	for range 5 {
		scripted.ticks = append(scripted.ticks, 13, -8, 21, 2, -17, 4)
	}
	p.play(t, scripted)
	p.Node.Pause()
	born := p.script[0].time

	require.Equal(t, verdictNoHistory, p.reportAt(t, born+hour-1).Verdict)

	a := p.reportAt(t, born+hour)
	require.NoError(t, p.observe(t, hour))
	require.ErrorContains(t, p.observe(t, hour+1), "OLD")
	require.Equal(t, "1", a.WindowHours)
	p.requireScriptedVolatility(t, a, born)
	p.requireScriptedVolatility(t, p.reportAt(t, born+hour+59), born)
}

func TestRealIdlePoolHasNoVolatilityRatherThanZero(t *testing.T) {
	t.Parallel()
	for slots, want := range map[uint16]string{1: "keeps only its latest observation", 50: "stood still"} {
		p := newRealPool(t, slots)
		p.play(t, path{600, []int{300, -300, 200}})
		require.NoError(t, p.Node.Advance(24*hour))
		require.NoError(t, p.observe(t, 24*hour), "the pool answers for the whole day")

		a := run(t, p.agent(), "BNB/USDT", "")
		require.Equal(t, verdictNoHistory, a.Verdict)
		require.Contains(t, a.Summary, want)
		require.Nil(t, a.HourlyVolPct)
		require.Empty(t, a.Levels)
		require.Empty(t, a.Actions)
	}
}
