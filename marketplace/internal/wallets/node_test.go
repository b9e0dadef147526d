package wallets

import (
	"encoding/json"
	"math/big"
	"slices"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/hirehall/hirehall/internal/rpctest"
)

// A longChain is a node with months of blocks, which an EVM would be slow to make, and no old state.
// What is read from logs is tested on a real one, in marketplace/census.
type longChain struct {
	mu sync.Mutex
	// It serves logs from block oldest on, at most widest blocks at once, and cuts an answer at 1,000 without saying so.
	head, oldest, widest uint64
	// It refuses an answer of over most logs, unless that is 0.
	most uint64
	logs []types.Log
}

const (
	blocksPerDay = 1440
	// today is the block whose time is now.
	today = 100 * blocksPerDay
)

func timeOfBlock(number uint64) time.Time {
	return now.Add(time.Duration(int64(number)-today) * time.Minute)
}

func (w *world) longChain() *longChain {
	c := &longChain{head: today, widest: maxSpan}
	w.node.Intercept(c.answer)
	return c
}

func (c *longChain) set(field *uint64, value uint64) {
	c.mu.Lock()
	defer c.mu.Unlock()
	*field = value
}

func (c *longChain) transfer(block uint64, from, to common.Address, cents int64, x402 bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	tx := common.BigToHash(big.NewInt(int64(len(c.logs))))
	add := func(event string, data []byte, second common.Address) {
		c.logs = append(c.logs, types.Log{
			Address: dollar, BlockNumber: block, BlockTimestamp: uint64(timeOfBlock(block).Unix()), TxHash: tx, Index: uint(len(c.logs)), Data: data,
			Topics: []common.Hash{crypto.Keccak256Hash([]byte(event)), common.BytesToHash(from[:]), common.BytesToHash(second[:])},
		})
	}
	if x402 {
		add("AuthorizationUsed(address,bytes32)", nil, common.Address{})
	}
	add("Transfer(address,address,uint256)", common.BigToHash(big.NewInt(cents*1e4)).Bytes(), to)
}

func (c *longChain) answer(call rpctest.Call) *rpctest.Answer {
	c.mu.Lock()
	defer c.mu.Unlock()
	refuse := func(message string) *rpctest.Answer {
		return &rpctest.Answer{Error: &rpctest.Error{Code: -32000, Message: message}}
	}
	var args struct {
		To                 common.Address
		FromBlock, ToBlock hexutil.Uint64
		Topics             [][]common.Hash
	}
	switch call.Method {
	case "eth_blockNumber":
		return &rpctest.Answer{Result: hexutil.Uint64(c.head)}
	case "eth_getBlockByNumber":
		var number hexutil.Uint64
		if json.Unmarshal(call.Params[0], &number) != nil { // a tag
			number = hexutil.Uint64(c.head)
		}
		return &rpctest.Answer{Result: map[string]any{"number": number, "timestamp": hexutil.Uint64(timeOfBlock(uint64(number)).Unix()), "hash": common.Hash{1}}}
	case "eth_call":
		if json.Unmarshal(call.Params[0], &args) == nil && args.To == dollar {
			return &rpctest.Answer{Result: common.BigToHash(big.NewInt(6))} // its decimals
		}
		return refuse("an archive node is needed")
	}
	switch err := json.Unmarshal(call.Params[0], &args); {
	case err != nil, uint64(args.FromBlock) < c.oldest:
		return refuse("history has been pruned")
	case uint64(args.ToBlock-args.FromBlock) >= c.widest:
		return refuse("block range is too wide")
	}
	logs := []types.Log{}
	for _, l := range c.logs {
		matches := l.BlockNumber >= uint64(args.FromBlock) && l.BlockNumber <= uint64(args.ToBlock)
		for i, allowed := range args.Topics {
			matches = matches && (allowed == nil || slices.Contains(allowed, l.Topics[i]))
		}
		if matches && len(logs) < 1000 {
			logs = append(logs, l)
		}
	}
	if c.most > 0 && uint64(len(logs)) > c.most {
		return refuse("query returned too many results")
	}
	return &rpctest.Answer{Result: logs}
}
