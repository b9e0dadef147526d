package node

import (
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/core/types"
)

// Fork takes the last depth blocks off the chain. Their transactions return to
// the pool, or vanish if drop is set.
func (n *Node) Fork(depth uint64, drop bool) error {
	return n.exclusively(func() error {
		blocks, pool := n.backend.BlockChain(), n.backend.TxPool()
		head, final := n.head().Number.Uint64(), blocks.CurrentFinalBlock().Number.Uint64()
		if depth == 0 {
			return errors.New("a fork must be at least 1 block deep")
		}
		// go-ethereum would allow it, and silently corrupt its archive of old blocks.
		if depth > head-final {
			return fmt.Errorf("cannot fork %d blocks deep: the head is block %d, and block %d is finalized", depth, head, final)
		}

		bystanders := n.pooled()
		if err := n.setHead(blocks.GetBlockByNumber(head - depth)); err != nil {
			return fmt.Errorf("return to block %d: %w", head-depth, err)
		}
		if drop {
			// The pool cannot remove single transactions. Those that it refuses
			// to take back depended on a dropped one, and vanish with it.
			pool.Clear()
			pool.Add(bystanders, true)
		}
		return nil
	})
}

// pooled lists every transaction in the pool, executable or not.
func (n *Node) pooled() []*types.Transaction {
	var txs []*types.Transaction
	pending, queued := n.backend.TxPool().Content()
	for _, ofSender := range pending {
		txs = append(txs, ofSender...)
	}
	for _, ofSender := range queued {
		txs = append(txs, ofSender...)
	}
	return txs
}
