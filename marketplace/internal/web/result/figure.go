package result

import (
	"errors"
	"math/big"
	"regexp"
	"strconv"
	"strings"
)

const (
	unknown = "unknown"
	// amountDigits is the length of a token amount or a price, unless more are needed.
	amountDigits = 6
	// priceDigits is the most that a report gives of a price.
	priceDigits = 10
	// Outside these powers of ten, a rounded figure is written with an exponent.
	leastPlainPower, mostPlainPower = -8, 14
)

// decimalString has no exponent and a bounded length, so arithmetic on a figure is always cheap.
var decimalString = regexp.MustCompile(`^"-?[0-9]{1,120}(\.[0-9]{1,120})?"$`)

// A figure is an exact decimal from a report. Its zero value is unknown: it is
// written as such, and so is all that is computed from it.
type figure struct{ value *big.Rat }

// A rounding says which way a figure may err when it is shortened.
type rounding int

const (
	nearest rounding = iota
	down             // towards zero
	up               // away from zero
)

func whole(n int64) figure { return figure{big.NewRat(n, 1)} }

// UnmarshalJSON takes a decimal string or null.
func (f *figure) UnmarshalJSON(text []byte) error {
	switch {
	case string(text) == "null":
		f.value = nil
	case decimalString.Match(text):
		f.value, _ = new(big.Rat).SetString(strings.Trim(string(text), `"`))
	default:
		return errors.New("a figure is not a decimal string")
	}
	return nil
}

func (f figure) Known() bool    { return f.value != nil }
func (f figure) Positive() bool { return f.Known() && f.value.Sign() > 0 }

// less is false if either is unknown.
func (f figure) less(g figure) bool { return f.Known() && g.Known() && f.value.Cmp(g.value) < 0 }

func (f figure) plus(g figure) figure  { return f.combine((*big.Rat).Add, g) }
func (f figure) minus(g figure) figure { return f.combine((*big.Rat).Sub, g) }
func (f figure) times(g figure) figure { return f.combine((*big.Rat).Mul, g) }

func (f figure) over(g figure) figure {
	if !g.Positive() {
		return figure{}
	}
	return f.combine((*big.Rat).Quo, g)
}

func (f figure) combine(operation func(z, x, y *big.Rat) *big.Rat, g figure) figure {
	if !f.Known() || !g.Known() {
		return figure{}
	}
	return figure{operation(new(big.Rat), f.value, g.value)}
}

func (f figure) abs() figure {
	if f.less(whole(0)) {
		return whole(0).minus(f)
	}
	return f
}

// float is for geometry only, and needs a known figure.
func (f figure) float() float64 {
	x, _ := f.value.Float64()
	return x
}

// Exact writes every digit, with no separators, to be copied.
func (f figure) Exact() string {
	if !f.Known() {
		return unknown
	}
	places, _ := f.value.FloatPrec()
	return f.value.FloatString(places)
}

// Amount never writes more than there is.
func (f figure) Amount() string { return f.significant(amountDigits, down) }

// Owed never writes less than is due.
func (f figure) Owed() string { return f.significant(amountDigits, up) }

// Price rounds, since a pool's price often falls a hair short of a round one.
func (f figure) Price() string { return f.significant(amountDigits, nearest) }

// Rough writes an estimate.
func (f figure) Rough() string { return f.significant(3, nearest) }

// Percent writes a figure that is a percentage already.
func (f figure) Percent() string { return f.percent(nearest) }

func (f figure) percent(way rounding) string {
	if !f.Known() {
		return unknown
	}
	return f.significant(3, way) + "%"
}

// Dollars writes cents. What is less than one, but not nothing, is not shown as nothing.
func (f figure) Dollars() string {
	switch {
	case !f.Known():
		return unknown
	case f.less(whole(0)):
		return "−" + f.abs().Dollars()
	case f.Positive() && (f.power() < -2 || f.power() > mostPlainPower):
		return "$" + f.significant(2, nearest)
	}
	return "$" + grouped(f.rounded(2, nearest).value.FloatString(2))
}

// significant writes that many digits, and never drops any of a plain whole number's.
func (f figure) significant(digits int, way rounding) string {
	if !f.Known() || f.value.Sign() == 0 {
		return f.Exact()
	}
	power := f.power()
	if power < leastPlainPower || power > mostPlainPower {
		return grouped(f.times(powerOfTen(-power)).rounded(digits-1, way).Exact()) + "e" + grouped(strconv.Itoa(power))
	}
	return grouped(f.rounded(max(digits-1-power, 0), way).Exact())
}

// power is the power of ten of the first digit of a figure that is not zero.
func (f figure) power() int {
	size := f.abs()
	power := len(size.value.Num().String()) - len(size.value.Denom().String())
	if size.less(powerOfTen(power)) {
		power--
	}
	return power
}

func (f figure) rounded(places int, way rounding) figure {
	scaled := f.times(powerOfTen(places)).value
	kept, rest := new(big.Int).QuoRem(scaled.Num(), scaled.Denom(), new(big.Int))
	if way == up && rest.Sign() != 0 || way == nearest && rest.Lsh(rest, 1).CmpAbs(scaled.Denom()) >= 0 {
		kept.Add(kept, big.NewInt(int64(scaled.Sign())))
	}
	return figure{new(big.Rat).SetInt(kept)}.times(powerOfTen(-places))
}

func powerOfTen(n int) figure {
	x := new(big.Rat).SetInt(new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(max(n, -n))), nil))
	if n < 0 {
		x.Inv(x)
	}
	return figure{x}
}

// grouped sets a decimal's thousands apart, and gives it a true minus sign.
func grouped(decimal string) string {
	if size, negative := strings.CutPrefix(decimal, "-"); negative {
		return "−" + grouped(size)
	}
	integer, _, _ := strings.Cut(decimal, ".")
	for i := len(integer) - 3; i > 0; i -= 3 {
		decimal = decimal[:i] + "," + decimal[i:]
	}
	return decimal
}

// tellApart returns the fewest digits at which prices that differ also read
// differently, so that one just outside a range does not seem to be its bound.
func tellApart(prices ...figure) int {
	distinct := func(digits int) int {
		texts := map[string]bool{}
		for _, price := range prices {
			texts[price.significant(digits, nearest)] = true
		}
		return len(texts)
	}
	digits, all := amountDigits-1, distinct(priceDigits)
	for distinct(digits) < all {
		digits++
	}
	return digits
}
