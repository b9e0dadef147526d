package census

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"iter"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/marketplace/internal/sleep"
)

const (
	// ratedPerBatch is the smaller, since these agents' feedback is read too.
	ratedPerBatch  = 250
	othersPerBatch = 1000
	// restPause slows the rotation, which seldom finds anything new.
	restPause = 100 * time.Millisecond
)

// A stage is one part of the second pass.
type stage struct {
	// cursor is the column of census_registries that says where it goes on.
	cursor string
	// spans hold its agents: those with clients if rated, or else those without.
	spans []span
	rated bool

	perBatch, readers int
	pause             time.Duration
}

// A round is one call of Describe.
type round struct {
	*Census
	pin      *pin
	deadline time.Time // zero for none
	// clients holds the published agents that have any.
	clients map[uint64][]common.Address
	stages  []stage

	progress    func(done, total uint64)
	done, total uint64
	written     uint64
}

// Describe reads the URIs and wallets of the published agents: first those with
// clients, and their feedback; then those never read; then, more slowly, the rest.
// Before a census is published it has nothing to do.
//
// A budget of zero means every agent once. Otherwise Describe returns nil soon
// after the budget is spent, and the next call goes on from there. Each of the
// three stages reads at least one batch, so that none starves another.
//
// Progress, which may be nil, hears how many agents this call has read.
func (c *Census) Describe(ctx context.Context, budget time.Duration, progress func(done, total uint64)) error {
	if err := c.describe(ctx, budget, orSilent(progress)); err != nil {
		if ctx.Err() != nil {
			err = ctx.Err()
		}
		return fmt.Errorf("describe the agents of chain %d: %w", c.registry.ChainID, err)
	}
	return nil
}

func (c *Census) describe(ctx context.Context, budget time.Duration, progress func(done, total uint64)) error {
	r := &round{Census: c, progress: progress}
	waiting, patience := ctx, c.patience
	if budget > 0 {
		r.deadline, patience = time.Now().Add(budget), min(patience, budget)
		var cancel context.CancelFunc
		waiting, cancel = context.WithTimeout(ctx, max(budget, turnPoll))
		defer cancel()
	}
	release, err := c.takeTurn(waiting, "second pass")
	if err != nil && ctx.Err() == nil && errors.Is(err, waiting.Err()) {
		return nil // another process spent the budget on the same work
	} else if err != nil {
		return err
	}
	defer release()
	if err := r.plan(ctx); errors.Is(err, sql.ErrNoRows) {
		return nil
	} else if err != nil {
		return err
	}
	if err := c.check(ctx, patience); err != nil {
		return err
	}
	r.pin.patience = patience

	progress(0, r.total)
	var errs []error
	for _, s := range r.stages {
		errs = append(errs, r.run(ctx, s))
	}
	if grewMuch(r.total, r.total+r.written) {
		c.analyze(ctx, "registry_details, registry_feedback")
	}
	return errors.Join(errs...)
}

// plan lays the stages out, or returns [sql.ErrNoRows] if no census is published.
func (r *round) plan(ctx context.Context) error {
	var rated, unread, rest, floor uint64
	err := r.db.QueryRowContext(ctx, `
		SELECT agents, next_rated, next_unread, next_rest, greatest(to_block, details_block)
		FROM published_census($1) JOIN census_registries USING (chain_id, identity) WHERE identity = $2 AND reputation = $3`,
		r.registry.ChainID, r.registry.Identity, r.registry.Reputation).Scan(&r.total, &rated, &unread, &rest, &floor)
	if err != nil {
		return err
	}
	var relationships []link
	err = r.db.SelectContext(ctx, &relationships, `SELECT agent_id, client AS address FROM registry_relationships WHERE chain_id = $1 ORDER BY agent_id, client`, r.registry.ChainID)
	if err != nil {
		return err
	}
	r.clients = map[uint64][]common.Address{}
	for _, l := range relationships {
		r.clients[l.Agent] = append(r.clients[l.Agent], l.Address)
	}
	r.pin = r.newPin(floor)
	r.stages = []stage{
		{cursor: "next_rated", spans: []span{{rated, r.total}, {0, rated}}, rated: true, perBatch: ratedPerBatch, readers: readers},
		{cursor: "next_unread", spans: []span{{unread, r.total}}, perBatch: othersPerBatch, readers: readers},
		{cursor: "next_rest", spans: []span{{rest, unread}, {0, rest}}, perBatch: othersPerBatch, readers: 1, pause: restPause},
	}
	return nil
}

// run works through a stage. Anyone can leave feedback that no node can return,
// so a batch of rated agents that fails is left for last in the next round.
func (r *round) run(ctx context.Context, s stage) error {
	return pipeline(ctx, s.readers, r.batches(ctx, s),
		func(ctx context.Context, ids []uint64) (batch, error) {
			b, err := r.readBatch(ctx, ids)
			if err != nil && s.rated {
				return batch{ids: ids, failure: err}, nil
			}
			return b, err
		},
		func(b batch) error {
			if err := r.storeBatch(ctx, s.cursor, b); err != nil {
				return fmt.Errorf("store the details of agents %s: %w", b.span(), err)
			}
			if b.failure != nil {
				return b.failure
			}
			r.done, r.written = r.done+uint64(len(b.ids)), r.written+uint64(len(b.details))
			r.progress(r.done, r.total)
			return nil
		})
}

// batches yields a stage's ids until the budget is spent.
func (r *round) batches(ctx context.Context, s stage) iter.Seq[[]uint64] {
	return func(yield func([]uint64) bool) {
		started := false
		for _, left := range s.spans {
			for left.from < left.to {
				var ids []uint64
				for ; left.from < left.to && len(ids) < s.perBatch; left.from++ {
					if _, rated := r.clients[left.from]; rated == s.rated {
						ids = append(ids, left.from)
					}
				}
				if len(ids) == 0 {
					break
				}
				if started && (r.spent() || sleep.For(ctx, s.pause) != nil) || !yield(ids) {
					return
				}
				started = true
			}
		}
	}
}

func (r *round) spent() bool { return !r.deadline.IsZero() && time.Now().After(r.deadline) }
