package chain

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/rpc"
)

// A Block is the part of a header that dates and identifies it.
type Block struct {
	Number uint64
	Time   uint64 // Unix seconds
	Hash   common.Hash
	Parent common.Hash
}

// UnmarshalJSON reads a node's block. The hash is the node's own, since chains
// differ in how they compute it.
func (b *Block) UnmarshalJSON(data []byte) error {
	var header struct {
		Number, Timestamp hexutil.Uint64
		Hash, ParentHash  common.Hash
	}
	if err := json.Unmarshal(data, &header); err != nil {
		return err
	}
	if header.Hash == (common.Hash{}) {
		return errors.New("header not found")
	}
	*b = Block{uint64(header.Number), uint64(header.Timestamp), header.Hash, header.ParentHash}
	return nil
}

// A Head is the chain's tip, and how much of the chain can no longer change.
type Head struct {
	Block
	// Final is the number of the last block that no reorg is expected to reach.
	Final uint64
	// Stalled means that Final rests on depth alone, as the node's finalized
	// block is further back, or it names none.
	Stalled bool
}

// BlockNumber returns the latest block's number: the cheapest way to wait for the next.
func (c *Client) BlockNumber(ctx context.Context) (uint64, error) {
	var number hexutil.Uint64
	err := c.Request(ctx, &number, "eth_blockNumber")
	return uint64(number), err
}

// Latest returns the newest block.
func (c *Client) Latest(ctx context.Context) (Block, error) {
	return c.block(ctx, "latest")
}

// BlockAt returns the block with that number.
func (c *Client) BlockAt(ctx context.Context, number uint64) (Block, error) {
	return c.block(ctx, hexutil.EncodeUint64(number))
}

func (c *Client) block(ctx context.Context, tag string) (Block, error) {
	var block Block
	if err := c.Request(ctx, &block, "eth_getBlockByNumber", tag, false); err != nil {
		return Block{}, fmt.Errorf("read block %s: %w", tag, err)
	}
	return block, nil
}

// Head returns the tip in one request. A block counts as final once the node
// says so, or once it is depth blocks deep.
func (c *Client) Head(ctx context.Context, depth uint64) (Head, error) {
	var head Head
	var finalized *Block
	elems := []rpc.BatchElem{
		{Method: "eth_getBlockByNumber", Args: []any{"finalized", false}, Result: &finalized},
		{Method: "eth_getBlockByNumber", Args: []any{"latest", false}, Result: &head.Block},
	}
	err := c.retry(ctx, func(ctx context.Context, node *endpoint) error {
		if err := node.BatchCallContext(ctx, elems); err != nil {
			return err
		}
		// Nodes have many ways to say that they know no finalized block.
		if isRateLimit(elems[0].Error) {
			return elems[0].Error
		}
		return elems[1].Error
	})
	if err != nil {
		return Head{}, fmt.Errorf("read the chain's head: %w", err)
	}
	head.Final, head.Stalled = head.Number-min(depth, head.Number), true
	if elems[0].Error == nil && finalized != nil && finalized.Number >= head.Final {
		head.Final, head.Stalled = min(finalized.Number, head.Number), false
	}
	return head, nil
}
