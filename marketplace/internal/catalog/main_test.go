package catalog

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/internal/fetch"
	"github.com/hirehall/hirehall/internal/postgres/pgtest"
	"github.com/hirehall/hirehall/internal/testenv"
	"github.com/hirehall/hirehall/migrations"
)

func TestMain(m *testing.M) {
	testenv.Seed(200)
	os.Exit(pgtest.Main(m, migrations.Apply))
}

const (
	usdc  = "0x833589fCD6eDb6E08f4c7C32D4f71b54bdA02913"
	payee = "0xCa1271E777C209e171826A681855351f4989cd0c"
)

// A ware is written as an item of version 2. Its zero fields are those of a GET at a price of 10, with no count of calls.
type ware struct {
	url, method, payTo string
	price, calls       int
}

func (w ware) String() string {
	quality := "null"
	if w.calls > 0 {
		quality = fmt.Sprintf(`{"l30DaysTotalCalls":%d,"l30DaysUniquePayers":1}`, w.calls)
	}
	return fmt.Sprintf(`{"resource":%q,"type":"http","x402Version":2,"lastUpdated":"2026-08-20T18:49:39.407Z","quality":%s,
		"description":"The weather in any city, by the hour and for the next ten days, with the chance of rain",
		"accepts":[{"scheme":"exact","network":"eip155:8453","amount":"%d","asset":%q,"payTo":%q,"maxTimeoutSeconds":60,"extra":{"name":"USD Coin","version":"2"}}],
		"extensions":{"bazaar":{"info":{"input":{"type":"http","method":%q,"queryParams":{"city":"Oslo"}}}}}}`,
		w.url, quality, cmp.Or(w.price, 10), usdc, cmp.Or(w.payTo, payee), cmp.Or(w.method, "GET"))
}

func items(wares ...ware) (texts []string) {
	for _, w := range wares {
		texts = append(texts, w.String())
	}
	return texts
}

// many are spread over some domains.
func many(count, domains int) (texts []string) {
	for i := range count {
		texts = append(texts, ware{url: fmt.Sprintf("http://shop%d.test/%d", i%domains, i), calls: i % 1000}.String())
	}
	return texts
}

// A shelf is a catalogue's server.
type shelf struct {
	Source
	mu    sync.Mutex
	items []string
	// most is its largest page, and extra what its total counts but it does not have.
	most, extra int
	requests    int
	// fault, if set, comes first. It may change the shelf, and reports whether it has answered.
	fault func(w http.ResponseWriter, offset int) bool
}

func newShelf(tb testing.TB, name, kind string, items []string) *shelf {
	tb.Helper()
	s := &shelf{items: items, most: pageSize}
	server := httptest.NewServer(s)
	tb.Cleanup(server.Close)
	s.Source = Source{name, kind, server.URL + "/resources?key=secret"}
	return s
}

func (s *shelf) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	defer s.mu.Unlock()
	offset, _ := strconv.Atoi(r.FormValue("offset"))
	limit, _ := strconv.Atoi(r.FormValue("limit"))
	if s.requests++; r.FormValue("key") != "secret" {
		w.WriteHeader(http.StatusUnauthorized)
	} else if s.fault == nil || !s.fault(w, offset) {
		s.write(w, s.items[min(offset, len(s.items)):min(offset+min(limit, s.most), len(s.items))])
	}
}

// write is true, for a fault to return.
func (s *shelf) write(w io.Writer, items []string) bool {
	page := fmt.Sprintf(`{"x402Version":2,"items":[%s],"pagination":{"limit":%d,"total":%d}}`, strings.Join(items, ","), s.most, len(s.items)+s.extra)
	if s.Kind == kindB402 {
		page = `{"code":"000000","success":true,"data":` + page + `}`
	}
	return say(w, page)
}

func say(w io.Writer, text string) bool {
	_, _ = io.WriteString(w, text)
	return true
}

func refuse(w http.ResponseWriter, status int, retryAfter string) bool {
	w.Header().Set("Retry-After", retryAfter)
	w.WriteHeader(status)
	return true
}

// A rig is a mirror that notes its waits in place of sleeping.
type rig struct {
	*Mirror
	tb    testing.TB
	mu    sync.Mutex
	waits []time.Duration
}

// newReader has no database.
func newReader(tb testing.TB, shelves ...*shelf) *rig {
	tb.Helper()
	r := &rig{tb: tb, Mirror: New(Config{Client: fetch.New(fetch.Options{Loopback: true, NoPublic: true})})}
	for _, s := range shelves {
		r.cfg.Sources = append(r.cfg.Sources, s.Source)
	}
	r.sleep = func(ctx context.Context, d time.Duration) error {
		r.mu.Lock()
		defer r.mu.Unlock()
		if d > 0 {
			r.waits = append(r.waits, d)
		}
		return ctx.Err()
	}
	return r
}

func newRig(tb testing.TB, shelves ...*shelf) *rig {
	tb.Helper()
	db, _ := pgtest.New(tb)
	return beside(tb, db, shelves...)
}

func beside(tb testing.TB, db *sqlx.DB, shelves ...*shelf) *rig {
	tb.Helper()
	r := newReader(tb, shelves...)
	r.cfg.DB = db
	return r
}

func (r *rig) readFirst() reading { return r.read(r.tb.Context(), r.cfg.Sources[0], nil) }

func (r *rig) mustSync() {
	r.tb.Helper()
	require.NoError(r.tb, r.Sync(r.tb.Context()))
}

func (r *rig) texts(query string, args ...any) (texts []string) {
	r.tb.Helper()
	require.NoError(r.tb, r.cfg.DB.Select(&texts, query, args...))
	return texts
}

func (r *rig) count(from string) (n int) {
	r.tb.Helper()
	require.NoError(r.tb, r.cfg.DB.Get(&n, `SELECT count(*) FROM `+from))
	return n
}

func (r *rig) listed() int { return r.count(`bazaar_resources WHERE delisted_at IS NULL`) }

// representatives are today's, each with the price that its hourly target is held to, if it has one.
func (r *rig) representatives() []string {
	return r.texts(`
		SELECT concat_ws(' ', method, r.url, input #>> '{listed, amount}') FROM bazaar_representatives r
		LEFT JOIN crawl_targets t ON t.id = target_id AND kind = 'x402' AND fast AND t.url = r.url AND input ->> 'method' = method
		WHERE until IS NULL ORDER BY domain`)
}
