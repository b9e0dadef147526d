package census

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math/big"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"strings"
	"sync/atomic"
	"testing"
	"text/tabwriter"
	"time"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/contracts/registry"
	"github.com/hirehall/hirehall/internal/bindings"
	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/internal/postgres/cluster"
	"github.com/hirehall/hirehall/migrations"
)

const (
	realAgents      = 341_494
	addedLatency    = 50 * time.Millisecond
	baselineBatch   = 100
	childVariable   = "CENSUS_BENCHMARK_TASK"
	targetSpeedUp   = 25
	targetRequests  = 100
	targetMegabytes = 300
)

var (
	benchAgents = flag.Int("census.agents", realAgents, "how many agents BenchmarkCensus seeds")
	benchSample = flag.Int("census.sample", 0, "time only this many of the baseline's requests, and scale up; 0 runs it whole")
	benchSkip   = flag.String("census.skip", "", "rows to leave out, of: aggregate3, second")
)

// A task is one measurement. A child process makes it, so that the node's memory is not counted.
type task struct {
	Pass           string // "baseline", "first" or "second"
	Node, Database string
	Registry       registry.Deployment
	Aggregate3     bool
	// The baseline reads one batch in every Stride, of Agents in all.
	Agents, Stride int
}

type measurement struct {
	Seconds, Megabytes float64
	Requests           int64
	Figures            Figures
}

// BenchmarkCensus sets the census beside the known method. Run it with -benchtime 1x.
func BenchmarkCensus(b *testing.B) {
	size := *benchAgents
	// No heartbeat: to archive each final block, a node in memory scans its whole
	// database, which at this size takes a core from whatever is being timed.
	net, err := devnet.Start(b.Context(), devnet.Options{Agents: size, BlockTime: time.Hour})
	require.NoError(b, err)
	defer net.Close()
	running, err := cluster.Start(b.Context(), cluster.Options{Dir: clusterDir(b)})
	require.NoError(b, err)
	defer func() { require.NoError(b, running.Stop()) }()
	node, requests := slowProxy(b, net.Market.URL())

	measure := func(t task) measurement {
		t.Node, t.Registry = node, marketRegistry(net)
		requests.Store(0)
		m := inChild(b, t)
		m.Requests = requests.Load()
		return m
	}
	type row struct {
		name string
		measurement
	}
	database := newDatabase(b, running, "warm")
	cold := measure(task{Pass: "first", Database: newDatabase(b, running, "cold")})
	warm := measure(task{Pass: "first", Database: database})
	rows := []row{{"first pass, cold node", cold}, {"first pass, warm node", warm}, {"later census", measure(task{Pass: "first", Database: database})}}
	if !strings.Contains(*benchSkip, "aggregate3") {
		rows = append(rows, row{"first pass by aggregate3", measure(task{Pass: "first", Database: newDatabase(b, running, "fallback"), Aggregate3: true})})
	}

	batches, stride, name := (size+baselineBatch-1)/baselineBatch, 1, "baseline"
	if *benchSample > 0 {
		stride = max(1, batches / *benchSample)
	}
	baseline := measure(task{Pass: "baseline", Agents: size, Stride: stride})
	if stride > 1 {
		name = fmt.Sprintf("baseline, scaled from %d requests", baseline.Requests)
		baseline.Seconds, baseline.Requests = baseline.Seconds*float64(batches)/float64(baseline.Requests), int64(batches)
	} else {
		require.Equal(b, counts(baseline.Figures), counts(warm.Figures))
	}
	for _, r := range rows {
		require.Equal(b, counts(warm.Figures), counts(r.Figures), r.name)
	}
	require.EqualValues(b, size, warm.Figures.Agents)

	// Not b.Log, which cuts long output short.
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "agents, with clients, relationships, clients: %v\n\tseconds\trequests\tpeak MB\ttimes faster\n", counts(warm.Figures))
	for _, r := range append([]row{{name, baseline}}, rows...) {
		fmt.Fprintf(table, "%s\t%.1f\t%d\t%.0f\t%.1f\n", r.name, r.Seconds, r.Requests, r.Megabytes, baseline.Seconds/r.Seconds)
	}
	if !strings.Contains(*benchSkip, "second") {
		second := measure(task{Pass: "second", Database: database})
		fmt.Fprintf(table, "second pass\t%.1f\t%d\t%.0f\t\n", second.Seconds, second.Requests, second.Megabytes)
	}
	require.NoError(b, table.Flush())

	speedUp := baseline.Seconds / warm.Seconds
	b.ReportMetric(warm.Seconds*1e9, "ns/op")
	b.ReportMetric(speedUp, "times-faster")
	b.ReportMetric(float64(warm.Requests), "requests")
	b.ReportMetric(warm.Megabytes, "peak-MB")
	if size == realAgents {
		require.Equal(b, [4]uint64{realAgents, 4355, 8267, 109}, counts(warm.Figures))
		require.LessOrEqual(b, warm.Requests, int64(targetRequests))
		require.Less(b, warm.Megabytes, float64(targetMegabytes))
		require.GreaterOrEqual(b, speedUp, float64(targetSpeedUp))
	}
}

// clusterDir is not under b.TempDir, which is closed to the account that root runs PostgreSQL as.
func clusterDir(b *testing.B) string {
	b.Helper()
	dir, err := os.MkdirTemp("", "census-") //nolint:usetesting // see above
	require.NoError(b, err)
	b.Cleanup(func() { require.NoError(b, os.RemoveAll(dir)) })
	return dir
}

func newDatabase(b *testing.B, running *cluster.Cluster, name string) string {
	b.Helper()
	admin, err := postgres.Open(b.Context(), running.URL())
	require.NoError(b, err)
	defer admin.Close()
	require.Equal(b, []string{"on"}, query[string](b, admin, `SHOW fsync`))
	admin.MustExec(`CREATE DATABASE ` + name)

	address, err := url.Parse(running.URL())
	require.NoError(b, err)
	address.Path = "/" + name
	db, err := postgres.Open(b.Context(), address.String())
	require.NoError(b, err)
	defer db.Close()
	require.NoError(b, migrations.Apply(b.Context(), db))
	return address.String()
}

// slowProxy delays and counts requests. It parses none, so that it costs the methods alike.
func slowProxy(b *testing.B, node string) (string, *atomic.Int64) {
	b.Helper()
	target, err := url.Parse(node)
	require.NoError(b, err)
	proxy, requests := httputil.NewSingleHostReverseProxy(target), new(atomic.Int64)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		time.Sleep(addedLatency)
		proxy.ServeHTTP(w, r)
	}))
	b.Cleanup(server.Close)
	return server.URL, requests
}

func inChild(b *testing.B, t task) (m measurement) {
	b.Helper()
	self, err := os.Executable()
	require.NoError(b, err)
	text, err := json.Marshal(t)
	require.NoError(b, err)
	child := exec.CommandContext(b.Context(), self)
	child.Env, child.Stderr = append(os.Environ(), childVariable+"="+string(text)), os.Stderr
	output, err := child.Output()
	require.NoError(b, err)
	require.NoError(b, json.Unmarshal(output, &m))
	return m
}

// runChild is the child's main.
func runChild(text string) int {
	var t task
	var m measurement
	err := json.Unmarshal([]byte(text), &t)
	if err == nil {
		start := time.Now()
		m.Figures, err = t.perform(context.Background())
		m.Seconds = time.Since(start).Seconds()
	}
	if err == nil {
		m.Megabytes, err = peakMegabytes()
	}
	if err := errors.Join(err, json.NewEncoder(os.Stdout).Encode(m)); err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	return 0
}

// peakMegabytes asks Linux for this process's peak resident memory. The figure
// that getrusage gives would start from the parent's.
func peakMegabytes() (float64, error) {
	status, err := os.ReadFile("/proc/self/status")
	if err != nil {
		return 0, fmt.Errorf("measuring memory needs Linux: %w", err)
	}
	_, rest, _ := strings.Cut(string(status), "VmHWM:")
	var kibibytes float64
	_, err = fmt.Sscan(rest, &kibibytes)
	return kibibytes * 1024 / 1e6, err
}

func (t task) perform(ctx context.Context) (Figures, error) {
	client, err := chain.Dial(t.Node)
	if err != nil {
		return Figures{}, err
	}
	defer client.Close()
	if t.Pass == "baseline" {
		return t.baseline(ctx, client)
	}
	db, err := postgres.Open(ctx, t.Database)
	if err != nil {
		return Figures{}, err
	}
	defer db.Close()
	c := New(Config{DB: db, Chain: client, Registry: t.Registry, aggregate3: t.Aggregate3})
	if t.Pass == "second" {
		return Figures{}, c.Describe(ctx, 0, nil)
	}
	return c.Run(ctx, nil)
}

// baseline is the known method: ownerOf and getClients in aggregate3, one request
// at a time. It is told the count, and neither pauses nor writes.
func (t task) baseline(ctx context.Context, client *chain.Client) (Figures, error) {
	multicall, distinct := bindings.NewMulticall3(), map[[20]byte]bool{}
	var f Figures
	for from := 0; from < t.Agents; from += baselineBatch * t.Stride {
		var calls []bindings.Multicall3Call3
		for id := from; id < min(from+baselineBatch, t.Agents); id++ {
			calls = append(calls,
				bindings.Multicall3Call3{Target: t.Registry.Identity, AllowFailure: true, CallData: identity.PackOwnerOf(big.NewInt(int64(id)))},
				bindings.Multicall3Call3{Target: t.Registry.Reputation, AllowFailure: true, CallData: reputation.PackGetClients(big.NewInt(int64(id)))})
		}
		var answer hexutil.Bytes
		call := map[string]any{"to": chain.Multicall3, "data": hexutil.Bytes(multicall.PackAggregate3(calls))}
		if err := client.Request(ctx, &answer, "eth_call", call, "latest"); err != nil {
			return f, err
		}
		results, err := multicall.UnpackAggregate3(answer)
		if err != nil {
			return f, err
		}
		for i := 0; i < len(results); i += 2 {
			_, ownerErr := identity.UnpackOwnerOf(results[i].ReturnData)
			clients, err := reputation.UnpackGetClients(results[i+1].ReturnData)
			if err := errors.Join(ownerErr, err); err != nil {
				return f, err
			}
			f.Agents++
			f.AgentsWithClients += uint64(min(len(clients), 1))
			f.Relationships += uint64(len(clients))
			for _, address := range clients {
				distinct[address] = true
			}
		}
	}
	f.DistinctClients = uint64(len(distinct))
	return f, nil
}
