package bazaar

import (
	"context"

	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/marketplace/api"
)

// A size is how much a catalogue lists.
type size struct {
	catalog                    string
	resources, domains, payees int
}

// Catalogs returns every catalogue, by name.
func (s *Store) Catalogs(ctx context.Context) (api.CatalogPage, error) {
	return postgres.Read(ctx, s.counts, func(tx *sqlx.Tx) (api.CatalogPage, error) {
		sizes, err := s.sizes.get(ctx, tx, "", func() (map[string]size, error) { return countSizes(ctx, tx) })
		if err != nil {
			return api.CatalogPage{}, err
		}
		found, err := postgres.Collect(ctx, tx, func(c *api.Catalog) []any {
			return []any{&c.Name, &c.Kind, &c.Skipped, &c.CompleteAt, &c.TriedAt, &c.Failure}
		}, `SELECT name, kind, skipped, complete_at, tried_at, failure FROM bazaar_catalogs ORDER BY name`)
		for i := range found {
			c, n := &found[i], sizes[found[i].Name]
			c.Resources, c.Domains, c.Payees = n.resources, n.domains, n.payees
			inUTC(c.CompleteAt, c.TriedAt)
		}
		return api.CatalogPage{Items: found}, err
	})
}

// countSizes leaves out the catalogues that list nothing.
func countSizes(ctx context.Context, tx *sqlx.Tx) (map[string]size, error) {
	rows, err := postgres.Collect(ctx, tx, func(n *size) []any { return []any{&n.catalog, &n.resources, &n.domains, &n.payees} }, `
		SELECT catalog, resources, domains, coalesce(payees, 0) FROM (
			SELECT catalog, sum(resources) AS resources, count(nullif(domain, '')) AS domains
			FROM (SELECT catalog, domain, count(*) AS resources FROM bazaar_resources WHERE delisted_at IS NULL GROUP BY 1, 2) AS each_domain GROUP BY 1
		) AS listed LEFT JOIN (
			SELECT catalog, count(*) AS payees FROM (SELECT DISTINCT catalog, pay_to FROM `+listedOffers+`) AS each_payee GROUP BY 1
		) AS paid USING (catalog)`)
	sizes := map[string]size{}
	for _, n := range rows {
		sizes[n.catalog] = n
	}
	return sizes, err
}
