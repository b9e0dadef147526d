package seed_test

import (
	"fmt"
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

// castOf returns agents of whom every other one has two clients: its own, and one that they share.
func castOf(size int) []seed.CastMember {
	cast := make([]seed.CastMember, size)
	for id := range cast {
		cast[id] = seed.CastMember{Owner: common.Address{1, byte(id)}, Wallet: common.Address{2, byte(id)}, URI: fmt.Sprint("cast:", id)}
		if id%2 == 0 {
			cast[id].Clients = []common.Address{{3, byte(id)}, {4}}
		}
	}
	return cast
}

func TestPlanAtFullSizeHasTheRealRegistrysCountsWithOrWithoutACast(t *testing.T) {
	t.Parallel()
	for _, cast := range [][]seed.CastMember{nil, castOf(50)} {
		agents := seed.Plan(341_494, cast...)
		c := count(t, agents)

		require.Len(t, agents, 341_494)
		require.Equal(t, 4355, c.rated)
		require.Equal(t, 8267, c.relationships)
		require.Len(t, c.fanouts, 109)
		require.Equal(t, []int{1800, 1137}, c.fanouts[:2])
		require.Equal(t, 1, c.fanouts[108])
		require.Less(t, c.described, 10_000)
	}
}

func TestACastTakesTheFirstIDsOfARegistryOfAnySize(t *testing.T) {
	t.Parallel()
	cast := castOf(50)
	for size := 0; size <= 4000; size += 1 + size/60 {
		agents := seed.Plan(size, cast...)
		require.Len(t, agents, size)
		count(t, agents)
		for id, member := range cast[:min(size, len(cast))] {
			planned := seed.CastMember{Owner: agents[id].Owner, Wallet: agents[id].Wallet, URI: agents[id].URI}
			for _, feedback := range agents[id].Feedback {
				planned.Clients = append(planned.Clients, feedback.Client)
			}
			require.Equal(t, member, planned)
		}
	}
}

func TestAnImpossibleCastIsRefused(t *testing.T) {
	t.Parallel()
	require.NoError(t, seed.Check(castOf(4)))
	owner, client := common.Address{1}, common.Address{2}
	require.ErrorContains(t, seed.Check([]seed.CastMember{{Owner: owner}, {}}), "agent 1 of the cast has no owner")
	for _, clients := range [][]common.Address{{{}}, {owner}, {client, client}} {
		require.ErrorContains(t, seed.Check([]seed.CastMember{{Owner: owner, Clients: clients}}), "zero, its owner or a repeat")
	}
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
