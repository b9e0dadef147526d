package census

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/jmoiron/sqlx"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/hirehall/hirehall/contracts/registry"
	"github.com/hirehall/hirehall/internal/postgres/pgtest"
)

type agentRow struct {
	Owner          common.Address
	Clients, Least int
	Weight         float64
}

// requireBruteForce checks what is stored against the definitions, worked out the slow way.
func requireBruteForce(t require.TestingT, db *sqlx.DB, chainID uint64, agents []registry.Agent, got Figures) {
	fanout := map[common.Address]int{}
	want := Figures{Agents: uint64(len(agents))}
	for _, agent := range agents {
		for _, client := range agent.Clients {
			fanout[client]++
			want.Relationships++
		}
		want.AgentsWithClients += uint64(min(len(agent.Clients), 1))
	}
	want.DistinctClients = uint64(len(fanout))
	require.Equal(t, counts(want), counts(got))

	var rows []agentRow
	var relationships, clients, curve []string
	for _, agent := range agents {
		row, sum := agentRow{Owner: agent.Owner, Clients: len(agent.Clients)}, new(big.Rat)
		for _, client := range agent.Clients {
			sum.Add(sum, big.NewRat(1, int64(fanout[client])))
			if row.Least == 0 || fanout[client] < row.Least {
				row.Least = fanout[client]
			}
			relationships = append(relationships, fmt.Sprintf(`%d \x%x`, agent.ID, client))
		}
		row.Weight, _ = sum.Float64()
		rows = append(rows, row)
	}
	for client, n := range fanout {
		clients = append(clients, fmt.Sprintf(`\x%x %d`, client, n))
	}
	for threshold, below := 1, 0; threshold <= len(agents); threshold++ {
		n := 0
		for _, agent := range agents {
			if slices.ContainsFunc(agent.Clients, func(client common.Address) bool { return fanout[client] <= threshold }) {
				n++
			}
		}
		if n > below {
			curve, below = append(curve, fmt.Sprint(threshold, n)), n
		}
	}
	require.Equal(t, rows, query[agentRow](t, db,
		`SELECT owner, clients, coalesce(min_fanout, 0) AS least, weight FROM registry_agents WHERE chain_id = $1 ORDER BY agent_id`, chainID))
	pairs := func(table, columns string) []string {
		return query[string](t, db, `SELECT concat_ws(' ', `+columns+`) FROM `+table+` WHERE chain_id = $1`, chainID)
	}
	require.ElementsMatch(t, relationships, pairs("registry_relationships", "agent_id, client"))
	require.ElementsMatch(t, clients, pairs("registry_clients", "address, fanout"))
	require.ElementsMatch(t, curve, pairs("registry_fanout", "threshold, agents"))
}

// Each graph is another chain in one database, so that chains are also shown to keep apart.
func TestStoredCurveAndWeightsAgreeWithBruteForce(t *testing.T) {
	t.Parallel()
	db, _ := pgtest.New(t)
	address := rapid.Map(rapid.ByteRange(1, 9), func(b byte) common.Address { return common.Address{b} })
	var chainID uint64
	rapid.Check(t, func(t *rapid.T) {
		m := &model{span: rapid.Uint64Range(3, 20).Draw(t, "span")}
		c := m.census(db)
		chainID++
		c.registry.ChainID = chainID
		for range 3 {
			m.block++
			for range rapid.IntRange(0, 12).Draw(t, "new agents") {
				m.register(address.Draw(t, "owner"))
			}
			if len(m.agents) > 0 {
				id := rapid.IntRange(0, len(m.agents)-1)
				for range rapid.IntRange(0, 30).Draw(t, "ratings") {
					m.rate(id.Draw(t, "rated"), address.Draw(t, "client"))
				}
				m.agents[id.Draw(t, "transferred")].Owner = address.Draw(t, "heir")
			}
			figures, err := c.Run(t.Context(), nil)
			require.NoError(t, err)
			requireBruteForce(t, db, chainID, m.agents, figures)
		}
	})
}

func TestEqualSumsWeighExactlyTheSame(t *testing.T) {
	t.Parallel()
	for _, fanouts := range [][]int64{{1}, {2, 3, 6}, {6, 3, 2}, slices.Repeat([]int64{10}, 10), slices.Repeat([]int64{49}, 49)} {
		require.Equal(t, 1.0, weight(fanouts), fanouts)
	}
	require.Equal(t, weight([]int64{10, 5}), weight([]int64{10, 10, 10}))
}

// change gives a model a transfer and a client in each chunk, and a new chunk.
func (m *model) change() {
	m.block++
	for range m.span {
		m.register(common.Address{3})
	}
	for id := 0; id < len(m.agents); id += int(m.span) {
		m.agents[id].Owner = common.Address{4, byte(m.block)}
		m.rate(id+1, common.Address{5, byte(m.block)})
	}
}

func TestCancelledCensusShowsNothingAndResumes(t *testing.T) {
	t.Parallel()
	db, _ := pgtest.New(t)
	m := newModel(30)
	for point := int64(1); ; point++ {
		before := visible(t, db)
		m.change()
		// Each read and each stored chunk is a point at which to cancel.
		ctx, cancel := context.WithCancel(t.Context())
		var steps atomic.Int64
		step := func() {
			if steps.Add(1) == point {
				cancel()
			}
		}
		m.onRead = func(string, uint64) error { step(); return nil }
		var stored uint64
		_, err := m.census(db).Run(ctx, func(done, _ uint64) { stored = done; step() })
		cancel()
		if steps.Load() < point {
			require.NoError(t, err)
			require.Greater(t, point, int64(10))
			return
		}
		require.ErrorIs(t, err, context.Canceled)
		require.Equal(t, before, visible(t, db))

		m.onRead = func(kind string, firstID uint64) error {
			if kind == "agents" && firstID < stored {
				return errors.New("read again what was stored")
			}
			return nil
		}
		figures, err := m.census(db).Run(t.Context(), nil)
		require.NoError(t, err)
		requireBruteForce(t, db, 1, m.agents, figures)
		m.span = uint64(len(m.agents)) / 4
		m.span += m.span % 2
	}
}

// These cancellations fall inside statements and transactions, the one that publishes included.
func TestCensusCancelledAtAnyMomentIsWholeOrUnseen(t *testing.T) {
	t.Parallel()
	db, _ := pgtest.New(t)
	m := newModel(40)
	_, err := m.census(db).Run(t.Context(), nil)
	require.NoError(t, err)
	before := visible(t, db)
	m.change()

	var seen [][]string
	for limit := time.Millisecond; ; limit += limit / 4 {
		ctx, cancel := context.WithTimeout(t.Context(), limit)
		figures, err := m.census(db).Run(ctx, nil)
		cancel()
		if err == nil {
			requireBruteForce(t, db, 1, m.agents, figures)
			break
		}
		require.ErrorIs(t, err, context.DeadlineExceeded)
		seen = append(seen, visible(t, db))
	}
	for _, shown := range seen {
		require.Contains(t, [][]string{before, visible(t, db)}, shown)
	}
}

func TestImpossibleReadingsAreTheNodesFault(t *testing.T) {
	t.Parallel()
	for message, lie := range map[string]func(m *model){
		"none can vanish":           func(m *model) { m.agents = m.agents[:29] },
		"a client is never removed": func(m *model) { m.agents[20].Clients = []common.Address{{9}} },
		"no owner for agent 25":     func(m *model) { m.agents[25].Owner = common.Address{} },
		"of agent 21 twice":         func(m *model) { m.agents[21].Clients = []common.Address{{9}, {9}} },
		"the node is behind":        func(m *model) { m.block-- },
	} {
		t.Run(message, func(t *testing.T) {
			t.Parallel()
			db, _ := pgtest.New(t)
			honest, liar := newModel(30), newModel(30)
			_, err := honest.census(db).Run(t.Context(), nil)
			require.NoError(t, err)
			before := visible(t, db)

			lie(liar)
			_, err = liar.census(db).Run(t.Context(), nil)
			require.ErrorContains(t, err, message)
			require.Equal(t, before, visible(t, db))

			figures, err := honest.census(db).Run(t.Context(), nil)
			require.NoError(t, err)
			requireBruteForce(t, db, 1, honest.agents, figures)
		})
	}
}

func TestCensusThatLacksAnIDIsNotPublished(t *testing.T) {
	t.Parallel()
	db, _ := pgtest.New(t)
	_, err := newModel(30).census(db).Run(t.Context(), func(done, total uint64) {
		if done == total {
			db.MustExec(`DELETE FROM registry_agents WHERE agent_id = 7`)
		}
	})
	require.ErrorContains(t, err, "29 agents are stored, but the chain has 30")
	require.Empty(t, visible(t, db))
}

func TestRunThatLostItsLockWritesNoMore(t *testing.T) {
	t.Parallel()
	db, _ := pgtest.New(t)
	m := newModel(30)
	var figures Figures
	_, err := m.census(db).Run(t.Context(), func(done, _ uint64) {
		if done == 10 {
			db.MustExec(`SELECT pg_terminate_backend(pid) FROM pg_locks
				WHERE locktype = 'advisory' AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`)
			var err error
			figures, err = m.census(db).Run(t.Context(), nil)
			require.NoError(t, err)
		}
	})
	require.ErrorIs(t, err, errOvertaken)
	requireBruteForce(t, db, 1, m.agents, figures)
}

func TestChangedAddressStartsAfresh(t *testing.T) {
	t.Parallel()
	db, _ := pgtest.New(t)
	old := newModel(50).census(db)
	bothPasses(t, old)

	fresh, _ := pgtest.New(t)
	m := newModel(12)
	m.block = 0
	for _, c := range []*Census{m.census(db), m.census(fresh)} {
		c.registry.Identity = common.Address{0x2d}
		bothPasses(t, c)
	}
	require.NoError(t, old.Describe(t.Context(), 0, nil))
	require.Equal(t, visible(t, fresh), visible(t, db))
	require.Equal(t, []int{12}, query[int](t, db, `SELECT agents FROM censuses`))
}
