package provider

import (
	"fmt"
	"math/big"
	"regexp"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/human"
)

var decimalNumber = regexp.MustCompile(`^([0-9]{0,30})(?:\.([0-9]*))?$`)

// parseUnits reads an amount above zero in whole units, exactly. A comma could mean two things, so it is refused.
func parseUnits(what, text string, decimals uint8) (*big.Int, error) {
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

func parseWallet(what, text string) (common.Address, error) {
	address, err := chain.ParseAddress(text)
	if err != nil {
		return address, fmt.Errorf("%s: %w", what, err)
	}
	if address == (common.Address{}) {
		return address, fmt.Errorf("%s: nobody has the key of the zero address", what)
	}
	return address, nil
}

func (p *Provider) tokens(amount string) string {
	return human.Units(amount, p.network.Escrow.TokenDecimals) + " " + p.network.Escrow.TokenSymbol
}

func coins(wei string) string { return human.Units(wei, human.CoinDecimals) + " of the chain's coin" }

func times(price *big.Int, gas uint64) *big.Int {
	return new(big.Int).Mul(price, new(big.Int).SetUint64(gas))
}
