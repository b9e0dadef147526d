//go:build interop

package venustest

import (
	"math/big"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/contracts/chain"
)

// nativeAsset is the address under which Venus's oracles price the native coin.
var nativeAsset = common.HexToAddress("0xbBbBBBBbbBBBbbbBbbBbbbbBBbBbbbbBbBbbBBbB")

const vTokenDecimals uint8 = 8

// Terms describe a market. Its price, in USD, and its weights are decimals.
type Terms struct {
	Symbol                   string
	Decimals                 uint8
	Price, Factor, Threshold string
}

// A Market is a listed vToken, open for supplying and borrowing.
type Market struct {
	Contract
	// Token is the underlying. In the native market it has only an address.
	Token    Contract
	Decimals uint8
}

// AddMarket lists a market for a new token.
func (v *Venus) AddMarket(t *testing.T, terms Terms) Market {
	t.Helper()
	return v.AddMarketOf(t, v.deploy(t, protocol+"test/MockToken", terms.Symbol, terms.Symbol, terms.Decimals), terms)
}

// AddMarketOf lists a market for a token that exists already.
func (v *Venus) AddMarketOf(t *testing.T, token Contract, terms Terms) Market {
	t.Helper()
	args := append([]any{token.Address}, v.vTokenArgs(terms)...)
	return v.list(t, terms, v.deploy(t, protocol+"Tokens/VTokens/VBep20Immutable", args...), token)
}

func (v *Venus) addNativeMarket(t *testing.T, terms Terms) Market {
	t.Helper()
	return v.list(t, terms, v.deploy(t, protocol+"Tokens/VTokens/VBNB", v.vTokenArgs(terms)...), Contract{Address: nativeAsset})
}

// vTokenArgs has an uneven exchange rate, so that the protocol's rounding shows.
func (v *Venus) vTokenArgs(terms Terms) []any {
	rate, name := Units("2.137190583241976531", 8+terms.Decimals), "v"+terms.Symbol
	return []any{v.Comptroller.Address, v.interestRate.Address, rate, name, name, vTokenDecimals, v.Admin.Address()}
}

func (v *Venus) list(t *testing.T, terms Terms, vToken, token Contract) Market {
	t.Helper()
	m := Market{Contract: vToken, Token: token, Decimals: terms.Decimals}
	only, ample := []common.Address{m.Address}, []*big.Int{m.Units("1e12")}
	v.SetPrice(t, m, terms.Price)
	v.Comptroller.Send(t, v.Admin, "_supportMarket", m.Address)
	v.Comptroller.Send(t, v.Admin, "setCollateralFactor(address,uint256,uint256)", m.Address, Units(terms.Factor, 18), Units(terms.Threshold, 18))
	v.Comptroller.Send(t, v.Admin, "_setMarketSupplyCaps", only, ample)
	v.Comptroller.Send(t, v.Admin, "_setMarketBorrowCaps", only, ample)
	v.Comptroller.Send(t, v.Admin, "setIsBorrowAllowed", new(big.Int), m.Address, true)
	// Accrual would otherwise send reserves to a contract that is not there.
	m.Send(t, v.Admin, "setAccessControlManager", v.access.Address)
	m.Send(t, v.Admin, "setReduceReservesBlockDelta", big.NewInt(1e12))
	return m
}

// SetPrice sets a market's spot price, in USD.
func (v *Venus) SetPrice(t *testing.T, m Market, usd string) {
	t.Helper()
	// The Comptroller asks by vToken, and the bounded oracle by asset.
	for _, key := range []common.Address{m.Address, m.Token.Address} {
		v.oracle.Send(t, v.Admin, "setPrice", key, Units(usd, 36-m.Decimals))
	}
}

// Units returns whole tokens in the underlying's smallest unit.
func (m Market) Units(tokens string) *big.Int { return Units(tokens, m.Decimals) }

// Supply deposits whole tokens, which it mints first unless they are the native coin.
func (m Market) Supply(t *testing.T, from *chain.Wallet, tokens string) {
	t.Helper()
	amount := m.Units(tokens)
	if m.Token.Address == nativeAsset {
		m.Pay(t, from, amount, "mint")
		return
	}
	m.Token.Send(t, from, "faucet", amount)
	m.Token.Send(t, from, "approve", m.Address, amount)
	m.Send(t, from, "mint", amount)
}
