package standing

import (
	"fmt"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/judge"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
	"github.com/hirehall/hirehall/marketplace/internal/wallets"
)

const day = 24 * time.Hour

func TestAStandingIsServedAsItWasJudged(t *testing.T) {
	t.Parallel()
	c := newCourt(t, 2)
	proof := c.serves(c.declare(1, probe.KindA2A, "http://agents.test/1/card"), "http://agents.test/1/card")

	now := time.Now().UTC()
	facts := funded(5, now)
	facts.Paid, facts.Payers, facts.Validations = &wallets.Payment{Wallet: address(1), At: now}, []common.Address{address(2)}, new(4)
	for n := range byte(3) {
		facts.Flows = append(facts.Flows, wallets.Flow{Counterparty: address(2 + n), In: wallets.Sum{Count: 1 + int(n), Dollars: 1.1}})
	}
	facts.Bap578 = &api.Bap578{TokenID: "9", Attributed: new(true), TokenURI: new("a\x00b"), CheckedAt: &now}
	c.facts[1] = facts
	c.review(1, address(1), 1, false) // its own wallet
	c.review(1, address(2), 1, true)  // a payer, who revoked one of two
	c.review(1, address(2), 2, false)
	c.review(1, address(3), 1, false) // a farm
	c.review(1, address(4), 1, true)
	c.MustExec(`INSERT INTO registry_clients VALUES ($1, $2, 21)`, chain, address(3))
	c.all()

	s := c.load(1)
	require.Equal(t, 9, s.Ladder.Level)
	require.Equal(t, new(true), s.Ladder.Active7D)
	require.Equal(t, facts.Windows, s.Ladder.Windows)
	require.Equal(t, time.Date(2026, 12, 1, 0, 0, 0, 0, time.UTC), s.Ladder.Rungs[0].Evidence.At)
	require.Equal(t, fmt.Sprintf("/api/v1/probes/%d", proof), *s.Ladder.Rungs[6].Evidence.Href)
	require.Equal(t, api.TierVerifiedLive, s.Verdict.Tier)
	require.Equal(t, skills, s.Verdict.Served)
	require.Equal(t, []api.Category{{Category: "grid", Basis: "declared"}, {Category: "yield", Basis: "served"}}, s.Verdict.Categories)
	require.Equal(t, facts.Bap578, s.Verdict.Bap578)
	require.False(t, s.Verdict.AwaitingRecheck)
	require.Equal(t, &api.Reputation{
		Reviews: 3, PaidReviews: 1, SelfReviews: 1, FarmReviews: 1, Validations: new(4), Counterparties: new(3),
		EconomicVolume: new(2.2), VanityVolume: new(1.1), TotalVolume: new(3.3),
	}, s.Reputation)

	trivial := c.load(0)
	require.Equal(t, api.TierRegistered, trivial.Verdict.Tier)
	require.Equal(t, &api.Reputation{}, trivial.Reputation)
	require.Less(t, c.ids(`SELECT pg_column_size(s) FROM standings s WHERE agent_id = 0`)[0], int64(256))
}

func TestOnlyPublishedAndResolvedAgentsHaveAStanding(t *testing.T) {
	t.Parallel()
	c := newCourt(t, 4)
	c.MustExec(`UPDATE censuses SET agents = 3`)
	require.NoError(t, c.mark(0, 1, 2, 3, 4))
	c.run()
	require.Equal(t, []int64{0, 1, 2}, c.ids(`SELECT agent_id FROM standings ORDER BY 1`))

	c.MustExec(`DELETE FROM registrations WHERE agent_id = 1`)
	c.all()
	_, ok, err := Load(t.Context(), c.DB, chain, 1)
	require.NoError(t, err)
	require.False(t, ok)

	c.MustExec(`DELETE FROM census_registries`)
	require.Empty(t, c.ids(`SELECT agent_id FROM standings`), "a forgotten census takes its standings with it")
}

func TestFailedReadsLeaveTheVerdictAndBlurTheLadder(t *testing.T) {
	t.Parallel()
	c := newCourt(t, 1)
	target := c.declare(0, probe.KindMCP, "http://agents.test/mcp")
	c.all()
	require.Nil(t, c.load(0).Verdict, "it has not been probed")
	require.Nil(t, c.load(0).Explanation)

	c.serves(target, "")
	verified := func(level int) judge.Report {
		t.Helper()
		c.all()
		s := c.load(0)
		require.Equal(t, api.TierVerifiedLive, s.Verdict.Tier)
		require.Equal(t, skills, s.Verdict.Served)
		require.Equal(t, level, s.Ladder.Level)
		require.Equal(t, new(true), s.Ladder.Active7D)
		return s
	}
	verified(6)
	c.probed(target, 0, probe.OK, 200, probe.Endpoint{Reached: true, Served: skills[:1], ServedUnknown: true})
	verified(6)
	c.probed(target, 0, probe.HTTP4xx, 429, probe.Endpoint{})
	require.Nil(t, verified(4).Ladder.Rungs[5].Passed)

	file := c.target(probe.KindFile, "http://agents.test/file")
	c.MustExec(`UPDATE registrations SET target_id = $1, probe_id = $2, bucket = 'http_4xx'`, file, c.probed(file, 0, probe.HTTP4xx, 403, probe.Endpoint{}))
	s := verified(1)
	require.True(t, s.Ladder.Gated)
	require.Nil(t, s.Ladder.Rungs[2].Passed)

	c.MustExec(`UPDATE probes SET at = at - interval '31 days'`)
	c.all()
	require.Nil(t, c.load(0).Verdict, "its last conclusive probe is too old")
}

func TestAnAnswerKeepsAnAgentActiveForAWeek(t *testing.T) {
	t.Parallel()
	c := newCourt(t, 2)
	for agent, age := range []time.Duration{6 * day, 8 * day} {
		target := c.declare(uint64(agent), probe.KindA2A, fmt.Sprint("http://agents.test/", agent))
		c.probed(target, age, probe.NotJSON, 200, probe.Endpoint{Reached: true})
		c.probed(target, 0, probe.TimedOut, 0, probe.Endpoint{})
		c.facts[uint64(agent)] = funded(0, time.Now())
	}
	c.all()
	require.Equal(t, new(true), c.load(0).Ladder.Active7D)
	require.Equal(t, new(false), c.load(1).Ladder.Active7D)
}

func TestFeedbackThatHasNotBeenReadIsUnknown(t *testing.T) {
	t.Parallel()
	c := newCourt(t, 2)
	c.MustExec(`UPDATE registry_agents SET clients = 1`)
	c.review(1, address(2), 1, true)
	c.all()
	require.Nil(t, c.load(0).Verdict.Signals[3].Holds)
	require.Equal(t, new(false), c.load(1).Verdict.Signals[3].Holds)
}

func TestASharedCardIsSeenThroughEveryWayToIt(t *testing.T) {
	t.Parallel()
	c := newCourt(t, 50)
	c.bench.batch = 8
	url := func(format string, args ...any) string { return "http://agents.test" + fmt.Sprintf(format, args...) }
	for i := range uint64(3) {
		c.serves(c.declare(1+i, probe.KindA2A, url("/v1/1/card")), url("/v1/1/card"))
		c.serves(c.declare(7+i, probe.KindA2A, url("/redirect/a%d", i)), url("/7/card"))
		c.serves(c.declare(15+i, probe.KindA2A, url("/15/card?agent=%d", i)), url("/15/card?agent=%d", i))
		c.serves(c.declare(23+i, probe.KindA2A, url("/card/a%d", i)), url("/card/a%d", i), url("/rpc"), url("/23/rpc"))
		// These have cards of their own, on one gateway, though they once had the same.
		own := c.declare(30+i, probe.KindA2A, url("/%d/card", 30+i))
		c.serves(own, url("/30/card"))
		c.serves(own, url("/%d/card", 30+i), url("/rpc"))
	}
	// One stranger copies the URL of 40, and two do on another chain.
	copied := c.declare(40, probe.KindA2A, url("/40/card"))
	c.serves(c.declare(41, probe.KindA2A, url("/40/card")), url("/40/card"))
	c.MustExec(`INSERT INTO registration_endpoints VALUES (1, 5, $1, 0), (1, 6, $1, 0)`, copied)
	c.all()

	require.Equal(t, []int64{30, 31, 32, 40}, c.ids(`SELECT agent_id FROM standings WHERE tier = 'verified_live' ORDER BY 1`))
	require.Equal(t, []int64{1, 7, 15, 23}, c.ids(`SELECT agent_id FROM standings WHERE grounds ->> 'subject' = 'shared' ORDER BY 1`))
}

func TestEvidenceTooLargeForOneBatchIsJudgedInParts(t *testing.T) {
	t.Parallel()
	c := newCourt(t, 5)
	for agent := range uint64(5) {
		c.serves(c.declare(agent, probe.KindMCP, "http://agents.test/mcp"), "")
	}
	c.bench.room = 1
	batches := 0
	c.asking = func() error { batches++; return nil }
	c.all()
	require.Equal(t, 5, batches)
	require.Len(t, c.ids(`SELECT agent_id FROM standings WHERE tier = 'verified_live'`), 5)
}
