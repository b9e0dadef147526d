package market

import (
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/internal/bindings"
)

const (
	nativeSymbol = "BNB"
	// A vToken has 8 decimals, and here 50 of them stand for one of the underlying.
	vTokensPerToken = 50
	vTokenDecimals  = 8
)

// Factors and thresholds are percentages; caps and cash are whole tokens.
var venusMarkets = []struct {
	symbol            string
	decimals          uint8
	priceCents        int64
	factor, threshold int64
	supplyCap, cash   int64
}{
	{nativeSymbol, 18, 600_00, 75, 80, 2_000_000, 500_000},
	{"WBNB", 18, 600_00, 75, 80, 1_000_000, 100_000},
	{"BTCB", 18, 90_000_00, 75, 80, 20_000, 5_000},
	{"USDT", 18, 1_00, 80, 80, 500_000_000, 50_000_000},
	{"DOGE", 8, 20, 43, 50, 100_000_000, 20_000_000},
}

// holdings maps a market's symbol to whole tokens.
type holdings map[string]int64

// Each borrower is named for its verdict.
var venusBorrowers = []struct {
	name string
	// idle is supplied, but not entered as collateral.
	collateral, idle, debt holdings
	vai                    int64
}{
	{name: "healthy", collateral: holdings{"BTCB": 1, "BNB": 10}, debt: holdings{"USDT": 30_000}},
	{name: "moderate", collateral: holdings{"USDT": 30_000}, debt: holdings{"BNB": 25}},
	{
		name: "elevated", collateral: holdings{"BNB": 35, "DOGE": 20_000}, idle: holdings{"WBNB": 3},
		debt: holdings{"USDT": 14_500}, vai: 1_000,
	},
	{name: "critical", collateral: holdings{"BNB": 10, "WBNB": 10}, debt: holdings{"USDT": 9_200}},
	{name: "liquidatable", collateral: holdings{"DOGE": 100_000}, debt: holdings{"USDT": 10_500}},
	{name: "no_debt", collateral: holdings{"BTCB": 2}, idle: holdings{"USDT": 5_000}},
}

var (
	comptrollerABI = bindings.NewComptroller()
	vTokenABI      = bindings.NewVToken()
	tokenABI       = bindings.NewToken()
	corePool       = new(big.Int)
)

// A venus is the deployed Venus stand-in, whose tokens and prices the others share.
type venus struct {
	comptroller common.Address
	borrowers   map[string]common.Address
	// tokens and vTokens go by the underlying's symbol. The native coin has no token.
	tokens, vTokens map[string]common.Address
}

func (b *builder) venus() venus {
	comptroller := b.create(&bindings.ComptrollerMetaData, nil)
	b.call(comptroller, comptrollerABI.PackSetVAI(b.token("VAI", 18)))
	tokens, vTokens := b.listMarkets(comptroller)

	borrowers := make(map[string]common.Address)
	for _, borrower := range venusBorrowers {
		wallet := demoAddress("borrower " + borrower.name)
		var entered []common.Address
		for _, m := range venusMarkets {
			collateral, debt := borrower.collateral[m.symbol], borrower.debt[m.symbol]
			if collateral+debt > 0 {
				entered = append(entered, vTokens[m.symbol])
			}
			if supply := collateral + borrower.idle[m.symbol]; supply+debt > 0 {
				balance := scaled(supply*vTokensPerToken, vTokenDecimals)
				b.call(vTokens[m.symbol], vTokenABI.PackSetPosition(wallet, balance, scaled(debt, m.decimals)))
			}
		}
		b.call(comptroller, comptrollerABI.PackSetAccount(wallet, corePool, entered, scaled(borrower.vai, 18)))
		borrowers[borrower.name] = wallet
	}
	return venus{comptroller, borrowers, tokens, vTokens}
}

func (b *builder) listMarkets(comptroller common.Address) (tokens, vTokens map[string]common.Address) {
	tokens, vTokens = map[string]common.Address{}, map[string]common.Address{}
	unbounded := new(big.Int)
	for _, m := range venusMarkets {
		var underlying common.Address
		if m.symbol != nativeSymbol {
			underlying = b.token(m.symbol, m.decimals)
			tokens[m.symbol] = underlying
		}
		rate := scaled(100/vTokensPerToken, 16+m.decimals-vTokenDecimals)
		vToken := b.create(&bindings.VTokenMetaData, vTokenABI.PackConstructor("v"+m.symbol, underlying, rate))
		b.call(vToken, vTokenABI.PackSetCash(scaled(m.cash, m.decimals)))
		b.call(comptroller, comptrollerABI.PackListMarket(vToken))
		b.call(comptroller, comptrollerABI.PackSetPrices(vToken, scaled(m.priceCents, 34-m.decimals), unbounded, unbounded))
		b.call(comptroller, comptrollerABI.PackSetFactors(corePool, vToken, scaled(m.factor, 16), scaled(m.threshold, 16)))
		b.call(comptroller, comptrollerABI.PackSetSupplyCap(vToken, scaled(m.supplyCap, m.decimals)))
		vTokens[m.symbol] = vToken
	}
	return tokens, vTokens
}

// token creates a token that nobody can mint: the stand-ins hold no funds.
func (b *builder) token(symbol string, decimals uint8) common.Address {
	return b.create(&bindings.TokenMetaData, tokenABI.PackConstructor("Demo "+symbol, symbol, decimals, common.Address{}))
}
