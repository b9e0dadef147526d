package standing

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/judge"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
	"github.com/hirehall/hirehall/marketplace/internal/wallets"
)

func TestJudgingAgainWritesOnlyWhatChanged(t *testing.T) {
	t.Parallel()
	c := newCourt(t, 3)
	midnight := time.Now().UTC().Truncate(day)
	c.facts[2] = funded(5, midnight)
	c.all()
	const writers = `SELECT xmin::text::bigint FROM standings ORDER BY agent_id`
	before, first := c.ids(writers), c.load(0).Verdict.ComputedAt

	c.review(1, address(2), 1, false)
	c.facts[2] = funded(5, midnight.Add(time.Second)) // only its window has grown
	c.all()
	after := c.ids(writers)
	require.Equal(t, []bool{true, false, true}, []bool{before[0] == after[0], before[1] == after[1], before[2] == after[2]})
	require.Equal(t, api.TierActive, c.load(1).Verdict.Tier)
	require.True(t, c.load(0).Verdict.ComputedAt.After(first), "a round that confirms a verdict dates it")

	confirmed := c.load(0).Verdict.ComputedAt
	c.asking = func() error { return errors.New("no facts") }
	require.Error(t, c.bench.All(t.Context()))
	require.Equal(t, confirmed, c.load(0).Verdict.ComputedAt, "a round that fails dates nothing")
}

func TestRunJudgesTheMarkedAndThenRests(t *testing.T) {
	t.Parallel()
	c := newCourt(t, 9)
	c.bench.batch = 3
	require.NoError(t, c.mark(4, 4, 2, 7))
	c.MustExec(`INSERT INTO standings_due (chain_id, agent_id) VALUES (1, 3)`)

	c.asking = func() error { return errors.New("no facts") }
	require.ErrorContains(t, c.bench.Run(t.Context()), "no facts")
	c.asking = nil
	require.Equal(t, []uint64{2, 4, 7}, c.run(), "a failure loses no mark")
	require.Empty(t, c.ids(`SELECT id FROM standings_due`))
	require.Empty(t, c.run())
}

func TestAChangeDuringJudgingIsNotLost(t *testing.T) {
	t.Parallel()
	c := newCourt(t, 2)
	// This observer has the lower mark, and commits after the higher one is taken.
	slow := c.MustBegin()
	require.NoError(t, Mark(t.Context(), slow, chain, []uint64{1}))
	require.NoError(t, c.mark(0))
	c.asking = func() error { // the reviews have been read by now
		c.asking = nil
		c.review(0, address(2), 1, false)
		return errors.Join(c.mark(0), slow.Commit())
	}
	c.run()
	require.Equal(t, api.TierRegistered, c.load(0).Verdict.Tier)
	require.Equal(t, []uint64{0, 1}, c.run())
	require.Equal(t, api.TierActive, c.load(0).Verdict.Tier)
}

func TestBenchesAtWorkTogetherEndWithTheLastEvidence(t *testing.T) {
	t.Parallel()
	c := newCourt(t, 4)
	const reviews = 6
	var group errgroup.Group
	for _, work := range []func(*Bench) error{
		func(b *Bench) error { return b.Run(t.Context()) }, func(b *Bench) error { return b.All(t.Context()) },
	} {
		b := c.newBench()
		b.batch = 2
		group.Go(func() error { return errors.Join(work(b), work(b), work(b)) })
	}
	for n := range byte(reviews) {
		c.review(3, address(n), 1, false)
		require.NoError(t, c.mark(3))
	}
	require.NoError(t, group.Wait())
	c.run()
	require.Equal(t, []int64{0, 0, 0, reviews}, c.ids(`SELECT reviews FROM standings ORDER BY agent_id`))
}

func TestAnOlderFormulasVerdictAwaitsItsRecheckAndGoesFirst(t *testing.T) {
	t.Parallel()
	c := newCourt(t, 3)
	c.all()
	c.MustExec(`UPDATE standings SET formula_version = '0.8', tier = 'active' WHERE agent_id = 2`)
	c.MustExec(`UPDATE standings SET formula_version = '0.8', chain_id = 1 WHERE agent_id = 1`)
	old := c.load(2).Verdict
	require.Equal(t, []any{true, "0.8", api.TierActive}, []any{old.AwaitingRecheck, old.FormulaVersion, old.Tier})

	require.NoError(t, c.mark(0))
	require.Equal(t, []uint64{2, 0}, c.run())
	now := c.load(2).Verdict
	require.Equal(t, []any{false, judge.FormulaVersion, api.TierRegistered}, []any{now.AwaitingRecheck, now.FormulaVersion, now.Tier})
	require.Empty(t, c.ids(`SELECT agent_id FROM standings WHERE chain_id = 1`), "nothing would judge that chain again")
}

func TestTheRotationCoversEveryAgentInAnHour(t *testing.T) {
	t.Parallel()
	c := newCourt(t, 5)
	c.bench.batch = 2 // a batch falls due every 24 minutes
	pass := func(minutes int) []uint64 {
		c.MustExec(`UPDATE standings_rotation SET began_at = began_at - make_interval(mins => $1)`, minutes)
		return c.run()
	}
	require.Empty(t, c.run())
	require.Empty(t, pass(10))
	require.Equal(t, []uint64{0, 1}, pass(15))
	require.Equal(t, []uint64{2, 3, 4}, pass(35))
	require.Empty(t, c.run())
	require.Equal(t, []uint64{0, 1, 2, 3, 4}, pass(600), "after an outage, one round is enough")
}

func TestTheFastLaneHasTheBestRankedTheFundedAndTheListed(t *testing.T) {
	t.Parallel()
	const earner, rich, listed, unlisted, plain = judge.FastLane + 1, judge.FastLane + 2, judge.FastLane + 3, judge.FastLane + 4, judge.FastLane + 5
	c := newCourt(t, plain+1)
	c.MustExec(`UPDATE registrations SET bucket = 'ok_json', reading = '{"schema": true, "services": [{"kind": "email"}]}'`)
	targets := map[uint64]int64{}
	for _, agent := range []uint64{judge.FastLane - 2, judge.FastLane - 1, earner, rich, listed, unlisted, plain} {
		targets[agent] = c.declare(agent, probe.KindMCP, fmt.Sprint("http://agents.test/", agent))
	}
	file, catalogue := c.target(probe.KindFile, "http://agents.test/file"), c.target(probe.KindX402, "http://agents.test/pay")
	c.MustExec(`UPDATE registrations SET target_id = $1 WHERE agent_id = $2`, file, rich)
	c.MustExec(`UPDATE crawl_targets SET fast = true WHERE id IN ($1, $2)`, targets[plain], catalogue)

	earnings := funded(0, time.Now())
	earnings.Flows = []wallets.Flow{{Counterparty: address(2), In: wallets.Sum{Count: 2, Dollars: 2}}}
	c.facts[earner], c.facts[rich] = earnings, funded(5, time.Now())
	c.list(listed, true)
	c.list(unlisted, true)
	c.list(unlisted, false)
	c.all()
	require.ElementsMatch(t, []int64{targets[judge.FastLane-2], targets[earner], targets[rich], file, targets[listed], catalogue},
		c.ids(`SELECT id FROM crawl_targets WHERE fast`))
}

func (c *court) list(agent uint64, listed bool) {
	c.MustExec(`INSERT INTO session_keys VALUES ('', '', '') ON CONFLICT DO NOTHING`)
	c.MustExec(`
		INSERT INTO listing_versions (chain_id, agent_id, valid_from, slug, name, description, category, input_schema, example, provider, session_key, token, price, listed)
		VALUES ($1, $2, 0, '', '', '', '', '', '', '', '', '', 1, $3)`, chain, agent, listed)
}
