package grid

import (
	"math/big"

	"github.com/hirehall/hirehall/agents/internal/report"
)

// All arithmetic is on integers and their ratios, so that every CPU gives the
// same report. Roots and powers are cut to multiples of 1/precision.
var (
	precision = report.Pow10(30)
	one       = whole(1)
	// logTick is ln 1.0001, the log return of one tick.
	logTick, _ = new(big.Rat).SetString("0.000099995000333308335333166681")
)

func whole(n int) *big.Rat       { return big.NewRat(int64(n), 1) }
func add(x, y *big.Rat) *big.Rat { return new(big.Rat).Add(x, y) }
func sub(x, y *big.Rat) *big.Rat { return new(big.Rat).Sub(x, y) }
func mul(x, y *big.Rat) *big.Rat { return new(big.Rat).Mul(x, y) }
func quo(x, y *big.Rat) *big.Rat { return new(big.Rat).Quo(x, y) }
func less(x, y *big.Rat) bool    { return x.Cmp(y) < 0 }

// scaled returns x times scale, cut to a whole number.
func scaled(x *big.Rat, scale *big.Int) *big.Int {
	n := new(big.Int).Mul(x.Num(), scale)
	return n.Quo(n, x.Denom())
}

func sqrt(x *big.Rat) *big.Rat {
	n := scaled(x, new(big.Int).Mul(precision, precision))
	return new(big.Rat).SetFrac(n.Sqrt(n), precision)
}

// exp sums the power series of e^x, which suits the small x of a price range.
func exp(x *big.Rat) *big.Rat {
	sum, term := new(big.Int), precision
	for k := 1; term.Sign() != 0; k++ {
		sum.Add(sum, term)
		term = scaled(quo(x, whole(k)), term)
	}
	return new(big.Rat).SetFrac(sum, precision)
}
