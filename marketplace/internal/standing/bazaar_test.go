package standing

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/wallets"
)

func TestTheBazaarSignalNeedsAWholeReadAndAWalletThatCounts(t *testing.T) {
	t.Parallel()
	c := newCourt(t, 3)
	c.facts[0], c.facts[1] = funded(5, time.Now()), funded(5, time.Now())
	c.facts[1].Bindings[0].Confidence = wallets.SharedConfidence
	list := func(catalog, kind string) {
		c.MustExec(`
			WITH catalog AS (INSERT INTO bazaar_catalogs (name, kind) VALUES ($1, $2)), resource AS (
				INSERT INTO bazaar_resources (catalog, key, url, tool, domain, type, description, method, template, first_seen)
				VALUES ($1, '', '', '', '', '', '', '', false, now()) RETURNING id)
			INSERT INTO bazaar_offers SELECT id, 0, '', '', '', '', $3, '1' FROM resource`, catalog, kind, strings.ToLower(address(1).Hex()))
	}
	signals := func() (holds []*bool) {
		c.all()
		for agent := range uint64(3) {
			holds = append(holds, c.load(agent).Verdict.Signals[2].Holds)
		}
		return holds
	}
	read := func(catalog string) {
		c.MustExec(`UPDATE bazaar_catalogs SET complete_at = '2026-12-01T10:00:00Z' WHERE name = $1`, catalog)
	}
	yes, no := new(true), new(false)

	list("other", "cdp")
	read("other")
	require.Equal(t, []*bool{nil, nil, nil}, signals(), "only a B402 catalogue counts")
	list("first", "b402")
	require.Equal(t, []*bool{nil, nil, nil}, signals())
	list("second", "b402")
	read("first")
	require.Equal(t, []*bool{yes, nil, nil}, signals())
	require.Equal(t, []api.Tier{api.TierActive, api.TierRegistered}, []api.Tier{c.load(0).Verdict.Tier, c.load(1).Verdict.Tier})
	read("second")
	require.Equal(t, []*bool{yes, no, no}, signals())

	const versions = `SELECT xmin::text::bigint FROM standings ORDER BY agent_id`
	before := c.ids(versions)
	c.MustExec(`UPDATE bazaar_catalogs SET complete_at = complete_at + '1 hour'`)
	c.all()
	require.Equal(t, before, c.ids(versions), "a new read alone rewrites no row")

	c.MustExec(`UPDATE bazaar_resources SET delisted_at = now() WHERE catalog <> 'other'`)
	require.Equal(t, []*bool{no, no, no}, signals())
}
