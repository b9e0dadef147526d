package census

import (
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/internal/postgres/pgtest"
)

func publishedModel(t *testing.T, size int) (*model, *Census) {
	t.Helper()
	db, _ := pgtest.New(t)
	m := newModel(size)
	m.span = 1000
	c := m.census(db)
	_, err := c.Run(t.Context(), nil)
	require.NoError(t, err)
	return m, c
}

func TestWholeRoundReadsEachAgentOnceInOrderOfNeed(t *testing.T) {
	t.Parallel()
	m, c := publishedModel(t, 12)
	require.NoError(t, c.Describe(t.Context(), 0, nil))
	require.Equal(t, []uint64{1}, query[uint64](t, c.db, `SELECT agent_id FROM registry_details WHERE uri IS NULL AND uri_size IS NULL`))
	require.Equal(t, []string{"\x00\xff\t\\2"}, query[string](t, c.db, `SELECT uri FROM registry_details WHERE agent_id = 2`))

	m.register(m.agents[0].Owner)
	_, err := c.Run(t.Context(), nil)
	require.NoError(t, err)
	m.described = nil
	var reported [][2]uint64
	require.NoError(t, c.Describe(t.Context(), 0, func(done, total uint64) { reported = append(reported, [2]uint64{done, total}) }))
	require.Equal(t, []uint64{0, 10, 12, 1, 2, 3, 4, 5, 6, 7, 8, 9, 11}, m.described)
	require.Equal(t, [][2]uint64{{0, 13}, {2, 13}, {3, 13}, {13, 13}}, reported)
}

func TestSpentBudgetsStillGoRoundEveryAgent(t *testing.T) {
	t.Parallel()
	const size = 3000
	m, c := publishedModel(t, size)
	// The first three calls reach every agent, and the next three do so again.
	for range 2 {
		m.described = nil
		for range 3 {
			before := len(m.described)
			require.NoError(t, c.Describe(t.Context(), time.Nanosecond, nil))
			require.LessOrEqual(t, len(m.described)-before, ratedPerBatch+2*othersPerBatch)
		}
		slices.Sort(m.described)
		require.Len(t, slices.Compact(m.described), size)
	}
}

func TestUnreadableFeedbackHoldsUpOnlyItsBatch(t *testing.T) {
	t.Parallel()
	m, c := publishedModel(t, 3000)
	m.onRead = func(kind string, firstID uint64) error {
		if kind == "feedback" && firstID == 0 {
			return errors.New("out of gas")
		}
		return nil
	}
	for range 2 {
		require.ErrorContains(t, c.Describe(t.Context(), 0, nil), "agents 0 to 2490: out of gas")
	}
	require.Equal(t, []int{3000 - ratedPerBatch}, query[int](t, c.db, `SELECT count(*) FROM registry_details`))
}
