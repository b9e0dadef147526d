package registry_test

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"
	"github.com/stretchr/testify/require"

	contracts "github.com/hirehall/hirehall/contracts/registry"
	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/internal/postgres/pgtest"
	"github.com/hirehall/hirehall/internal/testenv"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/judge"
	"github.com/hirehall/hirehall/marketplace/internal/registry"
	"github.com/hirehall/hirehall/marketplace/internal/rest"
	"github.com/hirehall/hirehall/marketplace/internal/rest/resttest"
	"github.com/hirehall/hirehall/migrations"
)

func TestMain(m *testing.M) {
	testenv.Seed(25)
	os.Exit(pgtest.Main(m, migrations.Apply))
}

const (
	chainID     = 56
	escrowChain = 97
	root        = "/api/v1/registry/56"
)

var identity = account(0x8004)

// account's addresses have letters in them, so that their case matters.
func account(n int) common.Address { return common.HexToAddress(fmt.Sprintf("0xabcdef%034x", n)) }

// A site is the API, over HTTP, on a database of its own.
type site struct {
	*resttest.Server
	ctx   context.Context
	db    *sqlx.DB
	store *registry.Store
}

// Of the listed agents, those with even ids are hireable, and the chain fails for this one.
const unreadable = 99

func hireable(_ context.Context, ref string) (bool, error) {
	var id int
	if _, err := fmt.Sscanf(ref, "56:%d", &id); err != nil || id == unreadable {
		return false, errors.New("the node is down")
	}
	return id%2 == 0, nil
}

func newSite(tb testing.TB) *site {
	tb.Helper()
	db, _ := pgtest.New(tb)
	s := &site{ctx: tb.Context(), db: db, store: registry.New(registry.Config{
		DB: db, Registries: []contracts.Deployment{{ChainID: chainID, Identity: identity}}, EscrowChain: escrowChain, Hireable: hireable,
		HostPace: 8 * time.Hour, // three probes a day
	})}
	s.Server = resttest.New(tb, rest.Config{Registry: s.store})
	s.exec(`INSERT INTO ledger_cursor (chain_id, genesis, commerce, block_hash, block) VALUES (97, '', '', '', 700)`)
	s.exec(`INSERT INTO session_keys VALUES ('', '', '')`)
	s.exec(`INSERT INTO census_registries (chain_id, identity, reputation) VALUES (56, $1, '')`, identity)
	return s
}

func (s *site) exec(query string, args ...any) { s.db.MustExecContext(s.ctx, query, args...) }

type agent struct {
	owner   common.Address
	wallet  *common.Address
	clients []common.Address
}

// publish replaces the census in one transaction.
func (s *site) publish(agents ...agent) error {
	var (
		owners, wallets, clients pq.ByteaArray
		described, rated         pq.Int64Array
	)
	for id, a := range agents {
		owners = append(owners, a.owner.Bytes())
		if a.wallet != nil {
			described, wallets = append(described, int64(id)), append(wallets, a.wallet.Bytes())
		}
		for _, client := range a.clients {
			rated, clients = append(rated, int64(id)), append(clients, client.Bytes())
		}
	}
	return postgres.InTx(s.ctx, s.db, func(tx *sqlx.Tx) error {
		for _, table := range []string{"agents", "details", "relationships", "clients", "fanout"} {
			tx.MustExecContext(s.ctx, `DELETE FROM registry_`+table)
		}
		tx.MustExecContext(s.ctx, `INSERT INTO registry_agents SELECT 56, n - 1, owner FROM unnest($1::bytea[]) WITH ORDINALITY AS o (owner, n)`, owners)
		tx.MustExecContext(s.ctx, `INSERT INTO registry_details (chain_id, agent_id, wallet) SELECT 56, * FROM unnest($1::bigint[], $2::bytea[])`, described, wallets)
		tx.MustExecContext(s.ctx, `INSERT INTO registry_relationships SELECT 56, * FROM unnest($1::bigint[], $2::bytea[])`, rated, clients)
		_, err := tx.ExecContext(s.ctx, derive)
		return err
	})
}

// derive publishes a census of the stored agents and relationships.
var derive = fmt.Sprintf(`
	INSERT INTO registry_clients SELECT 56, client, count(*) FROM registry_relationships GROUP BY client;
	UPDATE registry_agents a SET clients = w.clients, min_fanout = w.least, weight = w.weight FROM (
		SELECT agent_id, count(*) AS clients, min(fanout) AS least, sum(1::numeric(60, 50) / fanout) AS weight
		FROM registry_relationships JOIN registry_clients ON address = client GROUP BY agent_id
	) AS w WHERE (a.chain_id, a.agent_id) = (56, w.agent_id);
	INSERT INTO registry_fanout
		SELECT 56, min_fanout, sum(count(*)) OVER (ORDER BY min_fanout) FROM registry_agents WHERE clients > 0 GROUP BY min_fanout;
	INSERT INTO censuses (chain_id, identity, agents, from_block, to_block, measured_at, published_at, agents_with_clients, relationships, distinct_clients)
		SELECT 56, '\x%x', count(*), 10, 12, '2026-09-08 12:00+02', now(), count(min_fanout), coalesce(sum(clients), 0), (SELECT count(*) FROM registry_clients)
		FROM registry_agents`, identity)

// beginCensus stores the start of a census that has found one more agent.
func (s *site) beginCensus(id int, owner common.Address) {
	s.exec(`INSERT INTO censuses (chain_id, identity, agents, from_block, to_block, measured_at) VALUES (56, $1, $2, 20, 20, now()) ON CONFLICT DO NOTHING`, identity, id+1)
	s.exec(`INSERT INTO registry_agents VALUES (56, $1, $2)`, id, owner)
}

// list adds a version of an agent's listing.
func (s *site) list(id int, category string, provider common.Address, listed bool) {
	s.exec(`
		INSERT INTO listing_versions (chain_id, agent_id, valid_from, slug, name, description, category, input_schema, example, provider, session_key, token, price, listed)
		VALUES (56, $1, 0, '', '', '', $2, '{}', '{}', $3, '', '', 1, $4)`, id, category, provider, listed)
}

// name gives an agent a file with only a name.
func (s *site) name(id int, name string) {
	s.exec(`INSERT INTO registrations (chain_id, agent_id, name) VALUES (56, $1, $2)`, id, name)
}

// A standing is what the routes read of a row of standings.
type standing struct {
	outdated, gated, active, proven bool
	rungs                           string
	tier                            api.Tier
	served, declared                pq.StringArray
	reviews, paidReviews            int
	economic, total                 *float64
}

func (j standing) level() int { return len(j.rungs) - len(strings.TrimLeft(j.rungs, "t")) - 1 }

func (j standing) in(category string) bool {
	return slices.Contains(j.served, category) || slices.Contains(j.declared, category)
}

// insertStandings is followed by the rows.
const insertStandings = `
	INSERT INTO standings (chain_id, computed_at, agent_id, formula_version, rungs, level, gated, active, tier, endpoint_proven,
		served_categories, declared_categories, reviews, paid_reviews, economic_volume, total_volume) `

func (s *site) judge(id int, j standing) {
	version := judge.FormulaVersion
	if j.outdated {
		version = "0.1"
	}
	s.exec(insertStandings+`VALUES (56, '2026-09-09 12:00+02', $1, $2, $3, $4, $5, $6, nullif($7, ''), $8, $9, $10, $11, $12, $13, $14)`,
		id, version, j.rungs, j.level(), j.gated, j.active, j.tier, j.proven,
		append(pq.StringArray{}, j.served...), append(pq.StringArray{}, j.declared...), j.reviews, j.paidReviews, j.economic, j.total)
}

func get[T any](t require.TestingT, s *site, path string) T {
	return resttest.Get[T](t, s.Server, root+path)
}

func walk[T any](t require.TestingT, s *site, path string, query url.Values, limit int) []T {
	return resttest.Walk[T](t, s.Server, root+path+"?"+query.Encode(), limit)
}
