package census

import (
	"context"
	"fmt"
	"time"

	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/postgres"
)

// publish switches readers over from the last census to s, in one transaction.
func (c *Census) publish(ctx context.Context, s sweep, last Figures) (Figures, error) {
	block, err := persist(ctx, c.log, c.patience, func() (chain.Block, error) { return c.blocks.BlockAt(ctx, s.FromBlock) })
	if err != nil {
		return Figures{}, fmt.Errorf("date the census: %w", err)
	}
	measuredAt := time.Unix(int64(block.Time), 0).UTC()
	chainID := c.registry.ChainID

	err = postgres.InTx(ctx, c.db, func(tx *sqlx.Tx) error {
		err := fenced(tx.ExecContext(ctx, `
			UPDATE censuses SET published_at = now(), measured_at = $3
			WHERE id = $1 AND agents = $2 AND checkpoint = agents AND published_at IS NULL`, s.ID, s.Agents, measuredAt))
		if err != nil {
			return err
		}
		var stored uint64
		if err := tx.GetContext(ctx, &stored, `SELECT count(*) FROM registry_agents WHERE chain_id = $1`, chainID); err != nil {
			return err
		}
		if stored != s.Agents {
			return fmt.Errorf("%d agents are stored, but the chain has %d", stored, s.Agents)
		}
		if err := applyStaged(ctx, tx, chainID); err != nil {
			return err
		}
		return tx.GetContext(ctx, &s, `
			UPDATE censuses SET
				agents_with_clients = (SELECT coalesce(max(agents), 0) FROM registry_fanout WHERE chain_id = $2),
				(relationships, distinct_clients) = (SELECT coalesce(sum(fanout), 0), count(*) FROM registry_clients WHERE chain_id = $2)
			WHERE id = $1 RETURNING `+sweepColumns, s.ID, chainID)
	})
	if err != nil {
		return Figures{}, fmt.Errorf("publish: %w", err)
	}
	if grewMuch(last.Agents, s.Agents) || grewMuch(last.Relationships, s.Relationships) {
		c.analyze(ctx, "registry_agents, registry_relationships, registry_clients, registry_fanout")
	}
	c.log.Info("published a census", "agents", s.Agents, "relationships", s.Relationships, "block", s.ToBlock, "method", c.reader.Method())
	s.MeasuredAt = measuredAt
	return s.Figures, nil
}

// applyStaged moves the staged changes into the published tables, with all that follows from them.
func applyStaged(ctx context.Context, tx *sqlx.Tx, chainID uint64) error {
	// The statistics do not know of a load yet. A planner that takes a chain's
	// agents for one row would join them to the changes in quadratic time.
	if _, err := tx.ExecContext(ctx, `SET LOCAL enable_nestloop = off`); err != nil {
		return err
	}
	_, err := tx.ExecContext(ctx, `
		WITH staged AS (DELETE FROM census_transfers WHERE chain_id = $1 RETURNING agent_id, owner)
		UPDATE registry_agents a SET owner = staged.owner FROM staged
		WHERE a.chain_id = $1 AND a.agent_id = staged.agent_id AND a.agent_id = ANY (ARRAY (SELECT agent_id FROM staged))`, chainID)
	if err != nil {
		return fmt.Errorf("apply transfers: %w", err)
	}
	result, err := tx.ExecContext(ctx, `
		WITH staged AS (DELETE FROM census_relationships WHERE chain_id = $1 RETURNING chain_id, agent_id, client),
		moved AS (INSERT INTO registry_relationships (chain_id, agent_id, client) TABLE staged)
		INSERT INTO registry_clients (chain_id, address, fanout)
		SELECT chain_id, client, count(*) FROM staged GROUP BY chain_id, client
		ON CONFLICT (chain_id, address) DO UPDATE SET fanout = registry_clients.fanout + excluded.fanout`, chainID)
	if err != nil {
		return fmt.Errorf("apply relationships: %w", err)
	}
	if changed, err := result.RowsAffected(); err != nil || changed == 0 {
		return err
	}
	if err := reweigh(ctx, tx, chainID); err != nil {
		return fmt.Errorf("weigh the agents: %w", err)
	}
	if err := redrawCurve(ctx, tx, chainID); err != nil {
		return fmt.Errorf("draw the fan-out curve: %w", err)
	}
	return nil
}
