// Package relay sends a running server's transactions. A [Sender] stores each
// one before it is broadcast and sees it through to finality; [Intents] puts
// calls signed by session keys on top of that.
package relay

import (
	"context"
	"crypto/ecdsa"
	"errors"
	"fmt"
	"log/slog"
	"math/big"
	"sync/atomic"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/postgres"
)

var errInFlight = errors.New("a transaction with this label is in flight")

// Config sets up a [Sender]. Every field is required.
type Config struct {
	DB      *sqlx.DB
	Chain   *chain.Client
	ChainID uint64
	// Key is a plain account's: nodes allow a delegated one a single transaction in flight.
	Key *ecdsa.PrivateKey
	// MinGasPrice overrides a lower suggestion, as some nodes suggest a price
	// that is never mined. MaxGasPrice is where fee bumps stop. Both are in wei.
	MinGasPrice, MaxGasPrice *big.Int
	Log                      *slog.Logger
}

// A Sender sends from one account, with any number of transactions in flight.
// Any number of processes may share the account through one database.
type Sender struct {
	cfg     Config
	address common.Address
	log     *slog.Logger
	terms   atomic.Pointer[terms]
}

// terms are what a transaction is signed on. They are read once a block.
type terms struct {
	block common.Hash
	mined uint64 // the account's transaction count
	price *big.Int
}

// NewSender returns a sender. Its [Sender.Tend] must be called as blocks come.
func NewSender(cfg Config) *Sender {
	address := crypto.PubkeyToAddress(cfg.Key.PublicKey)
	return &Sender{cfg: cfg, address: address, log: cfg.Log.With("sender", address)}
}

// Address returns the account that pays the gas.
func (s *Sender) Address() common.Address { return s.address }

// GasPrice returns what a transaction sent now would offer, in wei.
func (s *Sender) GasPrice(ctx context.Context, at chain.Block) (*big.Int, error) {
	t, err := s.termsAt(ctx, at)
	if err != nil {
		return nil, err
	}
	return new(big.Int).Set(t.price), nil
}

func (s *Sender) termsAt(ctx context.Context, at chain.Block) (terms, error) {
	if known := s.terms.Load(); known != nil && known.block == at.Hash {
		return *known, nil
	}
	b := s.cfg.Chain.Batch(at.Number)
	mined := b.Nonce(s.address)
	if err := b.Run(ctx); err != nil {
		return terms{}, fmt.Errorf("read the nonce of %s: %w", s.address, err)
	}
	price, err := s.cfg.Chain.GasPrice(ctx)
	if err != nil {
		return terms{}, err
	}
	t := terms{at.Hash, mined.Value, smaller(larger(price, s.cfg.MinGasPrice), s.cfg.MaxGasPrice)}
	s.terms.Store(&t)
	return t, nil
}

// Send signs a message that has its Gas set, stores it under a label, and
// broadcasts it. A nil error promises that it is stored, and will be resent
// until its nonce is used: neither a crash nor cancelling ctx withdraws it.
// It fails if the label already has a transaction that is not final.
func (s *Sender) Send(ctx context.Context, at chain.Block, label string, msg ethereum.CallMsg) error {
	return s.send(ctx, at, label, msg, func(*sqlx.Tx, int64) error { return nil })
}

// send calls alongside in the database transaction that takes the nonce.
func (s *Sender) send(ctx context.Context, at chain.Block, label string, msg ethereum.CallMsg, alongside func(tx *sqlx.Tx, id int64) error) error {
	if msg.Gas == 0 {
		return fmt.Errorf("transaction %s has no gas limit", label)
	}
	t, err := s.termsAt(ctx, at)
	if err != nil {
		return err
	}
	var stored *record
	err = postgres.InTx(ctx, s.cfg.DB, func(tx *sqlx.Tx) error {
		if err := s.lock(ctx, tx); err != nil {
			return err
		}
		var state struct {
			Next     uint64
			InFlight bool `db:"in_flight"`
		}
		err := tx.GetContext(ctx, &state, `
			SELECT (SELECT coalesce(max(nonce) + 1, 0) FROM relay_transactions WHERE sender = $1) AS next,
			       EXISTS (SELECT FROM relay_transactions WHERE sender = $1 AND label = $2 AND state IN ('pending', 'mined')) AS in_flight`,
			s.address, label)
		if err != nil {
			return err
		}
		if state.InFlight {
			return errInFlight
		}
		if stored, err = s.insert(ctx, tx, at, label, max(state.Next, t.mined), t.price, msg); err != nil {
			return err
		}
		return alongside(tx, stored.ID)
	})
	if err != nil {
		return fmt.Errorf("store transaction %s: %w", label, err)
	}
	s.log.Debug("sending", "label", label, "nonce", stored.Nonce, "tx", stored.latest().tx.Hash())
	if err := s.broadcast(ctx, at, stored); err != nil {
		s.log.Warn("broadcast failed, and will be retried", "label", label, "err", err)
	}
	return nil
}

func (s *Sender) lock(ctx context.Context, tx *sqlx.Tx) error {
	return postgres.Lock(ctx, tx, "relay "+s.address.Hex())
}

// Problem returns why the account's transactions are not getting mined, or "".
func (s *Sender) Problem(ctx context.Context) (string, error) {
	var problem string
	err := s.cfg.DB.GetContext(ctx, &problem, `
		SELECT coalesce((SELECT problem FROM relay_transactions
		                 WHERE sender = $1 AND state = 'pending' AND problem <> '' ORDER BY nonce LIMIT 1), '')`, s.address)
	return problem, err
}

func larger(a, b *big.Int) *big.Int {
	if a.Cmp(b) >= 0 {
		return a
	}
	return b
}

func smaller(a, b *big.Int) *big.Int {
	if a.Cmp(b) <= 0 {
		return a
	}
	return b
}
