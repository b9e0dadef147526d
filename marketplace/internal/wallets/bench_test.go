package wallets

import (
	"flag"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

var benchAgents = flag.Int("agents", 341_494, "how many agents the benchmark's registry has")

// BenchmarkLargeRegistry has three agents in ten with a wallet of their own, and the rest in 50 fleets. Nothing is due.
func BenchmarkLargeRegistry(b *testing.B) {
	w := newWorld(b)
	w.longChain()
	w.exec(`WITH agents AS (
			SELECT i, substr(sha256((CASE WHEN i % 10 < 3 THEN i ELSE -(i / 10 % 50) - 1 END)::text::bytea), 1, 20) AS wallet FROM generate_series(0, $1 - 1) AS i
		), a AS (INSERT INTO registry_agents (chain_id, agent_id, owner) SELECT 56, i, wallet FROM agents
		), d AS (INSERT INTO registry_details (chain_id, agent_id, wallet, uri) SELECT 56, i, wallet, repeat('a', 200)::bytea FROM agents
		), balances AS (INSERT INTO wallet_balances SELECT DISTINCT 56, wallet, 0, false, false, now() FROM agents
		), usages AS (INSERT INTO wallet_usages SELECT DISTINCT 56, wallet, 0, $2::bytea, 0, now() FROM agents WHERE i % 5 = 0)
		INSERT INTO registrations (chain_id, agent_id, reading)
		SELECT 56, i, jsonb_build_object('services', jsonb_build_array(jsonb_build_object('kind', CASE WHEN i % 5 = 0 THEN 'a2a' ELSE 'web' END))) FROM agents`,
		*benchAgents, identity)
	require.NoError(b, w.watcher.chains[marketChain].enrol(b.Context()))
	w.exec(`UPDATE wallet_windows SET from_block = 1`)
	w.exec(`UPDATE wallet_groups SET caught_up_at = now()`)
	w.exec(`VACUUM ANALYZE`)

	b.Run("facts of 1000 agents", func(b *testing.B) {
		ids := make([]uint64, min(1000, *benchAgents))
		for i := range ids {
			ids[i] = uint64(*benchAgents - 1 - i)
		}
		for b.Loop() {
			facts, err := w.watcher.Facts(b.Context(), w.db, marketChain, ids, now)
			require.NoError(b, err)
			require.NotEmpty(b, facts[ids[0]].Bindings)
		}
	})
	b.Run("idle run", func(b *testing.B) {
		for b.Loop() {
			w.restart() // or its tasks would rest
			require.NoError(b, w.watcher.Run(b.Context(), time.Minute))
		}
	})
	b.Run("prune", func(b *testing.B) {
		for b.Loop() {
			require.NoError(b, w.watcher.Prune(b.Context()))
		}
	})
}
