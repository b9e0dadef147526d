package rating

import (
	"encoding/json"
	"net/http"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/internal/postgres/pgtest"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
	"github.com/hirehall/hirehall/marketplace/internal/x402"
	"github.com/hirehall/hirehall/migrations"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m, migrations.Apply)) }

var (
	noon     = time.Date(2026, 6, 15, 12, 0, 0, 0, time.UTC)
	flawless = x402.Quality{HTTPS: true, Carrier: true, Fields: true, Resource: true, Method: true}
)

// An answer is a probe that has yet to be given its time.
type answer struct {
	outcome           probe.Outcome
	status, latencyMs int
	probe.Quote
}

// good returns n answers with no fault, after any changes.
func good(n int, changes ...func(i int, a *answer)) []answer {
	answers := slices.Repeat([]answer{{probe.OK, http.StatusPaymentRequired, 200, probe.Quote{
		Method: http.MethodGet, Valid: true, Quality: flawless, First: "payee asset network", Price: "1000", Listed: "1000",
	}}}, n)
	for i := range answers {
		for _, change := range changes {
			change(i, &answers[i])
		}
	}
	return answers
}

// bad returns n answers with no challenge.
func bad(n int, outcome probe.Outcome, status int) []answer {
	return slices.Repeat([]answer{{outcome, status, 9000, probe.Quote{Method: http.MethodGet, Listed: "1000"}}}, n)
}

func down(n int) []answer { return bad(n, probe.HTTP5xx, http.StatusBadGateway) }

func free(n int) []answer { return bad(n, probe.WrongProtocol, http.StatusOK) }

// priced has the answers ask for each of the prices in turn.
func priced(prices ...string) func(int, *answer) {
	return func(i int, a *answer) { a.Price = prices[i%len(prices)] }
}

// blemished is the worked example that falls short in every component.
func blemished() []answer {
	valid := good(165, priced("1080", "1090", "1100"), func(_ int, a *answer) { a.latencyMs, a.Quality.Method = 1000, false })
	return slices.Concat(valid[:80], down(3), valid[80:])
}

func seller(domain string) subject {
	return subject{Domain: domain, URL: "https://" + domain + "/quote", Method: http.MethodGet}
}

func readings(answers ...[]answer) (all []reading) {
	for i, a := range slices.Concat(answers...) {
		all = append(all, reading{id: int64(i), at: int64(i), status: a.status, latencyMs: a.latencyMs, Quote: &a.Quote})
	}
	return all
}

// assessed rates a plain domain, without a database.
func assessed(answers ...[]answer) result { return assess(seller("a.test"), readings(answers...)) }

// A rig is a database with catalogued domains.
type rig struct {
	tb testing.TB
	db *sqlx.DB
	// targets are by domain.
	targets map[string]int
}

func newRig(tb testing.TB) *rig {
	tb.Helper()
	db, _ := pgtest.New(tb)
	return &rig{tb, db, map[string]int{}}
}

func (r *rig) exec(query string, args ...any) {
	r.tb.Helper()
	_, err := r.db.ExecContext(r.tb.Context(), query, args...)
	require.NoError(r.tb, err)
}

func column[T any](r *rig, query string, args ...any) (values []T) {
	r.tb.Helper()
	require.NoError(r.tb, r.db.SelectContext(r.tb.Context(), &values, query, args...))
	return values
}

// represent gives a domain a new representative, whose answers end at noon.
func (r *rig) represent(s subject, answers ...[]answer) {
	r.tb.Helper()
	r.retire(s.Domain)
	r.targets[s.Domain] = column[int](r, `INSERT INTO crawl_targets (kind, url, host) VALUES ('x402', $1, $2) RETURNING id`, s.URL, s.Domain)[0]
	r.exec(`INSERT INTO bazaar_representatives (domain, url, method, template, target_id, since) VALUES ($1, $2, $3, $4, $5, $6)`,
		s.Domain, s.URL, s.Method, s.Template, r.targets[s.Domain], noon.Add(-Window))
	r.probed(s.Domain, noon, answers...)
}

func (r *rig) retire(domain string) {
	r.tb.Helper()
	r.exec(`UPDATE bazaar_representatives SET until = $2 WHERE domain = $1 AND until IS NULL`, domain, noon)
}

// probed stores hourly answers, of which the last is at the time given.
func (r *rig) probed(domain string, last time.Time, answers ...[]answer) {
	r.tb.Helper()
	all := slices.Concat(answers...)
	at := last.Add(-time.Duration(len(all)) * time.Hour)
	require.NoError(r.tb, postgres.InTx(r.tb.Context(), r.db, func(tx *sqlx.Tx) error {
		return postgres.Copy(r.tb.Context(), tx, `probes (target_id, kind, url, at, outcome, status, latency_ms, finding)`, all, func(a answer) []any {
			finding, err := json.Marshal(a.Quote)
			require.NoError(r.tb, err)
			at = at.Add(time.Hour)
			return []any{r.targets[domain], probe.KindX402, "", at, a.outcome, a.status, a.latencyMs, string(finding)}
		})
	}))
}

// list adds a resource to a catalogue. Its calls may be nil.
func (r *rig) list(catalog, domain, path string, calls any) {
	r.tb.Helper()
	url := "https://" + domain + path
	r.exec(`INSERT INTO bazaar_resources (catalog, key, url, tool, domain, type, description, method, template, calls, first_seen)
		VALUES ($1, $2, $3, '', $4, 'http', '', 'GET', false, $5, $6)`, catalog, []byte(url), url, domain, calls, noon)
}

// rate makes a round, and returns its stored ratings by domain.
func (r *rig) rate(now time.Time) map[string]api.Rating {
	r.tb.Helper()
	require.NoError(r.tb, Rate(r.tb.Context(), r.db, now))
	ratings := map[string]api.Rating{}
	for _, row := range column[[]byte](r, `
		SELECT to_jsonb(r) || jsonb_build_object('formulaVersion', version, 'notRated', not_rated, 'p95Ms', p95_ms, 'dynamicPricing', dynamic_pricing,
			'components', CASE WHEN score IS NOT NULL THEN to_jsonb(r) END)
		FROM ratings r WHERE rated_at = $1`, now) {
		var rating api.Rating
		require.NoError(r.tb, json.Unmarshal(row, &rating))
		ratings[rating.Domain] = rating
	}
	return ratings
}
