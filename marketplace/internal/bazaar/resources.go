package bazaar

import (
	"context"
	"strconv"

	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/paging"
)

// maxChangesShown bounds a history, to which a seller can add at every read.
const maxChangesShown = 200

// Resources returns a page of the resources that pass the filters, last found first.
func (s *Store) Resources(ctx context.Context, params api.ListResourcesParams) (api.ResourcePage, error) {
	f, err := filterOf(params)
	if err != nil {
		return api.ResourcePage{}, err
	}
	before, err := paging.IDsBelow(params.Cursor)
	if err != nil {
		return api.ResourcePage{}, err
	}
	limit := paging.Limit(params.Limit)
	page, err := postgres.Read(ctx, s.answers, func(tx *sqlx.Tx) (page api.ResourcePage, err error) {
		if page.Provenance, err = s.ofCatalogs(ctx, tx, f.catalog, "resources of the x402 catalogues", f.String(), "resources.csv"); err != nil {
			return page, err
		}
		query, args := f.query(before, limit+1)
		found, err := loadResources(ctx, tx, query, args...)
		page.Items, page.Next = paging.Cut(found, limit, func(r api.Resource) string { return strconv.FormatUint(r.ID, 10) })
		return page, err
	})
	offers := make([][]api.Offer, len(page.Items))
	for i, r := range page.Items {
		offers[i] = r.Offers
	}
	s.assets.present(ctx, offers...)
	return page, err
}

// Resource returns one, listed or not, or the fault resource_not_found.
func (s *Store) Resource(ctx context.Context, id uint64) (api.ResourceDetail, error) {
	detail, err := postgres.Read(ctx, s.answers, func(tx *sqlx.Tx) (api.ResourceDetail, error) {
		found, err := loadResources(ctx, tx, `SELECT $1::bigint`, id)
		if err != nil {
			return api.ResourceDetail{}, err
		}
		if len(found) == 0 {
			return api.ResourceDetail{}, fault.New(fault.NotFound, "resource_not_found", "there is no resource %d: /api/v1/bazaar/resources lists them", id)
		}
		history, err := postgres.Collect(ctx, tx, func(c *api.ResourceChange) []any { return []any{&c.At, &c.Event, fromJSON{&c.Offers}} },
			`SELECT at, event, coalesce(nullif(offers, 'null'), '[]') FROM bazaar_changes WHERE resource_id = $1 ORDER BY id DESC LIMIT $2`, id, maxChangesShown)
		r := found[0]
		return api.ResourceDetail{
			ID: r.ID, Catalog: r.Catalog, URL: r.URL, Tool: r.Tool, Domain: r.Domain, Type: r.Type, X402Version: r.X402Version,
			Description: r.Description, Method: r.Method, Template: r.Template, Offers: r.Offers, Calls: r.Calls, Payers: r.Payers,
			UpdatedAt: r.UpdatedAt, FirstSeenAt: r.FirstSeenAt, DelistedAt: r.DelistedAt, Grade: r.Grade, History: history,
		}, err
	})
	offers := [][]api.Offer{detail.Offers}
	for i, change := range detail.History {
		inUTC(&detail.History[i].At)
		offers = append(offers, change.Offers)
	}
	s.assets.present(ctx, offers...)
	return detail, err
}

// offerJSON is a row of bazaar_offers as an [api.Offer].
const offerJSON = `jsonb_build_object('scheme', scheme, 'method', o.method, 'network', network, 'asset', asset, 'payTo', pay_to, 'amount', amount)`

// loadResources returns those whose ids a query selects, highest first.
func loadResources(ctx context.Context, tx *sqlx.Tx, ids string, args ...any) ([]api.Resource, error) {
	found, err := postgres.Collect(ctx, tx, func(r *api.Resource) []any {
		return []any{
			&r.ID, &r.Catalog, &r.URL, &r.Tool, &r.Domain, &r.Type, &r.X402Version, &r.Description, &r.Method, &r.Template,
			&r.Calls, &r.Payers, &r.UpdatedAt, &r.FirstSeenAt, &r.DelistedAt,
			fromJSON{&r.Offers},
			&r.Grade,
		}
	}, `
		SELECT id, catalog, url, nullif(tool, ''), nullif(domain, ''), type, x402_version, description, nullif(method, ''), template,
			calls, payers, updated_at, first_seen, delisted_at,
			(SELECT coalesce(jsonb_agg(`+offerJSON+` ORDER BY place), '[]') FROM bazaar_offers o WHERE resource_id = r.id),
			(SELECT grade FROM ratings WHERE round_id = (SELECT id FROM `+latestRound+`) AND domain = r.domain)
		FROM bazaar_resources r WHERE id = ANY (ARRAY(`+ids+`)) ORDER BY id DESC`, args...)
	for i, r := range found {
		inUTC(r.UpdatedAt, &found[i].FirstSeenAt, r.DelistedAt)
	}
	return found, err
}
