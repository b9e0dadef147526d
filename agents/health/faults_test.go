package health

import (
	"encoding/json"
	"math/big"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/internal/markettest"
	"github.com/hirehall/hirehall/contracts/chain"
)

func TestMissingPriceOfCollateralIsAnErrorNotSafety(t *testing.T) {
	t.Parallel()
	s := newStandIns(t)
	s.set(t, venus.PackSetPrices(s.bnb, zero, zero, zero))
	requireUnknown(t, s.agent, borrower, "the oracle has no price for BNB")
}

func TestMismatchWithTheProtocolGivesNoActions(t *testing.T) {
	t.Parallel()
	s := newStandIns(t)
	require.NotEmpty(t, s.after(t).Actions)

	a := s.after(t, venus.PackSetHiddenDebt(borrower, big.NewInt(1)))
	require.False(t, a.MatchesProtocol, "one wei is a mismatch")
	require.Empty(t, a.Actions)
	require.Empty(t, a.Markets[0].SellAndRepayUSD)
	require.Contains(t, a.Warnings[0], "do not add up")

	a = s.after(t, venus.PackSetHiddenDebt(borrower, units("2500", 18)))
	require.Equal(t, "liquidatable", a.Verdict, "Venus's shortfall wins over our sums")
	require.Equal(t, "500", a.ShortfallUSD)
}

func TestForcedLiquidationOfADebtIsLiquidatableAtAnyHealth(t *testing.T) {
	t.Parallel()
	s := newStandIns(t)
	s.Transact(t, s.bnb, vToken.PackSetPosition(borrower, units("250", 18), zero))
	require.Equal(t, "healthy", s.after(t, venus.PackSetForcedLiquidation(s.bnb, true)).Verdict, "BNB is not owed")

	for _, a := range []analysis{
		s.after(t, venus.PackSetForcedLiquidation(s.usdt, true)),
		s.after(t, venus.PackSetForcedLiquidation(s.usdt, false), venus.PackSetForcedLiquidationForUser(borrower, s.usdt, true)),
	} {
		require.Equal(t, "liquidatable", a.Verdict)
		require.Equal(t, "12", *a.Health)
		require.Equal(t, []string{"Repay all 10000 USDT."}, a.advice())
		require.Contains(t, a.Warnings[0], "forced liquidation on for USDT")
	}
}

func TestPausedOrCappedStepsAreNotAdvised(t *testing.T) {
	t.Parallel()
	s := newStandIns(t)
	require.Equal(t, []string{"Repay 2002 USDT.", "Supply 6.25625 BNB.", "Supply 3753.75 USDT."}, s.after(t).advice())

	a := s.after(t, venus.PackSetActionPaused(s.usdt, actionRepay, true), venus.PackSetActionPaused(s.usdt, actionSupply, true))
	require.Equal(t, []string{"Supply 6.25625 BNB."}, a.advice())
	require.Contains(t, a.Warnings, "Venus has paused these for USDT: supplying, repaying.")

	a = s.after(t, venus.PackSetSupplyCap(s.bnb, units("27", 18)))
	require.Equal(t, []string{"Supply 2 BNB."}, a.advice())
	require.False(t, a.Actions[0].ReachesTarget)
	require.Contains(t, a.Warnings, "The supply cap leaves room for only 2 BNB.")
	require.Contains(t, a.Summary, "No single action reaches 1.5")

	require.Empty(t, s.after(t, venus.PackSetSupplyCap(s.bnb, zero)).Actions)

	a = s.after(t, venus.PackSetSupplyCap(s.bnb, units("1e6", 18)), venus.PackSetProtocolPaused(true))
	require.Empty(t, a.Actions)
	require.Contains(t, a.Warnings[0], "Venus is paused")
	require.Equal(t, "elevated", a.Verdict)
}

func TestEModeAndBoundedPricesAreApplied(t *testing.T) {
	t.Parallel()
	s := newStandIns(t)
	pool := big.NewInt(2)
	a := s.after(t, venus.PackSetFactors(pool, s.bnb, units("0.9", 18), units("0.93", 18)),
		venus.PackSetAccount(borrower, pool, []common.Address{s.bnb, s.usdt}, zero),
		venus.PackSetPrices(s.bnb, units("600", 18), units("500", 18), zero))
	require.True(t, a.MatchesProtocol)
	require.Equal(t, "2", a.PoolID)
	require.Equal(t, "1.395", *a.Health, "at the spot price")
	require.Equal(t, "1250", a.BorrowingPowerUSD, "at the bound")
	require.Contains(t, a.Warnings[0], "bounding the price of BNB")
}

func TestTroubleOutsideTheCollateralIsANamedGap(t *testing.T) {
	t.Parallel()
	s := newStandIns(t)
	oddlyNamed, noContract := s.token(t, "<b>"+strings.Repeat("X", 200), 18), common.Address{1}
	unpriced := s.addMarket(t, "vX", oddlyNamed, "0")
	s.Transact(t, unpriced, vToken.PackSetPosition(borrower, units("7", 18), zero))

	a := s.after(t, venus.PackListMarket(noContract))
	require.Equal(t, "1.2", *a.Health)
	require.Len(t, a.Markets, 2)
	require.Contains(t, a.Warnings, "The wallet's supply of 7 "+oddlyNamed.Hex()[:10]+" is left out: it is not collateral, and has no price.")
	require.Contains(t, a.Warnings[len(a.Warnings)-1], noContract.Hex()+" could not be read")
}

func TestTokenMayLackASymbolButNotDecimals(t *testing.T) {
	t.Parallel()
	s := newStandIns(t)
	// This code answers every call with the word 18: good decimals, and no string.
	onlyDecimals := s.Deploy(t, &bind.MetaData{Bin: "0x69" + "601260005260206000f3" + "600052600a6016f3"}, nil)
	market := s.addMarket(t, "vX", onlyDecimals, "1")
	s.Transact(t, market, vToken.PackSetPosition(borrower, one, zero))
	require.Equal(t, onlyDecimals.Hex()[:10], s.after(t).Markets[2].Symbol)

	market = s.addMarket(t, "vY", common.Address{1}, "1")
	s.Transact(t, market, vToken.PackSetPosition(borrower, one, zero))
	requireUnknown(t, s.agent, borrower, chain.ErrNoData.Error())
}

func TestWrongChainOrComptrollerIsAnError(t *testing.T) {
	t.Parallel()
	c := markettest.Start(t)
	requireUnknown(t, New(c.Client, Config{ChainID: 56}), borrower, "serves chain 1337, not 56")
	requireUnknown(t, New(c.Client, Config{ChainID: markettest.ChainID, Comptroller: borrower}), borrower, chain.ErrNoData.Error())
}

func TestReportTakesSixRequestsAndAnOutageAtAnyIsAnError(t *testing.T) {
	t.Parallel()
	s := newStandIns(t)
	failingAfter := func(t *testing.T, answers int64) agents.FirstParty {
		t.Helper()
		return New(s.FailingAfter(t, answers), s.cfg)
	}

	const requests = 6
	require.Equal(t, "elevated", run(t, failingAfter(t, requests), borrower).Verdict)
	for answers := range int64(requests) {
		requireUnknown(t, failingAfter(t, answers), borrower, chain.ErrUnavailable.Error())
	}
}

func TestReportOfABlockIsTheSameAfterThePositionMoves(t *testing.T) {
	t.Parallel()
	s := newStandIns(t)
	first, err := s.agent.Run(t.Context(), agents.Task{Target: borrower.Hex()})
	require.NoError(t, err)
	var a analysis
	require.NoError(t, json.Unmarshal(first, &a))
	block, err := s.Client.BlockAt(t.Context(), a.Block)
	require.NoError(t, err)
	require.Equal(t, block.Time, a.BlockTime)
	require.Equal(t, "liquidatable", s.after(t, venus.PackSetPrices(s.bnb, units("400", 18), zero, zero)).Verdict)

	sameTask := agents.Task{Target: strings.ToLower(borrower.Hex()), Options: map[string]json.RawMessage{"targetHealth": []byte(`"1.50"`)}}
	again, err := s.agent.RunAt(t.Context(), sameTask, a.Block)
	require.NoError(t, err)
	require.Equal(t, string(first), string(again))
}
