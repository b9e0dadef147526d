package pancake

import "math/big"

// A Range is the ticks from Lower up to, but without, Upper.
type Range struct {
	Lower, Upper int
}

// FullRange returns the widest range that a tick spacing allows.
func FullRange(spacing int) Range {
	last := MaxTick / spacing * spacing
	return Range{-last, last}
}

// Width is the number of ticks in the range.
func (r Range) Width() int { return r.Upper - r.Lower }

// Contains reports whether a position earns fees while the pool is at tick.
func (r Range) Contains(tick int) bool { return r.Lower <= tick && tick < r.Upper }

// Amounts returns what withdrawing liquidity pays of token0 and token1, to the wei.
func (r Range) Amounts(sqrtPrice, liquidity *big.Int) [2]*big.Int {
	lower, at, upper := r.roots(sqrtPrice)
	amount0, amount1 := new(big.Int).Sub(upper, at), new(big.Int).Sub(at, lower)
	amount0.Lsh(amount0.Mul(amount0, liquidity), 96)
	amount0.Quo(amount0.Quo(amount0, upper), at)
	amount1.Rsh(amount1.Mul(amount1, liquidity), 96)
	return [2]*big.Int{amount0, amount1}
}

// Liquidity returns how much liquidity each of two amounts would pay for, if
// there were enough of the other. It is nil for a token that the range does not take.
func (r Range) Liquidity(sqrtPrice *big.Int, amounts [2]*big.Int) (each [2]*big.Int) {
	lower, at, upper := r.roots(sqrtPrice)
	if at.Cmp(upper) < 0 {
		l := new(big.Int).Mul(at, upper)
		l.Mul(l.Rsh(l, 96), amounts[0])
		each[0] = l.Quo(l, new(big.Int).Sub(upper, at))
	}
	if at.Cmp(lower) > 0 {
		l := new(big.Int).Lsh(amounts[1], 96)
		each[1] = l.Quo(l, new(big.Int).Sub(at, lower))
	}
	return each
}

// roots returns the root prices of the bounds, and sqrtPrice held between them.
func (r Range) roots(sqrtPrice *big.Int) (lower, at, upper *big.Int) {
	lower, upper = SqrtAt(r.Lower), SqrtAt(r.Upper)
	switch {
	case sqrtPrice.Cmp(lower) < 0:
		return lower, lower, upper
	case sqrtPrice.Cmp(upper) > 0:
		return lower, upper, upper
	}
	return lower, sqrtPrice, upper
}
