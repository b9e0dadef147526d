// Package backfill gives made-up x402 sellers the past that a demo has no time to observe.
// Only their answers are made up: each is read as a live one is, and rated by the same formula.
// It is for a demo's database alone, as nothing tells its rows from those that were observed.
package backfill

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"time"

	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
	"github.com/hirehall/hirehall/marketplace/internal/rating"
)

const day = 24 * time.Hour

// An Answer is what a seller says to an unpaid request.
type Answer struct {
	Status  int
	Header  http.Header
	Body    []byte
	Latency time.Duration
}

// A Past tells how a URL would have answered at a time, or false if it was not there.
type Past func(url string, at time.Time) (Answer, bool)

// Week makes up a probe of each representative for every past hour of the rating's window that has
// none, and then rates every past day of it that has no round. So a second call adds nothing.
func Week(ctx context.Context, db *sqlx.DB, past Past, now time.Time) error {
	if err := postgres.InTx(ctx, db, func(tx *sqlx.Tx) error { return fillHours(ctx, tx, past, now) }); err != nil {
		return fmt.Errorf("make up past probes: %w", err)
	}
	for at := now.Add(day - rating.Window); at.Before(now); at = at.Add(day) {
		if err := fillDay(ctx, db, at); err != nil {
			return fmt.Errorf("rate a past day: %w", err)
		}
	}
	return nil
}

// A gap is an hour in which a target was not probed.
type gap struct {
	Target int64
	URL    string
	Input  []byte
	At     time.Time
}

func fillHours(ctx context.Context, tx *sqlx.Tx, past Past, now time.Time) error {
	// The hours are those of the target's own schedule. The one that has begun is the crawler's.
	var gaps []gap
	err := tx.SelectContext(ctx, &gaps, `
		SELECT t.id AS target, t.url, t.input, hour AS at
		FROM bazaar_representatives r JOIN crawl_targets t ON t.id = r.target_id,
			generate_series(date_bin('1 hour', $1, t.since) + '1 hour', $2::timestamptz - '1 hour'::interval, '1 hour') AS hour
		WHERE r.until IS NULL AND NOT EXISTS (SELECT FROM probes WHERE target_id = t.id AND at >= hour AND at < hour + '1 hour')
		ORDER BY hour, t.id`, now.Add(-rating.Window), now)
	if err != nil {
		return err
	}
	var rows [][]any
	for _, g := range gaps {
		answer, open := past(g.URL, g.At)
		if !open {
			continue
		}
		var ask probe.Ask
		if err := json.Unmarshal(g.Input, &ask); err != nil {
			return fmt.Errorf("target %d: %w", g.Target, err)
		}
		result := probe.ReadX402(g.URL, ask, answer.Status, answer.Header, answer.Body)
		finding, err := json.Marshal(result.Finding)
		if err != nil {
			return err
		}
		rows = append(rows, []any{g.Target, probe.KindX402, g.URL, g.At, result.Outcome, result.Status, answer.Latency.Milliseconds(), string(finding)})
	}
	err = postgres.Copy(ctx, tx, `probes (target_id, kind, url, at, outcome, status, latency_ms, finding)`, rows, func(row []any) []any { return row })
	if err != nil {
		return err
	}
	// A representative has stood since its first probe.
	_, err = tx.ExecContext(ctx, `
		UPDATE bazaar_representatives r SET since = least(since, (SELECT min(at) FROM probes WHERE target_id = r.target_id)) WHERE until IS NULL`)
	return err
}

// fillDay rates a moment, unless its day in UTC has a round.
func fillDay(ctx context.Context, db *sqlx.DB, at time.Time) error {
	midnight := at.Truncate(day)
	var rated bool
	err := db.GetContext(ctx, &rated, `SELECT EXISTS (SELECT FROM rating_rounds WHERE rated_at >= $1 AND rated_at < $2)`, midnight, midnight.Add(day))
	if err != nil || rated {
		return err
	}
	return rating.Rate(ctx, db, at)
}
