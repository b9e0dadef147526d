// Package pancake reads PancakeSwap V3 pools and does their arithmetic. It uses
// integers only, so its answers are the same on every machine.
//
// Each Ask function adds reads to a batch. What it returns may be used once
// the batch has run.
package pancake

import (
	"cmp"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/bindings"
)

// FeeScale is what a fee is a share of: 500 is 0.05%.
const FeeScale = 1_000_000

// Fees are the tiers that PancakeSwap offers.
var Fees = []int64{100, 500, 2500, 10_000}

var (
	factoryABI = bindings.NewPancakeFactory()
	poolABI    = bindings.NewPancakePool()
	quoterABI  = bindings.NewPancakeQuoter()
)

// A Pool is a pool's state at one block.
type Pool struct {
	Address, Token0, Token1 common.Address
	Fee                     int64
	Spacing, Tick           int
	// SqrtPrice is 0 until the pool is given its first price.
	SqrtPrice *big.Int
	// Liquidity is that of the positions that are in range.
	Liquidity *big.Int
	// ObservationIndex is the newest of the Cardinality observations that the pool keeps.
	ObservationIndex, Cardinality int
}

// AskAddress asks the factory for the pool of two tokens, in either order. The
// answer is the zero address if there is none.
func AskAddress(b *chain.Batch, factory, tokenA, tokenB common.Address, fee int64) *chain.Result[common.Address] {
	return chain.View(b, factory, factoryABI.PackGetPool(tokenA, tokenB, big.NewInt(fee)), factoryABI.UnpackGetPool)
}

// AskPool reads a pool. An address that does not answer like one does not fail
// the batch, but gives an error afterwards. Any contract can answer like one:
// only the factory knows which are real.
func AskPool(b *chain.Batch, address common.Address) func() (Pool, error) {
	token0 := chain.Try(b, address, poolABI.PackToken0(), poolABI.UnpackToken0)
	token1 := chain.Try(b, address, poolABI.PackToken1(), poolABI.UnpackToken1)
	fee := chain.Try(b, address, poolABI.PackFee(), poolABI.UnpackFee)
	spacing := chain.Try(b, address, poolABI.PackTickSpacing(), poolABI.UnpackTickSpacing)
	slot := chain.Try(b, address, poolABI.PackSlot0(), poolABI.UnpackSlot0)
	liquidity := chain.Try(b, address, poolABI.PackLiquidity(), poolABI.UnpackLiquidity)
	return func() (Pool, error) {
		if err := cmp.Or(token0.Err, token1.Err, fee.Err, spacing.Err, slot.Err, liquidity.Err); err != nil {
			return Pool{}, fmt.Errorf("pool %s: %w", address, err)
		}
		return Pool{
			Address: address, Token0: token0.Value, Token1: token1.Value,
			Fee: fee.Value.Int64(), Spacing: int(spacing.Value.Int64()), Tick: int(slot.Value.Tick.Int64()),
			SqrtPrice: slot.Value.SqrtPriceX96, Liquidity: liquidity.Value,
			ObservationIndex: int(slot.Value.ObservationIndex), Cardinality: int(slot.Value.ObservationCardinality),
		}, nil
	}
}

// A Quote is what a swap would pay out, and where it would leave the price.
type Quote struct {
	Out, SqrtPriceAfter *big.Int
}

// AskQuote asks the quoter about selling an amount of one of the pool's tokens.
// The swap stops early if the root price reaches limit, which may be nil. The
// result has an error if the swap would fail, as it does without liquidity.
func (p Pool) AskQuote(b *chain.Batch, quoter, sell common.Address, amount, limit *big.Int) *chain.Result[Quote] {
	swap := bindings.PancakeQuoterSwap{
		TokenIn: sell, TokenOut: p.Token0, AmountIn: amount, Fee: big.NewInt(p.Fee), SqrtPriceLimitX96: cmp.Or(limit, new(big.Int)),
	}
	if sell == p.Token0 {
		swap.TokenOut = p.Token1
	}
	return chain.Try(b, quoter, quoterABI.PackQuoteExactInputSingle(swap), func(answer []byte) (Quote, error) {
		quote, err := quoterABI.UnpackQuoteExactInputSingle(answer)
		return Quote{quote.AmountOut, quote.SqrtPriceX96After}, err
	})
}
