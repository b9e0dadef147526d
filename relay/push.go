package relay

import (
	"context"
	"errors"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/params"
	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/postgres"
)

const (
	// resendAfter blocks, a pending transaction is broadcast again, as a node may have dropped it.
	resendAfter = 3
	// bumpAfter blocks in a node's pool, it is signed again at a higher price.
	bumpAfter = 12
)

// push gets transactions whose nonces are free mined, lowest nonce first. It
// stops at the first that cannot be sent, since the rest wait behind it.
func (s *Sender) push(ctx context.Context, at chain.Block, t terms, records []*record) error {
	// A gap may only seem so, at a block older than the transaction after it.
	if len(records) > 0 && records[0].Nonce > t.mined && records[0].Block <= at.Number {
		if err := s.fillGap(ctx, at, t); err != nil {
			return fmt.Errorf("fill the gap at nonce %d: %w", t.mined, err)
		}
	}
	for _, r := range records {
		if r.State != pending {
			// Only a final block is sure to exist.
			if r.Block > at.Number && (r.State == final || at.Awaits(r.Block)) {
				continue // this node has not seen that block yet
			}
			s.log.Warn("a reorg undid a transaction", "label", r.Label, "nonce", r.Nonce)
			if err := s.setState(ctx, r, pending, 0); err != nil {
				return err
			}
		}
		if err := s.pushOne(ctx, at, t, r); err != nil {
			return fmt.Errorf("send transaction %s: %w", r.Label, err)
		}
	}
	return nil
}

func (s *Sender) pushOne(ctx context.Context, at chain.Block, t terms, r *record) error {
	last := r.latest()
	if last.accepted.Valid && r.Block != 0 && at.Awaits(r.Block+resendAfter) {
		return nil
	}
	if !s.signed(last.tx, r.Nonce) {
		s.log.Error("giving up a stored transaction that this key did not sign for its nonce", "label", r.Label)
		return s.replace(ctx, at, r, t.price, s.void())
	}
	err := s.broadcast(ctx, at, r)
	price := smaller(larger(t.price, bumped(last.tx)), s.cfg.MaxGasPrice)
	switch {
	case errors.Is(err, chain.ErrInvalidTx) && !s.isVoid(last.tx):
		s.log.Error("giving up a transaction, to free its nonce", "label", r.Label, "err", err)
		return s.replace(ctx, at, r, price, s.void())
	case !last.tooCheap(at, err):
		return err
	case s.atCap(last.tx):
		return nil // it is the transaction's problem now, and others may still be sent
	}
	s.log.Info("raising a transaction's gas price", "label", r.Label, "nonce", r.Nonce, "wei", price)
	return s.replace(ctx, at, r, price, ethereum.CallMsg{
		To: last.tx.To(), Data: last.tx.Data(), Value: last.tx.Value(), Gas: last.tx.Gas(), AuthorizationList: last.tx.SetCodeAuthorizations(),
	})
}

// signed reports whether this key signed a transaction, for that nonce. A fee bump signs what is stored,
// so a forged row, or a copy of an old withdrawal, could otherwise spend the account's balance.
func (s *Sender) signed(tx *types.Transaction, nonce uint64) bool {
	from, err := types.Sender(types.LatestSignerForChainID(new(big.Int).SetUint64(s.cfg.ChainID)), tx)
	return err == nil && from == s.address && tx.Nonce() == nonce
}

// tooCheap judges an attempt by a broadcast's result and its time in the pool.
func (a *attempt) tooCheap(at chain.Block, broadcast error) bool {
	return errors.Is(broadcast, chain.ErrUnderpriced) || broadcast == nil && a.accepted.Valid && at.Number >= a.accepted.V+bumpAfter
}

func (s *Sender) atCap(tx *types.Transaction) bool {
	return tx.GasFeeCap().Cmp(s.cfg.MaxGasPrice) >= 0
}

// bumped is an eighth over a transaction's price; nodes ask a tenth for a replacement.
func bumped(tx *types.Transaction) *big.Int {
	price := new(big.Int).Rsh(tx.GasFeeCap(), 3)
	return price.Add(price, tx.GasFeeCap()).Add(price, big.NewInt(1))
}

func (s *Sender) replace(ctx context.Context, at chain.Block, r *record, price *big.Int, msg ethereum.CallMsg) error {
	if err := s.addAttempt(ctx, s.cfg.DB, r, price, msg); err != nil {
		return err
	}
	if err := s.broadcast(ctx, at, r); !errors.Is(err, chain.ErrUnderpriced) {
		return err
	}
	return nil // the next block raises it again
}

// broadcast sends the latest attempt, and records what that shows. A broadcast
// that shows nothing leaves the transaction's problem as it was.
func (s *Sender) broadcast(ctx context.Context, at chain.Block, r *record) error {
	last := r.latest()
	raw, err := last.tx.MarshalBinary()
	if err != nil {
		return err
	}
	err = s.cfg.Chain.SendRaw(ctx, raw)
	if errors.Is(err, chain.ErrNonceUsed) {
		err = nil // most likely by this transaction; its receipt will tell
	}
	switch {
	case errors.Is(err, chain.ErrNoFunds):
		r.Problem = fmt.Sprintf("%s has no money for gas: send it some, and its transactions resume", s.address)
	case last.tooCheap(at, err) && s.atCap(last.tx):
		r.Problem = fmt.Sprintf("a transaction from %s is not being mined at %s wei a gas, and the configured maximum allows no more",
			s.address, last.tx.GasFeeCap())
	case err == nil:
		r.Problem = ""
	}
	return errors.Join(err, s.noteBroadcast(ctx, r, at, err == nil))
}

// fillGap uses up the next nonce, for which we hold nothing. That follows a
// reorg of a transaction that was sent with this key from elsewhere.
func (s *Sender) fillGap(ctx context.Context, at chain.Block, t terms) error {
	var filler *record
	err := postgres.InTx(ctx, s.cfg.DB, func(tx *sqlx.Tx) (err error) {
		if err = s.lock(ctx, tx); err == nil {
			filler, err = s.insert(ctx, tx, at, fmt.Sprintf("gap %s %d", s.address, t.mined), t.mined, t.price, s.void())
		}
		return err
	})
	if err != nil {
		return err
	}
	return s.broadcast(ctx, at, filler)
}

// void is a transaction that only uses up a nonce.
func (s *Sender) void() ethereum.CallMsg {
	return ethereum.CallMsg{To: &s.address, Gas: params.TxGas}
}

func (s *Sender) isVoid(tx *types.Transaction) bool {
	return tx.To() != nil && *tx.To() == s.address && len(tx.Data()) == 0
}
