package cast

import (
	"context"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/params"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/devnet"
)

// callGas is ample for any one call. None can be estimated, as each may need an earlier one of its block.
const callGas = 400_000

// Enact sends the transactions of the cast's past on the market chain, and seals their
// blocks. Each is sent once in a devnet's life, however an earlier run ended.
func Enact(ctx context.Context, d *devnet.Devnet) error {
	client, err := chain.Dial(d.Market.URL())
	if err != nil {
		return err
	}
	defer client.Close()
	genesis, err := client.BlockAt(ctx, 0) // its time, unlike the head's, gives every run the same transactions
	if err != nil {
		return err
	}
	if err := sendOnce(ctx, d.Market, client, "owner", preparations(d.Contracts, genesis.Time)); err != nil {
		return err
	}
	calls, err := settlements(d.Market.ID(), d.Contracts.Stablecoin)
	if err != nil {
		return err
	}
	return sendOnce(ctx, d.Market, client, facilitator, calls)
}

// sendOnce makes the calls a role's first transactions, so that its nonce is the record of how many are done.
func sendOnce(ctx context.Context, on *devnet.Chain, client *chain.Client, role string, calls []ethereum.CallMsg) error {
	head, err := client.BlockNumber(ctx)
	if err != nil {
		return err
	}
	first, err := nonceAt(ctx, client, 0, role)
	if err != nil {
		return err
	}
	next, err := nonceAt(ctx, client, head, role)
	if err != nil || next-first >= uint64(len(calls)) {
		return err
	}

	var sent []common.Hash
	for i, call := range calls[next-first:] {
		call.Gas = callGas
		tx, err := chain.Sign(devnet.Key(role), on.ID(), next+uint64(i), big.NewInt(params.GWei), call)
		if err != nil {
			return err
		}
		raw, err := tx.MarshalBinary()
		if err != nil {
			return err
		}
		if err := client.SendRaw(ctx, raw); err != nil {
			return fmt.Errorf("send transaction %d of %s: %w", tx.Nonce(), role, err)
		}
		sent = append(sent, tx.Hash())
	}
	if err := on.Seal(); err != nil {
		return err
	}
	receipts, err := client.Receipts(ctx, sent...)
	for i, receipt := range receipts {
		if receipt == nil || receipt.Status != types.ReceiptStatusSuccessful {
			return fmt.Errorf("transaction %s of %s reverted, or was not mined", sent[i], role)
		}
	}
	return err
}

func nonceAt(ctx context.Context, client *chain.Client, block uint64, role string) (uint64, error) {
	b := client.Batch(block)
	nonce := b.Nonce(address(role))
	err := b.Run(ctx)
	return nonce.Value, err
}
