// Package human writes amounts and times for people, the same way on a page and in a terminal.
package human

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"time"
)

// CoinDecimals are those of every EVM chain's own coin.
const CoinDecimals = 18

var wholeNumber = regexp.MustCompile(`^[0-9]{1,78}$`)

// Units writes an amount of the smallest unit in whole ones, exactly.
func Units(amount string, decimals uint8) string {
	if !wholeNumber.MatchString(amount) {
		return "an unknown amount of"
	}
	digits := strings.TrimLeft(amount, "0")
	digits = strings.Repeat("0", max(0, int(decimals)+1-len(digits))) + digits
	point := len(digits) - int(decimals)
	return strings.TrimSuffix(digits[:point]+"."+strings.TrimRight(digits[point:], "0"), ".")
}

// Coins writes wei in whole coins. A chain does not say what its coin is called.
func Coins(wei string) string { return Units(wei, CoinDecimals) + " of the chain's coin" }

// Span writes seconds as "15 minutes", "14 minutes 59 seconds" or "7 days".
func Span(seconds int64) string {
	var parts []string
	for _, unit := range []struct {
		name string
		size int64
	}{{"day", 86400}, {"hour", 3600}, {"minute", 60}, {"second", 1}} {
		switch n := seconds / unit.size; {
		case n == 1:
			parts = append(parts, "1 "+unit.name)
		case n > 1:
			parts = append(parts, fmt.Sprintf("%d %ss", n, unit.name))
		}
		seconds %= unit.size
	}
	return cmp.Or(strings.Join(parts, " "), "0 seconds")
}

// Moment writes a time in UTC, to the second.
func Moment(t time.Time) string { return t.UTC().Format("2006-01-02 15:04:05 UTC") }
