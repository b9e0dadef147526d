package rating

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/marketplace/api"
)

// Rate appends a round, whole or not at all: every domain that has a representative, by that one's probes
// in the [Window] up to now. The time may be past, and later probes and representatives are then ignored.
// A moment is rated only once, so if it has a round already, of this process or another, nothing is changed.
func Rate(ctx context.Context, db *sqlx.DB, now time.Time) error {
	return postgres.InTx(ctx, db, func(tx *sqlx.Tx) error {
		subjects, err := readSubjects(ctx, tx, now)
		if err != nil {
			return fmt.Errorf("read the domains to rate: %w", err)
		}
		histories, err := readHistories(ctx, tx, subjects, now)
		if err != nil {
			return fmt.Errorf("read the probes to rate: %w", err)
		}
		results := make([]result, len(subjects))
		for i, s := range subjects {
			results[i] = assess(s, histories[s.Target].readings)
		}
		rank(results)
		if err := appendRound(ctx, tx, now, results); err != nil {
			return fmt.Errorf("store the ratings: %w", err)
		}
		return nil
	})
}

func appendRound(ctx context.Context, tx *sqlx.Tx, now time.Time, results []result) error {
	s := summarise(results)
	byGrade, err := json.Marshal(s.grades)
	if err != nil {
		return err
	}
	byClass, err := json.Marshal(s.notRated)
	if err != nil {
		return err
	}
	var round int64
	err = tx.GetContext(ctx, &round, `
		INSERT INTO rating_rounds (rated_at, version, domains, rated, grades, not_rated, rho, correlated)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (rated_at) DO NOTHING RETURNING id`,
		now, Version, len(results), s.rated, string(byGrade), string(byClass), s.correlation.Rho, s.correlation.N)
	if errors.Is(err, sql.ErrNoRows) {
		return nil
	}
	if err != nil {
		return err
	}
	return postgres.Copy(ctx, tx, `ratings (round_id, domain, rated_at, version, url, method, not_rated, rank, score, grade,
		probes, valid, p95_ms, dynamic_pricing, failed_checks, resources, calls, availability, price, latency, quality, consistency)`,
		results, func(r result) []any {
			return append([]any{
				round, r.Domain, now, Version, r.URL, r.Method, r.NotRated, r.Rank, r.Score, r.Grade,
				r.Probes, r.Valid, r.P95Ms, r.DynamicPricing, pq.StringArray(r.failedChecks), r.Resources, r.Calls,
			}, columns(r.Components)...)
		})
}

func columns(c *api.Components) []any {
	if c == nil {
		return []any{nil, nil, nil, nil, nil}
	}
	return []any{c.Availability, c.Price, c.Latency, c.Quality, c.Consistency}
}
