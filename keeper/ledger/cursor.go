package ledger

import (
	"context"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/contracts/chain"
)

// forUpdate on the cursor's row orders all writers of the mirror.
const forUpdate = "FOR UPDATE"

type cursor struct {
	ChainID   uint64 `db:"chain_id"`
	Genesis   common.Hash
	Commerce  common.Address
	Block     uint64
	Hash      common.Hash `db:"block_hash"`
	Time      uint64      `db:"block_time"`
	Final     uint64      `db:"final_block"`
	LastJob   uint64      `db:"last_job"`
	WholeTime uint64      `db:"whole_time"`
}

func loadCursor(ctx context.Context, q sqlx.QueryerContext, lock string) (cursor, error) {
	var c cursor
	err := sqlx.GetContext(ctx, q, &c, `SELECT chain_id, genesis, commerce, block, block_hash, block_time, final_block, last_job, whole_time FROM ledger_cursor `+lock)
	if err != nil {
		return cursor{}, fmt.Errorf("load the ledger's cursor: %w", err)
	}
	return c, nil
}

// saveCursor also tracks the chain's clock. A block's time is rounded down and
// reaches us late, so the largest recent offset is the truest; keeping it stops
// a countdown from stuttering. One that is 3 s smaller means the chain fell behind.
func saveCursor(ctx context.Context, tx *sqlx.Tx, head chain.Head, lastJob uint64, whole bool) error {
	_, err := tx.ExecContext(ctx, `
		UPDATE ledger_cursor SET
			block = $1, block_hash = $2, block_time = $3, final_block = $4, stalled = $5, last_job = $6,
			whole_time = CASE WHEN $7 THEN $3 ELSE whole_time END,
			clock_offset = CASE WHEN seen BETWEEN clock_offset - 3000 AND clock_offset THEN clock_offset ELSE seen END,
			read_at = now()
		FROM (SELECT $3::bigint * 1000 - (extract(epoch FROM now()) * 1000)::bigint AS seen) AS sample`,
		head.Number, head.Hash, head.Time, head.Final, head.Stalled, lastJob, whole)
	return err
}

// A Position is how far the ledger has read.
type Position struct {
	Block uint64
	// BlockTime is that block's. Deadlines go by it.
	BlockTime uint64
	// Now is the chain's time between blocks, for countdowns.
	Now time.Time
	// Age is how long ago the block was read.
	Age time.Duration
	// Stalled means that finality rests on depth alone.
	Stalled bool
}

// Where returns the ledger's position.
func Where(ctx context.Context, q sqlx.QueryerContext) (Position, error) {
	var (
		p           Position
		now, readAt time.Time
		offset      int64
	)
	err := q.QueryRowxContext(ctx, `SELECT block, block_time, stalled, clock_offset, read_at, clock_timestamp() FROM ledger_cursor`).
		Scan(&p.Block, &p.BlockTime, &p.Stalled, &offset, &readAt, &now)
	if err != nil {
		return Position{}, fmt.Errorf("load the ledger's position: %w", err)
	}
	p.Now, p.Age = now.Add(time.Duration(offset)*time.Millisecond), now.Sub(readAt)
	return p, nil
}
