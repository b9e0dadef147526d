package rebalance

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/big"
	"os"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/internal/markettest"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/bindings"
	"github.com/hirehall/hirehall/internal/rpctest"
)

// If this fails, the same block gives other bytes than before: change version.
func TestReportsKeepTheirBytes(t *testing.T) {
	t.Parallel()
	s := newStandIns(t)
	id := s.add(t, -950, 50, "8e21")
	s.Transact(t, s.pool, poolABI.PackSetFeeGrowth(new(big.Int).Lsh(big.NewInt(1), 110), new(big.Int).Lsh(big.NewInt(1), 120)))
	a := run(t, s.agent, id, "")
	first, err := s.agent.RunAt(t.Context(), agents.Task{Target: id}, a.Block)
	require.NoError(t, err)

	s.setPool(t, s.pool, "500", "1e24")
	again, err := s.agent.RunAt(t.Context(), agents.Task{Target: id}, a.Block)
	require.NoError(t, err)
	require.Equal(t, string(first), string(again), "a later change leaves the block's report alone")

	a.Block, a.BlockTime = 0, 0
	got, err := json.MarshalIndent(a, "", "  ")
	require.NoError(t, err)
	want, err := os.ReadFile("testdata/report-v" + version + ".json")
	require.NoError(t, err)
	require.Equal(t, string(bytes.TrimSpace(want)), string(got))
}

func TestHoldingIsAdvisedWhenAMoveWouldNotPay(t *testing.T) {
	t.Parallel()
	s := newStandIns(t)
	requireHold := func(id, hold, words string) analysis {
		t.Helper()
		a := run(t, s.agent, id, "")
		require.Equal(t, &hold, a.Hold)
		require.Contains(t, a.Summary, words)
		require.Empty(t, a.Actions)
		return a
	}
	small := requireHold(s.add(t, 300, 1300, "3e19"), "cost", "which is over 1%")
	require.Equal(t, "0.5652", small.RebalanceCost.GasUSD, "942,000 gas at 1 gwei and $600")
	requireHold(s.add(t, 300, 1300, "1"), "cost", "too small to move")

	large := s.add(t, 300, 1300, "2e22")
	require.Nil(t, run(t, s.agent, large, "").Hold)
	s.setPool(t, s.pool, "600", "2e23")
	require.Nil(t, run(t, s.agent, large, "").Hold, "a price impact of 0.25% is worth paying")
	for _, liquidity := range []string{"1e20", "0"} {
		s.setPool(t, s.pool, "600", liquidity)
		require.Nil(t, requireHold(large, "thin_pool", "cannot take the swap").Swap)
	}

	s.setPool(t, s.pool, "599.87", "2e24") // the lowest tick of a range that is one spacing wide
	require.Equal(t, "near_edge", requireHold(s.add(t, 0, 10, "1e23"), "same_range", "no range of this width").Verdict)
}

func TestFarRangesAndStalePoolsAreWarnedOf(t *testing.T) {
	t.Parallel()
	s := newStandIns(t)
	require.Empty(t, run(t, s.agent, s.add(t, 6900, 7900, "1e22"), "").Warnings)
	id := s.add(t, 7000, 8000, "1e22")
	require.Contains(t, run(t, s.agent, id, "").Warnings[0], "factor of 2")
	s.setPool(t, s.pool, "615", "2e24")
	require.Contains(t, run(t, s.agent, id, "").Warnings[0], "from the Venus oracle's, 600.")
}

func TestAStrangersTokenGetsNoPriceAndNoSay(t *testing.T) {
	t.Parallel()
	s := newStandIns(t)
	impostor, shouter := s.tokens(t, "USDT", "<b>Claim your prize</b>")
	s.addPool(t, impostor, shouter)
	junk := s.addOf(t, impostor, shouter, 300, 1300, "1e23")
	a := run(t, s.agent, junk, "")
	require.Equal(t, shouter.Hex()[:10], a.Quote)
	require.Nil(t, a.ValueUSD)
	require.Nil(t, a.RebalanceCost.TotalUSD)
	require.Contains(t, a.Warnings[0], "no price for USDT ("+impostor.Hex())
	require.Contains(t, a.Warnings[2], "leaves out gas")

	mute := s.addOf(t, common.Address{1}, s.usdt, 300, 1300, "1e22")
	markettest.RequireRefused(t, s.agent, agents.Task{Target: mute}, "does not say its decimals")

	own := s.add(t, 300, 1300, "1e21")
	a = run(t, s.agent, provider.Hex(), "")
	require.Equal(t, own, a.PositionID)
	require.Contains(t, a.Warnings[0], "left out: 1 in all, such as "+mute)
}

func TestAClosedPositionIsAVerdictAndAWalletOfThemARefusal(t *testing.T) {
	t.Parallel()
	s := newStandIns(t)
	a := run(t, s.agent, s.add(t, -100, 100, "0"), "5")
	require.Equal(t, "closed", a.Verdict)
	require.Contains(t, a.Summary, "nothing to collect or to rebalance")
	require.Empty(t, a.Actions)
	markettest.RequireRefused(t, s.agent, agents.Task{Target: provider.Hex()}, "is closed")
}

func TestAWalletWithTooManyPositionsIsRefused(t *testing.T) {
	t.Parallel()
	s := newStandIns(t)
	parsed, err := bindings.Multicall3MetaData.ParseABI()
	require.NoError(t, err)
	count := bindings.Multicall3Result{Success: true, ReturnData: common.BigToHash(big.NewInt(151)).Bytes()}
	counts, err := parsed.Methods["aggregate3"].Outputs.Pack([]bindings.Multicall3Result{count, count})
	require.NoError(t, err)
	proxy := rpctest.NewProxy(t, s.Node.URL())
	proxy.Intercept(func(call rpctest.Call) *rpctest.Answer {
		if call.Method != "eth_call" {
			return nil
		}
		return &rpctest.Answer{Result: hexutil.Bytes(counts)}
	})
	markettest.RequireRefused(t, New(markettest.Dial(t, proxy.URL()), s.cfg), agents.Task{Target: provider.Hex()}, "holds 302 positions, and at most 300")
}

func TestWhatCannotBeReadIsAnErrorAndNoRefusal(t *testing.T) {
	t.Parallel()
	s := newStandIns(t)
	id := s.add(t, 300, 1300, "2e22")
	for cause, spoil := range map[string]func(*Config){
		"serves chain 1337, not 56": func(c *Config) { c.ChainID = 56 },
		"position 1: no contract":   func(c *Config) { c.PositionManager = common.Address{1} },
		"position 1: reverted":      func(c *Config) { c.PositionManager = c.Factory },
		"quote the swap on":         func(c *Config) { c.Quoter = common.Address{1} },
		"no gas price":              func(c *Config) { c.GasPrice = nil },
	} {
		cfg := s.cfg
		spoil(&cfg)
		requireUnknown(t, New(s.Client, cfg), id, cause)
	}
	s.Transact(t, s.comptroller, venus.PackSetPrices(s.bnbMarket, zero, zero, zero))
	requireUnknown(t, s.agent, id, "no price for BNB")
}

func TestRequestsAreCountedAndAnOutageAtAnyIsAnError(t *testing.T) {
	t.Parallel()
	s := newStandIns(t)
	failingAfter := func(t *testing.T, answers int64) agents.FirstParty {
		t.Helper()
		return New(s.FailingAfter(t, answers), s.cfg)
	}

	require.Empty(t, run(t, failingAfter(t, 8), s.add(t, -500, 500, "1e22"), "").Actions)
	require.NotEmpty(t, run(t, failingAfter(t, 11), s.add(t, 300, 1300, "1e22"), "").Actions)
	require.NotEmpty(t, run(t, failingAfter(t, 13), provider.Hex(), "").Actions)
	for answers := range int64(13) {
		t.Run(fmt.Sprint("after ", answers), func(t *testing.T) {
			t.Parallel()
			requireUnknown(t, failingAfter(t, answers), provider.Hex(), chain.ErrUnavailable.Error())
		})
	}
}
