package registry

import (
	"context"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/contracts/chain"
)

// A Holder is who has an identity at a block. Both addresses are zero if the id was never minted.
type Holder struct {
	Owner common.Address
	// Wallet is who asks to be paid for the agent. A transfer clears it.
	Wallet common.Address
	Block  uint64
}

// ReadHolder reads an identity at the latest block.
func (d Deployment) ReadHolder(ctx context.Context, client *chain.Client, agentID uint64) (Holder, error) {
	block, err := client.BlockNumber(ctx)
	if err != nil {
		return Holder{}, err
	}
	b, id := client.Batch(block), bigID(agentID)
	owner := chain.View(b, d.Identity, identity.PackOwnerOf(id), identity.UnpackOwnerOf)
	wallet := chain.View(b, d.Identity, identity.PackGetAgentWallet(id), identity.UnpackGetAgentWallet)
	err = b.Run(ctx)
	if revert, ok := errors.AsType[*chain.Revert](err); ok && saysAbsent(revert.Data, agentID) {
		return Holder{Block: block}, nil
	} else if err != nil {
		return Holder{}, fmt.Errorf("read the owner of agent %d:%d: %w", d.ChainID, agentID, err)
	}
	return Holder{Owner: owner.Value, Wallet: wallet.Value, Block: block}, nil
}
