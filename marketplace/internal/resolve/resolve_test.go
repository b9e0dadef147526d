package resolve

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/jmoiron/sqlx"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/hirehall/hirehall/contracts/registry"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
)

const fileURL = "https://fleet.test/agent.json"

func named(name, endpoint string) string {
	return fmt.Sprintf(`{"name":%q,"services":[{"name":"mcp","endpoint":%q}]}`, name, endpoint)
}

func TestEachURIGetsItsRowOnce(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.batch = 2
	cid := "Qm" + strings.Repeat("a", 44)
	for id, uri := range []string{"", "cd\x00\xff", `{"name":"a\u0000\t\\N\ud800","description":"Lends."}`, `{"name"`, cid} {
		w.describe(uri, id, id)
	}
	w.exec(`INSERT INTO registry_details (chain_id, agent_id) VALUES (56, 5), (1, 6)`)

	require.Equal(t, []uint64{0, 1, 2, 3, 4, 5}, w.run())
	require.Equal(t, []string{"0 empty", "1 unsupported_scheme", "2 ok_json a \\N\uFFFD", "3 not_json", "4"}, w.rows())
	require.Equal(t, []string{"Lends."}, w.lines(`SELECT description FROM registrations WHERE reading IS NOT NULL AND read_at = checked_at`))
	require.Equal(t, []string{"ipfs://" + cid + " gateway.test"}, w.lines(`SELECT url || ' ' || host FROM crawl_targets`))
	require.Empty(t, w.run())
	require.Zero(t, w.reads)
}

func TestTheFirstFiveEndpointsAreProbedAndAFewProtocolsBeyond(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	services := []string{`"https://github.com/a"`, `"https://a.test/1"`, `"HTTPS://A.test/1#again"`, `{"name":"a2a","url":"https://a.test/1"}`}
	for i := 4; i < 12; i++ {
		services = append(services, fmt.Sprintf(`{"name":%q,"url":"https://a.test/%d"}`, map[bool]string{false: "web", true: "mcp"}[i > 6], i))
	}
	w.describe(`{"services":[`+strings.Join(services, ",")+`]}`, 0, 0)
	w.run()
	require.Equal(t, []string{"1 reach", "3 a2a", "4 reach", "5 reach", "7 mcp", "8 mcp", "9 mcp"},
		w.lines(`SELECT service || ' ' || kind FROM registration_endpoints JOIN crawl_targets ON id = target_id ORDER BY service`))
}

func TestAFailedFetchLeavesTheLastReading(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.describe(fileURL, 0, 0)
	w.run()
	w.record(probe.KindFile, probe.Result{Outcome: probe.HTTP5xx, Status: 503})
	w.run()
	require.Equal(t, []string{"0 http_5xx"}, w.rows())

	w.serveFile(named("Ada", "https://a.test/{id}"))
	require.Equal(t, []uint64{0}, w.run())
	readAt := w.lines(`SELECT read_at FROM registrations`)
	for _, failure := range []probe.Result{{Outcome: probe.Blocked}, {Outcome: probe.HTTP4xx, Status: 429}, {Outcome: probe.HTTP4xx, Status: 404}, {Outcome: probe.NotJSON, Status: 200}} {
		w.record(probe.KindFile, failure)
		require.Equal(t, []uint64{0}, w.run())
		require.Equal(t, []string{"0 " + string(failure.Outcome) + " Ada"}, w.rows())
		require.Equal(t, readAt, w.lines(`SELECT read_at FROM registrations JOIN crawl_targets ON probe_id = latest WHERE checked_at > read_at`))
	}

	w.describe(fileURL, 0, 1) // a new wallet for one, and a new agent
	w.run()
	require.Equal(t, []string{"0 not_json Ada", "1 not_json Ada"}, w.rows())
	require.Equal(t, []string{"file " + fileURL, "mcp https://a.test/0", "mcp https://a.test/1"}, w.targets())

	w.describe("https://moved.test", 0, 0)
	w.run()
	require.Equal(t, []string{"0", "1 not_json Ada"}, w.rows(), "the old file says nothing of a new URI")
	w.describe("", 0, 1)
	w.run()
	require.Empty(t, w.targets())
}

func TestAFleetIsRewrittenOnlyWhenItsAnswerChanges(t *testing.T) {
	t.Parallel()
	const fleet = crowd + 20
	w := newWorld(t)
	w.batch = fleet / 3
	w.describe(fileURL, 1, fleet)
	w.describe("https://alone.test", 0, 0)
	w.run()
	w.serveFile(named("Old", "https://a.test"))
	require.Len(t, w.run(), fleet+1)
	live := probe.Result{Outcome: probe.OK, Status: 200, Finding: probe.Endpoint{Reached: true, Served: []string{"a"}}}
	w.record(probe.KindMCP, live)
	require.Len(t, w.run(), fleet+1)

	const versions = `SELECT xmin::text FROM registrations WHERE agent_id > 0 ORDER BY agent_id`
	const upToDate = `SELECT agent_id FROM registrations JOIN crawl_targets ON probe_id = latest WHERE read_at = checked_at`
	before := w.lines(versions)
	w.serveFile(named("Old", "https://a.test") + "\n")
	w.record(probe.KindMCP, live)
	require.Empty(t, w.run())
	require.Equal(t, before, w.lines(versions))
	require.Equal(t, []string{"0"}, w.lines(upToDate))

	w.exec(`UPDATE registrations SET checked_at = checked_at - interval '8 days'`)
	w.serveFile(named("Old", "https://a.test"))
	require.Empty(t, w.run())
	require.Len(t, w.lines(upToDate), fleet+1)

	live.Finding = probe.Endpoint{Reached: true, Served: []string{"b"}}
	w.record(probe.KindMCP, live)
	require.Len(t, w.run(), fleet+1)

	w.serveFile(named("New", "https://b.test"))
	require.Len(t, w.run(), fleet+1)
	require.Equal(t, []string{"New"}, w.lines(`SELECT DISTINCT name FROM registrations`))
	require.Equal(t, []string{"file https://alone.test", "file " + fileURL, "mcp https://b.test"}, w.targets())
	require.Empty(t, w.lines(`SELECT id FROM registration_news`))
}

func TestALongURIIsReadWholeOrStaysUnknown(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	long := func(name string) string {
		return `{"image":"` + strings.Repeat("x", 20_000) + `","name":"` + name + `"}`
	}
	w.describe(long("Ada"), 0, 1)
	w.describe(`{"name":"Short"}`, 2, 2)
	w.onChain[1] = long("Ada")
	w.run()
	w.run()
	require.Equal(t, []string{"1 ok_json Ada", "2 ok_json Short"}, w.rows())
	require.Equal(t, 2, w.reads, "a failed read waits")

	w.onChain[0], w.onChain[1] = long("Ada"), long("Bea") // a change that the census cannot see
	w.exec(`UPDATE registration_reads SET due_at = due_at - interval '1 day'`)
	require.Equal(t, []uint64{0, 1}, w.run())
	require.Equal(t, []string{"0 ok_json Ada", "1 ok_json Bea", "2 ok_json Short"}, w.rows())

	clear(w.onChain)
	w.describe(long("Ada"), 0, 0)
	w.describe(long("Another"), 1, 1)
	w.run()
	require.Equal(t, []string{"0 ok_json Ada", "2 ok_json Short"}, w.rows(), "only a URI that is known to have changed loses its reading")

	w.describe("", 0, 1)
	w.run()
	require.Empty(t, w.lines(`SELECT agent_id FROM registration_reads`))
}

func TestAForgottenCensusTakesItsRowsAlong(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.describe(named("Ada", "https://a.test"), 0, 0)
	w.run()
	w.exec(`INSERT INTO crawl_targets (kind, url, host) VALUES ('x402', 'https://shop.test', 'shop.test')`)
	require.NoError(t, w.Prune(t.Context()))
	require.Len(t, w.targets(), 2)

	w.exec(`DELETE FROM census_registries`)
	require.Empty(t, w.rows())
	require.NoError(t, w.Prune(t.Context()))
	require.Equal(t, []string{"x402 https://shop.test"}, w.targets())

	w.exec(`INSERT INTO census_registries (chain_id, identity, reputation) VALUES (56, 'another', '')`)
	w.describe(`{"name":"Bea"}`, 0, 0)
	require.Empty(t, w.run(), "they are another contract's agents")
	w.exec(`UPDATE census_registries SET identity = $1`, deployment.Identity)
	w.run()
	require.Equal(t, []string{"0 ok_json Bea"}, w.rows())
}

func TestRunsThatFailOrOverlapLoseAndRepeatNothing(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.batch = 10
	w.describe(named("Ada", "https://a.test/{id}"), 0, 99)
	mark := w.changed
	w.changed = func(ctx context.Context, tx *sqlx.Tx, chainID uint64, agents []uint64) error {
		if agents[0] == 20 {
			return errors.New("the disk is full")
		}
		return mark(ctx, tx, chainID, agents)
	}
	require.ErrorContains(t, w.Run(t.Context()), "chain 56: the disk is full")
	require.Len(t, w.rows(), 20)

	w.changed = mark
	var all errgroup.Group
	for range 3 {
		all.Go(func() error { return w.Run(t.Context()) })
	}
	require.NoError(t, all.Wait())
	require.Len(t, w.marked, 100)
	require.Len(t, w.rows(), 100)
	require.Len(t, w.targets(), 100)
}

func TestAChainThatIsNoLongerConfiguredIsNoLongerProbed(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.describe(named("Ada", "https://a.test"), 0, 0)
	w.describe(fileURL, 1, 1)
	w.describe(strings.Repeat("x", 20_000), 2, 2)
	w.exec(`INSERT INTO registry_details (chain_id, agent_id, uri) VALUES (1, 7, $1)`, []byte(fileURL))
	w.exec(`INSERT INTO crawl_targets (kind, url, host) VALUES ('x402', 'https://shop.test', 'shop.test')`)
	removed := w.sources[56]
	w.sources[1] = &source{Deployment: registry.Deployment{ChainID: 1}}
	w.run()
	rows, targets := w.rows(), w.targets()

	delete(w.sources, 56)
	require.NoError(t, w.Prune(t.Context()))
	require.Equal(t, []string{"7"}, w.rows())
	require.Equal(t, []string{"file " + fileURL, "x402 https://shop.test"}, w.targets())
	require.Empty(t, w.lines(`SELECT agent_id FROM registration_reads`))

	delete(w.sources, 1)
	require.NoError(t, w.Prune(t.Context()))
	require.Equal(t, []string{"x402 https://shop.test"}, w.targets())

	w.sources[56], w.sources[1] = removed, &source{Deployment: registry.Deployment{ChainID: 1}}
	w.run()
	require.Equal(t, rows, w.rows())
	require.Equal(t, targets, w.targets())
}

func TestAFleetHoldsUpNoOtherAgent(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.batch = 2
	w.describe(fileURL, 1, 6)
	w.run()
	for _, name := range []string{"One", "Two", "Three"} {
		w.serveFile(named(name, "https://a.test"))
	}
	w.describe("https://alone.test", 0, 0)
	require.NoError(t, w.follow(t.Context(), w.sources[56]))
	w.serveFile(named("Four", "https://a.test"))

	w.run()
	require.Equal(t, w.batch, slices.Index(w.marked, 0), "it waits for one batch of the fleet")
	require.Equal(t, []string{"Four"}, w.lines(`SELECT DISTINCT name FROM registrations`))
	require.Empty(t, w.lines(`SELECT id FROM registration_news`))
}

func TestURIsThatAreSlowToDecodeEndABatchEarly(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.patience = 0
	w.describe(`{"name":"Ada"}`, 0, 2)
	w.run()
	require.Len(t, w.lines(`SELECT DISTINCT xmin::text FROM registrations`), 3, "each is committed by itself")
}
