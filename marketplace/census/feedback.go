package census

import (
	"context"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"github.com/hirehall/hirehall/contracts/registry"
	"github.com/hirehall/hirehall/internal/postgres"
)

// A feedback is an entry, and the agent that it is about.
type feedback struct {
	agent uint64
	registry.Entry
}

// readFeedback returns the entries of those agents that are not stored yet, and
// the stored ones that have since been revoked. Nothing else about an entry can change.
func (r *round) readFeedback(ctx context.Context, block uint64, ids []uint64) (added, revoked []feedback, err error) {
	var agents []registry.Agent
	for _, id := range ids {
		if clients, ok := r.clients[id]; ok {
			agents = append(agents, registry.Agent{ID: id, Clients: clients})
		}
	}
	if len(agents) == 0 {
		return nil, nil, nil
	}
	entries, err := r.reader.Feedback(ctx, block, agents)
	if err != nil {
		return nil, nil, err
	}

	type key struct {
		Agent  uint64         `db:"agent_id"`
		Client common.Address `db:"client"`
		Index  uint64         `db:"index"`
	}
	var rows []struct {
		key
		Revoked bool `db:"revoked"`
	}
	err = r.db.SelectContext(ctx, &rows, `
		SELECT agent_id, client, index, revoked FROM registry_feedback WHERE chain_id = $1 AND agent_id = ANY ($2)`,
		r.registry.ChainID, pq.Array(ids))
	if err != nil {
		return nil, nil, fmt.Errorf("look up feedback: %w", err)
	}
	stored := make(map[key]bool, len(rows))
	for _, row := range rows {
		stored[row.key] = row.Revoked
	}
	for _, agent := range agents {
		for _, e := range entries[agent.ID] {
			switch wasRevoked, ok := stored[key{agent.ID, e.Client, e.Index}]; {
			case !ok:
				added = append(added, feedback{agent.ID, e})
			case e.Revoked && !wasRevoked:
				revoked = append(revoked, feedback{agent.ID, e})
			}
		}
	}
	return added, revoked, nil
}

func storeFeedback(ctx context.Context, tx *sqlx.Tx, chainID uint64, added, revoked []feedback) error {
	for _, f := range revoked {
		_, err := tx.ExecContext(ctx, `
			UPDATE registry_feedback SET revoked = true WHERE chain_id = $1 AND agent_id = $2 AND client = $3 AND index = $4`,
			chainID, f.agent, f.Client, f.Index)
		if err != nil {
			return err
		}
	}
	return postgres.Copy(ctx, tx, "registry_feedback (chain_id, agent_id, client, index, value, decimals, tag1, tag2, revoked)", added,
		func(f feedback) []any {
			// A nil tag would be stored as null.
			tag1, tag2 := append([]byte{}, f.Tag1...), append([]byte{}, f.Tag2...)
			return []any{chainID, f.agent, f.Client, f.Index, postgres.Big{Int: f.Value}, f.Decimals, tag1, tag2, f.Revoked}
		})
}
