package relay

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/hirehall/hirehall/contracts/chain"
)

// lostAfter is how many final blocks a used nonce may go without a receipt for
// any of our attempts. Until then the node is taken to be lagging.
const lostAfter = 200

// Tend moves every unfinished transaction on: it records receipts and
// finality, reopens what a reorg undid, and resends what is not mined.
func (s *Sender) Tend(ctx context.Context, head chain.Head) error {
	var busy bool
	err := s.cfg.DB.GetContext(ctx, &busy,
		`SELECT EXISTS (SELECT FROM relay_transactions WHERE sender = $1 AND state IN ('pending', 'mined'))`, s.address)
	if err != nil || !busy {
		return err
	}
	t, err := s.termsAt(ctx, head.Block)
	if err != nil {
		return err
	}
	records, err := s.unfinished(ctx, t.mined)
	if err != nil {
		return err
	}
	split := slices.IndexFunc(records, func(r *record) bool { return r.Nonce >= t.mined })
	if split < 0 {
		split = len(records)
	}
	return errors.Join(s.confirm(ctx, head, records[:split]), s.push(ctx, head.Block, t, records[split:]))
}

// confirm looks for the receipts of transactions whose nonces are used. A
// receipt is read again before it counts as final, as its block may have changed.
func (s *Sender) confirm(ctx context.Context, head chain.Head, records []*record) error {
	records = slices.DeleteFunc(slices.Clone(records), func(r *record) bool {
		return r.Receipt && r.Block > head.Final && inReach(head.Block, r.Block)
	})
	var hashes []common.Hash
	for _, r := range records {
		for _, a := range r.attempts {
			hashes = append(hashes, a.tx.Hash())
		}
	}
	receipts, err := s.cfg.Chain.Receipts(ctx, hashes...)
	if err != nil {
		return err
	}
	forked, err := s.forked(ctx, head, receipts)
	if err != nil {
		return err
	}
	for _, r := range records {
		own := receipts[:len(r.attempts)]
		receipts = receipts[len(own):]
		switch i := slices.IndexFunc(own, func(receipt *types.Receipt) bool { return receipt != nil && !forked(receipt) }); {
		case i >= 0:
			err = s.found(ctx, head, r, r.attempts[i], own[i])
		case r.Receipt && slices.ContainsFunc(own, forked):
			err = s.setState(ctx, r, mined, head.Number)
		default:
			err = s.notFound(ctx, head, r)
		}
		if err != nil {
			return fmt.Errorf("record transaction %s: %w", r.Label, err)
		}
	}
	return nil
}

// inReach reports whether a block has come or is about to. One that is further on may be a node's invention.
func inReach(at chain.Block, number uint64) bool { return number <= at.Number || at.Awaits(number) }

// forked returns a test for receipts from no block of this chain: its number is out of reach, or is final with another block.
func (s *Sender) forked(ctx context.Context, head chain.Head, receipts []*types.Receipt) (func(*types.Receipt) bool, error) {
	var numbers []uint64
	for _, receipt := range receipts {
		if receipt != nil {
			numbers = append(numbers, receipt.BlockNumber.Uint64())
		}
	}
	hashes, err := s.cfg.Chain.FinalHashes(ctx, head, numbers...)
	return func(receipt *types.Receipt) bool {
		if receipt == nil {
			return false
		}
		number := receipt.BlockNumber.Uint64()
		return !inReach(head.Block, number) || number <= head.Final && receipt.BlockHash != hashes[number]
	}, err
}

func (s *Sender) found(ctx context.Context, head chain.Head, r *record, a *attempt, receipt *types.Receipt) error {
	state := mined
	if receipt.BlockNumber.Uint64() <= head.Final {
		state = final
	}
	succeeded := receipt.Status == types.ReceiptStatusSuccessful && !s.isVoid(a.tx)
	return s.setReceipt(ctx, r, state, receipt, succeeded)
}

func (s *Sender) notFound(ctx context.Context, head chain.Head, r *record) error {
	switch {
	case r.State == pending, !inReach(head.Block, r.Block):
		return s.setState(ctx, r, mined, head.Number)
	case head.Final >= r.Block+lostAfter:
		s.log.Error("a nonce was used by another transaction: is this key in use elsewhere?", "label", r.Label, "nonce", r.Nonce)
		return s.setState(ctx, r, lost, head.Number)
	}
	return nil
}
