// Package assets knows the tokens that Venus lends, at one block. Anyone can
// name a token USDT, so a typed symbol is looked up only among these, and their
// dollar prices come from the Venus oracle.
package assets

import (
	"math/big"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/internal/input"
	"github.com/hirehall/hirehall/agents/internal/report"
)

const (
	nativeSymbol   = "BNB"
	wrappedSymbol  = "WBNB"
	nativeDecimals = 18
)

var (
	// aliases gives the token that people mean by a coin's name.
	aliases     = map[string]string{nativeSymbol: wrappedSymbol, "BTC": "BTCB"}
	stablecoins = []string{"BUSD", "DAI", "FDUSD", "lisUSD", "sUSDe", "TUSD", "U", "USD1", "USDC", "USDe", "USDT", "VAI"}
)

// Stable reports whether the symbol is that of a dollar stablecoin. It proves
// nothing about a token that Venus does not list.
func Stable(symbol string) bool { return slices.Contains(stablecoins, symbol) }

// An Asset is a token that Venus lends. BNB and WBNB are one asset, named WBNB;
// only where Venus lists no WBNB is it named BNB, with a zero Token.
type Asset struct {
	Symbol   string
	Token    common.Address
	Decimals int
	// PriceUSD is that of one whole token, or nil if the oracle gives none.
	PriceUSD *big.Rat
	Markets  []Market
}

// A Market is a vToken.
type Market struct {
	VToken common.Address
	// Native means that it takes the coin itself, as a transaction's value.
	Native bool
}

// USD values a count of the smallest unit. It is nil without a price.
func (a *Asset) USD(units *big.Int) *big.Rat {
	if a.PriceUSD == nil {
		return nil
	}
	whole := new(big.Rat).SetFrac(units, report.Pow10(a.Decimals))
	return whole.Mul(whole, a.PriceUSD)
}

// A List holds the assets in the Comptroller's order.
type List struct {
	Assets []*Asset
	// Unread holds the markets whose token could not be told.
	Unread []common.Address
}

// ByToken returns the asset at that address, or nil if Venus does not list it.
func (l *List) ByToken(token common.Address) *Asset {
	return l.find(func(a *Asset) bool { return a.Token == token })
}

// Native returns the asset that gas is paid in, or nil if Venus does not list it.
func (l *List) Native() *Asset {
	return l.find(func(a *Asset) bool { return a.Symbol == wrappedSymbol || a.Symbol == nativeSymbol })
}

func (l *List) find(match func(*Asset) bool) *Asset {
	if i := slices.IndexFunc(l.Assets, match); i >= 0 {
		return l.Assets[i]
	}
	return nil
}

// Resolve finds the asset that a buyer means by a symbol in any case, or by the
// address of a token or its vToken. Every error is an [*agents.Refusal].
func (l *List) Resolve(typed string) (*Asset, error) {
	if input.LooksLikeAddress(typed) {
		return l.resolveAddress(typed)
	}
	symbol := strings.ToUpper(strings.TrimPrefix(input.Clean(typed), "$"))
	var found []*Asset
	for _, a := range l.Assets {
		if strings.EqualFold(a.Symbol, symbol) || a.Symbol == aliases[symbol] {
			found = append(found, a)
		}
	}
	switch len(found) {
	case 0:
		return nil, agents.Refuse("Venus lists no token %s: choose from %s", input.Quote(typed), l.symbols())
	case 1:
		return found[0], nil
	}
	var addresses []string
	for _, a := range found {
		addresses = append(addresses, a.Token.Hex())
	}
	return nil, agents.Refuse("several tokens are called %s: give the address, %s", symbol, strings.Join(addresses, " or "))
}

func (l *List) resolveAddress(typed string) (*Asset, error) {
	address, err := input.Address(typed)
	if err != nil {
		return nil, err
	}
	found := l.find(func(a *Asset) bool {
		return a.Token == address || slices.ContainsFunc(a.Markets, func(m Market) bool { return m.VToken == address })
	})
	if found == nil {
		return nil, agents.Refuse("Venus lists no token at %s: choose from %s", address, l.symbols())
	}
	return found, nil
}

func (l *List) symbols() string {
	var symbols []string
	for _, a := range l.Assets {
		symbols = append(symbols, a.Symbol)
	}
	slices.Sort(symbols)
	return strings.Join(slices.Compact(symbols), ", ")
}
