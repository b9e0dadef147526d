package wallets

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"github.com/hirehall/hirehall/marketplace/internal/money"
)

const (
	// giveUpAfter is how long a group waits for logs that no node may have any more.
	giveUpAfter = day
	// groupPace is the time between two groups' turns, once they have caught up.
	groupPace = 3 * time.Second
)

// A step moves a group's windows by one request's blocks, and reports whether they have further to go.
type step func(ctx context.Context, g group) (more bool, err error)

// inTurns steps one group after another until all are done, and returns those that logs held up.
func (f *follower) inTurns(ctx context.Context, p pass, queue []int64, step step) (heldUp []int64, _ error) {
	for len(queue) > 0 {
		id, more := queue[0], false
		g, err := f.loadGroup(ctx, id)
		if err == nil && len(g.members) > 0 {
			more, err = step(ctx, g)
		}
		switch {
		case errors.Is(err, money.ErrNoLogs):
			f.log.Warn("wallets' transfers cannot be read, and stay unknown", "error", err)
			return append(heldUp, queue...), nil
		case errors.Is(err, money.ErrResting):
			return append(heldUp, queue...), nil
		case errors.Is(err, money.ErrInDoubt):
			f.log.Warn("some blocks stay uncovered", "error", err)
			heldUp = append(heldUp, id)
		case errors.Is(err, errOvertaken), err == nil && more:
			queue = append(queue, id)
		case err != nil:
			return heldUp, err
		}
		if queue = queue[1:]; p.over() {
			break
		}
	}
	return heldUp, nil
}

// readAhead brings each window up to the finalized block.
func (f *follower) readAhead(ctx context.Context, p pass) error {
	if err := f.enrol(ctx); err != nil {
		return fmt.Errorf("begin to follow wallets: %w", err)
	}
	var ids []int64
	// The more groups there are, the longer each waits, which keeps the rate of requests level.
	err := f.cfg.DB.SelectContext(ctx, &ids, `
		SELECT id FROM (SELECT *, count(*) OVER () - 1 AS others FROM wallet_groups WHERE chain_id = $1) AS g
		WHERE $2 OR caught_up_at <= $4::timestamptz - make_interval(secs => others * $3::float8)
		ORDER BY stuck_since IS NOT NULL, to_block, id`,
		f.ChainID, p.all, groupPace.Seconds(), p.start)
	if err != nil {
		return fmt.Errorf("list groups of wallets: %w", err)
	}
	insist := p.all
	heldUp, err := f.inTurns(ctx, p, ids, func(ctx context.Context, g group) (bool, error) {
		// Nodes keep under a minute of state, so the head is read for each step.
		head, err := f.Client.Head(ctx, finalityDepth)
		if err != nil || head.Final <= g.ToBlock {
			return false, err
		}
		more, err := f.advance(ctx, g, head.Final, insist)
		if (errors.Is(err, money.ErrNoLogs) || errors.Is(err, money.ErrInDoubt)) && g.StuckSince != nil && time.Since(*g.StuckSince) > giveUpAfter {
			err = f.restart(ctx, g, head.Final)
			insist = insist || err == nil // it was the old blocks that were refused
		}
		return more, err
	})
	if err != nil || len(heldUp) == 0 {
		return err
	}
	_, err = f.cfg.DB.ExecContext(ctx, `UPDATE wallet_groups SET stuck_since = $2 WHERE id = ANY ($1) AND stuck_since IS NULL`, pq.Array(heldUp), time.Now())
	return err
}

func (f *follower) advance(ctx context.Context, g group, final uint64, insist bool) (more bool, _ error) {
	q := money.Query{
		Wallets: addressesOf(g.members), From: g.ToBlock + 1, To: min(final, g.ToBlock+g.Span),
		Insist: insist, Opening: map[common.Address]*big.Int{},
	}
	var opened []common.Address
	for _, m := range g.members {
		if m.Holding != nil {
			q.Opening[m.Address] = m.Holding.Int
		}
		if m.FromBlock > g.ToBlock {
			opened = append(opened, m.Address)
		}
	}
	s, err := f.money.Transfers(ctx, q)
	if err != nil {
		return false, err
	}
	g.adapt(q.To-g.ToBlock, s.To.Number-g.ToBlock)
	g.ToBlock, g.ToTime, g.StuckSince = s.To.Number, timeOf(s.To), nil
	if more = g.ToBlock < final; !more {
		g.CaughtUpAt = time.Now()
	}
	return more, f.change(ctx, g, func(tx *sqlx.Tx) error {
		if err := f.storeHoldings(ctx, tx, q.Wallets, s); err != nil {
			return err
		}
		return f.storeStretch(ctx, tx, q.Wallets, s, opened)
	})
}

// restart begins a group's windows afresh at the finalized block, if that block's logs can be had.
func (f *follower) restart(ctx context.Context, g group, final uint64) error {
	wallets := addressesOf(g.members)
	s, err := f.money.Transfers(ctx, money.Query{Wallets: wallets, From: final, To: final, Insist: true})
	if err != nil {
		return err
	}
	f.log.Warn("logs have been missing for a day, so some wallets' windows begin afresh", "after", g.ToBlock, "wallets", len(wallets))
	g.ToBlock, g.ToTime, g.StuckSince = final, timeOf(s.To), nil
	return f.change(ctx, g, func(tx *sqlx.Tx) error {
		_, err := tx.ExecContext(ctx, `
			WITH dropped AS (DELETE FROM wallet_flows WHERE chain_id = $1 AND address = ANY ($2))
			UPDATE wallet_windows SET (from_block, from_time, cut_block, cut_time, cross_checked, holding) = ($3, $4, NULL, NULL, true, NULL)
			WHERE chain_id = $1 AND address = ANY ($2)`,
			f.ChainID, addressArray(wallets), final, g.ToTime)
		if err != nil {
			return err
		}
		return f.storeStretch(ctx, tx, wallets, s, wallets)
	})
}

// readHistory takes each window back to the configured history.
func (f *follower) readHistory(ctx context.Context, p pass) error {
	var ids []int64
	err := f.cfg.DB.SelectContext(ctx, &ids, `
		SELECT g.id FROM wallet_groups g JOIN wallet_windows w ON w.group_id = g.id
		WHERE g.chain_id = $1 AND g.tokens = $2 AND w.from_block > 1 AND w.from_time > g.to_time - make_interval(secs => $3)
		GROUP BY g.id ORDER BY max(w.from_block) DESC, g.id`,
		f.ChainID, f.tokens(), f.History.Seconds())
	if err != nil {
		return fmt.Errorf("find the wallets that lack history: %w", err)
	}
	_, err = f.inTurns(ctx, p, ids, func(ctx context.Context, g group) (bool, error) { return f.goBack(ctx, g, p.all) })
	return err
}

// goBack extends the group's shortest windows, no further than the next shortest, from where they go on as one.
func (f *follower) goBack(ctx context.Context, g group, insist bool) (more bool, _ error) {
	reaches := func(block uint64, at time.Time) bool { return block <= 1 || !at.After(g.ToTime.Add(-f.History)) }
	short := slices.DeleteFunc(g.members, func(m member) bool { return reaches(m.FromBlock, m.FromTime) })
	if len(short) == 0 {
		return false, nil
	}
	slices.SortFunc(short, func(a, b member) int { return cmp.Compare(b.FromBlock, a.FromBlock) })
	top := short[0].FromBlock
	q := money.Query{From: top - min(top-1, g.Span), To: top - 1, Backwards: true, Insist: insist}
	if i := slices.IndexFunc(short, func(m member) bool { return m.FromBlock < top }); i > 0 {
		q.From, short = max(q.From, short[i].FromBlock), short[:i]
	}
	q.Wallets = addressesOf(short)

	s, err := f.money.Transfers(ctx, q)
	if err != nil {
		return false, err
	}
	g.adapt(top-q.From, top-s.From.Number)
	var news []common.Address
	if top > g.ToBlock || reaches(s.From.Number, timeOf(s.From)) {
		news = q.Wallets
	}
	return true, f.change(ctx, g, func(tx *sqlx.Tx) error {
		_, err := tx.ExecContext(ctx, `UPDATE wallet_windows SET (from_block, from_time) = ($3, $4) WHERE chain_id = $1 AND address = ANY ($2)`,
			f.ChainID, addressArray(q.Wallets), s.From.Number, timeOf(s.From))
		if err != nil {
			return err
		}
		return f.storeStretch(ctx, tx, q.Wallets, s, news)
	})
}
