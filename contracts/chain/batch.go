package chain

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/hirehall/hirehall/internal/bindings"
)

// Multicall3 is that contract's address on every chain.
var Multicall3 = common.HexToAddress("0xcA11bde05977b3631167028862bE2a173976CA11")

var multicall = bindings.NewMulticall3()

// viewsPerCall is where an aggregate3 starts; one that fails is halved.
const viewsPerCall = 400

// A Batch gathers reads of one block's state and makes them together, as a
// rule in one request. Views go through Multicall3, which nodes count as one call.
type Batch struct {
	client *Client
	block  any // a number, or a hash as EIP-1898 writes it
	views  []*view
	others []rpc.BatchElem
}

// A Result is filled in by [Batch.Run].
type Result[T any] struct {
	Value T
	// Err is set only for a read added with [Try]: a [*Revert], [ErrNoData], or
	// an answer that does not decode.
	Err error
}

type view struct {
	to   common.Address
	data []byte
	// settle takes the contract's answer or refusal, and returns what should fail the batch.
	settle func(answer []byte, refusal error) error
}

// Batch starts a batch of reads at the given block.
func (c *Client) Batch(block uint64) *Batch {
	return &Batch{client: c, block: hexutil.EncodeUint64(block)}
}

// BatchOn is [Client.Batch] for a block named by its hash, which a node on another fork cannot mistake for its own.
func (c *Client) BatchOn(block common.Hash) *Batch {
	return &Batch{client: c, block: map[string]common.Hash{"blockHash": block}}
}

// View adds a view call that must succeed.
func View[T any](b *Batch, to common.Address, data []byte, unpack func([]byte) (T, error)) *Result[T] {
	return addView(b, to, data, unpack, true)
}

// Try adds a view call that the contract may refuse.
func Try[T any](b *Batch, to common.Address, data []byte, unpack func([]byte) (T, error)) *Result[T] {
	return addView(b, to, data, unpack, false)
}

func addView[T any](b *Batch, to common.Address, data []byte, unpack func([]byte) (T, error), required bool) *Result[T] {
	result := new(Result[T])
	b.views = append(b.views, &view{to, data, func(answer []byte, refusal error) error {
		switch {
		case refusal != nil:
			result.Err = refusal
		case len(answer) == 0:
			result.Err = ErrNoData
		default:
			result.Value, result.Err = unpack(answer)
		}
		if required && result.Err != nil {
			return fmt.Errorf("call %#.4x on %s: %w", data, to, result.Err)
		}
		return nil
	}})
	return result
}

// Code adds a read of an address's code.
func (b *Batch) Code(address common.Address) *Result[[]byte] {
	result := new(Result[[]byte])
	b.addOther("eth_getCode", (*hexutil.Bytes)(&result.Value), address)
	return result
}

// Balance adds a read of an address's native balance.
func (b *Batch) Balance(address common.Address) *Result[*big.Int] {
	result := &Result[*big.Int]{Value: new(big.Int)}
	b.addOther("eth_getBalance", (*hexutil.Big)(result.Value), address)
	return result
}

// Nonce adds a read of an address's transaction count.
func (b *Batch) Nonce(address common.Address) *Result[uint64] {
	result := new(Result[uint64])
	b.addOther("eth_getTransactionCount", (*hexutil.Uint64)(&result.Value), address)
	return result
}

// storage adds a read of one slot of an address's storage.
func (b *Batch) storage(address common.Address, slot common.Hash) *Result[common.Hash] {
	result := new(Result[common.Hash])
	b.addOther("eth_getStorageAt", &result.Value, address, slot)
	return result
}

func (b *Batch) addOther(method string, result any, args ...any) {
	b.others = append(b.others, rpc.BatchElem{Method: method, Args: append(args, b.block), Result: result})
}

// Run makes the reads added since the last Run. After an error, no result may be used.
//
// A node's limit on size or time can look just like an outage or a rate limit. So
// a request that fails as a whole is halved only once a single view has got through.
func (b *Batch) Run(ctx context.Context) error {
	views, others := b.views, b.others
	b.views, b.others = nil, nil
	for size := len(views); len(views)+len(others) > 0; others = nil {
		part := views[:min(size, len(views))]
		err := b.read(ctx, part, others)
		if len(part) > 1 && ctx.Err() == nil && mayBeTooLarge(err) {
			size, part = len(part)/2, part[:1]
			err = b.read(ctx, part, others)
		}
		if err != nil {
			return err
		}
		views = views[len(part):]
	}
	return nil
}

// read makes reads together, and halves each aggregate3 that the node's reply shows to have failed.
func (b *Batch) read(ctx context.Context, views []*view, others []rpc.BatchElem) error {
	worthRepeating := isPassing
	if len(views) > 1 { // asking for less is a better next try than waiting out another deadline
		worthRepeating = func(err error) bool { return isPassing(err) && !errors.Is(err, context.DeadlineExceeded) }
	}
	groups := slices.Collect(slices.Chunk(views, viewsPerCall))
	for ; len(groups)+len(others) > 0; others = nil {
		answers := make([]hexutil.Bytes, len(groups))
		elems := make([]rpc.BatchElem, len(groups), len(groups)+len(others))
		for i, group := range groups {
			elems[i] = rpc.BatchElem{Method: "eth_call", Args: []any{callFor(group), b.block}, Result: &answers[i]}
		}
		elems = append(elems, others...)
		if err := b.client.requestAll(ctx, elems, worthRepeating); err != nil {
			return err
		}
		for _, elem := range elems[len(groups):] {
			if elem.Error != nil {
				return fmt.Errorf("%w: %s: %w", ErrUnavailable, elem.Method, elem.Error)
			}
		}
		var again [][]*view
		for i, group := range groups {
			unsettled, err := settle(group, answers[i], asRevert(elems[i].Error))
			if err != nil {
				return err
			}
			again = append(again, unsettled...)
		}
		groups = again
	}
	return nil
}

// callFor asks a lone view directly, so that its failure cannot be Multicall3's.
func callFor(group []*view) callArgs {
	if len(group) == 1 {
		return callArgs{To: &group[0].to, Data: group[0].data}
	}
	calls := make([]bindings.Multicall3Call3, len(group))
	for i, v := range group {
		calls[i] = bindings.Multicall3Call3{Target: v.to, AllowFailure: true, CallData: v.data}
	}
	return callArgs{To: &Multicall3, Data: multicall.PackAggregate3(calls)}
}

// settle hands out a group's answers, and returns the groups to ask again.
func settle(group []*view, answer []byte, failure error) ([][]*view, error) {
	if len(group) == 1 {
		if _, reverted := errors.AsType[*Revert](failure); failure != nil && !reverted {
			return nil, fmt.Errorf("%w: call %#.4x on %s: %w", ErrUnavailable, group[0].data, group[0].to, failure)
		}
		return nil, group[0].settle(answer, failure)
	}
	results, err := multicall.UnpackAggregate3(answer)
	if failure != nil || err != nil || len(results) != len(group) {
		return [][]*view{group[:len(group)/2], group[len(group)/2:]}, nil //nolint:nilerr // a failure that lasts is reported for a lone view
	}
	var again [][]*view
	for i, result := range results {
		switch {
		case result.Success:
			err = group[i].settle(result.ReturnData, nil)
		case len(result.ReturnData) == 0: // a bare revert, or the batch's gas ran out here
			again = append(again, group[i:i+1])
		default:
			err = group[i].settle(nil, newRevert(result.ReturnData))
		}
		if err != nil {
			return nil, err
		}
	}
	return again, nil
}
