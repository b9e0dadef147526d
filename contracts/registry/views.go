package registry

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"golang.org/x/sync/errgroup"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/bindings"
)

// maxViews makes a request of about 450 KB.
const maxViews = 1000

var (
	multicall = bindings.NewMulticall3()

	// nonexistentToken is the selector of ERC721NonexistentToken(uint256).
	nonexistentToken = []byte{0x7e, 0x27, 0x32, 0x89}

	errNoAgent  = errors.New("there is no such agent")
	errCutShort = errors.New("the node's answer is cut short")
)

// A view is one call about an agent, made through aggregate3.
type view struct {
	agent uint64
	name  string
	to    common.Address
	data  []byte
	// take decodes the answer. It is called again if its batch is.
	take func(answer []byte) error
	// absent, if set, hears that the agent does not exist. Otherwise that is an error.
	absent func()
	// optional is for an answer that a stranger can make too large for any node.
	// It is left out if a working node refuses it by itself, twice.
	optional bool
}

// readViews makes all the calls, in as many batches as the node needs. Its
// errors are final: none wraps errRefused.
func (r *Reader) readViews(ctx context.Context, block uint64, views []view) error {
	read := func(batch []view) error {
		err := r.askViews(ctx, block, batch)
		if err == nil || hopeless(ctx, err) || errors.Is(err, errNoAgent) {
			return err
		}
		if _, err := r.aggregate(ctx, block, nil, false); err != nil {
			return err
		}
		return fmt.Errorf("%w: %w", errRefused, err)
	}
	alone := func(v *view) error {
		err := read([]view{*v})
		switch {
		case !errors.Is(err, errRefused):
			return err
		case v.optional && !errors.Is(err, errDamaged) && !errors.Is(err, chain.ErrRateLimited):
			return nil
		}
		return fmt.Errorf("%s of agent %d fails even by itself: %s", v.name, v.agent, err.Error())
	}
	return batcher[view]{&r.views, read, alone}.readAll(views)
}

// askViews asks twice, once backwards. Unlike the lens, aggregate3 has no
// checksum, and this way the same damage cannot strike the same result in both.
func (r *Reader) askViews(ctx context.Context, block uint64, views []view) error {
	var answers [2][]bindings.Multicall3Result
	var both errgroup.Group
	for i := range answers {
		both.Go(func() (err error) {
			answers[i], err = r.aggregate(ctx, block, views, i == 1)
			return err
		})
	}
	if err := both.Wait(); err != nil {
		return err
	}
	for i, v := range views {
		if err := v.settle(answers[0][i], answers[1][i]); err != nil {
			return fmt.Errorf("%s of agent %d: %w", v.name, v.agent, err)
		}
	}
	return nil
}

func (v view) settle(result, again bindings.Multicall3Result) error {
	switch {
	case len(result.ReturnData) == 0 || len(again.ReturnData) == 0: // no code there, or no gas left
		return chain.ErrNoData
	case result.Success != again.Success || !bytes.Equal(result.ReturnData, again.ReturnData):
		return fmt.Errorf("%w: two readings differ", errDamaged)
	case result.Success:
		return v.take(result.ReturnData)
	case !saysAbsent(result.ReturnData, v.agent):
		return fmt.Errorf("reverted with %#.36x", result.ReturnData)
	case v.absent == nil:
		return errNoAgent
	}
	v.absent()
	return nil
}

// saysAbsent reports whether revert data is the registry's word that this very agent was never minted.
func saysAbsent(data []byte, agent uint64) bool {
	return bytes.Equal(data, slices.Concat(nonexistentToken, common.BigToHash(bigID(agent)).Bytes()))
}

// aggregate returns a result for each view, in their order, from a call that
// also proves which block it ran on.
func (r *Reader) aggregate(ctx context.Context, block uint64, views []view, backwards bool) ([]bindings.Multicall3Result, error) {
	calls := make([]bindings.Multicall3Call3, 0, len(views)+1)
	for _, v := range views {
		calls = append(calls, bindings.Multicall3Call3{Target: v.to, AllowFailure: true, CallData: v.data})
	}
	calls = append(calls, bindings.Multicall3Call3{Target: chain.Multicall3, CallData: multicall.PackGetBlockNumber()})
	if backwards {
		slices.Reverse(calls)
	}
	answer, err := r.call(ctx, block, &chain.Multicall3, multicall.PackAggregate3(calls))
	if err != nil {
		return nil, err
	}
	if len(answer) == 0 {
		return nil, fmt.Errorf("call Multicall3: %w", chain.ErrNoData)
	}
	results, err := multicall.UnpackAggregate3(answer)
	if err != nil || len(results) != len(calls) {
		return nil, fmt.Errorf("%w: it does not hold %d results", errCutShort, len(calls))
	}
	if backwards {
		slices.Reverse(results)
	}
	if !bytes.Equal(results[len(views)].ReturnData, common.BigToHash(bigID(block)).Bytes()) {
		return nil, fmt.Errorf("%w: it is not from block %d", errDamaged, block)
	}
	return results[:len(views)], nil
}
