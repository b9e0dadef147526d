package census

import (
	"context"
	"database/sql"
	"errors"
)

// errOvertaken stops a pass that lost its turn, as when its connection was cut.
var errOvertaken = errors.New("another process has taken over this registry's census")

// fenced takes the outcome of an update that matches only while the pass still has its turn.
func fenced(result sql.Result, err error) error {
	if err != nil {
		return err
	}
	if n, err := result.RowsAffected(); err != nil || n == 1 {
		return err
	}
	return errOvertaken
}

// grewMuch reports whether rows have grown by over a tenth, which is where the
// server's own upkeep would take new statistics, but up to a minute later.
func grewMuch(before, after uint64) bool { return after > before+before/10 }

// analyze refreshes the planner's statistics. Without them queries are slow, not
// wrong, so a failure is only logged.
func (c *Census) analyze(ctx context.Context, tables string) {
	if _, err := c.db.ExecContext(ctx, "ANALYZE "+tables); err != nil && ctx.Err() == nil {
		c.log.Warn("could not refresh the planner's statistics", "error", err)
	}
}
