package resolve

import (
	"context"
	"errors"
	"os"
	"slices"
	"sync"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/jmoiron/sqlx"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/registry"
	"github.com/hirehall/hirehall/internal/fetch"
	"github.com/hirehall/hirehall/internal/postgres/pgtest"
	"github.com/hirehall/hirehall/marketplace/internal/crawl"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
	"github.com/hirehall/hirehall/marketplace/internal/registration"
	"github.com/hirehall/hirehall/migrations"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m, migrations.Apply)) }

var deployment = registry.Deployment{ChainID: 56, Identity: common.Address{1}, Reputation: common.Address{2}}

// A world is a resolver over a published census of 1,000 agents, whose node fails unless it is given a URI.
type world struct {
	*Resolver
	t *testing.T

	mu      sync.Mutex
	onChain map[uint64]string
	reads   int
	marked  []uint64
}

func newWorld(t *testing.T) *world {
	t.Helper()
	db, _ := pgtest.New(t)
	w := &world{t: t, onChain: map[uint64]string{}}
	w.Resolver = New(Config{
		DB: db, Registries: []Registry{{Deployment: deployment}}, Gateways: registration.Gateways{IPFS: []string{"https://gateway.test"}},
		Changed: func(_ context.Context, _ *sqlx.Tx, _ uint64, agents []uint64) error {
			w.mu.Lock()
			defer w.mu.Unlock()
			w.marked = append(w.marked, agents...)
			return nil
		},
	})
	w.sources[56].readURI = func(_ context.Context, _, id uint64) ([]byte, error) {
		w.mu.Lock()
		defer w.mu.Unlock()
		w.reads++
		if uri, ok := w.onChain[id]; ok {
			return []byte(uri), nil
		}
		return nil, errors.New("out of gas")
	}
	w.exec(`INSERT INTO census_registries (chain_id, identity, reputation) VALUES (56, $1, $2)`, deployment.Identity, deployment.Reputation)
	w.exec(`INSERT INTO censuses (chain_id, identity, agents, from_block, to_block, measured_at, published_at) VALUES (56, $1, 1000, 1, 1, now(), now())`, deployment.Identity)
	return w
}

func (w *world) exec(query string, args ...any) {
	w.t.Helper()
	_, err := w.db.ExecContext(w.t.Context(), query, args...)
	require.NoError(w.t, err)
}

// lines returns a query's one column.
func (w *world) lines(query string) (lines []string) {
	w.t.Helper()
	require.NoError(w.t, w.db.SelectContext(w.t.Context(), &lines, query))
	return lines
}

// describe stores a URI for some agents, as the census does.
func (w *world) describe(uri string, first, last int) {
	w.t.Helper()
	w.exec(`DELETE FROM registry_details WHERE agent_id BETWEEN $1 AND $2`, first, last)
	w.exec(`INSERT INTO registry_details (chain_id, agent_id, uri, uri_size) SELECT 56, generate_series($1::int, $2::int), coalesce($3::bytea, ''), $4`,
		first, last, []byte(uri[:min(len(uri), registry.MaxURI)]), len(uri))
}

// run returns the agents that a run said had changed.
func (w *world) run() []uint64 {
	w.t.Helper()
	w.marked = nil
	require.NoError(w.t, w.Run(w.t.Context()))
	return slices.Compact(slices.Sorted(slices.Values(w.marked)))
}

// record has the real crawler record a result for every target of a kind. Nothing is asked of any host.
func (w *world) record(kind probe.Kind, result probe.Result) {
	w.t.Helper()
	crawler := crawl.New(crawl.Config{DB: w.db, Client: fetch.New(fetch.Options{Loopback: true, NoPublic: true}), OnProbe: w.Probed, Probers: map[probe.Kind]crawl.Prober{
		kind: func(context.Context, probe.Client, crawl.Target) probe.Result { return result },
	}})
	require.NoError(w.t, crawler.Drain(w.t.Context()))
}

func (w *world) serveFile(body string) {
	w.t.Helper()
	file, ok := registration.Parse([]byte(body))
	require.True(w.t, ok)
	w.record(probe.KindFile, probe.Result{Outcome: probe.OK, Status: 200, Finding: file})
}

// rows returns each agent's id, bucket and name.
func (w *world) rows() []string {
	w.t.Helper()
	return w.lines(`SELECT concat_ws(' ', agent_id, bucket, name) FROM registrations ORDER BY agent_id`)
}

func (w *world) targets() []string {
	w.t.Helper()
	return w.lines(`SELECT kind || ' ' || url FROM crawl_targets ORDER BY kind, url`)
}
