package census

import (
	"context"
	"math/big"
	"slices"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"
)

// reweigh brings each agent's clients, min_fanout and weight into line with the relationships.
func reweigh(ctx context.Context, tx *sqlx.Tx, chainID uint64) error {
	rows, err := tx.QueryContext(ctx, `
		SELECT agent_id, array_agg(fanout)
		FROM (SELECT agent_id, count(*) OVER (PARTITION BY client) AS fanout FROM registry_relationships WHERE chain_id = $1) r
		GROUP BY agent_id`, chainID)
	if err != nil {
		return err
	}
	defer rows.Close()
	var (
		ids, clients, least pq.Int64Array
		weights             pq.Float64Array
	)
	for rows.Next() {
		var id int64
		var fanouts pq.Int64Array
		if err := rows.Scan(&id, &fanouts); err != nil {
			return err
		}
		ids, clients = append(ids, id), append(clients, int64(len(fanouts)))
		least, weights = append(least, slices.Min(fanouts)), append(weights, weight(fanouts))
	}
	if err := rows.Err(); err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, `
		UPDATE registry_agents a SET clients = w.clients, min_fanout = w.min_fanout, weight = w.weight
		FROM unnest($2::bigint[], $3::integer[], $4::integer[], $5::float8[]) AS w (agent_id, clients, min_fanout, weight)
		WHERE a.chain_id = $1 AND a.agent_id = ANY ($2) AND a.agent_id = w.agent_id
			AND (a.clients, a.min_fanout, a.weight) IS DISTINCT FROM (w.clients, w.min_fanout, w.weight)`,
		chainID, ids, clients, least, weights)
	return err
}

// weight is the sum of 1/fan-out. It is added up exactly and rounded once, so
// that equal sums, such as 1/2 + 1/3 + 1/6 and 1, are the same number and tie.
func weight(fanouts []int64) float64 {
	clients := map[int64]int64{}
	for _, fanout := range fanouts {
		clients[fanout]++
	}
	var sum, term big.Rat
	for fanout, n := range clients {
		sum.Add(&sum, term.SetFrac64(n, fanout))
	}
	rounded, _ := sum.Float64()
	return rounded
}

// redrawCurve stores a breakpoint at each threshold where the curve rises.
func redrawCurve(ctx context.Context, tx *sqlx.Tx, chainID uint64) error {
	_, err := tx.ExecContext(ctx, `
		WITH curve AS (
			SELECT chain_id, min_fanout AS threshold, (sum(count(*)) OVER (ORDER BY min_fanout))::bigint AS agents
			FROM registry_agents WHERE chain_id = $1 AND clients > 0 GROUP BY chain_id, min_fanout
		), flattened AS (
			DELETE FROM registry_fanout WHERE chain_id = $1 AND threshold NOT IN (SELECT threshold FROM curve)
		)
		INSERT INTO registry_fanout (chain_id, threshold, agents)
		TABLE curve EXCEPT SELECT chain_id, threshold, agents FROM registry_fanout WHERE chain_id = $1
		ON CONFLICT (chain_id, threshold) DO UPDATE SET agents = excluded.agents`, chainID)
	return err
}
