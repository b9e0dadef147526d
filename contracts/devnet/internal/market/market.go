// Package market builds the devnet's demo market: stand-ins for the protocols
// that the first-party agents read, filled with invented positions.
package market

import (
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
)

// Demo says where the demo data is.
type Demo struct {
	VenusComptroller common.Address
	// Borrowers holds one wallet for each of these health verdicts: healthy,
	// moderate, elevated, critical, liquidatable and no_debt.
	Borrowers map[string]common.Address
	Pancake   Pancake
	Lending   Lending
}

// Deploy creates the demo market. Both callbacks must act as the same account,
// which comes to own the stand-ins. Nothing depends on the block or its time.
func Deploy(
	deploy func(creationCode []byte) (common.Address, error),
	send func(to common.Address, data []byte) error,
) (Demo, error) {
	b := &builder{deploy: deploy, send: send}
	venus := b.venus()
	demo := Demo{VenusComptroller: venus.comptroller, Borrowers: venus.borrowers, Pancake: b.pancake(venus), Lending: b.lending(venus)}
	if b.err != nil {
		return Demo{}, fmt.Errorf("deploy the demo market: %w", b.err)
	}
	return demo, nil
}

// A builder keeps its first error, and does nothing after it.
type builder struct {
	deploy func([]byte) (common.Address, error)
	send   func(common.Address, []byte) error
	err    error
}

func (b *builder) create(contract *bind.MetaData, args []byte) (address common.Address) {
	if b.err == nil {
		address, b.err = b.deploy(append(common.FromHex(contract.Bin), args...))
	}
	return address
}

func (b *builder) call(to common.Address, data []byte) {
	if b.err == nil {
		b.err = b.send(to, data)
	}
}

// scaled returns n times 10^exponent.
func scaled(n int64, exponent uint8) *big.Int {
	power := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(exponent)), nil)
	return power.Mul(power, big.NewInt(n))
}

// demoAddress returns an address to which nobody has the key.
func demoAddress(name string) common.Address {
	return common.BytesToAddress(crypto.Keccak256([]byte("hirehall demo " + name)))
}
