package bazaar

import (
	"context"
	"fmt"
	"math"

	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/export"
	"github.com/hirehall/hirehall/marketplace/internal/paging"
	"github.com/hirehall/hirehall/marketplace/internal/wallets"
)

// maxAgentsShown bounds a payee's agents, since one address can own a fleet.
const maxAgentsShown = 10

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
			SELECT chain AS chain_id, (SELECT agents FROM censuses WHERE chain_id = chain AND published_at IS NOT NULL ORDER BY id DESC LIMIT 1)
			FROM unnest($2::bigint[]) AS chain OFFSET 0
		) AS published USING (chain_id) WHERE agent_id < agents GROUP BY 1, 2`
)

// Payees returns a page of payees, largest share first, each with the registry agents that are its own.
func (s *Store) Payees(ctx context.Context, params api.ListPayeesParams) (api.PayeePage, error) {
	var in form
	catalog := in.text("catalog", params.Catalog)
	if in.err != nil {
		return api.PayeePage{}, in.err
	}
	resources, payTo, err := parsePayeeCursor(params.Cursor)
	if err != nil {
		return api.PayeePage{}, err
	}
	limit := paging.Limit(params.Limit)
	return postgres.Read(ctx, s.counts, func(tx *sqlx.Tx) (page api.PayeePage, err error) {
		if page.Provenance, err = s.ofPayees(ctx, tx, catalog, "payees.csv"); err != nil {
			return page, err
		}
		var found []api.Payee
		err = tx.QueryRowContext(ctx, withPayees+`
			SELECT (SELECT total FROM listed), (SELECT count(*) FROM payees), coalesce(json_agg(json_build_object(
				'payTo', pay_to, 'resources', resources, 'share', share, 'domains', domains, 'agentCount', coalesce(count, 0), 'agents', coalesce(agents, '[]')
			) ORDER BY `+largestFirst+`), '[]')
			FROM (SELECT * FROM payees WHERE (`+largestFirst+`) > (-$3::bigint, $4) ORDER BY `+largestFirst+` LIMIT $5) AS page, LATERAL (
				SELECT min(count) AS count, json_agg(json_build_object(
					'ref', chain_id || ':' || agent_id, 'role', CASE WHEN is_wallet THEN 'wallet' ELSE 'owner' END,
					'name', (SELECT name FROM registrations r WHERE (r.chain_id, r.agent_id) = (shown.chain_id, shown.agent_id))
				) ORDER BY NOT is_wallet, chain_id, agent_id) AS agents
				FROM (SELECT *, count(*) OVER () FROM (`+agentsOfPayee+`) AS own ORDER BY NOT is_wallet, chain_id, agent_id LIMIT $6) AS shown
			) AS joined`, catalog, s.chains, resources, payTo, limit+1, maxAgentsShown).Scan(&page.Resources, &page.Payees, fromJSON{&found})
		if err != nil {
			return api.PayeePage{}, fmt.Errorf("count the payees: %w", err)
		}
		page.Items, page.Next = paging.Cut(found, limit, func(p api.Payee) string { return fmt.Sprintf("%d_%s", p.Resources, p.PayTo) })
		for i, p := range page.Items {
			page.Items[i].PayTo = string(export.AccountOf(p.PayTo))
		}
		return page, nil
	})
}

func parsePayeeCursor(cursor *string) (resources int64, payTo string, err error) {
	if cursor == nil {
		return math.MaxInt64, "", nil
	}
	return cutNumber(*cursor, 63)
}
