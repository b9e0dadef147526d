package registry_test

import (
	"encoding/json"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/lib/pq"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/judge"
)

const (
	realAgents  = 341_494
	concurrency = 8
)

// BenchmarkQueries reports the latency that 8 clients see, each asking again as soon
// as it has its answer. Run it with -benchtime=500x or more, for a p99 to mean something.
func BenchmarkQueries(b *testing.B) {
	for _, agents := range []int{realAgents, 3_400_000} {
		b.Run(fmt.Sprint(agents), func(b *testing.B) {
			s := newSite(b)
			s.Client().Transport.(*http.Transport).MaxIdleConnsPerHost = concurrency
			s.fill(b, agents)
			for _, q := range s.questions(b, agents) {
				b.Run(q.name, func(b *testing.B) { s.measure(b, root+q.path) })
			}
		})
	}
}

// fill stores made-up agents in the proportions of BNB Chain's registry: for each 341,494
// there are 4,355 with a client and 8,267 relationships, of which two clients have 1,800 and
// 1,137. All are described, one owner has a tenth of them, and the ledger has 20,000 paid jobs.
// Every name has the word "agent", and the last fiftieth have "late". Each has a description of 97 characters.
func (s *site) fill(b *testing.B, agents int) {
	b.Helper()
	scale := func(n int) int { return n * agents / realAgents }
	left := scale(8267) - scale(1800) - scale(1137)
	fanouts := []int{scale(1800), scale(1137)}
	for tail := int(109*math.Sqrt(float64(agents)/realAgents)) - 2; tail > 0; tail-- {
		fanout := 1 + (left-tail)/min(tail, 6)
		fanouts, left = append(fanouts, fanout), left-fanout
	}
	random := rand.New(rand.NewPCG(8004, 0))
	var deck []int
	for client, fanout := range fanouts {
		deck = append(deck, slices.Repeat([]int{client}, fanout)...)
	}
	random.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
	var (
		ids     pq.Int64Array
		clients pq.ByteaArray
	)
	withClients, taken := random.Perm(agents)[:scale(4355)], map[[2]int]bool{}
	for seat, client := range deck {
		for seat >= len(withClients) || taken[[2]int{seat, client}] {
			seat = random.IntN(1 + random.IntN(len(withClients)))
		}
		taken[[2]int{seat, client}] = true
		ids, clients = append(ids, int64(withClients[seat])), append(clients, account(client).Bytes())
	}

	s.exec(`INSERT INTO registry_relationships SELECT 56, * FROM unnest($1::bigint[], $2::bytea[])`, ids, clients)
	const owners = `
		SELECT n, substr(sha256(int8send(CASE WHEN hashint8(n) % 10 = 0 THEN -1 ELSE abs(hashint8(-n)::bigint) % ($1 / 8) END)), 1, 20) AS owner
		FROM generate_series(0, $1::bigint - 1) AS n`
	var loading sync.WaitGroup
	loading.Go(func() { s.exec(`INSERT INTO registry_agents SELECT 56, n, owner FROM (`+owners+`) AS o`, agents) })
	s.exec(`INSERT INTO registry_details SELECT 56, n, convert_to(rpad('ipfs://', 60, 'x'), 'UTF8'), 60, owner FROM (`+owners+`) AS o`, agents)
	loading.Go(func() {
		s.exec(`
			INSERT INTO registrations (chain_id, agent_id, bucket, name, description)
			SELECT 56, n, 'ok_json', 'Agent ' || n || CASE WHEN n > $1 * 0.98 THEN ' late' ELSE '' END,
				'Watches positions and prices on chain, and reports to its owner when one of them needs attention.'
			FROM generate_series(0, $1::bigint - 1) AS n`, agents)
	})
	s.fillStandings(agents)
	loading.Wait()
	s.exec(`ANALYZE`)
	s.exec(derive)
	s.exec(insertJobs+`(
		SELECT n, substr(sha256(int4send(n % 3000)), 1, 20), wallet, NULL, 'completed', 1
		FROM generate_series(1, 20000) AS n JOIN registry_details ON (chain_id, agent_id) = (56, ($1::bigint[])[1 + n % 500])) AS job`, ids[:500])
	for _, id := range withClients[:4] {
		s.list(id, "lending", account(id), true)
	}
	s.exec(`VACUUM ANALYZE`)
	s.exec(`CHECKPOINT`)

	stats := get[api.RegistryStats](b, s, "/stats")
	require.Equal(b, []int{agents, scale(4355), scale(8267), len(fanouts)},
		[]int{int(stats.Agents), int(stats.AgentsWithClients), int(stats.Relationships), int(stats.DistinctClients)})
}

// fillStandings puts 6.8% of the agents at L5 or above, 2% at L6 and 0.1% at L7, where they have volume.
// Half of those at L6 have a category, and a quarter are verified.
func (s *site) fillStandings(agents int) {
	s.exec(insertStandings+`
		SELECT 56, now(), n, $2, rpad(repeat('t', level + 1), 10, 'f'), level, false, level >= 5,
			CASE WHEN luck < 50 THEN 'verified_live' WHEN level >= 6 THEN 'active' ELSE 'registered' END, level >= 6,
			CASE WHEN luck < 100 THEN ARRAY[(ARRAY['rebalancing', 'grid', 'yield', 'health'])[1 + luck % 4]] ELSE '{}' END, '{}',
			coalesce(reviews, 0), (level >= 7 AND n % 2 = 0)::int, CASE WHEN level >= 7 THEN n % 997 END, CASE WHEN level >= 7 THEN n % 997 + 5 END
		FROM generate_series(0, $1::bigint - 1) AS n
		LEFT JOIN (SELECT agent_id AS n, count(*) AS reviews FROM registry_relationships GROUP BY 1) AS rated USING (n),
		LATERAL (SELECT abs(hashint8(7 * n + 1)::bigint) % 10000 AS luck) AS drawn,
		LATERAL (SELECT CASE WHEN luck < 10 THEN 7 WHEN luck < 200 THEN 6 WHEN luck < 680 THEN 5 ELSE luck % 5 END::int AS level) AS ladder`,
		agents, judge.FormulaVersion)
}

type question struct{ name, path string }

func (s *site) questions(b *testing.B, agents int) []question {
	b.Helper()
	var largest, small common.Address
	require.NoError(b, s.db.QueryRowContext(s.ctx, `SELECT substr(sha256(int8send(-1)), 1, 20), substr(sha256(int8send(7)), 1, 20)`).Scan(&largest, &small))
	// from returns the cursor of the page that holds the last 50 of the agents that where selects.
	from := func(sort, where string, args ...any) string {
		key := map[string]string{"weight": "weight", "clients": "clients", "id": "0::int"}[sort]
		var cursor string
		require.NoError(b, s.db.GetContext(s.ctx, &cursor, fmt.Sprintf(
			`SELECT concat_ws('_', '%s', %s, agent_id) FROM registry_agents WHERE %s ORDER BY %[2]s, agent_id DESC OFFSET 50 LIMIT 1`, sort, key, where), args...))
		return "&cursor=" + cursor
	}
	topClient := account(0)
	var questions []question
	for _, sort := range []string{"weight", "clients", "id"} {
		path := "/agents?sort=" + sort
		questions = append(questions,
			question{"list/" + sort + "/first", path},
			question{"list/" + sort + "/last", path + from(sort, "agent_id > $1", agents-1000)},
			question{"list/" + sort + "/maxFanout", path + "&maxFanout=5"})
	}
	for _, filter := range []string{"minLevel=1", "minLevel=5", "minLevel=7", "tier=registered", "tier=verified_live", "category=yield", "category=yield&minLevel=7"} {
		questions = append(questions,
			question{"filter/" + filter + "/weight", "/agents?" + filter},
			question{"filter/" + filter + "/id", "/agents?sort=id&" + filter})
	}
	return append(questions,
		question{"rankings/economic", "/rankings"},
		question{"rankings/vanity", "/rankings?filter=vanity"},
		question{"rankings/category", "/rankings?minLevel=0&category=yield"},
		question{"rankings/all/first", "/rankings?minLevel=0"},
		question{"rankings/all/last", fmt.Sprintf("/rankings?minLevel=0&cursor=economic_%d_0_0_0_%d", agents-50, agents-250)},
		question{"rankings/reached/last", fmt.Sprintf("/rankings?minLevel=5&cursor=economic_%d_0_0_5_%d", agents/15, agents-1000)},
		question{"list/weight/lastWithClients", "/agents?sort=weight" + from("weight", "clients > 0")},
		question{"search/id", fmt.Sprint("/agents?q=", agents-1)},
		question{"search/owner", "/agents?q=" + small.Hex()},
		question{"search/largestOwner/first", "/agents?q=" + largest.Hex()},
		question{"search/largestOwner/last", "/agents?q=" + largest.Hex() + from("weight", "owner = $1", largest)},
		question{"search/topClient/first", "/agents?q=" + topClient.Hex()},
		question{"search/topClient/last", "/agents?q=" + topClient.Hex() +
			from("weight", "chain_id = 56 AND agent_id IN (SELECT agent_id FROM registry_relationships WHERE client = $1)", topClient)},
		question{"search/middlingClient", "/agents?q=" + account(12).Hex()},
		question{"search/name/common", "/agents?q=agent"},
		question{"search/name/common/byID", "/agents?sort=id&q=agent"},
		question{"search/name/rare", fmt.Sprint("/agents?q=agent+", agents-1)},
		question{"search/name/rare/byID", fmt.Sprint("/agents?sort=id&q=agent+", agents-1)},
		question{"search/name/late", "/agents?q=late"},
		question{"curve", "/fanout"},
		question{"funnel", "/funnel"},
		question{"coverage", "/coverage"},
		question{"crawl", "/crawl"},
		question{"stats", "/stats"})
}

func (s *site) measure(b *testing.B, path string) {
	b.Helper()
	status, _, body := s.Fetch(b, path)
	require.Equal(b, http.StatusOK, status)
	var answer map[string]json.RawMessage
	require.NoError(b, json.Unmarshal(body, &answer))
	require.NotEqual(b, "[]", string(answer["items"]))
	request, err := http.NewRequestWithContext(s.ctx, http.MethodGet, s.URL+path, nil)
	require.NoError(b, err)

	var (
		took    = make([]time.Duration, b.N)
		next    atomic.Int64
		clients errgroup.Group
	)
	b.ResetTimer()
	for range concurrency {
		clients.Go(func() error {
			for i := next.Add(1) - 1; i < int64(b.N); i = next.Add(1) - 1 {
				began := time.Now()
				response, err := s.Client().Do(request)
				if err != nil {
					return err
				}
				size, err := io.Copy(io.Discard, response.Body)
				response.Body.Close()
				if took[i] = time.Since(began); err != nil {
					return err
				}
				if size != int64(len(body)) {
					return fmt.Errorf("%s, with %d bytes where there were %d", response.Status, size, len(body))
				}
			}
			return nil
		})
	}
	require.NoError(b, clients.Wait())
	slices.Sort(took)
	b.ReportMetric(took[(b.N-1)/2].Seconds()*1000, "p50-ms")
	b.ReportMetric(took[(b.N*99+99)/100-1].Seconds()*1000, "p99-ms")
}
