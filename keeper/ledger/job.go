package ledger

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"strconv"

	"github.com/ethereum/go-ethereum/common"
	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/postgres"
)

// A Job is a job as the ledger last read it.
type Job struct {
	escrow.Job
	// CreatedAfter is the chain time of the last read that did not show the job.
	CreatedAfter uint64
	// Anchored means that the finalized chain holds this id with this client and
	// description, so no reorg can give the id to another job.
	Anchored bool
	// Final means that the finalized chain holds this very state.
	Final    bool
	Timeline []Step
	// Listing is set by [Assign], and Promised by [Promise].
	Listing  string
	Promised common.Hash

	block, changedAt uint64 // where and when this state was first read
}

// Ours reports whether the job's deliverable is the one that we made.
func (j Job) Ours() bool {
	return j.Promised != (common.Hash{}) && j.Promised == j.Deliverable
}

// SubmitTx returns the transaction that submitted the job, or zero if its timeline names none.
func (j Job) SubmitTx() common.Hash {
	for _, step := range j.Timeline {
		if step.Name == string(escrow.Submitted) {
			return step.Tx
		}
	}
	return common.Hash{}
}

// Assign records which listing a job pays, or none if listing is empty.
func Assign(ctx context.Context, tx *sqlx.Tx, id uint64, listing string) error {
	_, err := tx.ExecContext(ctx, `UPDATE jobs SET listing = nullif($2, '') WHERE id = $1`, id, listing)
	return err
}

// Promise records the deliverable that we are going to submit for a job.
func Promise(ctx context.Context, tx *sqlx.Tx, id uint64, deliverable common.Hash) error {
	_, err := tx.ExecContext(ctx, `UPDATE jobs SET promised = $2 WHERE id = $1`, id, deliverable)
	return err
}

// Announce tells every process, once tx commits, that a job looks different.
func Announce(ctx context.Context, tx *sqlx.Tx, id uint64) error {
	return postgres.Notify(ctx, tx, Channel, strconv.FormatUint(id, 10))
}

func save(ctx context.Context, tx *sqlx.Tx, j Job) error {
	steps, err := json.Marshal(j.Timeline)
	if err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, `
		INSERT INTO jobs AS j (id, client, description, created_after, status, provider, evaluator, hook, token, budget, expired_at,
			submitted_at, deliverable, policy, dispute_window, disputed, votes, upheld, due_at, block, changed_at, final, anchored, timeline)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, nullif($19::bigint, 0), $20, $21, $22, $23, $24)
		ON CONFLICT (id) DO UPDATE SET (status, provider, evaluator, hook, token, budget, expired_at,
			submitted_at, deliverable, policy, dispute_window, disputed, votes, upheld, due_at, block, changed_at, final, anchored, timeline)
		= ($5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, excluded.due_at, $20, $21, $22, $23, $24)`,
		j.ID, j.Client, append([]byte{}, j.Description...), j.CreatedAfter, j.Status, j.Provider, j.Evaluator, j.Hook, j.Token,
		postgres.Big{Int: j.Budget}, j.ExpiredAt, j.SubmittedAt, j.Deliverable, j.Policy, j.Window, j.Disputed, j.Votes, j.Upheld,
		j.DueAt(), j.block, j.changedAt, j.Final, j.Anchored, string(steps))
	if err != nil {
		return err
	}
	return Announce(ctx, tx, j.ID)
}

func remove(ctx context.Context, tx *sqlx.Tx, id uint64) error {
	if _, err := tx.ExecContext(ctx, `DELETE FROM jobs WHERE id = $1`, id); err != nil {
		return err
	}
	return Announce(ctx, tx, id)
}

// query loads the jobs that a WHERE clause, with any ordering, selects.
func query(ctx context.Context, q sqlx.QueryerContext, where string, args ...any) ([]Job, error) {
	rows, err := q.QueryContext(ctx, `
		SELECT id, status, client, provider, evaluator, hook, description, token, budget, expired_at, submitted_at, deliverable,
			policy, dispute_window, disputed, votes, upheld, created_after, anchored, final, timeline, coalesce(listing, ''), promised,
			block, changed_at
		FROM jobs WHERE `+where, args...)
	if err != nil {
		return nil, fmt.Errorf("load jobs: %w", err)
	}
	defer rows.Close()

	var jobs []Job
	for rows.Next() {
		var (
			j        Job
			budget   postgres.Big
			steps    []byte
			promised sql.Null[common.Hash]
		)
		err := rows.Scan(&j.ID, &j.Status, &j.Client, &j.Provider, &j.Evaluator, &j.Hook, &j.Description, &j.Token, &budget,
			&j.ExpiredAt, &j.SubmittedAt, &j.Deliverable, &j.Policy, &j.Window, &j.Disputed, &j.Votes, &j.Upheld,
			&j.CreatedAfter, &j.Anchored, &j.Final, &steps, &j.Listing, &promised, &j.block, &j.changedAt)
		if err == nil {
			err = json.Unmarshal(steps, &j.Timeline)
		}
		if err != nil {
			return nil, fmt.Errorf("load jobs: %w", err)
		}
		j.Budget, j.Promised = budget.Int, promised.V
		jobs = append(jobs, j)
	}
	return jobs, rows.Err()
}
