package relay

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/lib/pq"

	"github.com/hirehall/hirehall/contracts/chain"
)

// ErrLost is the outcome of a transaction whose nonce is used, but for which no node has
// given a receipt. It may have done its work all the same: only the chain's state can tell.
var ErrLost = errors.New("another transaction used its nonce, or no node has its receipt")

var errReverted = errors.New("the transaction reverted or was given up")

// An Outcome is where the newest transaction of a label stands. The zero value
// stands for a label under which nothing was sent.
type Outcome struct {
	// Nonce is the sender's, by which the transaction can be looked up without its hash.
	Nonce uint64
	// Hash and Block are the transaction's once it is mined.
	Hash  common.Hash
	Block uint64
	// Final means that the outcome will not change.
	Final bool
	// Err says why a mined transaction did not do its work.
	Err error
	// Logs are those of a transaction that did not revert.
	Logs []*types.Log
	// Tries counts the label's transactions.
	Tries int

	id int64
}

// Clear reports whether someone who finds the work undone at a block may send
// for it again: nothing is in flight, and the block shows what the last try did.
// Each try doubles the wait, up to 512 blocks, so that a fault spends gas slowly.
func (o Outcome) Clear(at chain.Block) bool {
	return o.Tries == 0 || o.Final && at.Number >= o.Block+1<<min(o.Tries-1, 9)
}

// Outcomes returns the outcome of each label that has one.
func (s *Sender) Outcomes(ctx context.Context, labels ...string) (map[string]Outcome, error) {
	var rows []struct {
		ID        int64
		Nonce     uint64
		Label     string
		State     string
		Block     uint64
		Hash      sql.Null[common.Hash]
		Succeeded bool
		Logs      []byte
		Tries     int
	}
	err := s.cfg.DB.SelectContext(ctx, &rows, `
		SELECT DISTINCT ON (label) id, nonce, label, state, block, hash, succeeded, logs, count(*) OVER (PARTITION BY label) AS tries
		FROM relay_transactions WHERE sender = $1 AND label = ANY ($2) ORDER BY label, id DESC`, s.address, pq.Array(labels))
	if err != nil {
		return nil, fmt.Errorf("load transactions: %w", err)
	}
	outcomes := make(map[string]Outcome, len(rows))
	for _, row := range rows {
		o := Outcome{Nonce: row.Nonce, Hash: row.Hash.V, Final: row.State == final || row.State == lost, id: row.ID, Block: row.Block, Tries: row.Tries}
		switch {
		case row.State == lost:
			o.Err = ErrLost
		case row.Hash.Valid && !row.Succeeded:
			o.Err = errReverted
		case row.Hash.Valid:
			if err := json.Unmarshal(row.Logs, &o.Logs); err != nil {
				return nil, fmt.Errorf("decode the logs of %s: %w", row.Label, err)
			}
		}
		outcomes[row.Label] = o
	}
	return outcomes, nil
}
