//go:build interop

package crawl

import (
	"testing"

	"github.com/stretchr/testify/require"
)

// It counts the index entries and rows that are read, so a slow machine changes nothing.
func TestDispatchReadsByHostsAndNotByTargets(t *testing.T) {
	r := newRig(t)
	const targets, hosts = 50_000, 200
	r.db.SetMaxOpenConns(1) // the counters are a connection's own
	r.exec(`ALTER TABLE crawl_targets SET (autovacuum_enabled = false)`)
	r.exec(`INSERT INTO crawl_targets (kind, url, host) SELECT 'reach', n, n % $2 FROM generate_series(1, $1) n`, targets, hosts)
	c := r.crawler(get)
	for _, state := range []string{`SELECT 'not yet analysed'`, `ANALYZE crawl_targets`} {
		r.exec(state)
		read := func() int {
			return column[int](r, `SELECT sum(pg_stat_get_xact_tuples_returned(oid)) FROM pg_class WHERE relname LIKE 'crawl_targets%'`)[0]
		}
		r.exec(`BEGIN`) // they are not flushed within a transaction
		before := read()
		due, err := c.dueHosts(t.Context())
		require.NoError(t, err)
		require.Len(t, due, hosts)
		require.InDelta(t, 3*hosts, read()-before, 2*hosts, state)
		r.exec(`COMMIT`)
	}
}
