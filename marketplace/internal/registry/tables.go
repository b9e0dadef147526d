package registry

import (
	"time"

	"github.com/hirehall/hirehall/marketplace/internal/export"
	"github.com/hirehall/hirehall/marketplace/internal/wallets"
)

// The fields of a row are in the order of its query's columns.
type (
	agentRow struct {
		AgentID   int64           `parquet:"agentId"`
		Owner     export.Address  `parquet:"owner"`
		Clients   int64           `parquet:"clients"`
		MinFanout *int64          `parquet:"minFanout"`
		Weight    float64         `parquet:"weight"`
		Described bool            `parquet:"described"`
		Wallet    *export.Address `parquet:"wallet"`
		Name      *export.Text    `parquet:"name"`
		URI       *export.Text    `parquet:"uri"`
		URISize   *int64          `parquet:"uriSize"`
	}
	relationshipRow struct {
		AgentID int64          `parquet:"agentId"`
		Client  export.Address `parquet:"client"`
	}
	clientRow struct {
		Address export.Address `parquet:"address"`
		Fanout  int64          `parquet:"fanout"`
	}
	feedbackRow struct {
		AgentID  int64          `parquet:"agentId"`
		Client   export.Address `parquet:"client"`
		Index    int64          `parquet:"index"`
		Value    string         `parquet:"value"`
		Decimals int64          `parquet:"decimals"`
		Tag1     export.Text    `parquet:"tag1"`
		Tag2     export.Text    `parquet:"tag2"`
		Revoked  bool           `parquet:"revoked"`
	}
	registrationRow struct {
		AgentID     int64        `parquet:"agentId"`
		Bucket      *string      `parquet:"bucket"`
		TargetID    *int64       `parquet:"targetId"`
		ProbeID     *int64       `parquet:"probeId"`
		CheckedAt   *time.Time   `parquet:"checkedAt"`
		ReadAt      *time.Time   `parquet:"readAt"`
		Usable      *bool        `parquet:"usable"`
		Schema      *bool        `parquet:"schema"`
		Name        *export.Text `parquet:"name"`
		Description *export.Text `parquet:"description"`
		Active      *bool        `parquet:"active"`
		X402Support *bool        `parquet:"x402Support"`
	}
	serviceRow struct {
		AgentID   int64       `parquet:"agentId"`
		Index     int64       `parquet:"index"`
		Name      export.Text `parquet:"name"`
		Kind      string      `parquet:"kind"`
		Endpoint  export.Text `parquet:"endpoint"`
		Probeable bool        `parquet:"probeable"`
		Declared  export.Text `parquet:"declared"`
		TargetID  *int64      `parquet:"targetId"`
	}
	standingRow struct {
		AgentID            int64     `parquet:"agentId"`
		FormulaVersion     string    `parquet:"formulaVersion"`
		ComputedAt         time.Time `parquet:"computedAt"`
		Rungs              string    `parquet:"rungs"`
		Level              int64     `parquet:"level"`
		Gated              bool      `parquet:"gated"`
		Active             *bool     `parquet:"active7d"`
		Tier               *string   `parquet:"tier"`
		EndpointProven     bool      `parquet:"endpointProven"`
		ServedCategories   string    `parquet:"servedCategories"`
		DeclaredCategories string    `parquet:"declaredCategories"`
		Reviews            int64     `parquet:"reviews"`
		PaidReviews        int64     `parquet:"paidReviews"`
		Validations        *int64    `parquet:"validations"`
		Counterparties     *int64    `parquet:"counterparties"`
		EconomicVolume     *float64  `parquet:"economicVolume"`
		TotalVolume        *float64  `parquet:"totalVolume"`
	}
	probeRow struct {
		ID        int64        `parquet:"id"`
		TargetID  int64        `parquet:"targetId"`
		Kind      string       `parquet:"kind"`
		URL       export.Text  `parquet:"url"`
		At        time.Time    `parquet:"at"`
		Outcome   string       `parquet:"outcome"`
		Status    *int64       `parquet:"status"`
		LatencyMs int64        `parquet:"latencyMs"`
		BodyHash  *string      `parquet:"bodyHash"`
		Version   *export.Text `parquet:"version"`
		Served    export.Text  `parquet:"served"`
	}
	// A paymentRow is a day's transfers between two addresses, or one job.
	paymentRow struct {
		ChainID      int64           `parquet:"chainId"`
		Wallet       export.Address  `parquet:"wallet"`
		Counterparty export.Address  `parquet:"counterparty"`
		At           time.Time       `parquet:"at"`
		Block        int64           `parquet:"block"`
		InCount      int64           `parquet:"inCount"`
		InDollars    *float64        `parquet:"inDollars"`
		OutCount     int64           `parquet:"outCount"`
		OutDollars   float64         `parquet:"outDollars"`
		JobID        *int64          `parquet:"jobId"`
		Listing      *string         `parquet:"listing"`
		Token        *export.Address `parquet:"token"`
		Budget       *string         `parquet:"budget"`
	}
)

type table struct {
	// write takes the chain as $1.
	write export.Table
	// window is the time that its rows cover, unless they are the census's.
	window string
	// escrow is set if they take in the escrow's jobs.
	escrow bool
}

// ofPublished leaves out the agents that only the census under way has found.
const ofPublished = ` WHERE chain_id = $1 AND agent_id < (SELECT agents FROM published_census($1)) `

// spaced joins a JSON array of normalised names, which have no space in them.
func spaced(names string) string {
	return `array_to_string(ARRAY(SELECT jsonb_array_elements_text(nullif(` + names + `, 'null'))), ' ')`
}

var tables = map[string]table{
	"agents": {write: export.TableOf[agentRow](`
		SELECT agent_id, owner, clients, min_fanout, weight, d.agent_id IS NOT NULL, wallet, r.name, uri, uri_size
		FROM registry_agents LEFT JOIN registry_details d USING (chain_id, agent_id) LEFT JOIN registrations r USING (chain_id, agent_id)` +
		ofPublished + `ORDER BY agent_id`)},
	"relationships": {write: export.TableOf[relationshipRow](`SELECT agent_id, client FROM registry_relationships WHERE chain_id = $1 ORDER BY agent_id, client`)},
	"clients":       {write: export.TableOf[clientRow](`SELECT address, fanout FROM registry_clients WHERE chain_id = $1 ORDER BY fanout DESC, address`)},
	"feedback": {write: export.TableOf[feedbackRow](`
		SELECT agent_id, client, index, value, decimals, tag1, tag2, revoked
		FROM registry_feedback JOIN registry_relationships USING (chain_id, agent_id, client)
		WHERE chain_id = $1 ORDER BY agent_id, client, index`)},

	"registrations": {window: "each agent's last try, and the last file that was read", write: export.TableOf[registrationRow](`
		SELECT agent_id, bucket, target_id, probe_id, checked_at, read_at, reading @> '{"usable": true}', reading @> '{"schema": true}',
			name, description, reading ->> 'active', reading ->> 'x402Support'
		FROM registrations` + ofPublished + `ORDER BY agent_id`)},
	"services": {window: "the last file of each agent that was read", write: export.TableOf[serviceRow](`
		SELECT agent_id, place - 1, entry ->> 'name', entry ->> 'kind', entry ->> 'endpoint', entry @> '{"probeable": true}', ` + spaced(`entry -> 'declared'`) + `,
			(SELECT min(target_id) FROM registration_endpoints e WHERE (e.chain_id, e.agent_id, service) = ($1, r.agent_id, place - 1))
		FROM registrations r, jsonb_array_elements(reading -> 'services') WITH ORDINALITY AS services (entry, place)` + ofPublished + `ORDER BY agent_id, place`)},
	"standings": {window: standingsWindow, escrow: true, write: export.TableOf[standingRow](`
		SELECT agent_id, formula_version, computed_at, rungs, level, gated, active, tier, endpoint_proven,
			array_to_string(served_categories, ' '), array_to_string(declared_categories, ' '),
			reviews, paid_reviews, validations, counterparties, economic_volume, total_volume
		FROM standings` + ofPublished + `ORDER BY agent_id`)},
	"probes": {window: "all that are kept of the URLs that agents name now", write: export.TableOf[probeRow](`
		SELECT id, target_id, kind, url, at, outcome, nullif(status, 0), latency_ms, encode(body_hash, 'hex'),
			` + spoken + ` ->> 'version', ` + spaced(spoken+` -> 'served'`) + `
		FROM probes WHERE target_id IN (SELECT target_id FROM ` + namedTargets + ofPublished + `) ORDER BY id`)},
	"payments": {window: "transfers for as long as each wallet was followed and they are kept; jobs for all time", escrow: true, write: export.TableOf[paymentRow](`
		SELECT chain_id, address, counterparty, at, block, in_count, in_amount / 1e18, out_count, out_amount / 1e18, NULL::bigint AS job, NULL, NULL::bytea, NULL::numeric
		FROM wallet_flows WHERE chain_id = $1
			OR chain_id IN (SELECT chain_id FROM ledger_cursor) AND address IN (SELECT provider FROM listing_versions WHERE chain_id = $1)
		UNION ALL
		SELECT (SELECT chain_id FROM ledger_cursor), provider, client, to_timestamp(changed_at), block, 1, NULL, 0, 0, id, listing, token, budget
		FROM jobs j WHERE ` + wallets.PaidJob + `
		ORDER BY chain_id, address, at, counterparty, job`)},
}
