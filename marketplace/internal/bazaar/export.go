package bazaar

import (
	"context"
	"fmt"
	"io"
	"time"

	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/export"
	"github.com/hirehall/hirehall/marketplace/internal/rating"
)

// Export calls send with a file such as ratings.csv. No connection is held meanwhile.
func (s *Store) Export(ctx context.Context, file string, send func(export.File) error) error {
	name, format, err := export.Choose(file, tables)
	if err != nil {
		return err
	}
	t := tables[name]
	return s.spool.Serve(func(w io.Writer) (export.Label, error) {
		return postgres.Read(ctx, s.exports, func(tx *sqlx.Tx) (export.Label, error) {
			provenance, args, err := t.scope(ctx, s, tx, name+" of the x402 catalogues", file)
			if err == nil {
				err = t.write(ctx, w, format, tx, args...)
			}
			if err != nil {
				return export.Label{}, fmt.Errorf("export %s: %w", file, err)
			}
			return export.Label{Name: fmt.Sprintf("x402-%s-%s.%s", name, provenance.MeasuredAt.Format(time.DateOnly), format), Provenance: provenance}, nil
		})
	}, send)
}

// A scope returns the provenance of a table's file, and the arguments of its query.
type scope func(ctx context.Context, s *Store, tx *sqlx.Tx, object, file string) (api.Provenance, []any, error)

// allStored gives no arguments.
func allStored(ctx context.Context, s *Store, tx *sqlx.Tx, object, file string) (api.Provenance, []any, error) {
	p, err := s.ofCatalogs(ctx, tx, "", object, unfiltered+"; listed and delisted", file)
	return p, nil, err
}

// allPayees gives the arguments of withPayees and agentsOfPayee.
func allPayees(ctx context.Context, s *Store, tx *sqlx.Tx, _, file string) (api.Provenance, []any, error) {
	p, err := s.ofPayees(ctx, tx, "", file)
	return p, []any{"", s.chains}, err
}

// lastRound gives the latest round's id.
func lastRound(ctx context.Context, s *Store, tx *sqlx.Tx, object, file string) (api.Provenance, []any, error) {
	r, err := loadRound(ctx, tx, 0)
	return s.ofRatings(object, r.FormulaVersion, r.at, unfiltered, file), []any{r.id}, err
}

// lastWindow gives the start and the end of the latest round's window.
func lastWindow(ctx context.Context, s *Store, tx *sqlx.Tx, object, file string) (api.Provenance, []any, error) {
	r, err := loadRound(ctx, tx, 0)
	return s.ofRatings(object, r.FormulaVersion, r.at, unfiltered, file), []any{r.at.Add(-rating.Window), r.at}, err
}
