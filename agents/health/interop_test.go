//go:build interop

package health

import (
	"fmt"
	"math/big"
	"slices"
	"testing"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/internal/markettest"
	"github.com/hirehall/hirehall/agents/internal/venustest"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/devnet"
)

// realVenus is the makers' bytecode, with a lender in each market.
type realVenus struct {
	*venustest.Venus
	*markettest.Chain
	agent      agents.FirstParty
	usdt, doge venustest.Market
	wallets    int
}

func newRealVenus(t *testing.T) *realVenus {
	t.Helper()
	c := markettest.Start(t)
	v := &realVenus{Venus: venustest.Deploy(t, c.Client, c.Owner), Chain: c}
	v.agent = New(c.Client, Config{ChainID: markettest.ChainID, Comptroller: v.Comptroller.Address})
	v.usdt = v.AddMarket(t, venustest.Terms{Symbol: "USDT", Decimals: 18, Price: "0.99987654", Factor: "0.8", Threshold: "0.825"})
	v.doge = v.AddMarket(t, venustest.Terms{Symbol: "DOGE", Decimals: 8, Price: "0.21370913", Factor: "0.43", Threshold: "0.51"})
	v.BNB.Supply(t, v.Admin, "1000")
	v.usdt.Supply(t, v.Admin, "1000000")
	v.doge.Supply(t, v.Admin, "1000000")
	return v
}

func (v *realVenus) newWallet(t *testing.T, collateral ...common.Address) *chain.Wallet {
	t.Helper()
	v.wallets++
	w := chain.NewWallet(v.Client, devnet.Key(fmt.Sprint("borrower ", v.wallets)))
	_, err := v.Admin.Send(t.Context(), ethereum.CallMsg{To: new(w.Address()), Value: units("1000", 18)})
	require.NoError(t, err)
	v.Comptroller.Send(t, w, "enterMarkets", collateral)
	return w
}

// mixedBorrower owes USDT, BNB and VAI against BNB and DOGE: health 1.41.
func (v *realVenus) mixedBorrower(t *testing.T) *chain.Wallet {
	t.Helper()
	w := v.newWallet(t, v.BNB.Address, v.doge.Address)
	v.BNB.Supply(t, w, "20.123456789012345678")
	v.doge.Supply(t, w, "43210.98765432")
	v.usdt.Send(t, w, "borrow", v.usdt.Units("5000.123456789"))
	v.BNB.Send(t, w, "borrow", v.BNB.Units("4.5"))
	v.VAIController.Send(t, w, "mintVAI", units("2500.5", 18))
	return w
}

// report runs the agent, and holds it to both of the Comptroller's answers, read through the makers' ABI.
func (v *realVenus) report(t *testing.T, w *chain.Wallet) analysis {
	t.Helper()
	margin := func(function string) *big.Int {
		answer := v.Comptroller.Call(t, function, w.Address())
		require.Zero(t, answer[0].(*big.Int).Sign())
		return sub(answer[1].(*big.Int), answer[2].(*big.Int))
	}
	a := run(t, v.agent, w.Address())
	require.Equal(t, margin("getAccountLiquidity").String(), sub(units(a.WeightedCollateralUSD, 18), units(a.DebtUSD, 18)).String())
	require.Equal(t, positivePart(margin("getBorrowingPower")).String(), units(a.BorrowingPowerUSD, 18).String())
	require.True(t, a.MatchesProtocol)
	return a
}

// follow carries out an action from nothing but its own fields.
func (v *realVenus) follow(t *testing.T, w *chain.Wallet, a action) {
	t.Helper()
	contracts := map[string]venustest.Contract{}
	for _, c := range []venustest.Contract{
		v.Comptroller, v.VAIController, v.VAI, v.BNB.Contract, v.usdt.Contract, v.usdt.Token, v.doge.Contract, v.doge.Token,
	} {
		contracts[c.Address.Hex()] = c
	}
	contract, amount := contracts[a.Contract], units(a.Units, 0)
	if token, ok := contracts[a.Approve]; ok {
		if token.Address != v.VAI.Address {
			token.Send(t, w, "faucet", amount)
		}
		token.Send(t, w, "approve", contract.Address, amount)
	}
	switch {
	case a.Market != "":
		contract.Send(t, w, a.Function, []common.Address{common.HexToAddress(a.Market)})
	case a.Function == "mint()" || a.Function == "repayBorrow()":
		contract.Pay(t, w, amount, a.Function)
	default:
		contract.Send(t, w, a.Function, amount)
	}
}

func TestRealVenusAgreesToTheWei(t *testing.T) {
	t.Parallel()
	v := newRealVenus(t)
	require.Equal(t, "no_position", v.report(t, v.newWallet(t)).Verdict)
	require.Equal(t, "no_debt", v.report(t, v.Admin).Verdict)

	w := v.mixedBorrower(t)
	a := v.report(t, w)
	require.Equal(t, "moderate", a.Verdict)
	require.Equal(t, "2500.5", a.VAIDebt)
	require.Equal(t, []string{"BNB", "DOGE", "USDT"}, []string{a.Markets[0].Symbol, a.Markets[1].Symbol, a.Markets[2].Symbol})
	require.Equal(t, "0.21370913", a.Markets[1].PriceUSD)
	require.Regexp(t, `^43210\.98765\d{0,3}$`, a.Markets[1].Supply)

	t.Run("at the liquidation price", func(t *testing.T) {
		price := rat(*a.Markets[0].LiquidationPrice)
		v.SetPrice(t, v.BNB, new(big.Rat).Mul(price, rat("1.00000001")).FloatString(18))
		require.Equal(t, "critical", v.report(t, w).Verdict)
		v.SetPrice(t, v.BNB, price.FloatString(18))
		require.Equal(t, "liquidatable", v.report(t, w).Verdict)
		v.SetPrice(t, v.BNB, "600")
	})

	t.Run("in e-mode", func(t *testing.T) {
		pool := big.NewInt(1)
		v.Comptroller.Send(t, v.Admin, "createPool", "BNB against USDT")
		v.Comptroller.Send(t, v.Admin, "addPoolMarkets", []*big.Int{pool, pool}, []common.Address{v.BNB.Address, v.usdt.Address})
		v.Comptroller.Send(t, v.Admin, "setCollateralFactor(uint96,address,uint256,uint256)", pool, v.BNB.Address, units("0.9", 18), units("0.93", 18))
		v.Comptroller.Send(t, v.Admin, "setIsBorrowAllowed", pool, v.usdt.Address, true)
		w := v.newWallet(t, v.BNB.Address)
		v.Comptroller.Send(t, w, "enterPool", pool)
		v.BNB.Supply(t, w, "10")
		v.usdt.Send(t, w, "borrow", v.usdt.Units("5000"))

		a := v.report(t, w)
		require.Equal(t, "1", a.PoolID)
		require.Equal(t, "1.1161", *a.Health, "the core pool's threshold would give 0.96")
	})

	t.Run("with a bounded price", func(t *testing.T) {
		v.BoundedOracle.Send(t, v.Admin, "setTokenConfig", struct {
			Asset                               common.Address
			CooldownPeriod                      uint64
			TriggerThreshold, ResetThreshold    *big.Int
			EnableBoundedPricing, EnableCaching bool
		}{v.doge.Token.Address, 3600, units("0.1", 18), units("0.05", 18), true, false})
		v.SetPrice(t, v.doge, "0.3")

		bounded := v.report(t, w)
		require.Equal(t, a.BorrowingPowerUSD[:7], bounded.BorrowingPowerUSD[:7], "the rise gives no borrowing power")
		require.Equal(t, 1, rat(*bounded.Health).Cmp(rat(*a.Health)))
		require.Contains(t, bounded.Warnings[0], "bounding the price of DOGE")
	})

	t.Run("with pauses and a forced liquidation", func(t *testing.T) {
		// These are MINT, REDEEM, REPAY and ENTER_MARKET in Venus's own list.
		v.Comptroller.Send(t, v.Admin, "_setActionsPaused", []common.Address{v.usdt.Address}, []uint8{0, 1, 3, 7}, true)
		v.Comptroller.Send(t, v.Admin, "_setForcedLiquidationForUser", w.Address(), v.VAIController.Address, true)

		a := v.report(t, w)
		require.Equal(t, "liquidatable", a.Verdict)
		require.Equal(t, []string{"Repay all 2500.5 VAI."}, a.advice())
		require.Contains(t, a.Warnings, "Venus has paused these for USDT: supplying, redeeming, repaying, entering.")
	})

	t.Run("but not without a price", func(t *testing.T) {
		v.SetPrice(t, v.BNB, "0")
		requireUnknown(t, v.agent, w.Address(), "the oracle has no price for BNB")
	})
}

func TestAdviceReachesTheTargetOnRealVenus(t *testing.T) {
	t.Parallel()
	v := newRealVenus(t)
	steps := []string{
		"repay BNB", "repay USDT", "repay VAI", "add_collateral BNB", "add_collateral DOGE", "add_collateral USDT",
		"sell_and_repay BNB", "sell_and_repay DOGE",
	}
	for i, step := range steps {
		t.Run(step, func(t *testing.T) {
			w := v.mixedBorrower(t)
			before := v.report(t, w)
			require.Len(t, before.Actions, len(steps))
			a := before.Actions[i]
			require.Equal(t, step, a.Kind+" "+a.Symbol)
			require.True(t, a.ReachesTarget)

			v.follow(t, w, a)
			if a.Kind == kindSellAndRepay {
				sold := before.Markets[slices.IndexFunc(before.Markets, func(m marketRow) bool { return m.Symbol == a.Symbol })]
				repay := before.Actions[slices.Index(steps, "repay USDT")]
				repay.Units = v.usdt.Units(new(big.Rat).Quo(rat(sold.SellAndRepayUSD), rat("0.99987654")).RatString()).String()
				v.follow(t, w, repay)
			}
			after := v.report(t, w)
			require.Regexp(t, `^1\.5(00[01])?$`, *after.Health, "the target, and hardly more")
			require.Empty(t, after.Actions)
		})
	}
}

func TestPartialAdviceGivesThePromisedHealthOnRealVenus(t *testing.T) {
	t.Parallel()
	v := newRealVenus(t)
	w := v.newWallet(t, v.doge.Address)
	v.doge.Supply(t, w, "100000")
	v.BNB.Supply(t, w, "1")
	v.usdt.Send(t, w, "borrow", v.usdt.Units("9000"))
	v.Comptroller.Send(t, v.Admin, "_setMarketSupplyCaps", []common.Address{v.doge.Address}, []*big.Int{v.doge.Units("1105000")})

	for _, step := range []string{"enter_market BNB", "add_collateral DOGE"} {
		actions := v.report(t, w).Actions
		a := actions[slices.IndexFunc(actions, func(a action) bool { return a.Kind+" "+a.Symbol == step })]
		require.False(t, a.ReachesTarget, step)
		v.follow(t, w, a)
		require.Equal(t, *a.HealthAfter, *v.report(t, w).Health, step)
	}
}
