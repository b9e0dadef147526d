package buyer

import (
	"fmt"
	"math/big"
	"regexp"
	"strings"
	"time"
)

const coinDecimals = 18

var (
	wholeNumber = regexp.MustCompile(`^[0-9]{1,77}$`) // 77 digits fit 256 bits
	plainWord   = regexp.MustCompile(`^[\w@%+=:,./-]+$`)
)

func parseAmount(text string) (*big.Int, error) {
	amount := new(big.Int)
	if !wholeNumber.MatchString(text) {
		return amount, fmt.Errorf("%.80q is not an amount", text)
	}
	amount.SetString(text, 10)
	return amount, nil
}

func (b *Buyer) tokens(amount string) string {
	return units(amount, b.network.Escrow.TokenDecimals) + " " + b.network.Escrow.TokenSymbol
}

func coins(wei string) string { return units(wei, coinDecimals) + " of the chain's coin" }

// units writes an amount of the smallest unit in whole ones, exactly.
func units(amount string, decimals uint8) string {
	n, err := parseAmount(amount)
	if err != nil {
		return "an unknown amount of"
	}
	digits := fmt.Sprintf("%0*d", int(decimals)+1, n)
	point := len(digits) - int(decimals)
	return strings.TrimSuffix(digits[:point]+"."+strings.TrimRight(digits[point:], "0"), ".")
}

// span writes seconds as "15m", "14m 59s" or "7d".
func span(seconds int64) string {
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

func moment(t *time.Time) string {
	if t == nil {
		return "an unknown time"
	}
	return t.UTC().Format("2006-01-02 15:04:05 UTC")
}

func unixMoment(seconds uint64) string { return moment(new(time.Unix(int64(seconds), 0))) }

func textOf(text *string) string {
	if text == nil {
		return ""
	}
	return *text
}

// sentence readies a reason to have more written after it.
func sentence(reason string) string { return strings.TrimRight(reason, ". ") }

// ShellWord quotes text, if need be, so that a POSIX shell reads it as one word.
func ShellWord(text string) string {
	if plainWord.MatchString(text) {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}
