package rebalance

import (
	"context"
	"math/big"

	"github.com/hirehall/hirehall/agents/internal/pancake"
)

// Typical gas of each transaction.
const (
	gasUnstake  = 200_000
	gasDecrease = 153_000
	gasCollect  = 68_000
	gasApprove  = 47_000
	gasSwap     = 124_000
	gasMint     = 456_000
)

// Why a move is not advised.
const (
	holdSameRange = "same_range"
	holdCost      = "cost"
	holdThinPool  = "thin_pool"
)

// tolerable is the share of a position's value that a move may cost, and that it may leave over.
var tolerable = big.NewRat(1, 100)

// A plan is a move to a new range.
type plan struct {
	target pancake.Range
	// hold says why the move is not advised, if it is not.
	hold string

	// The rest is unset if there is no way to make the move.
	swap *swap
	gas  uint64
	// swapCost is the fee and the price impact, in whole quote tokens.
	gasUSD, swapCost *big.Rat
	// costShare is their share of the position's value. It has no gas if that value is unknown in USD.
	costShare *big.Rat
}

// plan returns nil if there is no reason to move. A width, in percent, that is not the present one is a reason.
func (r *reader) plan(ctx context.Context, p *position, width *big.Rat) (*plan, error) {
	ticks := p.Width()
	if width != nil {
		ticks = widthInTicks(width, p.pool.Spacing)
	}
	if p.verdict() == verdictClosed || p.fullRange() || !p.adrift() && ticks == p.Width() {
		return nil, nil
	}
	move := &plan{target: centred(p.pool.Tick, ticks, p.pool.Spacing)}
	if move.target == p.Range {
		move.hold = holdSameRange
		return move, nil
	}
	best, tradable, err := r.findSwap(ctx, p, move.target)
	if err != nil {
		return nil, err
	}
	gas := gasOf(p, best)
	gasUSD, err := r.assets.GasUSD(gas, r.cfg.GasPrice)
	if err != nil {
		return nil, err
	}
	value, gasShare := p.value(p.holdings()), new(big.Rat)
	if usd := p.usd(value); usd != nil && usd.Sign() > 0 {
		gasShare = quo(gasUSD, usd)
	}
	if value.Sign() == 0 || !tradable || !fits(p, move.target, best) {
		move.hold = holdThinPool
		if value.Sign() == 0 || gasShare.Cmp(tolerable) > 0 {
			move.hold = holdCost // dust fits no range, however deep the pool
		}
		return move, nil
	}
	move.swap, move.gas, move.gasUSD = &best, gas, gasUSD
	move.swapCost = new(big.Rat).Sub(value, p.value(best.held))
	move.costShare = gasShare.Add(gasShare, quo(move.swapCost, value))
	if move.costShare.Cmp(tolerable) > 0 {
		move.hold = holdCost
	}
	return move, nil
}

// fits reports whether a swap lets nearly everything be minted, without itself
// pushing the price to the edge of the new range.
func fits(p *position, target pancake.Range, s swap) bool {
	most := new(big.Rat).Mul(p.value(p.holdings()), tolerable)
	pushed := nearEdge(target, pancake.TickAt(s.sqrtPrice)) && !nearEdge(target, p.pool.Tick)
	return !pushed && p.value(s.leftOver(target)).Cmp(most) <= 0
}

func gasOf(p *position, s swap) uint64 {
	gas := uint64(gasDecrease + gasCollect + 2*gasApprove + gasMint)
	if s.sold.Sign() > 0 {
		gas += gasApprove + gasSwap
	}
	if p.staked() {
		gas += gasUnstake
	}
	return gas
}

// widthInTicks returns the whole number of spacings, at least one, over which
// the price rises by about that percentage.
func widthInTicks(percent *big.Rat, spacing int) int {
	growth := quo(percent, big.NewRat(100, 1))
	ticks := pancake.TickAt(pancake.SqrtOf(growth.Add(growth, big.NewRat(1, 1))))
	return max((ticks+1+(spacing-1)/2)/spacing, 1) * spacing
}

// centred returns the range of that width, on the spacing, whose middle is nearest to tick.
func centred(tick, width, spacing int) pancake.Range {
	full := pancake.FullRange(spacing)
	// Counting from the lowest tick keeps the division from rounding towards zero.
	lower := full.Lower + max(2*(tick-full.Lower)-width+spacing, 0)/(2*spacing)*spacing
	lower = min(lower, full.Upper-width)
	return pancake.Range{Lower: lower, Upper: lower + width}
}
