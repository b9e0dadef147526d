package standing

import (
	"context"
	"database/sql"
	"maps"
	"slices"
	"strings"

	"github.com/lib/pq"

	"github.com/hirehall/hirehall/marketplace/internal/judge"
)

// readBazaar finds the agents with a wallet that counts, and that a B402 catalogue lists as a payee.
// That none does is known only once every such catalogue has been read whole.
func (d *docket) readBazaar(ctx context.Context) error {
	var (
		readAt  sql.NullTime
		allRead sql.NullBool
	)
	err := d.tx.QueryRowContext(ctx, `
		SELECT min(complete_at), bool_and(complete_at IS NOT NULL) FROM bazaar_catalogs WHERE kind = 'b402'`).Scan(&readAt, &allRead)
	if err != nil || !readAt.Valid {
		return err
	}
	holders := map[string][]*entry{}
	for _, c := range d.cases {
		if allRead.Bool {
			c.Bazaar = &judge.Bazaar{At: readAt.Time}
		}
		for _, b := range c.Chain.Bindings {
			if wallet := strings.ToLower(b.Address); b.Counts() {
				holders[wallet] = append(holders[wallet], c)
			}
		}
	}
	return d.each(ctx, func(rows *sql.Rows) error {
		var wallet string
		listed := &judge.Bazaar{Listed: true}
		err := rows.Scan(&wallet, &listed.At)
		for _, c := range holders[wallet] {
			c.Bazaar = listed
		}
		return err
	}, `
		SELECT wallet, complete_at FROM unnest($1::text[]) AS wallet, LATERAL (
			SELECT complete_at FROM (SELECT resource_id FROM bazaar_offers WHERE pay_to = wallet OFFSET 0) AS o,
				LATERAL (SELECT catalog FROM bazaar_resources WHERE id = o.resource_id AND delisted_at IS NULL OFFSET 0) AS r,
				LATERAL (SELECT complete_at FROM bazaar_catalogs WHERE name = r.catalog AND kind = 'b402' AND complete_at IS NOT NULL OFFSET 0) AS c
			LIMIT 1) AS listed`, pq.Array(slices.Collect(maps.Keys(holders))))
}
