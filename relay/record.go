package relay

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/contracts/chain"
)

// A transaction's states.
const (
	pending = "pending" // its nonce is free on chain
	mined   = "mined"   // its nonce is used, in a block that is not final
	final   = "final"
	lost    = "lost" // its nonce was used by a transaction that is not ours
)

// A record is a stored transaction with all its attempts, oldest first.
type record struct {
	ID       int64
	Nonce    uint64
	Label    string
	State    string
	Block    uint64
	Receipt  bool // whether a receipt is stored
	Problem  string
	attempts []*attempt
}

type attempt struct {
	id       int64
	tx       *types.Transaction
	accepted sql.Null[uint64] // the block at which a node first took it
}

func (r *record) latest() *attempt { return r.attempts[len(r.attempts)-1] }

// insert takes a nonce and stores its first attempt, so that no nonce is ever
// held without bytes to send for it.
func (s *Sender) insert(ctx context.Context, tx *sqlx.Tx, at chain.Block, label string, nonce uint64, price *big.Int, msg ethereum.CallMsg) (*record, error) {
	r := &record{Nonce: nonce, Label: label, State: pending, Block: at.Number}
	err := tx.GetContext(ctx, &r.ID, `
		INSERT INTO relay_transactions (sender, nonce, label, state, block) VALUES ($1, $2, $3, 'pending', $4) RETURNING id`,
		s.address, nonce, label, r.Block)
	if err != nil {
		return nil, err
	}
	return r, s.addAttempt(ctx, tx, r, price, msg)
}

func (s *Sender) addAttempt(ctx context.Context, q sqlx.QueryerContext, r *record, price *big.Int, msg ethereum.CallMsg) error {
	signed, err := chain.Sign(s.cfg.Key, s.cfg.ChainID, r.Nonce, price, msg)
	if err != nil {
		return err
	}
	raw, err := signed.MarshalBinary()
	if err != nil {
		return err
	}
	a := &attempt{tx: signed}
	err = sqlx.GetContext(ctx, q, &a.id, `INSERT INTO relay_attempts (transaction_id, raw) VALUES ($1, $2) RETURNING id`, r.ID, raw)
	if err == nil {
		r.attempts = append(r.attempts, a)
	}
	return err
}

// unfinished loads, in nonce order, what is not final, and anything else from
// a nonce on, since a reorg deeper than finality frees nonces again.
func (s *Sender) unfinished(ctx context.Context, fromNonce uint64) ([]*record, error) {
	var rows []struct {
		record
		AttemptID int64 `db:"attempt_id"`
		Raw       []byte
		Accepted  sql.Null[uint64] `db:"accepted_block"`
	}
	err := s.cfg.DB.SelectContext(ctx, &rows, `
		SELECT t.id, nonce, label, state, block, hash IS NOT NULL AS receipt, problem, a.id AS attempt_id, raw, accepted_block
		FROM relay_transactions t JOIN relay_attempts a ON a.transaction_id = t.id
		WHERE sender = $1 AND (state IN ('pending', 'mined') OR nonce >= $2)
		ORDER BY nonce, a.id`, s.address, fromNonce)
	if err != nil {
		return nil, fmt.Errorf("load transactions: %w", err)
	}
	var records []*record
	for _, row := range rows {
		if len(records) == 0 || records[len(records)-1].ID != row.ID {
			records = append(records, &row.record)
		}
		a := &attempt{id: row.AttemptID, tx: new(types.Transaction), accepted: row.Accepted}
		if err := a.tx.UnmarshalBinary(row.Raw); err != nil {
			return nil, fmt.Errorf("decode transaction %s: %w", row.Label, err)
		}
		r := records[len(records)-1]
		r.attempts = append(r.attempts, a)
	}
	return records, nil
}

// setState moves a transaction to a state in which it has no receipt.
func (s *Sender) setState(ctx context.Context, r *record, state string, block uint64) error {
	r.State, r.Block, r.Receipt, r.Problem = state, block, false, ""
	_, err := s.cfg.DB.ExecContext(ctx, `
		UPDATE relay_transactions SET state = $2, block = $3, hash = NULL, succeeded = false, logs = NULL, problem = '' WHERE id = $1`,
		r.ID, state, block)
	return err
}

func (s *Sender) setReceipt(ctx context.Context, r *record, state string, receipt *types.Receipt, succeeded bool) error {
	logs, err := json.Marshal(receipt.Logs)
	if err != nil {
		return err
	}
	_, err = s.cfg.DB.ExecContext(ctx, `
		UPDATE relay_transactions SET state = $2, block = $3, hash = $4, succeeded = $5, logs = $6, problem = '' WHERE id = $1`,
		r.ID, state, receipt.BlockNumber.Uint64(), receipt.TxHash, succeeded, string(logs))
	return err
}

// noteBroadcast records an attempt to broadcast, and the transaction's problem, if any.
func (s *Sender) noteBroadcast(ctx context.Context, r *record, at chain.Block, accepted bool) error {
	r.Block = at.Number
	// A time in the pool that began at a block which never came would never call for a higher price.
	since := r.latest().accepted
	invented := since.V > at.Number && !at.Awaits(since.V)
	_, err := s.cfg.DB.ExecContext(ctx, `
		WITH accepted AS (UPDATE relay_attempts SET accepted_block = $2 WHERE id = $4 AND $5 AND (accepted_block IS NULL OR $6))
		UPDATE relay_transactions SET block = $2, problem = $3 WHERE id = $1 AND state = 'pending'`,
		r.ID, r.Block, r.Problem, r.latest().id, accepted, invented)
	return err
}
