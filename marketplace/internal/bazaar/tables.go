package bazaar

import (
	"time"

	"github.com/hirehall/hirehall/marketplace/internal/export"
)

// The fields of a row are in the order of its query's columns.
type (
	resourceRow struct {
		ID          int64        `parquet:"id"`
		Catalog     export.Text  `parquet:"catalog"`
		URL         export.Text  `parquet:"url"`
		Tool        *export.Text `parquet:"tool"`
		Domain      *export.Text `parquet:"domain"`
		Type        export.Text  `parquet:"type"`
		X402Version *int64       `parquet:"x402Version"`
		Description export.Text  `parquet:"description"`
		Method      *export.Text `parquet:"method"`
		Template    bool         `parquet:"template"`
		Calls       *int64       `parquet:"calls"`
		Payers      *int64       `parquet:"payers"`
		UpdatedAt   *time.Time   `parquet:"updatedAt"`
		FirstSeenAt time.Time    `parquet:"firstSeenAt"`
		DelistedAt  *time.Time   `parquet:"delistedAt"`
	}
	offerRow struct {
		ResourceID int64          `parquet:"resourceId"`
		Index      int64          `parquet:"index"`
		Scheme     export.Text    `parquet:"scheme"`
		Method     export.Text    `parquet:"method"`
		Network    export.Text    `parquet:"network"`
		Asset      export.Account `parquet:"asset"`
		PayTo      export.Account `parquet:"payTo"`
		Amount     export.Text    `parquet:"amount"`
	}
	payeeRow struct {
		PayTo      export.Account `parquet:"payTo"`
		Resources  int64          `parquet:"resources"`
		Share      float64        `parquet:"share"`
		Domains    int64          `parquet:"domains"`
		AgentCount int64          `parquet:"agentCount"`
		Agents     string         `parquet:"agents"`
	}
	ratingRow struct {
		Domain         export.Text `parquet:"domain"`
		URL            export.Text `parquet:"url"`
		Method         export.Text `parquet:"method"`
		FormulaVersion string      `parquet:"formulaVersion"`
		RatedAt        time.Time   `parquet:"ratedAt"`
		Rank           *int64      `parquet:"rank"`
		Score          *float64    `parquet:"score"`
		Grade          *string     `parquet:"grade"`
		NotRated       *string     `parquet:"notRated"`
		Availability   *float64    `parquet:"availability"`
		Price          *float64    `parquet:"price"`
		Latency        *float64    `parquet:"latency"`
		Quality        *float64    `parquet:"quality"`
		Consistency    *float64    `parquet:"consistency"`
		Probes         int64       `parquet:"probes"`
		Valid          int64       `parquet:"valid"`
		P95Ms          *int64      `parquet:"p95Ms"`
		DynamicPricing bool        `parquet:"dynamicPricing"`
		Resources      int64       `parquet:"resources"`
		Calls          *int64      `parquet:"calls"`
	}
	probeRow struct {
		ID           int64        `parquet:"id"`
		Domain       export.Text  `parquet:"domain"`
		URL          export.Text  `parquet:"url"`
		Method       *export.Text `parquet:"method"`
		At           time.Time    `parquet:"at"`
		Outcome      string       `parquet:"outcome"`
		Status       *int64       `parquet:"status"`
		LatencyMs    int64        `parquet:"latencyMs"`
		Valid        bool         `parquet:"valid"`
		Price        *export.Text `parquet:"price"`
		ListedPrice  *export.Text `parquet:"listedPrice"`
		FirstOption  *export.Text `parquet:"firstOption"`
		PassedChecks string       `parquet:"passedChecks"`
	}
)

type table struct {
	scope scope
	write export.Table
}

var tables = map[string]table{
	"resources": {allStored, export.TableOf[resourceRow](`
		SELECT id, catalog, url, nullif(tool, ''), nullif(domain, ''), type, x402_version, description, nullif(method, ''), template,
			calls, payers, updated_at, first_seen, delisted_at
		FROM bazaar_resources ORDER BY id`)},
	"offers": {allStored, export.TableOf[offerRow](`
		SELECT resource_id, place, scheme, method, network, asset, pay_to, amount FROM bazaar_offers ORDER BY resource_id, place`)},
	"payees": {allPayees, export.TableOf[payeeRow](withPayees + `
		SELECT pay_to, resources, share, domains, count, refs FROM payees, LATERAL (
			SELECT count(*), coalesce(string_agg(chain_id || ':' || agent_id, ' ' ORDER BY chain_id, agent_id), '') AS refs FROM (` + agentsOfPayee + `) AS own
		) AS joined ORDER BY ` + largestFirst)},
	"ratings": {lastRound, export.TableOf[ratingRow](`
		SELECT domain, url, method, version, rated_at, rank, score, grade, not_rated, availability, price, latency, quality, consistency,
			probes, valid, p95_ms, dynamic_pricing, resources, calls
		FROM ratings WHERE round_id = $1 ORDER BY ` + bestFirst)},
	"probes": {lastWindow, export.TableOf[probeRow](`
		SELECT id, domain, url, finding ->> 'method', at, outcome, nullif(status, 0), latency_ms, (finding @> '{"valid": true}') IS TRUE,
			finding ->> 'price', finding ->> 'listed', finding ->> 'first',
			array_to_string(ARRAY(SELECT key FROM jsonb_each(finding -> 'quality') WHERE value = 'true' ORDER BY key), ' ')
		FROM (SELECT DISTINCT domain, target_id FROM bazaar_representatives) AS targets JOIN probes USING (target_id)
		WHERE at > $1 AND at <= $2 ORDER BY domain COLLATE "C", at, id`)},
}
