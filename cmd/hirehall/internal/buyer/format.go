package buyer

import (
	"fmt"
	"math/big"
	"regexp"
	"strings"
	"time"

	"github.com/hirehall/hirehall/internal/human"
)

var wholeNumber = regexp.MustCompile(`^[0-9]{1,77}$`) // 77 digits fit 256 bits

func parseAmount(text string) (*big.Int, error) {
	amount := new(big.Int)
	if !wholeNumber.MatchString(text) {
		return amount, fmt.Errorf("%.80q is not an amount", text)
	}
	amount.SetString(text, 10)
	return amount, nil
}

func (b *Buyer) tokens(amount string) string {
	return human.Units(amount, b.network.Escrow.TokenDecimals) + " " + b.network.Escrow.TokenSymbol
}

func moment(t *time.Time) string {
	if t == nil {
		return "an unknown time"
	}
	return human.Moment(*t)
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
