package standing

import (
	"flag"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/marketplace/internal/wallets"
)

var benchAgents = flag.Int("agents", 341_494, "the size of the registry that BenchmarkPass judges")

// BenchmarkPass judges a registry in which every agent has an inline file and a wallet, which half
// share, and one in ten has a card of its own, probed daily for a week. It then does so again, and idles.
func BenchmarkPass(b *testing.B) {
	for b.Loop() {
		c := newCourt(b, *benchAgents)
		c.MustExec(`
			UPDATE registrations SET bucket = 'ok_json', read_at = checked_at, reading = jsonb_build_object('name', 'Agent ' || agent_id, 'schema', true) ||
				CASE WHEN agent_id % 10 > 0 THEN '{}' ELSE jsonb_build_object('services', jsonb_build_array(jsonb_build_object(
					'kind', 'a2a', 'probeable', true, 'endpoint', 'http://agents.test/' || agent_id || '/card', 'declared', '["a", "b", "c"]'::jsonb))) END;
			INSERT INTO crawl_targets (id, kind, url, host, latest, conclusive) OVERRIDING SYSTEM VALUE
				SELECT agent_id, 'a2a', 'http://agents.test/' || agent_id || '/card', 'agents.test', agent_id + 7, agent_id + 7 FROM registrations WHERE agent_id % 10 = 0;
			INSERT INTO registration_endpoints SELECT 56, id, id, 0 FROM crawl_targets;
			INSERT INTO probes (id, target_id, kind, url, at, outcome, status, latency_ms, finding) OVERRIDING SYSTEM VALUE
				SELECT id + day, id, kind, url, now() - make_interval(days => 7 - day), 'ok', 200, 1,
					jsonb_build_object('reached', true, 'fetchedUrl', url, 'served', '["a", "b", "c"]'::jsonb)
				FROM generate_series(1, 7) AS day, crawl_targets`)
		c.MustExec(`
			UPDATE registry_agents SET owner = decode(lpad(to_hex(agent_id % 100 + 1), 40, '0'), 'hex') WHERE agent_id % 2 = 1;
			INSERT INTO registry_details (chain_id, agent_id, wallet) SELECT chain_id, agent_id, owner FROM registry_agents;
			ANALYZE registry_agents, registry_details`) // as the census does
		c.bench.cfg.Facts = wallets.New(wallets.Config{DB: c.DB}).Facts

		for _, pass := range []string{"first-s", "again-s"} {
			began := time.Now()
			c.all()
			b.ReportMetric(time.Since(began).Seconds(), pass)
		}
		require.Len(b, c.ids(`SELECT agent_id FROM standings WHERE tier = 'verified_live'`), (*benchAgents+9)/10)

		const runs = 100
		began := time.Now()
		for range runs {
			c.run()
		}
		b.ReportMetric(time.Since(began).Seconds()*1000/runs, "idle-ms")
		began = time.Now()
		require.NoError(b, c.bench.setFastLane(b.Context()))
		b.ReportMetric(time.Since(began).Seconds()*1000, "lane-ms")
		b.ReportMetric(float64(c.ids(`SELECT pg_total_relation_size('standings')`)[0])/float64(*benchAgents), "B/agent")
	}
}
