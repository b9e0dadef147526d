package report

import (
	"math/big"
	"strings"
)

// Units writes a count of a token's smallest unit as whole tokens, exactly.
func Units(n *big.Int, decimals int) string {
	return Decimal(new(big.Rat).SetFrac(n, Pow10(decimals)), decimals)
}

// Decimal writes x with at most that many places. It cuts rather than rounds,
// so a figure just short of a limit never reads as the limit.
func Decimal(x *big.Rat, places int) string {
	scale := Pow10(places)
	cut := new(big.Int).Mul(x.Num(), scale)
	text := new(big.Rat).SetFrac(cut.Quo(cut, x.Denom()), scale).FloatString(places)
	if places == 0 {
		return text
	}
	return strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
}

// Significant writes x cut to that many digits, or to a whole number if that is longer.
func Significant(x *big.Rat, digits int) string {
	shifted, enough := new(big.Rat).Abs(x), new(big.Rat).SetInt(Pow10(digits-1))
	places := 0
	for ; x.Sign() != 0 && shifted.Cmp(enough) < 0; places++ {
		shifted.Mul(shifted, big.NewRat(10, 1))
	}
	return Decimal(x, places)
}

// Dollars writes an amount of USD for a sentence: $1,234.50.
func Dollars(x *big.Rat) string {
	text := x.FloatString(2)
	for i := len(text) - len("000.00"); i > 0; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	return "$" + text
}

// Pow10 returns 10^n.
func Pow10(n int) *big.Int {
	return new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(n)), nil)
}
