package bazaar_test

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/jmoiron/sqlx"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/registry"
	"github.com/hirehall/hirehall/internal/postgres/pgtest"
	"github.com/hirehall/hirehall/marketplace/internal/bazaar"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
	"github.com/hirehall/hirehall/marketplace/internal/rating"
	"github.com/hirehall/hirehall/marketplace/internal/rest"
	"github.com/hirehall/hirehall/marketplace/internal/rest/resttest"
	"github.com/hirehall/hirehall/marketplace/internal/x402"
	"github.com/hirehall/hirehall/migrations"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m, migrations.Apply)) }

const (
	root = "/api/v1/bazaar"
	usdt = "0x55d398326f99059fF775485246999027B3197955"
)

// noon is when the catalogues were read.
var noon = time.Date(2026, 9, 8, 12, 0, 0, 0, time.UTC)

// account's addresses have letters in them, so that their case matters.
func account(n int) common.Address { return common.HexToAddress(fmt.Sprintf("0xabcdef%034x", n)) }

// A site is the API, over HTTP, on a database of its own. It has the catalogues b402 and cdp, and the registries of chains 56 and 97.
type site struct {
	*resttest.Server
	ctx context.Context
	db  *sqlx.DB
}

func newSite(tb testing.TB, trusted ...bazaar.Asset) *site {
	tb.Helper()
	db, _ := pgtest.New(tb)
	store := bazaar.New(bazaar.Config{DB: db, Registries: []registry.Deployment{{ChainID: 56}, {ChainID: 97}}, Trusted: trusted})
	s := &site{ctx: tb.Context(), db: db, Server: resttest.New(tb, rest.Config{Bazaar: store})}
	s.exec(`INSERT INTO bazaar_catalogs (name, kind, tried_at, complete_at) VALUES ('b402', 'b402', $1, $1), ('cdp', 'cdp', $2, $2)`, noon, noon.Add(time.Hour))
	return s
}

func (s *site) exec(query string, args ...any) { s.db.MustExecContext(s.ctx, query, args...) }

// paying is an offer of 0.01 USDT.
func paying(payTo string) x402.Option {
	return x402.Option{Scheme: "exact", Method: "eip3009", Network: "eip155:56", Asset: usdt, PayTo: payTo, Amount: "10000000000000000"}
}

// list stores a resource as the reader of a catalogue does, and returns its id.
func (s *site) list(catalog, address, description string, offers ...x402.Option) (id uint64) {
	var domain string
	if rest, ok := strings.CutPrefix(address, "https://"); ok {
		domain, _, _ = strings.Cut(rest, "/")
	}
	err := s.db.GetContext(s.ctx, &id, `
		INSERT INTO bazaar_resources (catalog, key, url, tool, domain, type, description, method, template, first_seen)
		VALUES ($1, sha256(convert_to($2, 'UTF8')), $2, '', $3, 'http', $4, '', false, $5) RETURNING id`, catalog, address, domain, description, noon)
	if err != nil {
		panic(err)
	}
	for place, o := range offers {
		s.exec(`INSERT INTO bazaar_offers VALUES ($1, $2, $3, $4, $5, $6, $7, $8)`,
			id, place, o.Scheme, o.Method, o.Network, x402.Address(o.Asset), x402.Address(o.PayTo), o.Amount)
	}
	return id
}

func (s *site) delist(id uint64) {
	s.exec(`UPDATE bazaar_resources SET delisted_at = $2 WHERE id = $1`, id, noon.Add(time.Hour))
}

// seller lists a domain's /pay as its representative, whose target has the resource's id. It was
// probed in each of the hours up to noon, and gave a valid challenge in the last of them.
func (s *site) seller(domain string, hours, valid int) (id uint64) {
	address, offer := "https://"+domain+"/pay", paying(account(1).Hex())
	id = s.list("cdp", address, "", offer)
	s.exec(`INSERT INTO bazaar_representatives (domain, url, method, template, target_id, since) VALUES ($1, $2, 'GET', false, $3, $4)`,
		domain, address, id, noon.Add(-rating.Window))
	quote, err := json.Marshal(probe.Quote{
		Method: http.MethodGet, Valid: true, First: offer.Destination(), Price: offer.Amount, Listed: offer.Amount,
		Quality: x402.Quality{HTTPS: true, Carrier: true, Fields: true, Resource: true, Method: true},
	})
	if err != nil {
		panic(err)
	}
	s.exec(`
		INSERT INTO probes (target_id, kind, url, at, outcome, status, latency_ms, finding)
		SELECT $1, 'x402', $2, $3::timestamptz - ago * interval '1 hour', CASE WHEN ok THEN 'ok' ELSE 'http_5xx' END, CASE WHEN ok THEN 402 ELSE 500 END, 120,
			CASE WHEN ok THEN $6::jsonb ELSE '{"method": "GET"}' END
		FROM generate_series($4::int - 1, 0, -1) AS ago, LATERAL (SELECT ago < $5 AS ok) AS answer`, id, address, noon, hours, valid, string(quote))
	return id
}

func (s *site) rate(tb testing.TB, at time.Time) {
	tb.Helper()
	require.NoError(tb, rating.Rate(s.ctx, s.db, at))
}

func get[T any](t require.TestingT, s *site, path string) T {
	return resttest.Get[T](t, s.Server, root+path)
}

// walk returns a key of each item of a list, which it reads two at a time.
func walk[T, K any](t require.TestingT, s *site, path string, key func(T) K) (keys []K) {
	for _, item := range resttest.Walk[T](t, s.Server, root+path, 2) {
		keys = append(keys, key(item))
	}
	return keys
}
