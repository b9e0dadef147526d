package market

import (
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/internal/bindings"
)

// Lending says where the stand-ins for Venus's rivals are.
type Lending struct {
	AavePool    common.Address
	ListaVaults []common.Address
	// Assets holds an asset's symbol for each situation that a deposit of $10,000
	// meets: move, stay, capped, paused and failing.
	Assets map[string]string
}

const (
	blocksPerYear  = 70_080_000
	secondsPerYear = 31_536_000
	// Every venue keeps a tenth of the interest.
	feePercent = 10

	// Aave's borrowers pay up to aaveSlope percent while at most aaveOptimal percent is lent.
	aaveOptimal, aaveSlope = 90, 6
)

// Amounts here are whole tokens.
var (
	venusBorrows = holdings{nativeSymbol: 200_000, "WBNB": 60_000, "BTCB": 300, "USDT": 150_000_000, "DOGE": 10_000_000}

	aaveReserves = []struct {
		symbol string
		// A cap of 0 is no cap.
		cash, debt, supplyCap int64
		paused                bool
	}{
		{symbol: "USDT", cash: 3_000_000, debt: 17_000_000, supplyCap: 100_000_000},
		{symbol: "BTCB", cash: 1_900, debt: 100},
		{symbol: "WBNB", cash: 30_000, debt: 70_000, supplyCap: 100_005},
		{symbol: "DOGE", cash: 1_000_000, debt: 4_000_000, paused: true},
	}

	// Each vault is the only lender in one market.
	listaVaults = []struct {
		symbol                     string
		supply, borrow, percentAPR int64
		// A broken vault's rate model is an address without code.
		broken bool
	}{
		{symbol: "USDT", supply: 8_000_000, borrow: 6_000_000, percentAPR: 5},
		{symbol: "BTCB", supply: 400, borrow: 20, percentAPR: 1},
		{symbol: "WBNB", supply: 50_000, borrow: 25_000, percentAPR: 2},
		{symbol: "DOGE", supply: 2_000_000, borrow: 1_000_000, percentAPR: 8, broken: true},
	}
)

func (b *builder) lending(v venus) Lending {
	b.lendOnVenus(v)
	return Lending{
		AavePool: b.aave(v), ListaVaults: b.lista(v),
		Assets: map[string]string{"move": "USDT", "stay": "BTCB", "capped": "BNB", "paused": "DOGE", "failing": "DOGE"},
	}
}

// lendOnVenus gives each market its debts, and one lender who supplied them and the cash.
func (b *builder) lendOnVenus(v venus) {
	none, lender := new(big.Int), demoAddress("lender")
	model := b.create(&bindings.RateModelMetaData, bindings.NewRateModel().PackConstructor(scaled(8, 16), big.NewInt(blocksPerYear), false))
	for _, m := range venusMarkets {
		vToken, borrows := v.vTokens[m.symbol], venusBorrows[m.symbol]
		b.call(vToken, vTokenABI.PackSetLending(model, scaled(borrows, m.decimals), none, scaled(feePercent, 16)))
		b.call(vToken, vTokenABI.PackSetPosition(lender, scaled((m.cash+borrows)*vTokensPerToken, vTokenDecimals), none))
	}
}

func (b *builder) aave(v venus) common.Address {
	// Where a reserve's configuration keeps each setting.
	const activeBit, pausedBit, feeBit, capBit = 56, 60, 64, 116

	poolABI, totalABI, none := bindings.NewAavePool(), bindings.NewAaveToken(), new(big.Int)
	curve := bindings.AavePoolCurve{OptimalUsage: scaled(aaveOptimal, 25), BaseRate: none, Slope1: scaled(aaveSlope, 25), Slope2: scaled(75, 25)}
	pool := b.create(&bindings.AavePoolMetaData, poolABI.PackConstructor(curve, false))
	for _, r := range aaveReserves {
		decimals, supply := decimalsOf(r.symbol), r.cash+r.debt
		config := new(big.Int).Lsh(big.NewInt(r.supplyCap), capBit)
		config.Or(config, new(big.Int).Lsh(big.NewInt(feePercent*100), feeBit)).SetBit(config, activeBit, 1)
		if r.paused {
			config.SetBit(config, pausedBit, 1)
		}
		// No reserve is past the curve's bend, so the rate is slope · used² / optimal, less the fee.
		rate := scaled(aaveSlope*(100-feePercent)*r.debt*r.debt, 25)
		rate.Div(rate, big.NewInt(aaveOptimal*supply*supply))
		b.call(pool, poolABI.PackSetReserve(v.tokens[r.symbol], bindings.AavePoolReserve{
			Configuration: config, LiquidityIndex: scaled(1, 27), LiquidityRate: rate,
			AToken:      b.create(&bindings.AaveTokenMetaData, totalABI.PackConstructor(scaled(supply, decimals))),
			DebtToken:   b.create(&bindings.AaveTokenMetaData, totalABI.PackConstructor(scaled(r.debt, decimals))),
			BorrowIndex: none, BorrowRate: none, StableRate: none, UpdatedAt: none,
			AccruedToTreasury: none, Unbacked: none, IsolatedDebt: none,
		}, scaled(r.cash, decimals), none))
	}
	return pool
}

func (b *builder) lista(v venus) (vaults []common.Address) {
	vaultABI, none := bindings.NewListaVault(), new(big.Int)
	for _, l := range listaVaults {
		token, decimals := v.tokens[l.symbol], decimalsOf(l.symbol)
		vault := b.create(&bindings.ListaVaultMetaData, vaultABI.PackConstructor(token))
		supply, borrow := scaled(l.supply, decimals), scaled(l.borrow, decimals)
		params := bindings.ListaVaultParams{LoanToken: token, Irm: vault, Lltv: none}
		if l.broken {
			params.Irm = demoAddress("missing rate model")
		}
		state := bindings.ListaVaultMarket{Supply: supply, SupplyShares: supply, Borrow: borrow, BorrowShares: borrow, UpdatedAt: none, Fee: none}
		perSecond := new(big.Int).Div(scaled(l.percentAPR, 16), big.NewInt(secondsPerYear))
		b.call(vault, vaultABI.PackSetMarket(params, state, supply, perSecond))
		b.call(vault, vaultABI.PackSetVault(supply, scaled(2*l.supply, decimals), scaled(feePercent, 16), false))
		vaults = append(vaults, vault)
	}
	return vaults
}

func decimalsOf(symbol string) uint8 {
	for _, m := range venusMarkets {
		if m.symbol == symbol {
			return m.decimals
		}
	}
	panic("the demo market has no " + symbol)
}
