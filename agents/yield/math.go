package yield

import (
	"math/big"
	"slices"

	"github.com/hirehall/hirehall/agents/internal/report"
)

// These return new values, so a figure that was read is never changed. Rates
// are exact fractions, so every machine writes the same digits.

func add(x, y *big.Rat) *big.Rat { return new(big.Rat).Add(x, y) }
func sub(x, y *big.Rat) *big.Rat { return new(big.Rat).Sub(x, y) }
func mul(x, y *big.Rat) *big.Rat { return new(big.Rat).Mul(x, y) }
func quo(x, y *big.Rat) *big.Rat { return new(big.Rat).Quo(x, y) }

func whole(n int64) *big.Rat       { return big.NewRat(n, 1) }
func rat(n *big.Int) *big.Rat      { return new(big.Rat).SetInt(n) }
func ratio(x, y *big.Int) *big.Rat { return new(big.Rat).SetFrac(x, y) }
func floor(x *big.Rat) *big.Int    { return new(big.Int).Div(x.Num(), x.Denom()) }

// wad and ray read fixed-point numbers of 18 and 27 decimals.
func wad(n *big.Int) *big.Rat { return ratio(n, report.Pow10(18)) }
func ray(n *big.Int) *big.Rat { return ratio(n, report.Pow10(27)) }

// lessFee returns what is left of x after that fraction is taken.
func lessFee(x, fee *big.Rat) *big.Rat { return mul(x, sub(whole(1), fee)) }

// part returns that fraction of an amount, rounded down.
func part(amount *big.Int, fraction *big.Rat) *big.Int { return floor(mul(rat(amount), fraction)) }

func plus(x, y *big.Int) *big.Int { return new(big.Int).Add(x, y) }

// excess returns x − y, or 0 if y is larger.
func excess(x, y *big.Int) *big.Int { return new(big.Int).Sub(x, least(x, y)) }

func least(x, y *big.Int) *big.Int {
	if x.Cmp(y) < 0 {
		return x
	}
	return y
}

func filter(venues []*venue, keep func(*venue) bool) []*venue {
	return slices.DeleteFunc(slices.Clone(venues), func(v *venue) bool { return !keep(v) })
}
