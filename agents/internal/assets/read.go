package assets

import (
	"context"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/agents/internal/report"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/bindings"
)

var (
	venus  = bindings.NewComptroller()
	vToken = bindings.NewVToken()
	erc20  = bindings.NewToken()
)

// NativeMarketSymbol is how Venus itself tells the native coin's market. Asking
// that market for underlying() would run its fallback, which mints.
const NativeMarketSymbol = "v" + nativeSymbol

// PriceDecimals is the sum of a token's decimals and those of its oracle price.
const PriceDecimals = 36

// A listing is what the rounds have learnt of one market. A read that was never
// made, as the one before it failed, is nil.
type listing struct {
	vToken               common.Address
	marketSymbol, symbol *chain.Result[string]
	price                *chain.Result[*big.Int]
	token                *chain.Result[common.Address]
	decimals             *chain.Result[uint8]
}

// Read lists the assets in four rounds. Reads that the caller has already added
// to the batch are made with the first.
func Read(ctx context.Context, b *chain.Batch, comptroller common.Address) (*List, error) {
	markets := chain.View(b, comptroller, venus.PackGetAllMarkets(), venus.UnpackGetAllMarkets)
	oracle := chain.View(b, comptroller, venus.PackOracle(), venus.UnpackOracle)
	if err := b.Run(ctx); err != nil {
		return nil, err
	}
	listings := make([]listing, len(markets.Value))
	for i, market := range markets.Value {
		listings[i] = listing{
			vToken:       market,
			marketSymbol: chain.Try(b, market, vToken.PackSymbol(), vToken.UnpackSymbol),
			price:        chain.Try(b, oracle.Value, venus.PackGetUnderlyingPrice(market), venus.UnpackGetUnderlyingPrice),
		}
	}
	if err := b.Run(ctx); err != nil {
		return nil, err
	}
	for i, m := range listings {
		if m.marketSymbol.Err == nil && !m.native() {
			listings[i].token = chain.Try(b, m.vToken, vToken.PackUnderlying(), vToken.UnpackUnderlying)
		}
	}
	if err := b.Run(ctx); err != nil {
		return nil, err
	}
	for i, m := range listings {
		if m.token != nil && m.token.Err == nil {
			listings[i].symbol = chain.Try(b, m.token.Value, erc20.PackSymbol(), erc20.UnpackSymbol)
			listings[i].decimals = chain.Try(b, m.token.Value, erc20.PackDecimals(), erc20.UnpackDecimals)
		}
	}
	if err := b.Run(ctx); err != nil {
		return nil, err
	}
	return gather(listings), nil
}

func (m listing) native() bool { return m.marketSymbol.Value == NativeMarketSymbol }

// gather adds the native market last, so that it can join WBNB.
func gather(listings []listing) *List {
	l := new(List)
	for _, m := range listings {
		switch {
		case m.native():
		case m.decimals == nil || m.decimals.Err != nil || m.decimals.Value > PriceDecimals:
			l.Unread = append(l.Unread, m.vToken)
		default:
			token := m.token.Value
			l.add(m, l.ByToken(token), Asset{Symbol: report.Symbol(m.symbol.Value, token), Token: token, Decimals: int(m.decimals.Value)})
		}
	}
	for _, m := range listings {
		if m.native() {
			l.add(m, l.Native(), Asset{Symbol: nativeSymbol, Decimals: nativeDecimals})
		}
	}
	return l
}

// add gives the market to a known asset or, if that is nil, to the fresh one.
func (l *List) add(m listing, a *Asset, fresh Asset) {
	if a == nil {
		a = &fresh
		l.Assets = append(l.Assets, a)
	}
	a.Markets = append(a.Markets, Market{m.vToken, m.native()})
	if a.PriceUSD == nil && m.price.Err == nil && m.price.Value.Sign() > 0 {
		a.PriceUSD = new(big.Rat).SetFrac(m.price.Value, report.Pow10(PriceDecimals-a.Decimals))
	}
}
