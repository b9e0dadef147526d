// Package human writes amounts and times for people, the same way on a page and in a terminal.
package human

import (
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

// Span writes seconds as "15m", "14m 59s" or "7d".
func Span(seconds int64) string {
	var parts []string
	for i, size := range []int64{86400, 3600, 60, 1} {
		if seconds >= size {
			parts = append(parts, fmt.Sprintf("%d%c", seconds/size, "dhms"[i]))
			seconds %= size
		}
	}
	if parts == nil {
		return "0s"
	}
	return strings.Join(parts, " ")
}

// Moment writes a time in UTC, to the second.
func Moment(t time.Time) string { return t.UTC().Format("2006-01-02 15:04:05 UTC") }
