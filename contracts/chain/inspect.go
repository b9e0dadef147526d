package chain

import (
	"context"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
)

var (
	// implementationSlot is where an ERC-1967 proxy keeps its implementation.
	implementationSlot = common.HexToHash("0x360894a13ba1a3210667c828492db98dca3e2076cc3735a920a3ca505d382bbc")
	// comptrollerImplementation is the view by which Venus's Unitroller, an older kind of proxy, names its own.
	comptrollerImplementation = crypto.Keccak256([]byte("comptrollerImplementation()"))[:4]
)

// Code is what an address holds.
type Code struct {
	Address common.Address
	Size    int
	// Implementation is what it forwards calls to, or nil.
	Implementation *Code
}

// Inspect reads the code at each address, and behind it if it is a proxy or an EIP-7702 account.
func (c *Client) Inspect(ctx context.Context, block uint64, addresses ...common.Address) ([]Code, error) {
	type reads struct {
		code       *Result[[]byte]
		slot, view *Result[common.Hash]
	}
	b := c.Batch(block)
	first := make([]reads, len(addresses))
	for i, address := range addresses {
		first[i] = reads{b.Code(address), b.storage(address, implementationSlot), Try(b, address, comptrollerImplementation, func(answer []byte) (common.Hash, error) {
			return common.BytesToHash(answer), nil
		})}
	}
	if err := b.Run(ctx); err != nil {
		return nil, fmt.Errorf("read contracts' code: %w", err)
	}

	found, behind := make([]Code, len(addresses)), map[int]*Result[[]byte]{}
	for i, read := range first {
		found[i] = Code{Address: addresses[i], Size: len(read.code.Value)}
		target, delegated := types.ParseDelegation(read.code.Value)
		for _, word := range []common.Hash{read.slot.Value, read.view.Value} {
			if !delegated && target == (common.Address{}) {
				target = common.BytesToAddress(word[:])
			}
		}
		if target != (common.Address{}) {
			found[i].Implementation, behind[i] = &Code{Address: target}, b.Code(target)
		}
	}
	if err := b.Run(ctx); err != nil {
		return nil, fmt.Errorf("read implementations' code: %w", err)
	}
	for i, code := range behind {
		found[i].Implementation.Size = len(code.Value)
	}
	return found, nil
}

// RunningCode returns the code that a call of each address runs: its ERC-1967 implementation's if
// it names one, and else its own. Unlike [Client.Inspect] it runs none of it, so it is safe on a stranger's contract.
func (c *Client) RunningCode(ctx context.Context, block uint64, addresses ...common.Address) ([][]byte, error) {
	b := c.Batch(block)
	slots := make([]*Result[common.Hash], len(addresses))
	for i, address := range addresses {
		slots[i] = b.storage(address, implementationSlot)
	}
	if err := b.Run(ctx); err != nil {
		return nil, fmt.Errorf("look for proxies: %w", err)
	}
	reads := make([]*Result[[]byte], len(addresses))
	for i, address := range addresses {
		if slot := slots[i].Value; slot != (common.Hash{}) {
			address = common.BytesToAddress(slot[:])
		}
		reads[i] = b.Code(address)
	}
	if err := b.Run(ctx); err != nil {
		return nil, fmt.Errorf("read contracts' code: %w", err)
	}
	code := make([][]byte, len(addresses))
	for i, read := range reads {
		code[i] = read.Value
	}
	return code, nil
}
