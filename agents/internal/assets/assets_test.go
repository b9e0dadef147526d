package assets

import (
	"math/big"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/internal/report"
	"github.com/hirehall/hirehall/contracts/chain"
)

// market is a listing whose token is at {id} and whose vToken is at {id, 1}.
func market(id byte, symbol string, decimals uint8, dollars int64) listing {
	m := listing{
		vToken: common.Address{id, 1}, marketSymbol: &chain.Result[string]{Value: "v" + symbol},
		price: &chain.Result[*big.Int]{Value: new(big.Int).Mul(big.NewInt(dollars), report.Pow10(PriceDecimals-int(decimals)))},
	}
	if !m.native() {
		m.token = &chain.Result[common.Address]{Value: common.Address{id}}
		m.symbol, m.decimals = &chain.Result[string]{Value: symbol}, &chain.Result[uint8]{Value: decimals}
	}
	return m
}

func example() *List {
	return gather([]listing{
		market(1, "BNB", 18, 600), market(2, "BTCB", 8, 90_000), market(3, "WBNB", 18, 600),
		market(4, "lisUSD", 18, 0), market(5, "TUSD", 18, 1), market(6, "TUSD", 18, 1),
		{vToken: common.Address{7, 1}, marketSymbol: &chain.Result[string]{Err: chain.ErrNoData}},
	})
}

func TestAssetIsFoundBySymbolAliasTokenOrMarket(t *testing.T) {
	for typed, id := range map[string]byte{
		"BNB": 3, "wbnb\u200b": 3, "$btc": 2, "LISUSD": 4,
		common.Address{6}.Hex(): 6, "https://bscscan.com/token/" + common.Address{1, 1}.Hex(): 3,
	} {
		a, err := example().Resolve(typed)
		require.NoError(t, err, typed)
		require.Equal(t, common.Address{id}, a.Token, typed)
	}
}

func TestUnknownOrAmbiguousAssetIsRefusedWithTheChoices(t *testing.T) {
	for typed, want := range map[string]string{
		"PEPE": "choose from BTCB, TUSD, WBNB, lisUSD", "": "choose from", common.Address{9}.Hex(): "no token at",
		"tusd": common.Address{5}.Hex() + " or " + common.Address{6}.Hex(), strings.Repeat("4c", 32): "transaction hash",
	} {
		_, err := example().Resolve(typed)
		var refusal *agents.Refusal
		require.ErrorAs(t, err, &refusal, typed)
		require.Contains(t, refusal.Reason, want)
	}
}

func TestCoinJoinsItsWrapperAndGapsAreNotZeros(t *testing.T) {
	l := example()
	require.Equal(t, []Market{{common.Address{3, 1}, false}, {common.Address{1, 1}, true}}, l.Native().Markets)
	require.Equal(t, "45000", l.ByToken(common.Address{2}).USD(big.NewInt(5e7)).RatString())
	require.Nil(t, l.ByToken(common.Address{4}).USD(big.NewInt(1)))
	require.Equal(t, []common.Address{{7, 1}}, l.Unread)
}

func TestGasIsPricedInTheCoinOrIsAnError(t *testing.T) {
	gwei := big.NewInt(1e9)
	cost, err := gather([]listing{market(1, "BNB", 18, 600)}).GasUSD(100_000, gwei)
	require.NoError(t, err)
	require.Equal(t, "0.06", cost.FloatString(2))

	for _, l := range []*List{{}, gather([]listing{market(1, "BNB", 18, 0)})} {
		_, err = l.GasUSD(100_000, gwei)
		require.ErrorContains(t, err, "no price for BNB")
	}
}
