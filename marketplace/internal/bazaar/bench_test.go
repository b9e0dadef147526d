package bazaar_test

import (
	"fmt"
	"io"
	"net/http"
	"testing"

	"github.com/stretchr/testify/require"
)

// BenchmarkQueries times each answer for one client, over HTTP.
func BenchmarkQueries(b *testing.B) {
	for _, resources := range []int{35_000, 350_000} {
		b.Run(fmt.Sprint(resources), func(b *testing.B) {
			s := newSite(b)
			s.fill(b, resources)
			for _, q := range [][2]string{
				{"catalogs", "/catalogs"},
				{"resources", "/resources"},
				{"resources/delisted", "/resources?listed=false"},
				{"resources/catalog", "/resources?catalog=b402"},
				{"resources/domain", "/resources?domain=d0.example"},
				{"resources/payee/large", "/resources?payTo=" + account(0).Hex()},
				{"resources/payee/small", "/resources?payTo=" + account(7).Hex()},
				{"resources/network/common", "/resources?network=base"},
				{"resources/network/rare", "/resources?network=bsc"},
				{"search/common", "/resources?q=prices"},
				{"search/rare", "/resources?q=prices+item21"},
				{"search/network", "/resources?q=prices&network=bsc"},
				{"resource", "/resources/7"},
				{"payees", "/payees"},
				{"ratings", "/ratings"},
				{"card", "/ratings/d7.example"},
				{"card/large", "/ratings/d0.example"},
				{"export/payees", "/export/payees.csv"},
			} {
				b.Run(q[0], func(b *testing.B) { s.measure(b, q[1]) })
			}
		})
	}
}

// fill stores made-up resources, with 1,500 domains and as many payees for each 35,000. The oldest third is on one domain and
// pays one payee, which owns 30,000 agents. The oldest 1,000 are B402's, on BNB Chain. Each domain is rated by 3 hours of probes.
func (s *site) fill(b *testing.B, resources int) {
	b.Helper()
	s.exec(`
		INSERT INTO bazaar_resources (catalog, key, url, tool, domain, type, description, method, template, first_seen, delisted_at)
		SELECT CASE WHEN n <= 1000 THEN 'b402' ELSE 'cdp' END, sha256(int4send(n)), 'https://' || domain || '/v1/item' || n, '', domain, 'http',
			'Live prices and volumes of a token, refreshed each minute, with the pools that trade it', 'GET', false, now(), CASE WHEN n % 500 = 0 THEN now() END
		FROM generate_series(1, $1::int) AS n, concat('d', CASE WHEN n < $1 / 3 THEN 0 ELSE n % $2 END, '.example') AS domain`, resources, resources*1500/35_000)
	s.exec(`
		INSERT INTO bazaar_offers
		SELECT id, 0, 'exact', 'exact', CASE catalog WHEN 'b402' THEN 'eip155:56' ELSE 'eip155:8453' END, $1,
			'0xabcdef' || lpad(to_hex(substring(domain FROM '[0-9]+')::int), 34, '0'), '1000'
		FROM bazaar_resources`, usdt)
	s.exec(`
		INSERT INTO bazaar_representatives (domain, url, method, template, target_id, since)
		SELECT DISTINCT ON (domain) domain, url, 'GET', false, id, now() FROM bazaar_resources ORDER BY domain, id`)
	s.exec(`
		INSERT INTO probes (target_id, kind, url, at, outcome, status, latency_ms, finding)
		SELECT target_id, 'x402', url, $1::timestamptz - ago * interval '1 hour', 'ok', 402, 100, '{"method": "GET", "valid": true}'
		FROM generate_series(2, 0, -1) AS ago, bazaar_representatives`, noon)
	s.publish(56, 100_000)
	s.exec(`INSERT INTO registry_agents SELECT 56, n, CASE WHEN n < 30000 THEN $1 ELSE substr(sha256(int4send(n)), 1, 20) END FROM generate_series(0, 99999) AS n`, account(0))
	s.exec(`INSERT INTO registry_details (chain_id, agent_id, wallet) SELECT chain_id, agent_id, owner FROM registry_agents`)
	s.exec(`VACUUM ANALYZE`)
	s.rate(b, noon)
	s.exec(`ANALYZE ratings`)
}

func (s *site) measure(b *testing.B, path string) {
	b.Helper()
	status, _, body := s.Fetch(b, root+path)
	require.Equal(b, http.StatusOK, status, "%.300s", body)
	require.NotContains(b, string(body), `"items":[]`)
	request, err := http.NewRequestWithContext(s.ctx, http.MethodGet, s.URL+root+path, nil)
	require.NoError(b, err)
	for b.Loop() {
		response, err := s.Client().Do(request)
		require.NoError(b, err)
		size, err := io.Copy(io.Discard, response.Body)
		require.NoError(b, response.Body.Close())
		require.NoError(b, err)
		require.EqualValues(b, len(body), size)
	}
}
