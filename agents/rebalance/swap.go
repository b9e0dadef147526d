package rebalance

import (
	"context"
	"errors"
	"fmt"
	"math/big"

	"github.com/hirehall/hirehall/agents/internal/pancake"
	"github.com/hirehall/hirehall/contracts/chain"
)

// Each round of quotes is one request, and cuts the search into this many
// parts: three of them find the swap to one part in 4,096.
const (
	searchRounds = 3
	searchParts  = 16
)

// A swap is one way to get from a position's holdings to a new range.
type swap struct {
	// sell is the index of the token that is sold.
	sell         int
	sold, bought *big.Int
	// held and sqrtPrice are the wallet and the pool afterwards.
	held      pair
	sqrtPrice *big.Int
	// quoted is the amount that the quoter was asked about.
	quoted *big.Int
}

// surplus returns the index of the token that a mint into r would leave over.
func (s swap) surplus(r pancake.Range) int {
	each := r.Liquidity(s.sqrtPrice, s.held)
	if each[0] == nil || each[1] != nil && each[0].Cmp(each[1]) > 0 {
		return 0
	}
	return 1
}

// liquidity is what a mint into r would give.
func (s swap) liquidity(r pancake.Range) *big.Int {
	return r.Liquidity(s.sqrtPrice, s.held)[1-s.surplus(r)]
}

// leftOver is what a mint into r would not take.
func (s swap) leftOver(r pancake.Range) pair {
	used := r.Amounts(s.sqrtPrice, s.liquidity(r))
	return pair{sub(s.held[0], used[0]), sub(s.held[1], used[1])}
}

// A search looks for the swap after which the holdings fit a range. The swap
// moves the price, and so the mix that the range takes: no formula gives it.
type search struct {
	*position
	target pancake.Range
	// none is not swapping at all.
	none swap
	// limit is the bound of the target that the swap moves the price towards.
	limit *big.Int
}

// findSwap returns the swap that leaves the least over. It reports false if
// the pool, once the position has left it, cannot trade.
func (r *reader) findSwap(ctx context.Context, p *position, target pancake.Range) (best swap, tradable bool, err error) {
	s := newSearch(p, target)
	best = s.none
	// The swap that is wanted lies between these two.
	short, over := s.none, swap{quoted: add(s.none.held[s.none.sell], s.ownPart(s.limit).sold)}
	for range searchRounds {
		amounts := between(short.quoted, over.quoted)
		quotes := make([]*chain.Result[pancake.Quote], len(amounts))
		for i, amount := range amounts {
			quotes[i] = p.pool.AskQuote(r.batch, r.cfg.Quoter, p.tokens[s.none.sell].Token, amount, s.limit)
		}
		if err := r.batch.Run(ctx); err != nil {
			return swap{}, false, fmt.Errorf("quote the swap: %w", err)
		}
		for i, quote := range quotes {
			if _, reverted := errors.AsType[*chain.Revert](quote.Err); reverted {
				return s.none, false, nil
			} else if quote.Err != nil {
				return swap{}, false, fmt.Errorf("quote the swap on %s: %w", r.cfg.Quoter, quote.Err)
			}
			tried := s.outcome(amounts[i], quote.Value)
			possible := s.possible(tried)
			if possible && tried.bought.Sign() > 0 && p.value(tried.leftOver(target)).Cmp(p.value(best.leftOver(target))) < 0 {
				best = tried
			}
			if !possible || tried.surplus(target) != tried.sell {
				over = tried
				break
			}
			short = tried
		}
	}
	return best, !onlyOwnLiquidity(short, over), nil
}

func newSearch(p *position, target pancake.Range) search {
	zero := new(big.Int)
	s := search{position: p, target: target, none: swap{sold: zero, bought: zero, quoted: zero, held: p.holdings(), sqrtPrice: p.pool.SqrtPrice}}
	s.none.sell = s.none.surplus(target)
	s.limit = pancake.SqrtAt([2]int{target.Lower, target.Upper}[s.none.sell])
	return s
}

// between returns evenly spaced amounts strictly between two others.
func between(low, high *big.Int) (amounts []*big.Int) {
	for i := int64(1); i < searchParts; i++ {
		if step := scale(sub(high, low), i, searchParts); step.Sign() > 0 {
			amounts = append(amounts, add(low, step))
		}
	}
	return amounts
}

// outcome turns a quote into the real swap. The quoter still sees the position
// in the pool, but it is withdrawn first. Liquidity adds up, so the same price
// is reached by the quoted swap less the part that the position would have taken.
func (s search) outcome(quoted *big.Int, quote pancake.Quote) swap {
	own, sell := s.ownPart(quote.SqrtPriceAfter), s.none.sell
	actual := swap{sell: sell, quoted: quoted, sqrtPrice: quote.SqrtPriceAfter, sold: sub(quoted, own.sold), bought: sub(quote.Out, own.bought)}
	actual.held[sell], actual.held[1-sell] = sub(s.none.held[sell], actual.sold), add(s.none.held[1-sell], actual.bought)
	return actual
}

// ownPart is what the position takes in, with the fee, and pays out while the price moves to sqrtPrice.
func (s search) ownPart(sqrtPrice *big.Int) swap {
	before, after, sell := s.amounts(), s.Amounts(sqrtPrice, s.liquidity), s.none.sell
	return swap{
		sold:   scale(sub(after[sell], before[sell]), pancake.FeeScale, pancake.FeeScale-s.pool.Fee),
		bought: sub(before[1-sell], after[1-sell]),
	}
}

// possible reports whether the wallet can pay for a swap, and the swap ends inside the target.
func (s search) possible(tried swap) bool {
	return tried.held[tried.sell].Sign() >= 0 && tried.sqrtPrice.Cmp(s.limit) != 0
}

// onlyOwnLiquidity reports whether others provide under a thousandth of the
// liquidity between two swaps. The real price would slide through there.
func onlyOwnLiquidity(short, over swap) bool {
	return over.sold != nil && scale(sub(over.sold, short.sold), 1000, 1).Cmp(sub(over.quoted, short.quoted)) < 0
}
