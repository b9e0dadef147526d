package registry

import (
	"database/sql"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"
)

// An address is scanned from its 20 bytes, into EIP-55 case.
type address string

func (a *address) Scan(src any) error {
	var raw common.Address
	if err := raw.Scan(src); err != nil {
		return err
	}
	*a = address(raw.Hex())
	return nil
}

// addresses are a set, scanned from their bytes end to end.
type addresses map[common.Address]bool

func (a *addresses) Scan(src any) error {
	raw, _ := src.([]byte) // null is the empty set
	*a = make(addresses, len(raw)/common.AddressLength)
	for one := range slices.Chunk(raw, common.AddressLength) {
		(*a)[common.BytesToAddress(one)] = true
	}
	return nil
}

// A text is scanned from a stranger's bytes. NUL, and whatever is not UTF-8, become U+FFFD.
type text string

func (t *text) Scan(src any) error {
	var raw sql.NullString
	err := raw.Scan(src)
	*t = cleanText(raw.String)
	return err
}

func cleanText(raw string) text {
	return text(strings.ReplaceAll(strings.ToValidUTF8(raw, "\uFFFD"), "\x00", "\uFFFD"))
}
