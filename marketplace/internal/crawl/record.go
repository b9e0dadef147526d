package crawl

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
)

const (
	// A try that leaves doubt is made again after firstRetry, and four times as long for each before it in a row.
	firstRetry  = 15 * time.Minute
	recordTries = 3
	deadlock    = "40P01"
)

// reschedule ends the try of target $1, with the arguments of [try.schedule]. A target that was
// hastened during its probe stays due, as the probe may have missed what its owner changed.
const reschedule = `
	UPDATE crawl_targets SET tried_at = $2, doubts = $3, hastened_at = nullif(hastened_at, $4),
		due_at = CASE WHEN nullif(hastened_at, $4) IS NOT NULL THEN due_at WHEN fast THEN $5::timestamptz ELSE $6 END`

// withoutNUL replaces the one escape that jsonb refuses. Its first pair steps over escaped backslashes.
var withoutNUL = strings.NewReplacer(`\\`, `\\`, `\u0000`, `\ufffd`)

// next is when the target is due again. Its times are whole periods from a fixed start,
// so that a probe that is late, or is an extra one, moves none of the others.
func (t try) next(period time.Duration, inDoubt bool) time.Time {
	gap := period - t.at.Sub(t.since)%period
	if inDoubt {
		gap = backoff(firstRetry, 4, t.doubts, gap)
	}
	return t.at.Add(gap)
}

func (t try) schedule(inDoubt bool) []any {
	// An x402 probe is one of a rating's hourly samples, which an extra one would skew.
	inDoubt = inDoubt && t.Kind != probe.KindX402
	doubts := 0
	if inDoubt {
		doubts = t.doubts + 1
	}
	return []any{t.ID, t.at, doubts, t.hastenedAt, t.next(hourly, inDoubt), t.next(daily, inDoubt)}
}

// record stores a probe, unless its target has been forgotten. A lapse is a first failure to
// connect after an answer. It is a reading, but is checked again soon, in case the fault was ours.
func (c *Crawler) record(ctx context.Context, t try, r probe.Result, lapse bool) error {
	finding, err := json.Marshal(r.Finding)
	if err != nil {
		return fmt.Errorf("encode the finding: %w", err)
	}
	conclusive := probe.Conclusive(r.Outcome, r.Status)
	args := append(t.schedule(!conclusive || lapse), conclusive, r.Outcome == probe.OK,
		r.Outcome, r.Status, r.Latency.Milliseconds(), r.BodyHash, withoutNUL.Replace(string(finding)))
	store := func(tx *sqlx.Tx) error {
		stored, err := tx.ExecContext(ctx, `
			WITH probe AS (
				INSERT INTO probes (target_id, kind, url, at, outcome, status, latency_ms, body_hash, finding)
				SELECT id, kind, url, $2, $9, $10, $11, nullif($12::bytea, ''), nullif($13::jsonb, 'null') FROM crawl_targets WHERE id = $1
				RETURNING id AS made
			)`+reschedule+`, latest = made,
				conclusive = CASE WHEN $7 THEN made ELSE conclusive END, succeeded = CASE WHEN $8 THEN made ELSE succeeded END
			FROM probe WHERE id = $1`, args...)
		if err != nil {
			return fmt.Errorf("store the probe: %w", err)
		}
		if rows, err := stored.RowsAffected(); err != nil || rows == 0 || c.cfg.OnProbe == nil {
			return err
		}
		return contain(func() error { return c.cfg.OnProbe(ctx, tx, t.Target) })
	}
	// OnProbe locks its own rows after the target's, and their owner may lock in the other order.
	for tries := 1; ; tries++ {
		err := postgres.InTx(ctx, c.cfg.DB, store)
		if failure, ok := errors.AsType[*pq.Error](err); !ok || failure.Code != deadlock || tries == recordTries {
			return err
		}
	}
}

// putOff ends a try that gave no reading.
func (c *Crawler) putOff(ctx context.Context, t try) error {
	if _, err := c.cfg.DB.ExecContext(ctx, reschedule+` WHERE id = $1`, t.schedule(true)...); err != nil {
		return fmt.Errorf("put off a probe: %w", err)
	}
	return nil
}
