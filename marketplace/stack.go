package marketplace

import (
	"context"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/marketplace/api"
)

// A Stack is the contracts that the server uses on one chain.
type Stack struct {
	ChainID   uint64
	Chain     *chain.Client
	Contracts []Contract
}

// A Contract is an address, and the part that it plays.
type Contract struct {
	Name    string
	Address common.Address
}

// readStacks asks each chain what is at the addresses now: a proxy's implementation can change at any time.
func readStacks(ctx context.Context, stacks []Stack) (api.Stack, error) {
	var shown api.Stack
	for _, stack := range stacks {
		addresses := make([]common.Address, len(stack.Contracts))
		for i, contract := range stack.Contracts {
			addresses[i] = contract.Address
		}
		block, err := stack.Chain.BlockNumber(ctx)
		if err != nil {
			return api.Stack{}, err
		}
		codes, err := stack.Chain.Inspect(ctx, block, addresses...)
		if err != nil {
			return api.Stack{}, err
		}
		for i, code := range codes {
			contract := api.Contract{Name: stack.Contracts[i].Name, ChainID: stack.ChainID, Block: block, Address: code.Address.Hex(), CodeSize: code.Size}
			if behind := code.Implementation; behind != nil {
				contract.Implementation = &api.Implementation{Address: behind.Address.Hex(), CodeSize: behind.Size}
			}
			shown.Contracts = append(shown.Contracts, contract)
		}
	}
	return shown, nil
}
