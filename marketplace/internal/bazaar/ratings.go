package bazaar

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/paging"
	"github.com/hirehall/hirehall/marketplace/internal/rating"
)

const (
	latestRound = `(SELECT * FROM rating_rounds ORDER BY rated_at DESC LIMIT 1) AS round`

	// bestFirst puts those with no rank, which have the place unranked, after the rest.
	bestFirst = `coalesce(rank, 2147483647), domain COLLATE "C"`
	unranked  = math.MaxInt32
)

// A place is how far a leaderboard has come. It names its round, so that the next round does not shuffle a list that is being read.
type place struct {
	// round is 0 before the first page.
	round, rank int64
	domain      string
}

func placeOf(cursor *string) (p place, err error) {
	if cursor == nil {
		return p, nil
	}
	if p.round, p.domain, err = cutNumber(*cursor, 63); err != nil || p.round == 0 {
		return place{}, fault.ErrCursor
	}
	p.rank, p.domain, err = cutNumber(p.domain, 31)
	return p, err
}

// Ratings returns a page of the latest round's ratings, best first, and that round's counts.
func (s *Store) Ratings(ctx context.Context, params api.ListRatingsParams) (api.RatingPage, error) {
	var in form
	part := strings.ToLower(in.text("q", params.Q))
	if strings.Contains(part, "://") {
		part = in.domain("q", params.Q)
	}
	grade, class := in.text("grade", (*string)(params.Grade)), in.text("notRated", (*string)(params.NotRated))
	if in.err != nil {
		return api.RatingPage{}, in.err
	}
	after, err := placeOf(params.Cursor)
	if err != nil {
		return api.RatingPage{}, err
	}
	limit := paging.Limit(params.Limit)
	return postgres.Read(ctx, s.answers, func(tx *sqlx.Tx) (api.RatingPage, error) {
		r, err := loadRound(ctx, tx, after.round)
		if err != nil {
			return api.RatingPage{}, err
		}
		found, err := loadRatings(ctx, tx, `
			round_id = $1 AND strpos(domain, $2) > 0 AND $3 IN ('', grade) AND $4 IN ('', not_rated) AND (`+bestFirst+`) > ($5, $6)
			ORDER BY `+bestFirst+` LIMIT $7`, r.id, part, grade, class, after.rank, after.domain, limit+1)
		ratings := make([]api.Rating, len(found))
		for i, row := range found {
			ratings[i] = row.Rating
		}
		page := r.RatingPage
		page.Items, page.Next = paging.Cut(ratings, limit, r.cursorOf)
		page.NotMeasured = slices.Clone(rating.NotMeasured)
		page.Provenance = s.ofRatings("domains of the x402 catalogues, each by one resource", r.FormulaVersion, r.at, unfiltered, "ratings.csv")
		return page, err
	})
}

// A round is one rating of every domain. Of its page, only the counts and the version are set.
type round struct {
	api.RatingPage
	id int64
	at time.Time
}

func (r round) cursorOf(last api.Rating) string {
	rank := unranked
	if last.Rank != nil {
		rank = *last.Rank
	}
	return fmt.Sprintf("%d_%d_%s", r.id, rank, last.Domain)
}

// loadRound returns the round that a cursor names, or with 0 the latest.
func loadRound(ctx context.Context, tx *sqlx.Tx, id int64) (round, error) {
	found, err := postgres.Collect(ctx, tx, func(r *round) []any {
		return []any{&r.id, &r.at, &r.FormulaVersion, &r.Domains, &r.Rated, fromJSON{&r.Grades}, fromJSON{&r.NotRated}, &r.Correlation.Rho, &r.Correlation.N}
	}, `
		SELECT id, rated_at, version, domains, rated, grades, not_rated, rho, correlated FROM rating_rounds
		WHERE $1::bigint IN (0, id) ORDER BY rated_at DESC LIMIT 1`, id)
	switch {
	case err != nil:
		return round{}, err
	case len(found) > 0:
		inUTC(&found[0].at)
		return found[0], nil
	case id != 0:
		return round{}, fault.New(fault.Invalid, "invalid_cursor", "the cursor is of no round of ratings that is kept: start again without it")
	}
	return noRound(), nil
}

// noRound stands in for the first, and is what a round of no domains would be.
func noRound() round {
	r := round{RatingPage: api.RatingPage{FormulaVersion: rating.Version}, at: time.Now().UTC().Truncate(time.Second)}
	r.Grades, r.NotRated = rating.NoCounts()
	return r
}

type storedRating struct {
	api.Rating
	failedChecks pq.StringArray
}

// loadRatings takes the rest of a query, from its condition on.
func loadRatings(ctx context.Context, tx *sqlx.Tx, where string, args ...any) ([]storedRating, error) {
	found, err := postgres.Collect(ctx, tx, func(r *storedRating) []any {
		return []any{
			&r.Domain, &r.URL, &r.Method, &r.FormulaVersion, &r.RatedAt, &r.Rank, &r.Score, &r.Grade, &r.NotRated,
			&r.Probes, &r.Valid, &r.P95Ms, &r.DynamicPricing, &r.Resources, &r.Calls, &r.failedChecks,
			fromJSON{&r.Components},
		}
	}, `
		SELECT domain, url, method, version, rated_at, rank, score, grade, not_rated, probes, valid, p95_ms, dynamic_pricing, resources, calls, failed_checks,
			CASE WHEN score IS NOT NULL THEN
				json_build_object('availability', availability, 'price', price, 'latency', latency, 'quality', quality, 'consistency', consistency) END
		FROM (SELECT * FROM ratings WHERE `+where+`) AS chosen ORDER BY `+bestFirst, args...)
	for i := range found {
		inUTC(&found[i].RatedAt)
	}
	return found, err
}
