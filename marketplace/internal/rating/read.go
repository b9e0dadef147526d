package rating

import (
	"bytes"
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"math"
	"time"

	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/marketplace/internal/probe"
)

// readSubjects returns the domains whose representative had been chosen by now, if only for an earlier term, which its probes show.
// A resource that two catalogues list counts once, with the larger of their figures. A stranger's figures may add up to more than a bigint holds.
func readSubjects(ctx context.Context, tx *sqlx.Tx, now time.Time) (subjects []subject, err error) {
	err = tx.SelectContext(ctx, &subjects, `
		SELECT r.domain, r.url, coalesce(nullif(r.method, ''), 'GET') AS method, r.template, coalesce(r.target_id, 0) AS target,
			listed.resources, CASE WHEN listed.calls > $1::bigint THEN $1::bigint ELSE listed.calls END AS calls
		FROM bazaar_representatives r, LATERAL (
			SELECT count(*) AS resources, sum(calls) AS calls
			FROM (SELECT max(calls) AS calls FROM bazaar_resources WHERE domain = r.domain AND delisted_at IS NULL GROUP BY key) AS each_once
		) AS listed
		WHERE r.until IS NULL AND (r.since <= $2 OR (SELECT min(at) FROM probes WHERE target_id = r.target_id) <= $2)
		ORDER BY r.domain`, int64(math.MaxInt64), now)
	return subjects, err
}

// A history is a target's counted probes, in no order.
type history struct {
	readings []reading
	// Most findings are the same as the one before, and share its quote.
	lastFinding []byte
	lastQuote   *probe.Quote
}

func (h *history) add(p reading, finding []byte) error {
	if !bytes.Equal(finding, h.lastFinding) {
		h.lastFinding, h.lastQuote = append(h.lastFinding[:0], finding...), new(probe.Quote)
		if err := json.Unmarshal(finding, h.lastQuote); err != nil {
			return fmt.Errorf("probe %d: %w", p.id, err)
		}
	}
	p.Quote = h.lastQuote
	h.readings = append(h.readings, p)
	return nil
}

// readHistories returns the history of each subject's target, in the window that ends now. It reads the window once,
// as it is stored. A target's probes lie on a page each, so reading by target would fetch each page many times.
func readHistories(ctx context.Context, tx *sqlx.Tx, subjects []subject, now time.Time) (map[int64]*history, error) {
	if len(subjects) == 0 {
		return nil, nil
	}
	histories := make(map[int64]*history, len(subjects))
	for _, s := range subjects {
		histories[s.Target] = &history{readings: make([]reading, 0, fullWeek)}
	}
	rows, err := tx.QueryContext(ctx, `
		SELECT target_id, id, at, outcome, status, latency_ms, coalesce(finding, '{}')
		FROM probes WHERE kind = $1 AND at > $2 AND at <= $3`, probe.KindX402, now.Add(-Window), now)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var (
		target  int64
		p       reading
		at      time.Time
		outcome string
		finding sql.RawBytes
	)
	for rows.Next() {
		if err := rows.Scan(&target, &p.id, &at, &outcome, &p.status, &p.latencyMs, &finding); err != nil {
			return nil, err
		}
		p.at = at.UnixMicro()
		if h := histories[target]; h != nil && Counted(probe.Outcome(outcome), p.status) {
			if err := h.add(p, finding); err != nil {
				return nil, err
			}
		}
	}
	return histories, rows.Err()
}
