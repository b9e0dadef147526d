package crawl

import (
	"context"
	"fmt"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
)

// OptOut stops all requests to a host and its subdomains, from the next one on, or with
// out false lets them start again. It takes whatever [ParseHost] does. A host cannot
// be let in while a domain above it is out.
func OptOut(ctx context.Context, db sqlx.ExtContext, host string, out bool) error {
	host, err := ParseHost(host)
	if err != nil {
		return err
	}
	if !out {
		return optIn(ctx, db, host)
	}
	if _, err := db.ExecContext(ctx, `INSERT INTO crawl_opt_outs (host) VALUES ($1) ON CONFLICT DO NOTHING`, host); err != nil {
		return fmt.Errorf("opt %s out: %w", host, err)
	}
	return nil
}

func optIn(ctx context.Context, db sqlx.ExtContext, host string) error {
	var above []string
	err := sqlx.SelectContext(ctx, db, &above, `SELECT host FROM crawl_opt_outs WHERE host = ANY ($1) ORDER BY length(host)`, pq.Array(withParents(host)[1:]))
	if err != nil {
		return fmt.Errorf("read the opt-outs: %w", err)
	}
	if len(above) > 0 {
		return fault.New(fault.Conflict, "parent_opted_out", "%s is under %s, which has opted out with all its subdomains: opt that in first", host, above[0])
	}
	// What was turned away comes due, and need not wait out its backoff.
	_, err = db.ExecContext(ctx, `
		WITH gone AS (DELETE FROM crawl_opt_outs WHERE host = $1 RETURNING host)
		UPDATE crawl_targets t SET due_at = least(due_at, now()), doubts = 0 FROM gone, probes p
		WHERE right('.' || t.host, length(gone.host) + 1) = '.' || gone.host AND p.id = t.latest AND p.outcome = $2`, host, probe.Blocked)
	if err != nil {
		return fmt.Errorf("opt %s in: %w", host, err)
	}
	return nil
}

// OptedOut lists the hosts that have opted out, in order.
func OptedOut(ctx context.Context, db sqlx.QueryerContext) ([]string, error) {
	hosts := []string{}
	if err := sqlx.SelectContext(ctx, db, &hosts, `SELECT host FROM crawl_opt_outs ORDER BY host`); err != nil {
		return nil, fmt.Errorf("read the opt-outs: %w", err)
	}
	return hosts, nil
}
