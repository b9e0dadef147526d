package grid

import (
	"encoding/json"
	"strconv"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/internal/markettest"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/devnet"
)

// lively is a day's walk of 0.5% an hour.
var lively = randomWalk(1, 0.005, 150, 576)

func TestDemoMarket(t *testing.T) {
	t.Parallel()
	d, err := devnet.Start(t.Context(), devnet.Options{})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, d.Close()) })
	agent := New(markettest.Dial(t, d.Market.URL()), Config{
		ChainID: d.Market.ID(), Comptroller: d.Contracts.VenusComptroller, Factory: d.Pancake.Factory, Quoter: d.Pancake.Quoter, GasPrice: gwei,
	})

	t.Run("each pool has the verdict of its name, by pair and by address", func(t *testing.T) {
		for name, want := range map[string]struct{ pair, verdict, price string }{
			"viable":     {"BNB/USDT", verdictViable, "600"},
			"hopeless":   {"doge-usdt 1%", verdictNotViable, "0.2"},
			"no_history": {"BTC/USDT", verdictNoHistory, "90000"},
		} {
			for _, target := range []string{want.pair, d.Pancake.Pools[name].Hex()} {
				a := run(t, agent, target, "")
				require.Equal(t, want.verdict, a.Verdict)
				require.Equal(t, d.Pancake.Pools[name].Hex(), a.Input.Pool)
				require.InEpsilon(t, number(t, want.price), number(t, a.Price), 1e-7)
				require.Equal(t, name == "no_history", a.HourlyVolPct == nil)
				require.Equal(t, name == "viable", len(a.Actions) == 1)
			}
		}
	})

	t.Run("the finest grid leaves room in a manifest of 8 KiB", func(t *testing.T) {
		content, err := agent.Run(t.Context(), taskOf(t, "BNB/USDT", `{"horizonHours": 720}`))
		require.NoError(t, err)
		require.Less(t, len(content), 6<<10)
		require.Less(t, len(strconv.Quote(string(content))), 7<<10)
	})

	t.Run("a pair is quoted as typed", func(t *testing.T) {
		usual, inverse := run(t, agent, "BNB/USDT", ""), run(t, agent, "USDT/BNB", "")
		require.Equal(t, "USDT/WBNB", inverse.Input.Pair)
		require.Equal(t, usual.HourlyVolPct, inverse.HourlyVolPct)
		require.InEpsilon(t, 1/number(t, *usual.Upper), number(t, *inverse.Lower), 1e-6)
		require.InEpsilon(t, number(t, usual.Actions[0].Amount)/600, number(t, inverse.Actions[0].Amount), 1e-6)
	})

	t.Run("what is no pool is refused", func(t *testing.T) {
		for target, want := range map[string]string{
			"PEPE/USDT": "choose from BTCB, DOGE, USDT, WBNB", "BNB/PEPE": "or give the pool's address", "BNB/WBNB": "both sides",
			"DOGE/BTC": "no DOGE/BTCB pool", "BNB/USDT 1%": "its deepest has 0.05%",
			common.Address{1}.Hex(): "not a PancakeSwap V3 pool", d.Pancake.WBNB.Hex(): "not a PancakeSwap V3 pool",
		} {
			requireRefusal(t, agent, agents.Task{Target: target}, want)
		}
	})
}

func TestRandomWalkInAPoolReadsAsItsSigma(t *testing.T) {
	t.Parallel()
	s := newStandIns(t)
	s.pool(t, s.wbnb, s.usdt, 500, 50e6, lively)
	a := run(t, s.agent(), "BNB/USDT", "")
	want, _ := lively.history().volatility()
	require.Equal(t, percent(want), *a.HourlyVolPct)
	require.InEpsilon(t, 0.5, number(t, *a.HourlyVolPct), 0.16, "two standard errors")
	require.Equal(t, "24", a.WindowHours)
	require.Equal(t, 96, a.Samples)
	require.InEpsilon(t, number(t, a.Actions[0].Amount)*1e6, number(t, a.Actions[0].Units), 1e-12, "USDT has 6 decimals here")
}

func TestDeepestTierIsTakenUnlessOneIsNamed(t *testing.T) {
	t.Parallel()
	s := newStandIns(t)
	s.pool(t, s.wbnb, s.usdt, 100, 1000, lively)
	replaced := s.pool(t, s.wbnb, s.usdt, 2500, 90e6, lively)
	deepest := s.pool(t, s.wbnb, s.usdt, 2500, 50e6, lively)
	s.pool(t, s.wbnb, s.usdt, 10_000, 0, lively)

	require.Equal(t, deepest.Hex(), run(t, s.agent(), "BNB/USDT", "").Input.Pool)
	require.Equal(t, blameLiquidity, *run(t, s.agent(), "BNB/USDT 0.01%", "").Blame)
	require.Equal(t, blameImpact, *run(t, s.agent(), "BNB/USDT", `{"capitalUsd": "5m"}`).Blame)
	requireRefusal(t, s.agent(), agents.Task{Target: "BNB/USDT 1%"}, "no liquidity")
	requireRefusal(t, s.agent(), agents.Task{Target: replaced.Hex()}, "not a PancakeSwap V3 pool")
}

func TestUnlistedTokenIsPricedThroughTheOtherAndWarnedOf(t *testing.T) {
	t.Parallel()
	s := newStandIns(t)
	namesake, odd := s.token(t, "USDT", 9), s.token(t, "<b>X</b>", 18)

	a := run(t, s.agent(), s.pool(t, s.wbnb, namesake, 500, 50e6, lively).Hex(), "")
	require.Equal(t, verdictViable, a.Verdict)
	require.Equal(t, "USDT/WBNB", a.Input.Pair, "a name does not make a stablecoin")
	require.Contains(t, a.Warnings[0], namesake.address.Hex())

	require.Equal(t, odd.address.Hex()[:10], run(t, s.agent(), s.pool(t, odd, s.usdt, 500, 50e6, lively).Hex(), "").Base.Symbol)
	requireRefusal(t, s.agent(), agents.Task{Target: s.pool(t, odd, namesake, 500, 50e6, lively).Hex()}, "Venus lists neither")
	requireRefusal(t, s.agent(), agents.Task{Target: s.pool(t, token{address: common.Address{1}}, s.usdt, 500, 50e6, lively).Hex()}, "decimals")
}

func TestMissingPricesAndWrongSettingsAreErrors(t *testing.T) {
	t.Parallel()
	s := newStandIns(t)
	s.pool(t, s.wbnb, s.usdt, 500, 50e6, lively)
	for cause, change := range map[string]func(*Config){
		"serves chain 1337, not 56": func(c *Config) { c.ChainID = 56 },
		"no gas price":              func(c *Config) { c.GasPrice = nil },
		"no contract answered":      func(c *Config) { c.Factory = common.Address{1} },
		"quoter 0x01":               func(c *Config) { c.Quoter = common.Address{1} },
	} {
		cfg := s.cfg
		change(&cfg)
		requireUnknown(t, New(s.Client, cfg), cause)
	}

	s.Transact(t, s.cfg.Comptroller, venus.PackSetPrices(s.vWBNB, zero, zero, zero))
	requireUnknown(t, s.agent(), "the cost of gas is unknown")
	s.Transact(t, s.cfg.Comptroller, venus.PackSetPrices(s.vUSDT, zero, zero, zero))
	requireUnknown(t, s.agent(), "no price for WBNB or USDT")
}

func TestReportTakesTwelveRequestsAndAnOutageAtAnyIsAnError(t *testing.T) {
	t.Parallel()
	s := newStandIns(t)
	s.pool(t, s.wbnb, s.usdt, 100, 500e6, lively)
	failingAfter := func(t *testing.T, answers int64) agents.FirstParty {
		t.Helper()
		return New(s.FailingAfter(t, answers), s.cfg)
	}

	const requests = 12
	require.Equal(t, verdictViable, run(t, failingAfter(t, requests), "BNB/USDT", "").Verdict)
	for answers := range int64(requests) {
		t.Run(strconv.FormatInt(answers, 10), func(t *testing.T) {
			t.Parallel()
			requireUnknown(t, failingAfter(t, answers), chain.ErrUnavailable.Error())
		})
	}
}

func TestReportOfABlockIsTheSameAfterThePoolMoves(t *testing.T) {
	t.Parallel()
	s := newStandIns(t)
	pool := s.pool(t, s.wbnb, s.usdt, 500, 50e6, lively)
	first, err := s.agent().Run(t.Context(), agents.Task{Target: "bnb-usdt"})
	require.NoError(t, err)
	var a analysis
	require.NoError(t, json.Unmarshal(first, &a))
	s.Transact(t, pool, poolABI.PackSetHistory(60, nil))
	require.Equal(t, verdictNoHistory, run(t, s.agent(), "bnb-usdt", "").Verdict)

	again, err := s.agent().RunAt(t.Context(), taskOf(t, pool.Hex(), `{"capitalUsd": "$10k"}`), a.Block)
	require.NoError(t, err)
	require.Equal(t, string(first), string(again))
}
