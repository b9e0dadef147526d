package registry

import (
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
)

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

func inUTC(t *time.Time) *time.Time {
	if t == nil {
		return nil
	}
	return new(t.UTC())
}
