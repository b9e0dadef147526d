package crawl

import (
	"context"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver/riverdatabasesql"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/internal/fetch"
	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/internal/postgres/pgtest"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
	"github.com/hirehall/hirehall/migrations"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m, migrations.Apply)) }

const testPace = 20 * time.Millisecond

// A rig is a database, and one loopback server for every name under .test.
type rig struct {
	t      *testing.T
	db     *sqlx.DB
	server *httptest.Server

	mu sync.Mutex
	// routes are by host and path, or by host alone. The rest answer 200, and robots.txt 404.
	routes map[string]http.HandlerFunc
	hits   []hit
}

// A hit is a request, as its host saw it.
type hit struct {
	host, path string
	at         time.Time
}

func newRig(t *testing.T) *rig {
	t.Helper()
	t.Parallel()
	r := &rig{t: t, routes: map[string]http.HandlerFunc{}}
	r.db, _ = pgtest.New(t)
	r.server = httptest.NewServer(r)
	t.Cleanup(r.server.Close)
	return r
}

func (r *rig) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	r.mu.Lock()
	r.hits = append(r.hits, hit{request.Host, request.URL.Path, time.Now()})
	exact, whole := r.routes[request.Host+request.URL.Path], r.routes[request.Host]
	r.mu.Unlock()
	switch {
	case exact != nil:
		exact(w, request)
	case request.URL.Path == robotsPath:
		http.NotFound(w, request)
	case whole != nil:
		whole(w, request)
	}
}

func (r *rig) route(pattern string, handler http.HandlerFunc) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.routes[pattern] = handler
}

func answer(status int, body string, header ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		for pair := range slices.Chunk(header, 2) {
			w.Header().Set(pair[0], pair[1])
		}
		w.WriteHeader(status)
		_, _ = w.Write([]byte(body))
	}
}

func redirect(to string) http.HandlerFunc { return answer(http.StatusFound, "", "Location", to) }

func hangUp(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }

func (r *rig) hitsOf(host string) []hit {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(r.hits), func(h hit) bool { return h.host != host })
}

func (r *rig) paths(host string) (paths []string) {
	for _, h := range r.hitsOf(host) {
		paths = append(paths, h.path)
	}
	return paths
}

// requireGaps holds a host to a number of requests, apart from those for robots.txt, and to a least time between them.
func (r *rig) requireGaps(host string, requests int, least time.Duration) {
	r.t.Helper()
	hits := slices.DeleteFunc(r.hitsOf(host), func(h hit) bool { return h.path == robotsPath })
	require.Len(r.t, hits, requests, host)
	for i := 1; i < len(hits); i++ {
		require.GreaterOrEqual(r.t, hits[i].at.Sub(hits[i-1].at), least, host)
	}
}

// get is a prober of one request.
func get(ctx context.Context, c probe.Client, t Target) probe.Result {
	stream, err := c.Open(ctx, fetch.Request{URL: t.URL, Timeout: time.Minute, MaxBytes: 1000, Redirects: probe.Redirects})
	if err != nil {
		return probe.Result{Outcome: probe.OutcomeOf(err)}
	}
	defer stream.Close()
	if stream.Status != http.StatusOK {
		return probe.Result{Outcome: probe.OutcomeOfStatus(stream.Status), Status: stream.Status}
	}
	return probe.Result{Outcome: probe.OK, Status: stream.Status}
}

// crawler is one process's, with a prober for the kind reach.
func (r *rig) crawler(prober Prober) *Crawler {
	log := slog.New(slog.NewTextHandler(r.t.Output(), &slog.HandlerOptions{Level: slog.LevelWarn}))
	queue, err := river.NewClient(riverdatabasesql.New(r.db.DB), &river.Config{Logger: log})
	require.NoError(r.t, err)
	return New(Config{
		DB: r.db, Queue: queue, Pace: testPace, Probers: map[probe.Kind]Prober{probe.KindReach: prober}, Log: log,
		Client: fetch.New(fetch.Options{Loopback: true, NoPublic: true, TestDomain: r.server.Listener.Addr().String()}),
	})
}

// due probes what is due on a host, as its job would.
func (r *rig) due(c *Crawler, host string) {
	r.t.Helper()
	require.NoError(r.t, c.finish(r.t.Context(), round{host: host, kinds: c.kinds}))
}

func (r *rig) drain(c *Crawler) {
	r.t.Helper()
	require.NoError(r.t, c.Drain(r.t.Context()))
}

// visit makes one request that is not recorded.
func (r *rig) visit(c *Crawler, url string) (outcome probe.Outcome) {
	c.Visit(r.t.Context(), testPace, func(client probe.Client) { outcome = get(r.t.Context(), client, Target{URL: url}).Outcome })
	return outcome
}

func (r *rig) inTx(do func(context.Context, *sqlx.Tx) error) {
	r.t.Helper()
	require.NoError(r.t, postgres.InTx(r.t.Context(), r.db, func(tx *sqlx.Tx) error { return do(r.t.Context(), tx) }))
}

func (r *rig) wantAll(targets ...Target) (ids []int64) {
	r.t.Helper()
	r.inTx(func(ctx context.Context, tx *sqlx.Tx) (err error) {
		ids, err = Want(ctx, tx, targets)
		return err
	})
	return ids
}

func (r *rig) want(urls ...string) []int64 {
	r.t.Helper()
	targets := make([]Target, len(urls))
	for i, url := range urls {
		targets[i] = Target{Kind: probe.KindReach, URL: url}
	}
	return r.wantAll(targets...)
}

func (r *rig) hasten(ids ...int64) {
	r.t.Helper()
	r.inTx(func(ctx context.Context, tx *sqlx.Tx) error { return Hasten(ctx, tx, ids) })
}

func (r *rig) exec(statement string, args ...any) {
	r.t.Helper()
	_, err := r.db.ExecContext(r.t.Context(), statement, args...)
	require.NoError(r.t, err)
}

func column[T any](r *rig, query string, args ...any) (values []T) {
	r.t.Helper()
	require.NoError(r.t, r.db.SelectContext(r.t.Context(), &values, query, args...))
	return values
}

// outcomes are those of each target's latest probe, in the order of their URLs, and "" for none.
func (r *rig) outcomes() []probe.Outcome {
	r.t.Helper()
	return column[probe.Outcome](r, `SELECT coalesce(outcome, '') FROM crawl_targets t LEFT JOIN probes p ON p.id = latest ORDER BY t.url COLLATE "C"`)
}
