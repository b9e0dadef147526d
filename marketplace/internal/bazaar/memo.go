package bazaar

import (
	"context"
	"fmt"
	"sync"

	"github.com/jmoiron/sqlx"
)

// A memo keeps counts of the listed resources until the catalogues change. Callers share its values, and must not alter them.
type memo[T any] struct {
	mu sync.Mutex
	// change is the last row of bazaar_changes that the counts take in. Whatever is
	// listed, delisted or offered anew adds a row, and writers take turns, so ids only rise.
	change int64
	counts map[string]T
}

// get returns what count makes of the catalogues as tx sees them.
func (m *memo[T]) get(ctx context.Context, tx *sqlx.Tx, key string, count func() (T, error)) (none T, err error) {
	var change int64
	if err := tx.GetContext(ctx, &change, `SELECT coalesce(max(id), 0) FROM bazaar_changes`); err != nil {
		return none, fmt.Errorf("find the catalogues' last change: %w", err)
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.counts == nil || m.change != change {
		m.change, m.counts = change, map[string]T{}
	}
	value, kept := m.counts[key]
	if !kept {
		if value, err = count(); err != nil {
			return none, err
		}
		m.counts[key] = value
	}
	return value, nil
}
