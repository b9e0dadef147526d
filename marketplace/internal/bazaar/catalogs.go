package bazaar

import (
	"context"

	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/marketplace/api"
)

// Catalogs returns every catalogue, by name.
func (s *Store) Catalogs(ctx context.Context) (api.CatalogPage, error) {
	found, err := postgres.Read(ctx, s.counts, func(tx *sqlx.Tx) ([]api.Catalog, error) {
		return postgres.Collect(ctx, tx, func(c *api.Catalog) []any {
			return []any{&c.Name, &c.Kind, &c.Skipped, &c.CompleteAt, &c.TriedAt, &c.Failure, &c.Resources, &c.Domains, &c.Payees}
		}, `
			SELECT name, kind, skipped, complete_at, tried_at, failure, coalesce(resources, 0), coalesce(domains, 0), coalesce(payees, 0)
			FROM bazaar_catalogs
			LEFT JOIN (
				SELECT catalog AS name, sum(resources) AS resources, count(nullif(domain, '')) AS domains
				FROM (SELECT catalog, domain, count(*) AS resources FROM bazaar_resources WHERE delisted_at IS NULL GROUP BY 1, 2) AS each_domain GROUP BY 1
			) AS listed USING (name)
			LEFT JOIN (
				SELECT catalog AS name, count(*) AS payees FROM (SELECT DISTINCT catalog, pay_to FROM `+listedOffers+`) AS each_payee GROUP BY 1
			) AS paid USING (name)
			ORDER BY name`)
	})
	for _, c := range found {
		inUTC(c.CompleteAt, c.TriedAt)
	}
	return api.CatalogPage{Items: found}, err
}
