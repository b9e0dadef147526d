package human

import (
	"fmt"
	"math/big"
	"regexp"
	"strings"
)

var decimalNumber = regexp.MustCompile(`^([0-9]{0,30})(?:\.([0-9]*))?$`)

// ParseUnits reads an amount above zero in whole units, exactly. A comma could mean two things, so it is refused.
func ParseUnits(what, text string, decimals uint8) (*big.Int, error) {
	parts := decimalNumber.FindStringSubmatch(strings.TrimSpace(text))
	if parts == nil || parts[1]+parts[2] == "" {
		return nil, fmt.Errorf("%s: %.40q is not an amount such as 2 or 0.25, with no comma, sign or symbol", what, text)
	}
	fraction := strings.TrimRight(parts[2], "0")
	if len(fraction) > int(decimals) {
		return nil, fmt.Errorf("%s: %.40q has more than %d decimal places", what, text, decimals)
	}
	amount, _ := new(big.Int).SetString("0"+parts[1]+fraction+strings.Repeat("0", int(decimals)-len(fraction)), 10)
	if amount.Sign() == 0 || amount.BitLen() > 256 {
		return nil, fmt.Errorf("%s must be above 0, and fit 256 bits", what)
	}
	return amount, nil
}
