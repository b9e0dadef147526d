package seed_test

import (
	"maps"
	"slices"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/devnet/internal/seed"
)

type census struct {
	rated, relationships, described int
	fanouts                         []int // largest first
}

// count also checks what the contracts guarantee of any registry.
func count(t *testing.T, agents []seed.Agent) census {
	t.Helper()
	var c census
	fanout := map[common.Address]int{}
	for _, agent := range agents {
		seen := []common.Address{{}, agent.Owner}
		for _, feedback := range agent.Feedback {
			require.NotContains(t, seen, feedback.Client)
			seen = append(seen, feedback.Client)
			fanout[feedback.Client]++
		}
		c.relationships += len(agent.Feedback)
		c.rated += min(len(agent.Feedback), 1)
		c.described += min(len(agent.URI), 1)
	}
	c.fanouts = slices.Sorted(maps.Values(fanout))
	slices.Reverse(c.fanouts)
	return c
}

func TestPlanAtFullSizeHasTheRealRegistrysCounts(t *testing.T) {
	t.Parallel()
	agents := seed.Plan(341_494)
	c := count(t, agents)

	require.Len(t, agents, 341_494)
	require.Equal(t, 4355, c.rated)
	require.Equal(t, 8267, c.relationships)
	require.Len(t, c.fanouts, 109)
	require.Equal(t, []int{1800, 1137}, c.fanouts[:2])
	require.Equal(t, 1, c.fanouts[108])
	require.Less(t, c.described, 10_000)
}

func TestPlanAtTheDefaultSizeKeepsTheSkew(t *testing.T) {
	t.Parallel()
	c := count(t, seed.Plan(5000))

	require.Equal(t, 64, c.rated)
	require.Equal(t, 122, c.relationships)
	require.Len(t, c.fanouts, 14)
	require.Equal(t, []int{27, 17}, c.fanouts[:2])
	require.Equal(t, 5000, c.described)
}

// Rounding is hardest on small registries, so this tries them all.
func TestEverySmallPlanIsAPossibleRegistry(t *testing.T) {
	t.Parallel()
	require.Empty(t, seed.Plan(0))
	for size := 1; size <= 600; size++ {
		agents := seed.Plan(size)
		require.Len(t, agents, size)
		require.InDelta(t, float64(size)*4355/341_494, count(t, agents).rated, 1)
	}
}

func TestPlanIsRepeatable(t *testing.T) {
	t.Parallel()
	require.Equal(t, seed.Plan(1000), seed.Plan(1000))
}
