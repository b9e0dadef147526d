package report

import (
	"context"
	"fmt"

	"github.com/hirehall/hirehall/contracts/chain"
)

// Pin returns the block that a report reads: the one with that number, or the
// latest if number is nil. A node of another chain than chainID is an error.
// It takes two requests.
func Pin(ctx context.Context, client *chain.Client, chainID uint64, number *uint64) (chain.Block, error) {
	served, err := client.ChainID(ctx)
	switch {
	case err != nil:
		return chain.Block{}, err
	case served != chainID:
		return chain.Block{}, fmt.Errorf("the market node serves chain %d, not %d", served, chainID)
	case number == nil:
		return client.Latest(ctx)
	default:
		return client.BlockAt(ctx, *number)
	}
}
