package relay

import (
	"context"
	"fmt"
	"strconv"

	"github.com/jmoiron/sqlx"
)

// A label names the work that a transaction does, and is its sender's to choose. Labels are
// stored, and these two are read back. One that is about a job ends in the job's id, for [Prune].
const (
	// TopUpLabel is that of the transfers by which the relay passes fees on to the keeper.
	TopUpLabel = "top up the keeper"
	// SubmitPrefix, and a job's id, make a [SubmitLabel].
	SubmitPrefix = "submit "
)

// SubmitLabel is that of the intent that submits a job's result, whose fee also repays its settlement.
func SubmitLabel(job uint64) string { return SubmitPrefix + strconv.FormatUint(job, 10) }

// ResetTries makes a label's finished transactions count no more, so that its next try need not wait.
func ResetTries(ctx context.Context, tx sqlx.ExecerContext, label string) error {
	_, err := tx.ExecContext(ctx, `UPDATE relay_transactions SET label = 'retried ' || label WHERE label = $1 AND state IN ('final', 'lost')`, label)
	if err != nil {
		return fmt.Errorf("reset the tries of %s: %w", label, err)
	}
	return nil
}
