package relay

import (
	"context"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum"
	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/contracts/chain"
)

// Spare returns the most that a transaction with a gas limit can send, in wei: the balance less what it,
// and those in flight, could cost at the highest price. It is negative if the balance does not cover those.
func (s *Sender) Spare(ctx context.Context, at chain.Block, gas uint64) (*big.Int, error) {
	b := s.cfg.Chain.Batch(at.Number)
	spare, count := b.Balance(s.address), b.Nonce(s.address)
	if err := b.Run(ctx); err != nil {
		return nil, fmt.Errorf("read the balance of %s: %w", s.address, err)
	}
	records, err := s.unfinished(ctx, count.Value)
	if err != nil {
		return nil, err
	}
	for _, r := range records {
		if r.Nonce >= count.Value {
			gas += r.latest().tx.Gas()
			spare.Value.Sub(spare.Value, r.latest().tx.Value())
		}
	}
	return spare.Value.Sub(spare.Value, new(big.Int).Mul(new(big.Int).SetUint64(gas), s.cfg.MaxGasPrice)), nil
}

// Withdraw is [Sender.Send] for a message with a Value. It refuses more than is
// spare, since a transaction that cannot be paid for holds up every later one.
func (s *Sender) Withdraw(ctx context.Context, at chain.Block, label string, msg ethereum.CallMsg) error {
	return s.send(ctx, at, label, msg, func(*sqlx.Tx, int64) error {
		spare, err := s.Spare(ctx, at, msg.Gas) // under the sender's lock, and not seeing this one
		if err == nil && spare.Cmp(msg.Value) < 0 {
			err = fmt.Errorf("%s cannot spare that much beside the gas of its transactions in flight", s.address)
		}
		return err
	})
}
