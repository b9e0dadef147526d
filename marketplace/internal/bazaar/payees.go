package bazaar

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/export"
	"github.com/hirehall/hirehall/marketplace/internal/paging"
	"github.com/hirehall/hirehall/marketplace/internal/wallets"
)

const (
	// maxAgentsShown bounds a payee's agents, since one address can own a fleet.
	maxAgentsShown = 10
	// maxPayeesKept bounds those of a catalogue that stay in memory, since one resource can name 64.
	maxPayeesKept = 20_000
)

const (
	listedOffers = `bazaar_resources JOIN bazaar_offers ON resource_id = id WHERE delisted_at IS NULL`

	// withPayees names the count of the resources that catalogue $1 lists, or with '' any of them, and then their payees.
	// A resource counts once, however many of its offers pay a payee, and however many catalogues list it.
	withPayees = `
		WITH listed AS MATERIALIZED (
			SELECT count(*) AS total FROM (SELECT DISTINCT key FROM bazaar_resources WHERE delisted_at IS NULL AND $1 IN ('', catalog)) AS each_once
		), payees AS (
			SELECT pay_to, sum(resources) AS resources, round(100 * sum(resources) / (SELECT total FROM listed), 2) AS share, count(nullif(domain, '')) AS domains
			FROM (
				SELECT pay_to, domain, count(*) AS resources
				FROM (SELECT DISTINCT pay_to, domain, key FROM ` + listedOffers + ` AND $1 IN ('', catalog)) AS each_once GROUP BY 1, 2
			) AS each_domain GROUP BY 1
		)`
	largestFirst = `-resources, pay_to COLLATE "C"`

	// payeeAddress is null for a payee that is no EVM address.
	payeeAddress = `decode(substring(pay_to FROM '^0x([0-9a-f]{40})$'), 'hex')`
	// agentsOfPayee selects the published agents, of the chains in $2, that have pay_to as their owner or as a wallet.
	// A wallet that is only named in a registration file is not here, since anyone can name any.
	agentsOfPayee = `
		SELECT chain_id, agent_id, bool_or(is_wallet) AS is_wallet FROM (
			SELECT chain_id, agent_id, false AS is_wallet FROM registry_agents WHERE owner = ` + payeeAddress + `
			UNION ALL SELECT chain_id, agent_id, true FROM registry_details WHERE wallet = ` + payeeAddress + `
			UNION ALL SELECT chain_id, agent_id, true FROM listing_versions v WHERE provider = ` + payeeAddress + ` AND ` + wallets.ListingBinds + `
		) AS a JOIN (
			SELECT chain AS chain_id, (SELECT agents FROM published_census(chain))
			FROM unnest($2::bigint[]) AS chain OFFSET 0
		) AS published USING (chain_id) WHERE agent_id < agents GROUP BY 1, 2`
)

// A league is a run of payees, largest first and without their agents, and the counts of all resources and all payees.
type league struct {
	run               []api.Payee
	resources, payees int
}

// top comes before every payee.
var top = api.Payee{Resources: math.MaxInt}

// Payees returns a page of payees, largest share first, each with the registry agents that are its own.
func (s *Store) Payees(ctx context.Context, params api.ListPayeesParams) (api.PayeePage, error) {
	var in form
	catalog := in.text("catalog", params.Catalog)
	if in.err != nil {
		return api.PayeePage{}, in.err
	}
	after, err := parsePayeeCursor(params.Cursor)
	if err != nil {
		return api.PayeePage{}, err
	}
	limit := paging.Limit(params.Limit)
	return postgres.Read(ctx, s.counts, func(tx *sqlx.Tx) (page api.PayeePage, err error) {
		if page.Provenance, err = s.ofPayees(ctx, tx, catalog, "payees.csv"); err != nil {
			return page, err
		}
		found, err := s.payeesAfter(ctx, tx, catalog, after, limit+1)
		if err != nil {
			return page, err
		}
		page.Resources, page.Payees = found.resources, found.payees
		page.Items, page.Next = paging.Cut(found.run, limit, func(p api.Payee) string { return fmt.Sprintf("%d_%s", p.Resources, p.PayTo) })
		page.Items, err = s.withAgents(ctx, tx, page.Items)
		return page, err
	})
}

// payeesAfter counts only if the catalogues have changed, or the run goes past the payees that are kept.
func (s *Store) payeesAfter(ctx context.Context, tx *sqlx.Tx, catalog string, after api.Payee, limit int) (league, error) {
	kept, err := s.payees.get(ctx, tx, catalog, func() (league, error) { return countPayees(ctx, tx, catalog, top, maxPayeesKept) })
	if err != nil {
		return league{}, err
	}
	from, found := slices.BinarySearchFunc(kept.run, after, func(a, b api.Payee) int {
		return cmp.Or(cmp.Compare(b.Resources, a.Resources), strings.Compare(a.PayTo, b.PayTo))
	})
	if found {
		from++
	}
	if from+limit > len(kept.run) && kept.payees > len(kept.run) {
		return countPayees(ctx, tx, catalog, after, limit)
	}
	kept.run = kept.run[from:min(from+limit, len(kept.run))]
	return kept, nil
}

func countPayees(ctx context.Context, tx *sqlx.Tx, catalog string, after api.Payee, limit int) (l league, err error) {
	err = tx.QueryRowContext(ctx, withPayees+`
		SELECT (SELECT total FROM listed), (SELECT count(*) FROM payees),
			json_agg(json_build_object('payTo', pay_to, 'resources', resources, 'share', share, 'domains', domains) ORDER BY `+largestFirst+`)
		FROM (SELECT * FROM payees WHERE (`+largestFirst+`) > (-$2::bigint, $3) ORDER BY `+largestFirst+` LIMIT $4) AS run`,
		catalog, after.Resources, after.PayTo, limit).Scan(&l.resources, &l.payees, fromJSON{&l.run})
	if err != nil {
		return league{}, fmt.Errorf("count the payees: %w", err)
	}
	return l, nil
}

// withAgents returns copies of payees that are ready for an answer.
func (s *Store) withAgents(ctx context.Context, tx *sqlx.Tx, payees []api.Payee) ([]api.Payee, error) {
	accounts := make(pq.StringArray, len(payees))
	for i, p := range payees {
		accounts[i] = p.PayTo
	}
	joined, err := postgres.Collect(ctx, tx, func(p *api.Payee) []any { return []any{&p.AgentCount, fromJSON{&p.Agents}} }, `
		SELECT coalesce(count, 0), coalesce(agents, '[]') FROM unnest($1::text[]) WITH ORDINALITY AS page (pay_to, place), LATERAL (
			SELECT min(count) AS count, json_agg(json_build_object(
				'ref', chain_id || ':' || agent_id, 'role', CASE WHEN is_wallet THEN 'wallet' ELSE 'owner' END,
				'name', (SELECT name FROM registrations r WHERE (r.chain_id, r.agent_id) = (shown.chain_id, shown.agent_id))
			) ORDER BY NOT is_wallet, chain_id, agent_id) AS agents
			FROM (SELECT *, count(*) OVER () FROM (`+agentsOfPayee+`) AS own ORDER BY NOT is_wallet, chain_id, agent_id LIMIT $3) AS shown
		) AS joined ORDER BY place`, accounts, s.chains, maxAgentsShown)
	for i, own := range joined {
		p := payees[i]
		p.PayTo, p.AgentCount, p.Agents = string(export.AccountOf(p.PayTo)), own.AgentCount, own.Agents
		joined[i] = p
	}
	return joined, err
}

// parsePayeeCursor returns the count and the name of the payee that a page comes after.
func parsePayeeCursor(cursor *string) (api.Payee, error) {
	if cursor == nil {
		return top, nil
	}
	resources, payTo, err := cutNumber(*cursor, strconv.IntSize-1)
	return api.Payee{Resources: int(resources), PayTo: payTo}, err
}
