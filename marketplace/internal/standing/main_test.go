package standing

import (
	"context"
	"encoding/json"
	"os"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/jmoiron/sqlx"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/internal/postgres/pgtest"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/judge"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
	"github.com/hirehall/hirehall/marketplace/internal/registration"
	"github.com/hirehall/hirehall/marketplace/internal/wallets"
	"github.com/hirehall/hirehall/migrations"
)

const chain = 56

var skills = []string{"get_borrow_apr", "get_price", "repay"}

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m, migrations.Apply)) }

// A court is a database whose observers' tables are filled by SQL, and a bench over it.
type court struct {
	tb testing.TB
	*sqlx.DB
	bench *Bench

	mu    sync.Mutex
	facts map[uint64]wallets.Facts
	// judged are the agents whose facts were asked for, in order. asking is called each time, and may fail.
	judged []uint64
	asking func() error
}

// newCourt publishes a census of agents with owners of their own, and empty URIs.
func newCourt(tb testing.TB, agents int) *court {
	tb.Helper()
	db, _ := pgtest.New(tb)
	c := &court{tb: tb, DB: db, facts: map[uint64]wallets.Facts{}}
	c.bench = c.newBench()
	c.MustExec(`INSERT INTO census_registries (chain_id, identity, reputation) VALUES ($1, '', '')`, chain)
	c.MustExec(`
		INSERT INTO censuses (chain_id, identity, agents, from_block, to_block, measured_at, published_at)
		VALUES ($1, '', $2, 1, 1, '2026-12-01T00:00:00Z', now())`, chain, agents)
	c.MustExec(`
		INSERT INTO registry_agents (chain_id, agent_id, owner)
		SELECT $1, id, decode(lpad(to_hex(id + 1), 40, '0'), 'hex') FROM generate_series(0, $2 - 1) AS id`, chain, agents)
	c.MustExec(`
		INSERT INTO registrations (chain_id, agent_id, bucket, checked_at) SELECT $1, id, 'empty', now() FROM generate_series(0, $2 - 1) AS id`, chain, agents)
	return c
}

func (c *court) newBench() *Bench {
	return New(Config{DB: c.DB, Chains: []uint64{chain}, Facts: func(_ context.Context, _ sqlx.QueryerContext, _ uint64, agents []uint64, _ time.Time) (map[uint64]wallets.Facts, error) {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.judged = append(c.judged, agents...)
		if c.asking != nil {
			return c.facts, c.asking()
		}
		return c.facts, nil
	}})
}

func (c *court) json(value any) string {
	text, err := json.Marshal(value)
	require.NoError(c.tb, err)
	return string(text)
}

func (c *court) target(kind probe.Kind, url string) (id int64) {
	require.NoError(c.tb, c.Get(&id, `
		INSERT INTO crawl_targets (kind, url, host) VALUES ($1, $2, 'agents.test')
		ON CONFLICT (kind, url) DO UPDATE SET host = excluded.host RETURNING id`, kind, url))
	return id
}

// declare gives an agent an inline file with one service, which claims the skills, and returns its target.
func (c *court) declare(agent uint64, kind probe.Kind, url string) int64 {
	reading := registration.Reading{Name: "A name", Schema: true, Labels: []string{"grid"}, Services: []api.Service{
		{Name: string(kind), Kind: string(kind), Endpoint: url, Probeable: true, Declared: skills},
	}}
	c.MustExec(`UPDATE registrations SET bucket = 'ok_json', reading = $2, read_at = checked_at WHERE agent_id = $1`, agent, c.json(reading))
	target := c.target(kind, url)
	c.MustExec(`INSERT INTO registration_endpoints VALUES ($1, $2, $3, 0)`, chain, agent, target)
	return target
}

// probed records a probe as the crawler does.
func (c *court) probed(target int64, age time.Duration, outcome probe.Outcome, status int, found probe.Endpoint) (id int64) {
	require.NoError(c.tb, c.Get(&id, `
		WITH probe AS (
			INSERT INTO probes (target_id, kind, url, at, outcome, status, latency_ms, finding)
			SELECT id, kind, url, $2, $3, $4, 1, $5 FROM crawl_targets WHERE id = $1 RETURNING id AS made)
		UPDATE crawl_targets SET latest = made, conclusive = CASE WHEN $6 THEN made ELSE conclusive END FROM probe WHERE id = $1 RETURNING made`,
		target, time.Now().Add(-age), outcome, status, c.json(found), probe.Conclusive(outcome, status)))
	return id
}

// serves records that a target gave the skills, in a card found at a URL if it is A2A.
func (c *court) serves(target int64, fetched string, own ...string) int64 {
	return c.probed(target, 0, probe.OK, 200, probe.Endpoint{Reached: true, Served: skills, FetchedURL: fetched, CardURLs: own})
}

func (c *court) review(agent uint64, client common.Address, index int, revoked bool) {
	c.MustExec(`INSERT INTO registry_feedback VALUES ($1, $2, $3, $4, 100, 0, '', '', $5)`, chain, agent, client, index, revoked)
}

func (c *court) mark(agents ...uint64) error {
	return postgres.InTx(c.tb.Context(), c.DB, func(tx *sqlx.Tx) error { return Mark(c.tb.Context(), tx, chain, agents) })
}

func (c *court) all() { require.NoError(c.tb, c.bench.All(c.tb.Context())) }

// run returns the agents that one Run judged.
func (c *court) run() []uint64 {
	c.judged = nil
	require.NoError(c.tb, c.bench.Run(c.tb.Context()))
	return c.judged
}

func (c *court) load(agent uint64) judge.Report {
	c.tb.Helper()
	stored, ok, err := Load(c.tb.Context(), c.DB, chain, agent)
	require.NoError(c.tb, err)
	require.True(c.tb, ok, "agent %d is unchecked", agent)
	return stored
}

func (c *court) ids(query string) (ids []int64) {
	require.NoError(c.tb, c.Select(&ids, query))
	return ids
}

func address(n byte) common.Address { return common.Address{0: 0xaa, 19: n} }

// funded is a wallet of the agent's own with some dollars, followed for 40 days until a time.
func funded(dollars float64, until time.Time) wallets.Facts {
	wallet, from := address(1), until.Add(-40*24*time.Hour).Truncate(24*time.Hour)
	return wallets.Facts{
		Bindings: []wallets.Binding{{Binding: api.Binding{Address: wallet.Hex(), Source: "set", Confidence: 1}, ChainID: chain}},
		Own:      []common.Address{wallet},
		Balance:  &wallets.Balance{Dollars: dollars, Complete: true, Wallet: wallet, At: from},
		Windows:  []api.Window{{ChainID: chain, From: from, To: until, Blocks: api.BlockRange{From: 1, To: uint64(until.Unix())}}},
		Covered:  &wallets.Span{From: from, To: until},
	}
}
