// Package standing keeps each agent's standing up to date: it gathers the stored
// evidence, has package judge weigh it, and stores the result where that has changed.
package standing

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"sync/atomic"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/marketplace/internal/judge"
	"github.com/hirehall/hirehall/marketplace/internal/wallets"
)

// A transaction takes batchAgents agents, and judges them in parts if their files and findings come to over batchBytes.
const (
	batchAgents = 1000
	batchBytes  = 32 << 20
)

// Config is what a [Bench] needs.
type Config struct {
	DB *sqlx.DB
	// Chains are the registries whose agents are judged.
	Chains []uint64
	// Facts is [wallets.Watcher.Facts].
	Facts func(ctx context.Context, q sqlx.QueryerContext, chainID uint64, agents []uint64, now time.Time) (map[uint64]wallets.Facts, error)
	Log   *slog.Logger
}

// A Bench judges agents. Any number, in any processes, may work at once.
type Bench struct {
	cfg Config
	// batch and room are batchAgents and batchBytes, except in tests.
	batch, room int
	// laneSetAt is when this process last set the fast lane.
	laneSetAt atomic.Pointer[time.Time]
}

// New returns a Bench. It reads nothing.
func New(cfg Config) *Bench {
	cfg.Log = cmp.Or(cfg.Log, slog.New(slog.DiscardHandler))
	return &Bench{cfg: cfg, batch: batchAgents, room: batchBytes}
}

// Mark has agents judged again, once tx has committed. It only adds rows, so it waits for nobody.
func Mark(ctx context.Context, tx *sqlx.Tx, chainID uint64, agents []uint64) error {
	if len(agents) == 0 {
		return nil
	}
	if _, err := tx.ExecContext(ctx, `INSERT INTO standings_due (chain_id, agent_id) SELECT $1, unnest($2::bigint[])`, chainID, pq.Array(agents)); err != nil {
		return fmt.Errorf("mark agents to be judged: %w", err)
	}
	return nil
}

// Run judges the agents that an older formula judged, then those that are marked,
// and then those whose turn in the rotation has come. It also keeps the fast lane.
func (b *Bench) Run(ctx context.Context) error {
	errs := []error{b.judgeOutdated(ctx), b.judgeMarked(ctx)}
	for _, chainID := range b.cfg.Chains {
		errs = append(errs, b.rotate(ctx, chainID, false))
	}
	if at := b.laneSetAt.Load(); at == nil || time.Since(*at) >= laneInterval {
		errs = append(errs, b.setFastLane(ctx))
	}
	return errors.Join(errs...)
}

// All judges every agent now, and sets the fast lane.
func (b *Bench) All(ctx context.Context) error {
	errs := []error{b.judgeMarked(ctx)}
	for _, chainID := range b.cfg.Chains {
		errs = append(errs, b.rotate(ctx, chainID, true))
	}
	return errors.Join(append(errs, b.setFastLane(ctx))...)
}

// sit runs one transaction, and no other bench does meanwhile. So whoever
// writes a standing last has also read its evidence last.
func (b *Bench) sit(ctx context.Context, do func(tx *sqlx.Tx) error) error {
	return postgres.InTx(ctx, b.cfg.DB, func(tx *sqlx.Tx) error {
		// Compiling the queries would take longer than running them.
		if _, err := tx.ExecContext(ctx, `SET LOCAL jit = off`); err != nil {
			return err
		}
		if err := postgres.Lock(ctx, tx, "standings"); err != nil {
			return err
		}
		return do(tx)
	})
}

type ref struct {
	ChainID uint64 `db:"chain_id"`
	ID      uint64 `db:"agent_id"`
}

// judgeRefs passes over the agents of chains that are not configured.
func (b *Bench) judgeRefs(ctx context.Context, tx *sqlx.Tx, refs []ref) error {
	for _, chainID := range b.cfg.Chains {
		var agents []uint64
		for _, r := range refs {
			if r.ChainID == chainID {
				agents = append(agents, r.ID)
			}
		}
		slices.Sort(agents)
		if err := b.judgeAgents(ctx, tx, chainID, slices.Compact(agents)); err != nil {
			return err
		}
	}
	return nil
}

// judgeOutdated drops the outdated rows of chains that are no longer configured, since nothing would replace them.
func (b *Bench) judgeOutdated(ctx context.Context) error {
	var found bool
	// The least and the greatest come from the index, so finding none costs nothing.
	err := b.cfg.DB.GetContext(ctx, &found, `
		SELECT (min(formula_version) <> $1 OR max(formula_version) <> $1) IS TRUE FROM standings`, judge.FormulaVersion)
	if err != nil {
		return fmt.Errorf("look for the standings of older formulas: %w", err)
	}
	if !found {
		return nil
	}
	var refs []ref
	err = b.cfg.DB.SelectContext(ctx, &refs, `
		WITH dropped AS (DELETE FROM standings WHERE formula_version <> $1 AND chain_id <> ALL (coalesce($2::bigint[], '{}')))
		SELECT chain_id, agent_id FROM standings WHERE formula_version <> $1 AND chain_id = ANY ($2) ORDER BY chain_id, agent_id`,
		judge.FormulaVersion, pq.Array(b.cfg.Chains))
	if err != nil {
		return fmt.Errorf("list the standings of older formulas: %w", err)
	}
	b.cfg.Log.Info("judging agents again, as the formula has changed", "agents", len(refs), "version", judge.FormulaVersion)
	for batch := range slices.Chunk(refs, b.batch) {
		if err := b.sit(ctx, func(tx *sqlx.Tx) error { return b.judgeRefs(ctx, tx, batch) }); err != nil {
			return err
		}
	}
	return nil
}

// judgeMarked takes only the marks made before it began, so that it ends however busy the observers are.
// A mark is taken before its evidence is read, so whatever the read misses has a mark that is still there.
func (b *Bench) judgeMarked(ctx context.Context) error {
	var last sql.NullInt64
	if err := b.cfg.DB.GetContext(ctx, &last, `SELECT max(id) FROM standings_due`); err != nil {
		return fmt.Errorf("look for marked agents: %w", err)
	}
	for more := last.Valid; more; {
		err := b.sit(ctx, func(tx *sqlx.Tx) error {
			var refs []ref
			err := tx.SelectContext(ctx, &refs, `
				DELETE FROM standings_due WHERE id = ANY (ARRAY (SELECT id FROM standings_due WHERE id <= $1 ORDER BY id LIMIT $2))
				RETURNING chain_id, agent_id`, last, b.batch)
			if err != nil {
				return fmt.Errorf("take the marked agents: %w", err)
			}
			more = len(refs) == b.batch
			return b.judgeRefs(ctx, tx, refs)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// judgeAgents brings the rows of some agents up to date.
func (b *Bench) judgeAgents(ctx context.Context, tx *sqlx.Tx, chainID uint64, agents []uint64) error {
	if len(agents) == 0 {
		return nil
	}
	d := &docket{tx: tx, chainID: chainID, room: b.room}
	switch err := d.gather(ctx, agents, b.cfg); {
	case errors.Is(err, errNoRoom):
		if err := b.judgeAgents(ctx, tx, chainID, agents[:len(agents)/2]); err != nil {
			return err
		}
		return b.judgeAgents(ctx, tx, chainID, agents[len(agents)/2:])
	case err != nil:
		return fmt.Errorf("gather the evidence of agents %d:%d to %d: %w", chainID, agents[0], agents[len(agents)-1], err)
	}
	if err := d.store(ctx); err != nil {
		return fmt.Errorf("store the standings of chain %d: %w", chainID, err)
	}
	return nil
}
