package registry

import (
	"context"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/contracts/bindings"
	"github.com/hirehall/hirehall/contracts/chain"
)

var validation = bindings.NewValidation()

// A Usage is how many transactions a wallet has sent, and how many agents it owns.
type Usage struct{ Nonce, Owned uint64 }

// Usages reads each wallet's at the latest block.
func (d Deployment) Usages(ctx context.Context, client *chain.Client, wallets []common.Address) ([]Usage, error) {
	block, err := client.BlockNumber(ctx)
	if err != nil {
		return nil, err
	}
	b := client.Batch(block)
	nonces, owned := make([]*chain.Result[uint64], len(wallets)), make([]*chain.Result[*big.Int], len(wallets))
	for i, wallet := range wallets {
		nonces[i], owned[i] = b.Nonce(wallet), chain.View(b, d.Identity, identity.PackBalanceOf(wallet), identity.UnpackBalanceOf)
	}
	if err := b.Run(ctx); err != nil {
		return nil, fmt.Errorf("read wallets' nonces: %w", err)
	}
	usages := make([]Usage, len(wallets))
	for i := range wallets {
		usages[i] = Usage{nonces[i].Value, owned[i].Value.Uint64()}
	}
	return usages, nil
}

// Validations counts the requests that an ERC-8004 validation registry lists for each agent, at the latest block.
func Validations(ctx context.Context, client *chain.Client, registry common.Address, agents []uint64) ([]int, error) {
	block, err := client.BlockNumber(ctx)
	if err != nil {
		return nil, err
	}
	b := client.Batch(block)
	lists := make([]*chain.Result[[][32]byte], len(agents))
	for i, agent := range agents {
		lists[i] = chain.View(b, registry, validation.PackGetAgentValidations(bigID(agent)), validation.UnpackGetAgentValidations)
	}
	if err := b.Run(ctx); err != nil {
		return nil, fmt.Errorf("read validations: %w", err)
	}
	counts := make([]int, len(agents))
	for i, list := range lists {
		counts[i] = len(list.Value)
	}
	return counts, nil
}
