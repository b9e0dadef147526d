//go:build interop

package main

import (
	"context"
	"crypto/ecdsa"
	"fmt"
	"math/big"
	"sync"
	"sync/atomic"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/params"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/contracts/escrow"
)

// A chaosHistory is what the finalized chain's logs say of each job.
type chaosHistory struct {
	final            atomic.Uint64
	mu               sync.Mutex
	submits, endings map[uint64]int
}

func (h *chaosHistory) follow(ctx context.Context, s *site) {
	for next := uint64(0); chaosSleep(ctx, chaosBlockTime); {
		head, err := s.chain.Head(ctx, 64)
		if err != nil || head.Final < next {
			continue
		}
		if logs, err := chaosLogs(ctx, s, s.escrow.Commerce, next, head.Final); err == nil {
			h.note(logs)
			h.final.Store(head.Final)
			next = head.Final + 1
		}
	}
}

func chaosLogs(ctx context.Context, s *site, contract common.Address, from, to uint64) (logs []*types.Log, err error) {
	filter := map[string]any{"address": contract, "fromBlock": hexutil.Uint64(from), "toBlock": hexutil.Uint64(to)}
	err = s.chain.Request(ctx, &logs, "eth_getLogs", filter)
	return logs, err
}

func (h *chaosHistory) note(logs []*types.Log) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.submits == nil {
		h.submits, h.endings = map[uint64]int{}, map[uint64]int{}
	}
	for _, log := range logs {
		if event, err := commerceABI.UnpackJobSubmittedEvent(log); err == nil {
			h.submits[event.JobId.Uint64()]++
		} else if event, err := commerceABI.UnpackPaymentReleasedEvent(log); err == nil {
			h.endings[event.JobId.Uint64()]++
		} else if event, err := commerceABI.UnpackRefundedEvent(log); err == nil {
			h.endings[event.JobId.Uint64()]++
		}
	}
}

func (h *chaosHistory) submitted(job uint64) int {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.submits[job]
}

func (h *chaosHistory) ended(job uint64) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.endings[job] > 0
}

// A chaosWallet outlasts reorgs. Its user holds its lock.
type chaosWallet struct {
	sync.Mutex
	run   *chaos
	key   *ecdsa.PrivateKey
	nonce uint64
}

func (c *chaos) newChaosWallet(role string) *chaosWallet {
	return &chaosWallet{run: c, key: devnet.Key(role), nonce: c.sentBy(role)}
}

func (w *chaosWallet) address() common.Address { return addressOf(w.key) }

// send broadcasts calls, again and again, until all are final. It returns the last one's logs.
func (w *chaosWallet) send(ctx context.Context, calls ...escrow.Call) ([]*types.Log, error) {
	raws, hashes := make([][]byte, len(calls)), make([]common.Hash, len(calls))
	for i, call := range calls {
		tx, err := chain.Sign(w.key, w.run.escrow.ChainID, w.nonce, big.NewInt(params.GWei), ethereum.CallMsg{To: &call.To, Data: call.Data, Gas: call.Gas})
		if err != nil {
			return nil, err
		}
		if raws[i], err = tx.MarshalBinary(); err != nil {
			return nil, err
		}
		hashes[i] = tx.Hash()
		w.nonce++
	}
	for first := true; first || chaosSleep(ctx, 2*chaosBlockTime); first = false {
		final := w.run.history.final.Load() // before the receipts, which a reorg could otherwise outdate
		receipts, err := w.run.chain.Receipts(ctx, hashes...)
		if err != nil {
			continue
		}
		settled := 0
		for i, receipt := range receipts {
			switch {
			case receipt == nil:
				_ = w.run.chain.SendRaw(ctx, raws[i]) // only its receipt tells
			case receipt.BlockNumber.Uint64() > final:
			case receipt.Status != types.ReceiptStatusSuccessful:
				return nil, fmt.Errorf("its %s reverted in block %d", calls[i].Name, receipt.BlockNumber)
			default:
				settled++
			}
		}
		if settled == len(calls) {
			return receipts[settled-1].Logs, nil
		}
	}
	return nil, ctx.Err()
}

// sendOne takes the lock itself.
func (w *chaosWallet) sendOne(ctx context.Context, call escrow.Call) error {
	w.Lock()
	defer w.Unlock()
	_, err := w.send(ctx, call)
	return err
}
