//go:build interop

package yield

import (
	"math/big"
	"reflect"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/agents/internal/venustest"
)

// promise returns a report of a move, and the rate that it promises before that is cut to length.
func (l *realLenders) promise(t *testing.T, target string, options ...string) (analysis, *big.Rat) {
	t.Helper()
	a := run(t, l.agent(), target, options...)
	require.Equal(t, "move", a.Verdict, a.Summary)
	req, err := parse(task(target, options...))
	require.NoError(t, err)
	s, err := l.cfg.survey(t.Context(), l.Client.Batch(a.Block), req)
	require.NoError(t, err)
	rate := s.rate(s.ranked()[0])
	require.Equal(t, percent(rate, ratePlaces), *a.Venues[0].APRAfterPct)
	require.NotEqual(t, *a.Venues[0].APRNowPct, *a.Venues[0].APRAfterPct)
	return a, rate
}

func venusRate(t *testing.T, m venustest.Market, blocksPerYear int64) *big.Rat {
	t.Helper()
	return mul(wad(m.Call(t, "supplyRatePerBlock")[0].(*big.Int)), whole(blocksPerYear))
}

func (l *realLenders) aaveRate(t *testing.T, m venustest.Market) *big.Rat {
	t.Helper()
	data := reflect.ValueOf(l.pool.Call(t, "getReserveData", m.Token.Address)[0])
	return ray(data.FieldByName("CurrentLiquidityRate").Interface().(*big.Int))
}

// moveToAave carries out the advice, and holds Aave to the promised rate.
func (l *realLenders) moveToAave(t *testing.T, m venustest.Market, target string, options ...string) {
	t.Helper()
	a, promised := l.promise(t, target, options...)
	l.carryOut(t, a.Actions)
	requireNear(t, promised, l.aaveRate(t, m), 1e-7)
}

// moveToVenus is for a market whose debt grows with every block, and its rate with it.
func (l *realLenders) moveToVenus(t *testing.T, m venustest.Market, target string, options ...string) analysis {
	t.Helper()
	accrued := func() int64 { return m.Call(t, "accrualBlockNumber")[0].(*big.Int).Int64() }
	before := accrued()
	a, promised := l.promise(t, target, options...)
	l.carryOut(t, a.Actions)
	const driftPerBlock = 2e-8
	requireNear(t, promised, venusRate(t, m, 70_080_000), driftPerBlock*float64(accrued()-before))
	return a
}

func requireNear(t *testing.T, promised, reached *big.Rat, tolerance float64) {
	t.Helper()
	miss, _ := quo(sub(promised, reached), reached).Float64()
	t.Logf("promised %s%%, missed by %.1e of it", percent(promised, ratePlaces), miss)
	require.InDelta(t, 0, miss, tolerance)
}

// requireRoom has the buyer deposit one unit more than the room, which must
// fail, and then the room less the slack, which must not.
func (l *realLenders) requireRoom(t *testing.T, m venustest.Market, row venueRow, slack *big.Int, deposit func(amount string) error) {
	t.Helper()
	room := m.Units(*row.Room)
	over := plus(room, big.NewInt(1))
	m.Token.Send(t, l.buyer, "faucet", over)
	m.Token.Send(t, l.buyer, "approve", common.HexToAddress(row.Contract), over)
	require.Error(t, deposit(over.String()))
	require.NoError(t, deposit(excess(room, slack).String()))
}

// The debt is so few units that no interest accrues between the report and the
// deposit, which lets the comparison be exact.
func TestRealVenusReachesThePromisedRateExactly(t *testing.T) {
	t.Parallel()
	l := newRealVenus(t)
	m := l.lendOnVenus(t, "GEM", 4, "91234.56", "1.2345", "1.1111")
	deposit := func(blocksPerYear int64) {
		a, promised := l.promise(t, "GEM", "size", "0.0777")
		require.Equal(t, percent(venusRate(t, m, blocksPerYear), ratePlaces), *a.Venues[0].APRNowPct)
		m.Token.Send(t, l.buyer, "faucet", m.Units("0.0777"))
		l.carryOut(t, a.Actions)
		require.Equal(t, promised.String(), venusRate(t, m, blocksPerYear).String())
	}
	deposit(70_080_000)

	twoKinks := l.Create(t, venusCore+"InterestRateModels/TwoKinksInterestRateModel",
		zero, e18("0.1"), e18("0.5"), e18("0.3"), e18("0.01"), e18("0.82"), e18("3"), big.NewInt(42_048_000))
	m.Send(t, l.Admin, "_setInterestRateModel", twoKinks.Address)
	deposit(42_048_000)

	l.Comptroller.Send(t, l.Admin, "_setMarketSupplyCaps", []common.Address{m.Address}, []*big.Int{m.Units("2")})
	a := run(t, l.agent(), "GEM", "size", "1")
	require.Equal(t, []string{"no_venue", "capped"}, []string{a.Verdict, a.Venues[0].Excluded})
	l.requireRoom(t, m, a.Venues[0], zero, func(amount string) error { return l.transact(t, m.Address.Hex(), "mint(uint256)", "", amount) })
}

func TestRealVenusTakesBNBWrappedOrNot(t *testing.T) {
	t.Parallel()
	l := newRealVenus(t)
	wbnb := l.AddMarketOf(t, l.wrappedCoin(t), venustest.Terms{Symbol: "WBNB", Decimals: 18, Price: "600", Factor: "0.7", Threshold: "0.8"})
	wbnb.Token.Pay(t, l.Admin, e18("1000"), "deposit")
	wbnb.Token.Send(t, l.Admin, "approve", wbnb.Address, e18("1000"))
	wbnb.Send(t, l.Admin, "mint", e18("1000"))
	wbnb.Send(t, l.Admin, "borrow", e18("300"))

	a := l.moveToVenus(t, wbnb, "BNB", "size", "100")
	require.Equal(t, []string{"Wrap 100 BNB.", "Deposit 100 WBNB in Venus's WBNB market."}, a.advice())

	l.BNB.Send(t, l.Admin, "borrow", e18("6000"))
	l.Comptroller.Send(t, l.Admin, "_setTreasuryData", l.Admin.Address(), stranger, e18("0.0001"))
	a = l.moveToVenus(t, l.BNB, "WBNB", "size", "90", "from", "venus")
	require.Equal(t, []string{"Withdraw 90 WBNB from Venus's WBNB market.", "Unwrap 89.991 WBNB.", "Deposit 89.991 BNB in Venus's BNB market."}, a.advice())
}

func TestRealAaveReachesThePromisedRate(t *testing.T) {
	t.Parallel()
	l := newRealVenus(t)
	l.addAave(t)
	m := l.lendOnVenus(t, "USDT", 18, "0.99987654", "1000000", "300000")
	require.Len(t, run(t, l.agent(), "USDT").Venues, 1, "Aave does not list it yet")
	l.listOnAave(t, m)
	l.supplyOnAave(t, m, "1234567.891")
	l.borrowOnAave(t, m, "1111111.111")

	m.Token.Send(t, l.buyer, "faucet", m.Units("50000.5"))
	l.moveToAave(t, m, "USDT", "size", "50000.5") // above the curve's bend
	m.Supply(t, l.buyer, "400001")
	l.moveToAave(t, m, "USDT", "size", "400k", "from", "venus") // across it
	m.Send(t, l.Admin, "borrow", m.Units("650000"))
	l.moveToVenus(t, m, "USDT", "size", "60k", "from", "aave")
	require.Zero(t, m.Token.Call(t, "balanceOf", l.buyer.Address())[0].(*big.Int).Sign(), "every move deposits all that it takes")

	supply := func(m venustest.Market) func(string) error {
		return func(amount string) error {
			return l.transact(t, l.pool.Address.Hex(), aave.deposit.signature, "", m.Token.Address.Hex(), amount, "WALLET", "0")
		}
	}
	// Borrowers' interest takes a little of the room each second. Without them it is exact.
	idle := l.lendOnVenus(t, "DOGE", 8, "0.2", "1000", "1")
	l.listOnAave(t, idle)
	l.supplyOnAave(t, idle, "1234.56789012")
	for symbol, c := range map[string]struct {
		market venustest.Market
		slack  *big.Int
	}{"USDT": {m, e18("1")}, "DOGE": {idle, zero}} {
		l.configurator.Send(t, l.Admin, "setSupplyCap", c.market.Token.Address, big.NewInt(2_000_000))
		row := run(t, l.agent(), symbol, "size", "2m").at(t, aave)
		require.Equal(t, "capped", row.Excluded)
		l.requireRoom(t, c.market, row, c.slack, supply(c.market))
	}

	l.configurator.Send(t, l.Admin, "setReserveFreeze", m.Token.Address, true)
	require.Equal(t, "frozen", run(t, l.agent(), "USDT").at(t, aave).Excluded)
	l.configurator.Send(t, l.Admin, "setReservePause", m.Token.Address, true)
	require.Equal(t, "paused", run(t, l.agent(), "USDT").at(t, aave).Excluded)
}
