package chain

import (
	"fmt"
	"strings"

	"github.com/ethereum/go-ethereum/common"
)

// ParseAddress reads an address in lower, upper or EIP-55 case. Any other mix
// of cases fails the checksum, which is how a typo shows.
func ParseAddress(text string) (common.Address, error) {
	text = strings.TrimSpace(text)
	if !strings.HasPrefix(strings.ToLower(text), "0x") || !common.IsHexAddress(text) {
		return common.Address{}, fmt.Errorf("%.80q is not an address, which is 0x and 40 hex digits", text)
	}
	address, digits := common.HexToAddress(text), text[2:]
	if digits != strings.ToLower(digits) && digits != strings.ToUpper(digits) && digits != address.Hex()[2:] {
		return common.Address{}, fmt.Errorf("address %s fails its EIP-55 checksum, so it may hold a typo: copy it again", text)
	}
	return address, nil
}
