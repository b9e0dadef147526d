package census

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"iter"

	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/internal/postgres"
)

// A sweep is a row of censuses.
type sweep struct {
	Figures
	ID         int64  `db:"id"`
	Checkpoint uint64 `db:"checkpoint"`
}

const sweepColumns = `id, checkpoint, agents, agents_with_clients, relationships, distinct_clients, from_block, to_block, measured_at`

// Run reads the owner and clients of every agent, resuming a census that was
// left unfinished, and publishes the result. After an error the last whole
// census stays up. If another Run is under way for the chain, it waits its turn.
//
// Progress, which may be nil, hears how many ids are stored.
func (c *Census) Run(ctx context.Context, progress func(done, total uint64)) (Figures, error) {
	figures, err := c.run(ctx, orSilent(progress))
	if err != nil {
		// The driver has its own words for a cancelled statement.
		if ctx.Err() != nil {
			err = ctx.Err()
		}
		return Figures{}, fmt.Errorf("census of chain %d: %w", c.registry.ChainID, err)
	}
	return figures, nil
}

func (c *Census) run(ctx context.Context, progress func(done, total uint64)) (Figures, error) {
	release, err := c.takeTurn(ctx, "census")
	if err != nil {
		return Figures{}, err
	}
	defer release()
	if err := c.check(ctx, c.patience); err != nil {
		return Figures{}, err
	}
	if err := c.adopt(ctx, false); err != nil {
		return Figures{}, fmt.Errorf("record the registry's addresses: %w", err)
	}
	last, err := c.newest(ctx, "published_at IS NOT NULL")
	if err != nil {
		return Figures{}, err
	}
	s, err := c.newest(ctx, "published_at IS NULL")
	if err != nil {
		return Figures{}, err
	}
	pin := c.newPin(max(last.ToBlock, s.ToBlock))
	if s, err = c.begin(ctx, pin, max(last.Agents, s.Checkpoint)); err != nil {
		return Figures{}, err
	}

	progress(s.Checkpoint, s.Agents)
	err = pipeline(ctx, readers, c.spans(s.Checkpoint, s.Agents),
		func(ctx context.Context, ids span) (chunk, error) { return c.readChunk(ctx, pin, ids, last.Agents) },
		func(found chunk) error {
			if err := c.storeChunk(ctx, s.ID, found); err != nil {
				return fmt.Errorf("store agents %s: %w", found.span, err)
			}
			s.ToBlock = max(s.ToBlock, found.block)
			progress(found.to, s.Agents)
			return nil
		})
	if err != nil {
		return Figures{}, err
	}
	return c.publish(ctx, s, last.Figures)
}

// Forget deletes the chain's censuses and their history. It is the way out when
// what is stored is wrong, as after reading a fork: every honest reading is then refused.
func (c *Census) Forget(ctx context.Context) error {
	release, err := c.takeTurn(ctx, "census")
	if err != nil {
		return err
	}
	defer release()
	if err := c.check(ctx, c.patience); err != nil {
		return err
	}
	return c.adopt(ctx, true)
}

// adopt ties the chain's rows to the configured contracts. Rows that came from
// others describe other agents, so they go, and their history with them.
func (c *Census) adopt(ctx context.Context, afresh bool) error {
	r := c.registry
	return postgres.InTx(ctx, c.db, func(tx *sqlx.Tx) error {
		var stale []int64
		err := tx.SelectContext(ctx, &stale, `
			DELETE FROM census_registries WHERE chain_id = $1 AND (identity <> $2 OR reputation <> $3 OR $4) RETURNING chain_id`,
			r.ChainID, r.Identity, r.Reputation, afresh)
		if err != nil {
			return err
		}
		if len(stale) > 0 {
			c.log.Warn("the census of this registry starts afresh", "identity", r.Identity, "reputation", r.Reputation)
			for _, table := range []string{
				"censuses", "census_transfers", "census_relationships", "registry_agents", "registry_relationships",
				"registry_clients", "registry_fanout", "registry_details", "registry_feedback",
			} {
				if _, err := tx.ExecContext(ctx, "DELETE FROM "+table+" WHERE chain_id = $1", r.ChainID); err != nil {
					return err
				}
			}
		}
		_, err = tx.ExecContext(ctx, `
			INSERT INTO census_registries (chain_id, identity, reputation) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`,
			r.ChainID, r.Identity, r.Reputation)
		return err
	})
}

// newest returns the chain's latest census that meets a condition, or the zero one.
func (c *Census) newest(ctx context.Context, condition string) (sweep, error) {
	var s sweep
	err := c.db.GetContext(ctx, &s,
		`SELECT `+sweepColumns+` FROM censuses WHERE chain_id = $1 AND `+condition+` ORDER BY id DESC LIMIT 1`, c.registry.ChainID)
	if err != nil && !errors.Is(err, sql.ErrNoRows) {
		return sweep{}, fmt.Errorf("look up the last census: %w", err)
	}
	return s, nil
}

// begin counts the agents, of which stored are known to exist, and opens a
// census of that many. One that is already open takes the new count.
func (c *Census) begin(ctx context.Context, pin *pin, stored uint64) (sweep, error) {
	s, err := readPinned(ctx, pin, func(block uint64) (sweep, error) {
		count, err := c.reader.Count(ctx, block, stored)
		if err == nil && count < stored {
			err = fmt.Errorf("the node counts %d at block %d, but %d were seen before, and none can vanish", count, block, stored)
		}
		return sweep{Figures: Figures{Agents: count, ToBlock: block}}, err
	})
	if err != nil {
		return sweep{}, fmt.Errorf("count the agents: %w", err)
	}
	err = c.db.GetContext(ctx, &s, `
		INSERT INTO censuses (chain_id, identity, agents, from_block, to_block, measured_at) VALUES ($1, $2, $3, $4, $4, now())
		ON CONFLICT (chain_id) WHERE published_at IS NULL DO UPDATE SET agents = excluded.agents, to_block = excluded.to_block
		RETURNING `+sweepColumns, c.registry.ChainID, c.registry.Identity, s.Agents, s.ToBlock)
	if err != nil {
		return sweep{}, fmt.Errorf("open a census: %w", err)
	}
	return s, nil
}

// A span is the ids from from up to, but not including, to.
type span struct{ from, to uint64 }

func (s span) String() string { return fmt.Sprintf("%d to %d", s.from, s.to-1) }

// spans cuts a range of ids into what one request covers at the time.
func (c *Census) spans(from, to uint64) iter.Seq[span] {
	return func(yield func(span) bool) {
		for from < to {
			next := min(from+max(c.reader.Span(), 1), to)
			if !yield(span{from, next}) {
				return
			}
			from = next
		}
	}
}
