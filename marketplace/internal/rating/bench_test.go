package rating

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// BenchmarkRate rates a week of hourly probes. The targets are under 5 s for 1,500 domains, and at most 12 times that for 15,000.
func BenchmarkRate(b *testing.B) {
	for _, domains := range []int{1_500, 15_000} {
		b.Run(fmt.Sprintf("domains=%d", domains), func(b *testing.B) {
			r := newRig(b)
			r.storeWeek(domains)
			now := noon
			for b.Loop() {
				require.NoError(b, Rate(b.Context(), r.db, now))
				now = now.Add(time.Microsecond) // a moment is rated only once
			}
			require.Equal(b, []int{domains * fullWeek}, column[int](r, `SELECT DISTINCT sum(probes) FROM ratings GROUP BY round_id`))
			require.Equal(b, []int{domains}, column[int](r, `SELECT DISTINCT rated FROM rating_rounds`))
		})
	}
}

// storeWeek lists 35 resources for every 1.5 domains, and stores probes as a crawler does: hour by hour, with the
// domains in no order within each. One probe in 50 fails, and one domain in 10 has a new price every hour.
func (r *rig) storeWeek(domains int) {
	r.tb.Helper()
	r.exec(`INSERT INTO bazaar_representatives (domain, url, method, template, target_id, since)
		SELECT format('seller-%s.test', n), format('https://seller-%s.test/api/v1/quote', n), 'GET', false, n, $2
		FROM generate_series(1, $1) n`, domains, noon.Add(-Window))
	r.exec(`INSERT INTO bazaar_resources (catalog, key, url, tool, domain, type, description, method, template, calls, first_seen)
		SELECT 'cdp', sha256(int4send(n)), format('https://%s/api/v1/%s', domain, n), '', domain, 'http', repeat('text ', 30), 'GET', false, n % 997, $3
		FROM generate_series(1, $2) n, format('seller-%s.test', 1 + n % $1) domain`, domains, domains*35_000/1_500, noon)
	r.exec(`INSERT INTO probes (target_id, kind, url, at, outcome, status, latency_ms, body_hash, finding)
		SELECT target_id, 'x402', url, at, CASE WHEN up THEN 'ok' ELSE 'http_5xx' END, CASE WHEN up THEN 402 ELSE 502 END,
			100 + luck % 1500, sha256(int8send(luck)), '{"method": "GET", "listed": "10000"}' || CASE WHEN up THEN jsonb_build_object(
				'valid', true, 'quality', '{"https": true, "carrier": true, "fields": true, "resource": true, "method": false}'::jsonb,
				'first', format('0x%s 0x%s eip155:56', lpad(target_id::text, 40, 'a'), repeat('b', 40)),
				'price', (10000 + CASE WHEN target_id % 10 = 0 THEN luck % 2000 ELSE 0 END)::text) ELSE '{}' END
		FROM (
			SELECT target_id, url, luck, luck % 50 > 0 AS up, $1::timestamptz - make_interval(hours => ago, secs => luck % 3599) AS at
			FROM generate_series(0, $2 - 1) ago, bazaar_representatives, abs(hashint8extended(target_id, ago) / 2) luck
			ORDER BY at
		) AS week`, noon, fullWeek)
	r.exec(`VACUUM ANALYZE`)
	r.exec(`CHECKPOINT`)
}
