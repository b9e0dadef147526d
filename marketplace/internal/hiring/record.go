package hiring

import (
	"context"
	"fmt"

	"github.com/hirehall/hirehall/keeper/ledger"
	"github.com/hirehall/hirehall/marketplace/api"
)

// tallies puts each job of a listing in exactly one kind and one outcome. A job
// that was turned down is kept apart from the refunded ones, or anyone could
// spoil a record by funding jobs that the agent must refuse. An earlier version's
// provider is not "self": a listing can name any address as that.
const tallies = `
	WITH classed AS (
		SELECT client, budget, token, disputed, submitted_at > 0 AS submitted,
			CASE WHEN client IN (SELECT address FROM sponsors) THEN 'sponsored'
			     WHEN client = provider OR EXISTS (SELECT FROM listing_versions v WHERE v.chain_id || ':' || v.agent_id = listing AND client = v.owner) THEN 'self'
			     ELSE 'outside' END AS kind,
			CASE WHEN status = 'completed' THEN 'completed'
			     WHEN submitted_at = 0 AND (stage = 'refused' AND NOT missed OR NOT binding) THEN 'refused'
			     WHEN status = 'expired' OR status = 'rejected' AND submitted_at > 0 THEN 'refunded'
			     WHEN status IN ('funded', 'submitted') THEN 'in progress'
			     ELSE 'unfunded' END AS outcome,
			CASE WHEN submitted_at > 0 AND NOT timeline -> 1 ? 'late' THEN submitted_at - (timeline -> 1 ->> 'at')::bigint END AS seconds
		FROM jobs LEFT JOIN deliveries d ON d.job_id = jobs.id LEFT JOIN seller_duties s ON s.job_id = jobs.id
		WHERE listing = $1 OR $1::text IS NULL AND listing IS NOT NULL
	)
	SELECT kind, count(*),
		count(*) FILTER (WHERE outcome = 'completed'), count(*) FILTER (WHERE outcome = 'refunded'), count(*) FILTER (WHERE outcome = 'refused'),
		count(*) FILTER (WHERE outcome = 'in progress'), count(*) FILTER (WHERE outcome = 'unfunded'), count(*) FILTER (WHERE disputed),
		count(DISTINCT client) FILTER (WHERE outcome = 'completed' AND budget > 0), coalesce(sum(budget) FILTER (WHERE outcome = 'completed' AND token = $2), 0),
		count(seconds), count(*) FILTER (WHERE submitted AND seconds IS NULL),
		percentile_disc(0.5) WITHIN GROUP (ORDER BY seconds), percentile_disc(0.95) WITHIN GROUP (ORDER BY seconds)
	FROM classed GROUP BY kind`

// Record returns the track record of the listing with a ref or, given nil, of all listings.
func (d *Desk) Record(ctx context.Context, ref *string) (api.Record, error) {
	position, err := ledger.Where(ctx, d.DB)
	if err != nil {
		return api.Record{}, err
	}
	kinds, err := d.tally(ctx, ref)
	if err != nil {
		return api.Record{}, fmt.Errorf("tally jobs: %w", err)
	}
	filter, data := "jobs that pay any listing's account, which are those with an agent", "/api/v1/jobs"
	if ref != nil {
		filter, data = "jobs that pay the account of listing "+*ref, data+"?agent="+*ref
	}
	t := kinds["outside"]
	return api.Record{
		Jobs: t.Jobs, Completed: t.Completed, Refunded: t.Refunded, Refused: t.Refused, InProgress: t.InProgress, Unfunded: t.Unfunded,
		Disputed: t.Disputed, PayingBuyers: t.PayingBuyers, Earned: t.Earned, FundedToSubmitted: t.FundedToSubmitted,
		Sponsored: kinds["sponsored"], SelfHires: kinds["self"],
		Provenance: api.Provenance{
			Object: "jobs of the escrow contract " + d.Escrow.Commerce.Hex(), Chains: []uint64{d.Escrow.ChainID}, Window: "all time",
			MeasuredAt: timeOf(position.BlockTime), Blocks: api.BlockRange{To: position.Block}, Filter: filter, Data: data,
		},
	}, nil
}

func (d *Desk) tally(ctx context.Context, ref *string) (map[string]api.Tally, error) {
	rows, err := d.DB.QueryContext(ctx, tallies, ref, d.Escrow.Token)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	kinds := map[string]api.Tally{"outside": {Earned: "0"}, "sponsored": {Earned: "0"}, "self": {Earned: "0"}}
	for rows.Next() {
		var (
			kind string
			t    api.Tally
		)
		timing := &t.FundedToSubmitted
		err := rows.Scan(&kind, &t.Jobs, &t.Completed, &t.Refunded, &t.Refused, &t.InProgress, &t.Unfunded, &t.Disputed, &t.PayingBuyers, &t.Earned,
			&timing.Samples, &timing.Untimed, &timing.MedianSeconds, &timing.P95Seconds)
		if err != nil {
			return nil, err
		}
		kinds[kind] = t
	}
	return kinds, rows.Err()
}

// Escrowed returns what the escrow holds, in its own token, for a listing's jobs that have not ended.
func (d *Desk) Escrowed(ctx context.Context, ref string) (string, error) {
	var amount string
	err := d.DB.GetContext(ctx, &amount, `
		SELECT coalesce(sum(budget), 0) FROM jobs WHERE listing = $1 AND token = $2 AND status IN ('funded', 'submitted')`, ref, d.Escrow.Token)
	if err != nil {
		return "", fmt.Errorf("sum what is in escrow: %w", err)
	}
	return amount, nil
}
