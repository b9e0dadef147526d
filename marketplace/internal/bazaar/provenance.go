package bazaar

import (
	"context"
	"fmt"
	"time"

	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/rating"
)

const (
	exportPath = "/api/v1/bazaar/export/"
	unfiltered = "nothing is left out as spam"
)

// ofCatalogs is the provenance of what one catalogue lists, or with "" all of them. It refuses a name that none has.
// Its time is that of the oldest of their last complete reads, or now if there is none.
func (s *Store) ofCatalogs(ctx context.Context, tx *sqlx.Tx, catalog, object, words, file string) (api.Provenance, error) {
	p := api.Provenance{Object: s.labelled(object), Chains: []uint64{}, Window: "each catalogue as it was last read", Filter: words, Data: exportPath + file}
	var known bool
	err := tx.QueryRowContext(ctx, `
		SELECT coalesce(min(complete_at), date_trunc('second', now())),
			$1 = '' OR count(*) > 0 OR (SELECT min(catalog) FROM bazaar_resources WHERE catalog = $1) IS NOT NULL
		FROM bazaar_catalogs WHERE $1 IN ('', name)`, catalog).Scan(&p.MeasuredAt, &known)
	if err != nil {
		return api.Provenance{}, fmt.Errorf("date the catalogues: %w", err)
	}
	if !known {
		return api.Provenance{}, fault.New(fault.NotFound, "catalog_not_found", "no catalogue is named %.80q: /api/v1/bazaar/catalogs lists them", catalog)
	}
	inUTC(&p.MeasuredAt)
	return p, nil
}

// ofRatings is the provenance of what was rated at a time, by a version of the formula.
func (s *Store) ofRatings(object, version string, at time.Time, words, file string) api.Provenance {
	return api.Provenance{
		Object: s.labelled(object), Chains: []uint64{}, Window: fmt.Sprintf("%d days of hourly unpaid requests", rating.Window/(24*time.Hour)),
		MeasuredAt: at, Filter: words + "; by rating formula " + version, Data: exportPath + file,
	}
}

// ofPayees is [Store.ofCatalogs] with the chains whose registries are joined.
func (s *Store) ofPayees(ctx context.Context, tx *sqlx.Tx, catalog, file string) (api.Provenance, error) {
	words := filter{catalog: catalog}.String() + "; a share is of distinct resources, and one that pays several payees counts for each"
	p, err := s.ofCatalogs(ctx, tx, catalog, "payees of the x402 catalogues", words, file)
	for _, id := range s.chains {
		p.Chains = append(p.Chains, uint64(id))
	}
	return p, err
}

// labelled has a demo's figures say what they are, wherever they are copied to.
func (s *Store) labelled(object string) string {
	if s.demo {
		return object + " (made-up demo data)"
	}
	return object
}
