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
	if len(records) > 0 && records[0].Nonce > t.mined {
		if err := s.fillGap(ctx, at, t); err != nil {
			return fmt.Errorf("fill the gap at nonce %d: %w", t.mined, err)
		}
	}
	for _, r := range records {
		if r.State != pending {
			if r.Block > at.Number {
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
	accepted := r.latest().accepted
	if accepted.Valid && r.Block != 0 && at.Number < r.Block+resendAfter {
		return nil
	}
	err := s.broadcast(ctx, at, r)
	switch {
	case errors.Is(err, chain.ErrInvalidTx) && !s.isVoid(r.latest().tx):
		s.log.Error("giving up a transaction, to free its nonce", "label", r.Label, "err", err)
		return s.replace(ctx, at, r, larger(t.price, bumped(r.latest().tx)), s.void())
	case errors.Is(err, chain.ErrUnderpriced), err == nil && accepted.Valid && at.Number >= accepted.V+bumpAfter:
		return s.bump(ctx, at, t, r)
	}
	return err
}

func (s *Sender) bump(ctx context.Context, at chain.Block, t terms, r *record) error {
	tx := r.latest().tx
	price := larger(t.price, bumped(tx))
	if price.Cmp(s.cfg.MaxGasPrice) > 0 {
		return s.noteBroadcast(ctx, r, at.Number, false, fmt.Sprintf(
			"a transaction from %s is not being mined at %s wei a gas, and the configured maximum allows no more", s.address, tx.GasFeeCap()))
	}
	s.log.Info("raising a transaction's gas price", "label", r.Label, "nonce", r.Nonce, "wei", price)
	return s.replace(ctx, at, r, price, ethereum.CallMsg{
		To: tx.To(), Data: tx.Data(), Value: tx.Value(), Gas: tx.Gas(), AuthorizationList: tx.SetCodeAuthorizations(),
	})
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

func (s *Sender) broadcast(ctx context.Context, at chain.Block, r *record) error {
	raw, err := r.latest().tx.MarshalBinary()
	if err != nil {
		return err
	}
	err = s.cfg.Chain.SendRaw(ctx, raw)
	if errors.Is(err, chain.ErrNonceUsed) {
		err = nil // most likely by this transaction; its receipt will tell
	}
	var problem string
	if errors.Is(err, chain.ErrNoFunds) {
		problem = fmt.Sprintf("%s has no money for gas: send it some, and its transactions resume", s.address)
	}
	return errors.Join(err, s.noteBroadcast(ctx, r, at.Number, err == nil, problem))
}

// fillGap uses up the next nonce, for which we hold nothing. That follows a
// reorg of a transaction that was sent with this key from elsewhere.
func (s *Sender) fillGap(ctx context.Context, at chain.Block, t terms) error {
	var filler *record
	err := postgres.InTx(ctx, s.cfg.DB, func(tx *sqlx.Tx) (err error) {
		if err = s.lock(ctx, tx); err == nil {
			filler, err = s.insert(ctx, tx, fmt.Sprintf("gap %s %d", s.address, t.mined), t.mined, t.price, s.void())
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
