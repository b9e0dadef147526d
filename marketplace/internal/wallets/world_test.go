package wallets

import (
	"context"
	"encoding/json"
	"log/slog"
	"math/big"
	"os"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/jmoiron/sqlx"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/registry"
	"github.com/hirehall/hirehall/internal/postgres/pgtest"
	"github.com/hirehall/hirehall/internal/rpctest"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/migrations"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m, migrations.Apply)) }

const marketChain, escrowChain = 56, 97

func at(n int64) common.Address { return common.BigToAddress(big.NewInt(n)) }

var (
	dollar, commerce, identity = at(9001), at(9002), at(9003)
	now                        = time.Now().UTC().Truncate(time.Second)
)

// A world is a database, and a watcher whose chains are at a node that answers only by rules.
type world struct {
	t       testing.TB
	db      *sqlx.DB
	node    *rpctest.Proxy
	cfg     Config
	watcher *Watcher
	changed []uint64
	jobs    int
}

func newWorld(tb testing.TB) *world {
	tb.Helper()
	w := &world{t: tb, node: rpctest.NewProxy(tb, "")}
	w.db, _ = pgtest.New(tb)
	client, err := chain.Dial(w.node.URL())
	require.NoError(tb, err)
	tb.Cleanup(client.Close)
	w.cfg = Config{
		DB: w.db, Escrow: Escrow{ChainID: escrowChain, Commerce: commerce, Token: dollar, Decimals: 6}, Log: slog.New(slog.DiscardHandler),
		Changed: func(_ context.Context, _ *sqlx.Tx, _ uint64, agents []uint64) error {
			w.changed = append(w.changed, agents...)
			return nil
		},
	}
	for _, id := range []uint64{marketChain, escrowChain} {
		w.cfg.Chains = append(w.cfg.Chains, Chain{
			Deployment: registry.Deployment{ChainID: id, Identity: identity}, Client: client, Stablecoins: []common.Address{dollar}, History: Period,
		})
	}
	w.restart()
	return w
}

// restart takes up changes of cfg, and forgets what a process remembers.
func (w *world) restart() { w.watcher = New(w.cfg) }

func (w *world) exec(statement string, args ...any) {
	w.t.Helper()
	_, err := w.db.ExecContext(w.t.Context(), statement, args...)
	require.NoError(w.t, err)
}

func (w *world) count(rows string) (n int) {
	w.t.Helper()
	require.NoError(w.t, w.db.GetContext(w.t.Context(), &n, `SELECT count(*) FROM `+rows))
	return n
}

// agent registers one with a file of these services. A zero wallet is none.
func (w *world) agent(chainID, id uint64, owner, wallet common.Address, services ...api.Service) {
	w.t.Helper()
	reading, err := json.Marshal(map[string]any{"services": services})
	require.NoError(w.t, err)
	w.exec(`WITH a AS (INSERT INTO registry_agents (chain_id, agent_id, owner) VALUES ($1, $2, $3)),
			d AS (INSERT INTO registry_details (chain_id, agent_id, wallet) VALUES ($1, $2, nullif($4::bytea, $5)))
		INSERT INTO registrations (chain_id, agent_id, reading) VALUES ($1, $2, $6)`,
		chainID, id, owner, wallet, common.Address{}, string(reading))
}

// list gives an agent of the market chain a new version of its listing.
func (w *world) list(id uint64, account common.Address, granted bool) {
	w.t.Helper()
	key := at(int64(8000 + id))
	w.exec(`INSERT INTO session_keys VALUES ($1, '', '') ON CONFLICT DO NOTHING`, key)
	w.exec(`UPDATE listing_versions SET valid_until = 0 WHERE agent_id = $1`, id)
	w.exec(`INSERT INTO listing_versions (chain_id, agent_id, valid_from, slug, name, description, category, input_schema, example,
			provider, session_key, token, price, listed, mode)
		VALUES ($1, $2, 0, '', '', '', '', '', '', $3, $4, $5, 1, true, 'endpoint')`, marketChain, id, account, key, dollar)
	if granted {
		w.exec(`INSERT INTO listing_grants VALUES ($1, $2)`, key, account)
	}
}

// job adds a completed one, read just now and due some time ago, and returns its id.
func (w *world) job(client, provider common.Address, listing string, cents int64, age time.Duration) uint64 {
	w.t.Helper()
	w.jobs++
	w.exec(`INSERT INTO jobs (id, status, client, provider, evaluator, hook, description, token, budget, expired_at, submitted_at, deliverable,
			policy, dispute_window, disputed, votes, upheld, created_after, block, changed_at, final, anchored, timeline, listing)
		VALUES ($1, 'completed', $2, $3, '', '', '', $4, $5, 0, $6, '', '', 900, false, 0, false, 0, $1, $7, true, true, '[]', nullif($8, ''))`,
		w.jobs, client, provider, dollar, cents*1e4, now.Add(-age).Unix()-900, now.Unix(), listing)
	return uint64(w.jobs)
}

// follow gives a wallet a window, in a group of its own.
func (w *world) follow(chainID uint64, wallet common.Address, fromBlock uint64, from, to time.Time) {
	w.t.Helper()
	w.exec(`WITH g AS (INSERT INTO wallet_groups (chain_id, tokens, to_block, to_time, span) VALUES ($1, $2, 1000, $6, 1) RETURNING id)
		INSERT INTO wallet_windows (chain_id, address, group_id, from_block, from_time) SELECT $1, $3, id, $4, $5 FROM g`,
		chainID, dollar, wallet, fromBlock, from, to)
}

func (w *world) factsOn(chainID, id uint64) Facts {
	w.t.Helper()
	facts, err := w.watcher.Facts(w.t.Context(), w.db, chainID, []uint64{id}, now)
	require.NoError(w.t, err)
	return facts[id]
}

func (w *world) facts(id uint64) Facts {
	w.t.Helper()
	return w.factsOn(marketChain, id)
}
