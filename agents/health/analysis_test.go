package health

import (
	"encoding/json"
	"math/big"
	"os"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/agents/internal/report"
)

func rat(decimal string) *big.Rat {
	value, _ := new(big.Rat).SetString(decimal)
	return value
}

func units(decimal string, decimals int) *big.Int {
	value := rat(decimal)
	return div(mul(value.Num(), report.Pow10(decimals)), value.Denom())
}

// holding is an entered, open market of 18 decimals whose vToken is worth one token.
func holding(symbol, price, threshold, supply, borrow string) *market {
	return &market{
		address: common.BytesToAddress([]byte("v" + symbol)), token: common.BytesToAddress([]byte(symbol)),
		symbol: symbol, decimals: 18, native: symbol == nativeSymbol, entered: true,
		balance: units(supply, 18), rate: one, borrow: units(borrow, 18),
		price: units(price, 18), collateralPrice: units(price, 18), debtPrice: units(price, 18),
		factor: units(threshold, 18), threshold: units(threshold, 18),
		room: units("1e12", 18), cash: units("1e12", 18),
	}
}

// positionOf is a position on which the protocol agrees with us.
func positionOf(markets ...*market) *position {
	p := &position{comptroller: common.BytesToAddress([]byte("comptroller")), poolID: new(big.Int), markets: markets}
	p.margin, p.borrowingPower = p.standing().margin(), p.boundedMargin()
	return p
}

func analysisOf(target string, markets ...*market) analysis {
	return analyse(positionOf(markets...), request{wallet: common.BytesToAddress([]byte("wallet")), target: units(target, 18)})
}

func (a analysis) advice() (summaries []string) {
	for _, action := range a.Actions {
		summaries = append(summaries, action.Summary)
	}
	return summaries
}

func TestVerdictChangesExactlyAtEachLimit(t *testing.T) {
	t.Parallel()
	for weighted, want := range map[string]string{
		"999.999999999999999999": "liquidatable", "1000": "critical",
		"1099.999999999999999999": "critical", "1100": "elevated",
		"1299.999999999999999999": "elevated", "1300": "moderate",
		"1799.999999999999999999": "moderate", "1800": "healthy",
	} {
		a := analysisOf("1.5", holding("USDC", "1", "1", weighted, "0"), holding("USDT", "1", "0.8", "0", "1000"))
		require.Equal(t, want, a.Verdict, weighted)
	}
}

func TestAmountsFollowTheFormulasPlusATenthOfAPercent(t *testing.T) {
	t.Parallel()
	// W = 12,000 and D = 8,400, so health 1.5 lacks 600 of collateral, or 400 less debt.
	a := analysisOf("1.5", holding("ETH", "2000", "0.75", "8", "0"), holding("USDT", "1", "0.8", "0", "8400"))
	require.Equal(t, []string{
		"Repay 400.4 USDT.", "Supply 0.4004 ETH.", "Supply 750.75 USDT.", "Redeem 0.4004 ETH, sell it, and repay $800.80 of debt.",
	}, a.advice())
	require.Equal(t, "800.8", a.Markets[0].SellAndRepayUSD)
	require.Equal(t, "1400", *a.Markets[0].LiquidationPrice)
	require.Equal(t, "0.3", *a.MarketDropToLiquidation)
	require.Empty(t, a.Warnings)
}

func TestPositionAtItsTargetGetsNoAction(t *testing.T) {
	t.Parallel()
	idle := holding("BTCB", "90000", "0.8", "1", "0")
	idle.entered = false
	a := analysisOf("1.5", holding("ETH", "2000", "0.75", "8", "0"), holding("USDT", "1", "0.8", "0", "8000"), idle)
	require.Empty(t, a.Actions)
	require.Contains(t, a.Summary, "meets the target of 1.5")
}

func TestBorrowedAssetLiquidatesOnARise(t *testing.T) {
	t.Parallel()
	a := analysisOf("1.5", holding("USDT", "1", "0.8", "30000", "0"), holding("BNB", "600", "0.8", "0", "25"))
	require.Equal(t, "960", *a.Markets[1].LiquidationPrice)
	require.Equal(t, "rise", a.Markets[1].LiquidatesOn)
	require.Nil(t, a.MarketDropToLiquidation)
}

func TestBNBAndWBNBMoveTogether(t *testing.T) {
	t.Parallel()
	a := analysisOf("1.5", holding("BNB", "600", "0.8", "10", "0"), holding("WBNB", "600", "0.8", "10", "0"), holding("USDT", "1", "0.8", "0", "8000"))
	require.Equal(t, "500", *a.Markets[0].LiquidationPrice)
	require.Equal(t, "500", *a.Markets[1].LiquidationPrice)
}

func TestNoLiquidationPriceWhereNoPriceLiquidates(t *testing.T) {
	t.Parallel()
	a := analysisOf("1.5", holding("USDC", "1", "0.8", "10000", "0"), holding("ETH", "2000", "0.5", "2", "1"),
		holding("BTCB", "90000", "0.8", "0.001", "0"))
	require.Nil(t, a.Markets[1].LiquidationPrice, "supply and debt cancel")
	require.Nil(t, a.Markets[2].LiquidationPrice, "the rest covers the debt")
	require.Nil(t, a.MarketDropToLiquidation)
}

func TestDebtWithoutCollateralIsRepaidInFull(t *testing.T) {
	t.Parallel()
	a := analysisOf("1.5", holding("UST", "1", "0", "0", "100"))
	require.Equal(t, "liquidatable", a.Verdict)
	require.Equal(t, "0", *a.Health)
	require.Equal(t, []string{"Repay all 100 UST."}, a.advice())
	require.Nil(t, a.Actions[0].HealthAfter)
}

func TestSaleIsAnActionOnlyIfVenusWouldReleaseTheCollateral(t *testing.T) {
	t.Parallel()
	for name, obstruct := range map[string]func(collateral, debt *market){
		"no borrowing power": func(m, _ *market) { m.factor = units("0.53", 18) },
		"no cash":            func(m, _ *market) { m.cash = units("0.4", 18) },
		"redeeming paused":   func(m, _ *market) { m.paused = []uint8{actionRedeem} },
		"repaying paused":    func(_, m *market) { m.paused = []uint8{actionRepay} },
	} {
		eth, usdt := holding("ETH", "2000", "0.75", "8", "0"), holding("USDT", "1", "0.8", "0", "8400")
		obstruct(eth, usdt)
		a := analysisOf("1.5", eth, usdt)
		require.NotEqual(t, kindSellAndRepay, a.Actions[len(a.Actions)-1].Kind, name)
		require.Equal(t, "800.8", a.Markets[0].SellAndRepayUSD, name)
		require.Contains(t, a.Warnings[len(a.Warnings)-1], "Selling ETH to repay cannot be done in one go", name)
	}
}

// Buyers replay old reports, so a change to this file needs a new version.
func TestReportKeepsItsBytesWithinAVersion(t *testing.T) {
	t.Parallel()
	idle := holding("WBNB", "600", "0.8", "3", "0")
	idle.entered = false
	vai := vaiMarket(common.BytesToAddress([]byte("controller")), common.BytesToAddress([]byte("VAI")), units("1000", 18))
	a := analysisOf("1.5", holding("BNB", "600", "0.8", "35", "0"), holding("USDT", "1", "0.8", "0", "13000"), idle, vai)
	a.Agent, a.Version = "health", version

	got, err := json.MarshalIndent(a, "", "  ")
	require.NoError(t, err)
	want, err := os.ReadFile("testdata/report-v" + version + ".json")
	require.NoError(t, err)
	require.Equal(t, string(want), string(got)+"\n")
}
