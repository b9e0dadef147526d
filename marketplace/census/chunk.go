package census

import (
	"context"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/contracts/registry"
	"github.com/hirehall/hirehall/internal/postgres"
)

// A chunk is how a span of ids, at one block, differs from the published census.
type chunk struct {
	span
	block         uint64
	added         []link // new agents, with their owners
	transfers     []link // published agents, with their new owners
	relationships []link // agents, with their new clients
}

// A link ties an agent to an owner or a client.
type link struct {
	Agent   uint64         `db:"agent_id"`
	Address common.Address `db:"address"`
}

// readChunk reads a span, of which the ids below published are in the published census.
func (c *Census) readChunk(ctx context.Context, pin *pin, ids span, published uint64) (chunk, error) {
	var owners, relationships []link
	if known := min(ids.to, published); ids.from < known {
		const where = ` WHERE chain_id = $1 AND agent_id >= $2 AND agent_id < $3 ORDER BY agent_id`
		err := c.db.SelectContext(ctx, &owners, `SELECT agent_id, owner AS address FROM registry_agents`+where, c.registry.ChainID, ids.from, known)
		if err == nil {
			err = c.db.SelectContext(ctx, &relationships, `SELECT agent_id, client AS address FROM registry_relationships`+where, c.registry.ChainID, ids.from, known)
		}
		if err != nil {
			return chunk{}, fmt.Errorf("look up agents %s: %w", ids, err)
		}
		if uint64(len(owners)) != known-ids.from {
			return chunk{}, fmt.Errorf("the database lacks some of the published agents %s", span{ids.from, known})
		}
	}
	// A span that was cut before the reader knew the node can outlast a block's
	// state. So a retry goes on in pieces of the size learnt since, and keeps each.
	var agents []registry.Agent
	piece := ids.to - ids.from
	found, err := readPinned(ctx, pin, func(block uint64) (chunk, error) {
		for from := ids.from + uint64(len(agents)); from < ids.to; from += piece {
			more, err := c.reader.Agents(ctx, block, from, min(from+piece, ids.to))
			if err != nil {
				piece = max(c.reader.Span(), 1)
				return chunk{}, err
			}
			agents = append(agents, more...)
		}
		found := chunk{span: ids, block: block}
		err := found.compare(agents, owners, relationships)
		agents = nil
		return found, err
	})
	if err != nil {
		return chunk{}, fmt.Errorf("read agents %s: %w", ids, err)
	}
	return found, nil
}

// compare fills the chunk in from a reading and the published rows of its span.
// It refuses a reading that no registry could have given.
func (k *chunk) compare(agents []registry.Agent, owners, relationships []link) error {
	if uint64(len(agents)) != k.to-k.from {
		return fmt.Errorf("the node gave %d agents for %d ids", len(agents), k.to-k.from)
	}
	listed := map[link]bool{} // true once published
	for i, agent := range agents {
		switch {
		case agent.ID != k.from+uint64(i) || agent.Owner == (common.Address{}):
			return fmt.Errorf("the node gave no owner for agent %d", k.from+uint64(i))
		case i >= len(owners):
			k.added = append(k.added, link{agent.ID, agent.Owner})
		case agent.Owner != owners[i].Address:
			k.transfers = append(k.transfers, link{agent.ID, agent.Owner})
		}
		for _, client := range agent.Clients {
			if _, twice := listed[link{agent.ID, client}]; twice {
				return fmt.Errorf("the node lists client %s of agent %d twice", client, agent.ID)
			}
			listed[link{agent.ID, client}] = false
		}
	}
	for _, r := range relationships {
		if _, ok := listed[r]; !ok {
			return fmt.Errorf("the node omits client %s of agent %d, but a client is never removed", r.Address, r.Agent)
		}
		listed[r] = true
	}
	for r, published := range listed {
		if !published {
			k.relationships = append(k.relationships, r)
		}
	}
	return nil
}

// storeChunk writes a chunk and moves the checkpoint past it, or does neither.
func (c *Census) storeChunk(ctx context.Context, censusID int64, k chunk) error {
	row := func(l link) []any { return []any{int64(c.registry.ChainID), int64(l.Agent), l.Address[:]} }
	return postgres.InTx(ctx, c.db, func(tx *sqlx.Tx) error {
		err := fenced(tx.ExecContext(ctx, `
			UPDATE censuses SET checkpoint = $3, from_block = least(from_block, $4), to_block = greatest(to_block, $4)
			WHERE id = $1 AND checkpoint = $2 AND published_at IS NULL`, censusID, k.from, k.to, k.block))
		if err != nil {
			return err
		}
		if err := postgres.Copy(ctx, tx, "registry_agents (chain_id, agent_id, owner)", k.added, row); err != nil {
			return err
		}
		if err := postgres.Copy(ctx, tx, "census_transfers (chain_id, agent_id, owner)", k.transfers, row); err != nil {
			return err
		}
		return postgres.Copy(ctx, tx, "census_relationships (chain_id, agent_id, client)", k.relationships, row)
	})
}
