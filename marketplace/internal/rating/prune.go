package rating

import (
	"context"
	"fmt"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"github.com/hirehall/hirehall/internal/postgres"
)

const (
	keepAll   = 3 * day
	keepDaily = 365 * day
)

// laterThatDay holds of a row named later if it was rated after the row named by %[1]s, on the same day in UTC.
const laterThatDay = `later.rated_at > %[1]s.rated_at AND later.rated_at < date_trunc('day', %[1]s.rated_at, 'UTC') + interval '24 hours'`

// Prune keeps every round for 3 days, and each day's last for 365. It keeps each domain's last
// rating of a day as long, even if its round goes, so a delisted domain's last rating stays.
func Prune(ctx context.Context, db *sqlx.DB) error { return prune(ctx, db, time.Now()) }

func prune(ctx context.Context, db *sqlx.DB, now time.Time) error {
	var rounds pq.Int64Array
	err := db.GetContext(ctx, &rounds, `
		SELECT array_agg(id) FROM rating_rounds r
		WHERE rated_at < $1 AND EXISTS (SELECT FROM rating_rounds later WHERE `+fmt.Sprintf(laterThatDay, "r")+`)`, now.Add(-keepAll))
	if err != nil {
		return fmt.Errorf("find the rounds to prune: %w", err)
	}
	// A round goes after its ratings, so that a failure in between leaves them to be found again.
	for _, round := range rounds {
		err := postgres.Prune(ctx, db, "ratings", `round_id = $1 AND EXISTS (
			SELECT FROM ratings later WHERE later.domain = ratings.domain AND `+fmt.Sprintf(laterThatDay, "ratings")+`)`, round)
		if err != nil {
			return err
		}
	}
	expired := now.Add(-keepDaily)
	if err := postgres.Prune(ctx, db, "rating_rounds", `id = ANY ($1) OR rated_at < $2`, rounds, expired); err != nil {
		return err
	}
	return postgres.Prune(ctx, db, "ratings", `rated_at < $1`, expired)
}
