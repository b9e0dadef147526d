package grid

import (
	"context"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/internal/assets"
	"github.com/hirehall/hirehall/agents/internal/pancake"
	"github.com/hirehall/hirehall/agents/internal/report"
	"github.com/hirehall/hirehall/contracts/chain"
)

// findPair takes the pair's pool with the most liquidity, among the tiers that
// the buyer allows, and keeps the tokens in the order typed.
func (r *reader) findPair(ctx context.Context, req request) (err error) {
	if r.listed, err = assets.Read(ctx, r.batch, r.cfg.Comptroller); err != nil {
		return err
	}
	base, err := r.listed.Resolve(req.base)
	if err != nil {
		return agents.Refuse("%v; or give the pool's address", err)
	}
	quote, err := r.listed.Resolve(req.quote)
	if err != nil {
		return agents.Refuse("%v; or give the pool's address", err)
	}
	if base == quote {
		return agents.Refuse("both sides of the pair are %s: give two tokens, such as BNB/USDT", base.Symbol)
	}
	r.base, r.quote = listedToken(base), listedToken(quote)

	pools, err := r.readPools(ctx)
	if err != nil {
		return err
	}
	if len(pools) == 0 {
		return agents.Refuse("PancakeSwap V3 has no %s/%s pool: try another pair", base.Symbol, quote.Symbol)
	}
	r.pool = slices.MaxFunc(pools, func(a, b pancake.Pool) int { return a.Liquidity.Cmp(b.Liquidity) })
	if req.fee == 0 {
		return nil
	}
	i := slices.IndexFunc(pools, func(p pancake.Pool) bool { return p.Fee == req.fee })
	if i < 0 {
		return agents.Refuse("PancakeSwap V3 has no %s/%s pool with a %s%% fee: its deepest has %s%%",
			base.Symbol, quote.Symbol, percent(fraction(req.fee)), percent(fraction(r.pool.Fee)))
	}
	r.pool = pools[i]
	return nil
}

// readPools reads the pair's pools, lowest fee first.
func (r *reader) readPools(ctx context.Context) ([]pancake.Pool, error) {
	var addresses []*chain.Result[common.Address]
	for _, fee := range pancake.Fees {
		addresses = append(addresses, pancake.AskAddress(r.batch, r.cfg.Factory, r.base.address, r.quote.address, fee))
	}
	if err := r.batch.Run(ctx); err != nil {
		return nil, err
	}
	var answers []func() (pancake.Pool, error)
	for _, address := range addresses {
		if address.Value != (common.Address{}) {
			answers = append(answers, pancake.AskPool(r.batch, address.Value))
		}
	}
	err := r.batch.Run(ctx)
	pools := make([]pancake.Pool, len(answers))
	for i := 0; i < len(pools) && err == nil; i++ {
		pools[i], err = answers[i]()
	}
	return pools, err
}

// findPool takes the pool at an address if the factory vouches for it, and
// quotes it in its stablecoin, else in WBNB, else in a token that Venus lists.
func (r *reader) findPool(ctx context.Context, address common.Address) (err error) {
	answer := pancake.AskPool(r.batch, address)
	if r.listed, err = assets.Read(ctx, r.batch, r.cfg.Comptroller); err != nil {
		return err
	}
	notAPool := agents.Refuse("%s is not a PancakeSwap V3 pool on chain %d: give a pool's address, or a pair such as BNB/USDT", address, r.cfg.ChainID)
	if r.pool, err = answer(); err != nil || r.pool.Fee < 0 {
		return notAPool
	}
	vouched := pancake.AskAddress(r.batch, r.cfg.Factory, r.pool.Token0, r.pool.Token1, r.pool.Fee)
	token0, token1 := r.askToken(r.pool.Token0), r.askToken(r.pool.Token1)
	if err := r.batch.Run(ctx); err != nil {
		return err
	}
	if vouched.Value != address {
		return notAPool
	}
	if r.base, err = token0(); err != nil {
		return err
	}
	if r.quote, err = token1(); err != nil {
		return err
	}
	if r.quoteRank(r.base) > r.quoteRank(r.quote) {
		r.base, r.quote = r.quote, r.base
	}
	if r.quoteRank(r.quote) == 0 {
		return agents.Refuse("Venus lists neither %s nor %s, so dollars and gas cannot be counted in them: choose a pool against a token such as USDT or WBNB",
			r.base.symbol, r.quote.symbol)
	}
	return nil
}

func (r *reader) quoteRank(t token) int {
	switch asset := r.listed.ByToken(t.address); {
	case asset == nil:
		return 0
	case assets.Stable(asset.Symbol):
		return 3
	case asset == r.listed.Native():
		return 2
	default:
		return 1
	}
}

func (r *reader) askToken(address common.Address) func() (token, error) {
	if asset := r.listed.ByToken(address); asset != nil {
		return func() (token, error) { return listedToken(asset), nil }
	}
	symbol := chain.Try(r.batch, address, erc20.PackSymbol(), erc20.UnpackSymbol)
	decimals := chain.Try(r.batch, address, erc20.PackDecimals(), erc20.UnpackDecimals)
	return func() (token, error) {
		if decimals.Err != nil {
			return token{}, agents.Refuse("the pool's token %s does not give its decimals, so it has no price: choose another pool", address)
		}
		return token{address: address, symbol: report.Symbol(symbol.Value, address), decimals: int(decimals.Value)}, nil
	}
}

func listedToken(a *assets.Asset) token { return token{a.Token, a.Symbol, a.Decimals, a.PriceUSD} }

func fraction(fee int64) *big.Rat { return big.NewRat(fee, pancake.FeeScale) }
