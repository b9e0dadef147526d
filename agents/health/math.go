package health

import "math/big"

// one is 1 as Venus writes ratios and dollars: with 18 decimals.
var one = big.NewInt(1e18)

// These return new values, so a figure that was read is never changed.

func add(x, y *big.Int) *big.Int { return new(big.Int).Add(x, y) }
func sub(x, y *big.Int) *big.Int { return new(big.Int).Sub(x, y) }
func mul(x, y *big.Int) *big.Int { return new(big.Int).Mul(x, y) }
func div(x, y *big.Int) *big.Int { return new(big.Int).Div(x, y) }

// times is Venus's fixed-point product, which rounds down.
func times(x, y *big.Int) *big.Int { return div(mul(x, y), one) }

// divUp rounds up; y must be positive.
func divUp(x, y *big.Int) *big.Int { return div(add(x, sub(y, big.NewInt(1))), y) }

func ratio(x, y *big.Int) *big.Rat { return new(big.Rat).SetFrac(x, y) }

func least(x, y *big.Int) *big.Int {
	if x.Cmp(y) < 0 {
		return x
	}
	return y
}

func positivePart(x *big.Int) *big.Int {
	if x.Sign() < 0 {
		return new(big.Int)
	}
	return x
}
