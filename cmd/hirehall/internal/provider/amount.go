package provider

import (
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/human"
)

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

func times(price *big.Int, gas uint64) *big.Int {
	return new(big.Int).Mul(price, new(big.Int).SetUint64(gas))
}
