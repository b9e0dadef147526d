package grid

import (
	"context"
	"fmt"
	"math/big"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/internal/assets"
	"github.com/hirehall/hirehall/agents/internal/pancake"
	"github.com/hirehall/hirehall/agents/internal/report"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/bindings"
)

var (
	poolABI = bindings.NewPancakePool()
	erc20   = bindings.NewToken()
)

// A reader reads one pool at one block.
type reader struct {
	cfg   Config
	batch *chain.Batch
	// now is the block's time on a pool's clock, which wraps at 32 bits.
	now uint32

	listed      *assets.List
	pool        pancake.Pool
	base, quote token
}

func (r *reader) readMarket(ctx context.Context, req request) (m *market, err error) {
	if req.base != "" {
		err = r.findPair(ctx, req)
	} else {
		err = r.findPool(ctx, req.pool)
	}
	if err != nil {
		return nil, err
	}
	m = &market{pool: r.pool.Address, router: r.cfg.Router, base: r.base, quote: r.quote, fee: fraction(r.pool.Fee), gasPrice: r.cfg.GasPrice}
	if r.pool.Liquidity.Sign() == 0 {
		return nil, agents.Refuse("the %s pool with a %s%% fee has no liquidity at its price: try another fee tier or pair", m.pair(), percent(m.fee))
	}
	m.price = pancake.Price(r.pool.SqrtPrice)
	if r.base.address == r.pool.Token1 {
		m.price.Inv(m.price)
	}
	m.price.Mul(m.price, new(big.Rat).SetFrac(report.Pow10(r.base.decimals), report.Pow10(r.quote.decimals)))

	switch {
	case r.quote.oracleUSD != nil:
		m.quoteUSD = r.quote.oracleUSD
	case r.base.oracleUSD != nil:
		m.quoteUSD = quo(r.base.oracleUSD, m.price)
	default:
		return nil, fmt.Errorf("the Venus oracle has no price for %s or %s", r.base.symbol, r.quote.symbol)
	}
	if m.gasUSD, err = r.listed.GasUSD(swapGas, r.cfg.GasPrice); err != nil {
		return nil, err
	}
	m.history, err = r.readHistory(ctx)
	return m, err
}

// readHistory finds the oldest observation, then samples from there to now.
// Observations form a ring: the oldest follows the newest, unless the ring has
// just grown and that slot is still empty.
func (r *reader) readHistory(ctx context.Context) (history, error) {
	ask := func(index int) *chain.Result[bindings.PancakePoolObservationsOutput] {
		return chain.View(r.batch, r.pool.Address, poolABI.PackObservations(big.NewInt(int64(index))), poolABI.UnpackObservations)
	}
	newest, oldest, first := ask(r.pool.ObservationIndex), ask((r.pool.ObservationIndex+1)%r.pool.Cardinality), ask(0)
	if err := r.batch.Run(ctx); err != nil {
		return history{}, err
	}
	if !oldest.Value.Initialized {
		oldest = first
	}
	h := history{slots: r.pool.Cardinality, age: r.now - oldest.Value.BlockTimestamp, idle: r.now - newest.Value.BlockTimestamp}
	times := h.sampleTimes()
	if times == nil {
		return h, nil
	}
	observed := chain.View(r.batch, r.pool.Address, poolABI.PackObserve(times), poolABI.UnpackObserve)
	if err := r.batch.Run(ctx); err != nil {
		return history{}, err
	}
	h.cumulatives = observed.Value.TickCumulatives
	return h, nil
}

// quoteSwaps is a [quoter]. Each swap's reach is its price limit, which also
// bounds the gas that a large order in a thin pool costs the node.
func (r *reader) quoteSwaps(ctx context.Context, swaps ...swap) ([]*big.Rat, error) {
	limits, quotes := make([]*big.Int, len(swaps)), make([]*chain.Result[pancake.Quote], len(swaps))
	for i, s := range swaps {
		sold, _ := r.sides(s)
		limits[i] = r.limit(sold, s.reach)
		if units := sold.units(s.in); units.Sign() > 0 {
			quotes[i] = r.pool.AskQuote(r.batch, r.cfg.Quoter, sold.address, units, limits[i])
		}
	}
	if err := r.batch.Run(ctx); err != nil {
		return nil, err
	}
	outputs := make([]*big.Rat, len(swaps))
	for i, q := range quotes {
		switch _, bought := r.sides(swaps[i]); {
		case q == nil: // less than the token's smallest unit
		case q.Err != nil:
			return nil, fmt.Errorf("quoter %s: %w", r.cfg.Quoter, q.Err)
		case q.Value.SqrtPriceAfter.Cmp(limits[i]) != 0:
			outputs[i] = bought.amount(q.Value.Out)
		}
	}
	return outputs, nil
}

func (r *reader) sides(s swap) (sold, bought token) {
	if s.buy {
		return r.quote, r.base
	}
	return r.base, r.quote
}

// limit is the root price at which selling a token has moved the log price by reach.
func (r *reader) limit(sold token, reach *big.Rat) *big.Int {
	if sold.address == r.pool.Token0 {
		reach = new(big.Rat).Neg(reach)
	}
	limit := scaled(exp(quo(reach, whole(2))), r.pool.SqrtPrice)
	if lowest := pancake.SqrtAt(1 - pancake.MaxTick); limit.Cmp(lowest) < 0 {
		return lowest
	}
	if highest := pancake.SqrtAt(pancake.MaxTick - 1); limit.Cmp(highest) > 0 {
		return highest
	}
	return limit
}
