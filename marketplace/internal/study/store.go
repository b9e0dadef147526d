package study

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/marketplace/api"
)

// store gives the study its id.
func store(ctx context.Context, db *sqlx.DB, study *api.Study, samples []sample) error {
	text, err := json.Marshal(study)
	if err != nil {
		return err
	}
	err = postgres.InTx(ctx, db, func(tx *sqlx.Tx) error {
		err := tx.GetContext(ctx, &study.ID, `INSERT INTO studies (chains, ran_at, report) VALUES ($1, $2, $3) RETURNING id`,
			pq.Array(study.Pooled.Chains), study.RanAt, string(text))
		if err != nil {
			return err
		}
		for _, s := range samples {
			err := postgres.Copy(ctx, tx, "study_rows (study_id, chain_id, agent_id, host, bucket, usable)", s.drawn[:s.realised],
				func(row subject) []any { return []any{study.ID, s.chainID, row.ID, row.host, row.Bucket, row.Usable} })
			if err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return fmt.Errorf("store the study: %w", err)
	}
	return nil
}

// Due reports whether no study of all the registries has run within the interval.
func (l *Lab) Due(ctx context.Context, interval time.Duration) (due bool, err error) {
	chains := make([]uint64, len(l.Registries))
	for i, r := range l.Registries {
		chains[i] = r.ChainID
	}
	err = l.DB.GetContext(ctx, &due, `SELECT NOT EXISTS (SELECT FROM studies WHERE chains @> $1 AND ran_at > now() - make_interval(secs => $2))`,
		pq.Array(chains), interval.Seconds())
	if err != nil {
		return false, fmt.Errorf("look up the last study: %w", err)
	}
	return due, nil
}
