package chain

import (
	"context"
	"slices"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
)

const (
	// maxLogBlocks is the widest range that nodes commonly allow.
	maxLogBlocks = 5000
	// maxReceiptBlocks is small because a busy block's receipts are large.
	maxReceiptBlocks = 8
	// refusalMemory is how long a refused method is left alone.
	refusalMemory = time.Minute
	// logsTimeout keeps a node that hangs on logs from holding up their reader.
	logsTimeout = time.Second
)

// logSources holds when each way of getting logs last failed, in Unix nanoseconds.
type logSources struct {
	getLogs, blockReceipts atomic.Int64
}

// RecentLogs returns what logs the node will give for the contracts, from
// eth_getLogs or else from the last few blocks' receipts. Public nodes refuse
// logs, or falsely answer that there are none, so the result is only a hint.
// answered is false if the node gave neither.
func (c *Client) RecentLogs(ctx context.Context, from, to uint64, contracts ...common.Address) (logs []types.Log, answered bool) {
	if from > to {
		return nil, true
	}
	firstOf := func(span uint64) uint64 { return max(from, to-min(to, span-1)) }

	if c.unlessRefused(ctx, &c.logs.getLogs, func(ctx context.Context, node *endpoint) error {
		return node.CallContext(ctx, &logs, "eth_getLogs", map[string]any{
			"fromBlock": hexutil.Uint64(firstOf(maxLogBlocks)), "toBlock": hexutil.Uint64(to), "address": contracts,
		})
	}) {
		return logs, true
	}

	logs = nil
	answered = c.unlessRefused(ctx, &c.logs.blockReceipts, func(ctx context.Context, node *endpoint) error {
		for number := firstOf(maxReceiptBlocks); number <= to; number++ {
			var receipts []struct{ Logs []types.Log }
			if err := node.CallContext(ctx, &receipts, "eth_getBlockReceipts", hexutil.Uint64(number)); err != nil {
				return err
			}
			for _, receipt := range receipts {
				logs = append(logs, slices.DeleteFunc(receipt.Logs, func(l types.Log) bool {
					return !slices.Contains(contracts, l.Address)
				})...)
			}
		}
		return nil
	})
	return logs, answered
}

// unlessRefused tries op once, without retries: a refusal of logs looks like a rate limit.
func (c *Client) unlessRefused(ctx context.Context, failedAt *atomic.Int64, op operation) bool {
	if time.Since(time.Unix(0, failedAt.Load())) < refusalMemory {
		return false
	}
	limited, cancel := context.WithTimeout(ctx, logsTimeout)
	defer cancel()
	err := c.endpoints[c.pick()].try(limited, c.chainID.Load(), op)
	if err != nil && ctx.Err() == nil {
		failedAt.Store(time.Now().UnixNano())
	}
	return err == nil
}
