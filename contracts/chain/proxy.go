package chain

import (
	"context"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
)

// RunningCode returns the code that a call of each address runs: its ERC-1967 implementation's if
// it names one, and else its own. Unlike [Client.Inspect] it runs none of it, so it is safe on a stranger's contract.
func (c *Client) RunningCode(ctx context.Context, block uint64, addresses ...common.Address) ([][]byte, error) {
	b := c.Batch(block)
	slots := make([]*Result[common.Hash], len(addresses))
	for i, address := range addresses {
		slots[i] = b.Storage(address, implementationSlot)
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
