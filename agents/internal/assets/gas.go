package assets

import (
	"errors"
	"math/big"
)

// GasUSD is the cost of that much gas at a price in wei. Not knowing it is an
// error, since free gas would make any advice look worth taking.
func (l *List) GasUSD(gas uint64, price *big.Int) (*big.Rat, error) {
	if price == nil {
		return nil, errors.New("no gas price is configured")
	}
	native := l.Native()
	if native == nil || native.PriceUSD == nil {
		return nil, errors.New("the Venus oracle has no price for BNB, so the cost of gas is unknown")
	}
	return native.USD(new(big.Int).Mul(new(big.Int).SetUint64(gas), price)), nil
}
