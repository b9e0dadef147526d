package chain

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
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
