package node

import (
	"context"
	"crypto/rand"
	"fmt"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core"
	"github.com/ethereum/go-ethereum/core/state"
	"github.com/ethereum/go-ethereum/core/txpool"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/core/vm"
)

// finalityLag is how far the finalized block trails the head, as on BNB Chain.
const finalityLag = 2

// Seal adds a block with as many waiting transactions as fit, oldest first.
func (n *Node) Seal() error {
	return n.exclusively(func() error { return n.seal(n.chainTime(time.Now())) })
}

func (n *Node) head() *types.Header {
	return n.backend.BlockChain().CurrentBlock()
}

func (n *Node) seal(timestamp uint64) error {
	// No caller's context applies: a block, once begun, is always finished.
	ctx := context.Background()
	blocks, parent := n.backend.BlockChain(), n.head()
	block, err := n.build(ctx, parent, timestamp)
	if err != nil {
		return fmt.Errorf("build block %d: %w", parent.Number.Uint64()+1, err)
	}
	// ProcessBlock skips header verification, which would insist on a later
	// timestamp and on a base fee that follows demand.
	if _, err := blocks.ProcessBlock(ctx, parent.Root, block, core.ExecuteConfig{WriteState: true}); err != nil {
		return fmt.Errorf("store block %d: %w", block.Number(), err)
	}
	if err := n.setHead(block); err != nil {
		return fmt.Errorf("publish block %d: %w", block.Number(), err)
	}
	return nil
}

// setHead makes block the latest, durably, and waits for the pool to follow.
func (n *Node) setHead(block *types.Block) error {
	blocks := n.backend.BlockChain()
	// Finality goes first, so that whoever sees the block sees its finality
	// too. It never steps back, even when the head does.
	final := blocks.GetHeaderByNumber(max(block.NumberU64(), finalityLag) - finalityLag)
	if current := blocks.CurrentFinalBlock(); current != nil && current.Number.Cmp(final.Number) > 0 {
		final = current
	}
	blocks.SetSafe(final)
	blocks.SetFinalized(final)

	if _, err := blocks.SetCanonical(block); err != nil {
		return err
	}
	if err := n.backend.ChainDb().SyncKeyValue(); err != nil {
		return err
	}
	return n.backend.TxPool().Sync()
}

func (n *Node) build(ctx context.Context, parent *types.Header, timestamp uint64) (*types.Block, error) {
	blocks := n.backend.BlockChain()
	header := &types.Header{
		ParentHash:       parent.Hash(),
		Number:           new(big.Int).Add(parent.Number, common.Big1),
		GasLimit:         parent.GasLimit,
		Time:             timestamp,
		Difficulty:       new(big.Int),
		BaseFee:          new(big.Int),
		BlobGasUsed:      new(uint64),
		ExcessBlobGas:    new(uint64),
		ParentBeaconRoot: new(common.Hash),
	}
	// A block that replaces an identical one must still get a hash of its own.
	rand.Read(header.MixDigest[:])

	statedb, err := blocks.StateAtForkBoundary(parent, header)
	if err != nil {
		return nil, err
	}
	evm := vm.NewEVM(core.NewEVMBlockContext(header, blocks, &header.Coinbase), statedb, blocks.Config(), vm.Config{})
	core.PreExecution(ctx, header.ParentBeaconRoot, parent, blocks.Config(), evm, header.Number, header.Time)

	txs, receipts := fill(ctx, evm, statedb, header, n.waiting())
	body := &types.Body{Transactions: txs, Withdrawals: types.Withdrawals{}}
	var logs []*types.Log
	for _, receipt := range receipts {
		logs = append(logs, receipt.Logs...)
	}
	requests, _, err := core.PostExecution(ctx, blocks.Config(), header.Number, header.Time, logs, body.Withdrawals, evm, uint32(len(txs)+1))
	if err != nil {
		return nil, err
	}
	header.RequestsHash = new(types.CalcRequestsHash(requests))
	n.backend.Engine().Finalize(blocks, header, statedb, body)
	return core.AssembleBlock(blocks, header, statedb, body, receipts, nil), statedb.Error()
}

// fill executes the candidates that fit. One that does not stays in the pool,
// as do its sender's later ones, whose nonces are then too high.
func fill(ctx context.Context, evm *vm.EVM, statedb *state.StateDB, header *types.Header, candidates []*types.Transaction) (types.Transactions, types.Receipts) {
	var (
		txs      types.Transactions
		receipts types.Receipts
		gas      = core.NewGasPool(header.GasLimit)
	)
	for _, tx := range candidates {
		stateBefore, gasBefore := statedb.Snapshot(), gas.Snapshot()
		statedb.SetTxContext(tx.Hash(), len(txs), uint32(len(txs)+1))
		receipt, _, err := core.ApplyTransaction(ctx, evm, gas, statedb, header, tx)
		if err != nil {
			statedb.RevertToSnapshot(stateBefore)
			gas.Set(gasBefore)
			continue
		}
		txs, receipts = append(txs, tx), append(receipts, receipt)
	}
	header.GasUsed = gas.Used()
	return txs, receipts
}

// waiting lists the executable transactions in order of arrival, except that
// none comes before its sender's lower nonces.
func (n *Node) waiting() []*types.Transaction {
	var txs []*types.Transaction
	readyAt := map[*types.Transaction]time.Time{}
	bySender, _ := n.backend.TxPool().Pending(txpool.PendingFilter{})
	for _, queue := range bySender {
		var ready time.Time
		for _, pooled := range queue {
			if pooled.Time.After(ready) {
				ready = pooled.Time
			}
			tx := pooled.Resolve()
			txs, readyAt[tx] = append(txs, tx), ready
		}
	}
	slices.SortStableFunc(txs, func(a, b *types.Transaction) int { return readyAt[a].Compare(readyAt[b]) })
	return txs
}
