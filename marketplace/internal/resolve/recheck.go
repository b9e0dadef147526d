package resolve

import (
	"context"
	"database/sql"
	"fmt"
	"math"
	"time"

	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/internal/agentref"
	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/crawl"
)

// The limits on rechecks, which hold across all processes: one for an agent in RecheckGap, and rechecksPerMinute in all.
const (
	RecheckGap        = 10 * time.Minute
	rechecksPerMinute = 60
)

// Recheck reads an agent's URI from the chain again, and moves its file and endpoints to the front of their
// hosts' queues. If the node fails, the read is left to [Resolver.Run]. A refusal is a [*fault.Error].
func (r *Resolver) Recheck(ctx context.Context, chainID, id uint64) (api.Recheck, error) {
	s := r.sources[chainID]
	if s == nil {
		return api.Recheck{}, agentref.UnknownChain(chainID, r.chains())
	}
	at, err := r.admit(ctx, s, id)
	if err != nil {
		return api.Recheck{}, err
	}
	ctx = context.WithoutCancel(ctx) // the agent's turn is used up, whether or not the asker waits
	ctx, cancel := context.WithTimeout(ctx, 3*readTimeout)
	defer cancel()
	if _, err = r.readFromChain(ctx, s, id); err == nil {
		err = r.inTurn(ctx, func(t turn) error { return t.hasten(ctx, chainID, id) })
	}
	if err != nil {
		return api.Recheck{}, fmt.Errorf("check agent %d:%d again: %w", chainID, id, err)
	}
	return api.Recheck{RequestedAt: at.UTC(), NextAllowedAt: at.Add(RecheckGap).UTC()}, nil
}

// admit counts a recheck against the limits, and queues the read of its URI.
func (r *Resolver) admit(ctx context.Context, s *source, id uint64) (now time.Time, err error) {
	err = postgres.InTx(ctx, r.db, func(tx *sqlx.Tx) error {
		if err := postgres.Lock(ctx, tx, "recheck"); err != nil {
			return err
		}
		var agents uint64
		var own, oldest sql.NullTime
		err := tx.QueryRowContext(ctx, `
			SELECT clock_timestamp(),
				coalesce((SELECT agents FROM published_census($1) WHERE identity = $3), 0),
				(SELECT at FROM registration_rechecks WHERE chain_id = $1 AND agent_id = $2),
				(SELECT at FROM registration_rechecks ORDER BY at DESC LIMIT 1 OFFSET $4)`,
			s.ChainID, min(id, math.MaxInt64), s.Identity, rechecksPerMinute-1).Scan(&now, &agents, &own, &oldest)
		switch {
		case err != nil:
			return err
		case id >= agents:
			return fault.New(fault.NotFound, "agent_not_found",
				"the last census of chain %d found %d agents, with ids from 0, and none is %d: check the id, or wait for the next census", s.ChainID, agents, id)
		case now.Sub(own.Time) < RecheckGap:
			return limited(own.Time.Add(RecheckGap).Sub(now), "recheck_too_soon", "an agent is checked again at most once in %g minutes", RecheckGap.Minutes())
		case now.Sub(oldest.Time) < time.Minute:
			return limited(oldest.Time.Add(time.Minute).Sub(now), "too_many_rechecks", "this server checks at most %d agents again each minute", rechecksPerMinute)
		}
		_, err = tx.ExecContext(ctx, `
			WITH counted AS (INSERT INTO registration_rechecks VALUES ($1, $2, $3) ON CONFLICT (chain_id, agent_id) DO UPDATE SET at = $3)
			INSERT INTO registration_reads VALUES ($1, $2, $4, 1) ON CONFLICT (chain_id, agent_id) DO UPDATE SET due_at = $4, failures = 1`,
			s.ChainID, id, now, now.Add(firstRetry))
		return err
	})
	return now, err
}

func limited(wait time.Duration, code, limit string, args ...any) error {
	wait = (wait + time.Second - 1).Truncate(time.Second)
	return &fault.Error{Kind: fault.Limited, Code: code, RetryAfter: wait, Detail: fmt.Sprintf(limit, args...) + fmt.Sprintf(": ask again in %g s", wait.Seconds())}
}

func (t turn) hasten(ctx context.Context, chainID, id uint64) error {
	var targets []int64
	err := t.tx.SelectContext(ctx, &targets, `
		SELECT target_id FROM registrations WHERE chain_id = $1 AND agent_id = $2 AND target_id IS NOT NULL
		UNION SELECT target_id FROM registration_endpoints WHERE chain_id = $1 AND agent_id = $2`, chainID, id)
	if err != nil {
		return err
	}
	return crawl.Hasten(ctx, t.tx, targets)
}
