package census

import (
	"context"
	"crypto/ecdsa"
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/jmoiron/sqlx"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/contracts/registry"
	"github.com/hirehall/hirehall/internal/bindings"
	"github.com/hirehall/hirehall/internal/postgres/pgtest"
	"github.com/hirehall/hirehall/internal/testenv"
	"github.com/hirehall/hirehall/migrations"
)

// seeded is how many agents the shared devnet has.
const seeded = 400

var (
	identity   = bindings.NewIdentity()
	reputation = bindings.NewReputation()

	// shared is a devnet whose registries no test changes. Its blocks are sealed on request.
	shared struct {
		once sync.Once
		net  *devnet.Devnet
		err  error
	}
)

func TestMain(m *testing.M) {
	if role := os.Getenv(childVariable); role != "" {
		os.Exit(runChild(role))
	}
	testenv.Seed(25)
	code := pgtest.Main(m, migrations.Apply)
	if shared.net != nil {
		_ = shared.net.Close()
	}
	os.Exit(code)
}

func sharedDevnet(t *testing.T) *devnet.Devnet {
	t.Helper()
	shared.once.Do(func() {
		shared.net, shared.err = devnet.Start(context.WithoutCancel(t.Context()), devnet.Options{Agents: seeded, BlockTime: time.Hour})
	})
	require.NoError(t, shared.err)
	return shared.net
}

func marketRegistry(net *devnet.Devnet) registry.Deployment {
	return registry.Deployment{ChainID: net.Market.ID(), Identity: net.Contracts.MarketIdentity, Reputation: net.Contracts.MarketReputation}
}

func dial(tb testing.TB, url string) *chain.Client {
	tb.Helper()
	client, err := chain.Dial(url)
	require.NoError(tb, err)
	tb.Cleanup(client.Close)
	return client
}

// narrow makes a small registry take many chunks.
type narrow struct{ reader }

func (narrow) Span() uint64 { return 50 }

// newCensus returns a census, with a database of its own unless cfg has one.
func newCensus(t *testing.T, url string, cfg Config) *Census {
	t.Helper()
	if cfg.DB == nil {
		cfg.DB, _ = pgtest.New(t)
	}
	cfg.Chain = dial(t, url)
	c := New(cfg)
	c.reader = narrow{c.reader}
	return c
}

// bothPasses runs a census and a whole round of the second pass.
func bothPasses(t *testing.T, c *Census) Figures {
	t.Helper()
	figures, err := c.Run(t.Context(), nil)
	require.NoError(t, err)
	require.NoError(t, c.Describe(t.Context(), 0, nil))
	return figures
}

// transact sends a transaction, and returns once it is final.
func transact(t *testing.T, net *devnet.Devnet, key *ecdsa.PrivateKey, to common.Address, data []byte) {
	t.Helper()
	_, err := chain.NewWallet(dial(t, net.Market.URL()), key).Send(t.Context(), ethereum.CallMsg{To: &to, Data: data})
	require.NoError(t, err)
	seal(t, net.Market, 2)
}

func seal(t *testing.T, c *devnet.Chain, blocks int) {
	t.Helper()
	for range blocks {
		require.NoError(t, c.Seal())
	}
}

func counts(f Figures) [4]uint64 {
	return [4]uint64{f.Agents, f.AgentsWithClients, f.Relationships, f.DistinctClients}
}

func query[T any](t require.TestingT, db *sqlx.DB, text string, args ...any) []T {
	var values []T
	require.NoError(t, db.Select(&values, text, args...))
	return values
}

// publicTables gives the columns that identify a row of each table that readers see.
var publicTables = map[string]string{
	"registry_agents":        "agent_id",
	"registry_relationships": "agent_id, client",
	"registry_clients":       "address",
	"registry_fanout":        "threshold",
	"registry_details":       "agent_id",
	"registry_feedback":      "agent_id, client, index",
}

// visible returns, as text, the four counts and every row that a reader would be shown.
func visible(t require.TestingT, db *sqlx.DB) []string {
	const published = `FROM censuses WHERE published_at IS NOT NULL ORDER BY id DESC LIMIT 1`
	parts := []string{`(SELECT (agents, agents_with_clients, relationships, distinct_clients)::text ` + published + `)`}
	for table := range publicTables {
		part := fmt.Sprintf(`SELECT '%s ' || (to_jsonb(r) - 'revision')::text FROM %[1]s r`, table) // which only orders the writes
		if table == "registry_agents" {
			part += ` WHERE agent_id < (SELECT agents ` + published + `)`
		}
		parts = append(parts, part)
	}
	return query[string](t, db, strings.Join(parts, ` UNION ALL `)+` ORDER BY 1`)
}

// versions maps each public row to the transaction that last wrote it.
func versions(t require.TestingT, db *sqlx.DB) map[string]string {
	written := map[string]string{}
	for table, key := range publicTables {
		for _, row := range query[struct{ Key, Xmin string }](t, db, fmt.Sprintf(`SELECT concat_ws(' ', '%s', %s) AS key, xmin FROM %[1]s`, table, key)) {
			written[row.Key] = row.Xmin
		}
	}
	return written
}

// rewritten names the rows that were added, changed or removed since before.
func rewritten(t require.TestingT, db *sqlx.DB, before map[string]string) []string {
	var keys []string
	after := versions(t, db)
	for key, xmin := range after {
		if before[key] != xmin {
			keys = append(keys, key)
		}
	}
	for key := range before {
		if after[key] == "" {
			keys = append(keys, key)
		}
	}
	return keys
}
