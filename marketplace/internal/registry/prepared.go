package registry

import (
	"context"
	"database/sql"

	"github.com/jmoiron/sqlx"
)

// A prepared runs queries in a snapshot, parsing each once for a connection
// rather than once for a request. It is for the few whose text never varies,
// which take about as long to plan as to run.
type prepared struct {
	*sqlx.Tx
	store *Store
}

func (p prepared) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	stmt, ok := p.store.statements.Load(query)
	if !ok {
		fresh, err := p.store.cfg.DB.PrepareContext(ctx, query)
		if err != nil {
			return nil, err
		}
		if stmt, ok = p.store.statements.LoadOrStore(query, fresh); ok {
			defer fresh.Close()
		}
	}
	return p.StmtContext(ctx, stmt.(*sql.Stmt)).QueryContext(ctx, args...) //nolint:sqlclosecheck // it is closed with the transaction
}
