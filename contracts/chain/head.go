package chain

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/rpc"
)

const (
	// stuckAfter is how long a node may name the same head before the next is tried.
	// On a chain with slower blocks the nodes merely take turns.
	stuckAfter = 5 * time.Second
	// maxLead is about a minute of BNB Chain's blocks.
	maxLead = 128
)

// A Head is the chain's tip, and how much of the chain can no longer change.
type Head struct {
	Block
	// Final and FinalHash name the last block that no reorg is expected to reach.
	// A node on another fork has another block of that number, so only the hash proves anything.
	Final     uint64
	FinalHash common.Hash
	// Stalled means that Final rests on depth alone, as the node's finalized
	// block is further back, or is past its own head, or it names none.
	Stalled bool

	node int // which endpoint said so
}

// Awaits reports whether a block number, noted earlier, is one that b's node will reach shortly.
// One that is much further on may have been a node's invention, and waiting for it might never end.
func (b Block) Awaits(number uint64) bool {
	return number > b.Number && number-b.Number <= maxLead
}

// BlockNumber returns the latest block's number: the cheapest way to wait for the next.
func (c *Client) BlockNumber(ctx context.Context) (uint64, error) {
	var number hexutil.Uint64
	err := c.retry(ctx, func(ctx context.Context, node *endpoint) error {
		err := node.CallContext(ctx, &number, "eth_blockNumber")
		if err == nil {
			c.leaveIfStuck(node, uint64(number))
		}
		return err
	})
	return uint64(number), err
}

// Head returns the tip as one node sees it, as a rule in one request. A block
// counts as final once the node says so, or once it is depth blocks deep.
func (c *Client) Head(ctx context.Context, depth uint64) (head Head, err error) {
	err = c.retry(ctx, func(ctx context.Context, node *endpoint) error {
		head = Head{node: slices.Index(c.endpoints, node)}
		var final Block
		elems := []rpc.BatchElem{headerElem("finalized", &final), headerElem("latest", &head.Block)}
		if err := node.BatchCallContext(ctx, elems); err != nil {
			return err
		}
		if isRateLimit(elems[0].Error) { // nodes have many other ways to say that they know no finalized block
			return elems[0].Error
		}
		if elems[1].Error != nil {
			return elems[1].Error
		}
		deep := head.Number - min(depth, head.Number)
		if head.Stalled = elems[0].Error != nil || final.Number < deep || final.Number > head.Number; head.Stalled {
			if err := node.CallContext(ctx, &final, "eth_getBlockByNumber", hexutil.Uint64(deep), false); err != nil {
				return err
			}
		}
		head.Final, head.FinalHash = final.Number, final.Hash
		c.leaveIfStuck(node, head.Number)
		return nil
	})
	if err != nil {
		return Head{}, fmt.Errorf("read the chain's head: %w", err)
	}
	return head, nil
}

// FinalHashes returns the hashes that blocks up to head.Final have in the final chain.
// It believes only a node that shows head's final block in the same reply.
func (c *Client) FinalHashes(ctx context.Context, head Head, numbers ...uint64) (map[uint64]common.Hash, error) {
	hashes := map[uint64]common.Hash{head.Final: head.FinalHash}
	older := slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(numbers))), func(n uint64) bool { return n >= head.Final })
	for chunk := range slices.Chunk(older, maxBatchSize-1) {
		asked := append([]uint64{head.Final}, chunk...)
		blocks, elems := make([]Block, len(asked)), make([]rpc.BatchElem, len(asked))
		err := c.retry(ctx, func(ctx context.Context, node *endpoint) error {
			for i, number := range asked {
				elems[i] = headerElem(hexutil.EncodeUint64(number), &blocks[i])
			}
			if err := node.callAll(ctx, elems); err != nil {
				return err
			}
			if blocks[0].Hash != head.FinalHash {
				return errors.New("it is on another fork")
			}
			return nil
		})
		if err != nil {
			return nil, fmt.Errorf("read the blocks before %d: %w", head.Final, err)
		}
		for i, number := range asked {
			hashes[number] = blocks[i].Hash
		}
	}
	return hashes, nil
}

func headerElem(tag string, into any) rpc.BatchElem {
	return rpc.BatchElem{Method: "eth_getBlockByNumber", Args: []any{tag, false}, Result: into}
}

// Leave moves on from the node that gave a head, for a caller who finds that head old or unreadable.
func (c *Client) Leave(head Head) { c.preferred.Store(int64(head.node + 1)) }

func (c *Client) leaveIfStuck(node *endpoint, number uint64) {
	if node.progress.stuckAt(number) {
		c.preferred.Store(int64(slices.Index(c.endpoints, node) + 1))
	}
}

// progress is when a node's head last changed.
type progress struct {
	patience time.Duration

	mu     sync.Mutex
	number uint64
	since  time.Time
}

func (p *progress) stuckAt(number uint64) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	if number != p.number || p.since.IsZero() {
		p.number, p.since = number, time.Now()
		return false
	}
	return time.Since(p.since) >= p.patience
}
