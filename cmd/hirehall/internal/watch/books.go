package watch

import (
	"context"

	"github.com/lib/pq"

	"github.com/hirehall/hirehall/keeper/ledger"
	"github.com/hirehall/hirehall/relay"
)

// books are what the database says. Ages are in seconds, and 0 where nothing waits.
type books struct {
	position ledger.Position
	duties   []dutyRecord
	// stages counts the jobs in escrow that are ours to deliver.
	stages map[string]int
	// undelivered is since the oldest such job was funded, and overdue since the oldest that we delivered fell due. Both are chain time.
	undelivered, overdue float64
	// ownBlocked and ownUndelivered are of first-party agents' jobs alone: only a provider can mend its own.
	ownBlocked     int
	ownUndelivered float64
	pending        map[string]pending
	senderProblems []string
}

// pending counts a sender's transactions that are not mined.
type pending struct {
	Count  int
	Oldest float64
}

func (w *Watcher) readBooks(ctx context.Context) (b books, err error) {
	if b.position, err = ledger.Where(ctx, w.cfg.DB); err != nil {
		return books{}, err
	}
	if b.duties, err = w.readDuties(ctx); err != nil {
		return books{}, err
	}
	if err := w.readJobs(ctx, &b); err != nil {
		return books{}, err
	}
	b.pending = map[string]pending{}
	for _, sender := range w.senders() {
		var p pending
		err := w.cfg.DB.GetContext(ctx, &p, `
			SELECT count(*), coalesce(extract(epoch FROM now() - min(created_at)), 0) AS oldest
			FROM relay_transactions WHERE sender = $1 AND state = 'pending'`, sender.address)
		if err != nil {
			return books{}, err
		}
		b.pending[sender.role] = p
	}
	for _, sender := range []*relay.Sender{w.cfg.Relay, w.cfg.Keeper} {
		if problem, err := sender.Problem(ctx); err != nil {
			return books{}, err
		} else if problem != "" {
			b.senderProblems = append(b.senderProblems, problem)
		}
	}
	return b, nil
}

func (w *Watcher) readJobs(ctx context.Context, b *books) error {
	own := make([]string, len(w.cfg.Settings.Listings))
	for i, l := range w.cfg.Settings.Listings {
		own[i] = l.Agent.String()
	}
	var rows []struct {
		Stage                string
		Own                  bool
		Count                int
		Undelivered, Overdue float64
	}
	err := w.cfg.DB.SelectContext(ctx, &rows, `
		SELECT CASE WHEN status = 'funded' THEN stage WHEN disputed THEN 'disputed' ELSE 'submitted' END AS stage,
			coalesce(listing = ANY ($2), false) AS own, count(*),
			greatest(0, $1 - min((timeline -> -1 ->> 'at')::bigint) FILTER (WHERE status = 'funded' AND stage <> 'refused')) AS undelivered,
			greatest(0, $1 - min(due_at) FILTER (WHERE promised = deliverable)) AS overdue
		FROM jobs JOIN deliveries ON job_id = jobs.id WHERE status IN ('funded', 'submitted') GROUP BY 1, 2`, b.position.Now.Unix(), pq.Array(own))
	b.stages = map[string]int{"queued": 0, "working": 0, "submitting": 0, "blocked": 0, "refused": 0, "submitted": 0, "disputed": 0}
	for _, row := range rows {
		b.stages[row.Stage] += row.Count
		b.undelivered, b.overdue = max(b.undelivered, row.Undelivered), max(b.overdue, row.Overdue)
		if row.Own {
			b.ownUndelivered = max(b.ownUndelivered, row.Undelivered)
			if row.Stage == "blocked" {
				b.ownBlocked = row.Count
			}
		}
	}
	return err
}
