package bazaar

import (
	"context"
	"fmt"
	"slices"

	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
	"github.com/hirehall/hirehall/marketplace/internal/rating"
)

// A report card shows the newest of each list, up to these.
const (
	maxProbesShown          = 1000
	maxDaysShown            = 366
	maxRepresentativesShown = 50
)

// ReportCard takes a domain in any case, or a URL. Its faults are invalid_domain, rating_not_found and not_publishable.
func (s *Store) ReportCard(ctx context.Context, asked string) (api.ReportCard, error) {
	var in form
	domain := in.domain("domain", &asked)
	if in.err != nil {
		return api.ReportCard{}, in.err
	}
	card, err := postgres.Read(ctx, s.answers, func(tx *sqlx.Tx) (api.ReportCard, error) { return s.loadCard(ctx, tx, domain) })
	if err == nil && card.Offer != nil {
		offers := []api.Offer{*card.Offer}
		s.assets.present(ctx, offers)
		card.Offer = &offers[0]
	}
	return card, err
}

func (s *Store) loadCard(ctx context.Context, tx *sqlx.Tx, domain string) (api.ReportCard, error) {
	var listed bool
	if err := tx.GetContext(ctx, &listed, `SELECT count(*) > 0 FROM bazaar_resources WHERE domain = $1 AND delisted_at IS NULL`, domain); err != nil {
		return api.ReportCard{}, fmt.Errorf("look up a domain: %w", err)
	}
	found, err := loadRatings(ctx, tx, `domain = $1 ORDER BY rated_at DESC LIMIT 1`, domain)
	switch {
	case err != nil:
		return api.ReportCard{}, err
	case len(found) == 0 && listed:
		return api.ReportCard{}, fault.New(fault.NotFound, "rating_not_found",
			"%.80q is listed, and has no rating yet: ask again after a complete read of its catalogue, and the next round of ratings", domain)
	case len(found) == 0:
		return api.ReportCard{}, fault.New(fault.NotFound, "rating_not_found",
			"no catalogue that this server reads lists %.80q, and only their domains are rated: give the whole host, or search for part of it", domain)
	}
	r := found[0]
	if r.NotRated != nil && *r.NotRated == api.NotRatedNotPublishable {
		return api.ReportCard{}, fault.New(fault.NotFound, "not_publishable", "%.80q has no report card. %s", domain, *rating.Why(r.Rating))
	}

	card := api.ReportCard{
		Domain: r.Domain, URL: r.URL, Method: r.Method, FormulaVersion: r.FormulaVersion, RatedAt: r.RatedAt, Rank: r.Rank, Score: r.Score, Grade: r.Grade,
		NotRated: r.NotRated, Components: r.Components, Probes: r.Probes, Valid: r.Valid, P95Ms: r.P95Ms, DynamicPricing: r.DynamicPricing,
		Resources: r.Resources, Calls: r.Calls,
		Listed: listed, Why: rating.Why(r.Rating), Gains: rating.Gains(r.Rating, r.failedChecks), NotMeasured: slices.Clone(rating.NotMeasured),
		Provenance: s.ofRatings("probes of the one resource that stands for the domain", r.FormulaVersion, r.RatedAt,
			unfiltered+"; a probe that was not made, or was told to slow down, is not counted", "probes.csv"),
	}
	if card.Offer, err = offerOf(ctx, tx, r.Rating); err != nil {
		return api.ReportCard{}, err
	}
	if card.Series, err = seriesOf(ctx, tx, r.Rating); err != nil {
		return api.ReportCard{}, err
	}
	if card.History, err = historyOf(ctx, tx, domain); err != nil {
		return api.ReportCard{}, err
	}
	card.Representatives, err = representativesOf(ctx, tx, domain)
	return card, err
}

// offerOf returns the first offer of the resource that was probed, or nil. Of several
// listings of its request, it takes the one that the probes are held to: that of the first catalogue by name.
func offerOf(ctx context.Context, tx *sqlx.Tx, r api.Rating) (offer *api.Offer, err error) {
	err = tx.QueryRowContext(ctx, `
		SELECT (
			SELECT `+offerJSON+` FROM bazaar_resources r JOIN bazaar_offers o ON resource_id = id AND place = 0 WHERE domain = $1 AND url = $2
			ORDER BY delisted_at DESC NULLS FIRST, tool <> '', coalesce(nullif(r.method, ''), 'GET') <> $3, catalog COLLATE "C" LIMIT 1
		)`, r.Domain, r.URL, r.Method).Scan(fromJSON{&offer})
	if err != nil {
		return nil, fmt.Errorf("load a representative's offer: %w", err)
	}
	return offer, nil
}

// seriesOf returns the domain's probes in a rating's window. Those of an earlier representative are there too, and not counted.
func seriesOf(ctx context.Context, tx *sqlx.Tx, r api.Rating) ([]api.RatedProbe, error) {
	type row struct {
		api.RatedProbe
		quote  probe.Quote
		status int
		// rated is set if it is of the rating's URL.
		rated bool
	}
	rows, err := postgres.Collect(ctx, tx, func(p *row) []any {
		return []any{&p.ID, &p.At, &p.URL, &p.Outcome, &p.status, &p.LatencyMs, fromJSON{&p.quote}, &p.rated}
	}, `
		SELECT id, at, url, outcome, status, latency_ms, finding, rated
		FROM (SELECT target_id, bool_or(url = $2) AS rated FROM bazaar_representatives WHERE domain = $1 GROUP BY target_id) AS targets
		JOIN probes USING (target_id) WHERE at > $3 AND at <= $4 ORDER BY at DESC, id DESC LIMIT $5`,
		r.Domain, r.URL, r.RatedAt.Add(-rating.Window), r.RatedAt, maxProbesShown)
	series := make([]api.RatedProbe, 0, len(rows))
	for _, p := range slices.Backward(rows) {
		p.At, p.Status = p.At.UTC(), unlessZero(p.status)
		p.Method, p.Valid, p.Price, p.ListedPrice = p.quote.Method, p.quote.Valid, unlessZero(p.quote.Price), unlessZero(p.quote.Listed)
		p.Counted = p.rated && p.Method == r.Method && rating.Counted(probe.Outcome(p.Outcome), p.status)
		series = append(series, p.RatedProbe)
	}
	return series, err
}

func unlessZero[T comparable](value T) *T {
	if value == *new(T) {
		return nil
	}
	return &value
}

func historyOf(ctx context.Context, tx *sqlx.Tx, domain string) ([]api.PastRating, error) {
	history, err := postgres.Collect(ctx, tx, func(p *api.PastRating) []any {
		return []any{&p.RatedAt, &p.FormulaVersion, &p.URL, &p.Score, &p.Grade, &p.NotRated}
	}, `
		SELECT DISTINCT ON (date_trunc('day', rated_at, 'UTC')) rated_at, version, url, score, grade, not_rated FROM ratings WHERE domain = $1
		ORDER BY date_trunc('day', rated_at, 'UTC') DESC, rated_at DESC LIMIT $2`, domain, maxDaysShown)
	for i := range history {
		inUTC(&history[i].RatedAt)
	}
	return history, err
}

func representativesOf(ctx context.Context, tx *sqlx.Tx, domain string) ([]api.Representative, error) {
	found, err := postgres.Collect(ctx, tx, func(r *api.Representative) []any { return []any{&r.URL, &r.Method, &r.Since, &r.Until} },
		`SELECT url, method, since, until FROM bazaar_representatives WHERE domain = $1 ORDER BY id DESC LIMIT $2`, domain, maxRepresentativesShown)
	for i, r := range found {
		inUTC(&found[i].Since, r.Until)
	}
	return found, err
}
