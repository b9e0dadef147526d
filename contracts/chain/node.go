package chain

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/rpc"
)

// ErrTooWide means that a node might give the logs of fewer blocks.
var ErrTooWide = errors.New("the range of blocks is too wide")

// tooWide is how nodes refuse a range. A bare "limit exceeded" is how they refuse all logs.
var tooWide = []string{"range", "more than", "too many", "too large", "response size", "timed out", "timeout", "http 400", "http 413"}

// A Node is one of a client's URLs, for a caller who compares their answers. Each request is tried once.
type Node struct {
	client   *Client
	endpoint *endpoint
}

// Nodes returns the client's nodes, in the order of its URLs.
func (c *Client) Nodes() []Node {
	nodes := make([]Node, len(c.endpoints))
	for i, e := range c.endpoints {
		nodes[i] = Node{c, e}
	}
	return nodes
}

// String returns the node's host, which holds no secret.
func (n Node) String() string { return n.endpoint.host }

func (n Node) try(ctx context.Context, op operation) error {
	return n.endpoint.try(ctx, n.client.chainID.Load(), op)
}

// Logs returns what the node says that the contracts logged from one block to another, which
// may be less than they did. No contracts means all, and an empty list of topics matches any.
func (n Node) Logs(ctx context.Context, from, to uint64, contracts []common.Address, topics ...[]common.Hash) ([]types.Log, error) {
	filter := struct {
		From      hexutil.Uint64   `json:"fromBlock"`
		To        hexutil.Uint64   `json:"toBlock"`
		Contracts []common.Address `json:"address,omitempty"`
		Topics    [][]common.Hash  `json:"topics,omitempty"`
	}{hexutil.Uint64(from), hexutil.Uint64(to), contracts, topics}
	var logs []types.Log
	err := n.try(ctx, func(ctx context.Context, node *endpoint) error {
		return node.CallContext(ctx, &logs, "eth_getLogs", filter)
	})
	switch {
	case err == nil, ctx.Err() != nil, namesRateLimit(err):
		return logs, err
	case mentions(err, tooWide...), errors.Is(err, context.DeadlineExceeded):
		return nil, fmt.Errorf("%w: %w", ErrTooWide, err)
	}
	return nil, err
}

// A Header is a block, and whether anything in it made a log.
type Header struct {
	Block
	HasLogs bool
}

// UnmarshalJSON reads a node's block.
func (h *Header) UnmarshalJSON(data []byte) error {
	var header struct{ LogsBloom types.Bloom }
	if err := json.Unmarshal(data, &header); err != nil {
		return err
	}
	h.HasLogs = header.LogsBloom != types.Bloom{}
	return h.Block.UnmarshalJSON(data)
}

// Headers returns the blocks with those numbers, or an error if the node lacks one.
func (n Node) Headers(ctx context.Context, numbers ...uint64) ([]Header, error) {
	headers, elems := make([]Header, len(numbers)), make([]rpc.BatchElem, len(numbers))
	for i, number := range numbers {
		elems[i] = headerElem(hexutil.EncodeUint64(number), &headers[i])
	}
	for batch := range slices.Chunk(elems, maxBatchSize) {
		err := n.try(ctx, func(ctx context.Context, node *endpoint) error { return node.callAll(ctx, batch) })
		if err != nil {
			return nil, err
		}
	}
	for i, header := range headers {
		if header.Number != numbers[i] {
			return nil, fmt.Errorf("node %s gave block %d for block %d", n, header.Number, numbers[i])
		}
	}
	return headers, nil
}
