//go:build interop

package main

import (
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/escrow"
)

// BenchmarkCrawl has two servers probe endpoints on loopback hosts at the default pace, while a
// buyer hires. Its hosts answer at once, so all time beyond the pace is the crawl's own. Run it with -benchtime 1x.
func BenchmarkCrawl(b *testing.B) {
	b.Run("small", func(b *testing.B) { benchCrawl(b, 20, 5) })
	b.Run("full", func(b *testing.B) { benchCrawl(b, 500, 20) })
}

func benchCrawl(b *testing.B, hosts, each int) {
	b.Helper()
	const pace, hiresBefore = 3 * time.Second, 15
	for b.Loop() {
		seen := &crawlWitness{last: map[string]time.Time{}, leastGap: time.Hour}
		endpoints := httptest.NewServer(seen)
		s := prepareBench(b)
		s.cfg.Trust.Reach, s.cfg.Trust.TestDomain, s.cfg.Trust.HostPace.Duration = "loopback", endpoints.Listener.Addr().String(), pace
		s.node.Refuse("eth_getLogs", "eth_getBlockReceipts")
		s.devnet.Market.Resume()
		servers := []*process{s.serveApart(), s.serveApart()}
		buyer := s.newWallet()
		hire := func() time.Duration {
			id := buyer.fund(s.draft()).ID
			funded := time.Now()
			s.awaitOnChain(id, escrow.Submitted)
			return time.Since(funded)
		}

		var before, meanwhile []time.Duration
		for range hiresBefore {
			before = append(before, hire())
		}
		_, err := s.db.ExecContext(b.Context(), `
			INSERT INTO crawl_targets (kind, url, host)
			SELECT 'reach', 'http://crawl-' || h || '.test/' || n, 'crawl-' || h || '.test' FROM generate_series(1, $1) h, generate_series(1, $2) n`, hosts, each)
		require.NoError(b, err)
		added, allowed := time.Now(), time.Duration(each-1)*pace
		for recorded := 0; recorded < hosts*each; {
			require.Less(b, time.Since(added), patience+5*allowed, "%d probes", recorded)
			meanwhile = append(meanwhile, hire())
			require.NoError(b, s.db.GetContext(b.Context(), &recorded, `SELECT count(*) FROM probes WHERE url LIKE 'http://crawl-%' AND outcome = 'ok'`))
		}
		for _, server := range servers {
			server.terminate(b)
		}
		endpoints.Close()

		require.Equal(b, hosts*each, seen.requests)
		require.GreaterOrEqual(b, seen.leastGap, pace)
		b.ReportMetric(allowed.Seconds(), "s-allowed")
		b.ReportMetric(seen.latest.Sub(added).Seconds(), "s-taken") // with the wait for the first dispatch
		b.ReportMetric(seen.latest.Sub(added).Seconds()/allowed.Seconds(), "taken/allowed")
		b.ReportMetric(seen.first.Sub(added).Seconds(), "s-to-first-probe")
		b.ReportMetric(seen.leastGap.Seconds(), "s-least-gap")
		for when, times := range map[string][]time.Duration{"before": before, "meanwhile": meanwhile} {
			slices.Sort(times)
			b.ReportMetric(float64(times[len(times)/2].Milliseconds()), "ms/hire-median-"+when)
			b.ReportMetric(float64(times[len(times)-1].Milliseconds()), "ms/hire-max-"+when)
		}
	}
	b.ReportMetric(0, "ns/op")
}

// A crawlWitness is all of the benchmark's hosts, and times the probes as they see them.
type crawlWitness struct {
	mu            sync.Mutex
	last          map[string]time.Time
	first, latest time.Time
	leastGap      time.Duration
	requests      int
}

func (c *crawlWitness) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if !strings.HasPrefix(r.Host, "crawl-") || r.URL.Path == "/robots.txt" {
		http.NotFound(w, r)
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.latest = time.Now()
	if c.requests++; c.requests == 1 {
		c.first = c.latest
	}
	c.leastGap = min(c.leastGap, c.latest.Sub(c.last[r.Host]))
	c.last[r.Host] = c.latest
}
